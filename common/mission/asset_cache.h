/* A client's copy of a mission's assets. Each is found by hash among the installed missions or earlier
 * downloads, or else downloaded. Downloads are kept on disk under their hash, so no name from a server ever
 * becomes a path to write. */
#pragma once

#include "common/assets/assets.h"
#include "common/i18n/translation.h"
#include "common/level/level.h"

typedef struct AssetCache AssetCache;

/* With `maps_only`, as for a bot, it does without pictures and sounds. */
AssetCache *asset_cache_create(bool maps_only);
AssetCache *asset_cache_ref(const AssetCache *cache);
void asset_cache_unref(AssetCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AssetCache, asset_cache_unref)

/* Sounds that are added from now on are neither looked for nor lacked until they are wanted. Those on a
 * page's site never are. */
void asset_cache_defer_sounds(AssetCache *cache);

/* Takes the server's next entry, and looks for it on this machine. Fails as asset_index_add does. */
bool asset_cache_add(AssetCache *cache, const char *name, uint64_t size, const uint8_t *hash, Error *error);

const AssetIndex *asset_cache_index(const AssetCache *cache);

/* True when that entry must be downloaded. Of entries with the same hash, only the first ever must. */
bool asset_cache_lacks(const AssetCache *cache, uint32_t index);

/* The next entry that it lacks and that nobody is downloading, or NULL. One who gives up puts it back. */
const Asset *asset_cache_take_lacking(AssetCache *cache);
void asset_cache_put_back(AssetCache *cache, uint32_t index);

/* The sum of the sizes of what it lacks: 0 once it is complete. */
uint64_t asset_cache_bytes_lacking(const AssetCache *cache);

/* Checks a whole download against its hash, keeps a reference, and writes it to disk. A failure to
 * write is only logged. */
bool asset_cache_accept(AssetCache *cache, uint32_t index, GBytes *bytes, Error *error);

/* Lets an empty file stand for a sound that it lacks and that the server cannot send. */
void asset_cache_silence(AssetCache *cache, uint32_t index);
bool asset_cache_has_silences(const AssetCache *cache);

/* Borrowed until the cache is destroyed. NULL when there is no such asset, or it has not come. */
GBytes *asset_cache_open(const AssetCache *cache, const char *name);

/* The same, but a deferred sound is sent for. `is_coming` is set while that is why it gives NULL. */
GBytes *asset_cache_want(AssetCache *cache, const char *name, bool *is_coming);

/* Reads a map's files from the cache, which must outlive it. */
FileSource asset_cache_source(const AssetCache *cache);

/* `asset` is the server's Level.asset. The level does not need the cache afterwards. */
Level *asset_cache_load_level(const AssetCache *cache, const char *asset, const char *name, Error *error);

/* The names of its catalogs, lower mods' first. The array is the caller's, and borrows them. */
GPtrArray *asset_cache_list_catalogs(const AssetCache *cache);

/* Merges the catalogs that language_pick_catalogs takes into `translation`. Bad ones are logged. */
void asset_cache_translate(const AssetCache *cache, const char *wanted, Translation *translation);
