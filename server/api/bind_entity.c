/* What players and objects have in common. */
#include "common/base/colour.h"
#include "common/base/each.h"
#include "server/api/bindings.h"
#include "server/api/traits.h"
#include "server/script/task.h"
#include "server/world/follower.h"

#include <math.h>

enum { COST_OF_A_WALK = 200, TRACE_STEP = CELL / 6 };

static int exists(lua_State *L)
{
    const Entity *entity = check_entity(L, 1);
    lua_pushboolean(
        L, entity && !(entity->object && object_is_removed(entity->object, context_view(script_of(L)))));
    return 1;
}

static int position(lua_State *L)
{
    Place place = check_place(L, 1);
    if (!lua_isnoneornil(L, 2)) {
        const Entity *entity = check_entity(L, 1), *viewer = check_entity(L, 2);
        if (entity && viewer && viewer->client && viewer != entity)
            place.at = entity_position_before(entity, viewer->client->lag);
    }
    push_point(L, place.at);
    lua_pushstring(L, place.map->name);
    return 3;
}

static int map(lua_State *L)
{
    Script *script = sandbox_of(L)->owner;
    const Entity *watched = script->context.watchlist ? check_entity(L, 1) : NULL;
    if (watched && watched->object) context_read(script, object_mark(watched->object, MARK_MAP, NULL));
    push_map(L, check_place(L, 1).map);
    return 1;
}

static int facing(lua_State *L)
{
    Direction direction = check_place(L, 1).facing;
    Cell step = direction_offset(direction);
    double length = step.x && step.y ? G_SQRT2 : 1;
    lua_pushstring(L, direction_name(direction));
    lua_pushnumber(L, step.x / length);
    lua_pushnumber(L, step.y / length);
    return 3;
}

static int face(lua_State *L)
{
    Entity *entity = check_entity(L, 1);
    Direction direction;
    if (lua_type(L, 2) == LUA_TSTRING) {
        direction = direction_parse(lua_tostring(L, 2));
        luaL_argcheck(L, direction != DIR_NONE, 2, "a direction is n, ne, e, se, s, sw, w or nw");
    } else {
        direction = direction_toward(check_place(L, 1).at, check_place(L, 2).at);
    }
    if (entity && direction != DIR_NONE) entity->body.facing = direction;
    return 0;
}

bool claim_for_moving(lua_State *L, Entity *entity)
{
    Scene *scene = script_of(L)->context.scene;
    return entity && (!scene || scene_hold(scene, entity));
}

Draft *follower_draft(lua_State *L)
{
    return script_of(L)->context.read_only ? NULL : context_draft(L);
}

void stop_following(lua_State *L, Entity *entity)
{
    if (entity->object && entity->object->follows) follower_release(entity->object, follower_draft(L));
}

static int call_again(lua_State *L, int status G_GNUC_UNUSED, lua_KContext unused G_GNUC_UNUSED)
{
    lua_CFunction binding = lua_tocfunction(L, -1);
    lua_pop(L, 1);
    return binding(L);
}

void wait_out_talk(lua_State *L, const Entity *entity, lua_CFunction binding)
{
    const Task *task = script_of(L)->context.task;
    if (!task || !task_must_spare(task, entity) || !task_can_wait(L)) return;
    task_prepare_wait(L, WAIT_TALK, 1)->walker = entity->id;
    lua_pushcfunction(L, binding);
    lua_yieldk(L, 0, 0, call_again);
}

void wait_for_audience(lua_State *L, lua_CFunction binding)
{
    const Scene *scene = script_of(L)->context.scene;
    if (!scene || !scene->audience.due || !task_can_wait(L)) return;
    task_prepare_wait(L, WAIT_TIME, 1);
    lua_pushcfunction(L, binding);
    lua_yieldk(L, 0, 0, call_again);
}

static bool watches_from_afar(lua_State *L)
{
    const Entity *entity = check_entity(L, 1);
    const Character *character =
        entity && entity->client ? entity->client->character : absent_member_at(L, 1);
    return character && audience_is_afar(script_of(L)->context.scene, character);
}

Place check_warp(lua_State *L, int index)
{
    Place place = {check_map(L, index)};
    bool by_name = lua_type(L, index + 1) != LUA_TNUMBER;
    const char *spawn = by_name ? luaL_optstring(L, index + 1, NULL) : NULL;
    Error error;
    if (!world_find_spawn(place.map->world, place.map->name, spawn, &place, &error)) raise_error(L, &error);
    if (!by_name) place.at = check_point(L, index + 1);
    luaL_argcheck(L, grid_contains(&place.map->terrain.grid, cell_at(place.at)), index + 1,
                  "the point is off the map");
    context_draft(L);
    Context *context = &script_of(L)->context;
    *(context->scene ? &context->scene->wrote : &context->unrepeatable) = true;
    return place;
}

static int32_t check_speed(lua_State *L, int index)
{
    int32_t speed = (check_distance(L, index) + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    return CLAMP(speed, 0, SPEED_MAX);
}

static int finish_walk(lua_State *L, int status G_GNUC_UNUSED, lua_KContext serial)
{
    const Entity *entity = check_entity(L, 1);
    lua_pushboolean(L, entity && entity->walk.serial == (uint32_t)serial && entity->walk.arrived);
    return 1;
}

/* With an airspeed it flies there. */
static int travel(lua_State *L, lua_CFunction binding, int32_t airspeed)
{
    Entity *entity = check_entity(L, 1);
    Point goal = check_point(L, 2);
    wait_out_talk(L, entity, binding);
    Task *task = task_prepare_wait(L, WAIT_WALK, 1);
    task->walker = 0;
    sandbox_charge(L, COST_OF_A_WALK);
    if (watches_from_afar(L)) return lua_yieldk(L, 0, -1, finish_walk);
    Character *absent = absent_member_at(L, 1);
    if (absent) scene_walk_absent(task->scene, absent, goal);
    if (!claim_for_moving(L, entity)) return lua_yieldk(L, 0, -1, finish_walk);
    /* Only an object's own scripts hold still for a scene or a pause: any other would wait for ever. */
    stop_following(L, entity);
    if (airspeed)
        walk_fly(entity, goal, airspeed, task->owner != entity->id);
    else
        walk_to(entity, goal, EFFORT_FAR, task->owner != entity->id);
    entity->walk.polite = !task->scene && (!entity->object || entity->object->talkers == 0);
    task->walker = entity->id;
    task->walk_serial = entity->walk.serial;
    return lua_yieldk(L, 0, entity->walk.serial, finish_walk);
}

static int walk_to_point(lua_State *L)
{
    return travel(L, walk_to_point, 0);
}

static int fly_to_point(lua_State *L)
{
    const Entity *entity = check_entity(L, 1);
    bool is_on_map = !entity || grid_contains(&entity->map->terrain.grid, cell_at(check_point(L, 2)));
    luaL_argcheck(L, is_on_map, 2, "the point is off the map");
    int32_t airspeed = check_speed(L, 4);
    luaL_argcheck(L, airspeed > 0, 4, "the speed must be above 0");
    return travel(L, fly_to_point, airspeed);
}

static int place(lua_State *L)
{
    Entity *entity = check_entity(L, 1);
    Point at = check_point(L, 2);
    wait_out_talk(L, entity, place);
    if (watches_from_afar(L)) return 0;
    Character *absent = absent_member_at(L, 1);
    Place to = check_place(L, 1);
    to.at = at;
    if (absent) scene_warp(script_of(L)->context.scene, absent, to);
    if (!claim_for_moving(L, entity)) return 0;
    stop_following(L, entity);
    if (entity->client)
        player_warp(entity->client, to, script_of(L)->context.scene);
    else
        entity_teleport(entity, to);
    return 0;
}

static int push(lua_State *L)
{
    Entity *entity = check_entity(L, 1);
    Point by = check_point(L, 2);
    int64_t asked = check_ticks(L, 4);
    int ticks = (int)CLAMP(asked, 1, IMPULSE_TICKS_MAX);
    wait_out_talk(L, entity, push);
    if (!watches_from_afar(L) && claim_for_moving(L, entity))
        walk_impulse(entity, (Point){by.x / ticks, by.y / ticks}, ticks);
    return 0;
}

static Entity *blocker_at(Point point, const GPtrArray *blockers)
{
    FOR_EACH (Entity, blocker, blockers)
        if (ABS(blocker->body.at.x - point.x) <= CELL / 2 && ABS(blocker->body.at.y - point.y) <= CELL / 2)
            return blocker;
    return NULL;
}

/* Those that stand near a line and would stop `mover`. Whoever fights is a target, and so no cover. */
static void find_cover(Place from, Point to, const Entity *mover, GPtrArray *found)
{
    Area area = {{MIN(from.at.x, to.x) - CELL, MIN(from.at.y, to.y) - CELL},
                 {MAX(from.at.x, to.x) + CELL, MAX(from.at.y, to.y) + CELL}};
    map_find(from.map, area, FIND_OBJECTS, found);
    guint kept = 0;
    FOR_EACH (Entity, entity, found)
        if (entity != mover && entity->kind == KIND_OBJECT &&
            object_presence(entity->object, mover ? mover->client : NULL).blocks)
            found->pdata[kept++] = entity;
    found->len = kept;
}

static int trace(lua_State *L)
{
    const Entity *mover = check_entity(L, 1);
    Place from = {check_place(L, 1).map, check_point(L, 2)};
    Point to = check_point(L, 4);
    const Grid *grid = mover ? entity_grid(mover) : &from.map->terrain.grid;
    GPtrArray *cover = script_of(L)->found;
    find_cover(from, to, mover, cover);
    /* One that the line begins in does not stop it. */
    for (Entity *under; (under = blocker_at(from.at, cover));) g_ptr_array_remove(cover, under);

    int64_t length = point_distance(from.at, to), steps = length / TRACE_STEP + 1, step = 1;
    Entity *blocker = NULL;
    for (; step <= steps; step++) {
        Point at = point_between(from.at, to, step, steps);
        if ((blocker = blocker_at(at, cover)) || grid_solid(grid, cell_at(at))) break;
    }
    sandbox_charge(L, step * (1 + cover->len) / 2);
    if (step > steps) return 0;
    lua_pushnumber(L, (double)(length * (step - 1)) / (double)(steps * CELL));
    if (blocker) push_entity(L, blocker);
    return blocker ? 2 : 1;
}

static int set_speed(lua_State *L)
{
    Entity *entity = check_entity(L, 1);
    change_trait(L, entity, TRAIT_SPEED, INTEGER_VALUE(check_speed(L, 2)));
    return 0;
}

static int set_sprite(lua_State *L)
{
    Entity *entity = check_entity(L, 1);
    const char *sprite = check_word(L, 2, LEVEL_SPRITE_BYTES_MAX);
    change_trait(L, entity, TRAIT_SPRITE, STRING_VALUE(sprite));
    return 0;
}

static int set_tint(lua_State *L)
{
    Entity *entity = check_entity(L, 1);
    const char *colour = luaL_optstring(L, 2, NULL);
    uint32_t rgba = 0;
    luaL_argcheck(L, !colour || (colour_parse_hex(colour, &rgba) && (rgba & 0xff) == 0xff), 2,
                  "a tint is written \"#rrggbb\"");
    double opacity = luaL_optnumber(L, 3, 1);
    luaL_argcheck(L, opacity >= 0 && opacity <= 1, 3, "opacity is from 0 to 1");
    /* 0 is for no tint, so black is the next thing to it. */
    change_trait(L, entity, TRAIT_TINT, INTEGER_VALUE(colour ? MAX(rgba >> 8, 1) : 0));
    change_trait(L, entity, TRAIT_SHEERNESS, INTEGER_VALUE((int64_t)(UINT8_MAX * (1 - opacity))));
    return 0;
}

static int set_pose(lua_State *L)
{
    Entity *entity = check_entity(L, 1);
    Nearest nearest = {luaL_checkstring(L, 2)};
    int64_t ticks = lua_isnoneornil(L, 3) ? -1 : check_ticks(L, 3);
    for (Pose pose = 0; pose < POSE_COUNT; pose++) {
        if (!g_str_equal(nearest.word, pose_name(pose))) continue;
        if (ticks < 0) change_trait(L, entity, TRAIT_POSE, INTEGER_VALUE(pose));
        if (ticks >= 0 && entity) entity_set_pose(entity, pose, MAX(ticks, 1));
        return 0;
    }
    Error error;
    for (Pose pose = 0; pose < POSE_COUNT; pose++) nearest_offer(&nearest, pose_name(pose));
    nearest_error(&nearest, "pose", &error);
    raise_error(L, &error);
}

static int set_health(lua_State *L)
{
    Entity *entity = check_entity(L, 1);
    double fraction = fmax(0, fmin(luaL_checknumber(L, 2), 1));
    /* A scratch shows, and so does the last hit point. */
    double shown = fraction == 1 || fraction == 0 ? fraction * HEALTH_FULL
                                                  : CLAMP(fraction * HEALTH_FULL, 1, HEALTH_FULL - 1);
    change_trait(L, entity, TRAIT_HEALTH, INTEGER_VALUE((int64_t)shown));
    return 0;
}

static int is_busy(lua_State *L)
{
    const Entity *entity = check_entity(L, 1);
    lua_pushboolean(L, entity && entity_is_busy(entity));
    return 1;
}

static int start_task(lua_State *L)
{
    const Entity *entity = check_entity(L, 1);
    if (entity) start_task_from(L, 2, entity);
    return 0;
}

static int observe(lua_State *L)
{
    const Entity *entity = check_entity(L, 1);
    if (entity) observe_from(L, 2, entity);
    return 0;
}

void bind_entity(lua_State *L)
{
    static const luaL_Reg METHODS[] = {
        {"exists", exists},
        {"position", position},
        {"map", map},
        {"facing", facing},
        {"face", face},
        {"walkTo", walk_to_point},
        {"flyTo", fly_to_point},
        {"place", place},
        {"push", push},
        {"setSpeed", set_speed},
        {"setSprite", set_sprite},
        {"setPose", set_pose},
        {"setHealth", set_health},
        {"trace", trace},
        {"isBusy", is_busy},
        {"startTask", start_task},
        {"observe", observe},
        {"setTint", set_tint},
        {NULL},
    };
    handles_define_class(L, "Entity", METHODS);
}
