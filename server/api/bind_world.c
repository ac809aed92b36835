/* The world and its maps. */
#include "common/base/each.h"
#include "server/api/bindings.h"
#include "server/api/traits.h"

#include <math.h>

enum { COST_OF_A_SPAWN = 300, COST_OF_A_TILE = 100, CHASE_FACTOR_MAX = 100 };

static World *check_world(lua_State *L)
{
    handle_check(L, 1, HANDLE_WORLD, "the world");
    return script_of(L)->world;
}

static int world_add(lua_State *L)
{
    Slot *slot = context_slot(L, check_world(L)->facts, FACT_VARIABLE, luaL_checkstring(L, 2));
    luaL_checktype(L, 3, LUA_TNUMBER);
    Draft *draft = context_draft(L);
    ValueKind kind = draft_peek(draft, slot).kind;
    if (kind == VALUE_STRING || kind == VALUE_BOOLEAN)
        return luaL_error(L, "the variable %s is not a number", slot->name);
    draft_add(draft, slot, check_value(L, 3));
    return 0;
}

static int world_players(lua_State *L)
{
    GPtrArray *found = script_of(L)->found;
    found->len = 0;
    FOR_EACH (Client, client, check_world(L)->clients)
        if (client->player) g_ptr_array_add(found, client->player);
    push_entities(L, found);
    append_absent_members(L);
    return 1;
}

static int world_player(lua_State *L)
{
    World *world = check_world(L);
    const Client *client = client_of(world, store_find_character(world->store, luaL_checkstring(L, 2)));
    if (client && client->player)
        push_entity(L, client->player);
    else
        lua_pushnil(L);
    return 1;
}

static int world_object(lua_State *L)
{
    check_world(L);
    Error error;
    const Entity *entity = world_find_object(check_map(L, 2), luaL_checkstring(L, 3), &error);
    if (!entity) raise_error(L, &error);
    push_entity(L, entity);
    return 1;
}

static int world_map(lua_State *L)
{
    check_world(L);
    push_map(L, check_map(L, 2));
    return 1;
}

static int world_maps(lua_State *L)
{
    World *world = check_world(L);
    lua_newtable(L);
    FOR_EACH (Map, map, world->maps) {
        push_map(L, map);
        lua_rawseti(L, -2, map_index + 1);
    }
    return 1;
}

static int world_set_chase(lua_State *L)
{
    World *world = check_world(L);
    lua_Number factor = luaL_checknumber(L, 2);
    luaL_argcheck(L, factor >= 0 && factor <= CHASE_FACTOR_MAX, 2, "a factor is from 0 to 100");
    world_change_chase(world, context_draft(L), factor, check_ticks(L, 3));
    return 0;
}

static int world_get_chase(lua_State *L)
{
    lua_pushnumber(L, world_chase_factor(check_world(L)));
    return 1;
}

static int map_players(lua_State *L)
{
    push_entities(L, check_map(L, 1)->players);
    return 1;
}

static int compare_by_name(const void *a, const void *b)
{
    return strcmp((*(Entity *const *)a)->name, (*(Entity *const *)b)->name);
}

static int map_objects(lua_State *L)
{
    Map *map = check_map(L, 1);
    GPtrArray *found = script_of(L)->found;
    map_find(map, area_around((Point){0, 0}, INT32_MAX / 2), FIND_OBJECTS, found);
    const Draft *view = context_view(script_of(L));
    for (guint i = found->len; i-- > 0;)
        if (object_is_removed(((Entity *)found->pdata[i])->object, view))
            g_ptr_array_remove_index_fast(found, i);
    g_ptr_array_sort(found, compare_by_name);
    push_entities(L, found);
    return 1;
}

static int map_find_object(lua_State *L)
{
    const Entity *entity =
        map_object_named(check_map(L, 1), luaL_checkstring(L, 2), context_view(script_of(L)));
    if (entity)
        push_entity(L, entity);
    else
        lua_pushnil(L);
    return 1;
}

static int compare_by_distance(const void *first, const void *second, void *centre)
{
    const Entity *a = *(Entity *const *)first, *b = *(Entity *const *)second;
    int64_t to_a = point_distance_squared(a->body.at, *(Point *)centre),
            to_b = point_distance_squared(b->body.at, *(Point *)centre);
    return to_a != to_b ? (to_a < to_b ? -1 : 1) : (a->id > b->id) - (a->id < b->id);
}

static int map_near(lua_State *L)
{
    Map *map = check_map(L, 1);
    Point centre = check_point(L, 2);
    int64_t radius = check_distance(L, 4);
    EntityKind kind = lua_isnoneornil(L, 5) ? KIND_COUNT : check_kind(L, 5);
    GPtrArray *found = script_of(L)->found;
    FindWhat what = kind == KIND_COUNT ? FIND_ALL : kind == KIND_PLAYER ? FIND_PLAYERS : FIND_OBJECTS;
    map_find(map, area_around(centre, (int32_t)radius), what, found);
    guint kept = 0;
    FOR_EACH (Entity, entity, found) {
        if ((kind != KIND_COUNT && entity->kind != kind) ||
            point_distance_squared(entity->body.at, centre) > radius * radius)
            continue;
        if (!entity->object || object_presence(entity->object, NULL).visible) found->pdata[kept++] = entity;
    }
    found->len = kept;
    if (kept > 1) g_ptr_array_sort_with_data(found, compare_by_distance, &centre);
    push_entities(L, found);
    return 1;
}

static int map_is_blocked(lua_State *L)
{
    Map *map = check_map(L, 1);
    Cell cell = cell_at(check_point(L, 2));
    lua_pushboolean(L, map_cell_is_closed(map, cell, NULL));
    lua_pushboolean(L, grid_solid(&map->terrain.grid, cell));
    return 2;
}

static int map_ground_at(lua_State *L)
{
    lua_pushstring(L, terrain_ground(&check_map(L, 1)->terrain, cell_at(check_point(L, 2))));
    return 1;
}

static int map_current_at(lua_State *L)
{
    Point drift = terrain_drift(&check_map(L, 1)->terrain, check_point(L, 2));
    push_point(L, (Point){drift.x * TICKS_PER_SECOND, drift.y * TICKS_PER_SECOND});
    return 2;
}

static int map_can_see(lua_State *L)
{
    const Grid *grid = &check_map(L, 1)->terrain.grid;
    Point from = check_point(L, 2), to = check_point(L, 4);
    int64_t steps = point_distance(from, to) / (CELL / 3) + 1, step = 1;
    while (step <= steps && !grid_solid(grid, cell_at(point_between(from, to, step, steps)))) step++;
    sandbox_charge(L, step);
    lua_pushboolean(L, step > steps);
    return 1;
}

static int map_spawn_point(lua_State *L)
{
    Error error;
    const LevelSpawn *spawn = level_find_spawn(check_map(L, 1)->level, luaL_optstring(L, 2, NULL), &error);
    if (!spawn) raise_error(L, &error);
    push_point(L, spawn->at);
    return 2;
}

static int map_spawn_points(lua_State *L)
{
    const GArray *spawns = check_map(L, 1)->level->spawns;
    sandbox_charge(L, spawns->len);
    lua_createtable(L, (int)spawns->len, 0);
    int count = 0;
    FOR_EACH_VALUE (LevelSpawn, spawn, spawns) {
        if (spawn->at_border) continue;
        lua_pushstring(L, spawn->name);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int map_bounds(lua_State *L)
{
    const Grid *grid = &check_map(L, 1)->terrain.grid;
    const int32_t bounds[] = {grid->left, grid->top, grid->width, grid->height};
    for (size_t i = 0; i < G_N_ELEMENTS(bounds); i++) lua_pushinteger(L, bounds[i]);
    return G_N_ELEMENTS(bounds);
}

static int check_layer(lua_State *L, const Map *map)
{
    Error error;
    int layer = level_find_layer(map->level, check_word(L, 2, FACT_NAME_BYTES_MAX - 32), &error);
    if (layer < 0) raise_error(L, &error);
    return layer;
}

static int map_tile(lua_State *L)
{
    Map *map = check_map(L, 1);
    lua_pushinteger(L, terrain_tile(&map->terrain, check_layer(L, map), cell_at(check_point(L, 3))));
    return 1;
}

static int map_change_tile(lua_State *L)
{
    Map *map = check_map(L, 1);
    int layer = check_layer(L, map);
    Cell cell = cell_at(check_point(L, 3));
    lua_Integer gid = luaL_checkinteger(L, 5);
    luaL_argcheck(L, level_has_cell(map->level, layer, cell), 3, "the cell is off the map");
    luaL_argcheck(L,
                  gid >= 0 && gid <= UINT32_MAX &&
                      (level_has_gid(map->level, (uint32_t)gid) || !map->level->map->tilesets->len),
                  5, "no tileset has that tile");
    sandbox_charge(L, COST_OF_A_TILE);
    context_check_room(L);
    Scene *scene = script_of(L)->context.scene;
    TileEdit edit = {map, map_set_tile(map, context_draft(L), layer, cell, (uint32_t)gid)};
    if (scene) g_array_append_val(scene->tiles, edit);
    return 0;
}

static Properties *check_properties(lua_State *L, int index)
{
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) luaL_error(L, "the name of a property is a string");
        check_word(L, lua_gettop(L) - 1, FACT_NAME_BYTES_MAX);
        check_value(L, -1);
    }
    Properties *properties = NULL;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
        properties_add(&properties, lua_tostring(L, -2), value_copy(check_value(L, -1)));
    properties_sort(properties);
    return properties;
}

static int map_spawn(lua_State *L)
{
    enum { MAP = 1, PROPERTIES, X, Y, NAME, TEMPORARY };
    Map *map = check_map(L, MAP);
    luaL_checktype(L, PROPERTIES, LUA_TTABLE);
    lua_settop(L, PROPERTIES);
    static const char *const FIELDS[] = {"x", "y", "name", "temporary"};
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
        lua_pushstring(L, FIELDS[i]);
        lua_rawget(L, PROPERTIES);
    }
    if (!lua_isnumber(L, X) || !lua_isnumber(L, Y)) return luaL_error(L, "spawn needs an x and a y");
    Point at = check_point(L, X);
    if (!grid_contains(&map->terrain.grid, cell_at(at))) return luaL_error(L, "cannot spawn off the map");
    const char *name = lua_isnil(L, NAME) ? NULL : check_word(L, NAME, FACT_NAME_BYTES_MAX);
    bool temporary = lua_toboolean(L, TEMPORARY);
    sandbox_charge(L, COST_OF_A_SPAWN);
    Draft *draft = temporary ? NULL : context_draft(L);
    Scene *scene = script_of(L)->context.scene;

    Error error;
    Entity *entity = object_spawn(map, scene, draft, name && *name ? name : NULL, at,
                                  check_properties(L, PROPERTIES), temporary, &error);
    if (!entity) raise_error(L, &error);
    if (scene && scene_hold(scene, entity)) g_array_append_val(scene->spawned, entity->id);
    entity->object->introduced = true;
    push_entity(L, entity);
    call_spawn_hook(L, "onObjectSpawned");
    return 1;
}

static int map_cue(lua_State *L)
{
    Map *map = check_map(L, 1);
    const char *cue = check_identifier(L, 2);
    luaL_checktype(L, 3, LUA_TTABLE);
    lua_settop(L, 3);
    bool placed = lua_getfield(L, 3, "x") == LUA_TNUMBER && lua_getfield(L, 3, "y") == LUA_TNUMBER;
    Point at = placed ? check_point(L, 4) : (Point){0, 0};
    g_autofree char *json = check_encoded(L, 3);
    world_cue(map, placed ? &at : NULL, cue, json);
    return 0;
}

void bind_world(lua_State *L)
{
    static const luaL_Reg WORLD[] = {
        {"add", world_add},
        {"players", world_players},
        {"player", world_player},
        {"characters", world_characters},
        {"object", world_object},
        {"map", world_map},
        {"maps", world_maps},
        {"setChase", world_set_chase},
        {"chaseFactor", world_get_chase},
        {NULL},
    };
    static const luaL_Reg MAP[] = {
        {"players", map_players},
        {"objects", map_objects},
        {"find", map_find_object},
        {"near", map_near},
        {"isBlocked", map_is_blocked},
        {"groundAt", map_ground_at},
        {"currentAt", map_current_at},
        {"canSee", map_can_see},
        {"spawnPoint", map_spawn_point},
        {"spawnPoints", map_spawn_points},
        {"bounds", map_bounds},
        {"tile", map_tile},
        {"setTile", map_change_tile},
        {"spawn", map_spawn},
        {"cue", map_cue},
        {NULL},
    };
    handles_define_class(L, "World", WORLD);
    handles_define_class(L, "Map", MAP);
    push_world(L, script_of(L)->world);
    lua_setglobal(L, "world");
}
