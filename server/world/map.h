/* One map in play: its level, an index of who stands where, and the tiles that scripts have changed. */
#pragma once

#include "common/level/terrain.h"
#include "server/store/draft.h"
#include "server/world/types.h"

/* A map's next entries. */
#define FACT_NEXT_ENTER "next enter"
#define FACT_NEXT_ESCAPE "next escape"

typedef enum { FIND_PLAYERS = 1, FIND_OBJECTS = 2, FIND_ALL = 3 } FindWhat;

typedef struct {
    Point min, max; /* both inside */
} Area;

struct Map {
    World *world;
    const Level *level;
    Terrain terrain;
    const char *name;
    uint32_t index; /* in world->maps */
    Owner *facts;
    bool live;                     /* someone is on it or looking at it; the others cost nothing */
    GPtrArray *players;            /* of Entity, in order of arrival */
    GPtrArray *viewers;            /* of Client: those whose camera is on it */
    GHashTable *objects;           /* name to Entity: those that come from it, wherever they are now */
    GPtrArray *guests;             /* of Entity: objects that have come to it from other maps */
    GArray *movers;                /* of EntityId: those that walk or slide on their own */
    GPtrArray *lurkers;            /* of Entity: those that may be waiting to come back unseen */
    int touch_range, search_range; /* the largest among its objects; -1 when none has that trigger */
    int32_t columns, rows;
    Entity **buckets[2]; /* players and objects */
};

Map *map_create(World *world, const Level *level, uint32_t index);
void map_destroy(Map *map);

void map_link(Entity *entity);
void map_unlink(Entity *entity);
void map_relink(Entity *entity);

/* The object of that name that is on it now, and not removed; its own before a guest. Else NULL. */
Entity *map_object_named(const Map *map, const char *name, const Draft *draft);

Area area_around(Point centre, int32_t radius);

/* Replaces the contents of `found` with the entities in the area, in an order that is the same on a replay.
 */
void map_find(const Map *map, Area area, FindWhat what, GPtrArray *found);

/* The blockers in an area as `mover` meets them, itself left out. Valid until the next call. */
Blockers map_blockers(const Map *map, Area area, const Entity *mover);

/* True for a wall, or a cell in which a blocker other than `mover` stands. */
bool map_cell_is_closed(Map *map, Cell cell, const Entity *mover);

/* Takes effect at once; the slot that it gives back holds it for the save. */
Slot *map_set_tile(Map *map, Draft *draft, int layer, Cell cell, uint32_t gid);

/* Makes the terrain show what a tile's slot holds in the store. */
void map_restore_tile(Map *map, Slot *slot);
