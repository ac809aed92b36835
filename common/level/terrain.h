/* A level's tiles and walls as one world has them: its changes, laid over a level that others may share. It
 * takes no memory until a tile changes, and then, but for its walls, only for the rows that did. */
#pragma once

#include "common/base/text.h"
#include "common/level/level.h"
#include "common/sim/tile_change.h"

/* Among a walker's grounds: all that is no wall. */
#define GROUND_OPEN "open"

typedef struct {
    const Level *level; /* borrowed */
    Grid grid;          /* what is solid now */
    bool has_currents;  /* some tile or layer has one, whether or not it is laid */

    GridBuffer own_grid;    /* private: behind `grid`, once that differs from the level's */
    uint32_t *own_counts;   /* private: in place of the level's shape_counts, once a large tile has changed */
    uint32_t **differences; /* private: by layer and row, NULL or each gid XOR the level's */
    GHashTable *passages;   /* private: by a list of grounds, the GridBuffer of those who keep to them */
} Terrain;

Terrain terrain_over(const Level *level);

/* Leaves it all zeros, over no level. */
void terrain_clear(Terrain *terrain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Terrain, terrain_clear)

/* 0 where there is no such cell. */
uint32_t terrain_tile(const Terrain *terrain, int layer, Cell cell);

/* Keeps the grid right. False, changing nothing, where there is no such cell. Any gid is safe. */
bool terrain_set_tile(Terrain *terrain, int layer, Cell cell, uint32_t gid);

/* The property `ground` of the uppermost tile that has one, or lies on a layer that has. Otherwise NULL. */
const char *terrain_ground(const Terrain *terrain, Cell cell);

/* In units a tick, the `current` of the uppermost tile there that has one or a ground, or whose layer has. */
Point terrain_drift(const Terrain *terrain, Point at);

/* Offers each ground that a tile or a layer of the level has. */
void terrain_offer_grounds(const Level *level, Nearest *nearest);

/* What is solid to a walker at `at` who keeps to some grounds, named with a comma between them; NULL is
 * GROUND_OPEN. One who stands on open ground may always walk on it, so nobody is stranded. Borrowed until the
 * next call. */
const Grid *terrain_grid_for(Terrain *terrain, const char *grounds, Point at);

/* The cells that differ from the level's, by layer, row and column: a new array of TileChange. */
GArray *terrain_changes(const Terrain *terrain);

/* Appends the lights, of objects and of tiles, that stand inside `box`, to an array of LevelLight. */
void terrain_find_lights(const Terrain *terrain, PixelBox box, GArray *lights);
