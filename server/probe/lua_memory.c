#include "server/probe/lua_memory.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "server/script/handles.h"

#include <lauxlib.h>
#include <string.h>

#define UPVALUES_KEY "missionUpvalues"
#define FIELDS_KEY "missionFields"
enum { DEPTH_MAX = 40 };

bool source_is_missions(const char *source)
{
    source += *source == '@';
    return *source != '=' && *source != '[' && !g_str_has_prefix(source, MISSION_BASE "/");
}

static lua_Debug describe_function(lua_State *L)
{
    lua_Debug function;
    lua_pushvalue(L, -1);
    lua_getinfo(L, ">S", &function);
    return function;
}

/* Queues the value on top, and pops it. */
static void reach(lua_State *L, int queue, GHashTable *seen)
{
    if ((lua_istable(L, -1) || lua_isfunction(L, -1)) && g_hash_table_add(seen, (void *)lua_topointer(L, -1)))
        lua_rawseti(L, queue, g_hash_table_size(seen));
    else
        lua_pop(L, 1);
}

/* Pops a function. Lists it, and the number, for each of its upvalues that no earlier one shares. */
static void list_upvalues(lua_State *L, int list, GHashTable *shared)
{
    const char *name;
    for (int up = 1; (name = lua_getupvalue(L, -1, up)); up++) {
        lua_pop(L, 1);
        if (g_str_equal(name, "_ENV") || !g_hash_table_add(shared, lua_upvalueid(L, -1, up))) continue;
        lua_pushvalue(L, -1);
        lua_rawseti(L, list, 2 * (lua_Integer)g_hash_table_size(shared) - 1);
        lua_pushinteger(L, up);
        lua_rawseti(L, list, 2 * (lua_Integer)g_hash_table_size(shared));
    }
    lua_pop(L, 1);
}

void lua_memory_note_field(lua_State *L, int handle, int key)
{
    luaL_getsubtable(L, LUA_REGISTRYINDEX, FIELDS_KEY);
    lua_Integer count = (lua_Integer)lua_rawlen(L, -1);
    bool is_new = lua_type(L, key) == LUA_TSTRING;
    for (lua_Integer i = 1; i < count && is_new; i += 2, lua_pop(L, 2)) {
        lua_rawgeti(L, -1, i);
        lua_rawgeti(L, -2, i + 1);
        is_new = !lua_rawequal(L, -2, handle) || !lua_rawequal(L, -1, key);
    }
    for (int part = 1; is_new && part <= 2; part++) {
        lua_pushvalue(L, part == 1 ? handle : key);
        lua_rawseti(L, -2, count + part);
    }
    lua_pop(L, 1);
}

void lua_memory_survey(Script *script)
{
    lua_State *L = script->L;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL), shared = g_hash_table_new(NULL, NULL);
    lua_newtable(L);
    lua_newtable(L);
    int queue = lua_gettop(L), found = queue - 1;
    lua_pushvalue(L, LUA_REGISTRYINDEX);
    reach(L, queue, seen);
    for (lua_Integer next = 1; lua_rawgeti(L, queue, next) != LUA_TNIL; next++) {
        if (lua_istable(L, -1)) {
            for (lua_pushnil(L); lua_next(L, -2);) reach(L, queue, seen);
            lua_pop(L, 1);
            continue;
        }
        for (int up = 1; lua_getupvalue(L, -1, up); up++) reach(L, queue, seen);
        if (source_is_missions(describe_function(L).source))
            list_upvalues(L, found, shared);
        else
            lua_pop(L, 1);
    }
    lua_pop(L, 2);
    lua_setfield(L, LUA_REGISTRYINDEX, UPVALUES_KEY);
}

/* Such as a quest, which says where it was defined. */
static bool is_definition(lua_State *L)
{
    lua_pushliteral(L, "place");
    bool has_place = lua_rawget(L, -2) == LUA_TSTRING && strstr(lua_tostring(L, -1), ".lua:");
    lua_pop(L, 1);
    return has_place;
}

/* Of the value on top. `known` holds those of tables, which also ends a cycle. */
static uint64_t digest(lua_State *L, GHashTable *known, int depth)
{
    switch (lua_type(L, -1)) {
    case LUA_TBOOLEAN: return 1 + (uint64_t)lua_toboolean(L, -1);
    case LUA_TNUMBER:
        return digest_mix(3, g_double_hash(&(double){lua_tonumber(L, -1)}) + (uint64_t)lua_tointeger(L, -1));
    case LUA_TSTRING: return digest_mix(4, g_str_hash(lua_tostring(L, -1)));
    case LUA_TFUNCTION: return digest_mix(5, (uint64_t)describe_function(L).linedefined);
    case LUA_TTABLE: break;
    default: return 0;
    }
    void *table = (void *)lua_topointer(L, -1), *earlier;
    if (g_hash_table_lookup_extended(known, table, NULL, &earlier)) return GPOINTER_TO_SIZE(earlier);
    if (depth > DEPTH_MAX || !lua_checkstack(L, 4)) return 6;
    uint64_t sum = 7;
    g_hash_table_insert(known, table, GSIZE_TO_POINTER(sum));
    if (handle_at(L, -1).kind || is_definition(L)) {
        /* The rules keep their own affairs in those. */
        lua_pushliteral(L, "name");
        lua_rawget(L, -2);
        sum += digest(L, known, depth + 1);
        lua_pop(L, 1);
    } else {
        for (lua_pushnil(L); lua_next(L, -2);) {
            uint64_t value = digest(L, known, depth + 1);
            lua_pop(L, 1);
            sum += digest_mix(digest(L, known, depth + 1), value);
        }
    }
    g_hash_table_insert(known, table, GSIZE_TO_POINTER(sum));
    return GPOINTER_TO_SIZE(GSIZE_TO_POINTER(sum));
}

typedef struct {
    const char *name;
    uint64_t digest;
} Variable;

/* Pops the value. */
static void add_variable(lua_State *L, GArray *variables, GHashTable *known, const char *name)
{
    g_array_append_vals(variables, &(Variable){name, digest(L, known, 0)}, 1);
    lua_pop(L, 1);
}

/* A monster's are part of a fight, and one that is false says no more than one that is not there. */
static void add_fields(Script *script, GArray *variables, GHashTable *known)
{
    lua_State *L = script->L;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, FIELDS_KEY);
    for (lua_Integer i = 1; lua_rawgeti(L, -1, i) != LUA_TNIL; i += 2, lua_pop(L, 2)) {
        Handle handle = handle_at(L, -1);
        const Entity *object = handle.kind == HANDLE_OBJECT ? entity_find(script->world, handle.id) : NULL;
        uint64_t whose = digest(L, known, 0);
        lua_rawgeti(L, -2, i + 1);
        const char *name = lua_tostring(L, -1);
        lua_rawget(L, -2);
        if (lua_toboolean(L, -1) && (object ? object->kind != KIND_MONSTER : handle.kind != HANDLE_OBJECT))
            g_array_append_vals(variables, &(Variable){name, digest_mix(whose, digest(L, known, 0))}, 1);
    }
    lua_pop(L, 2);
}

/* Of Variable, whose names are Lua's. */
static GArray *list_variables(Script *script)
{
    static const char *const NOT_THE_MISSIONS[] = {"_G",     "_ENV",  "solver", "string", "table",  "math",
                                                   "utf8",   "Bag",   "Camera", "Client", "Entity", "Map",
                                                   "Object", "Party", "Player", "World",  NULL};
    lua_State *L = script->L;
    GArray *variables = g_array_new(FALSE, FALSE, sizeof(Variable));
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    lua_getfield(L, LUA_REGISTRYINDEX, UPVALUES_KEY);
    for (lua_Integer i = 1; lua_rawgeti(L, -1, i) != LUA_TNIL; i += 2, lua_pop(L, 2)) {
        lua_rawgeti(L, -2, i + 1);
        add_variable(L, variables, known, lua_getupvalue(L, -2, (int)lua_tointeger(L, -1)));
    }
    lua_pop(L, 2);
    add_fields(script, variables, known);
    lua_pushglobaltable(L);
    for (lua_pushnil(L); lua_next(L, -2);) {
        if (lua_type(L, -2) == LUA_TSTRING && !lua_isfunction(L, -1) &&
            !g_strv_contains(NOT_THE_MISSIONS, lua_tostring(L, -2)))
            add_variable(L, variables, known, lua_tostring(L, -2));
        else
            lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return variables;
}

Code lua_memory_code(Script *script, Lexicon *lexicon)
{
    g_autoptr(GArray) variables = list_variables(script);
    uint64_t sum = 0;
    FOR_EACH_VALUE (Variable, variable, variables)
        sum += digest_mix(g_str_hash(variable->name), variable->digest);
    Code code = GPOINTER_TO_INT(g_hash_table_lookup(lexicon->memories, GSIZE_TO_POINTER(sum)));
    if (code) return code;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_VALUE (Variable, variable, variables)
        g_ptr_array_add(lines,
                        g_strdup_printf("%s %" G_GINT64_MODIFIER "x", variable->name, variable->digest));
    text_sort(lines);
    g_ptr_array_add(lines, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)lines->pdata);
    code = code_of(lexicon, STRING_VALUE(text));
    g_hash_table_insert(lexicon->memories, GSIZE_TO_POINTER(sum), GINT_TO_POINTER(code));
    return code;
}

uint64_t lua_thread_digest(lua_State *thread, bool locals)
{
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    uint64_t sum = 0;
    lua_Debug frame;
    for (int level = 0; lua_getstack(thread, level, &frame) && lua_checkstack(thread, 4); level++) {
        lua_getinfo(thread, "Sl", &frame);
        if (!source_is_missions(frame.source)) continue;
        sum = digest_mix(sum, (uint64_t)frame.currentline);
        const char *name;
        for (int i = 1; locals && (name = lua_getlocal(thread, &frame, i)); i++, lua_pop(thread, 1))
            if (!g_str_has_suffix(name, "temporary)")) sum = digest_mix(sum, digest(thread, known, 0));
    }
    return sum;
}
