#define _GNU_SOURCE /* for locks that belong to a descriptor rather than to the process */

#include "db/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct DiskLock {
    char *path;
    int descriptor;
};

static const char *const JOURNALS[] = {"-wal", "-journal"};

static bool system_error(Error *error)
{
    return error_set(error, "%s", errno == ENOSPC ? "the disk is full" : g_strerror(errno));
}

char *disk_resolve(const char *path)
{
    char *real = realpath(path, NULL);
    if (real) return real;
    g_autofree char *folder = g_get_current_dir();
    return g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(folder, path, NULL);
}

static char *lock_path(const char *path)
{
    return g_strconcat(path, "-lock", NULL);
}

static bool is_still_at(int descriptor, const char *path)
{
    struct stat opened, named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

DiskLock *disk_lock(const char *path, Error *error)
{
    g_autofree char *name = lock_path(path);
    int descriptor = open(name, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (descriptor < 0) {
        system_error(error);
        return NULL;
    }
    bool locked = fcntl(descriptor, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
    /* A holder deletes the file as it leaves, and a lock on a deleted file would exclude nobody. */
    if (locked && is_still_at(descriptor, name))
        return g_memdup2(&(DiskLock){g_steal_pointer(&name), descriptor}, sizeof(DiskLock));
    if (locked || errno == EAGAIN || errno == EACCES)
        error_set(error, "it is in use by another game or server");
    else
        system_error(error);
    close(descriptor);
    return NULL;
}

void disk_unlock(DiskLock *lock)
{
    g_unlink(lock->path);
    close(lock->descriptor);
    g_free(lock->path);
    g_free(lock);
}

bool disk_is_locked(const char *path)
{
    g_autofree char *name = lock_path(path);
    int descriptor = open(name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) return false;
    struct flock holder = {.l_type = F_WRLCK};
    bool locked = fcntl(descriptor, F_OFD_GETLK, &holder) == 0 && holder.l_type != F_UNLCK;
    close(descriptor);
    return locked;
}

bool disk_make_folder(const char *folder, Error *error)
{
    if (g_mkdir_with_parents(folder, 0777) == 0) return true;
    system_error(error);
    return error_wrap(error, "cannot make the folder %s", folder);
}

bool disk_has_journal(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(JOURNALS); i++) {
        g_autofree char *journal = g_strconcat(path, JOURNALS[i], NULL);
        if (g_file_test(journal, G_FILE_TEST_EXISTS)) return true;
    }
    return false;
}

static void remove_beside(const char *path, const char *suffix)
{
    g_autofree char *name = g_strconcat(path, suffix, NULL);
    g_unlink(name);
}

static void remove_journals(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(JOURNALS); i++) remove_beside(path, JOURNALS[i]);
    remove_beside(path, "-shm");
}

void disk_remove(const char *path)
{
    g_unlink(path);
    remove_journals(path);
}

char *disk_draft(const char *path, Error *error)
{
    g_autofree char *draft = g_strconcat(path, "-new", NULL);
    disk_remove(draft);
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        system_error(error);
        return NULL;
    }
    close(descriptor);
    return g_steal_pointer(&draft);
}

static bool sync_path(const char *path, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return system_error(error);
    /* Some file systems cannot sync a folder. */
    bool synced = fsync(descriptor) == 0 || errno == EINVAL || system_error(error);
    close(descriptor);
    return synced;
}

bool disk_move(const char *from, const char *to, Error *error)
{
    if (!sync_path(from, error)) return false;
    /* SQLite would play the journal of a file that once had this name into the new one. */
    remove_journals(to);
    if (g_rename(from, to) != 0) return system_error(error);
    for (size_t i = 0; i < G_N_ELEMENTS(JOURNALS); i++) {
        g_autofree char *journal = g_strconcat(from, JOURNALS[i], NULL);
        g_autofree char *moved = g_strconcat(to, JOURNALS[i], NULL);
        if (g_rename(journal, moved) != 0 && errno != ENOENT) return system_error(error);
    }
    remove_journals(from);
    g_autofree char *folder = g_path_get_dirname(to);
    return sync_path(folder, error);
}
