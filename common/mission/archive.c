#include "common/mission/archive.h"

#include "common/base/each.h"
#include "common/base/text.h"

#include <zip.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_t, zip_discard)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_file_t, zip_fclose)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_source_t, zip_source_free)

/* An entry's attributes hold a Unix mode in their upper half. */
enum { MODE_SHIFT = 16, MODE_KIND = 0170000, MODE_LINK = 0120000, MODE_PLAIN_FILE = 0100644 };

/* 1 January 2020, as a zip spells it. */
enum { FIXED_DATE = (2020 - 1980) << 9 | 1 << 5 | 1 };

static void destroy_file(void *data)
{
    ArchiveFile *file = data;
    g_free(file->name);
    g_bytes_unref(file->bytes);
    g_free(file);
}

GPtrArray *archive_files_create(void)
{
    return g_ptr_array_new_with_free_func(destroy_file);
}

void archive_files_add(GPtrArray *files, char *name, GBytes *bytes)
{
    ArchiveFile *file = g_new(ArchiveFile, 1);
    *file = (ArchiveFile){name, bytes};
    g_ptr_array_add(files, file);
}

/* Windows's own tools write backslashes, and there a colon names a drive. */
static char *tidy_name(const char *name, Error *error)
{
    g_autofree char *shown = text_printable(name);
    if (strlen(name) > ARCHIVE_NAME_BYTES_MAX || !text_is_plain(name)) {
        error_set(error, "a name must be plain text of at most %d bytes: %s", ARCHIVE_NAME_BYTES_MAX, shown);
        return NULL;
    }
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    if (strspn(name, "/\\") || strchr(name, ':') || g_strv_contains((const char **)parts, "..")) {
        error_set(error, "\"%s\" leads out of its folder, or has a colon", shown);
        return NULL;
    }
    GString *tidy = g_string_new(NULL);
    for (char **part = parts; *part; part++)
        if (**part && !g_str_equal(*part, "."))
            g_string_append_printf(tidy, "%s%s", tidy->len ? "/" : "", *part);
    return g_string_free(tidy, FALSE);
}

static bool check_totals(uint64_t files, uint64_t bytes, Error *error)
{
    if (files > ARCHIVE_FILES_MAX)
        return error_set(error, "it has more than the limit of %d files", ARCHIVE_FILES_MAX);
    return bytes <= ARCHIVE_BYTES_MAX ||
           error_set(error, "unpacked, it is larger than the limit of %d MiB", ARCHIVE_BYTES_MAX >> 20);
}

static zip_t *open_source(zip_source_t *source, int flags, Error *error)
{
    zip_error_t cause;
    zip_error_init(&cause);
    zip_t *zip = zip_open_from_source(source, flags, &cause);
    if (zip)
        zip_source_keep(source);
    else
        error_set(error, "it is damaged or not a zip file (%s)", zip_error_strerror(&cause));
    zip_error_fini(&cause);
    return zip;
}

/* By what the archive says of itself, to which read_entry then holds it. */
static bool check_stated_sizes(zip_t *zip, uint64_t count, Error *error)
{
    uint64_t total = 0;
    zip_stat_t entry;
    for (uint64_t i = 0; i < MIN(count, ARCHIVE_FILES_MAX); i++)
        if (zip_stat_index(zip, i, 0, &entry) == 0) total += MIN(entry.size, ARCHIVE_BYTES_MAX + UINT64_C(1));
    return check_totals(count, total, error);
}

static GBytes *read_entry(zip_t *zip, const zip_stat_t *entry, Error *error)
{
    g_autoptr(zip_file_t) file = zip_fopen_index(zip, entry->index, 0);
    if (!file) {
        error_set(error, "%s", zip_strerror(zip));
        return NULL;
    }
    /* The checksum is compared only at the end, so ask for a byte more. */
    g_autofree char *data = g_malloc((size_t)entry->size + 1);
    if (zip_fread(file, data, entry->size) == (zip_int64_t)entry->size &&
        zip_fread(file, data + entry->size, 1) == 0)
        return g_bytes_new_take(g_steal_pointer(&data), (size_t)entry->size);
    error_set(error, "it is damaged");
    return NULL;
}

static bool is_link(zip_t *zip, uint64_t index)
{
    uint8_t system;
    uint32_t attributes;
    return zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0 &&
           system == ZIP_OPSYS_UNIX && (attributes >> MODE_SHIFT & MODE_KIND) == MODE_LINK;
}

static bool is_hidden(const char *name)
{
    return !*name || *name == '.' || strstr(name, "/.") || g_str_has_prefix(name, "__MACOSX/");
}

static bool take_entry(zip_t *zip, uint64_t index, GPtrArray *files, GHashTable *seen, Error *error)
{
    zip_stat_t entry;
    if (zip_stat_index(zip, index, 0, &entry) != 0) return error_set(error, "%s", zip_strerror(zip));
    g_autofree char *name = tidy_name(entry.name, error);
    if (!name) return false;
    if (is_hidden(name) || g_str_has_suffix(entry.name, "/") || g_str_has_suffix(entry.name, "\\"))
        return true;
    if (is_link(zip, index)) return error_set(error, "%s is a link", name);
    if (!g_hash_table_add(seen, g_strdup(name))) return error_set(error, "%s is there twice", name);
    GBytes *bytes = read_entry(zip, &entry, error);
    if (!bytes) return error_wrap(error, "%s", name);
    archive_files_add(files, g_steal_pointer(&name), bytes);
    return true;
}

GPtrArray *archive_read(GBytes *bytes, Error *error)
{
    g_autoptr(zip_source_t) source =
        zip_source_buffer_create(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, NULL);
    g_autoptr(zip_t) zip = open_source(source, ZIP_RDONLY, error);
    if (!zip) return NULL;
    uint64_t count = (uint64_t)zip_get_num_entries(zip, 0);
    if (!check_stated_sizes(zip, count, error)) return NULL;
    g_autoptr(GPtrArray) files = archive_files_create();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (uint64_t i = 0; i < count; i++)
        if (!take_entry(zip, i, files, seen, error)) return NULL;
    return g_steal_pointer(&files);
}

static bool add_entry(zip_t *zip, const ArchiveFile *file, Error *error)
{
    g_autofree char *name = tidy_name(file->name, error);
    if (!name) return false;
    zip_source_t *source =
        zip_source_buffer(zip, g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes), 0);
    zip_int64_t added = zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8);
    if (added < 0) {
        zip_source_free(source);
        return error_set(error, "%s: %s", name, zip_strerror(zip));
    }
    zip_file_set_dostime(zip, (uint64_t)added, 0, FIXED_DATE, 0);
    zip_file_set_external_attributes(zip, (uint64_t)added, 0, ZIP_OPSYS_UNIX,
                                     (uint32_t)MODE_PLAIN_FILE << MODE_SHIFT);
    return true;
}

static GBytes *drain(zip_source_t *source)
{
    zip_stat_t written;
    bool opened = zip_source_stat(source, &written) == 0 && zip_source_open(source) == 0;
    g_assert(opened);
    void *data = g_malloc((size_t)written.size);
    zip_int64_t size = zip_source_read(source, data, written.size);
    g_assert(size == (zip_int64_t)written.size);
    zip_source_close(source);
    return g_bytes_new_take(data, (size_t)written.size);
}

GBytes *archive_write(const GPtrArray *files, Error *error)
{
    uint64_t total = 0;
    FOR_EACH (ArchiveFile, file, files) total += g_bytes_get_size(file->bytes);
    if (!check_totals(files->len, total, error)) return NULL;
    g_autoptr(zip_source_t) source = zip_source_buffer_create(NULL, 0, 0, NULL);
    g_autoptr(zip_t) zip = open_source(source, ZIP_TRUNCATE, error);
    if (!zip) return NULL;
    FOR_EACH (ArchiveFile, file, files)
        if (!add_entry(zip, file, error)) return NULL;
    if (zip_close(zip) != 0) {
        error_set(error, "%s", zip_strerror(zip));
        return NULL;
    }
    (void)g_steal_pointer(&zip);
    return drain(source);
}
