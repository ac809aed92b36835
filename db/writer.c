#include "db/writer.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/platform/clock.h"
#include "common/platform/process.h"
#include "common/platform/worker.h"
#include "db/backup.h"
#include "db/commit.h"
#include "db/rescue.h"
#include "db/row.h"

/* In microseconds. */
enum {
    RETRY_PAUSE = G_USEC_PER_SEC / 4,
    LOOK_PAUSE = G_USEC_PER_SEC / 2,
    LOCK_PATIENCE = G_USEC_PER_SEC / 4,
    SLOW_AFTER = 3 * G_USEC_PER_SEC,
    BACKUP_INTERVAL = 15 * 60 * G_USEC_PER_SEC,
};

/* A batch to write, or else a backup to make. */
typedef struct {
    Records *batch;
    char *backup_reason;
    bool is_copy; /* somebody waits to hear how it went */
    char *out;
    int64_t submitted_at;
} Job;

struct SaveWriter {
    Worker worker;

    /* The worker's own. */
    Save *save;
    Records *unsaved; /* every batch taken since the last good write, merged */
    int64_t backed_up_at, retry_at;
    bool changed_since_backup;

    /* Shared. The lock is never held while the disk is used or batches merge. */
    GQueue jobs;
    uint64_t submitted, taken, written;
    int64_t saved_at, taken_since; /* when the oldest batch in `unsaved` was submitted */
    int64_t give_up_at;            /* set before it is closed, and read only after */
    bool failing;
    Error problem;
    GPtrArray *names; /* the file's, at the start and after each rewrite */
    int copies_awaited;
    GQueue copies; /* of SaveCopy */
};

static int64_t after_seconds(double seconds)
{
    return clock_now() + (int64_t)(seconds * G_USEC_PER_SEC);
}

static void free_job(void *data)
{
    Job *job = data;
    records_destroy(job->batch);
    g_free(job->backup_reason);
    g_free(job->out);
    g_free(job);
}

/* One bad row must neither make the save unreadable nor hold up all the others for ever. */
static void add_sound_rows(Records *sound, const Records *batch)
{
    sound->has_catalog |= batch->has_catalog;
    FOR_EACH (const char, name, batch->removed) records_remove_character(sound, name);
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        g_autoptr(GPtrArray) rows = records_rows(batch, kind);
        FOR_EACH (void, row, rows) {
            Error error;
            if (row_check(kind, row, &error))
                records_add_row(sound, kind, row);
            else
                log_error("left out of the save: %s", error.text);
        }
    }
}

static void back_up(SaveWriter *writer, const char *reason)
{
    Error error;
    g_autofree char *path = backup_make(writer->save, reason, &error);
    if (!path) log_warning("%s", error.text);
    writer->backed_up_at = clock_now();
    writer->changed_since_backup &= !path;
}

static void copy(SaveWriter *writer, const char *out, const char *reason)
{
    SaveCopy *done = g_new(SaveCopy, 1);
    g_autofree char *path = !out ? backup_make(writer->save, reason, &done->outcome)
                            : backup_copy(writer->save, out, &done->outcome) ? disk_resolve(out)
                                                                             : NULL;
    done->made = path != NULL;
    if (path) error_set(&done->outcome, "backed up in %s", path);
    WORKER_LOCKED(&writer->worker);
    g_queue_push_tail(&writer->copies, done);
    writer->copies_awaited--;
}

/* Takes the jobs up to and including the first backup. */
static GPtrArray *take_jobs(SaveWriter *writer)
{
    GPtrArray *jobs = g_ptr_array_new_with_free_func(free_job);
    WORKER_LOCKED(&writer->worker);
    for (Job *job; (job = g_queue_pop_head(&writer->jobs));) {
        g_ptr_array_add(jobs, job);
        if (!job->batch) break;
        if (writer->taken++ == writer->written) writer->taken_since = job->submitted_at;
    }
    return jobs;
}

/* Takes `*run`, which may be NULL. */
static void absorb_run(SaveWriter *writer, Records **run)
{
    g_autoptr(Records) sound = g_steal_pointer(run);
    if (!writer->unsaved)
        writer->unsaved = g_steal_pointer(&sound);
    else if (sound)
        records_merge(writer->unsaved, sound);
}

/* A merge sorts all that is unsaved, so batches are just laid end to end until one sweeps rows away. */
static void absorb(SaveWriter *writer, const GPtrArray *jobs)
{
    Records *run = NULL;
    FOR_EACH (Job, job, jobs) {
        if (!job->batch) continue;
        if (job->batch->has_catalog || job->batch->removed->len) absorb_run(writer, &run);
        if (!run) run = records_create();
        add_sound_rows(run, job->batch);
    }
    absorb_run(writer, &run);
}

static bool keep_safe(SaveWriter *writer, Error *error)
{
    bool rewritten, safe = rescue_keep_safe(writer->save, &rewritten, error);
    if (!rewritten) return safe;
    sqlite3_busy_timeout(writer->save->db, LOCK_PATIENCE / 1000);
    WORKER_LOCKED(&writer->worker);
    g_ptr_array_add(writer->names, g_strdup(writer->save->name));
    return true;
}

static bool write_batch(SaveWriter *writer, const Records *batch, Error *error)
{
    Save *save = writer->save;
    bool empty = !batch || records_is_empty(batch);
    if (!empty) file_lock_set_behind(save->lock, true);
    /* The mirror first, so that a copy is whole even when the file takes nothing. */
    bool written = (empty || commit_records(save->mirror, false, batch, error)) && keep_safe(writer, error) &&
                   (empty || commit_to_file(save, false, batch, error) ||
                    error_wrap(error, "cannot save to %s", save->name));
    file_lock_set_behind(save->lock, !written);
    writer->changed_since_backup |= written && !empty;
    return written;
}

static void write_unsaved(SaveWriter *writer)
{
    Error error;
    bool had_batch = writer->unsaved, written = write_batch(writer, writer->unsaved, &error);
    if (written) g_clear_pointer(&writer->unsaved, records_destroy);

    WORKER_LOCKED(&writer->worker);
    writer->failing = !written;
    if (!written) {
        writer->problem = error;
        writer->retry_at = clock_now() + RETRY_PAUSE;
    } else if (had_batch) {
        writer->written = writer->taken;
        writer->saved_at = clock_now();
    }
}

/* True when there were any. */
static bool do_jobs(SaveWriter *writer)
{
    g_autoptr(GPtrArray) jobs = take_jobs(writer);
    absorb(writer, jobs);
    write_unsaved(writer);
    if (jobs->len == 0) return false;

    const Job *last = jobs->pdata[jobs->len - 1];
    bool due = clock_now() - writer->backed_up_at > BACKUP_INTERVAL && writer->changed_since_backup;
    if (last->is_copy)
        copy(writer, last->out, last->backup_reason);
    else if (last->backup_reason || due)
        back_up(writer, last->backup_reason ? last->backup_reason : BACKUP_AUTOMATIC);
    return true;
}

/* Makes a last try, with all that is waiting. */
static int64_t give_up(SaveWriter *writer)
{
    while (do_jobs(writer)) continue;
    if (!writer->failing) return WORKER_DONE;
    g_autofree char *path = rescue_copy(writer->save);
    Error *problem = &writer->problem;
    if (path)
        error_set(problem, "%s; the whole game is in %s (see wayfare-server save restore)", problem->text,
                  path);
    else
        error_set(problem, "%s; the newest changes are lost", problem->text);
    return WORKER_DONE;
}

static int64_t work(void *data)
{
    SaveWriter *writer = data;
    /* Or else writing a crowd would hold up the tick that follows. */
    process_demote_thread();
    bool closing = worker_is_closing(&writer->worker);
    if (writer->failing && closing && writer->retry_at > writer->give_up_at) return give_up(writer);
    if (writer->failing && clock_now() < writer->retry_at) return writer->retry_at;
    if (do_jobs(writer) || writer->failing) return WORKER_AT_ONCE;
    return closing ? WORKER_DONE : clock_now() + LOOK_PAUSE;
}

SaveWriter *save_writer_start(Save *save)
{
    g_assert(save->lock);
    sqlite3_busy_timeout(save->db, LOCK_PATIENCE / 1000);
    SaveWriter *writer = g_new0(SaveWriter, 1);
    writer->save = save;
    writer->names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(writer->names, g_strdup(save->name));
    writer->saved_at = writer->backed_up_at = clock_now();
    bool is_new = save->is_new;
    worker_start(&writer->worker, "save", work, writer);
    if (!is_new) save_writer_back_up(writer, BACKUP_AUTOMATIC);
    return writer;
}

static uint64_t enqueue(SaveWriter *writer, Job job)
{
    job.submitted_at = clock_now();
    worker_lock(&writer->worker);
    g_queue_push_tail(&writer->jobs, g_memdup2(&job, sizeof job));
    writer->submitted += job.batch != NULL;
    writer->copies_awaited += job.is_copy;
    worker_unlock(&writer->worker);
    worker_wake(&writer->worker);
    return writer->submitted;
}

uint64_t save_writer_submit(SaveWriter *writer, Records *batch)
{
    return enqueue(writer, (Job){.batch = batch});
}

void save_writer_back_up(SaveWriter *writer, const char *reason)
{
    enqueue(writer, (Job){.backup_reason = g_strdup(reason)});
}

void save_writer_copy(SaveWriter *writer, const char *out, const char *reason)
{
    enqueue(writer, (Job){.is_copy = true, .out = g_strdup(out), .backup_reason = g_strdup(reason)});
}

bool save_writer_take_copy(SaveWriter *writer, SaveCopy *copy)
{
    WORKER_LOCKED(&writer->worker);
    g_autofree SaveCopy *done = g_queue_pop_head(&writer->copies);
    if (done) *copy = *done;
    return done != NULL;
}

static const char *present_name(const SaveWriter *writer)
{
    return writer->names->pdata[writer->names->len - 1];
}

static int64_t oldest_unsaved(const SaveWriter *writer, int64_t now)
{
    if (writer->taken > writer->written) return writer->taken_since;
    for (const GList *link = writer->jobs.head; link; link = link->next) {
        const Job *job = link->data;
        if (job->batch) return job->submitted_at;
    }
    return now;
}

static bool explain(const SaveWriter *writer, Error *error)
{
    if (writer->failing) return error_set(error, "%s", writer->problem.text);
    return error_set(error, "cannot save to %s in time: the disk is slow", present_name(writer));
}

SaveStatus save_writer_status(SaveWriter *writer)
{
    worker_poll(&writer->worker);
    WORKER_LOCKED(&writer->worker);
    int64_t now = clock_now(), waited = now - oldest_unsaved(writer, now);
    SaveStatus status = {
        .healthy = !writer->failing && waited < SLOW_AFTER,
        .saved_seconds = (double)(now - writer->saved_at) / G_USEC_PER_SEC,
        .unsaved_seconds = (double)waited / G_USEC_PER_SEC,
        .submitted = writer->submitted,
        .written = writer->written,
        .name = present_name(writer),
        .rewrites = (int)writer->names->len - 1,
    };
    if (!status.healthy) explain(writer, &status.problem);
    return status;
}

static bool is_all_written(void *data)
{
    const SaveWriter *writer = data;
    return writer->written == writer->submitted && writer->copies_awaited == 0;
}

bool save_writer_wait(SaveWriter *writer, double seconds, Error *error)
{
    if (worker_await(&writer->worker, is_all_written, after_seconds(seconds))) return true;
    WORKER_LOCKED(&writer->worker);
    return explain(writer, error);
}

bool save_writer_close(SaveWriter *writer, double seconds, Error *error)
{
    writer->give_up_at = after_seconds(seconds);
    worker_finish(&writer->worker);
    bool written = !writer->failing;
    if (written && writer->changed_since_backup) back_up(writer, BACKUP_AUTOMATIC);
    if (!written) *error = writer->problem;
    save_close(writer->save);
    records_destroy(writer->unsaved);
    g_ptr_array_unref(writer->names);
    for (SaveCopy *unheard; (unheard = g_queue_pop_head(&writer->copies)); g_free(unheard))
        log_line(unheard->made ? LOG_INFO : LOG_ERROR, "%s", unheard->outcome.text);
    g_free(writer);
    return written;
}
