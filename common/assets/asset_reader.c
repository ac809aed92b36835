#include "common/assets/asset_reader.h"

#include "common/assets/known_hashes.h"
#include "common/base/log.h"
#include "common/platform/worker.h"

typedef struct {
    const Asset *asset;
    bool is_done, is_reported;
    GBytes *bytes;
    Error error;
} AssetReading;

struct AssetReader {
    Worker worker;        /* started at the first need */
    GHashTable *readings; /* by Asset; the owner's alone */
    GQueue waiting;
};

GBytes *asset_read(const Asset *asset, Error *error)
{
    if (asset->bytes) return g_bytes_ref(asset->bytes);
    g_autoptr(GBytes) bytes = file_read(asset->path, ASSET_BYTES_MAX, error);
    if (!bytes) return NULL;
    if (asset_matches(asset, bytes)) return g_steal_pointer(&bytes);
    known_hashes_forget();
    error_set(error, "%s has changed since the mission was loaded", asset->path);
    return NULL;
}

static void free_reading(void *reading)
{
    g_bytes_unref(((AssetReading *)reading)->bytes);
    g_free(reading);
}

AssetReader *asset_reader_create(void)
{
    AssetReader *reader = g_new0(AssetReader, 1);
    reader->readings = g_hash_table_new_full(NULL, NULL, NULL, free_reading);
    return reader;
}

void asset_reader_destroy(AssetReader *reader)
{
    if (g_hash_table_size(reader->readings) > 0) worker_finish(&reader->worker);
    g_queue_clear(&reader->waiting);
    g_hash_table_unref(reader->readings);
    g_free(reader);
}

static int64_t read_next(void *data)
{
    AssetReader *reader = data;
    if (worker_is_closing(&reader->worker)) return WORKER_DONE;
    worker_lock(&reader->worker);
    AssetReading *reading = g_queue_pop_head(&reader->waiting);
    worker_unlock(&reader->worker);
    if (!reading) return WORKER_WHEN_WOKEN;
    reading->bytes = asset_read(reading->asset, &reading->error);
    WORKER_LOCKED(&reader->worker);
    reading->is_done = true;
    return WORKER_AT_ONCE;
}

static AssetReading *begin_reading(AssetReader *reader, const Asset *asset)
{
    if (g_hash_table_size(reader->readings) == 0) worker_start(&reader->worker, "sounds", read_next, reader);
    AssetReading *reading = g_new0(AssetReading, 1);
    reading->asset = asset;
    g_hash_table_insert(reader->readings, (Asset *)asset, reading);
    worker_lock(&reader->worker);
    g_queue_push_tail(&reader->waiting, reading);
    worker_unlock(&reader->worker);
    worker_wake(&reader->worker);
    return reading;
}

GBytes *asset_reader_want(AssetReader *reader, const Asset *asset, bool *is_lost)
{
    *is_lost = false;
    if (asset->bytes) return asset->bytes;
    AssetReading *reading = g_hash_table_lookup(reader->readings, asset);
    if (!reading) reading = begin_reading(reader, asset);
    worker_poll(&reader->worker);
    WORKER_LOCKED(&reader->worker);
    if (!reading->is_done) return NULL;
    *is_lost = !reading->bytes;
    if (*is_lost && !reading->is_reported)
        log_warning("%s, so it is not sent to players until the next `reload`", reading->error.text);
    reading->is_reported = true;
    return reading->bytes;
}
