/* Reads the assets that a server has left on its disk, when they are asked for, and keeps them from then on.
 */
#pragma once

#include "common/assets/assets.h"

/* Waits for the disk. Fails when the file is no longer what was indexed. The bytes are the caller's. */
GBytes *asset_read(const Asset *asset, Error *error);

typedef struct AssetReader AssetReader;

/* The assets that it is given must outlive it. */
AssetReader *asset_reader_create(void);
void asset_reader_destroy(AssetReader *reader);

/* Never waits. Lends the bytes, or gives NULL until they have been read. For one that cannot be, it logs why,
 * once, and sets `is_lost`. */
GBytes *asset_reader_want(AssetReader *reader, const Asset *asset, bool *is_lost);
