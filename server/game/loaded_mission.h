/* All that is read from disk to run a mission. It can be loaded on a worker, and swapped in between ticks. */
#pragma once

#include "common/assets/asset_reader.h"
#include "common/mission/content.h"
#include "server/script/sources.h"

typedef struct {
    char *path; /* an installed name or an absolute path: what loads it again */
    char *mods; /* likewise, separated by commas */
    Content *content;
    Sources *sources;
    int64_t version; /* the mission's, unless a replay has put back the one that was recorded */
    AssetReader *reader;
} LoadedMission;

/* Takes the arguments of mission_open, and logs the maps' problems. NULL on failure. */
LoadedMission *loaded_mission_read(const char *mission, const char *mods, Error *error);
void loaded_mission_destroy(LoadedMission *loaded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LoadedMission, loaded_mission_destroy)

/* What a mission means by the name of another: one beside it if there is one, or else the name as it is. */
char *loaded_mission_resolve(const LoadedMission *loaded, const char *name);

typedef struct MissionLoad MissionLoad;

/* Loads and rehearses on a worker. */
MissionLoad *mission_load_start(const char *mission, const char *mods, char *const *args);
bool mission_load_is_done(MissionLoad *job);

/* Waits for it if need be, and frees it. NULL on failure. */
LoadedMission *mission_load_finish(MissionLoad *job, Error *error);
