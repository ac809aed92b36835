#include "common/platform/files.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "common/platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define IN_ONE_STEP (G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING)

GBytes *file_read(const char *path, size_t limit, Error *error)
{
    PathStatus status = system_status(path);
    if (status.kind == PATH_MISSING || status.kind == PATH_UNREADABLE)
        error_set(error, "cannot read %s: %s", path, g_strerror(errno));
    else if (status.kind != PATH_FILE)
        error_set(error, "cannot read %s: it is not a file", path);
    else if ((size_t)status.size > limit)
        error_set(error, "cannot read %s: it is larger than the limit of %zu bytes", path, limit);
    else
        return system_read(path, error);
    return NULL;
}

char *file_read_text(const char *path, size_t limit, Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, limit, error);
    if (!bytes) return NULL;
    size_t size;
    const char *text = g_bytes_get_data(bytes, &size);
    return g_strdup(text_skip_bom(text, &size));
}

char *file_read_line(const char *path, Error *error)
{
    enum { BYTES_MAX = 65536 };
    char *text = file_read_text(path, BYTES_MAX, error);
    if (text) text[strcspn(text, "\r\n")] = '\0';
    return text ? g_strchomp(text) : NULL;
}

GBytes *file_map(const char *path, Error *error)
{
    GError *cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &cause);
    if (!file) error_take(error, cause);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

bool file_failure(Error *error)
{
    return error_set(error, "%s", errno == ENOSPC ? "the disk is full" : g_strerror(errno));
}

bool folder_make(const char *folder, Error *error)
{
    if (g_mkdir_with_parents(folder, 0777) == 0) return true;
    file_failure(error);
    return error_wrap(error, "cannot make the folder %s", folder);
}

void folder_make_private(const char *folder)
{
    g_mkdir_with_parents(folder, 0700);
}

void folder_remove(const char *folder)
{
    g_autoptr(GPtrArray) names = path_is_symlink(folder) ? g_ptr_array_new() : folder_list(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *inner = g_build_filename(folder, names->pdata[i], NULL);
        folder_remove(inner);
    }
    g_remove(folder);
}

char *folder_current(void)
{
    return path_absolute(".", NULL);
}

bool file_rename(const char *from, const char *to, Error *error)
{
    return g_rename(from, to) == 0 || file_failure(error);
}

void file_remove(const char *path)
{
    g_unlink(path);
}

void file_close(int descriptor)
{
    close(descriptor);
}

bool file_sync(const char *path, Error *error)
{
    return system_sync(path) || file_failure(error);
}

bool file_create_empty(const char *path, Error *error)
{
    int descriptor = system_open(path, O_WRONLY | O_CREAT | O_EXCL);
    if (descriptor < 0) return file_failure(error);
    close(descriptor);
    return true;
}

int file_open_to_append(const char *path, Error *error)
{
    int descriptor = system_open(path, O_WRONLY | O_CREAT | O_APPEND);
    if (descriptor < 0) file_failure(error);
    return descriptor;
}

static bool write_whole(const char *path, const void *data, size_t size, GFileSetContentsFlags flags,
                        int mode, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (system_refuses(path)) return error_set(error, "cannot write %s: Windows allows no such name", path);
    if (!folder_make(folder, error)) return false;
    GError *cause = NULL;
    return g_file_set_contents_full(path, data, (gssize)size, flags, mode, &cause) ||
           error_take(error, cause);
}

bool file_write(const char *path, const void *data, size_t size, Error *error)
{
    return write_whole(path, data, size, IN_ONE_STEP, 0600, error);
}

bool file_write_shared(const char *path, const void *data, size_t size, Error *error)
{
    return write_whole(path, data, size, IN_ONE_STEP, 0666, error);
}

bool file_write_once(const char *path, const void *data, size_t size, Error *error)
{
    g_autofree char *draft = g_strdup_printf("%s.%08x", path, g_random_int());
    if (!write_whole(draft, data, size, G_FILE_SET_CONTENTS_DURABLE, 0600, error)) return false;
    bool made = system_rename_new(draft, path) || errno == EEXIST ||
                error_set(error, "cannot write %s: %s", path, g_strerror(errno));
    g_unlink(draft);
    return made;
}

PathStatus path_status(const char *path, Error *error)
{
    PathStatus status = system_status(path);
    if (status.kind == PATH_UNREADABLE && error) file_failure(error);
    return status;
}

bool path_exists(const char *path)
{
    PathKind kind = system_status(path).kind;
    return kind != PATH_MISSING && kind != PATH_UNREADABLE;
}

bool path_is_file(const char *path)
{
    return system_status(path).kind == PATH_FILE;
}

bool path_is_folder(const char *path)
{
    return system_status(path).kind == PATH_FOLDER;
}

bool path_is_bare_name(const char *path)
{
    return !strpbrk(path, "/" G_DIR_SEPARATOR_S);
}

const char *path_below(const char *path, const char *folder)
{
    size_t length = strlen(folder) - g_str_has_suffix(folder, "/");
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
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

static void add_entry(void *entries, const char *name, PathKind kind)
{
    size_t size = strlen(name) + 1;
    FolderEntry *entry = g_malloc0(sizeof *entry + size);
    entry->kind = kind;
    memcpy(entry->name, name, size);
    g_ptr_array_add(entries, entry);
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp((*(FolderEntry *const *)a)->name, (*(FolderEntry *const *)b)->name);
}

GPtrArray *folder_entries(const char *path)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    system_list_folder(path, add_entry, entries);
    g_ptr_array_sort(entries, compare_entries);
    FOR_EACH (FolderEntry, entry, entries) {
        if (entry->kind != PATH_OTHER) continue;
        g_autofree char *full = g_build_filename(path, entry->name, NULL);
        entry->kind = system_status(full).kind;
        entry->is_link = path_is_symlink(full);
    }
    return entries;
}

char *path_expand_tilde(const char *path)
{
    return g_str_has_prefix(path, "~/") ? g_build_filename(g_get_home_dir(), path + 1, NULL) : g_strdup(path);
}

const char *user_folder(UserFolder which)
{
    static const GUserDirectory FOLDERS[] = {[USER_DESKTOP] = G_USER_DIRECTORY_DESKTOP,
                                             [USER_DOCUMENTS] = G_USER_DIRECTORY_DOCUMENTS,
                                             [USER_DOWNLOADS] = G_USER_DIRECTORY_DOWNLOAD};
    return which == USER_HOME ? g_get_home_dir() : g_get_user_special_dir(FOLDERS[which]);
}

char *home_path(HomeKind kind, const char *name)
{
    const char *chosen = g_getenv("WAYFARE_HOME");
    g_autofree char *home = chosen && *chosen ? g_strdup(chosen) : system_home(kind);
    return g_build_filename(home, name, NULL);
}

static char *path_from_program(const char *folder, const char *inner, const char *name)
{
    g_autofree char *program = system_program(),
                    *path = g_build_filename(program, "..", folder, inner, name, NULL);
    return path_absolute(path, NULL);
}

char *installed_program_path(const char *name)
{
    g_autofree char *file = g_strconcat(name, SYSTEM_PROGRAM_ENDING, NULL);
    return path_from_program(".", ".", file);
}

char *installed_mission_path(const char *name)
{
    return path_from_program(SYSTEM_SHARE, "missions", name);
}
