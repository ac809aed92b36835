#include "common/base/files.h"

#include "common/base/text.h"

#include <errno.h>
#include <glib/gstdio.h>

GBytes *file_read(const char *path, size_t limit, Error *error)
{
    GStatBuf status;
    char *data;
    size_t size;
    GError *cause = NULL;
    if (g_stat(path, &status) != 0)
        error_set(error, "cannot read %s: %s", path, g_strerror(errno));
    else if (!S_ISREG(status.st_mode))
        error_set(error, "cannot read %s: it is not a file", path);
    else if ((size_t)status.st_size > limit)
        error_set(error, "cannot read %s: it is larger than the limit of %zu bytes", path, limit);
    else if (!g_file_get_contents(path, &data, &size, &cause))
        error_take(error, cause);
    else
        return g_bytes_new_take(data, size);
    return NULL;
}

char *file_read_text(const char *path, size_t limit, Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, limit, error);
    if (!bytes) return NULL;
    const char *text = g_bytes_get_data(bytes, NULL);
    return g_strdup(g_str_has_prefix(text, "\xef\xbb\xbf") ? text + 3 : text);
}

char *file_read_line(const char *path, Error *error)
{
    enum { BYTES_MAX = 65536 };
    char *text = file_read_text(path, BYTES_MAX, error);
    if (text) text[strcspn(text, "\r\n")] = '\0';
    return text ? g_strchomp(text) : NULL;
}

bool file_write(const char *path, const void *data, size_t size, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return error_set(error, "cannot make the folder %s: %s", folder, g_strerror(errno));
    GError *cause = NULL;
    GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING;
    return g_file_set_contents_full(path, data, (gssize)size, flags, 0600, &cause) ||
           error_take(error, cause);
}

GPtrArray *folder_list(const char *path)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    text_sort(names);
    return names;
}

char *real_path(const char *path)
{
    return realpath(path, NULL);
}

char *home_path(HomeKind kind, const char *name)
{
    const char *home = g_getenv("WAYFARE_HOME");
    if (home && *home) return g_build_filename(home, name, NULL);
    const char *folder = kind == HOME_CONFIG ? g_get_user_config_dir()
                         : kind == HOME_DATA ? g_get_user_data_dir()
                                             : g_get_user_cache_dir();
    return g_build_filename(folder, "wayfare", name, NULL);
}

char *installed_mission_path(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *path = g_build_filename(program, "../../share/wayfare/missions", name, NULL);
    return g_canonicalize_filename(path, NULL);
}
