#include "server/world/saved_tile.h"

#include "common/base/each.h"

enum { FLAGS_SHIFT = 28 };

GPtrArray *saved_tiles(const Owner *facts)
{
    GPtrArray *slots = owner_slots(facts, FACT_STATE);
    guint kept = 0;
    FOR_EACH (Slot, slot, slots)
        if (slot->value.kind != VALUE_NIL && g_str_has_prefix(slot->name, TILE_PREFIX))
            slots->pdata[kept++] = slot;
    slots->len = kept;
    return slots;
}

Slot *saved_tile_slot(Owner *facts, const char *layer, Cell cell)
{
    g_autofree char *name = g_strdup_printf(TILE_PREFIX "%d %d %s", cell.x, cell.y, layer);
    return owner_slot(facts, FACT_STATE, name);
}

const char *saved_tile_place(const char *name, Cell *cell)
{
    char *rest;
    cell->x = (int16_t)strtol(name + strlen(TILE_PREFIX), &rest, 10);
    cell->y = (int16_t)strtol(rest, &rest, 10);
    return *rest ? rest + 1 : rest;
}

/* "ID FLAGS RANK NAME", where the rank counts the map's earlier tilesets of the same name. */
void saved_tile_write(Draft *draft, Slot *slot, const Level *level, uint32_t gid)
{
    TiledTileRef tile = tiled_find_tile(level->map, gid);
    int rank = 0;
    FOR_EACH_VALUE (TiledGidRange, range, level->map->ranges) {
        if (!tile.tileset || range->tileset == tile.tileset) break;
        rank += g_str_equal(range->tileset->name, tile.tileset->name);
    }
    g_autofree char *text = tile.tileset ? g_strdup_printf("%u %u %d %s", tile.id, tile.flags >> FLAGS_SHIFT,
                                                           rank, tile.tileset->name)
                                         : NULL;
    draft_write(draft, slot, text ? STRING_VALUE(text) : INTEGER_VALUE(gid));
}

static bool read_gid(const char *text, const Level *level, uint32_t *gid, Error *error)
{
    char *rest;
    uint32_t id = (uint32_t)g_ascii_strtoull(text, &rest, 10) & GID_NUMBER;
    uint32_t flags = (uint32_t)g_ascii_strtoull(rest, &rest, 10) << FLAGS_SHIFT;
    uint64_t rank = g_ascii_strtoull(rest, &rest, 10);
    const char *name = *rest ? rest + 1 : rest;
    FOR_EACH_VALUE (TiledGidRange, range, level->map->ranges) {
        if (!g_str_equal(range->tileset->name, name) || rank-- > 0) continue;
        *gid = (range->first_gid + id) | flags;
        return (tiled_find_tile(level->map, *gid).tileset == range->tileset && level_has_gid(level, *gid)) ||
               error_set(error, "the tile %u of the tileset \"%s\"", id, name);
    }
    return error_set(error, "the tileset \"%s\"", name);
}

bool saved_tile_read(const Slot *slot, const Level *level, TileChange *tile, Error *error)
{
    const char *layer = saved_tile_place(slot->name, &tile->cell);
    tile->layer = level_find_layer(level, layer, error);
    if (tile->layer < 0) return error_set(error, "the layer \"%s\"", layer);
    if (!level_has_cell(level, tile->layer, tile->cell))
        return error_set(error, "the cells of some changed tiles of the layer \"%s\"", layer);
    if (slot->value.kind == VALUE_STRING) return read_gid(slot->value.string, level, &tile->gid, error);
    tile->gid = (uint32_t)value_integer_or(slot->value, level_original_tile(level, tile->layer, tile->cell));
    return slot->value.kind == VALUE_NIL || level_has_gid(level, tile->gid) || !level->map->tilesets->len ||
           error_set(error, "the tile with the gid %u", tile->gid);
}

void saved_tiles_lay(const Owner *facts, Terrain *terrain)
{
    g_autoptr(GPtrArray) slots = saved_tiles(facts);
    FOR_EACH (Slot, slot, slots) {
        TileChange tile;
        Error unused;
        if (saved_tile_read(slot, terrain->level, &tile, &unused))
            terrain_set_tile(terrain, tile.layer, tile.cell, tile.gid);
    }
}
