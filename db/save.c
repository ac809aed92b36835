#include "db/save.h"

#include "common/base/log.h"
#include "common/platform/clock.h"
#include "common/platform/safekeeping.h"
#include "db/backup.h"
#include "db/commit.h"

/* In microseconds. */
enum { READERS_PATIENCE = 2 * G_USEC_PER_SEC, WRITER_PATIENCE = G_USEC_PER_SEC, GLANCE = 10000 };

static Save *save_new(const char *path, Migrations migrations)
{
    Save *save = g_new(Save, 1);
    *save = (Save){.name = g_strdup(path), .path = disk_resolve(path), .migrations = migrations};
    return save;
}

/* The lock file may have been deleted, and a hard link has one of its own. SQLite's lock is on the save
 * itself, but readers hold that too, for a moment. */
static bool wait_to_be_alone(const Save *save, Error *error)
{
    g_autoptr(sqlite3) db = path_is_file(save->path) ? sql_open(save->path, error) : NULL;
    for (int64_t deadline = clock_now() + READERS_PATIENCE; db && sql_has_company(db); clock_sleep(GLANCE))
        if (clock_now() > deadline)
            return error_set(error, "it is in use by another game, server or program");
    return true;
}

static bool take_lock(Save *save, SaveMode mode, Error *error)
{
    if (mode == SAVE_READ) return true;
    g_autofree char *folder = g_path_get_dirname(save->path);
    if (mode == SAVE_CREATE && !folder_make(folder, error)) return false;
    save->lock = file_lock(save->path, error);
    return save->lock && wait_to_be_alone(save, error);
}

static bool fill_draft(const char *draft, Migrations migrations, const Records *contents, Error *error)
{
    /* It is synced once, when it is whole. */
    g_autoptr(sqlite3) db = sql_open(draft, error);
    return db && sql_run(db, "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY", error) &&
           format_migrate(db, 0, migrations, error) &&
           (!contents || commit_records(db, false, contents, error));
}

static bool set_journals_aside(const Save *save, Error *error)
{
    g_autofree char *folder = backup_folder(save->path);
    return journal_set_aside(save->path, folder, error);
}

/* Whatever is left of an earlier save of this name is kept. */
static bool make_way(const Save *save, Error *error)
{
    if (!journal_check_names(save->path, error)) return false;
    if (path_exists(save->path)) return backup_set_aside(save->path, BACKUP_DAMAGED, error);
    /* Its target may be on a disk that is not mounted. */
    if (path_is_symlink(save->path)) return error_set(error, "it is a link to a file that is missing");
    return backup_keep_for_good(save->path, error) && set_journals_aside(save, error);
}

/* The file gets its name only when it is whole, so a crash leaves either a save or none. */
static bool create(const Save *save, const Records *contents, Error *error)
{
    g_autofree char *draft = disk_draft(save->path, error);
    if (!draft) return false;
    bool made = fill_draft(draft, save->migrations, contents, error) && make_way(save, error) &&
                disk_move(draft, save->path, error);
    if (!made) disk_remove(draft);
    return made;
}

static bool back_up(Save *save, const char *reason, Error *error)
{
    g_autofree char *backup = backup_make(save, reason, error);
    return backup != NULL;
}

static bool migrate(Save *save, Error *error)
{
    g_autofree char *reason = g_strdup_printf("format-%d", save->format);
    if (!back_up(save, reason, error) || !commit_migration(save, error)) return false;
    log_info("migrated %s from format %d to %d", save->name, save->format, save->migrations.count);
    return true;
}

static bool prepare_to_write(Save *save, Error *error)
{
    if (sqlite3_db_readonly(save->db, "main")) return error_set(error, "it is read-only");
    path_make_private(save->path);
    backup_make_private(save->path);
    save->stamps = disk_stamps(save->path);
    if (save->format < save->migrations.count && !migrate(save, error)) return false;
    g_free(save->mark);
    save->mark = journal_latest_mark(save->db, error);
    return save->mark && (save->mirror || (save->mirror = sql_copy_to_memory(save->db, error)));
}

static Inspection inspect_to_read(const Save *save, Error *error)
{
    Inspection file = format_inspect(save->path, save->migrations, error);
    /* After a crash SQLite wants to make an index, which a full or read-only disk refuses. */
    if (file.condition == CONDITION_UNREADABLE && !journal_has_changes(save->path) &&
        !file_is_locked(save->path))
        return format_inspect_alone(save->path, save->migrations, error);
    if (file.journal == JOURNAL_STRAY)
        log_warning("%s-wal does not go with the file that is there now, so it is left out", save->name);
    return file;
}

static Inspection inspect_to_write(const Save *save, Error *error)
{
    Inspection file = format_inspect(save->path, save->migrations, error);
    if (file.condition != CONDITION_GOOD || file.journal == JOURNAL_OWN) return file;
    format_inspection_clear(&file);
    bool cleared = file.journal == JOURNAL_STRAY ? set_journals_aside(save, error)
                                                 : journal_check_names(save->path, error);
    return cleared ? format_inspect(save->path, save->migrations, error) : (Inspection){CONDITION_UNREADABLE};
}

FileCondition save_connect(Save *save, Records **contents, Error *error)
{
    g_auto(Inspection) file = (save->lock ? inspect_to_write : inspect_to_read)(save, error);
    if (file.condition != CONDITION_GOOD) return file.condition;
    save->db = g_steal_pointer(&file.db);
    save->format = file.format;
    if (save->lock && !prepare_to_write(save, error)) return CONDITION_UNREADABLE;
    if (contents) *contents = g_steal_pointer(&file.contents);
    return CONDITION_GOOD;
}

void save_disconnect(Save *save)
{
    if (save->db) sqlite3_db_config(save->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    g_clear_pointer(&save->db, sqlite3_close);
    save->logging = save->unfolded = save->confused = false;
}

static void name_a_backup(const Save *save, FileCondition condition, Error *error)
{
    g_autofree char *backup = condition == CONDITION_UNREADABLE ? NULL : backup_newest_good(save->path);
    if (backup)
        error_set(error, "%s; the newest good backup is %s (see wayfare-server save restore)", error->text,
                  backup);
    else if (condition == CONDITION_DAMAGED)
        error_set(error, "%s; it has no good backup", error->text);
}

static bool open_file(Save *save, SaveMode mode, Records **contents, Error *error)
{
    if (!take_lock(save, mode, error)) return false;
    save->is_new = mode == SAVE_CREATE && !path_exists(save->path);
    if (save->is_new && !create(save, NULL, error)) return false;
    FileCondition condition = save_connect(save, contents, error);
    if (condition != CONDITION_GOOD) name_a_backup(save, condition, error);
    return condition == CONDITION_GOOD;
}

Save *save_open_with(const char *path, SaveMode mode, Migrations migrations, Records **contents, Error *error)
{
    g_autoptr(Save) save = save_new(path, migrations);
    if (open_file(save, mode, contents, error)) return g_steal_pointer(&save);
    error_wrap(error, "cannot open %s", path);
    return NULL;
}

Save *save_open(const char *path, SaveMode mode, Records **contents, Error *error)
{
    return save_open_with(path, mode, format_migrations(), contents, error);
}

void save_close(Save *save)
{
    if (!save) return;
    if (save->lock && !commit_files_are_intact(save)) save_disconnect(save);
    if (save->logging) commit_stop_logging(save);
    sqlite3_close(save->db);
    sqlite3_close(save->mirror);
    g_free(save->mark);
    g_clear_pointer(&save->lock, file_unlock);
    g_free(save->name);
    g_free(save->path);
    g_free(save);
}

Records *save_read(const char *path, Error *error)
{
    Records *contents = NULL;
    save_close(save_open(path, SAVE_READ, &contents, error));
    return contents;
}

bool save_write(Save *save, const Records *batch, Error *error)
{
    g_assert(save->lock);
    bool written =
        commit_records(save->mirror, false, batch, error) && commit_to_file(save, false, batch, error);
    return written || error_wrap(error, "cannot save to %s", save->name);
}

/* A file that is no database at all is taken for a ruined save only when its name or its backups say so. */
static bool is_ruined(const Save *save, FileCondition condition)
{
    g_autofree char *backups = backup_folder(save->path);
    bool was_a_save = g_str_has_suffix(save->path, ".db") || path_is_folder(backups);
    return condition == CONDITION_DAMAGED || (condition == CONDITION_UNKNOWN && was_a_save);
}

static bool replace(Save *save, const Records *contents, const char *reason, Error *error)
{
    if (!take_lock(save, SAVE_CREATE, error)) return false;
    FileCondition condition = save_connect(save, NULL, error);
    if (condition == CONDITION_GOOD)
        return back_up(save, reason, error) && commit_to_file(save, true, contents, error);
    return (condition == CONDITION_MISSING || is_ruined(save, condition)) && create(save, contents, error);
}

bool save_replace(const char *path, const Records *contents, const char *reason, Error *error)
{
    g_autoptr(Save) save = save_new(path, format_migrations());
    return replace(save, contents, reason, error) || error_wrap(error, "cannot replace %s", path);
}

static bool set_aside(Save *save, Error *error)
{
    if (!take_lock(save, SAVE_EDIT, error)) return false;
    Inspection file = format_inspect(save->path, save->migrations, error);
    format_inspection_clear(&file);
    bool is_save = file.condition == CONDITION_GOOD || file.condition == CONDITION_NEWER;
    return (is_save || is_ruined(save, file.condition)) && backup_set_aside(save->path, "deleted", error);
}

bool save_delete(const char *path, Error *error)
{
    g_autoptr(Save) save = save_new(path, format_migrations());
    return set_aside(save, error) || error_wrap(error, "cannot delete %s", path);
}

bool save_is_live(const char *path)
{
    g_autofree char *resolved = disk_resolve(path);
    return file_is_locked(resolved);
}

bool save_lacks_changes(const char *path)
{
    g_autofree char *resolved = disk_resolve(path);
    for (int64_t deadline = clock_now() + WRITER_PATIENCE; file_is_behind(resolved); clock_sleep(GLANCE))
        if (clock_now() > deadline) return true;
    return false;
}

int save_format(const Save *save)
{
    return save->format;
}

char *save_default_path(const char *mission)
{
    g_autofree char *file = g_strdelimit(g_strconcat(mission, ".db", NULL), "/\\", '_');
    g_autofree char *folder = home_path(HOME_DATA, "saves");
    return g_build_filename(folder, file, NULL);
}

static bool is_or_was_a_save(const char *path)
{
    g_autofree char *backups = backup_folder(path);
    return path_is_file(path) || path_is_symlink(path) || path_is_folder(backups);
}

char *save_locate(const char *file)
{
    g_autofree char *in_home = save_default_path(file);
    if (!path_is_bare_name(file) || path_is_file(file)) return g_strdup(file);
    return g_strdup(path_exists(in_home) || (is_or_was_a_save(in_home) && !is_or_was_a_save(file)) ? in_home
                                                                                                   : file);
}
