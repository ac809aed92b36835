/* Where pictures, sounds and fonts come from: a mission, or else the installed `base`. */
#pragma once

#include "common/mission/asset_cache.h"
#include "common/mission/mission.h"

/* At most one is set. */
typedef struct {
    AssetCache *sent;     /* by a server */
    const Mission *local; /* on this machine, with no server running it */
} Media;

/* Reads an asset such as "art/cat.png". `media` may be NULL. The bytes are the caller's. */
GBytes *media_read(const Media *media, const char *name, Error *error);

/* The same by a stem such as "art/cat", under each ending of that kind. */
GBytes *media_find(const Media *media, const char *stem, AssetKind kind, Error *error);

/* The same for a sound, which may have to be fetched. `is_coming` is then set: ask again later. */
GBytes *media_find_sound(const Media *media, const char *stem, bool *is_coming, Error *error);
