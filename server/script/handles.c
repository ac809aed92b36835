#include "server/script/handles.h"

#include "common/base/each.h"

/* Their addresses are keys that no script can make. */
static const char IDENTITY, LAST_PLACE, HANDLES;

static lua_Integer pack(Handle handle)
{
    return (lua_Integer)handle.kind << 32 | handle.id;
}

static int describe(lua_State *L)
{
    lua_pushliteral(L, "name");
    if (lua_rawget(L, 1) != LUA_TSTRING) lua_pushvalue(L, lua_upvalueindex(1));
    return 1;
}

void handles_define_class(lua_State *L, const char *name, const luaL_Reg *methods)
{
    luaL_newmetatable(L, name);
    lua_newtable(L);
    luaL_setfuncs(L, methods, 0);
    lua_pushvalue(L, -1);
    lua_setglobal(L, name);
    lua_setfield(L, -2, "__index");
    lua_pushstring(L, name);
    lua_pushcclosure(L, describe, 1);
    lua_setfield(L, -2, "__tostring");
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
}

void handle_create(lua_State *L, Handle handle, const char *class)
{
    luaL_checkstack(L, 8, NULL);
    lua_newtable(L);
    lua_pushinteger(L, pack(handle));
    lua_rawsetp(L, -2, &IDENTITY);
    luaL_setmetatable(L, class);
}

Handle handle_at(lua_State *L, int index)
{
    if (!lua_istable(L, index)) return (Handle){HANDLE_NONE};
    lua_rawgetp(L, index, &IDENTITY);
    lua_Integer packed = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return (Handle){(HandleKind)(packed >> 32), (uint32_t)packed};
}

uint32_t handle_check(lua_State *L, int index, HandleKind kind, const char *what)
{
    Handle handle = handle_at(L, index);
    if (handle.kind != kind) refuse_argument(L, index, what);
    return handle.id;
}

static void push_cache(lua_State *L)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &HANDLES) == LUA_TTABLE) return;
    lua_pop(L, 1);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &HANDLES);
}

/* Pushes the thing's handle. False when that is new: give it its fields, and then `remember` it. */
static bool push_known(lua_State *L, Handle handle, const char *class)
{
    push_cache(L);
    bool known = lua_rawgeti(L, -1, pack(handle)) == LUA_TTABLE;
    lua_remove(L, -2);
    if (known) return true;
    lua_pop(L, 1);
    handle_create(L, handle, class);
    return false;
}

static void remember(lua_State *L)
{
    Handle handle = handle_at(L, -1);
    push_cache(L);
    lua_pushvalue(L, -2);
    lua_rawseti(L, -2, pack(handle));
    lua_pop(L, 1);
}

void handle_release(lua_State *L, Handle handle, const Entity *entity)
{
    push_cache(L);
    if (lua_rawgeti(L, -1, pack(handle)) == LUA_TTABLE && entity) {
        *(Place *)lua_newuserdatauv(L, sizeof(Place), 0) = entity_place(entity);
        lua_rawsetp(L, -2, &LAST_PLACE);
    }
    lua_pushnil(L);
    lua_rawseti(L, -3, pack(handle));
    lua_pop(L, 2);
}

static void set_text(lua_State *L, const char *field, const char *text)
{
    lua_pushstring(L, text);
    lua_setfield(L, -2, field);
}

static void set_handle(lua_State *L, const char *field, Handle handle, const char *class)
{
    handle_create(L, handle, class);
    lua_setfield(L, -2, field);
}

static void set_belongings(lua_State *L, const Owner *owner)
{
    set_handle(L, "vars", (Handle){HANDLE_VARS, owner->index}, "Vars");
    set_handle(L, "bag", (Handle){HANDLE_BAG, owner->index}, "Bag");
}

static void set_properties(lua_State *L, const Properties *properties)
{
    lua_createtable(L, 0, properties ? (int)properties->len : 0);
    for (guint i = 0; properties && i < properties->len; i++) {
        const Property *property = &g_array_index(properties, Property, i);
        luaL_Buffer name;
        luaL_buffinit(L, &name);
        for (const char *at = property->name; *at; at++) luaL_addchar(&name, g_ascii_tolower(*at));
        luaL_pushresult(&name);
        push_value(L, property->value);
        lua_rawset(L, -3);
    }
    lua_setfield(L, -2, "properties");
}

void push_world(lua_State *L, World *world)
{
    handle_create(L, (Handle){HANDLE_WORLD}, "World");
    set_text(L, "mission", world->mission);
    set_text(L, "start", world->content->mission->start);
    set_belongings(L, world->facts);
}

void push_map(lua_State *L, const Map *map)
{
    if (push_known(L, (Handle){HANDLE_MAP, map->index}, "Map")) return;
    set_text(L, "name", map->name);
    set_text(L, "source", map->level->map->label);
    set_properties(L, map->level->map->properties);
    remember(L);
}

void push_player(lua_State *L, const Character *character)
{
    if (push_known(L, (Handle){HANDLE_PLAYER, character->index}, "Player")) return;
    set_text(L, "name", character->name);
    set_belongings(L, character->facts);
    remember(L);
}

void push_entity(lua_State *L, const Entity *entity)
{
    if (entity->client) {
        push_player(L, entity->client->character);
    } else if (!push_known(L, (Handle){HANDLE_OBJECT, entity->id}, "Object")) {
        set_text(L, "name", entity->name);
        set_text(L, "source", entity->object->event->where);
        set_handle(L, "vars", (Handle){HANDLE_OBJECT_VARS, entity->id}, "Vars");
        set_properties(L, entity->object->event->properties);
        remember(L);
    }
}

void push_entities(lua_State *L, const GPtrArray *entities)
{
    sandbox_charge(L, entities->len);
    lua_createtable(L, (int)entities->len, 0);
    FOR_EACH (Entity, entity, entities) {
        push_entity(L, entity);
        lua_rawseti(L, -2, entity_index + 1);
    }
}

void push_party(lua_State *L, const Scene *scene)
{
    handle_create(L, (Handle){HANDLE_PARTY, scene->id}, "Party");
    set_handle(L, "camera", (Handle){HANDLE_PARTY_CAMERA, scene->id}, "Camera");
    push_player(L, scene->starter);
    lua_setfield(L, -2, "starter");
}

void push_client(lua_State *L, const Client *client)
{
    if (!push_known(L, (Handle){HANDLE_CLIENT, client->character->index}, "Client")) remember(L);
}

void push_join_request(lua_State *L, const Client *client, const JoinRequest *request)
{
    if (client)
        push_client(L, client);
    else
        handle_create(L, (Handle){HANDLE_NONE}, "Client");
    set_text(L, "name", request->name);
    set_text(L, "role", request->role);
    set_text(L, "look", request->look);
    lua_pushboolean(L, request->admin);
    lua_setfield(L, -2, "admin");
    lua_pushboolean(L, request->spectator);
    lua_setfield(L, -2, "spectator");
}

Map *check_map(lua_State *L, int index)
{
    World *world = script_of(L)->world;
    if (lua_type(L, index) != LUA_TSTRING)
        return world->maps->pdata[handle_check(L, index, HANDLE_MAP, "a map")];
    Error error;
    Map *map = world_find_map(world, lua_tostring(L, index), &error);
    if (!map) raise_error(L, &error);
    return map;
}

Character *check_character(lua_State *L, int index)
{
    return script_of(L)->world->store->characters->pdata[handle_check(L, index, HANDLE_PLAYER, "a player")];
}

static Client *playing_client(const World *world, const Character *character)
{
    Client *client = client_of(world, character);
    return client && client->player ? client : NULL;
}

Client *check_player(lua_State *L, int index)
{
    const Script *script = sandbox_of(L)->owner;
    return playing_client(script->world, check_character(L, index));
}

Entity *check_entity(lua_State *L, int index)
{
    const World *world = script_of(L)->world;
    Handle handle = handle_at(L, index);
    if (handle.kind == HANDLE_OBJECT) return entity_find(world, handle.id);
    if (handle.kind != HANDLE_PLAYER) refuse_argument(L, index, "a player or an object");
    const Client *client = playing_client(world, world->store->characters->pdata[handle.id]);
    return client ? client->player : NULL;
}

Object *check_object(lua_State *L, int index)
{
    Entity *entity = entity_find(script_of(L)->world, handle_check(L, index, HANDLE_OBJECT, "an object"));
    return entity ? entity->object : NULL;
}

Character *absent_member_at(lua_State *L, int index)
{
    Character *character = handle_at(L, index).kind == HANDLE_PLAYER ? check_character(L, index) : NULL;
    return character && scene_misses(script_of(L)->context.scene, character) ? character : NULL;
}

void append_absent_members(lua_State *L)
{
    const Scene *scene = script_of(L)->context.scene;
    if (!scene) return;
    FOR_EACH (Character, character, scene->absent) {
        if (!scene_misses(scene, character)) continue;
        push_player(L, character);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
}

Place check_place(lua_State *L, int index)
{
    const Entity *entity = check_entity(L, index);
    if (entity) return entity_place(entity);
    World *world = script_of(L)->world;
    Handle handle = handle_at(L, index);
    const Character *absent = absent_member_at(L, index);
    if (absent) return scene_place_of_absent(script_of(L)->context.scene, absent);
    if (handle.kind == HANDLE_PLAYER) return world_entry_place(world, check_character(L, index), false);
    if ((entity = entity_find_lately(world, handle.id))) return entity_place(entity);
    lua_rawgetp(L, index, &LAST_PLACE);
    Place place = *(Place *)lua_touserdata(L, -1);
    lua_pop(L, 1);
    return place;
}

Owner *variables_at(lua_State *L, int index)
{
    World *world = script_of(L)->world;
    Handle handle = handle_at(L, index);
    if (handle.kind == HANDLE_VARS) return world->store->fixed_owners->pdata[handle.id];
    const Entity *entity = handle.kind == HANDLE_OBJECT_VARS ? entity_find(world, handle.id) : NULL;
    return entity ? entity->object->facts : NULL;
}
