#include "client/connection/downloads.h"

enum { DOWNLOADS_AT_ONCE = 32, DAMAGED_MAX = 3 };

void downloads_begin(Downloads *downloads, const AssetCache *cache)
{
    *downloads = (Downloads){asset_cache_ref(cache),
                             g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_byte_array_unref)};
}

void downloads_end(Downloads *downloads)
{
    if (!downloads->cache) return;
    g_autoptr(GList) indices = g_hash_table_get_keys(downloads->partial);
    for (GList *link = indices; link; link = link->next)
        asset_cache_put_back(downloads->cache, GPOINTER_TO_UINT(link->data));
    g_hash_table_unref(downloads->partial);
    asset_cache_unref(downloads->cache);
    *downloads = (Downloads){0};
}

bool downloads_request(Downloads *downloads, Uplink *uplink, Error *error)
{
    while (g_hash_table_size(downloads->partial) < DOWNLOADS_AT_ONCE) {
        const Asset *asset = asset_cache_take_lacking(downloads->cache);
        if (!asset) break;
        g_hash_table_insert(downloads->partial, GUINT_TO_POINTER(asset->index), g_byte_array_new());
        if (!uplink_send(uplink, &(Message){MSG_ASSET_REQUEST, .asset_index = asset->index}, error))
            return false;
    }
    return true;
}

/* Chunks of an earlier mission may still be on their way, so one that does not fit is no fault. */
bool downloads_take_chunk(Downloads *downloads, const Message *message, Error *error)
{
    uint32_t index = message->asset_chunk.index;
    Bytes chunk = message->asset_chunk.bytes;
    GByteArray *bytes =
        downloads->cache ? g_hash_table_lookup(downloads->partial, GUINT_TO_POINTER(index)) : NULL;
    if (!bytes) return true;
    if (message->asset_chunk.offset == 0) g_byte_array_set_size(bytes, 0);
    const Asset *asset = asset_cache_index(downloads->cache)->list->pdata[index];
    if (chunk.size == 0 && asset_kind(asset->name) == ASSET_SOUND) {
        g_hash_table_remove(downloads->partial, GUINT_TO_POINTER(index));
        asset_cache_silence(downloads->cache, index);
        return true;
    }
    if (message->asset_chunk.offset != bytes->len || chunk.size > asset->size - bytes->len) return true;
    g_byte_array_append(bytes, chunk.data, (guint)chunk.size);
    if (bytes->len < asset->size) return true;

    g_hash_table_steal(downloads->partial, GUINT_TO_POINTER(index));
    g_autoptr(GBytes) whole = g_byte_array_free_to_bytes(bytes);
    if (asset_cache_accept(downloads->cache, index, whole, error)) return true;
    asset_cache_put_back(downloads->cache, index);
    return ++downloads->damaged < DAMAGED_MAX;
}

uint64_t downloads_partial_bytes(const Downloads *downloads)
{
    uint64_t sum = 0;
    g_autoptr(GList) partial = g_hash_table_get_values(downloads->partial);
    for (GList *link = partial; link; link = link->next) sum += ((GByteArray *)link->data)->len;
    return sum;
}
