/* The property `current` of a tile or a tile layer: which way it carries what stands there, and how fast. */
#pragma once

#include "common/base/error.h"
#include "common/sim/space.h"
#include "common/tiled/tiled.h"

/* Reads "e", or "e 6" with cells a second, into units a tick. */
bool current_parse(const char *text, Point *drift, Error *error);

/* The drift of a tile that is flipped or turned as `gid` says. Only orthogonal maps turn theirs. */
Point current_turned(Point drift, const TiledMap *map, uint32_t gid);

bool current_is_in_map(const TiledMap *map);
