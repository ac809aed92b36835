/* The playable reading of a Tiled map, the same on the server and on every client. A level owns all that it
 * points to and never changes once loaded, so any number of worlds and threads may share it: the tiles that
 * play changes are a Terrain's. Loading keeps no shared state, so any thread may do it. */
#pragma once

#include "common/sim/grid.h"
#include "common/tiled/tiled.h"

enum { LEVEL_NAME_BYTES_MAX = 128, LEVEL_SPRITE_BYTES_MAX = 200, LEVEL_RANGE_MAX = 63 };

typedef enum { EVENT_NORMAL, EVENT_HIDDEN, EVENT_BLOCKER } EventState;
typedef enum { TRIGGER_SEARCH, TRIGGER_TOUCH, TRIGGER_NONE } EventTrigger;
typedef enum { SCOPE_WORLD, SCOPE_PLAYER } EventScope;

/* Who shares a scene: nobody, those on its map, or everyone in the game. */
typedef enum { PARTY_NONE, PARTY_MAP, PARTY_ALL } PartyReach;

/* Each `where` opens a message: "maps/inn.tmx:40", or in JSON "maps/inn.tmj: object 12". */
typedef struct {
    const char *name, *where;
    Point at;
    bool at_border; /* made for a border of a world, and so no name for authors to use */
} LevelSpawn;

typedef struct {
    const char *where;
    Point min, max;    /* its area: from min up to, but not, max */
    const char *map;   /* this level's own name when the door gives none */
    const char *spawn; /* "start" when the door gives none */
    Cell outward;      /* (0, 0), unless it is a border: see border.h */
} LevelDoor;

/* A map beside it in a world. */
typedef struct {
    const char *name;
    Pixel shift; /* from a pixel of this map to the same place on that one */
} LevelNeighbour;

/* Cells `left` to `right` of one row. */
typedef struct {
    int32_t row, left, right;
} CellRun;

typedef struct {
    char *name; /* unique on the map; "event12", from its Tiled id, when blank or already taken */
    char *where;
    Point at;
    Properties *properties; /* all of them, never NULL */
    EventState state;
    EventTrigger trigger;
    EventScope scope;
    int range;
    GArray *area; /* of CellRun, counted from its own cell: what a touch event's shape covers. NULL for that
                     cell */
    int extent;   /* the farthest that `area` goes from it, along either axis */
    PartyReach party;
    Direction facing;                                                        /* DIR_S when not given */
    const char *script, *leave, *auto_script, *monster, *on_defeat, *sprite; /* NULL when not given */
} LevelEvent;

typedef struct {
    Point at;
    double radius; /* cells */
} LevelLight;

typedef struct {
    const char *name;
    const char *asset; /* the asset that it was loaded from, which is also its path in the source */
    const TiledMap
        *map; /* map->properties has `dark`, `mist` and the author's own; map->label names the file */
    Grid original_grid;           /* as the file has it */
    Grid fixed_grid;              /* what no change of tiles frees */
    const uint32_t *shape_counts; /* for each cell, how many shapes of large tiles cover it; NULL for none */
    Projection projection;
    const char *title, *music, *on_enter, *on_escape; /* NULL when not given */
    const GArray *spawns;                             /* of LevelSpawn; one is always named "start" */
    const GArray *doors;                              /* of LevelDoor */
    const GArray *neighbours;                         /* of LevelNeighbour */
    const GArray *events;                             /* of LevelEvent, in the file's order */
    const GArray *lights;      /* of LevelLight: objects only; see terrain_find_lights */
    const GPtrArray *problems; /* of char: mistakes that a default stands in for, each a whole message */
    const GPtrArray *doubts;   /* the same, of what may be meant: a class one letter away from ours, say */
} Level;

typedef struct {
    const char *orientation;
    int tile_layers, cells, objects; /* cells that are not empty; hidden ones count too */
} LevelCounts;

Level *level_load(const FileSource *source, const char *path, const char *name, Error *error);
void level_destroy(Level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Level, level_destroy)

/* The last step of loading a mission: gives doors' maps and events' sprites the letter case of their files.
 * Each table leads from a name in lower case to its true spelling. */
void level_respell(Level *level, GHashTable *maps, GHashTable *sprites);

LevelCounts level_count(const Level *level);

/* The `where` of any of its objects. The result is the caller's. */
char *level_locate(const Level *level, const TiledObject *object);

/* False outside the grid, and in its corners beyond a staggered or hexagonal map. */
bool level_is_on_map(const Level *level, Cell cell);

/* NULL means "start". An unknown name gives NULL, and an error with the nearest one. */
const LevelSpawn *level_find_spawn(const Level *level, const char *name, Error *error);

/* The first door whose area holds the point, or NULL. Of a border, only what lies off the map counts. */
const LevelDoor *level_door_at(const Level *level, Point point);

/* Fills in an event from its `properties`, which it may replace by tidier ones, and which lend it its
 * strings. Adds a message to `problems`, unless that is NULL, for each value that it cannot use. */
void level_event_read(LevelEvent *event, GPtrArray *problems);

/* True when `point` is within range of the event's area, while the event stands `at`. */
bool level_event_touches(const LevelEvent *event, Point at, Point point);

/* Frees its name, `where`, properties and area. */
void level_event_clear(LevelEvent *event);

/* "normal", "hidden" and "blocker", read in any letter case. */
const char *event_state_name(EventState state);
bool event_state_parse(const char *name, EventState *state, Error *error);

/* False unless it is "all", or reads as a flag. */
bool party_reach_parse(Value value, PartyReach *reach);
const char *event_trigger_name(EventTrigger trigger);

/* Tiles. A layer is an index into map->layers, below TILED_LAYERS_MAX, and a cell is on the grid. */

/* The first tile layer of that name, in any letter case. Else -1, and an error with the nearest name. */
int level_find_layer(const Level *level, const char *name, Error *error);

/* True when `layer` is a tile layer and the cell is on the map. */
bool level_has_cell(const Level *level, int layer, Cell cell);

/* True for 0 and for a tile that a tileset has. Only a level loaded with its images can tell. */
bool level_has_gid(const Level *level, uint32_t gid);

/* As the file has it; 0 where there is no such cell. */
uint32_t level_original_tile(const Level *level, int layer, Cell cell);

/* What that tile makes solid, on that tile layer. A large tile blocks by its collision shapes. */
typedef enum { BLOCKS_NOTHING, BLOCKS_CELL, BLOCKS_SHAPES } TileBlocking;
TileBlocking level_tile_blocking(const Level *level, int layer, uint32_t gid);
