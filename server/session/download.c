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
    if (asset && download->wanted.length < assets->list->len)
        g_queue_push_tail(&download->wanted, g_memdup2(&(Wanted){index}, sizeof(Wanted)));
}

bool download_has_room(const Download *download)
{
    return download->wanted.length < ASSETS_MAX;
}

/* The next that need not wait for the disk, which leaves the queue; or NULL. A lost one has no `bytes`. */
static Wanted *take_ready(Download *download, const LoadedMission *loaded, GBytes **bytes)
{
    for (guint left = download->wanted.length; left > 0; left--) {
        Wanted *wanted = g_queue_pop_head(&download->wanted);
        bool is_lost;
        *bytes =
            asset_reader_want(loaded->reader, loaded->content->assets->list->pdata[wanted->index], &is_lost);
        if (*bytes || is_lost) return wanted;
        g_queue_push_tail(&download->wanted, wanted);
    }
    return NULL;
}

bool download_send(Download *download, const LoadedMission *loaded, Endpoint *to, int64_t *budget,
                   int chunks_max)
{
    if (download->wanted.length == 0) return false;
    int64_t before = *budget, room = IN_FLIGHT_BYTES - (int64_t)endpoint_status(to).queued_bytes;
    while (chunks_max-- > 0 && *budget > 0 && (before - *budget < room || to->is_local)) {
        GBytes *whole;
        Wanted *wanted = take_ready(download, loaded, &whole);
        if (!wanted) break;
        size_t total = 0;
        const uint8_t *bytes = whole ? g_bytes_get_data(whole, &total) : NULL;
        uint32_t offset = wanted->sent, size = MIN((uint32_t)total - offset, CHUNK_BYTES);
        endpoint_send(
            to, &(Message){MSG_ASSET_CHUNK,
                           .asset_chunk = {wanted->index, offset, {size ? bytes + offset : bytes, size}}});
        *budget -= size + CHUNK_OVERHEAD_BYTES;
        wanted->sent += size;
        if (wanted->sent < total)
            g_queue_push_tail(&download->wanted, wanted);
        else
            g_free(wanted);
    }
    return *budget < before;
}
