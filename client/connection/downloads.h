/* Fetches from the server what an asset cache lacks. All zero is one with no cache, which does nothing. */
#pragma once

#include "client/connection/uplink.h"

typedef struct {
    AssetCache *cache;
    GHashTable *partial; /* by index: a GByteArray of what has come */
    int damaged;
} Downloads;

/* Keeps a reference to the cache. */
void downloads_begin(Downloads *downloads, const AssetCache *cache);

/* What has not come whole is left to the next who downloads for that cache. */
void downloads_end(Downloads *downloads);

/* Each fails when the link does, and the second when files keep coming damaged. */
bool downloads_request(Downloads *downloads, Uplink *uplink, Error *error);
bool downloads_take_chunk(Downloads *downloads, const Message *message, Error *error);

/* Of files that have not come whole. */
uint64_t downloads_partial_bytes(const Downloads *downloads);
