/* The files that a server offers its clients: pictures, sounds, maps and catalogs, never scripts or saves.
 *
 * A name is a path in the mission's stack, such as "art/cat.png". Each mod's catalog comes as
 * "locale/N/zh_CN.po", N rising up the stack, and what a map takes from elsewhere as "outside/DIGEST/FILE".
 */
#pragma once

#include "common/assets/source.h"
#include "common/base/error.h"

#include <stdint.h>

enum {
    ASSET_HASH_BYTES = 32, /* BLAKE2b */
    ASSET_NAME_BYTES_MAX = 255,
    ASSET_BYTES_MAX = SOURCE_FILE_BYTES_MAX,
    ASSETS_MAX = 16384,
    ASSETS_BYTES_MAX = 512 << 20,
};

typedef enum { ASSET_NONE, ASSET_MAP, ASSET_PICTURE, ASSET_SOUND, ASSET_CATALOG } AssetKind;

typedef struct {
    uint32_t index;
    char *name;
    uint32_t size;
    uint8_t hash[ASSET_HASH_BYTES];
    char *path;    /* on the server's disk; NULL on a client */
    GBytes *bytes; /* NULL while a client lacks them, and on a server for a long sound: see asset_reader.h */
} Asset;

typedef struct {
    GPtrArray *list; /* of Asset, by index */
    GHashTable *by_name;
    uint64_t total_size;
    GByteArray *listing; /* see listing.h */
} AssetIndex;

/* By the name's ending. ASSET_MAP covers tilesets, templates and the layouts of sprite sheets. */
AssetKind asset_kind(const char *name);

/* The endings under which a picture, a sound or (ASSET_MAP) a layout is looked for by its stem, best first,
 * and then NULL. */
const char *const *asset_endings(AssetKind kind);

/* "cat" for "art/cat.png" in the folder "art/". NULL unless it lies there, with one of the endings of that
 * kind. The caller's. */
char *asset_stem(const char *name, const char *folder, AssetKind kind);

/* The name under which a map's FileSource path is indexed. */
char *asset_name_for_path(const char *path);

void asset_hash(GBytes *bytes, uint8_t hash[ASSET_HASH_BYTES]);
bool asset_matches(const Asset *asset, GBytes *bytes);

AssetIndex *asset_index_create(void);
void asset_index_destroy(AssetIndex *index);

/* Adds an entry without bytes. Refuses an unsafe or repeated name, an unknown kind, and going past a limit.
 */
Asset *asset_index_add(AssetIndex *index, const char *name, uint64_t size, const uint8_t *hash, Error *error);

/* NULL when there is none. */
const Asset *asset_index_find(const AssetIndex *index, const char *name);
