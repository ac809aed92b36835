/* All that a server reads from disk for one mission, but for its scripts. Any thread may load it.
 * It never changes once loaded, so many worlds can share one. */
#pragma once

#include "common/assets/assets.h"
#include "common/level/level.h"
#include "common/mission/theme.h"

typedef struct {
    const Mission *mission;
    const AssetIndex *assets;
    const GPtrArray *levels; /* of Level, sorted by name */
    const GPtrArray
        *outside; /* of char, sorted: the real paths of assets that lie outside the mission and its mods */
    const GPtrArray
        *doubts; /* of char: what its manifests, Tiled projects and worlds hold that is not used */
    Theme theme;
} Content;

/* Takes the arguments of mission_open. Fails at the first file that cannot be used. A level's `problems` are
 * no failure: the caller reports them. */
Content *content_load(const char *mission, const char *mods, Error *error);

/* For a checker: goes on past bad maps, pictures and catalogs, leaving them out, and adds a message for each
 * to `faults` (of char, freed with g_free). Fails only when the mission itself cannot be opened. */
Content *content_survey(const char *mission, const char *mods, GPtrArray *faults, Error *error);

void content_destroy(Content *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Content, content_destroy)

/* An unknown name gives NULL, and an error with the nearest one. */
const Level *content_find_level(const Content *content, const char *name, Error *error);

/* One map alone and without its pictures, finding the files that it names as content_load would. */
TiledMap *content_read_map(const Mission *mission, const MissionMap *map, Error *error);

/* Of char, borrowed: those of `outside` that are in none of the `allowed` folders, and so must not be sent to
 * guests. `allowed` may be NULL. The array is the caller's. */
GPtrArray *content_withheld_files(const Content *content, char *const *allowed);
