#include "common/mission/pack.h"

#include "common/assets/source.h"
#include "common/base/each.h"
#include "common/mission/archive.h"
#include "common/mission/manifest.h"
#include "common/platform/files.h"

/* Holds the stamp of the file, and then the mission's name. No entry is hidden, so none can pose as it. */
#define RECEIPT ".receipt"

bool pack_is_named(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, PACK_ENDING);
}

/* NULL unless `home` holds this very file. */
static char *find_unpacked(const char *home, const char *stamp)
{
    g_autofree char *path = g_build_filename(home, RECEIPT, NULL),
                    *receipt = file_read_line(path, &(Error){0});
    bool is_fresh = receipt && g_str_has_prefix(receipt, stamp);
    char *folder = is_fresh ? g_build_filename(home, receipt + strlen(stamp), NULL) : NULL;
    if (folder && !path_is_folder(folder)) g_clear_pointer(&folder, g_free);
    return folder;
}

/* People zip a folder's contents as often as the folder. */
static void gather_under(GPtrArray *files, const char *path)
{
    bool is_loose = false;
    FOR_EACH (ArchiveFile, file, files) is_loose |= g_str_equal(file->name, "mission.json");
    if (!is_loose) return;
    g_autofree char *stem = source_stem(path);
    FOR_EACH (ArchiveFile, file, files) {
        g_autofree char *inner = file->name;
        file->name = g_strdup_printf("%s/%s", *stem && *stem != '.' ? stem : "mission", inner);
    }
}

/* The first folder with a start map. A broken manifest counts, so that opening it tells what is wrong. */
static char *find_mission(const GPtrArray *files, const char *home)
{
    FOR_EACH (ArchiveFile, file, files) {
        if (g_strcmp0(strchr(file->name, '/'), "/mission.json") != 0) continue;
        g_autofree char *name = g_path_get_dirname(file->name), *folder = g_build_filename(home, name, NULL);
        g_auto(Manifest) manifest;
        if (!manifest_read(&manifest, folder, &(Error){0}) || manifest.start) return g_steal_pointer(&name);
    }
    return NULL;
}

static bool unpack_into(const char *path, const char *home, const char *stamp, Error *error)
{
    g_autoptr(GBytes) zip = file_map(path, error);
    g_autoptr(GPtrArray) files = zip ? archive_read(zip, error) : NULL;
    if (!files) return false;
    gather_under(files, path);
    FOR_EACH (ArchiveFile, file, files) {
        g_autofree char *full = g_build_filename(home, file->name, NULL);
        if (!file_write(full, g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes), error))
            return false;
    }
    g_autofree char *name = find_mission(files, home);
    if (!name) return error_set(error, "it holds no mission: no folder has a mission.json with a \"start\"");
    g_autofree char *receipt = g_strconcat(stamp, name, NULL), *full = g_build_filename(home, RECEIPT, NULL);
    return file_write(full, receipt, strlen(receipt), error);
}

static char *home_of(const char *real)
{
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real, -1),
                    *packs = home_path(HOME_CACHE, "packs");
    return g_strdup_printf("%s/%.16s", packs, key);
}

static char *unpack(const char *path, Error *error)
{
    FileStamp state;
    g_autofree char *real = real_path(path);
    if (!real || !file_stamp(real, &state)) {
        file_failure(error);
        return NULL;
    }
    g_autofree char *stamp = g_compute_checksum_for_data(G_CHECKSUM_MD5, (guchar *)&state, sizeof state),
                    *home = home_of(real);
    char *folder = find_unpacked(home, stamp);
    if (folder) return folder;

    /* Another program may be unpacking it too, and whichever finishes first is used. */
    g_autofree char *draft = g_strdup_printf("%s.%08x", home, g_random_int());
    if (unpack_into(real, draft, stamp, error) && !(folder = find_unpacked(home, stamp))) {
        folder_remove(home);
        error_set(error, "it changed while it was being unpacked");
        file_rename(draft, home, error);
        folder = find_unpacked(home, stamp);
    }
    folder_remove(draft);
    return folder;
}

char *pack_unpack(const char *path, Error *error)
{
    char *folder = unpack(path, error);
    if (!folder) error_wrap(error, "cannot open %s", path);
    return folder;
}

void pack_remove(const char *path)
{
    g_autofree char *real = real_path(path), *home = real ? home_of(real) : NULL;
    if (home) folder_remove(home);
    file_remove(path);
}

/* The copy that `path` lies in, or NULL. */
static char *find_home(const char *path)
{
    g_autofree char *cache = home_path(HOME_CACHE, "packs"), *packs = real_path(cache),
                    *real = real_path(path);
    const char *below = packs && real ? path_below(real, packs) : NULL;
    return below ? g_strdup_printf("%s/%.*s", packs, (int)strcspn(below, "/"), below) : NULL;
}

bool pack_holds(const char *path)
{
    g_autofree char *home = find_home(path);
    return home;
}

char *pack_find_companion(const char *folder, const char *name)
{
    g_autofree char *home = find_home(folder), *base = g_path_get_basename(name);
    if (!home || *base == '.') return NULL;
    g_autofree char *companion = g_build_filename(home, base, NULL);
    return path_is_folder(companion) ? g_steal_pointer(&companion) : NULL;
}
