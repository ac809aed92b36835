#include "server/session/download.h"

enum { CHUNK_BYTES = 8192, CHUNK_OVERHEAD_BYTES = 64, IN_FLIGHT_BYTES = 56 << 10 };

typedef struct {
    uint32_t index, sent;
} Wanted;

void download_clear(Download *download)
{
    g_queue_clear_full(&download->wanted, g_free);
}

void download_request(Download *download, const AssetIndex *assets, uint32_t index)
{
    const Asset *asset = index < assets->list->len ? assets->list->pdata[index] : NULL;
    if (asset && asset->bytes && download->wanted.length < assets->list->len)
        g_queue_push_tail(&download->wanted, g_memdup2(&(Wanted){index}, sizeof(Wanted)));
}

bool download_has_room(const Download *download)
{
    return download->wanted.length < ASSETS_MAX;
}

bool download_send(Download *download, const AssetIndex *assets, Endpoint *to, int64_t *budget,
                   int chunks_max)
{
    if (download->wanted.length == 0) return false;
    int64_t before = *budget, room = IN_FLIGHT_BYTES - (int64_t)endpoint_status(to).queued_bytes;
    while (download->wanted.length > 0 && chunks_max-- > 0 && *budget > 0 &&
           (before - *budget < room || to->is_local)) {
        Wanted *wanted = g_queue_pop_head(&download->wanted);
        const Asset *asset = assets->list->pdata[wanted->index];
        uint32_t offset = wanted->sent, size = MIN(asset->size - offset, CHUNK_BYTES);
        const uint8_t *bytes = g_bytes_get_data(asset->bytes, NULL);
        endpoint_send(
            to, &(Message){MSG_ASSET_CHUNK,
                           .asset_chunk = {asset->index, offset, {size ? bytes + offset : bytes, size}}});
        *budget -= size + CHUNK_OVERHEAD_BYTES;
        wanted->sent += size;
        if (wanted->sent < asset->size)
            g_queue_push_tail(&download->wanted, wanted);
        else
            g_free(wanted);
    }
    return *budget < before;
}
