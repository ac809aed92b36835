/* A client's copy of a mission's assets. Each is found by hash among the installed missions or in the cache,
 * or else downloaded. Cached files are named by their hash, so no name from a server ever becomes a path to
 * write. */
#pragma once

#include "common/content/assets.h"
#include "common/content/level.h"
#include "common/content/translation.h"

typedef struct AssetStore AssetStore;

/* With `maps_only`, as for a bot, it does without pictures and sounds. */
AssetStore *asset_store_create(bool maps_only);
void asset_store_destroy(AssetStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AssetStore, asset_store_destroy)

/* Takes the server's next entry, and looks for it on this machine. Fails as asset_index_add does. */
bool asset_store_add(AssetStore *store, const char *name, uint64_t size, const uint8_t *hash, Error *error);

const AssetIndex *asset_store_index(const AssetStore *store);

/* True when that entry must be downloaded. Of entries with the same hash, only the first ever must. */
bool asset_store_lacks(const AssetStore *store, uint32_t index);

/* The sum of the sizes of what it lacks: 0 once it is complete. */
uint64_t asset_store_bytes_lacking(const AssetStore *store);

/* Checks a whole download against its hash, keeps a reference, and caches it. A cache that cannot be written
 * is only logged. */
bool asset_store_accept(AssetStore *store, uint32_t index, GBytes *bytes, Error *error);

/* Borrowed until the store is destroyed. NULL when there is no such asset, or it has not come. */
GBytes *asset_store_open(const AssetStore *store, const char *name);

/* Reads a map's files from the store, which must outlive it. */
FileSource asset_store_source(const AssetStore *store);

/* `asset` is the server's Level.asset. The level does not need the store afterwards. */
Level *asset_store_load_level(const AssetStore *store, const char *asset, const char *name, Error *error);

/* Merges every mod's catalog of a language such as "zh_CN" into `translation`. Bad ones are logged. */
void asset_store_translate(const AssetStore *store, const char *language, Translation *translation);
