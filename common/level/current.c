#include "common/level/current.h"

#include "common/base/each.h"

#include <math.h>

enum { USUAL_CELLS_A_SECOND = 2, CELLS_A_SECOND_MAX = 20 };

bool current_parse(const char *text, Point *drift, Error *error)
{
    char name[3] = "";
    size_t length = strcspn(text, " ");
    if (length < sizeof name) memcpy(name, text, length);
    Direction direction = direction_parse(name);
    if (direction == DIR_NONE)
        return error_set(error, "`current` must begin with n, ne, e, se, s, sw, w or nw, and is \"%s\"",
                         text);
    char *end = NULL;
    double speed = text[length] ? g_ascii_strtod(text + length, &end) : USUAL_CELLS_A_SECOND;
    if ((end && *end) || !(speed >= 0 && speed <= CELLS_A_SECOND_MAX))
        return error_set(error, "the speed of a `current` must be from 0 to %d cells a second, in \"%s\"",
                         CELLS_A_SECOND_MAX, text);
    Cell way = direction_offset(direction);
    int32_t step = (int32_t)lround(speed * CELL / TICKS_PER_SECOND / (way.x && way.y ? G_SQRT2 : 1));
    *drift = (Point){way.x * step, way.y * step};
    return true;
}

Point current_turned(Point drift, const TiledMap *map, uint32_t gid)
{
    if (map->orientation != TILED_ORTHOGONAL) return drift;
    if (gid & GID_FLIP_DIAGONAL) drift = (Point){drift.y, drift.x};
    return (Point){gid & GID_FLIP_X ? -drift.x : drift.x, gid & GID_FLIP_Y ? -drift.y : drift.y};
}

bool current_is_in_map(const TiledMap *map)
{
    FOR_EACH (const TiledLayer, layer, map->layers)
        if (properties_string(layer->properties, "current", NULL)) return true;
    FOR_EACH (const TiledTileset, tileset, map->tilesets) {
        GHashTableIter each;
        void *tile;
        for (g_hash_table_iter_init(&each, tileset->tiles); g_hash_table_iter_next(&each, NULL, &tile);)
            if (((TiledTile *)tile)->current) return true;
    }
    return false;
}
