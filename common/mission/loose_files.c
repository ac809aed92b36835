#include "common/mission/loose_files.h"

#include "common/assets/known_hashes.h"
#include "common/assets/layout.h"
#include "common/assets/picture.h"
#include "common/assets/site_sounds.h"
#include "common/base/each.h"
#include "common/i18n/translation.h"
#include "common/mission/theme.h"
#include "common/platform/files.h"

/* Music is most of a mission's bytes, and few guests lack it. */
enum { HELD_SOUND_BYTES_MAX = 64 << 10 };

typedef struct {
    GArray *files;
    GHashTable *claims; /* see is_hidden */
    KnownHashes *known;
} Gathering;

/* Whoever joins may download it, so a link must not pass a script or a key off as a picture. */
GBytes *loose_file_read(const char *path, Error *error)
{
    g_autofree char *real = path_is_symlink(path) ? real_path(path) : NULL;
    if (asset_kind(path) && (!real || asset_kind(real) == asset_kind(path)))
        return file_read(path, ASSET_BYTES_MAX, error);
    error_set(error, "cannot use %s: it is not a PNG or JPEG picture, a sound, or a file of Tiled's", path);
    return NULL;
}

static bool check_asset(const char *path, GBytes *bytes, Error *error)
{
    if (asset_kind(path) == ASSET_PICTURE) {
        PictureInfo info;
        return picture_inspect(bytes, &info, error) || error_wrap(error, "cannot use %s", path);
    }
    g_autoptr(Translation) trial = asset_kind(path) == ASSET_CATALOG ? translation_create() : NULL;
    return !trial || translation_add(trial, bytes, path, error);
}

static void clear_file(void *data)
{
    LooseFile *file = data;
    g_free(file->name);
    g_free(file->path);
    g_free(file->problem);
    g_clear_pointer(&file->bytes, g_bytes_unref);
}

/* The claim of the file that it belongs with, or NULL: a layout's picture, or the first take of "hit.2". */
static char *find_leader(AssetKind kind, const char *stem)
{
    if (kind == ASSET_MAP) return g_strdup_printf("%d %s", ASSET_PICTURE, stem);
    const char *dot = kind == ASSET_SOUND ? strrchr(stem, '.') : NULL;
    return dot && g_ascii_string_to_unsigned(dot + 1, 10, 2, G_MAXUINT, NULL, NULL)
               ? g_strdup_printf("%d %.*s", kind, (int)(dot - stem), stem)
               : NULL;
}

/* A picture or sound hides those of lower mods that have its stem, whatever their ending. So does a layout.
 * A picture takes the lower ones' layout away with them, and a sound their other takes. `claims` has the
 * uppermost rank of each. */
static bool is_hidden(GHashTable *claims, const char *relative, guint rank)
{
    AssetKind kind = asset_kind(relative);
    g_autofree char *stem = asset_stem(relative, kind == ASSET_SOUND ? "audio/" : "art/", kind);
    g_autofree char *own = g_strdup_printf("%d %s", kind, stem ? stem : relative);
    g_autofree char *leader = find_leader(kind, stem ? stem : relative);
    if (GPOINTER_TO_UINT(g_hash_table_lookup(claims, own)) > rank ||
        (leader && GPOINTER_TO_UINT(g_hash_table_lookup(claims, leader)) > rank))
        return true;
    g_hash_table_insert(claims, g_steal_pointer(&own), GUINT_TO_POINTER(rank));
    return false;
}

static void read_and_check(LooseFile *file)
{
    Error error;
    file->bytes = loose_file_read(file->path, &error);
    if (!file->bytes || !check_asset(file->path, file->bytes, &error)) {
        file->problem = g_strdup(error.text);
    } else if (asset_kind(file->path) == ASSET_SOUND &&
               site_sound_read_pointer(file->bytes, &file->size, file->hash)) {
        g_clear_pointer(&file->bytes, g_bytes_unref);
    } else {
        file->size = (uint32_t)g_bytes_get_size(file->bytes);
        asset_hash(file->bytes, file->hash);
    }
}

static void measure_long_sound(LooseFile *file, const FileStamp *stamp, KnownHashes *known)
{
    if (known_hashes_find(known, stamp, file->hash))
        file->size = (uint32_t)stamp->size;
    else
        read_and_check(file);
    if (!file->problem) known_hashes_add(known, stamp, file->hash);
    g_clear_pointer(&file->bytes, g_bytes_unref);
}

/* Gives the size of what it adds. */
static size_t gather_file(const Gathering *gathering, const Mod *mod, guint rank, const char *relative)
{
    AssetKind kind = asset_kind(relative);
    bool in_locale = g_str_has_prefix(relative, "locale/");
    g_autofree char *layout = asset_stem(relative, "art/", ASSET_MAP);
    /* Of Tiled's files, only those that a map uses are any client's business. */
    if (!kind || (kind == ASSET_MAP && !layout) || in_locale != (kind == ASSET_CATALOG)) return 0;
    if (!in_locale && is_hidden(gathering->claims, relative, rank)) return 0;
    LooseFile file = {.name = in_locale ? g_strdup_printf("locale/%u%s", rank, strchr(relative, '/'))
                                        : g_strdup(relative),
                      .path = g_build_filename(mod->folder, relative, NULL),
                      .is_inside = !mod->is_stray};
    FileStamp stamp;
    if (kind == ASSET_SOUND && file_stamp(file.path, &stamp) && stamp.size > HELD_SOUND_BYTES_MAX)
        measure_long_sound(&file, &stamp, gathering->known);
    else
        read_and_check(&file);
    bool is_font = g_str_has_prefix(relative, FONT_FOLDER);
    if (layout && !is_font && !(file.bytes && layout_recognise(file.bytes))) {
        clear_file(&file);
        return 0;
    }
    g_array_append_val(gathering->files, file);
    return file.size;
}

GArray *loose_files_gather(const Mission *mission)
{
    static const char *const FOLDERS[] = {"art", "audio", "locale", "maps"};
    GArray *files = g_array_new(FALSE, FALSE, sizeof(LooseFile));
    g_array_set_clear_func(files, clear_file);
    g_autoptr(GHashTable) claims = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(KnownHashes) known = known_hashes_open();
    const Gathering gathering = {files, claims, &known};
    uint64_t total = 0;
    for (guint rank = mission->mods->len; rank-- > 0;) {
        for (size_t i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
            g_autoptr(GPtrArray) found = mod_list_files(mission->mods->pdata[rank], FOLDERS[i]);
            /* Past the limit, the index will refuse what is here already. */
            FOR_EACH (char, relative, found)
                if (total <= ASSETS_BYTES_MAX)
                    total += gather_file(&gathering, mission->mods->pdata[rank], rank, relative);
        }
    }
    return files;
}
