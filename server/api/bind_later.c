/* The globals that set something going: scenes, timers, tasks and observers. */
#include "server/api/bindings.h"
#include "server/script/observer.h"
#include "server/script/started.h"
#include "server/script/task.h"
#include "server/world/timer.h"

enum { COST_OF_A_TASK = 500 };

static PartyReach check_reach(lua_State *L, int options)
{
    int type = lua_getfield(L, options, "party");
    PartyReach reach = lua_toboolean(L, -1) ? PARTY_MAP : PARTY_NONE;
    if (type == LUA_TSTRING && !party_reach_parse(STRING_VALUE(lua_tostring(L, -1)), &reach))
        luaL_error(L, "`party` must be true, false or \"all\"");
    return reach;
}

static int start_scene(lua_State *L)
{
    Script *script = script_of(L);
    World *world = script->world;
    context_draft(L);
    script->context.unrepeatable |= is_migrating(L);
    SceneRequest request = {CAUSE_SCRIPT, check_script_name(L, 1), check_character(L, 2),
                            check_place(L, 2).map};
    if (!lua_isnoneornil(L, 3)) {
        luaL_checktype(L, 3, LUA_TTABLE);
        request.party = check_reach(L, 3);
        if (lua_getfield(L, 3, "object") != LUA_TNIL)
            request.object = handle_check(L, lua_gettop(L), HANDLE_OBJECT, "an object");
    }
    sandbox_charge(L, COST_OF_A_TASK);
    Scene *running = script->context.scene;
    guint waiting = MAX(world->scenes->len, world->debts->len + script->scene_starts->len);
    if (waiting + (running ? running->sequels->len : 0) >= SCENES_MAX)
        return luaL_error(L, "there are already %d scenes waiting", SCENES_MAX);
    if (running)
        scene_queue_after(running, &request);
    else
        script_queue_scene(script, &request);
    return 0;
}

static Slot *check_timer(lua_State *L, int player_index)
{
    Script *script = script_of(L);
    const char *name = check_script_name(L, 1);
    const Character *character = lua_isnoneornil(L, player_index) ? NULL : check_character(L, player_index);
    return timer_slot(script->world, name, character);
}

static int schedule(lua_State *L)
{
    Script *script = script_of(L);
    Slot *slot = check_timer(L, 3);
    int64_t ticks = check_ticks(L, 2);
    sandbox_charge(L, COST_OF_A_TASK);
    timer_set(script->world, context_draft(L), slot, ticks, script->context.scene);
    return 0;
}

static int unschedule(lua_State *L)
{
    context_write(L, check_timer(L, 2), NIL_VALUE);
    return 0;
}

static int scheduled(lua_State *L)
{
    Script *script = script_of(L);
    int64_t ticks = timer_ticks_left(script->world, context_read(script, check_timer(L, 2)));
    if (ticks > 0) context_watch_clock(script);
    push_value(L, ticks < 0 ? NIL_VALUE : REAL_VALUE((double)ticks / TICKS_PER_SECOND));
    return 1;
}

/* Checks the function at `index` and the options after it, which it leaves as the last two arguments. */
static Origin check_action(lua_State *L, int index, const Entity *owner, const char *own_option)
{
    luaL_checktype(L, index, LUA_TFUNCTION);
    lua_settop(L, index + 1);
    check_options(L, index + 1, (const char *[]){"temporary", "upkeep", own_option, NULL});
    Origin origin = started_origin(L, index + 1);
    /* A restart loses the object itself. */
    origin.temporary |= owner && owner->object && owner->object->facts->scratch;
    return origin;
}

static void charge_for_task(lua_State *L)
{
    sandbox_charge(L, COST_OF_A_TASK);
    if (script_of(L)->task_count >= TASKS_MAX) luaL_error(L, "there are already %d tasks", TASKS_MAX);
}

void start_task_from(lua_State *L, int index, const Entity *owner)
{
    refuse_in_migration(L);
    Origin origin = check_action(L, index, owner, "during");
    bool bounded = lua_istable(L, index + 1) && lua_getfield(L, index + 1, "during") != LUA_TNIL;
    luaL_argcheck(L, !bounded || lua_isfunction(L, -1), index + 1, "`during` must be a function");
    charge_for_task(L);
    lua_pushvalue(L, index);
    if (owner) push_entity(L, owner);
    Task *task = task_start(L, owner ? 1 : 0, owner);
    if (bounded) task->during = luaL_ref(L, LUA_REGISTRYINDEX);
    task_set_origin(L, task, origin);
    task->upkeep = lua_istable(L, index + 1) && lua_getfield(L, index + 1, "upkeep") && lua_toboolean(L, -1);
}

void observe_from(lua_State *L, int index, const Entity *owner)
{
    refuse_in_migration(L);
    Origin origin = check_action(L, index, owner, "clock");
    bool clock = lua_istable(L, index + 1) && lua_getfield(L, index + 1, "clock") && lua_toboolean(L, -1);
    lua_settop(L, index);
    observer_add(L, owner, origin, clock);
}

static int start_task(lua_State *L)
{
    start_task_from(L, 1, NULL);
    return 0;
}

static Scene *check_scene(lua_State *L, const char *call)
{
    Scene *scene = script_of(L)->context.scene;
    if (!scene) luaL_error(L, "%s works only in a scene", call);
    return scene;
}

static int branch_scene(lua_State *L)
{
    Scene *scene = check_scene(L, "branchScene");
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_settop(L, 1);
    charge_for_task(L);
    Task *task = task_start(L, 0, NULL);
    task->kind = TASK_BRANCH;
    task->scene = scene;
    return 0;
}

static int hurry_scene(lua_State *L)
{
    Scene *scene = check_scene(L, "hurryScene");
    luaL_checktype(L, 1, LUA_TBOOLEAN);
    scene->hurried = lua_toboolean(L, 1);
    if (scene->hurried && !scene->dialogue.choices) dialogue_close(scene);
    return 0;
}

static int observe(lua_State *L)
{
    observe_from(L, 1, NULL);
    return 0;
}

/* A userdata, which the function that cancels it keeps alive, as does the registry until it is released. */
typedef struct {
    int action, self;
} Rollback;

static void run_rollback(Script *script, void *thing)
{
    lua_State *L = script->L;
    lua_rawgeti(L, LUA_REGISTRYINDEX, ((Rollback *)thing)->action);
    if (script_call(script, 0, (Context){0}, task_cost_of_function(L, -1), BUDGET_RUN))
        lua_pop(L, 1);
    else
        script_log_fault(script, L, "onRollback");
}

static void release_rollback(Script *script, void *thing)
{
    const Rollback *rollback = thing;
    luaL_unref(script->L, LUA_REGISTRYINDEX, rollback->action);
    luaL_unref(script->L, LUA_REGISTRYINDEX, rollback->self);
}

static bool is_same(const void *thing, const void *key)
{
    return thing == key;
}

/* Tells whether the caller's own scene would have run it. */
static int cancel_rollback(lua_State *L)
{
    Script *script = script_of(L);
    const void *rollback = lua_touserdata(L, lua_upvalueindex(1));
    lua_pushboolean(L, started_find(script, started_origin(L, 0), run_rollback, is_same, rollback) != NULL);
    started_forget(script, rollback);
    return 1;
}

static int on_rollback(lua_State *L)
{
    enum { ACTION = 1, NOUN, ADVICE, ROLLBACK };
    luaL_checktype(L, ACTION, LUA_TFUNCTION);
    Started started = {NULL, run_rollback, release_rollback, luaL_optstring(L, NOUN, NULL)};
    started.advice = started.noun ? luaL_checkstring(L, ADVICE) : NULL;
    lua_settop(L, ADVICE);
    Origin origin = started_origin(L, 0);
    Rollback *rollback = started.thing = lua_newuserdatauv(L, sizeof *rollback, 0);
    if (origin.scene) {
        sandbox_charge(L, COST_OF_A_TASK);
        lua_pushvalue(L, ACTION);
        rollback->action = luaL_ref(L, LUA_REGISTRYINDEX);
        lua_pushvalue(L, ROLLBACK);
        rollback->self = luaL_ref(L, LUA_REGISTRYINDEX);
        if (!started_note(L, origin, started)) release_rollback(sandbox_of(L)->owner, rollback);
    }
    lua_pushcclosure(L, cancel_rollback, 1);
    return 1;
}

void bind_later(lua_State *L)
{
    static const luaL_Reg GLOBALS[] = {
        {"startScene", start_scene}, {"schedule", schedule},
        {"unschedule", unschedule},  {"scheduled", scheduled},
        {"startTask", start_task},   {"observe", observe},
        {"onRollback", on_rollback}, {"branchScene", branch_scene},
        {"hurryScene", hurry_scene}, {NULL},
    };
    lua_pushglobaltable(L);
    luaL_setfuncs(L, GLOBALS, 0);
    lua_pop(L, 1);
}
