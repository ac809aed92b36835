#include "common/base/log.h"
#include "server/api/bindings.h"
#include "server/script/started.h"
#include "server/script/task.h"

enum { COST_OF_A_LINE = 2000, LINE_BYTES_LIMIT = 4000, PATH_BYTES_LIMIT = 1000 };

static int return_all(lua_State *L, int status G_GNUC_UNUSED, lua_KContext kept)
{
    return lua_gettop(L) - (int)kept;
}

static int exec(lua_State *L)
{
    Error error;
    const Source *source = sources_find(script_of(L)->sources, luaL_checkstring(L, 1), &error);
    if (!source) raise_error(L, &error);
    lua_settop(L, 1);
    sandbox_charge(L, (int64_t)strlen(source->text) / 2);
    if (!script_push_source(L, source)) return lua_error(L);
    g_hash_table_add(script_of(L)->sources_run, (Source *)source);
    lua_callk(L, 0, LUA_MULTRET, 1, return_all);
    return return_all(L, LUA_OK, 1);
}

static int print(lua_State *L)
{
    Script *script = script_of(L);
    sandbox_charge(L, COST_OF_A_LINE);
    int count = lua_gettop(L);
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    for (int i = 1; i <= count; i++) {
        if (i > 1) luaL_addchar(&buffer, ' ');
        sandbox_describe(L, i);
        luaL_addvalue(&buffer);
    }
    luaL_pushresult(&buffer);

    g_autofree char *text = g_strndup(lua_tostring(L, -1), LINE_BYTES_LIMIT);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && script->print != PRINT_NOTHING && !script->dropped_writes; line++) {
        g_autofree char *shown = text_printable(*line);
        if (script->capture)
            g_string_append_printf(script->capture, "%s\n", shown);
        else if (script->print == PRINT_TO_OUTPUT)
            puts(shown);
        else
            log_info("%s", shown);
    }
    return 0;
}

static int wait_seconds(lua_State *L)
{
    task_prepare_wait(L, WAIT_TIME, check_ticks(L, 1));
    return lua_yield(L, 0);
}

static int now(lua_State *L)
{
    Script *script = script_of(L);
    if (script->context.hears_clock) context_watch_clock(script);
    lua_pushnumber(L, (lua_Number)script->world->store->clock / TICKS_PER_SECOND);
    return 1;
}

static int random_number(lua_State *L)
{
    Random *random = &script_of(L)->world->store->random;
    if (lua_isnoneornil(L, 1)) {
        lua_pushnumber(L, random_fraction(random));
        return 1;
    }
    int last = lua_isnoneornil(L, 2) ? 1 : 2;
    lua_Integer low = last == 2 ? luaL_checkinteger(L, 1) : 1, high = luaL_checkinteger(L, last);
    luaL_argcheck(L, low <= high, last, "the range is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = (uint64_t)low + (span ? random_below(random, span) : random_next(random));
    lua_pushinteger(L, (lua_Integer)drawn);
    return 1;
}

static int checkpoint(lua_State *L)
{
    Scene *scene = script_of(L)->context.scene;
    const char *next = lua_isnoneornil(L, 1) ? NULL : check_script_name(L, 1);
    if (!scene) return 0;
    bool is_owed = next && !scene_set_entry(scene, STRING_VALUE(next));
    if (!started_can_last(L, scene)) return lua_error(L);
    if (is_owed) scene->rest = g_strdup(next);
    if (!scene_checkpoint(scene)) abandon_scene(L);
    return 0;
}

static int peek(lua_State *L)
{
    Context *context = &script_of(L)->context;
    luaL_checktype(L, 1, LUA_TFUNCTION);
    if (!context->scene) {
        lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
        return lua_gettop(L);
    }
    context->peeks++;
    int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
    context->peeks--;
    return status == LUA_OK ? lua_gettop(L) : lua_error(L);
}

static int protect(lua_State *L)
{
    Script *script = script_of(L);
    luaL_checktype(L, 1, LUA_TFUNCTION);
    int status = sandbox_protect(L, lua_gettop(L) - 1);
    if (status != LUA_OK && sandbox_must_unwind(L, status)) return lua_error(L);
    if (status != LUA_OK) script_log_fault(script, L, "a protected call");
    lua_pushboolean(L, status == LUA_OK);
    lua_insert(L, 1);
    return lua_gettop(L);
}

static int in_scene(lua_State *L)
{
    const Scene *scene = script_of(L)->context.scene;
    lua_pushboolean(L, scene != NULL);
    lua_pushboolean(L, scene && scene->party);
    if (scene) lua_pushinteger(L, scene->id);
    return scene ? 3 : 2;
}

static int error_unknown(lua_State *L)
{
    const char *kind = luaL_checkstring(L, 1);
    luaL_checktype(L, 3, LUA_TTABLE);
    int level = (int)CLAMP(luaL_optinteger(L, 4, 1), 0, 100);
    Error error;
    script_explain_unknown(L, 3, kind, sandbox_describe(L, 2), &error);
    luaL_where(L, level);
    lua_pushstring(L, error.text);
    lua_concat(L, 2);
    return lua_error(L);
}

static int where(lua_State *L)
{
    lua_Debug frame;
    if (lua_getstack(L, (int)CLAMP(luaL_optinteger(L, 1, 1), 0, 100), &frame) && lua_getinfo(L, "Sl", &frame))
        lua_pushfstring(L, "%s:%d", frame.short_src, frame.currentline);
    else
        lua_pushliteral(L, "?");
    return 1;
}

static int load_mission(lua_State *L)
{
    Script *script = script_of(L);
    const char *name = check_word(L, 1, PATH_BYTES_LIMIT);
    luaL_argcheck(L, *name, 1, "a mission's name expected");
    refuse_in_migration(L);
    context_draft(L);
    Scene *scene = script->context.scene;
    if (!scene) world_owe_mission(script->world, name);
    if (!scene) return 0;
    g_free(scene->next_mission);
    scene->next_mission = g_strdup(name);
    return 0;
}

void bind_globals(lua_State *L)
{
    static const luaL_Reg GLOBALS[] = {
        {"exec", exec},
        {"print", print},
        {"wait", wait_seconds},
        {"now", now},
        {"random", random_number},
        {"checkpoint", checkpoint},
        {"peek", peek},
        {"protect", protect},
        {"inScene", in_scene},
        {"errorUnknown", error_unknown},
        {"where", where},
        {"loadMission", load_mission},
        {NULL},
    };
    lua_pushglobaltable(L);
    luaL_setfuncs(L, GLOBALS, 0);
    lua_pop(L, 1);
}
