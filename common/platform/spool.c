#include "common/platform/spool.h"

#include "common/platform/clock.h"
#include "common/platform/system.h"
#include "common/platform/worker.h"

#include <errno.h>
#include <unistd.h>

/* In microseconds. */
enum { PATIENCE = 2 * G_USEC_PER_SEC, FULL_PAUSE = 5000 };

enum { PIECE_BYTES = 4096 };

struct Spool {
    Worker worker;
    int descriptor;
    size_t limit;

    /* The worker's own. */
    GString *taken;
    size_t written;
    int64_t moved_at;

    /* Under the lock. */
    GString *waiting;
    int failure; /* an errno */
};

/* True when all that was taken has been written, and nothing waits. */
static bool take_more(Spool *spool)
{
    if (spool->written < spool->taken->len) return false;
    WORKER_LOCKED(&spool->worker);
    g_string_free(spool->taken, TRUE);
    spool->taken = spool->waiting;
    spool->waiting = g_string_new(NULL);
    spool->written = 0;
    spool->moved_at = clock_now();
    return spool->taken->len == 0;
}

static int64_t fail(Spool *spool, int failure)
{
    WORKER_LOCKED(&spool->worker);
    spool->failure = failure;
    return WORKER_DONE;
}

/* Writes a piece that a pipe with any room takes at once, so that no step waits for a reader. */
static int64_t write_piece(void *data)
{
    Spool *spool = data;
    bool closing = worker_is_closing(&spool->worker);
    if (take_more(spool)) return closing ? WORKER_DONE : WORKER_WHEN_WOKEN;
    if (!system_can_write(spool->descriptor))
        return closing && clock_now() > spool->moved_at + PATIENCE ? fail(spool, ETIMEDOUT)
                                                                   : clock_now() + FULL_PAUSE;

    ssize_t size = write(spool->descriptor, spool->taken->str + spool->written,
                         MIN(spool->taken->len - spool->written, PIECE_BYTES));
    if (size < 0 && errno != EINTR && errno != EAGAIN) return fail(spool, errno);
    spool->written += (size_t)MAX(size, 0);
    spool->moved_at = clock_now();
    return WORKER_AT_ONCE;
}

Spool *spool_start(int descriptor, size_t limit)
{
    Spool *spool = g_new(Spool, 1);
    *spool = (Spool){
        .descriptor = descriptor, .limit = limit, .taken = g_string_new(NULL), .waiting = g_string_new(NULL)};
    worker_start(&spool->worker, "spool", write_piece, spool);
    return spool;
}

static bool append(Spool *spool, const char *bytes, size_t size, Error *error)
{
    WORKER_LOCKED(&spool->worker);
    if (spool->failure) return error_set(error, "%s", g_strerror(spool->failure));
    if (spool->waiting->len > spool->limit) return error_set(error, "writing has fallen too far behind");
    g_string_append_len(spool->waiting, bytes, (gssize)size);
    return true;
}

bool spool_write(Spool *spool, const char *bytes, size_t size, Error *error)
{
    bool taken = append(spool, bytes, size, error);
    worker_wake(&spool->worker);
    return taken;
}

static void spool_free(void *data)
{
    Spool *spool = data;
    g_string_free(spool->taken, TRUE);
    g_string_free(spool->waiting, TRUE);
    g_free(spool);
}

bool spool_finish(Spool *spool, Error *error)
{
    worker_finish(&spool->worker);
    bool written = !spool->failure || error_set(error, "%s", g_strerror(spool->failure));
    spool_free(spool);
    return written;
}

void spool_abandon(Spool *spool, int64_t deadline)
{
    worker_abandon(&spool->worker, deadline, spool_free);
}
