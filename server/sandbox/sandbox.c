#include "server/sandbox/sandbox.h"

enum { HOOK_INTERVAL = 1000, LONG_STRING = 256, BYTES_PER_INSTRUCTION = 32, RUNAWAY_DEPTH = 10000 };

/* At Lua's own pace of 100, a whole collection falls into one or two ticks. So it starts early and goes
 * slowly. */
enum { COLLECTOR_PAUSE = 150, COLLECTOR_PACE = 1, IDLE_COLLECTOR_PAUSE = 130 };

static const char TOO_LONG[] = "the script ran too long without waiting (an endless loop?)";
static const char TOO_LARGE[] = "the script used too much memory";
static const char TOO_DEEP[] = "stack overflow (endless recursion?)";

static void *allocate(void *data, void *block, size_t old_size, size_t size)
{
    Sandbox *sandbox = data;
    /* For a new block Lua gives its type as the old size. Making a long string is work that no hook sees. */
    bool costs = !block && old_size == LUA_TSTRING && size > LONG_STRING &&
                 sandbox->memory.account != ACCOUNT_OF_SERVER;
    if (costs && sandbox->budget < 0) return NULL;
    void *made = memory_allocate(&sandbox->memory, block, old_size, size);
    if (costs && made) sandbox->budget -= MIN((int64_t)size / BYTES_PER_INSTRUCTION, BUDGET_RUN / 16);
    return made;
}

void sandbox_push_scratch(lua_State *L)
{
    Sandbox *sandbox = sandbox_of(L);
    if (sandbox->scratch == LUA_NOREF) {
        lua_newtable(L);
        sandbox->scratch = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, sandbox->scratch);
}

uint64_t sandbox_birth(lua_State *L, int index)
{
    if (lua_iscfunction(L, index) || !(lua_istable(L, index) || lua_isfunction(L, index)))
        luaL_error(L, "a built-in function cannot be a key that is iterated over");
    return memory_birth(lua_topointer(L, index));
}

void sandbox_charge(lua_State *L, int64_t instructions)
{
    Sandbox *sandbox = sandbox_of(L);
    memory_judge(&sandbox->memory, L);
    sandbox_spend(sandbox, instructions);
    if (sandbox->budget < 0) luaL_error(L, "%s", TOO_LONG);
}

static void count_instructions(lua_State *L, lua_Debug *event G_GNUC_UNUSED)
{
    sandbox_of(L)->budget -= HOOK_INTERVAL;
    sandbox_charge(L, 0);
}

Sandbox *sandbox_create(void *owner)
{
    Sandbox *sandbox = g_new(Sandbox, 1);
    *sandbox = (Sandbox){.owner = owner, .budget = INT64_MAX, .scratch = LUA_NOREF};
    sandbox->memory_stops = g_array_new(FALSE, FALSE, sizeof(MemoryStop));
    sandbox->L = lua_newstate(allocate, sandbox);
    *(Sandbox **)lua_getextraspace(sandbox->L) = sandbox;
    lua_gc(sandbox->L, LUA_GCINC, COLLECTOR_PAUSE, COLLECTOR_PACE, 0);
    lua_sethook(sandbox->L, count_instructions, LUA_MASKCOUNT, HOOK_INTERVAL);
    return sandbox;
}

void sandbox_destroy(Sandbox *sandbox)
{
    lua_close(sandbox->L);
    slabs_clear(&sandbox->memory.slabs);
    g_array_unref(sandbox->memory_stops);
    g_free(sandbox);
}

static bool has_grown_to(const Sandbox *sandbox, size_t percent)
{
    return sandbox->memory.bytes >= sandbox->live_bytes / 100 * percent;
}

bool sandbox_collect(Sandbox *sandbox)
{
    if (!sandbox->collecting && !has_grown_to(sandbox, IDLE_COLLECTOR_PAUSE)) return false;
    /* Before the step, since restarting forgets the pause that the last step of a round sets. */
    lua_gc(sandbox->L, LUA_GCRESTART);
    sandbox->collecting = !lua_gc(sandbox->L, LUA_GCSTEP, 0);
    if (!sandbox->collecting) sandbox->live_bytes = sandbox->memory.bytes;
    return sandbox->collecting;
}

void sandbox_spare_runs(Sandbox *sandbox)
{
    bool spares = sandbox->collecting && !has_grown_to(sandbox, COLLECTOR_PAUSE);
    if (spares == lua_gc(sandbox->L, LUA_GCISRUNNING))
        lua_gc(sandbox->L, spares ? LUA_GCSTOP : LUA_GCRESTART);
}

const char *sandbox_describe(lua_State *L, int index)
{
    index = lua_absindex(L, index);
    if (lua_type(L, index) == LUA_TSTRING || !lua_topointer(L, index)) return luaL_tolstring(L, index, NULL);
    if (luaL_getmetafield(L, index, "__tostring") == LUA_TNIL)
        return lua_pushstring(L, luaL_typename(L, index));
    lua_pop(L, 1);
    return luaL_tolstring(L, index, NULL);
}

bool sandbox_must_unwind(lua_State *L, int status)
{
    Sandbox *sandbox = sandbox_of(L);
    return status == LUA_ERRMEM || sandbox->budget < 0 || sandbox->abandoned;
}

/* Pushes onto L the error at the top of `failed`, with the innermost script's file and line, and a traceback.
 */
static void explain(lua_State *L, lua_State *failed, int level, const char *instead)
{
    const char *message = instead                    ? instead
                          : lua_isstring(failed, -1) ? lua_tostring(failed, -1)
                                                     : "error without a message";
    char place[LUA_IDSIZE + 16] = "";
    lua_Debug frame;
    for (int up = level; !*place && !strstr(message, ".lua:") && up < 20 && lua_getstack(failed, up, &frame);
         up++)
        if (lua_getinfo(failed, "Sl", &frame) && frame.source[0] == '@')
            g_snprintf(place, sizeof place, "%s:%d: ", frame.short_src, frame.currentline);
    luaL_traceback(L, failed, lua_pushfstring(L, "%s%s", place, message), level);
    lua_remove(L, -2);
}

static int add_traceback(lua_State *L)
{
    explain(L, L, 1, NULL);
    return 1;
}

int sandbox_protect(lua_State *L, int arguments)
{
    Sandbox *sandbox = sandbox_of(L);
    int handler = lua_gettop(L) - arguments;
    lua_pushcfunction(L, add_traceback);
    lua_insert(L, handler);

    /* Half is kept back, so that the caller can go on after an endless loop in the callee. */
    int64_t kept = sandbox->budget / 2;
    sandbox->budget -= kept;
    int status = lua_pcall(L, arguments, LUA_MULTRET, handler);
    bool spent_on_strings = status == LUA_ERRMEM && sandbox->budget < 0;
    sandbox->budget += kept;
    if (spent_on_strings) {
        lua_pop(L, 1);
        lua_pushstring(L, TOO_LONG);
        status = LUA_ERRRUN;
    }
    lua_remove(L, handler);
    return status;
}

static int64_t expected_stop(const Sandbox *sandbox)
{
    for (guint i = 0; sandbox->memory.replaying && i < sandbox->memory_stops->len; i++) {
        MemoryStop stop = g_array_index(sandbox->memory_stops, MemoryStop, i);
        if (stop.run == sandbox->runs) return stop.step;
    }
    return INT64_MAX;
}

RunResult sandbox_resume(lua_State *thread, int arguments, int64_t budget, unsigned account, int *results)
{
    Sandbox *sandbox = sandbox_of(thread);
    sandbox->runs++;
    sandbox->budget = budget;
    sandbox->abandoned = false;
    int64_t stop_at = expected_stop(sandbox);
    memory_begin_run(&sandbox->memory, sandbox->L, account, stop_at);
    int status = lua_resume(thread, NULL, arguments, results);
    memory_end_run(&sandbox->memory);
    if (stop_at != INT64_MAX) status = LUA_ERRMEM;

    bool out_of_memory = status == LUA_ERRMEM && sandbox->budget >= 0;
    if (out_of_memory && !sandbox->memory.replaying)
        g_array_append_vals(sandbox->memory_stops, &(MemoryStop){sandbox->runs, sandbox->memory.refused_at},
                            1);
    sandbox->instructions += (uint64_t)(budget - MAX(sandbox->budget, 0));
    sandbox->budget = INT64_MAX;
    luaL_unref(sandbox->L, LUA_REGISTRYINDEX, sandbox->scratch);
    sandbox->scratch = LUA_NOREF;
    if (status == LUA_OK || status == LUA_YIELD) return status == LUA_OK ? RUN_DONE : RUN_WAITING;

    /* Recursion may use up the memory or the budget before it reaches Lua's own limit. */
    const char *cause = out_of_memory ? TOO_LARGE : status == LUA_ERRMEM ? TOO_LONG : NULL;
    explain(sandbox->L, thread, 0, lua_getstack(thread, RUNAWAY_DEPTH, &(lua_Debug){0}) ? TOO_DEEP : cause);
    return RUN_FAILED;
}
