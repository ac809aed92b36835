/* Players, parties and clients. */
#include "common/base/each.h"
#include "server/api/bindings.h"
#include "server/api/traits.h"

#define ONCE_PREFIX "once "

static int notify(lua_State *L)
{
    Client *client = check_player(L, 1);
    sandbox_charge(L, 500);
    Error error;
    json_t *text = text_to_json(L, 2, &error);
    if (!text) raise_error(L, &error);
    if (client)
        client_notify(client, text);
    else
        json_decref(text);
    return 0;
}

static int once(lua_State *L)
{
    Owner *facts = check_character(L, 1)->facts;
    const char *id = check_word(L, 2, FACT_NAME_BYTES_MAX - strlen(ONCE_PREFIX));
    Slot *slot = context_slot(L, facts, FACT_STATE, lua_pushfstring(L, ONCE_PREFIX "%s", id));
    bool first = context_read(script_of(L), slot).kind == VALUE_NIL;
    if (first) context_write(L, slot, BOOLEAN_VALUE(true));
    lua_pushboolean(L, first);
    return 1;
}

static int warp(lua_State *L)
{
    Client *client = check_player(L, 1);
    Place place = check_warp(L, 2);
    Scene *scene = script_of(L)->context.scene;
    if (scene && (client || absent_member_at(L, 1))) scene_warp(scene, check_character(L, 1), place);
    if (client && !scene) player_warp(client, place, NULL);
    if (is_migrating(L))
        character_place(check_character(L, 1), place.map->world->mission, place.map->name, place.at,
                        place.facing);
    return 0;
}

static int escape(lua_State *L)
{
    Client *client = check_player(L, 1);
    lua_pushboolean(L, client && player_escape(client));
    return 1;
}

static int in_party_scene(lua_State *L)
{
    const Client *client = check_player(L, 1);
    lua_pushboolean(L, client && client->scene && client->scene->party);
    return 1;
}

static int in_this_scene(lua_State *L)
{
    const Client *client = check_player(L, 1);
    const Scene *scene = script_of(L)->context.scene;
    lua_pushboolean(L, scene && (client ? client->scene == scene : absent_member_at(L, 1) != NULL));
    return 1;
}

static int set_rooted(lua_State *L)
{
    const Client *client = check_player(L, 1);
    if (client) change_trait(L, client->player, TRAIT_ROOTED, INTEGER_VALUE(lua_toboolean(L, 2)));
    return 0;
}

static void check_ground(lua_State *L, int index)
{
    const World *world = script_of(L)->world;
    Nearest nearest = {check_identifier(L, index)};
    nearest_offer(&nearest, GROUND_OPEN);
    FOR_EACH (Level, level, world->content->levels) {
        sandbox_charge(L, 500);
        terrain_offer_grounds(level, &nearest);
    }
    if (g_strcmp0(nearest.best, nearest.word) == 0) return;
    Error error;
    nearest_error(&nearest, "ground", &error);
    raise_error(L, &error);
}

static int set_grounds(lua_State *L)
{
    enum { GROUNDS_MAX = 8 };
    Client *client = check_player(L, 1);
    int last = lua_gettop(L);
    luaL_argcheck(L, last <= 1 + GROUNDS_MAX, last, "more than 8 grounds");
    for (int index = 2; index <= last; index++) check_ground(L, index);
    lua_pushliteral(L, "");
    for (int index = 2; index <= last; index++) {
        lua_pushfstring(L, index > 2 ? ",%s" : "%s", lua_tostring(L, index));
        lua_concat(L, 2);
    }
    const char *grounds = lua_tostring(L, -1);
    context_write(L, context_slot(L, check_character(L, 1)->facts, FACT_STATE, FACT_GROUNDS),
                  *grounds && !g_str_equal(grounds, GROUND_OPEN) ? STRING_VALUE(grounds) : NIL_VALUE);
    if (client) client_update_grounds(client);
    return 0;
}

static int set_engaged(lua_State *L)
{
    Client *client = check_player(L, 1);
    int64_t ticks = check_ticks(L, 2);
    if (client) client->engaged_until = client->world->store->clock + ticks;
    return 0;
}

static int lag(lua_State *L)
{
    const Client *client = check_player(L, 1);
    lua_pushnumber(L, client ? (double)client->lag / TICKS_PER_SECOND : 0);
    return 1;
}

static int set_dash(lua_State *L)
{
    const Client *client = check_player(L, 1);
    int64_t distance = check_distance(L, 2), ticks = check_ticks(L, 3), rest = check_ticks(L, 4);
    luaL_argcheck(L, ticks <= IMPULSE_TICKS_MAX, 3, "a dash lasts at most 2 seconds");
    luaL_argcheck(L, distance <= ticks * SPEED_MAX, 2, "a dash covers less than 30 cells a second");
    luaL_argcheck(L, rest <= DASH_REST_MAX, 4, "a dash's cooldown is at most 8 seconds");
    if (client)
        client->player->body.dash =
            (Dash){(int32_t)(distance / MAX(ticks, 1)), (int32_t)ticks, (int32_t)rest};
    return 0;
}

static int cue(lua_State *L)
{
    const Client *client = check_player(L, 1);
    const char *name = check_identifier(L, 2);
    sandbox_charge(L, 200);
    g_autofree char *json = check_encoded(L, 3);
    if (client) client->world->output.cue(client->session, name, json);
    return 0;
}

static int party_players(lua_State *L)
{
    wait_for_audience(L, party_players);
    const Scene *scene = check_party(L, 1, HANDLE_PARTY);
    GPtrArray *found = script_of(L)->found;
    found->len = 0;
    FOR_EACH (Client, member, scene->members) g_ptr_array_add(found, member->player);
    push_entities(L, found);
    append_absent_members(L);
    return 1;
}

static Client *check_client(lua_State *L)
{
    World *world = script_of(L)->world;
    uint32_t index = handle_check(L, 1, HANDLE_CLIENT, "a client that has entered the game");
    Client *client = client_of(world, world->store->characters->pdata[index]);
    if (!client) luaL_error(L, "that client has left");
    return client;
}

static int spawn_own_player(lua_State *L)
{
    Client *client = check_client(L);
    bool fresh = !client->player;
    if (fresh && !client_spawn_player(client, world_entry_place(client->world, client->character, true)))
        return luaL_error(L, "the world is full");
    push_entity(L, client->player);
    if (!fresh) return 1;
    lua_pushvalue(L, 1);
    lua_setfield(L, -2, "client");
    lua_pushvalue(L, -1);
    lua_setfield(L, 1, "player");
    call_spawn_hook(L, "onPlayerSpawned");
    return 1;
}

static int spawn_own_camera(lua_State *L)
{
    Client *client = check_client(L);
    if (client->player) camera_follow(&client->camera, client->player);
    handle_create(L, (Handle){HANDLE_CAMERA, client->character->index}, "Camera");
    lua_pushvalue(L, -1);
    lua_setfield(L, 1, "camera");
    return 1;
}

static int spawn_player_and_camera(lua_State *L)
{
    spawn_own_player(L);
    return spawn_own_camera(L);
}

void bind_player(lua_State *L)
{
    static const luaL_Reg PLAYER[] = {
        {"say", player_say},
        {"ask", player_ask},
        {"notify", notify},
        {"once", once},
        {"warp", warp},
        {"escape", escape},
        {"inPartyScene", in_party_scene},
        {"inThisScene", in_this_scene},
        {"setRooted", set_rooted},
        {"lag", lag},
        {"setDash", set_dash},
        {"setGrounds", set_grounds},
        {"setEngaged", set_engaged},
        {"cue", cue},
        {NULL},
    };
    static const luaL_Reg PARTY[] = {
        {"say", party_say}, {"ask", party_ask}, {"players", party_players}, {NULL}};
    static const luaL_Reg CLIENT[] = {
        {"spawnPlayer", spawn_own_player}, {"spawnCamera", spawn_own_camera}, {NULL}};
    handles_define_class(L, "Player", PLAYER);
    handles_define_class(L, "Party", PARTY);
    handles_define_class(L, "Client", CLIENT);
    lua_pushcfunction(L, spawn_player_and_camera);
    lua_setfield(L, LUA_REGISTRYINDEX, "spawnClient");
}
