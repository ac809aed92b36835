/* A pack's zip file. */
#include "common/mission/archive.h"

#include "common/base/each.h"
#include "common/platform/files.h"
#include "tests/fuzz/fuzz.h"

void fuzz_one(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) zip = g_bytes_new(data, size);
    Error error;
    g_autoptr(GPtrArray) files = archive_read(zip, &error);
    if (!files) return;
    FOR_EACH (ArchiveFile, file, files) {
        path_fault_on_windows(file->name);
        g_autofree char *resolved = g_canonicalize_filename(file->name, "/pack");
        g_assert(g_str_has_prefix(resolved, "/pack/") &&
                 g_str_equal(resolved + strlen("/pack/"), file->name));
    }
}

void fuzz_make_seeds(void)
{
    static const char TEXT[] = "print('la la la la la la la la la la la la la la la la')";
    g_autoptr(GPtrArray) files = archive_files_create();
    archive_files_add(files, g_strdup("vale/mission.json"), g_bytes_new_static("{}", 2));
    archive_files_add(files, g_strdup("vale/scripts/山.lua"), g_bytes_new_static(TEXT, sizeof TEXT - 1));
    Error error;
    g_autoptr(GBytes) zip = archive_write(files, &error);
    fuzz_offer(g_bytes_get_data(zip, NULL), g_bytes_get_size(zip));
}
