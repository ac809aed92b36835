#include "common/platform/safekeeping.h"

#include "common/platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static bool is_taken(const char *path)
{
    return path_exists(path) || path_is_symlink(path);
}

bool file_rename_new(const char *from, const char *to, Error *error)
{
    if (system_rename_new(from, to)) return true;
    int cause = errno;
    bool taken = is_taken(to);
    errno = cause;
    return taken ? error_set(error, "it exists already") : file_failure(error);
}

char *path_vacant(const char *path)
{
    const char *slash = strrchr(path, '/'), *dot = strrchr(slash ? slash : path, '.');
    int stem = (int)(dot ? (size_t)(dot - path) : strlen(path));
    char *vacant = g_strdup(path);
    for (int number = 2; is_taken(vacant); number++) {
        g_free(vacant);
        vacant = g_strdup_printf("%.*s-%d%s", stem, path, number, path + stem);
    }
    return vacant;
}

char *file_step_aside(const char *path, Error *error)
{
    g_autofree char *vacant = path_vacant(path);
    return file_rename_new(path, vacant, error) ? g_steal_pointer(&vacant) : NULL;
}

bool file_starts_with(const char *path, const void *bytes, size_t size)
{
    int descriptor = path_is_file(path) ? system_open(path, O_RDONLY) : -1;
    if (descriptor < 0) return false;
    g_autofree char *start = g_malloc(size);
    bool same = read(descriptor, start, size) == (ssize_t)size && memcmp(start, bytes, size) == 0;
    close(descriptor);
    return same;
}
