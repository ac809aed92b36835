#include "common/platform/lock.h"

#include "common/platform/clock.h"
#include "common/platform/system.h"
#include "common/platform/windows/calls.h"

/* The bytes that are locked. Nobody else could read them, so they lie past any contents. */
enum { BYTE_HELD = 0x7ffffff0, BYTE_BEHIND };

/* Whoever looks at a lock holds it for a moment. */
enum { TRIES = 10, PAUSE_MICROSECONDS = 5000 };

struct FileLock {
    char *path;
    HANDLE file;
    bool behind;
};

/* While it is open, nobody can delete or replace it. */
static HANDLE open_lock_file(const char *name, DWORD disposition)
{
    g_autofree wchar_t *wide = to_wide(name);
    return CreateFileW(wide, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, disposition,
                       FILE_FLAG_OPEN_REPARSE_POINT, NULL);
}

static bool lock_byte(HANDLE file, DWORD byte, DWORD flags)
{
    return LockFileEx(file, flags, 0, 1, 0, &(OVERLAPPED){.Offset = byte});
}

static void unlock_byte(HANDLE file, DWORD byte)
{
    UnlockFile(file, byte, 0, 1, 0);
}

FileLock *file_lock(const char *path, Error *error)
{
    if (system_refuses(path)) {
        error_set(error, "Windows allows no such name");
        return NULL;
    }
    g_autofree char *name = g_strconcat(path, "-lock", NULL);
    HANDLE file = open_lock_file(name, OPEN_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        note_failure();
        file_failure(error);
        return NULL;
    }
    for (int try = 0; try < TRIES; try++, clock_sleep(PAUSE_MICROSECONDS))
        if (lock_byte(file, BYTE_HELD, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY))
            return g_memdup2(&(FileLock){g_steal_pointer(&name), file}, sizeof(FileLock));
    CloseHandle(file);
    error_set(error, "it is in use by another game or server");
    return NULL;
}

void file_unlock(FileLock *lock)
{
    file_lock_set_behind(lock, false);
    unlock_byte(lock->file, BYTE_HELD);
    CloseHandle(lock->file);
    /* This fails, as it should, when the next holder has it open already. */
    if (path_status(lock->path, NULL).size == 0) file_remove(lock->path);
    g_free(lock->path);
    g_free(lock);
}

bool file_lock_renew(FileLock *lock G_GNUC_UNUSED, Error *error G_GNUC_UNUSED)
{
    return true;
}

void file_lock_set_behind(FileLock *lock, bool behind)
{
    if (behind && !lock->behind) lock_byte(lock->file, BYTE_BEHIND, LOCKFILE_EXCLUSIVE_LOCK);
    if (!behind && lock->behind) unlock_byte(lock->file, BYTE_BEHIND);
    lock->behind = behind;
}

static bool is_byte_locked(const char *path, DWORD byte)
{
    g_autofree char *name = g_strconcat(path, "-lock", NULL);
    HANDLE file = open_lock_file(name, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) return false;
    bool is_free = lock_byte(file, byte, LOCKFILE_FAIL_IMMEDIATELY);
    if (is_free) unlock_byte(file, byte);
    CloseHandle(file);
    return !is_free;
}

bool file_is_locked(const char *path)
{
    return is_byte_locked(path, BYTE_HELD);
}

bool file_is_behind(const char *path)
{
    return is_byte_locked(path, BYTE_BEHIND);
}
