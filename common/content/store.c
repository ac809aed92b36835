#include "common/content/store.h"

#include "common/base/each.h"
#include "common/base/files.h"
#include "common/base/log.h"
#include "common/content/mission.h"

#include <glib/gstdio.h>
#include <sodium.h>

struct AssetStore {
    bool maps_only;
    AssetIndex *index;
    GHashTable *first_by_hash;     /* GBytes to the Asset that holds the bytes for all with that hash */
    GPtrArray *installed;          /* of char: folders */
    GHashTable *installed_by_size; /* to GPtrArray of paths; listed at the first need */
    uint64_t bytes_lacking;
};

AssetStore *asset_store_create(bool maps_only)
{
    AssetStore *store = g_new(AssetStore, 1);
    *store = (AssetStore){
        .maps_only = maps_only,
        .index = asset_index_create(),
        .first_by_hash =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .installed = g_ptr_array_new_with_free_func(g_free),
    };
    g_ptr_array_add(store->installed, installed_mission_path(MISSION_BASE));
    g_autoptr(GPtrArray) missions = mission_list_installed();
    FOR_EACH (InstalledMission, mission, missions)
        g_ptr_array_add(store->installed, g_strdup(mission->folder));
    return store;
}

void asset_store_destroy(AssetStore *store)
{
    if (!store) return;
    g_hash_table_unref(store->first_by_hash);
    g_clear_pointer(&store->installed_by_size, g_hash_table_unref);
    g_ptr_array_unref(store->installed);
    asset_index_destroy(store->index);
    g_free(store);
}

static char *cache_path(const Asset *asset)
{
    char digits[2 * ASSET_HASH_BYTES + 1];
    g_autofree char *folder = home_path(HOME_CACHE, "assets");
    return g_build_filename(folder, sodium_bin2hex(digits, sizeof digits, asset->hash, ASSET_HASH_BYTES),
                            NULL);
}

static bool matches(const Asset *asset, GBytes *bytes)
{
    if (g_bytes_get_size(bytes) != asset->size) return false;
    uint8_t hash[ASSET_HASH_BYTES];
    asset_hash(bytes, hash);
    return memcmp(hash, asset->hash, ASSET_HASH_BYTES) == 0;
}

static bool try_file(Asset *asset, const char *path)
{
    Error unused;
    g_autoptr(GBytes) bytes = file_read(path, asset->size, &unused);
    if (bytes && matches(asset, bytes)) asset->bytes = g_steal_pointer(&bytes);
    return asset->bytes != NULL;
}

static bool find_by_name(const AssetStore *store, Asset *asset)
{
    /* A catalog's name has its mod's rank in the middle. */
    const char *catalog = asset_kind(asset->name) == ASSET_CATALOG ? strrchr(asset->name, '/') : NULL;
    FOR_EACH (char, folder, store->installed) {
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
        GStatBuf status;
        if (!asset_kind(file) || g_stat(path, &status) != 0) continue;
        void *size = GSIZE_TO_POINTER(status.st_size);
        if (!g_hash_table_contains(by_size, size))
            g_hash_table_insert(by_size, size, g_ptr_array_new_with_free_func(g_free));
        g_ptr_array_add(g_hash_table_lookup(by_size, size), g_steal_pointer(&path));
    }
}

static bool find_by_size(AssetStore *store, Asset *asset)
{
    if (!store->installed_by_size) {
        store->installed_by_size = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
        FOR_EACH (char, folder, store->installed) list_by_size(store->installed_by_size, folder);
    }
    GPtrArray *paths = g_hash_table_lookup(store->installed_by_size, GSIZE_TO_POINTER(asset->size));
    for (guint i = 0; paths && i < paths->len; i++)
        if (try_file(asset, paths->pdata[i])) return true;
    return false;
}

static bool is_wanted(const AssetStore *store, const Asset *asset)
{
    AssetKind kind = asset_kind(asset->name);
    return !store->maps_only || (kind != ASSET_PICTURE && kind != ASSET_SOUND);
}

static Asset *find_holder(const AssetStore *store, const Asset *asset)
{
    g_autoptr(GBytes) hash = g_bytes_new_static(asset->hash, ASSET_HASH_BYTES);
    return g_hash_table_lookup(store->first_by_hash, hash);
}

bool asset_store_add(AssetStore *store, const char *name, uint64_t size, const uint8_t *hash, Error *error)
{
    Asset *asset = asset_index_add(store->index, name, size, hash, error);
    if (!asset) return false;
    if (!is_wanted(store, asset) || find_holder(store, asset)) return true;
    g_hash_table_insert(store->first_by_hash, g_bytes_new_static(asset->hash, ASSET_HASH_BYTES), asset);
    g_autofree char *cached = cache_path(asset);
    if (!size)
        asset->bytes = g_bytes_new("", 0);
    else if (!find_by_name(store, asset) && !try_file(asset, cached) && !find_by_size(store, asset))
        store->bytes_lacking += size;
    return true;
}

const AssetIndex *asset_store_index(const AssetStore *store)
{
    return store->index;
}

bool asset_store_lacks(const AssetStore *store, uint32_t index)
{
    const Asset *asset = index < store->index->list->len ? store->index->list->pdata[index] : NULL;
    return asset && !asset->bytes && find_holder(store, asset) == asset;
}

uint64_t asset_store_bytes_lacking(const AssetStore *store)
{
    return store->bytes_lacking;
}

bool asset_store_accept(AssetStore *store, uint32_t index, GBytes *bytes, Error *error)
{
    if (!asset_store_lacks(store, index)) return error_set(error, "asset %u was not asked for", index);
    Asset *asset = store->index->list->pdata[index];
    if (!matches(asset, bytes))
        return error_set(error, "the download of %s does not match its hash", asset->name);
    asset->bytes = g_bytes_ref(bytes);
    store->bytes_lacking -= asset->size;
    g_autofree char *path = cache_path(asset);
    Error cause;
    if (!file_write(path, g_bytes_get_data(bytes, NULL), asset->size, &cause))
        log_warning("cannot cache %s: %s", asset->name, cause.text);
    return true;
}

GBytes *asset_store_open(const AssetStore *store, const char *name)
{
    const Asset *asset = asset_index_find(store->index, name);
    const Asset *holder = asset ? find_holder(store, asset) : NULL;
    return holder ? holder->bytes : NULL;
}

static bool read_from_store(void *context, const char *path, SourceFile *file, Error *error)
{
    g_autofree char *name = asset_name_for_path(path);
    GBytes *bytes = asset_store_open(context, name);
    if (!bytes) return error_set(error, "the server did not send %s", name);
    *file = (SourceFile){g_bytes_ref(bytes), g_steal_pointer(&name)};
    return true;
}

FileSource asset_store_source(const AssetStore *store)
{
    return (FileSource){read_from_store, (void *)store, store->maps_only};
}

Level *asset_store_load_level(const AssetStore *store, const char *asset, const char *name, Error *error)
{
    FileSource source = asset_store_source(store);
    return level_load(&source, asset, name, error);
}

void asset_store_translate(const AssetStore *store, const char *language, Translation *translation)
{
    for (int rank = 0; rank < MISSION_MODS_MAX; rank++) {
        g_autofree char *name = g_strdup_printf("locale/%d/%s.po", rank, language);
        GBytes *catalog = asset_store_open(store, name);
        Error error;
        if (catalog && !translation_add(translation, catalog, name, &error)) log_warning("%s", error.text);
    }
}
