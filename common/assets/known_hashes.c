#include "common/assets/known_hashes.h"

#include "common/base/each.h"

typedef struct {
    FileStamp stamp;
    uint8_t hash[ASSET_HASH_BYTES];
} KnownHash;

static char *cache_file(void)
{
    return home_path(HOME_CACHE, "sound-hashes");
}

KnownHashes known_hashes_open(void)
{
    g_autofree char *path = cache_file();
    Error unused;
    return (KnownHashes){file_read(path, ASSETS_MAX * sizeof(KnownHash), &unused),
                         g_array_new(FALSE, FALSE, sizeof(KnownHash))};
}

bool known_hashes_find(const KnownHashes *known, const FileStamp *stamp, uint8_t hash[ASSET_HASH_BYTES])
{
    size_t size = 0;
    const KnownHash *entries = known->before ? g_bytes_get_data(known->before, &size) : NULL;
    for (size_t i = 0; i < size / sizeof *entries; i++) {
        if (memcmp(&entries[i].stamp, stamp, sizeof *stamp) != 0) continue;
        memcpy(hash, entries[i].hash, ASSET_HASH_BYTES);
        return true;
    }
    return false;
}

void known_hashes_add(KnownHashes *known, const FileStamp *stamp, const uint8_t hash[ASSET_HASH_BYTES])
{
    KnownHash entry = {*stamp};
    memcpy(entry.hash, hash, ASSET_HASH_BYTES);
    g_array_append_val(known->now, entry);
}

void known_hashes_close(KnownHashes *known)
{
    bool has_news = false;
    uint8_t unused[ASSET_HASH_BYTES];
    FOR_EACH_VALUE (KnownHash, entry, known->now)
        has_news |= !known_hashes_find(known, &entry->stamp, unused);
    g_autofree char *path = cache_file();
    if (has_news) file_write(path, known->now->data, known->now->len * sizeof(KnownHash), &(Error){0});
    g_bytes_unref(known->before);
    g_array_unref(known->now);
}

void known_hashes_forget(void)
{
    g_autofree char *path = cache_file();
    file_remove(path);
}
