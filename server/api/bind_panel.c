/* Panels, a player's and the world's. */
#include "common/base/patch.h"
#include "common/view/schema.h"
#include "server/api/bindings.h"
#include "server/api/traits.h"
#include "server/script/started.h"

enum { COST_OF_SHOWING = 200, BYTES_PER_INSTRUCTION = 2 };

typedef json_t *ReadEdit(lua_State *L);

static json_t *check_contents(lua_State *L, int index)
{
    Error error;
    json_t *json = data_to_json(L, index, PANELS_BYTES_MAX, &error);
    if (!json) luaL_error(L, "cannot show the panel \"%s\": %s", lua_tostring(L, 2), error.text);
    sandbox_spend(sandbox_of(L), (int64_t)patch_weigh(json) / BYTES_PER_INSTRUCTION);
    return json;
}

static json_t *read_whole(lua_State *L)
{
    return json_pack("[[]o]", check_contents(L, 3));
}

static json_t *read_field(lua_State *L)
{
    const char *key = check_word(L, 3, TEXT_BYTES_LIMIT);
    return json_pack("[[s]o*]", key, lua_isnoneornil(L, 4) ? NULL : check_contents(L, 4));
}

static json_t *read_rows(lua_State *L)
{
    lua_Integer first = luaL_checkinteger(L, 3), count = luaL_checkinteger(L, 4);
    luaL_argcheck(L, first >= 1 && first <= INT32_MAX, 3, "rows count from 1");
    luaL_argcheck(L, count >= 0 && count <= INT32_MAX, 4, "not a number of rows");
    luaL_checktype(L, 5, LUA_TTABLE);
    json_t *rows = check_contents(L, 5);
    if (!json_is_array(rows)) {
        bool is_empty = json_is_object(rows) && json_object_size(rows) == 0;
        json_decref(rows);
        luaL_argcheck(L, is_empty, 5, "a list of rows expected");
        rows = json_array();
    }
    return json_pack("[[]IIo]", (json_int_t)first - 1, (json_int_t)count, rows);
}

static const char *check_panel_name(lua_State *L, int index)
{
    static const char *const ENGINES[] = {
        DIALOGUE_PANEL, "dialogue.overheard", "fade", "grounds", "inspect", "me", "party", "paused", NULL};
    const char *name = check_identifier(L, index);
    if (g_strv_contains(ENGINES, name) || g_str_has_prefix(name, VIEW_PREFIX))
        luaL_error(L, "the panel \"%s\" is the engine's own: give yours another name", name);
    return name;
}

/* Pushes how many fields or rows the panel then has. */
static int edit_panel(lua_State *L, ReadEdit *read_edit)
{
    World *world = script_of(L)->world;
    bool is_shared = lua_toboolean(L, lua_upvalueindex(1));
    if (is_shared) handle_check(L, 1, HANDLE_WORLD, "the world");
    Client *client = is_shared ? NULL : check_player(L, 1);
    const char *name = check_panel_name(L, 2);
    sandbox_charge(L, COST_OF_SHOWING);
    Origin origin = started_origin(L, 0);
    json_t *edit = read_edit(L);
    Error error;
    if (!is_shared && !client) {
        json_decref(edit);
        return 0;
    }
    Entity *player = client ? client->player : NULL;
    if (!change_panel(L, origin, player, name, edit, &error)) raise_error(L, &error);
    const json_t *contents = shown_panel(world, player, name);
    lua_pushinteger(L, (lua_Integer)json_object_size(contents) + (lua_Integer)json_array_size(contents));
    return 1;
}

static int show(lua_State *L)
{
    edit_panel(L, read_whole);
    return 0;
}

static int show_field(lua_State *L)
{
    return edit_panel(L, read_field);
}

static int show_rows(lua_State *L)
{
    return edit_panel(L, read_rows);
}

void bind_panel(lua_State *L)
{
    static const luaL_Reg METHODS[] = {
        {"show", show}, {"showField", show_field}, {"showRows", show_rows}, {NULL}};
    for (int is_shared = 0; is_shared <= 1; is_shared++) {
        lua_getglobal(L, is_shared ? "World" : "Player");
        lua_pushboolean(L, is_shared);
        luaL_setfuncs(L, METHODS, 1);
        lua_pop(L, 1);
    }
}
