#include "client/bot/bindings.h"

#include "client/bot/handle.h"
#include "client/bot/views.h"
#include "common/base/each.h"

#include <lauxlib.h>
#include <math.h>

static int32_t check_coordinate(lua_State *lua, int index)
{
    double units = floor(luaL_checknumber(lua, index) * CELL);
    luaL_argcheck(lua, fabs(units) <= COORDINATE_MAX, index, "far off any map");
    return (int32_t)units;
}

static Point check_point(lua_State *lua, int index)
{
    return (Point){check_coordinate(lua, index), check_coordinate(lua, index + 1)};
}

/* One that is too large or small becomes one that no message takes. */
static uint32_t check_count(lua_State *lua, int index)
{
    lua_Integer count = luaL_checkinteger(lua, index);
    return count >= 0 && count <= INT32_MAX ? (uint32_t)count : UINT32_MAX;
}

static const char *check_text(lua_State *lua, int index)
{
    size_t length;
    const char *text = luaL_optlstring(lua, index, "", &length);
    luaL_argcheck(lua, strlen(text) == length, index, "holds a zero byte");
    return text;
}

static double in_cells(int32_t units)
{
    return (double)units / CELL;
}

/* Pushes what json_pack made, and frees it. */
static int push_packed(lua_State *lua, json_t *json)
{
    bindings_push_json(lua, json, NULL, false);
    json_decref(json);
    return 1;
}

static int status(lua_State *lua)
{
    static const char *const NAMES[] = {"connecting", "knocking",     "loading",
                                        "playing",    "reconnecting", "closed"};
    const Closure *closure = connection_closure(check_connection(lua));
    lua_pushstring(lua, NAMES[connection_status(check_connection(lua))]);
    lua_pushstring(lua, closure ? closure->text : NULL);
    return 2;
}

static int hang_up(lua_State *lua)
{
    connection_close(check_connection(lua), lua_toboolean(lua, 2) ? DROP_POLITELY : DROP_AT_ONCE);
    return 0;
}

static int settle(lua_State *lua)
{
    connection_settle(check_connection(lua));
    return 0;
}

static int settled(lua_State *lua)
{
    lua_pushboolean(lua, connection_settled(check_connection(lua)));
    return 1;
}

static Direction check_direction(lua_State *lua, int index)
{
    const char *name = luaL_optstring(lua, index, NULL);
    Direction direction = name ? direction_parse(name) : DIR_NONE;
    if (name && direction == DIR_NONE)
        luaL_error(lua, "unknown direction \"%s\": use n, ne, e, se, s, sw, w or nw", name);
    return direction;
}

static int steer(lua_State *lua)
{
    bot_steer(check_handle(lua)->bot, check_direction(lua, 2), 0);
    return 0;
}

static int aim(lua_State *lua)
{
    connection_aim(check_connection(lua), check_direction(lua, 2));
    return 0;
}

static int hold_attack(lua_State *lua)
{
    Bot *bot = check_handle(lua)->bot;
    bot->held = lua_toboolean(lua, 2) ? BUTTON_ATTACK : 0;
    bot_steer(bot, bot->direction, 0);
    return 0;
}

static int press(lua_State *lua)
{
    Bot *bot = check_handle(lua)->bot;
    const char *name = luaL_checkstring(lua, 2);
    for (int i = 0; 1 << i <= BUTTON_SKILL4; i++) {
        if (strcmp(name, button_name(i)) != 0) continue;
        bot_steer(bot, bot->direction, 1U << i);
        return 0;
    }
    return luaL_error(lua, "unknown button \"%s\": use use, attack, dodge, or skill1 to skill4", name);
}

/* Gives nothing, or why it was not sent. */
static int send_message(lua_State *lua)
{
    static const char *const NAMES[] = {"answer", "command", "chat",    "marker",
                                        "follow", "pause",   "console", NULL};
    static const MessageType TYPES[] = {MSG_ANSWER, MSG_COMMAND, MSG_CHAT,   MSG_MARKER,
                                        MSG_FOLLOW, MSG_PAUSE,   MSG_CONSOLE};
    Message message = {TYPES[luaL_checkoption(lua, 2, NULL, NAMES)]};
    switch (message.type) {
    case MSG_ANSWER:
        message.answer.dialogue = (uint32_t)luaL_checkinteger(lua, 3);
        message.answer.choice = check_count(lua, 4);
        break;
    case MSG_COMMAND:
        message.command.verb = check_text(lua, 3);
        message.command.subject = check_text(lua, 4);
        message.command.target = check_text(lua, 5);
        message.command.count = (int32_t)check_count(lua, 6);
        break;
    case MSG_CHAT: message.chat = check_text(lua, 3); break;
    case MSG_MARKER: message.marker = check_point(lua, 3); break;
    case MSG_FOLLOW: message.follow = check_text(lua, 3); break;
    case MSG_PAUSE: message.pause = lua_toboolean(lua, 3); break;
    default: message.console.id = check_count(lua, 3); message.console.line = check_text(lua, 4);
    }
    Error error;
    if (connection_send(check_connection(lua), &message, &error)) return 0;
    lua_pushstring(lua, error.text);
    return 1;
}

static int panel(lua_State *lua)
{
    Connection *connection = check_connection(lua);
    const char *name = luaL_checkstring(lua, 2);
    bool names_people = strcmp(name, "party") == 0 || strcmp(name, "inspect") == 0;
    bindings_push_json(lua, connection_panel(connection, name), connection_translation(connection),
                       !names_people);
    return 1;
}

static int next_cue(lua_State *lua)
{
    Connection *connection = check_connection(lua);
    const Cue *cue = connection_next_cue(connection);
    if (!cue) return 0;
    lua_pushstring(lua, cue->name);
    bool verbatim = strcmp(cue->name, "chat") == 0 || json_object_get(cue->data, "name");
    bindings_push_json(lua, cue->data, connection_translation(connection), !verbatim);
    return 2;
}

static int next_reply(lua_State *lua)
{
    const ConsoleReply *reply = connection_next_reply(check_connection(lua));
    return reply ? push_packed(lua, json_pack("{sI sb ss}", "id", (json_int_t)reply->id, "ok", reply->ok,
                                              "text", reply->text))
                 : 0;
}

static int body(lua_State *lua)
{
    const Body *own = connection_body(check_connection(lua));
    if (!own) return 0;
    return push_packed(lua, json_pack("{sf sf ss sb sb}", "x", in_cells(own->at.x), "y", in_cells(own->at.y),
                                      "facing", direction_name(own->facing), "held", own->held, "pushed",
                                      own->impulse_ticks > 0));
}

static int camera(lua_State *lua)
{
    const Replica *replica = connection_replica(check_connection(lua));
    return replica ? push_packed(lua, json_pack("{sf sf}", "x", in_cells(replica->camera.x), "y",
                                                in_cells(replica->camera.y)))
                   : 0;
}

static void set_text(lua_State *lua, const char *field, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, field);
}

static void set_number(lua_State *lua, const char *field, double number)
{
    lua_pushnumber(lua, number);
    lua_setfield(lua, -2, field);
}

static void set_integer(lua_State *lua, const char *field, lua_Integer integer)
{
    lua_pushinteger(lua, integer);
    lua_setfield(lua, -2, field);
}

static void set_flag(lua_State *lua, const char *field, bool flag)
{
    lua_pushboolean(lua, flag);
    lua_setfield(lua, -2, field);
}

/* Not by way of JSON, since a bot that fights asks for all of them several times a second. */
static void push_entity(lua_State *lua, const ReplicaEntity *entity)
{
    enum { FIELDS = 16 };
    const EntityInfo *info = &entity->info;
    const EntityState *state = &entity->newest;
    g_autofree char *tint = info->tint ? g_strdup_printf("#%06x", info->tint) : NULL;
    lua_createtable(lua, 0, FIELDS);
    set_integer(lua, "id", info->id);
    set_text(lua, "name", info->name);
    set_text(lua, "sprite", info->sprite);
    set_text(lua, "kind", entity_kind_name(info->kind));
    set_integer(lua, "range", info->range);
    set_flag(lua, "boss", info->boss);
    set_flag(lua, "own", entity->own);
    set_flag(lua, "blocker", entity->blocker);
    set_flag(lua, "usable", entity->usable);
    set_number(lua, "x", in_cells(state->at.x));
    set_number(lua, "y", in_cells(state->at.y));
    set_text(lua, "facing", direction_name(state->facing));
    set_text(lua, "pose", pose_name(state->pose));
    set_number(lua, "health", (double)state->health / HEALTH_FULL);
    set_text(lua, "tint", tint);
    set_number(lua, "opacity", 1 - (double)info->sheerness / UINT8_MAX);
}

/* All in view, or only the one with the given id. */
static int entities(lua_State *lua)
{
    const Replica *replica = connection_replica(check_connection(lua));
    lua_Integer id = luaL_optinteger(lua, 2, 0);
    lua_Integer listed = 0;
    lua_newtable(lua);
    for (int i = 0; replica && i < replica->count; i++) {
        if (id && replica->entities[i].info.id != id) continue;
        push_entity(lua, &replica->entities[i]);
        lua_rawseti(lua, -2, ++listed);
    }
    return 1;
}

static int own_id(lua_State *lua)
{
    const Replica *replica = connection_replica(check_connection(lua));
    if (!replica || !replica->own) return 0;
    lua_pushinteger(lua, replica->own->info.id);
    return 1;
}

static int map_name(lua_State *lua)
{
    const Level *level = connection_level(check_connection(lua));
    lua_pushstring(lua, level ? level->name : NULL);
    return 1;
}

static int level(lua_State *lua)
{
    const Level *loaded = connection_level(check_connection(lua));
    if (!loaded) return 0;
    json_t *doors = json_array();
    FOR_EACH_VALUE (LevelDoor, door, loaded->doors)
        json_array_append_new(doors, json_pack("{sf sf ss ss}", "x", in_cells(door->min.x + door->max.x) / 2,
                                               "y", in_cells(door->min.y + door->max.y) / 2, "map", door->map,
                                               "spawn", door->spawn));
    const Grid *grid = &loaded->original_grid;
    return push_packed(lua, json_pack("{ss ss* si si si si so}", "name", loaded->name, "title", loaded->title,
                                      "left", grid->left, "top", grid->top, "width", grid->width, "height",
                                      grid->height, "doors", doors));
}

static int solid(lua_State *lua)
{
    const Terrain *terrain = connection_terrain(check_connection(lua));
    lua_pushboolean(lua, !terrain || grid_solid(&terrain->grid, cell_at(check_point(lua, 2))));
    return 1;
}

/* Counts are totals; the worst readings start afresh with each call. */
static int link_report(lua_State *lua)
{
    Bot *bot = check_handle(lua)->bot;
    LinkReport link = connection_link(bot->connection);
    Readings worst = bot->meter.worst;
    bot->meter.worst = (Readings){0};
    return push_packed(lua,
                       json_pack("{sI sI sI sI sf sf sf sf}", "ticks", (json_int_t)link.inputs, "corrections",
                                 (json_int_t)link.corrections, "snapshots", (json_int_t)link.snapshots,
                                 "bytes", (json_int_t)link.snapshot_bytes, "roundTrip",
                                 link.round_trip_ms / 1000.0, "delay", worst.delay_ms / 1000, "topSpeed",
                                 worst.top_speed, "response", worst.response_ms / 1000));
}

static int begin_walk(lua_State *lua)
{
    BotHandle *handle = check_handle(lua);
    if (!handle->walker) handle->walker = walker_create();
    walker_reset(handle->walker);
    return 0;
}

/* Takes x, y, and the range of a thing to end beside. */
static int walk(lua_State *lua)
{
    static const char *const RESULTS[] = {"going", "reaching", "arrived", "taken", "no way"};
    BotHandle *handle = check_handle(lua);
    WalkGoal goal = {check_point(lua, 2), !lua_isnoneornil(lua, 4), (int)luaL_optinteger(lua, 4, 0)};
    Connection *connection = handle->bot->connection;
    Direction direction = DIR_NONE;
    WalkResult result = connection_body(connection)
                            ? walker_steer(handle->walker, connection, goal, &direction)
                            : WALK_NO_WAY;
    bot_steer(handle->bot, direction, 0);
    lua_pushstring(lua, RESULTS[result]);
    return 1;
}

static int collect(lua_State *lua)
{
    BotHandle *handle = check_handle(lua);
    walker_destroy(handle->walker);
    if (connection_closure(handle->bot->connection)) crew_remove(handle->crew, handle->bot);
    return 0;
}

void bindings_push_bot(lua_State *lua, Crew *crew, Bot *bot)
{
    static const luaL_Reg METHODS[] = {
        {"status", status},
        {"hangUp", hang_up},
        {"settle", settle},
        {"settled", settled},
        {"steer", steer},
        {"press", press},
        {"aim", aim},
        {"holdAttack", hold_attack},
        {"send", send_message},
        {"panel", panel},
        {"view", bindings_view},
        {"reply", bindings_reply},
        {"nextCue", next_cue},
        {"nextReply", next_reply},
        {"body", body},
        {"camera", camera},
        {"entities", entities},
        {"ownId", own_id},
        {"map", map_name},
        {"level", level},
        {"solid", solid},
        {"link", link_report},
        {"beginWalk", begin_walk},
        {"walk", walk},
        {"__gc", collect},
        {NULL, NULL},
    };
    *(BotHandle *)lua_newuserdatauv(lua, sizeof(BotHandle), 0) = (BotHandle){crew, bot};
    if (luaL_newmetatable(lua, HANDLE)) {
        luaL_setfuncs(lua, METHODS, 0);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -2, "__index");
    }
    lua_setmetatable(lua, -2);
}
