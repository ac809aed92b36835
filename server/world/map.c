#include "server/world/map.h"

#include "common/base/each.h"
#include "common/base/prefetch.h"
#include "server/world/saved_tile.h"
#include "server/world/world.h"

enum { BUCKET_SHIFT = CELL_SHIFT + 2, BUCKET_CELLS = 1 << (BUCKET_SHIFT - CELL_SHIFT) };

Map *map_create(World *world, const Level *level, uint32_t index)
{
    Map *map = g_new0(Map, 1);
    *map = (Map){
        .world = world, .level = level, .terrain = terrain_over(level), .name = level->name, .index = index};
    map->facts = store_owner(world->store, (FactOwner){world->mission, map->name, "", ""});
    map->players = g_ptr_array_new();
    map->viewers = g_ptr_array_new();
    map->objects = g_hash_table_new(g_str_hash, g_str_equal);
    map->guests = g_ptr_array_new();
    map->movers = g_array_new(FALSE, FALSE, sizeof(EntityId));
    map->lurkers = g_ptr_array_new();
    map->touch_range = map->search_range = -1;
    map->columns = map->terrain.grid.width / BUCKET_CELLS + 1;
    map->rows = map->terrain.grid.height / BUCKET_CELLS + 1;
    for (int i = 0; i < 2; i++) map->buckets[i] = g_new0(Entity *, (size_t)map->columns * (size_t)map->rows);

    saved_tiles_lay(map->facts, &map->terrain);
    return map;
}

void map_destroy(Map *map)
{
    g_ptr_array_unref(map->players);
    g_ptr_array_unref(map->viewers);
    g_hash_table_unref(map->objects);
    g_ptr_array_unref(map->guests);
    g_array_unref(map->movers);
    g_ptr_array_unref(map->lurkers);
    for (int i = 0; i < 2; i++) g_free(map->buckets[i]);
    terrain_clear(&map->terrain);
    g_free(map);
}

static Cell bucket_cell(const Map *map, Point point)
{
    const Grid *grid = &map->terrain.grid;
    return (Cell){CLAMP((point.x - grid->left * CELL) >> BUCKET_SHIFT, 0, map->columns - 1),
                  CLAMP((point.y - grid->top * CELL) >> BUCKET_SHIFT, 0, map->rows - 1)};
}

static uint32_t bucket_of(const Entity *entity)
{
    Cell cell = bucket_cell(entity->map, entity->body.at);
    return (uint32_t)(cell.y * entity->map->columns + cell.x);
}

static Entity **bucket_head(const Entity *entity)
{
    return &entity->map->buckets[entity->kind != KIND_PLAYER][entity->bucket];
}

static void enter_bucket(Entity *entity)
{
    entity->bucket = bucket_of(entity);
    Entity **head = bucket_head(entity);
    entity->previous = NULL;
    entity->next = *head;
    if (*head) (*head)->previous = entity;
    *head = entity;
}

static void leave_bucket(Entity *entity)
{
    *(entity->previous ? &entity->previous->next : bucket_head(entity)) = entity->next;
    if (entity->next) entity->next->previous = entity->previous;
}

void map_link(Entity *entity)
{
    enter_bucket(entity);
    if (entity->kind == KIND_PLAYER)
        g_ptr_array_add(entity->map->players, entity);
    else if (entity->object && entity->object->home != entity->map)
        g_ptr_array_add(entity->map->guests, entity);
}

void map_unlink(Entity *entity)
{
    leave_bucket(entity);
    if (entity->kind == KIND_PLAYER) {
        g_ptr_array_remove(entity->map->players, entity);
    } else {
        g_ptr_array_remove(entity->map->guests, entity);
        g_ptr_array_remove(entity->map->lurkers, entity);
    }
}

void map_relink(Entity *entity)
{
    if (entity->gone || bucket_of(entity) == entity->bucket) return;
    leave_bucket(entity);
    enter_bucket(entity);
}

Entity *map_object_named(const Map *map, const char *name, const Draft *draft)
{
    Entity *own = g_hash_table_lookup(map->objects, name);
    if (own && own->map == map && !object_is_removed(own->object, draft)) return own;
    FOR_EACH (Entity, guest, map->guests)
        if (g_str_equal(guest->name, name) && !object_is_removed(guest->object, draft)) return guest;
    return NULL;
}

Area area_around(Point centre, int32_t radius)
{
    return (Area){{centre.x - radius, centre.y - radius}, {centre.x + radius, centre.y + radius}};
}

static void find_among(const Map *map, Entity *const *buckets, Area area, GPtrArray *found)
{
    Cell first = bucket_cell(map, area.min), last = bucket_cell(map, area.max);
    for (int32_t row = first.y; row <= last.y; row++)
        for (int32_t column = first.x; column <= last.x; column++)
            prefetch(buckets[row * map->columns + column], 0);
    for (int32_t row = first.y; row <= last.y; row++) {
        for (int32_t column = first.x; column <= last.x; column++) {
            for (Entity *entity = buckets[row * map->columns + column]; entity; entity = entity->next) {
                Point at = entity->body.at;
                if (at.x >= area.min.x && at.x <= area.max.x && at.y >= area.min.y && at.y <= area.max.y)
                    g_ptr_array_add(found, entity);
            }
        }
    }
}

void map_find(const Map *map, Area area, FindWhat what, GPtrArray *found)
{
    found->len = 0;
    if (what & FIND_PLAYERS) find_among(map, map->buckets[0], area, found);
    if (what & FIND_OBJECTS && g_hash_table_size(map->objects) + map->guests->len > 0)
        find_among(map, map->buckets[1], area, found);
}

Blockers map_blockers(const Map *map, Area area, const Entity *mover)
{
    World *world = map->world;
    map_find(map, area, FIND_OBJECTS, world->blocker_search);
    world->blocker_points->len = 0;
    FOR_EACH (Entity, entity, world->blocker_search)
        if (entity != mover && object_presence(entity->object, mover ? mover->client : NULL).blocks)
            g_array_append_val(world->blocker_points, entity->body.at);
    return (Blockers){(Point *)(void *)world->blocker_points->data, (int)world->blocker_points->len};
}

bool map_cell_is_closed(Map *map, Cell cell, const Entity *mover)
{
    Area area = {{cell.x * CELL, cell.y * CELL}, {(cell.x + 1) * CELL - 1, (cell.y + 1) * CELL - 1}};
    const char *grounds = mover && mover->client ? mover->client->grounds : NULL;
    return grid_solid(terrain_grid_for(&map->terrain, grounds, cell_centre(cell)), cell) ||
           map_blockers(map, area, mover).count > 0;
}

static void show_tile(Map *map, int layer, Cell cell, uint32_t gid)
{
    if (terrain_tile(&map->terrain, layer, cell) == gid) return;
    terrain_set_tile(&map->terrain, layer, cell, gid);
    map->world->output.tile(map->world->output.host, map, layer, cell, gid);
}

Slot *map_set_tile(Map *map, Draft *draft, int layer, Cell cell, uint32_t gid)
{
    const TiledLayer *tiles = map->level->map->layers->pdata[layer];
    Slot *slot = saved_tile_slot(map->facts, tiles->name, cell);
    if (gid == level_original_tile(map->level, layer, cell))
        draft_write(draft, slot, NIL_VALUE);
    else
        saved_tile_write(draft, slot, map->level, gid);
    show_tile(map, layer, cell, gid);
    return slot;
}

void map_restore_tile(Map *map, Slot *slot)
{
    TileChange tile;
    Error unused;
    if (!saved_tile_read(slot, map->level, &tile, &unused))
        tile.gid = level_original_tile(map->level, tile.layer, tile.cell);
    show_tile(map, tile.layer, tile.cell, tile.gid);
}
