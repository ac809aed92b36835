/* The calls beneath `hud`, `menu`, `page` and `input`, which base builds on them. */
#include "common/view/schema.h"
#include "server/api/bindings.h"
#include "server/api/traits.h"
#include "server/script/observer.h"
#include "server/script/started.h"
#include "server/script/task.h"

enum { COST_OF_SHOWING = 200, TABLES_DEEP_MAX = 2 * VIEW_DEPTH_MAX };

typedef struct {
    lua_State *L;
    Error *error;
    size_t bytes; /* roughly; it stops a table that holds another many times over */
} Reading;

static json_t *read_top(Reading *reading, int depth);

static bool read_entry(Reading *reading, json_t *fields, lua_Integer length, int depth)
{
    lua_State *L = reading->L;
    if (lua_isinteger(L, -2) && lua_tointeger(L, -2) >= 1 && lua_tointeger(L, -2) <= length) return true;
    if (lua_type(L, -2) != LUA_TSTRING)
        return error_set(reading->error,
                         "there is a nil among an element's children: write false, or leave it out");
    reading->bytes += lua_rawlen(L, -2);
    json_t *value = read_top(reading, depth);
    return value && (json_object_set_new(fields, lua_tostring(L, -2), value) == 0 ||
                     error_set(reading->error, "a key is not UTF-8 text"));
}

/* A table with a `kind` and a list is an element with its children, and another list is a text with values.
 */
static json_t *read_table(Reading *reading, int depth)
{
    lua_State *L = reading->L;
    int table = lua_gettop(L);
    lua_Integer length = (lua_Integer)lua_rawlen(L, table);
    json_auto_t *fields = json_object(), *list = json_array();
    bool sound = true;
    for (lua_pushnil(L); sound && lua_next(L, table); lua_pop(L, 1))
        sound = read_entry(reading, fields, length, depth);
    for (lua_Integer i = 1; sound && i <= length; i++, lua_pop(L, 1))
        if (lua_rawgeti(L, table, i) != LUA_TNIL && lua_toboolean(L, -1))
            sound = json_array_append_new(list, read_top(reading, depth)) == 0;
    lua_settop(L, table);
    if (!sound) return NULL;
    if (json_array_size(list) == 0) return json_incref(fields);
    const json_t *first = json_array_get(list, 0);
    if (json_array_size(list) == 1 && (json_is_string(first) || view_binding(first)))
        return json_pack("{sOsO}", "text", first, "values", fields);
    if (json_array_size(list) == 2 && json_is_string(first) && json_is_string(json_array_get(list, 1)))
        return json_pack("{sOsOsO}", "text", first, "plural", json_array_get(list, 1), "values", fields);
    json_object_set(fields, "children", list);
    return json_incref(fields);
}

static json_t *read_top(Reading *reading, int depth)
{
    lua_State *L = reading->L;
    reading->bytes += 4 + (lua_type(L, -1) == LUA_TSTRING ? lua_rawlen(L, -1) : 0);
    if (reading->bytes > VIEW_BYTES_MAX)
        error_set(reading->error, "the view is larger than the limit of %d bytes", VIEW_BYTES_MAX);
    else if (depth > TABLES_DEEP_MAX || !lua_checkstack(L, LUA_MINSTACK))
        error_set(reading->error, "the view is nested deeper than the limit of %d", VIEW_DEPTH_MAX);
    else if (lua_istable(L, -1) && !handle_at(L, -1).kind)
        return read_table(reading, depth + 1);
    else
        return data_to_json(L, -1, VIEW_BYTES_MAX, reading->error);
    return NULL;
}

static json_t *check_view(lua_State *L, int index, ViewUse use)
{
    Error error;
    Reading reading = {L, &error};
    lua_pushvalue(L, index);
    json_t *view = read_top(&reading, 0);
    lua_pop(L, 1);
    sandbox_spend(sandbox_of(L), (int64_t)reading.bytes);
    if (view && view_check(view, use, &error)) return view;
    json_decref(view);
    /* The author's line, and not that of base's call. */
    lua_pushfstring(L, "%s: %s", store_call_site(script_of(L)->world->store).line, error.text);
    lua_error(L);
    return NULL;
}

/* Pushes the name of the panel for that slot. */
static const char *check_slot(lua_State *L, int index, ViewUse *use)
{
    const char *name = lua_pushfstring(L, VIEW_PREFIX "%s", check_identifier(L, index));
    *use = g_str_has_prefix(name, HUD_PREFIX) ? VIEW_FOR_HUD : VIEW_FOR_MENU;
    luaL_argcheck(
        L, *use == VIEW_FOR_HUD || g_str_has_prefix(name, PAGE_PREFIX) || g_str_equal(name, MENU_PANEL),
        index, "\"menu\", \"hud.ID\" or \"page.ID\" expected");
    luaL_argcheck(L, strlen(name) <= VIEW_ID_BYTES_MAX, index, "the id is too long");
    return name;
}

#define CHECKED_VIEW "CheckedView"

typedef struct {
    json_t *view;
    ViewUse use;
} CheckedView;

static int release_checked_view(lua_State *L)
{
    json_decref(((CheckedView *)lua_touserdata(L, 1))->view);
    return 0;
}

static int make_checked_view(lua_State *L)
{
    lua_settop(L, 2);
    CheckedView *checked = lua_newuserdatauv(L, sizeof *checked, 0);
    *checked = (CheckedView){0};
    luaL_setmetatable(L, CHECKED_VIEW);
    check_slot(L, 1, &checked->use);
    checked->view = check_view(L, 2, checked->use);
    lua_pop(L, 1);
    return 1;
}

/* One that checkView gave is not read again, and all who are shown it share one copy. */
static json_t *view_to_show(lua_State *L, int index, ViewUse use)
{
    const CheckedView *checked = luaL_testudata(L, index, CHECKED_VIEW);
    if (!checked) return lua_isnil(L, index) ? NULL : check_view(L, index, use);
    luaL_argcheck(L, checked->use == use, index, "it was checked for another kind of slot");
    return json_incref(checked->view);
}

static int show_view(lua_State *L)
{
    Client *client = check_player(L, 1);
    lua_settop(L, 3);
    ViewUse use;
    const char *name = check_slot(L, 2, &use);
    sandbox_charge(L, COST_OF_SHOWING);
    Origin origin = started_origin(L, 0);
    json_t *view = view_to_show(L, 3, use);
    if (!client ||
        json_equal(view, json_object_get(shown_panel(client->world, client->player, name), "view"))) {
        json_decref(view);
        return 0;
    }
    json_t *panel =
        view ? json_pack("{sIso}", "revision", (json_int_t)++client->world->dialogues, "view", view) : NULL;
    Error error;
    if (!change_panel(L, origin, client->player, name, json_pack("[[]o?]", panel), &error))
        raise_error(L, &error);
    return 0;
}

static int give_reply(lua_State *L, int status G_GNUC_UNUSED, lua_KContext unused G_GNUC_UNUSED)
{
    push_reply(L, script_of(L)->context.scene->dialogue.reply);
    return REPLY_RESULTS;
}

static int ask_view(lua_State *L)
{
    Client *listener = check_player(L, 1);
    Scene *scene = script_of(L)->context.scene;
    if (!scene) return luaL_error(L, "only a scene can wait for a menu");
    lua_settop(L, 3);
    task_prepare_wait(L, WAIT_ANSWER, 1);
    json_t *line = json_pack("{so}", "view", check_view(L, 2, VIEW_FOR_MENU));
    Error error;
    if (!lua_isnil(L, 3) &&
        json_object_set_new(line, "answers", data_to_json(L, 3, VIEW_BYTES_MAX, &error)) != 0) {
        json_decref(line);
        raise_error(L, &error);
    }
    if (!listener || !scene_recruit(scene, listener)) {
        json_decref(line);
        push_reply(L, NULL);
        return REPLY_RESULTS;
    }
    dialogue_open(scene, line, listener->character);
    return lua_yieldk(L, 0, 0, give_reply);
}

static int refresh(lua_State *L)
{
    const Client *client = check_player(L, 1);
    sandbox_charge(L, COST_OF_SHOWING);
    if (client) observers_refresh(script_of(L), client->player->id);
    return 0;
}

void bind_view(lua_State *L)
{
    static const luaL_Reg METHODS[] = {
        {"showView", show_view}, {"askView", ask_view}, {"refresh", refresh}, {NULL}};
    luaL_newmetatable(L, CHECKED_VIEW);
    lua_pushcfunction(L, release_checked_view);
    lua_setfield(L, -2, "__gc");
    lua_pushliteral(L, CHECKED_VIEW);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
    lua_register(L, "checkView", make_checked_view);
    lua_getglobal(L, "Player");
    luaL_setfuncs(L, METHODS, 0);
    lua_pop(L, 1);
}
