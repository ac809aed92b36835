/* The three phases of loading: a mission's files, a map, and the start of an epoch. It owns what has loaded,
 * or shares it through the options' SharedContent. */
#pragma once

#include "client/connection/downloads.h"

typedef struct MissionFiles MissionFiles;

/* A mission on its way in. */
typedef struct {
    GByteArray *listing; /* its index; NULL when none is on its way */
    bool announced;      /* LoadMission has come, with this step */
    uint32_t step;
    AssetCache *cache;
    size_t searched; /* bytes of the listing that have been looked for on this machine */
} Incoming;

typedef struct {
    Uplink *uplink; /* borrowed; all else starts as zeros */
    char *mission_title, *theme;
    Incoming incoming;
    Downloads downloads; /* for the incoming mission, and then for its sounds */
    LoadProgress progress;
    MissionFiles *files;
    const AssetCache *assets; /* of `files` */
    Translation *translation;
    Level *own_level; /* NULL when the terrain lies over a shared one */
    Terrain terrain;
    uint32_t assets_revision, level_revision;
} LoadState;

/* Each fails on a broken message, download or map, which must end the connection. */
bool loading_take(LoadState *loading, const Message *message, Error *error);
bool loading_continue(LoadState *loading, Error *error);

/* Reads the mission's catalogs again, in the language of the options. */
void loading_translate(LoadState *loading);

/* Drops a mission that is on its way in, and keeps the one that has loaded. */
void loading_abandon(LoadState *loading);
void loading_clear(LoadState *loading);
