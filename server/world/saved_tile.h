/* A changed tile as one of its map's facts. It is named by its cell and layer, and holds a tileset's name and
 * an id in it, since Tiled renumbers a map's gids whenever a tileset grows. An empty cell holds 0, and a save
 * of format 1 holds bare gids. */
#pragma once

#include "common/level/terrain.h"
#include "server/store/draft.h"

#define TILE_PREFIX "tile "

/* Of Slot, the caller's: the tiles among a map's facts. */
GPtrArray *saved_tiles(const Owner *facts);

/* Makes the slot if it is new. */
Slot *saved_tile_slot(Owner *facts, const char *layer, Cell cell);

/* Gives the name of the layer, which the slot lends. */
const char *saved_tile_place(const char *name, Cell *cell);

void saved_tile_write(Draft *draft, Slot *slot, const Level *level, uint32_t gid);

/* What the store has for that cell: the level's own tile when the slot is nil. False when the level lacks
 * what it names, which the error then calls, say, `the layer "bridge"`. */
bool saved_tile_read(const Slot *slot, const Level *level, TileChange *tile, Error *error);

/* Lays on the terrain all that can be read. */
void saved_tiles_lay(const Owner *facts, Terrain *terrain);
