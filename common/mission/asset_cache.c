#include "common/mission/asset_cache.h"

#include "common/assets/site_sounds.h"
#include "common/base/each.h"
#include "common/base/log.h"
#include "common/i18n/language.h"
#include "common/mission/atlas.h"
#include "common/platform/files.h"

#include <sodium.h>

struct AssetCache {
    bool maps_only, defers_sounds, has_silences;
    AssetIndex *index;
    GHashTable *first_by_hash;     /* GBytes to the Asset that holds the bytes for all with that hash */
    GPtrArray *installed;          /* of char: folders */
    GHashTable *installed_by_size; /* to GPtrArray of paths; listed at the first need */
    GHashTable *deferred;          /* a set of Asset */
    GQueue lacking;                /* of Asset, that nobody has taken */
    uint64_t bytes_lacking;
};

AssetCache *asset_cache_create(bool maps_only)
{
    AssetCache *cache = g_rc_box_new(AssetCache);
    *cache = (AssetCache){
        .maps_only = maps_only,
        .index = asset_index_create(),
        .first_by_hash =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .deferred = g_hash_table_new(NULL, NULL),
        .installed = g_ptr_array_new_with_free_func(g_free),
    };
    g_ptr_array_add(cache->installed, installed_mission_path(MISSION_BASE));
    g_autoptr(GPtrArray) missions = mission_list_installed();
    FOR_EACH (InstalledMission, mission, missions)
        g_ptr_array_add(cache->installed, g_strdup(mission->folder));
    return cache;
}

static void clear_cache(void *data)
{
    AssetCache *cache = data;
    g_hash_table_unref(cache->first_by_hash);
    g_clear_pointer(&cache->installed_by_size, g_hash_table_unref);
    g_ptr_array_unref(cache->installed);
    g_hash_table_unref(cache->deferred);
    g_queue_clear(&cache->lacking);
    asset_index_destroy(cache->index);
}

AssetCache *asset_cache_ref(const AssetCache *cache)
{
    return g_rc_box_acquire((AssetCache *)cache);
}

void asset_cache_unref(AssetCache *cache)
{
    if (cache) g_rc_box_release_full(cache, clear_cache);
}

static char *cache_path(const Asset *asset)
{
    char digits[2 * ASSET_HASH_BYTES + 1];
    g_autofree char *folder = home_path(HOME_CACHE, "assets");
    return g_build_filename(folder, sodium_bin2hex(digits, sizeof digits, asset->hash, ASSET_HASH_BYTES),
                            NULL);
}

static bool try_file(Asset *asset, const char *path)
{
    Error unused;
    g_autoptr(GBytes) bytes = file_read(path, asset->size, &unused);
    if (bytes && asset_matches(asset, bytes)) asset->bytes = g_steal_pointer(&bytes);
    return asset->bytes != NULL;
}

static bool find_by_name(const AssetCache *cache, Asset *asset)
{
    /* A catalog's name has its mod's rank in the middle. */
    const char *catalog = asset_kind(asset->name) == ASSET_CATALOG ? strrchr(asset->name, '/') : NULL;
    FOR_EACH (char, folder, cache->installed) {
        g_autofree char *path = g_build_filename(folder, catalog ? "locale" : asset->name, catalog, NULL);
        if (try_file(asset, path)) return true;
    }
    return false;
}

static void list_by_size(GHashTable *by_size, const char *folder)
{
    g_autofree char *real = real_path(folder);
    if (!real) return;
    g_autoptr(GPtrArray) files = mod_list_files(&(Mod){.folder = real}, "");
    FOR_EACH (char, file, files) {
        g_autofree char *path = g_build_filename(real, file, NULL);
        if (!asset_kind(file)) continue;
        PathStatus status = path_status(path, NULL);
        if (status.kind != PATH_FILE) continue;
        void *size = GSIZE_TO_POINTER(status.size);
        if (!g_hash_table_contains(by_size, size))
            g_hash_table_insert(by_size, size, g_ptr_array_new_with_free_func(g_free));
        g_ptr_array_add(g_hash_table_lookup(by_size, size), g_steal_pointer(&path));
    }
}

static bool find_by_size(AssetCache *cache, Asset *asset)
{
    if (!cache->installed_by_size) {
        cache->installed_by_size = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
        FOR_EACH (char, folder, cache->installed) list_by_size(cache->installed_by_size, folder);
    }
    GPtrArray *paths = g_hash_table_lookup(cache->installed_by_size, GSIZE_TO_POINTER(asset->size));
    for (guint i = 0; paths && i < paths->len; i++)
        if (try_file(asset, paths->pdata[i])) return true;
    return false;
}

static bool is_wanted(const AssetCache *cache, const Asset *asset)
{
    AssetKind kind = asset_kind(asset->name);
    return !cache->maps_only || (kind != ASSET_PICTURE && kind != ASSET_SOUND);
}

static Asset *find_holder(const AssetCache *cache, const Asset *asset)
{
    g_autoptr(GBytes) hash = g_bytes_new_static(asset->hash, ASSET_HASH_BYTES);
    return g_hash_table_lookup(cache->first_by_hash, hash);
}

static void seek(AssetCache *cache, Asset *asset)
{
    g_autofree char *cached = cache_path(asset);
    if (find_by_name(cache, asset) || try_file(asset, cached) || find_by_size(cache, asset)) return;
    cache->bytes_lacking += asset->size;
    g_queue_push_tail(&cache->lacking, asset);
}

void asset_cache_defer_sounds(AssetCache *cache)
{
    cache->defers_sounds = true;
}

bool asset_cache_add(AssetCache *cache, const char *name, uint64_t size, const uint8_t *hash, Error *error)
{
    Asset *asset = asset_index_add(cache->index, name, size, hash, error);
    if (!asset) return false;
    if (!is_wanted(cache, asset)) return true;
    Asset *holder = find_holder(cache, asset);
    if (holder) {
        /* Only a sound can wait, whatever else has the same bytes. */
        if (asset_kind(name) != ASSET_SOUND && g_hash_table_remove(cache->deferred, holder))
            seek(cache, holder);
        return true;
    }
    g_hash_table_insert(cache->first_by_hash, g_bytes_new_static(asset->hash, ASSET_HASH_BYTES), asset);
    if (!size)
        asset->bytes = g_bytes_new("", 0);
    else if (asset_kind(name) == ASSET_SOUND && (cache->defers_sounds || site_sound_exists(hash)))
        g_hash_table_add(cache->deferred, asset);
    else
        seek(cache, asset);
    return true;
}

const AssetIndex *asset_cache_index(const AssetCache *cache)
{
    return cache->index;
}

bool asset_cache_lacks(const AssetCache *cache, uint32_t index)
{
    const Asset *asset = index < cache->index->list->len ? cache->index->list->pdata[index] : NULL;
    return asset && !asset->bytes && find_holder(cache, asset) == asset &&
           !g_hash_table_contains(cache->deferred, asset);
}

const Asset *asset_cache_take_lacking(AssetCache *cache)
{
    return g_queue_pop_head(&cache->lacking);
}

void asset_cache_put_back(AssetCache *cache, uint32_t index)
{
    g_queue_push_tail(&cache->lacking, cache->index->list->pdata[index]);
}

uint64_t asset_cache_bytes_lacking(const AssetCache *cache)
{
    return cache->bytes_lacking;
}

bool asset_cache_accept(AssetCache *cache, uint32_t index, GBytes *bytes, Error *error)
{
    if (!asset_cache_lacks(cache, index)) return error_set(error, "asset %u was not asked for", index);
    Asset *asset = cache->index->list->pdata[index];
    if (!asset_matches(asset, bytes))
        return error_set(error, "the download of %s does not match its hash", asset->name);
    asset->bytes = g_bytes_ref(bytes);
    cache->bytes_lacking -= asset->size;
    g_autofree char *path = cache_path(asset);
    Error cause;
    if (!file_write(path, g_bytes_get_data(bytes, NULL), asset->size, &cause))
        log_warning("cannot cache %s: %s", asset->name, cause.text);
    return true;
}

void asset_cache_silence(AssetCache *cache, uint32_t index)
{
    if (!asset_cache_lacks(cache, index)) return;
    Asset *sound = cache->index->list->pdata[index];
    log_warning("the server cannot send %s", sound->name);
    sound->bytes = g_bytes_new("", 0);
    cache->bytes_lacking -= sound->size;
    cache->has_silences = true;
}

bool asset_cache_has_silences(const AssetCache *cache)
{
    return cache->has_silences;
}

GBytes *asset_cache_open(const AssetCache *cache, const char *name)
{
    const Asset *asset = asset_index_find(cache->index, name);
    const Asset *holder = asset ? find_holder(cache, asset) : NULL;
    return holder ? holder->bytes : NULL;
}

static void send_for(AssetCache *cache, Asset *sound)
{
    if (site_sound_exists(sound->hash)) {
        g_autoptr(GBytes) bytes = site_sound_fetch(sound->hash);
        if (!bytes) return;
        if (asset_matches(sound, bytes)) sound->bytes = g_steal_pointer(&bytes);
    }
    g_hash_table_remove(cache->deferred, sound);
    if (!sound->bytes) seek(cache, sound);
}

GBytes *asset_cache_want(AssetCache *cache, const char *name, bool *is_coming)
{
    const Asset *asset = asset_index_find(cache->index, name);
    Asset *holder = asset ? find_holder(cache, asset) : NULL;
    if (g_hash_table_contains(cache->deferred, holder)) send_for(cache, holder);
    *is_coming = holder && !holder->bytes;
    return holder ? holder->bytes : NULL;
}

static bool read_from_cache(void *context, const char *path, SourceFile *file, Error *error)
{
    g_autofree char *name = asset_name_for_path(path);
    GBytes *bytes = asset_cache_open(context, name);
    if (!bytes) return error_set(error, "the server did not send %s", name);
    *file = (SourceFile){g_bytes_ref(bytes), g_steal_pointer(&name)};
    return true;
}

FileSource asset_cache_source(const AssetCache *cache)
{
    return (FileSource){read_from_cache, (void *)cache, cache->maps_only};
}

Level *asset_cache_load_level(const AssetCache *cache, const char *asset, const char *name, Error *error)
{
    return atlas_load_level(asset_cache_open(cache, ATLAS_ASSET), asset_cache_source(cache), asset, name,
                            error);
}

GPtrArray *asset_cache_list_catalogs(const AssetCache *cache)
{
    GPtrArray *names = g_ptr_array_new();
    for (int rank = 0; rank < MISSION_MODS_MAX; rank++) {
        g_autofree char *folder = g_strdup_printf("locale/%d", rank);
        FOR_EACH (Asset, asset, cache->index->list) {
            const char *file = path_below(asset->name, folder);
            if (file && !strchr(file, '/')) g_ptr_array_add(names, asset->name);
        }
    }
    return names;
}

void asset_cache_translate(const AssetCache *cache, const char *wanted, Translation *translation)
{
    g_autoptr(GPtrArray) names = asset_cache_list_catalogs(cache);
    g_autoptr(GPtrArray) picked = language_pick_catalogs(wanted, names);
    FOR_EACH (char, name, picked) {
        GBytes *catalog = asset_cache_open(cache, name);
        Error error;
        if (catalog && !translation_add(translation, catalog, name, &error)) log_warning("%s", error.text);
    }
}
