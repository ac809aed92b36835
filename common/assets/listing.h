/* An index of assets as it travels: for each, its size in four bytes with the lowest first, its hash, and its
 * name with a zero. */
#pragma once

#include "common/assets/assets.h"

enum { LISTING_BYTES_MAX = ASSETS_MAX * (4 + ASSET_HASH_BYTES + ASSET_NAME_BYTES_MAX + 1) };

typedef struct {
    const char *name;
    uint32_t size;
    const uint8_t *hash;
} Listed;

void listing_append(GByteArray *listing, Listed entry);

/* Reads the entry at `*offset`, borrowing from the listing, and moves past it. Only its shape is checked. */
bool listing_read(const GByteArray *listing, size_t *offset, Listed *entry, Error *error);
