#include "server/world/walk.h"

#include "common/base/each.h"
#include "server/world/world.h"

enum { REPLANS_MAX = 4, DETOUR_MARGIN = 12 * CELL, STRAGGLER_DISTANCE = 10 * CELL };

static void enlist(Entity *entity)
{
    if (!entity->moving) g_array_append_val(entity->map->movers, entity->id);
    entity->moving = true;
}

static Blockers blockers_between(const Entity *entity, Point goal, int32_t margin)
{
    Point at = entity->body.at;
    Area area = {{MIN(at.x, goal.x) - margin, MIN(at.y, goal.y) - margin},
                 {MAX(at.x, goal.x) + margin, MAX(at.y, goal.y) + margin}};
    return map_blockers(entity->map, area, entity);
}

static uint32_t *stroll_of(const World *world, EntityId id)
{
    return &g_array_index(world->strolls, uint32_t, entity_slot(id));
}

uint32_t walk_stroll(const World *world, EntityId id)
{
    return *stroll_of(world, id);
}

void walk_end_stroll(const Entity *entity)
{
    *stroll_of(entity->map->world, entity->id) = 0;
}

static void finish(Entity *entity, bool arrived)
{
    walk_end_stroll(entity);
    entity->walk.mode = WALK_NONE;
    entity->walk.arrived = arrived;
}

/* False when there is nowhere left to go. */
static bool take_waypoint(Walk *walk)
{
    guint left = walk->cells ? walk->cells->len - walk->next_cell : 0;
    if (left == 0) return false;
    Cell cell = g_array_index(walk->cells, Cell, walk->next_cell++);
    walk->waypoint = left == 1 && walk->reachable ? walk->goal : cell_centre(cell);
    return true;
}

static void plan(Entity *entity)
{
    Walk *walk = &entity->walk;
    const Grid *grid = entity_grid(entity);
    Point at = entity->body.at;
    if (walk->cells) walk->cells->len = 0;
    walk->next_cell = 0;
    walk->waypoint = walk->goal;
    walk->reachable =
        walk->airspeed || move_line_clear(at, walk->goal, grid, blockers_between(entity, walk->goal, CELL));
    if (walk->reachable) return;

    if (!walk->cells) walk->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    int32_t margin = walk->effort > EFFORT_NEAR ? DETOUR_MARGIN : 3 * CELL;
    PathQuery query = {cell_at(at), cell_at(walk->goal), false, blockers_between(entity, walk->goal, margin),
                       walk->effort};
    walk->reachable = path_find(entity->map->world->finder, grid, &query, walk->cells);
    if (!take_waypoint(walk) && !walk->reachable) walk->waypoint = at;
}

static void begin(Entity *entity, WalkMode mode, bool in_scene)
{
    Walk *walk = &entity->walk;
    *walk = (Walk){.mode = mode, .serial = walk->serial + 1, .in_scene = in_scene, .cells = walk->cells};
    const Object *object = entity->object;
    bool strolls = object && !object->jumped && !entity->scene && entity->map == object->home;
    *stroll_of(entity->map->world, entity->id) = strolls ? walk->serial : 0;
    enlist(entity);
}

void walk_to(Entity *entity, Point goal, int effort, bool in_scene)
{
    begin(entity, WALK_TO, in_scene);
    entity->walk.goal = goal;
    entity->walk.effort = effort;
    entity->walk.replans_left = REPLANS_MAX;
    plan(entity);
}

void walk_fly(Entity *entity, Point goal, int32_t airspeed, bool in_scene)
{
    begin(entity, WALK_TO, in_scene);
    entity->walk.goal = goal;
    entity->walk.airspeed = airspeed;
    plan(entity);
}

void walk_toward(Entity *entity, const Entity *target, int32_t distance, bool in_scene)
{
    walk_to(entity, target->body.at, EFFORT_NEAR, in_scene);
    entity->walk.leader = target->id;
    entity->walk.distance = distance;
}

void walk_follow(Entity *entity, const Entity *leader, int32_t distance)
{
    begin(entity, WALK_FOLLOW, false);
    entity->walk.leader = leader->id;
    entity->walk.distance = distance;
    entity->walk.effort = EFFORT_NEAR;
    entity->walk.goal = entity->walk.waypoint = entity->body.at;
    if (entity->walk.cells) entity->walk.cells->len = 0;
}

void walk_stop(Entity *entity)
{
    if (entity->walk.mode != WALK_NONE) finish(entity, false);
}

void walk_skip(Entity *entity)
{
    Walk *walk = &entity->walk;
    while (take_waypoint(walk)) continue;
    entity_move(entity, walk->waypoint);
    finish(entity, walk->reachable);
}

void walk_impulse(Entity *entity, Point by, int ticks)
{
    entity->body.impulse = (Point){CLAMP(by.x, -SPEED_MAX, SPEED_MAX), CLAMP(by.y, -SPEED_MAX, SPEED_MAX)};
    entity->body.impulse_ticks = CLAMP(ticks, 1, IMPULSE_TICKS_MAX);
    /* A player's plays out with its inputs, where the client predicts it. */
    if (entity->object) enlist(entity);
}

/* Goes up to `stride` toward the waypoint. False when something has closed the way since it was planned. */
static bool stride_on(Entity *entity, int32_t stride)
{
    Point at = entity->body.at, to = entity->walk.waypoint;
    int64_t distance = point_distance(at, to);
    if (distance == 0) return true;
    entity->body.facing = direction_toward(at, to);
    if (distance > stride) to = point_between(at, to, stride, distance);
    bool steps_in = !entity->walk.airspeed && !cell_equal(cell_at(at), cell_at(to));
    if (steps_in && map_cell_is_closed(entity->map, cell_at(to), entity)) return false;
    entity_move(entity, to);
    return true;
}

static void step_walk(Entity *entity)
{
    Walk *walk = &entity->walk;
    const Entity *target = walk->leader ? entity_find(entity->map->world, walk->leader) : NULL;
    int32_t speed = walk->airspeed ? walk->airspeed : entity->body.speed;
    if (target && point_distance(entity->body.at, target->body.at) <= walk->distance) {
        finish(entity, true);
    } else if (speed == 0) {
        finish(entity, false);
    } else if (!stride_on(entity, MAX(speed, 2))) {
        if (walk->replans_left-- > 0)
            plan(entity);
        else
            finish(entity, false);
    } else if (point_equal(entity->body.at, walk->waypoint) && !take_waypoint(walk)) {
        finish(entity, walk->reachable);
    }
}

static void step_follow(Entity *entity)
{
    Walk *walk = &entity->walk;
    const Entity *leader = entity_find(entity->map->world, walk->leader);
    if (!leader || leader->map != entity->map) return;
    Point spot = client_trail_point(leader->client, walk->distance);
    int32_t behind = point_distance(entity->body.at, spot);
    if (behind > STRAGGLER_DISTANCE) {
        entity_move(entity, spot);
        return;
    }
    /* Near its spot it keeps to the trail itself; from farther off it finds its own way, now and then. */
    bool due = point_equal(entity->body.at, walk->waypoint) && !take_waypoint(walk);
    if (behind <= CELL) {
        walk->waypoint = spot;
    } else if (due && entity->map->world->store->clock % 4 == 0) {
        walk->goal = spot;
        plan(entity);
    }
    int32_t pace = MAX(leader->body.speed, entity->body.speed);
    if (!stride_on(entity, behind > CELL ? pace * 5 / 4 : pace)) plan(entity);
}

static bool holds_still(Entity *entity)
{
    if (!entity->object) return false;
    if (entity->walk.in_scene) return entity->walk.polite && entity->object->talkers > 0;
    return entity_is_busy(entity) || !object_presence(entity->object, NULL).awake;
}

static void step_impulse(Entity *entity)
{
    Body body = entity->body;
    move_step(&body, DIR_NONE, entity_grid(entity),
              map_blockers(entity->map, area_around(body.at, 2 * CELL), entity));
    entity_move(entity, body.at);
    entity->body = body;
    if (body.impulse_ticks == 0 && entity->walk.mode == WALK_TO) plan(entity);
}

/* A long walk must end, which one against a current might never do. */
static bool is_adrift(Entity *entity)
{
    bool is_bound = entity->walk.mode == WALK_TO && entity->walk.effort == EFFORT_FAR;
    return entity->object->carried && !is_bound && !entity_is_busy(entity) &&
           object_presence(entity->object, NULL).awake;
}

/* What floats keeps to the ground that it lies on, wall or not, and makes for the middle of the next cell.
 * So it takes every bend of a channel, and goes the same way each time round. */
static void step_adrift(Entity *entity)
{
    Terrain *terrain = &entity->map->terrain;
    Point at = entity->body.at, drift = terrain_drift(terrain, at);
    if (!drift.x && !drift.y) return;
    bool floats = entity->kind == KIND_OBJECT;
    Cell here = cell_at(at);
    if (floats) {
        Point next = cell_centre((Cell){here.x + CLAMP(drift.x, -1, 1), here.y + CLAMP(drift.y, -1, 1)});
        Point to = point_between(at, next, point_distance((Point){0, 0}, drift), point_distance(at, next));
        drift = (Point){to.x - at.x, to.y - at.y};
    }
    Blockers blockers = map_blockers(entity->map, area_around(at, 2 * CELL), entity);
    const Grid *grid = terrain_grid_for(terrain, floats ? terrain_ground(terrain, here) : NULL, at);
    entity_move(entity, move_drift(at, drift, grid, blockers));
}

static void carry_objects(Map *map)
{
    const Grid *grid = &map->terrain.grid;
    Area all = {cell_centre((Cell){grid->left - 1, grid->top - 1}),
                cell_centre((Cell){grid->left + grid->width, grid->top + grid->height})};
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    map_find(map, all, FIND_OBJECTS, objects);
    FOR_EACH (Entity, entity, objects)
        if (is_adrift(entity)) step_adrift(entity);
}

void walks_step(Map *map)
{
    if (map->terrain.has_currents) carry_objects(map);
    guint kept = 0;
    FOR_EACH_VALUE (EntityId, id, map->movers) {
        entities_prefetch_from(map->world, map->movers, id);
        Entity *entity = entity_find(map->world, *id);
        if (!entity || entity->map != map) continue;
        bool sliding = entity->object && entity->body.impulse_ticks > 0;
        if (sliding)
            step_impulse(entity);
        else if (entity->walk.mode != WALK_NONE && !holds_still(entity))
            (entity->walk.mode == WALK_TO ? step_walk : step_follow)(entity);
        entity->moving = sliding || entity->walk.mode != WALK_NONE;
        if (entity->moving) g_array_index(map->movers, EntityId, kept++) = *id;
    }
    map->movers->len = kept;
}
