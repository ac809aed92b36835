#include "server/probe/route.h"

#include "common/base/each.h"
#include "common/sim/reach.h"
#include "server/probe/taps.h"
#include "server/world/client.h"

enum { PUSHING_CELLS_MAX = 1500 };

typedef struct {
    const ZoneMap *map;
    size_t size;
    int32_t from, zone;
    int32_t *order; /* for each cell: when it was reached, counted from 1; or 0 */
} Flood;

static Flood begin_flood(const StoryStage *stage, const Entity *player)
{
    const ZoneMap *map = stage->zones->maps->pdata[player->map->index];
    size_t size = (size_t)map->grid.width * (size_t)map->grid.height;
    Cell cell = cell_at(player->body.at);
    int32_t from = grid_contains(&map->grid, cell) ? (int32_t)grid_index(&map->grid, cell) : 0;
    return (Flood){map, size, from, map->labels[from], g_new0(int32_t, size)};
}

static bool is_home_ground(const Flood *flood, int32_t cell)
{
    return flood->map->labels[cell] == LABEL_THRESHOLD || flood->map->labels[cell] == flood->zone;
}

/* It reaches into other zones and what sets something off, but not through them. A NULL ground has every
 * threshold open. One who stands in a range already may cross the rest of it. */
static void spread(Flood *flood, const uint8_t *ground)
{
    g_autofree int32_t *queue = g_new(int32_t, flood->size);
    g_autofree bool *within = g_new0(bool, flood->size);
    int32_t count = flood->order[queue[0] = flood->from] = 1;
    within[flood->from] = ground && ground[flood->from] == FOOTING_SETS_OFF;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        for (int side = 0; side < 4; side++) {
            int32_t next = zone_neighbour(flood->map, queue[head], side);
            if (next < 0 || flood->order[next] || flood->map->labels[next] == LABEL_WALL) continue;
            if (ground && ground[next] == FOOTING_CLOSED) continue;
            flood->order[next] = ++count;
            const GPtrArray *here = g_hash_table_lookup(flood->map->keepers, GINT_TO_POINTER(queue[head]));
            const GPtrArray *there =
                within[queue[head]] ? g_hash_table_lookup(flood->map->keepers, GINT_TO_POINTER(next)) : NULL;
            within[next] = here && there && there->len == 1 &&
                           g_ptr_array_find((GPtrArray *)here, there->pdata[0], NULL);
            if (is_home_ground(flood, next) && (!ground || ground[next] == FOOTING_FREE || within[next]))
                queue[tail++] = next;
        }
    }
}

void route_read_keepers(StoryStage *stage, const Entity *player, int32_t cell)
{
    const ZoneMap *map = stage->zones->maps->pdata[player->map->index];
    const GPtrArray *keepers = g_hash_table_lookup(map->keepers, GINT_TO_POINTER(cell));
    if (map->grid.solid[cell] || !keepers)
        trace_read_group(&stage->trace,
                         group_of_cell(stage->lexicon, player->map->name, zone_cell(map, (size_t)cell)),
                         NULL);
    for (guint i = 0; keepers && i < keepers->len; i++) {
        FactOwner name = ((const Aspect *)keepers->pdata[i])->owner;
        Entity *keeper = stage_object(stage, name.map, name.object);
        trace_read_group(&stage->trace, group_of_object(stage->lexicon, name.map, name.object), NULL);
        if (keeper && keeper->object->event->trigger == TRIGGER_TOUCH)
            tap_entry(&stage->trace, keeper->object, player->client->character, NULL);
    }
}

/* Of the thresholds that join the player's zone to the goals. */
static void read_thresholds(StoryStage *stage, const Entity *player, const GArray *goals)
{
    Flood open = begin_flood(stage, player);
    spread(&open, NULL);
    g_autoptr(GArray) pending = g_array_copy((GArray *)goals);
    for (guint i = 0; i < pending->len; i++) {
        int32_t cell = g_array_index(pending, int32_t, i);
        if (!open.order[cell]) continue;
        open.order[cell] = 0;
        if (open.map->labels[cell] == LABEL_THRESHOLD) route_read_keepers(stage, player, cell);
        for (int side = 0; side < 4; side++) {
            int32_t next = zone_neighbour(open.map, cell, side);
            if (next >= 0 && open.map->labels[next] == LABEL_THRESHOLD) g_array_append_val(pending, next);
        }
    }
    g_free(open.order);
}

static void read_blocks(StoryStage *stage, const Map *map)
{
    FOR_EACH (Entity, entity, map->world->entities)
        if (entity && entity->object && entity->map == map && !entity->gone &&
            role_is_block(zones_role(stage->zones, stage->game->script, entity)))
            tap_object(&stage->trace, entity, NULL);
}

static int32_t find_route(StoryStage *stage, const Entity *player, const GArray *goals, Footing aimed,
                          bool nearest, bool abroad)
{
    Flood flood = begin_flood(stage, player);
    g_autofree int32_t *order = flood.order;
    if (flood.map->is_cramped) read_blocks(stage, player->map);
    int32_t best = NO_ROUTE;
    FOR_EACH_VALUE (int32_t, goal, goals)
        if (flood.zone >= 0 && flood.map->labels[*goal] == flood.zone && !flood.map->is_cramped) return *goal;

    g_autofree uint8_t *ground = zones_ground(stage->zones, stage->game->script, player);
    spread(&flood, ground);
    FOR_EACH_VALUE (int32_t, goal, goals) {
        bool usable = (ground[*goal] == aimed || (!aimed && *goal == flood.from)) &&
                      (abroad || is_home_ground(&flood, *goal));
        if (order[*goal] && usable && (best == NO_ROUTE || (nearest && order[*goal] < order[best])))
            best = *goal;
    }
    read_thresholds(stage, player, goals);
    return best;
}

int32_t route_to_cells(StoryStage *stage, const Entity *player, const GArray *goals, Footing aimed,
                       bool nearest)
{
    return find_route(stage, player, goals, aimed, nearest, false);
}

int32_t route_to_object(StoryStage *stage, const Entity *player, const Entity *object)
{
    const ZoneMap *map = stage->zones->maps->pdata[player->map->index];
    int range = MAX(object->object->event->range, 1);
    g_autoptr(GArray) square = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(int32_t));
    zone_square(map, object->body.at, range, square);
    Cell there = cell_at(object->body.at);
    /* The nearest first, and its own cell last. */
    for (int distance = 1; distance <= 2 * range + 1; distance++) {
        FOR_EACH_VALUE (int32_t, index, square) {
            Cell cell = zone_cell(map, (size_t)*index);
            if (ABS(cell.x - there.x) + ABS(cell.y - there.y) != distance % (2 * range + 1)) continue;
            bool reaches = false;
            for (Direction facing = DIR_N; facing < DIR_NONE; facing++)
                reaches |= reach_search(&player->map->terrain.grid, cell_centre(cell), facing,
                                        object->body.at, range);
            if (reaches) g_array_append_val(goals, *index);
        }
    }
    return route_to_cells(stage, player, goals, FOOTING_FREE, false);
}

int32_t route_to_zone(StoryStage *stage, const Entity *player, int32_t zone)
{
    Flood flood = begin_flood(stage, player);
    g_free(flood.order);
    if (zone == flood.zone) return NO_ROUTE;
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t cell = 0; cell < (int32_t)flood.size; cell++)
        if (flood.map->labels[cell] == zone) g_array_append_val(goals, cell);
    return find_route(stage, player, goals, FOOTING_FREE, true, true);
}

/* Of int32_t: the cells of the player's zone and its plates, less those of the other blocks. */
static GArray *find_floor(StoryStage *stage, const Entity *player, const Entity *block, Flood *flood)
{
    g_autofree uint8_t *ground = zones_ground(stage->zones, stage->game->script, player);
    FOR_EACH (Entity, entity, player->map->world->entities) {
        if (!entity || !entity->object || entity->map != player->map || entity == block) continue;
        ObjectRole role = zones_role(stage->zones, stage->game->script, entity);
        Cell cell = cell_at(entity->body.at);
        if (!grid_contains(&flood->map->grid, cell)) continue;
        uint8_t *here = &ground[grid_index(&flood->map->grid, cell)];
        if (role == ROLE_PLATE && *here == FOOTING_SETS_OFF) *here = FOOTING_FREE;
        if (role_is_block(role) && object_presence(entity->object, NULL).blocks) *here = FOOTING_CLOSED;
    }
    /* Their own cell stands for the whole zone, so a block may well be on it. */
    ground[flood->from] = FOOTING_FREE;
    spread(flood, ground);
    GArray *floor = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t cell = 0; cell < (int32_t)flood->size; cell++) {
        bool is_floor = flood->order[cell] && ground[cell] == FOOTING_FREE && is_home_ground(flood, cell);
        if (is_floor) g_array_append_val(floor, cell);
        flood->order[cell] = is_floor ? (int32_t)floor->len : 0;
    }
    return floor;
}

/* A position is the floor cells of the block and of the player. `came_from` leads back to the first. */
static GArray *list_pushes(const GArray *floor, const int32_t *came_from, int32_t last)
{
    GArray *pushes = g_array_new(FALSE, FALSE, sizeof(int32_t));
    int32_t count = (int32_t)floor->len;
    for (int32_t at = last, before; (before = came_from[at] - 1) != at; at = before)
        if (before / count != at / count)
            g_array_prepend_val(pushes, g_array_index(floor, int32_t, before % count));
    return pushes;
}

GArray *route_pushes(StoryStage *stage, const Entity *player, const Entity *block, int32_t goal)
{
    Flood flood = begin_flood(stage, player);
    g_autofree int32_t *number = flood.order;
    g_autoptr(GArray) floor = find_floor(stage, player, block, &flood);
    int32_t count = (int32_t)floor->len,
            start = number[grid_index(&flood.map->grid, cell_at(block->body.at))];
    if (!start || count > PUSHING_CELLS_MAX) return NULL;
    read_blocks(stage, player->map);
    if (!number[goal] || number[goal] == start) return NULL;

    g_autofree int32_t *came_from = g_new0(int32_t, (size_t)count * (size_t)count);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int32_t));
    int32_t first = (start - 1) * count + number[flood.from] - 1;
    came_from[first] = first + 1;
    g_array_append_val(queue, first);
    for (guint head = 0; head < queue->len; head++) {
        int32_t at = g_array_index(queue, int32_t, head), lies = at / count;
        if (lies == number[goal] - 1) return list_pushes(floor, came_from, at);
        for (int side = 0; side < 4; side++) {
            int32_t step = zone_neighbour(flood.map, g_array_index(floor, int32_t, at % count), side);
            if (step < 0 || !number[step]) continue;
            int32_t beyond = number[step] - 1 == lies ? zone_neighbour(flood.map, step, side)
                                                      : g_array_index(floor, int32_t, lies);
            if (beyond < 0 || !number[beyond]) continue;
            int32_t next =
                (number[beyond] - 1) * count + (number[step] - 1 == lies ? at % count : number[step] - 1);
            if (came_from[next]) continue;
            came_from[next] = at + 1;
            g_array_append_val(queue, next);
        }
    }
    return NULL;
}
