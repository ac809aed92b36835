/* The page keeps other tabs from its files, so only this program can hold one. */
#include "common/platform/lock.h"

struct FileLock {
    char *path;
    bool behind;
};

static GSList *held;

static FileLock *holder_of(const char *path)
{
    for (GSList *each = held; each; each = each->next)
        if (g_str_equal(((FileLock *)each->data)->path, path)) return each->data;
    return NULL;
}

FileLock *file_lock(const char *path, Error *error)
{
    if (holder_of(path)) {
        error_set(error, "it is in use by another game or server");
        return NULL;
    }
    held = g_slist_prepend(held, g_memdup2(&(FileLock){g_strdup(path)}, sizeof(FileLock)));
    return held->data;
}

void file_unlock(FileLock *lock)
{
    held = g_slist_remove(held, lock);
    g_free(lock->path);
    g_free(lock);
}

bool file_lock_renew(FileLock *lock G_GNUC_UNUSED, Error *error G_GNUC_UNUSED)
{
    return true;
}

void file_lock_set_behind(FileLock *lock, bool behind)
{
    lock->behind = behind;
}

bool file_is_locked(const char *path)
{
    return holder_of(path) != NULL;
}

bool file_is_behind(const char *path)
{
    return holder_of(path) && holder_of(path)->behind;
}
