/* Where a player is, less what no story can tell. A map's ground is cut into zones by thresholds: the cells
 * that have ever been seen to hold a blocker, a touch range, a plate, a door or a changed tile. Within a zone
 * a player walks freely, so a state has only the zone, by its first cell. */
#pragma once

#include "server/probe/aspects.h"
#include "server/probe/rules.h"
#include "server/world/map.h"

enum { LABEL_WALL = -2, LABEL_THRESHOLD = -1 };

typedef struct {
    Grid grid;       /* as the file has it */
    int32_t *labels; /* for each cell: one of those, or its zone's first cell */
    GHashTable
        *keepers; /* a threshold's index to a GPtrArray of the Aspect of each object that has held it */
    bool has_plates;
    bool is_cramped; /* every single push of its blocks is tried, and they part its zones */
    bool unlabelled; /* there are new thresholds, */
    bool uncertain;  /* and they may have changed what a move finds on it */
} ZoneMap;

typedef struct {
    Lexicon *lexicon;
    GPtrArray *maps;              /* of ZoneMap, by the index of the map */
    GByteArray *roles;            /* of ObjectRole, by the object's aspect */
    uint64_t learnt[ASPECTS_MAX]; /* likewise, a digest of how it stood when it was last looked at */
} Zones;

Zones *zones_create(Lexicon *lexicon, const Content *content);
void zones_destroy(Zones *zones);

ObjectRole zones_role(Zones *zones, Script *script, const Entity *object);
static inline bool role_is_block(ObjectRole role)
{
    return role == ROLE_BLOCK || role == ROLE_LOOSE_BLOCK;
}

/* Adds the thresholds that the world shows now. */
void zones_learn(Zones *zones, Script *script, const World *world);

/* A border is taken as a door for each stretch that is open in the files, though in play it is crossed cell
 * by cell. That comes to the same while each has one zone behind it and nothing in its way, and no tile at
 * the map's side has changed. */
bool zones_borders_are_doors(const Zones *zones, const Map *map);

static inline Cell zone_cell(const ZoneMap *map, size_t index)
{
    return (Cell){map->grid.left + (int32_t)(index % (size_t)map->grid.width),
                  map->grid.top + (int32_t)(index / (size_t)map->grid.width)};
}
/* The index of the cell to one of its four sides, or -1 off the map. */
int32_t zone_neighbour(const ZoneMap *map, int32_t index, int side);
/* Appends the index of each cell of the map within `range` of a point. */
void zone_square(const ZoneMap *map, Point centre, int range, GArray *cells);
/* Likewise where a touch event fires, and `margin` cells round that. A cell may come twice. */
void zone_touch_cells(const ZoneMap *map, const Entity *object, int margin, GArray *cells);
void zone_door_cells(const ZoneMap *map, const LevelDoor *door, GArray *cells);

typedef enum { FOOTING_FREE, FOOTING_CLOSED, FOOTING_SETS_OFF, FOOTING_DOOR } Footing;
/* For each cell, what this player would meet there now. The caller's. */
uint8_t *zones_ground(Zones *zones, Script *script, const Entity *player);
/* Their zone, or the very cell where standing on it sets something off. */
Code zones_spot(Zones *zones, Script *script, const Entity *player, Place place);
