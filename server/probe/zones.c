#include "server/probe/zones.h"

#include "common/base/each.h"
#include "common/level/border.h"
#include "server/probe/taps.h"
#include "server/world/client.h"

enum { CRAMPED_CELLS = 40 };

static void free_map(void *data)
{
    ZoneMap *map = data;
    g_free(map->labels);
    g_hash_table_unref(map->keepers);
    g_free(map);
}

static size_t cell_count(const ZoneMap *map)
{
    return (size_t)map->grid.width * (size_t)map->grid.height;
}

int32_t zone_neighbour(const ZoneMap *map, int32_t index, int side)
{
    Cell cell = zone_cell(map, (size_t)index), step = direction_offset((Direction)(2 * side));
    cell = (Cell){cell.x + step.x, cell.y + step.y};
    return grid_contains(&map->grid, cell) ? (int32_t)grid_index(&map->grid, cell) : -1;
}

static void append_cells(const ZoneMap *map, Cell first, Cell last, GArray *cells)
{
    const Grid *grid = &map->grid;
    for (int32_t y = MAX(first.y, grid->top); y <= MIN(last.y, grid->top + grid->height - 1); y++)
        for (int32_t x = MAX(first.x, grid->left); x <= MIN(last.x, grid->left + grid->width - 1); x++)
            g_array_append_vals(cells, &(int32_t){(int32_t)grid_index(grid, (Cell){x, y})}, 1);
}

void zone_square(const ZoneMap *map, Point centre, int range, GArray *cells)
{
    Cell cell = cell_at(centre);
    append_cells(map, (Cell){cell.x - range, cell.y - range}, (Cell){cell.x + range, cell.y + range}, cells);
}

void zone_touch_cells(const ZoneMap *map, const Entity *object, int margin, GArray *cells)
{
    const LevelEvent *event = object->object->event;
    int range = event->range + margin;
    Cell at = cell_at(object->body.at);
    if (!event->area) {
        zone_square(map, object->body.at, range, cells);
        return;
    }
    FOR_EACH_VALUE (CellRun, run, event->area)
        append_cells(map, (Cell){at.x + run->left - range, at.y + run->row - range},
                     (Cell){at.x + run->right + range, at.y + run->row + range}, cells);
}

void zone_door_cells(const ZoneMap *map, const LevelDoor *door, GArray *cells)
{
    int32_t rim = MIN(CELL / 4, MIN(door->max.x - door->min.x, door->max.y - door->min.y) / 2);
    append_cells(map, cell_at((Point){door->min.x + rim, door->min.y + rim}),
                 cell_at((Point){door->max.x - rim, door->max.y - rim}), cells);
}

static void blocked_cells(const ZoneMap *map, const Entity *object, GArray *cells)
{
    zone_square(map, object->body.at, 1, cells);
    for (guint i = cells->len; i-- > 0;) {
        Point centre = cell_centre(zone_cell(map, (size_t)g_array_index(cells, int32_t, i)));
        if (MAX(ABS(centre.x - object->body.at.x), ABS(centre.y - object->body.at.y)) >=
            BODY_RADIUS + BLOCKER_RADIUS)
            g_array_remove_index_fast(cells, i);
    }
}

Zones *zones_create(Lexicon *lexicon, const Content *content)
{
    Zones *zones = g_new0(Zones, 1);
    zones->lexicon = lexicon;
    zones->maps = g_ptr_array_new_with_free_func(free_map);
    zones->roles = g_byte_array_new();
    FOR_EACH (Level, level, content->levels) {
        ZoneMap *map = g_new(ZoneMap, 1);
        *map =
            (ZoneMap){level->original_grid, .unlabelled = true,
                      .keepers = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref)};
        map->labels = g_new(int32_t, cell_count(map));
        for (size_t i = 0; i < cell_count(map); i++) map->labels[i] = map->grid.solid[i] ? LABEL_WALL : 0;
        g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
        FOR_EACH_VALUE (LevelDoor, door, level->doors) zone_door_cells(map, door, cells);
        FOR_EACH_VALUE (int32_t, cell, cells)
            if (map->labels[*cell] != LABEL_WALL) map->labels[*cell] = LABEL_THRESHOLD;
        g_ptr_array_add(zones->maps, map);
    }
    return zones;
}

void zones_destroy(Zones *zones)
{
    g_ptr_array_unref(zones->maps);
    g_byte_array_unref(zones->roles);
    g_free(zones);
}

ObjectRole zones_role(Zones *zones, Script *script, const Entity *object)
{
    if (object->kind == KIND_COMPANION) return ROLE_PLAIN;
    guint id = (guint)aspect_of_object(zones->lexicon, object)->id;
    while (zones->roles->len <= id) g_byte_array_append(zones->roles, &(uint8_t){ROLE_UNKNOWN}, 1);
    if (zones->roles->data[id] == ROLE_UNKNOWN) zones->roles->data[id] = (uint8_t)rules_role(script, object);
    return zones->roles->data[id];
}

static void add_threshold(ZoneMap *map, int32_t cell, Aspect *keeper)
{
    if (keeper && map->labels[cell] == LABEL_WALL) return;
    if (map->labels[cell] != LABEL_THRESHOLD) {
        int open = 0;
        for (int side = 0; side < 4; side++) {
            int32_t next = zone_neighbour(map, cell, side);
            open += next >= 0 && map->labels[next] >= 0;
        }
        map->uncertain |= !keeper || open < 3 || map->labels[cell] == cell;
        map->unlabelled = true;
        map->labels[cell] = LABEL_THRESHOLD;
    }
    if (!keeper) return;
    GPtrArray *keepers = g_hash_table_lookup(map->keepers, GINT_TO_POINTER(cell));
    if (!keepers) g_hash_table_insert(map->keepers, GINT_TO_POINTER(cell), keepers = g_ptr_array_new());
    if (g_ptr_array_find(keepers, keeper, NULL)) return;
    map->uncertain |= keepers->len > 0;
    g_ptr_array_add(keepers, keeper);
}

static void label(ZoneMap *map)
{
    g_autofree int32_t *before = g_memdup2(map->labels, cell_count(map) * sizeof *before);
    g_autofree int32_t *queue = g_new(int32_t, cell_count(map));
    for (size_t i = 0; i < cell_count(map); i++)
        if (before[i] >= 0) map->labels[i] = INT32_MAX;
    for (int32_t first = 0; first < (int32_t)cell_count(map); first++) {
        if (map->labels[first] != INT32_MAX) continue;
        map->uncertain |= before[first] != first;
        map->labels[queue[0] = first] = first;
        for (size_t head = 0, tail = 1; head < tail; head++) {
            for (int side = 0; side < 4; side++) {
                int32_t next = zone_neighbour(map, queue[head], side);
                if (next >= 0 && map->labels[next] == INT32_MAX) map->labels[queue[tail++] = next] = first;
            }
        }
    }
    map->unlabelled = false;
}

static bool may_block(Object *object, const World *world)
{
    bool blocks = object_presence(object, NULL).blocks;
    FOR_EACH (Client, client, world->clients)
        blocks |= object->event->scope == SCOPE_PLAYER && object_presence(object, client).blocks;
    /* One who is yet to appear would otherwise cut a zone late, when much has been learnt of it. */
    return blocks || (object->event->state == EVENT_HIDDEN && object->event->script && !object->own_event);
}

static void learn_object(Zones *zones, Script *script, const Entity *entity, GArray *cells)
{
    ZoneMap *map = zones->maps->pdata[entity->map->index];
    const LevelEvent *event = entity->object->event;
    ObjectRole role = zones_role(zones, script, entity);
    cells->len = 0;
    map->has_plates |= role == ROLE_PLATE;
    if (role_is_block(role) || entity->object->follows) return;
    bool blocks = may_block(entity->object, entity->map->world);
    uint64_t stance = (uint64_t)(uint32_t)entity->body.at.x << 32 | (uint32_t)entity->body.at.y;
    stance = stance * 1000003 + (entity->map->index + 1) * 2 + blocks;
    uint64_t *learnt = &zones->learnt[aspect_of_object(zones->lexicon, entity)->id];
    if (stance == *learnt && !entity->object->own_event) return;
    *learnt = stance;
    if (blocks) blocked_cells(map, entity, cells);
    if (event->trigger == TRIGGER_TOUCH && (event->script || event->leave))
        zone_touch_cells(map, entity, 0, cells);
    if (role == ROLE_PLATE) zone_square(map, entity->body.at, 0, cells);
    FOR_EACH_VALUE (int32_t, cell, cells) add_threshold(map, *cell, aspect_of_object(zones->lexicon, entity));
}

static void judge_room(ZoneMap *map, const Entity *block)
{
    Cell home = cell_at(block->object->event->at);
    if (map->is_cramped || !grid_contains(&map->grid, home)) return;
    int32_t zone = map->labels[grid_index(&map->grid, home)], room = 0;
    for (size_t i = 0; i < cell_count(map); i++) room += map->labels[i] == zone;
    map->is_cramped = !map->has_plates || (zone >= 0 && room <= CRAMPED_CELLS);
    map->uncertain |= map->is_cramped;
}

void zones_learn(Zones *zones, Script *script, const World *world)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GPtrArray) blocks = g_ptr_array_new();
    FOR_EACH (Entity, entity, world->entities) {
        if (!entity || !entity->object || entity->gone || entity->kind == KIND_COMPANION) continue;
        learn_object(zones, script, entity, cells);
        if (role_is_block(zones_role(zones, script, entity))) g_ptr_array_add(blocks, entity);
    }
    FOR_EACH (Map, real, world->maps) {
        ZoneMap *map = zones->maps->pdata[real_index];
        const uint8_t *solid = real->terrain.grid.solid;
        bool changed = memcmp(solid, map->grid.solid, cell_count(map)) != 0;
        for (size_t i = 0; changed && i < cell_count(map); i++)
            if (solid[i] != map->grid.solid[i]) add_threshold(map, (int32_t)i, NULL);
        if (map->unlabelled) label(map);
    }
    FOR_EACH (Entity, block, blocks) judge_room(zones->maps->pdata[block->map->index], block);
}

static bool is_one_opening(const ZoneMap *map, const LevelDoor *border)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    zone_door_cells(map, border, cells);
    int32_t zone = LABEL_THRESHOLD;
    FOR_EACH_VALUE (int32_t, cell, cells) {
        for (int side = 0; side <= 4; side++) {
            int32_t next = side < 4 ? zone_neighbour(map, *cell, side) : *cell;
            if (next < 0) continue;
            if (g_hash_table_contains(map->keepers, GINT_TO_POINTER(next))) return false;
            if (map->labels[next] >= 0 && zone >= 0 && map->labels[next] != zone) return false;
            zone = MAX(zone, map->labels[next]);
        }
    }
    return true;
}

bool zones_borders_are_doors(const Zones *zones, const Map *real)
{
    const ZoneMap *map = zones->maps->pdata[real->index];
    FOR_EACH_VALUE (LevelDoor, door, real->level->doors)
        if (door_is_border(door) && !is_one_opening(map, door)) return false;
    for (size_t i = 0; i < cell_count(map); i++) {
        for (int side = 0; side < 4 && real->terrain.grid.solid[i] != map->grid.solid[i]; side++) {
            int32_t next = zone_neighbour(map, (int32_t)i, side);
            if (next < 0 || !level_is_on_map(real->level, zone_cell(map, (size_t)next))) return false;
        }
    }
    return true;
}

static void mark(uint8_t *ground, GArray *cells, Footing kind)
{
    FOR_EACH_VALUE (int32_t, cell, cells)
        if (ground[*cell] != FOOTING_CLOSED) ground[*cell] = (uint8_t)kind;
    cells->len = 0;
}

uint8_t *zones_ground(Zones *zones, Script *script, const Entity *player)
{
    const Map *real = player->map;
    const ZoneMap *map = zones->maps->pdata[real->index];
    uint8_t *ground = g_malloc(cell_count(map));
    for (size_t i = 0; i < cell_count(map); i++) ground[i] = real->terrain.grid.solid[i] ? FOOTING_CLOSED : 0;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    map_find(real, area_around((Point){0, 0}, INT32_MAX / 2), FIND_OBJECTS, objects);
    FOR_EACH (Entity, entity, objects) {
        if (entity->kind == KIND_COMPANION || entity->object->follows) continue;
        const LevelEvent *event = entity->object->event;
        Presence presence = object_presence(entity->object, player->client);
        ObjectRole role = zones_role(zones, script, entity);
        if (presence.blocks && (map->is_cramped || !role_is_block(role))) blocked_cells(map, entity, cells);
        mark(ground, cells, FOOTING_CLOSED);
        if (event->trigger == TRIGGER_TOUCH && presence.awake &&
            (event->leave || object_has_script(entity->object, player->client->character)))
            zone_touch_cells(map, entity, 0, cells);
        if (role == ROLE_PLATE && presence.awake) zone_square(map, entity->body.at, 0, cells);
        mark(ground, cells, FOOTING_SETS_OFF);
    }
    FOR_EACH_VALUE (LevelDoor, door, real->level->doors) zone_door_cells(map, door, cells);
    mark(ground, cells, FOOTING_DOOR);
    return ground;
}

/* Of the zone that is reached first from there: its first cell among those that can be reached. */
static int32_t first_cell_reached(const ZoneMap *map, uint8_t *ground, int32_t from)
{
    g_autofree int32_t *queue = g_new(int32_t, cell_count(map));
    int32_t zone = LABEL_THRESHOLD, first = INT32_MAX;
    ground[queue[0] = from] = FOOTING_CLOSED;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        int32_t cell = queue[head];
        if (zone < 0) zone = map->labels[cell];
        if (zone >= 0 && !map->is_cramped) return zone;
        if (zone >= 0 && map->labels[cell] != zone) continue;
        if (zone >= 0) first = MIN(first, cell);
        for (int side = 0; side < 4; side++) {
            int32_t next = zone_neighbour(map, cell, side);
            if (next < 0 || ground[next] == FOOTING_CLOSED || ground[next] == FOOTING_SETS_OFF) continue;
            ground[queue[tail++] = next] = FOOTING_CLOSED;
        }
    }
    return zone >= 0 ? first : from;
}

Code zones_spot(Zones *zones, Script *script, const Entity *player, Place place)
{
    const ZoneMap *map = zones->maps->pdata[place.map->index];
    Cell at = cell_at(place.at);
    int32_t cell = grid_contains(&map->grid, at) ? (int32_t)grid_index(&map->grid, at) : 0;
    if (map->labels[cell] >= 0 && (!map->is_cramped || place.map != player->map)) {
        cell = map->labels[cell];
    } else if (place.map == player->map) {
        g_autofree uint8_t *ground = zones_ground(zones, script, player);
        if (ground[cell] != FOOTING_SETS_OFF) cell = first_cell_reached(map, ground, cell);
    }
    return spot_code(place.map->index, (size_t)cell);
}
