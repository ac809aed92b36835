/* The hashes of the long sounds that were last loaded, kept in the cache folder so that a launch need not
 * read them again. A file is known by its stamp. To lose them costs only time, so nothing here fails. */
#pragma once

#include "common/assets/assets.h"
#include "common/platform/files.h"

typedef struct {
    GBytes *before; /* NULL when there were none */
    GArray *now;
} KnownHashes;

KnownHashes known_hashes_open(void);

/* Keeps those that were added since it was opened, in place of the rest, if any of them is new. */
void known_hashes_close(KnownHashes *known);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KnownHashes, known_hashes_close)

bool known_hashes_find(const KnownHashes *known, const FileStamp *stamp, uint8_t hash[ASSET_HASH_BYTES]);
void known_hashes_add(KnownHashes *known, const FileStamp *stamp, const uint8_t hash[ASSET_HASH_BYTES]);

/* For when one has proved wrong: a file that is written twice within a tick of its disk's clock keeps its
 * stamp. */
void known_hashes_forget(void);
