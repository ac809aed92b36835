#include "common/level/terrain.h"

#include "common/base/each.h"
#include "common/level/current.h"
#include "common/level/geometry.h"
#include "common/level/level_loader.h"
#include "common/sim/move.h"

Terrain terrain_over(const Level *level)
{
    return (Terrain){level, level->original_grid, current_is_in_map(level->map)};
}

static int row_count(const Terrain *terrain)
{
    return (int)terrain->level->map->layers->len * terrain->grid.height;
}

static uint32_t **find_row(const Terrain *terrain, int layer, Cell cell)
{
    return &terrain->differences[layer * terrain->grid.height + cell.y - terrain->grid.top];
}

void terrain_clear(Terrain *terrain)
{
    for (int i = 0; terrain->differences && i < row_count(terrain); i++) g_free(terrain->differences[i]);
    g_free(terrain->differences);
    g_free(terrain->own_counts);
    grid_clear(&terrain->own_grid);
    g_clear_pointer(&terrain->passages, g_hash_table_unref);
    *terrain = (Terrain){0};
}

uint32_t terrain_tile(const Terrain *terrain, int layer, Cell cell)
{
    uint32_t original = level_original_tile(terrain->level, layer, cell);
    if (!terrain->differences || !level_has_cell(terrain->level, layer, cell)) return original;
    const uint32_t *row = *find_row(terrain, layer, cell);
    return row ? original ^ row[cell.x - terrain->grid.left] : original;
}

/* `*covered` tells whether a solid tile lies over the ground. A layer that only marks walls is no cover,
 * since that is how many maps keep walkers out of their water. */
static const char *find_ground(const Terrain *terrain, Cell cell, bool *covered)
{
    const TiledMap *map = terrain->level->map;
    *covered = false;
    for (int index = (int)map->layers->len; index-- > 0;) {
        const TiledLayer *layer = map->layers->pdata[index];
        uint32_t gid = terrain_tile(terrain, index, cell);
        if (!gid) continue;
        const TiledTile *tile = tiled_tile_info(tiled_find_tile(map, gid));
        const char *ground =
            tile && tile->ground ? tile->ground : properties_string(layer->properties, "ground", NULL);
        if (ground) return ground;
        *covered |= !layer->collision && level_tile_blocking(terrain->level, index, gid) == BLOCKS_CELL;
    }
    return NULL;
}

const char *terrain_ground(const Terrain *terrain, Cell cell)
{
    bool covered;
    return find_ground(terrain, cell, &covered);
}

Point terrain_drift(const Terrain *terrain, Point at)
{
    Point drift = {0, 0};
    if (!terrain->has_currents) return drift;
    const TiledMap *map = terrain->level->map;
    for (int index = (int)map->layers->len; index-- > 0;) {
        const TiledLayer *layer = map->layers->pdata[index];
        uint32_t gid = terrain_tile(terrain, index, cell_at(at));
        if (!gid) continue;
        const TiledTile *tile = tiled_tile_info(tiled_find_tile(map, gid));
        bool is_own = tile && tile->current;
        const char *current = is_own ? tile->current : properties_string(layer->properties, "current", NULL);
        /* One that cannot be read is still, and `check` says why. */
        if (current && current_parse(current, &drift, &(Error){0}) && is_own)
            return current_turned(drift, map, gid);
        if (current || (tile && tile->ground) || properties_string(layer->properties, "ground", NULL)) break;
    }
    return drift;
}

void terrain_offer_grounds(const Level *level, Nearest *nearest)
{
    FOR_EACH (const TiledLayer, layer, level->map->layers) {
        const char *ground = properties_string(layer->properties, "ground", NULL);
        if (ground) nearest_offer(nearest, ground);
    }
    FOR_EACH (const TiledTileset, tileset, level->map->tilesets) {
        GHashTableIter each;
        void *tile;
        for (g_hash_table_iter_init(&each, tileset->tiles); g_hash_table_iter_next(&each, NULL, &tile);)
            if (((TiledTile *)tile)->ground) nearest_offer(nearest, ((TiledTile *)tile)->ground);
    }
}

static bool is_listed(const char *grounds, const char *ground)
{
    for (const char *at = grounds; *at; at += *at == ',') {
        size_t length = strcspn(at, ",");
        if (length == strlen(ground) && strncmp(at, ground, length) == 0) return true;
        at += length;
    }
    return false;
}

static bool has_solid_shape(const Terrain *terrain, Cell cell)
{
    const Level *level = terrain->level;
    const uint32_t *counts = terrain->own_counts ? terrain->own_counts : level->shape_counts;
    return grid_solid(&level->fixed_grid, cell) || (counts && counts[grid_index(&terrain->grid, cell)]);
}

static bool is_passable(const Terrain *terrain, const char *grounds, Cell cell)
{
    if (!grid_solid(&terrain->grid, cell) && is_listed(grounds, GROUND_OPEN)) return true;
    bool covered;
    const char *ground = find_ground(terrain, cell, &covered);
    return ground && !covered && is_listed(grounds, ground) && !has_solid_shape(terrain, cell);
}

static void destroy_passage(void *passage)
{
    grid_clear(passage);
    g_free(passage);
}

static const Grid *find_passage(Terrain *terrain, const char *grounds)
{
    enum { PASSAGES_KEPT = 16 };
    if (!terrain->passages)
        terrain->passages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, destroy_passage);
    GridBuffer *passage = g_hash_table_lookup(terrain->passages, grounds);
    if (passage) return &passage->grid;
    if (g_hash_table_size(terrain->passages) == PASSAGES_KEPT) g_hash_table_remove_all(terrain->passages);
    const Grid *grid = &terrain->grid;
    passage = g_new(GridBuffer, 1);
    *passage = grid_copy(grid);
    for (Cell cell = {0, grid->top}; cell.y < grid->top + grid->height; cell.y++)
        for (cell.x = grid->left; cell.x < grid->left + grid->width; cell.x++)
            grid_set_solid(passage, cell, !is_passable(terrain, grounds, cell));
    g_hash_table_insert(terrain->passages, g_strdup(grounds), passage);
    return &passage->grid;
}

/* True while any of the walker's body is on open ground that is not theirs. */
static bool is_ashore(const Terrain *terrain, const Grid *own, Point at)
{
    for (int corner = 0; corner < 4; corner++) {
        Cell cell = cell_at((Point){at.x + (corner & 1 ? BODY_RADIUS - 1 : -BODY_RADIUS),
                                    at.y + (corner & 2 ? BODY_RADIUS - 1 : -BODY_RADIUS)});
        if (grid_solid(own, cell) && !grid_solid(&terrain->grid, cell)) return true;
    }
    return false;
}

const Grid *terrain_grid_for(Terrain *terrain, const char *grounds, Point at)
{
    if (!grounds || !terrain->level) return &terrain->grid;
    const Grid *own = find_passage(terrain, grounds);
    if (!is_ashore(terrain, own, at)) return own;
    g_autofree char *ashore = g_strconcat(GROUND_OPEN ",", grounds, NULL);
    return find_passage(terrain, ashore);
}

static void update_passages(const Terrain *terrain, Cell cell)
{
    if (!terrain->passages) return;
    GHashTableIter each;
    void *grounds, *passage;
    for (g_hash_table_iter_init(&each, terrain->passages); g_hash_table_iter_next(&each, &grounds, &passage);)
        grid_set_solid(passage, cell, !is_passable(terrain, grounds, cell));
}

static void set_solid(Terrain *terrain, Cell cell, bool solid)
{
    if (solid == grid_solid(&terrain->grid, cell)) return;
    if (!terrain->own_grid.solid) {
        terrain->own_grid = grid_copy(&terrain->grid);
        terrain->grid = terrain->own_grid.grid;
    }
    grid_set_solid(&terrain->own_grid, cell, solid);
}

static void update_solidity(Terrain *terrain, Cell cell)
{
    const Level *level = terrain->level;
    bool solid = has_solid_shape(terrain, cell);
    for (int layer = 0; !solid && layer < (int)level->map->layers->len; layer++)
        solid = level_tile_blocking(level, layer, terrain_tile(terrain, layer, cell)) == BLOCKS_CELL;
    set_solid(terrain, cell, solid);
    update_passages(terrain, cell);
}

typedef struct {
    Terrain *terrain;
    int change;
} Recount;

static void recount_run(int32_t row, int32_t left, int32_t right, void *context)
{
    const Recount *recount = context;
    Terrain *terrain = recount->terrain;
    for (Cell cell = {left, row}; cell.x <= right; cell.x++) {
        terrain->own_counts[grid_index(&terrain->grid, cell)] += (uint32_t)recount->change;
        update_solidity(terrain, cell);
    }
}

/* Adds or takes away the shapes of the tile that is there, if it is a large one. */
static void count_shapes(Terrain *terrain, int layer, Cell cell, int change)
{
    const Level *level = terrain->level;
    uint32_t gid = terrain_tile(terrain, layer, cell);
    if (level_tile_blocking(level, layer, gid) != BLOCKS_SHAPES) return;
    size_t size = (size_t)terrain->grid.width * (size_t)terrain->grid.height * sizeof(uint32_t);
    if (!terrain->own_counts)
        terrain->own_counts = level->shape_counts ? g_memdup2(level->shape_counts, size) : g_malloc0(size);
    Recount recount = {terrain, change};
    Footprint footprint = level_footprint(level);
    footprint.run = recount_run;
    footprint.context = &recount;
    footprint_of_tile(&footprint, tiled_find_tile(level->map, gid), tiled_cell_from_grid(level->map, cell));
}

bool terrain_set_tile(Terrain *terrain, int layer, Cell cell, uint32_t gid)
{
    if (!level_has_cell(terrain->level, layer, cell)) return false;
    if (!terrain->differences) terrain->differences = g_new0(uint32_t *, (size_t)row_count(terrain));
    uint32_t **row = find_row(terrain, layer, cell);
    if (!*row) *row = g_new0(uint32_t, (size_t)terrain->grid.width);
    count_shapes(terrain, layer, cell, -1);
    (*row)[cell.x - terrain->grid.left] = gid ^ level_original_tile(terrain->level, layer, cell);
    count_shapes(terrain, layer, cell, 1);
    update_solidity(terrain, cell);
    return true;
}

GArray *terrain_changes(const Terrain *terrain)
{
    const Grid *grid = &terrain->grid;
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(TileChange));
    for (int i = 0; terrain->differences && i < row_count(terrain); i++) {
        const uint32_t *row = terrain->differences[i];
        for (int x = 0; row && x < grid->width; x++) {
            if (!row[x]) continue;
            TileChange change = {i / grid->height, {grid->left + x, grid->top + i % grid->height}};
            change.gid = terrain_tile(terrain, change.layer, change.cell);
            g_array_append_val(changes, change);
        }
    }
    return changes;
}

typedef struct {
    const Terrain *terrain;
    GArray *lights;
} LightSearch;

static void find_tile_lights(Cell tiled, void *context)
{
    const LightSearch *search = context;
    const TiledMap *map = search->terrain->level->map;
    Cell cell = tiled_cell_to_grid(map, tiled);
    double radius = 0;
    FOR_EACH (const TiledLayer, layer, map->layers) {
        uint32_t gid =
            layer->gids && layer->visible ? terrain_tile(search->terrain, (int)layer_index, cell) : 0;
        const TiledTile *tile = gid ? tiled_tile_info(tiled_find_tile(map, gid)) : NULL;
        if (tile) radius = MAX(radius, tile->light);
    }
    if (radius > 0) g_array_append_vals(search->lights, &(LevelLight){cell_centre(cell), radius}, 1);
}

void terrain_find_lights(const Terrain *terrain, PixelBox box, GArray *lights)
{
    const Level *level = terrain->level;
    FOR_EACH_VALUE (const LevelLight, light, level->lights)
        if (pixel_box_contains(box, projection_to_pixel(&level->projection, light->at)))
            g_array_append_val(lights, *light);
    tiled_visit_cells(level->map, box, find_tile_lights, &(LightSearch){terrain, lights});
}
