#define _GNU_SOURCE /* for a rename that replaces nothing */

#include "common/platform/safekeeping.h"
#include "common/platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

const char SYSTEM_SHARE[] = "../share/wayfare", SYSTEM_PROGRAM_ENDING[] = "";

bool system_refuses(const char *path G_GNUC_UNUSED)
{
    return false;
}

int system_open(const char *path, int flags)
{
    return open(path, flags | O_CLOEXEC, 0600);
}

GBytes *system_read(const char *path, Error *error)
{
    char *data;
    size_t size;
    GError *cause = NULL;
    if (g_file_get_contents(path, &data, &size, &cause)) return g_bytes_new_take(data, size);
    error_take(error, cause);
    return NULL;
}

bool system_sync(const char *path)
{
    int descriptor = system_open(path, O_RDONLY);
    if (descriptor < 0) return false;
    /* Some file systems cannot sync a folder. */
    bool synced = fsync(descriptor) == 0 || errno == EINVAL;
    close(descriptor);
    return synced;
}

bool system_can_write(int descriptor)
{
    return poll(&(struct pollfd){descriptor, POLLOUT}, 1, 0) > 0;
}

bool system_rename_new(const char *from, const char *to)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return true;
    /* Network file systems refuse the flag. */
    if (errno != EINVAL) return false;
    if (lstat(to, &(struct stat){0}) != 0) return rename(from, to) == 0;
    errno = EEXIST;
    return false;
}

PathStatus system_status(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return (PathStatus){errno == ENOENT ? PATH_MISSING : PATH_UNREADABLE};
    PathKind kind = S_ISREG(status.st_mode) ? PATH_FILE : S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
    return (PathStatus){kind, status.st_size};
}

void system_list_folder(const char *path, void (*add)(void *context, const char *name, PathKind kind),
                        void *context)
{
    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (g_str_equal(entry->d_name, ".") || g_str_equal(entry->d_name, "..")) continue;
        add(context, entry->d_name,
            entry->d_type == DT_REG   ? PATH_FILE
            : entry->d_type == DT_DIR ? PATH_FOLDER
                                      : PATH_OTHER);
    }
    closedir(folder);
}

bool path_is_symlink(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

bool path_ends_as_spelt(const char *path G_GNUC_UNUSED, const char *ending G_GNUC_UNUSED)
{
    return true;
}

bool path_names_a_drive(const char *path G_GNUC_UNUSED)
{
    return false;
}

char *path_absolute(const char *path, const char *folder)
{
    return g_canonicalize_filename(path, folder);
}

char *real_path(const char *path)
{
    return realpath(path, NULL);
}

static uint64_t nanoseconds(struct timespec time)
{
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

bool file_stamp(const char *path, FileStamp *stamp)
{
    struct stat status;
    if (stat(path, &status) != 0) return false;
    *stamp = (FileStamp){(int64_t)status.st_dev, (int64_t)status.st_ino, status.st_size,
                         nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
    return true;
}

void path_make_private(const char *path)
{
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISLNK(status.st_mode) && status.st_mode & (S_IRWXG | S_IRWXO))
        chmod(path, status.st_mode & S_IRWXU);
}

/* The specification says to ignore a relative one. */
static const char *xdg_folder(const char *variable)
{
    const char *folder = g_getenv(variable);
    return folder && g_path_is_absolute(folder) ? folder : NULL;
}

GStrv spare_folders(void)
{
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    if (g_getenv("TMPDIR"))
        g_strv_builder_add(folders, g_getenv("TMPDIR"));
    else
        g_strv_builder_add_many(folders, "/var/tmp", "/tmp", NULL);
    if (xdg_folder("XDG_RUNTIME_DIR")) g_strv_builder_add(folders, xdg_folder("XDG_RUNTIME_DIR"));
    return g_strv_builder_end(folders);
}

GStrv root_folders(void)
{
    return g_strdupv((char *[]){"/", NULL});
}

char *system_home(HomeKind kind)
{
    static const struct {
        const char *variable, *usual;
    } HOMES[] = {[HOME_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
                 [HOME_DATA] = {"XDG_DATA_HOME", ".local/share"},
                 [HOME_CACHE] = {"XDG_CACHE_HOME", ".cache"}};
    const char *chosen = xdg_folder(HOMES[kind].variable);
    return chosen ? g_build_filename(chosen, "wayfare", NULL)
                  : g_build_filename(g_get_home_dir(), HOMES[kind].usual, "wayfare", NULL);
}

char *system_program(void)
{
    return g_file_read_link("/proc/self/exe", NULL);
}
