#define _GNU_SOURCE /* for locks that belong to a descriptor rather than to the process */

#include "common/platform/lock.h"

#include "common/platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* The bytes that are locked. They lie apart, or the system would merge their locks. */
enum { BYTE_HELD = 0, BYTE_BEHIND = 2 };

struct FileLock {
    char *path;
    int descriptor;
    bool behind;
};

static char *lock_path(const char *path)
{
    return g_strconcat(path, "-lock", NULL);
}

static bool lock_byte(int descriptor, int byte, bool locked)
{
    struct flock range = {.l_type = locked ? F_WRLCK : F_UNLCK, .l_start = byte, .l_len = 1};
    return fcntl(descriptor, F_OFD_SETLK, &range) == 0;
}

static bool is_still_at(int descriptor, const char *path)
{
    struct stat opened, named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino &&
           opened.st_dev == named.st_dev;
}

/* Gives the descriptor, or -1. */
static int take(const char *name, Error *error)
{
    int descriptor = open(name, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (descriptor < 0) {
        file_failure(error);
        return -1;
    }
    bool locked = lock_byte(descriptor, BYTE_HELD, true);
    /* A holder deletes the file as it leaves, and a lock on a deleted file would exclude nobody. */
    if (locked && is_still_at(descriptor, name)) return descriptor;
    if (locked || errno == EAGAIN || errno == EACCES)
        error_set(error, "it is in use by another game or server");
    else
        file_failure(error);
    close(descriptor);
    return -1;
}

FileLock *file_lock(const char *path, Error *error)
{
    g_autofree char *name = lock_path(path);
    int descriptor = take(name, error);
    return descriptor < 0 ? NULL
                          : g_memdup2(&(FileLock){g_steal_pointer(&name), descriptor}, sizeof(FileLock));
}

void file_unlock(FileLock *lock)
{
    if (is_still_at(lock->descriptor, lock->path) && path_status(lock->path, NULL).size == 0)
        g_unlink(lock->path);
    close(lock->descriptor);
    g_free(lock->path);
    g_free(lock);
}

bool file_lock_renew(FileLock *lock, Error *error)
{
    if (is_still_at(lock->descriptor, lock->path)) return true;
    int descriptor = take(lock->path, error);
    if (descriptor < 0) return false;
    close(lock->descriptor);
    lock->descriptor = descriptor;
    file_lock_set_behind(lock, lock->behind);
    return true;
}

void file_lock_set_behind(FileLock *lock, bool behind)
{
    lock->behind = behind;
    lock_byte(lock->descriptor, BYTE_BEHIND, behind);
}

static bool is_byte_locked(const char *path, int byte)
{
    g_autofree char *name = lock_path(path);
    int descriptor = open(name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) return false;
    struct flock holder = {.l_type = F_WRLCK, .l_start = byte, .l_len = 1};
    bool locked =
        fcntl(descriptor, F_OFD_GETLK, &holder) == 0 && holder.l_type != F_UNLCK && holder.l_start == byte;
    close(descriptor);
    return locked;
}

bool file_is_locked(const char *path)
{
    return is_byte_locked(path, BYTE_HELD);
}

bool file_is_behind(const char *path)
{
    return is_byte_locked(path, BYTE_BEHIND);
}
