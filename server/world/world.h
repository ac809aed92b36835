/* One mission in play: its maps, entities, clients and scenes. It does no I/O and runs no scripts: it tells
 * the script layer what happened through a queue, and tells clients through the host's output. */
#pragma once

#include "common/mission/content.h"
#include "common/sim/path.h"
#include "server/world/client.h"
#include "server/world/entity.h"
#include "server/world/members.h"
#include "server/world/object.h"
#include "server/world/player.h"
#include "server/world/scene.h"
#include "server/world/trigger.h"

/* The first two are for one client, by its `session`; the others for whoever is connected. All borrow. A
 * panel is NULL once cleared. */
typedef struct {
    void (*panel)(void *session, const char *name, Panel *panel);
    void (*cue)(void *session, const char *name, const char *json);
    void (*tile)(void *host, const Map *map, int layer, Cell cell, uint32_t gid);
    void (*shared_panel)(void *host, const char *name, Panel *panel);
    void *host;
} ClientOutput;

ClientOutput client_output_discarded(void);

typedef enum {
    HAPPENING_SPAWNED,      /* an object */
    HAPPENING_WARPED,       /* a player, who may have just spawned */
    HAPPENING_CHANGED_MAP,  /* an object; `detail` is the index of the map that it left */
    HAPPENING_VIEW_CHANGED, /* a player entered or left a scene */
    HAPPENING_BUTTON,       /* `detail` is its index */
    HAPPENING_SCENE_BEGAN,  /* `detail` is its id */
} HappeningKind;

typedef struct {
    HappeningKind kind;
    EntityId entity;
    uint32_t detail;
} Happening;

struct World {
    Store *store;
    const Content *content;
    const char *mission;
    Owner *facts;
    ClientOutput output;

    GPtrArray *maps;      /* in the order of the content's levels */
    GPtrArray *live_maps; /* those that someone is on or looking at, this tick */
    GPtrArray *clients;   /* in order of joining */
    GHashTable *clients_by_character;
    GPtrArray *entities; /* by slot */
    GArray *strolls;     /* of uint32_t, by slot: see walk_stroll */
    GQueue *spent_ids;
    GPtrArray *removed;
    GArray *moved, *occupied, *followers; /* of EntityId */
    GArray *timers;                       /* of Timer: each that has been set, be it over or not */
    GPtrArray *debts;                     /* of Debt, the oldest first */

    GPtrArray *scenes; /* in order of queueing */
    Scene *party;      /* the party scene that is running */
    uint32_t scene_count, story_count, dialogues, advances;
    uint64_t temporaries;

    Panels panels;      /* those that every client has */
    GArray *happenings; /* for the script layer to take */
    char *next_mission; /* for the host to take */

    PathFinder *finder;
    GPtrArray *trigger_search, *blocker_search;
    GArray *blocker_points;
};

/* Borrows the store and the content, whose levels it changes. */
World *world_create(Store *store, const Content *content, ClientOutput output);

/* Undoes every scene, and writes the places of players and objects to the store. */
void world_destroy(World *world);

/* A tick is: inputs, world_step, scripts, world_sweep. */
void world_step(World *world);
void world_sweep(World *world);

/* Writes the places of players and objects to the store. */
void world_record_places(World *world);

/* The same, but that a crowd of walking objects takes turns, so that it does not hold up the tick. */
void world_record_places_in_play(World *world);

/* Whom this mission's facts about a character belong to; with NULL, the world's own. */
Owner *world_facts_of(World *world, const Character *character);

/* Of Slot, the caller's: the states that those owners hold under names with this prefix. */
GPtrArray *world_find_facts(const World *world, const char *prefix);

/* Reads the owed scenes and the timers again, once a character has been renamed or removed. */
void world_recall_characters(World *world);

/* An unknown name is an error with the nearest one. A NULL spawn is the map's start. An object is found by
 * the map that it comes from, and by the one that it is on. */
Map *world_find_map(const World *world, const char *name, Error *error);
bool world_find_spawn(const World *world, const char *map, const char *spawn, Place *place, Error *error);
Entity *world_find_object(const Map *map, const char *name, Error *error);

/* Where a character was saved, or else the start. With `explain`, logs why a saved place will not do. */
Place world_entry_place(const World *world, const Character *character, bool explain);

/* The clock's reading `ticks` from now, for a timer that is saved. */
int64_t world_deadline(World *world, int64_t ticks);

/* A world-wide timed effect on the range of chases; the factor is 1 once it has run out. */
void world_change_chase(World *world, Draft *draft, double factor, int64_t ticks);
double world_chase_factor(const World *world);

/* As panels_edit, for every client, present and to come. */
bool world_edit_panel(World *world, const char *name, json_t *edit, Error *error);

/* To everyone who looks at the map; with `at`, only to those whose scope holds that point. */
void world_cue(Map *map, const Point *at, const char *cue, const char *json);

void world_announce(World *world, Happening happening);
void world_request_mission(World *world, const char *name);

/* As a request, but saved until it is settled, so that a crash cannot part it from the scene that made it. */
void world_owe_mission(World *world, const char *name);
void world_settle_mission(World *world);

/* Equal on a faithful replay. */
uint64_t world_digest(const World *world);
