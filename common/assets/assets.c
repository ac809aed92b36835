#include "common/assets/assets.h"

#include "common/assets/listing.h"
#include "common/base/text.h"

#include <sodium.h>

enum { DIGEST_DIGITS = 16, FILE_NAME_BYTES_MAX = 200 };

AssetKind asset_kind(const char *name)
{
    static const struct {
        const char *ending;
        AssetKind kind;
    } kinds[] = {
        {".png", ASSET_PICTURE}, {".jpg", ASSET_PICTURE}, {".jpeg", ASSET_PICTURE}, {".ogg", ASSET_SOUND},
        {".wav", ASSET_SOUND},   {".po", ASSET_CATALOG},  {".tmx", ASSET_MAP},      {".tmj", ASSET_MAP},
        {".tsx", ASSET_MAP},     {".tsj", ASSET_MAP},     {".tx", ASSET_MAP},       {".tj", ASSET_MAP},
        {".json", ASSET_MAP},    {".xml", ASSET_MAP},
    };
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < G_N_ELEMENTS(kinds); i++)
        if (g_ascii_strcasecmp(ending, kinds[i].ending) == 0) return kinds[i].kind;
    return ASSET_NONE;
}

const char *const *asset_endings(AssetKind kind)
{
    static const char *const PICTURES[] = {".png", ".jpg", ".jpeg", NULL},
                             *const SOUNDS[] = {".wav", ".ogg", NULL}, *const LAYOUTS[] = {".json", NULL};
    return kind == ASSET_PICTURE ? PICTURES : kind == ASSET_SOUND ? SOUNDS : LAYOUTS;
}

char *asset_stem(const char *name, const char *folder, AssetKind kind)
{
    const char *ending = strrchr(name, '.');
    if (!ending || !g_str_has_prefix(name, folder) || !g_strv_contains(asset_endings(kind), ending))
        return NULL;
    return g_strndup(name + strlen(folder), (size_t)(ending - name) - strlen(folder));
}

static bool is_safe_name(const char *name)
{
    if (strlen(name) > ASSET_NAME_BYTES_MAX || !text_is_plain(name) || strpbrk(name, "\\:")) return false;
    g_autofree char *fenced = g_strconcat("/", name, "/", NULL);
    return !strstr(fenced, "//") && !strstr(fenced, "/./") && !strstr(fenced, "/../");
}

char *asset_name_for_path(const char *path)
{
    /* Wherever a mission lies, this is how it names the stock art, which mods may then replace. */
    static const char stock[] = "../base/";
    if (g_str_has_prefix(path, stock)) path += strlen(stock);
    if (is_safe_name(path)) return g_strdup(path);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
    g_autofree char *file = g_path_get_basename(path);
    const char *ending = strrchr(file, '.');
    bool keeps_name = is_safe_name(file) && strlen(file) <= FILE_NAME_BYTES_MAX;
    return g_strdup_printf("outside/%.*s/%s", DIGEST_DIGITS, digest, keeps_name || !ending ? file : ending);
}

void asset_hash(GBytes *bytes, uint8_t hash[ASSET_HASH_BYTES])
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    crypto_generichash(hash, ASSET_HASH_BYTES, data, size, NULL, 0);
}

bool asset_matches(const Asset *asset, GBytes *bytes)
{
    if (g_bytes_get_size(bytes) != asset->size) return false;
    uint8_t hash[ASSET_HASH_BYTES];
    asset_hash(bytes, hash);
    return memcmp(hash, asset->hash, ASSET_HASH_BYTES) == 0;
}

static void destroy_asset(void *data)
{
    Asset *asset = data;
    g_free(asset->name);
    g_free(asset->path);
    g_bytes_unref(asset->bytes);
    g_free(asset);
}

AssetIndex *asset_index_create(void)
{
    /* This picks the hash's fastest code for the processor. */
    if (sodium_init() < 0) g_error("cannot start libsodium");
    AssetIndex *index = g_new0(AssetIndex, 1);
    index->list = g_ptr_array_new_with_free_func(destroy_asset);
    index->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    index->listing = g_byte_array_new();
    return index;
}

void asset_index_destroy(AssetIndex *index)
{
    if (!index) return;
    g_hash_table_unref(index->by_name);
    g_ptr_array_unref(index->list);
    g_byte_array_unref(index->listing);
    g_free(index);
}

static bool check_entry(const AssetIndex *index, const char *name, uint64_t size, Error *error)
{
    if (!is_safe_name(name))
        return error_set(error, "its name must be a plain path of at most %d bytes", ASSET_NAME_BYTES_MAX);
    if (!asset_kind(name)) return error_set(error, "it is not a picture, sound, map or catalog");
    if (asset_index_find(index, name)) return error_set(error, "it is listed twice");
    if (size > ASSET_BYTES_MAX)
        return error_set(error, "it is past the limit of %d MiB", ASSET_BYTES_MAX >> 20);
    if (index->list->len == ASSETS_MAX || index->total_size + size > ASSETS_BYTES_MAX)
        return error_set(error, "the mission is past the limit of %d files and %d MiB", ASSETS_MAX,
                         ASSETS_BYTES_MAX >> 20);
    return true;
}

Asset *asset_index_add(AssetIndex *index, const char *name, uint64_t size, const uint8_t *hash, Error *error)
{
    if (!check_entry(index, name, size, error)) {
        g_autofree char *printable = text_printable(name);
        error_wrap(error, "cannot use the asset \"%s\"", printable);
        return NULL;
    }
    Asset *asset = g_new(Asset, 1);
    *asset = (Asset){index->list->len, g_strdup(name), (uint32_t)size};
    memcpy(asset->hash, hash, ASSET_HASH_BYTES);
    g_ptr_array_add(index->list, asset);
    g_hash_table_insert(index->by_name, asset->name, asset);
    index->total_size += size;
    listing_append(index->listing, (Listed){name, asset->size, hash});
    return asset;
}

const Asset *asset_index_find(const AssetIndex *index, const char *name)
{
    return g_hash_table_lookup(index->by_name, name);
}
