#include "server/script/script.h"

#include "common/base/each.h"
#include "common/i18n/translation.h"
#include "common/platform/clock.h"
#include "server/sandbox/library.h"
#include "server/script/convert.h"
#include "server/script/handles.h"
#include "server/script/observer.h"
#include "server/script/started.h"
#include "server/script/task.h"

/* What one script sets off runs within the same tick, this many steps deep. */
enum { ROUNDS_PER_TICK = 4 };

static void free_cost(void *cost)
{
    g_free(((ScriptCost *)cost)->name);
    g_free(cost);
}

Script *script_create(World *world, const Sources *sources, ScriptApi *api, PrintTarget print)
{
    Script *script = g_new(Script, 1);
    Sandbox *sandbox = sandbox_create(script);
    *script = (Script){sandbox, sandbox->L, world, sources, print};
    script->observers = g_ptr_array_new();
    script->costs = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_cost);
    script->faults = g_ptr_array_new_with_free_func(g_free);
    script->fault_clocks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    script->found = g_ptr_array_new();
    script->sources_run = g_hash_table_new(NULL, NULL);
    script->scene_starts = g_array_new(FALSE, FALSE, sizeof(SceneStart));
    tasks_init(script);
    library_open(script->L);
    api(script);
    return script;
}

void script_destroy(Script *script)
{
    started_clear(script);
    tasks_clear(script);
    sandbox_destroy(script->sandbox);
    FOR_EACH (void, observer, script->observers) observer_free(observer);
    g_ptr_array_unref(script->observers);
    g_hash_table_unref(script->costs);
    g_ptr_array_unref(script->faults);
    g_hash_table_unref(script->fault_clocks);
    g_ptr_array_unref(script->found);
    g_hash_table_unref(script->sources_run);
    g_array_unref(script->scene_starts);
    g_free(script);
}

bool script_take_fault(lua_State *L, Error *error)
{
    g_auto(GStrv) lines = g_strsplit(lua_tostring(L, -1), "\n", -1);
    lua_pop(L, 1);
    error_set(error, "%s", lines[0] ? lines[0] : "error without a message");
    for (guint i = 1; g_str_has_prefix(error->text, MISSION_BASE "/") && lines[i]; i++) {
        const char *frame = g_strchug(lines[i]), *end = strstr(frame, ": in ");
        if (end && *frame != '[' && !g_str_has_prefix(frame, MISSION_BASE "/"))
            return error_wrap(error, "%.*s", (int)(end - frame), frame);
    }
    return false;
}

static bool call_for_loading(Script *script, int arguments, const char *name, Error *error)
{
    if (!script_call(script, arguments, (Context){0}, script_cost(script, name), BUDGET_LOAD))
        return script_take_fault(script->L, error);
    lua_pop(script->L, 1);
    return true;
}

bool script_compile(Script *script, const Source *source, Error *error)
{
    if (script_push_source(script->L, source)) return true;
    script_take_fault(script->L, error);
    return strstr(error->text, ".lua:") ? false : error_wrap(error, "%s", source->chunk_name + 1);
}

bool script_load(Script *script, Error *error)
{
    FOR_EACH (Source, source, script->sources->mains)
        if (!script_compile(script, source, error) || !call_for_loading(script, 0, "main.lua", error))
            return false;
    return true;
}

static void introduce(Script *script, Entity *entity)
{
    if (entity->object->introduced) return;
    entity->object->introduced = true;
    push_entity(script->L, entity);
    script_call_hook(script, "onObjectSpawned", 1);
}

bool script_begin_mission(Script *script, Error *error)
{
    FOR_EACH (Entity, entity, script->world->entities)
        if (entity && entity->object && !entity->gone) introduce(script, entity);
    script_push_hook(script->L, "onMissionLoaded");
    return call_for_loading(script, 0, "onMissionLoaded", error);
}

void script_hook(Script *script, const char *name)
{
    script_call_hook(script, name, 0);
}

void script_parse_args(Script *script, char *const *args)
{
    lua_newtable(script->L);
    for (int i = 0; args && args[i]; i++) {
        lua_pushstring(script->L, args[i]);
        lua_rawseti(script->L, -2, i + 1);
    }
    script_call_hook(script, "parseArgs", 1);
}

void script_catch_up(Script *script, char *const *args)
{
    script->dropped_writes = draft_create(script->world->store, false);
    script_parse_args(script, args);
    script_hook(script, "onStart");
    script_hook(script, "onServerCreated");
    g_clear_pointer(&script->dropped_writes, draft_destroy);
}

/* Of the value on top of the stack. NULL when it is no text. */
static char *read_refusal(lua_State *L, Error *error)
{
    enum { REFUSAL_BYTES_MAX = 1000 };
    bool is_string = lua_type(L, -1) == LUA_TSTRING;
    json_auto_t *text = is_string ? NULL : text_to_json(L, -1, error);
    if (!is_string && !text) return NULL;
    g_autofree char *reason = is_string ? g_strdup(lua_tostring(L, -1)) : translation_render(NULL, text);
    return g_utf8_make_valid(reason, (gssize)MIN(strlen(reason), REFUSAL_BYTES_MAX));
}

/* The __index of a client who has no role or look yet. It notes in its first upvalue that one was read. */
static int read_undecided(lua_State *L)
{
    const char *field = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "";
    if (g_str_equal(field, "role") || g_str_equal(field, "look")) {
        *(bool *)lua_touserdata(L, lua_upvalueindex(1)) = true;
        lua_pushliteral(L, "");
    } else {
        lua_gettable(L, lua_upvalueindex(2));
    }
    return 1;
}

/* Pushes the client, and beneath it the flag that is given. */
static const bool *push_asker(lua_State *L, const JoinRequest *request)
{
    bool *awaits_choice = lua_newuserdatauv(L, sizeof *awaits_choice, 0);
    *awaits_choice = false;
    push_join_request(L, NULL, request);
    if (!request->undecided) return awaits_choice;
    lua_createtable(L, 0, 1);
    lua_createtable(L, 0, 1);
    lua_pushvalue(L, -4);
    lua_pushvalue(L, -4);
    lua_pushcclosure(L, read_undecided, 2);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    lua_remove(L, -2);
    return awaits_choice;
}

char *script_connect_request(Script *script, const JoinRequest *request)
{
    lua_State *L = script->L;
    const bool *awaits_choice = push_asker(L, request);
    script_push_hook(L, "onConnectRequest");
    lua_insert(L, -2);
    bool ran = script_call(script, 1, (Context){0}, script_cost(script, "onConnectRequest"), BUDGET_RUN);
    bool is_early = *awaits_choice;
    lua_remove(L, -2);
    /* An answer that rests on what they have yet to choose is no answer. */
    if (is_early) {
        lua_pop(L, 1);
        return NULL;
    }
    if (ran) {
        Error error;
        bool refuses = lua_toboolean(L, -1);
        char *reason = refuses ? read_refusal(L, &error) : NULL;
        lua_pop(L, 1);
        if (reason || !refuses) return reason;
        lua_pushfstring(L, "return nothing to let them in, or a reason to refuse: %s", error.text);
    }
    script_log_fault(script, L, "onConnectRequest");
    return g_strdup("the mission's onConnectRequest failed; the host's log says how");
}

void script_client_rights(Script *script, const Client *client)
{
    push_client(script->L, client);
    lua_pushliteral(script->L, "admin");
    lua_pushboolean(script->L, client->admin);
    lua_rawset(script->L, -3);
    lua_pop(script->L, 1);
}

static void spawn_unasked(Script *script, Client *client, const JoinRequest *request)
{
    lua_getfield(script->L, LUA_REGISTRYINDEX, "spawnClient");
    push_join_request(script->L, client, request);
    if (script_call(script, 1, (Context){0}, script_cost(script, "onPlayerSpawned"), BUDGET_RUN))
        lua_pop(script->L, 1);
    else
        script_log_fault(script, script->L, "onPlayerSpawned");
}

void script_client_enter(Script *script, Client *client, const JoinRequest *request)
{
    handle_release(script->L, (Handle){HANDLE_PLAYER, client->character->index}, NULL);
    push_join_request(script->L, client, request);
    /* One mod's mistake must not leave everybody without a body. */
    if (!script_call_hook(script, "onClientEnterGame", 1) && !client->player)
        spawn_unasked(script, client, request);
}

void script_client_resume(Script *script, Client *client, const JoinRequest *request)
{
    spawn_unasked(script, client, request);
    client->arrival_due = false;
    triggers_excuse(client);
}

void script_client_leave(Script *script, Client *client)
{
    scenes_lose_client(client);
    started_review(script);
    push_client(script->L, client);
    script_call_hook(script, "onClientLeaveGame", 1);
    handle_release(script->L, (Handle){HANDLE_CLIENT, client->character->index}, NULL);
    /* A scene that goes on without them still hands them to its script. */
    if (!scenes_missing(script->world, client->character))
        handle_release(script->L, (Handle){HANDLE_PLAYER, client->character->index}, NULL);
}

void script_client_command(Script *script, Client *client, const char *verb, const char *subject,
                           const char *target, int count)
{
    push_client(script->L, client);
    lua_pushstring(script->L, verb);
    lua_pushstring(script->L, subject);
    lua_pushstring(script->L, target);
    lua_pushinteger(script->L, count);
    script_call_hook(script, "onClientCommand", 5);
}

void script_client_chat(Script *script, Client *client, const char *text)
{
    push_client(script->L, client);
    lua_pushstring(script->L, text);
    script_call_hook(script, "onClientChat", 2);
}

void script_client_marker(Script *script, Client *client, Point at)
{
    push_client(script->L, client);
    push_point(script->L, at);
    script_call_hook(script, "onClientMarker", 3);
}

static void react(Script *script, Happening happening)
{
    if (happening.kind == HAPPENING_SCENE_BEGAN) {
        Scene *scene = scene_find(script->world, happening.detail);
        if (scene) task_start_scene(script, scene);
        return;
    }
    Entity *entity = entity_find(script->world, happening.entity);
    if (!entity) return;
    if (happening.kind == HAPPENING_SPAWNED) {
        task_start_auto(script, entity);
    } else if (happening.kind == HAPPENING_CHANGED_MAP) {
        tasks_move_with(script, entity, happening.detail);
    } else if (happening.kind == HAPPENING_VIEW_CHANGED) {
        observers_refresh(script, entity->id);
    } else if (happening.kind == HAPPENING_WARPED) {
        push_entity(script->L, entity);
        script_call_hook(script, "onPlayerWarped", 1);
    } else if (!entity->scene) {
        push_entity(script->L, entity);
        lua_pushstring(script->L, button_name((int)happening.detail));
        script_call_hook(script, "onPlayerButton", 2);
    }
}

static bool take_happenings(Script *script)
{
    GArray *happenings = script->world->happenings;
    guint count = happenings->len;
    for (guint i = 0; i < count; i++) react(script, g_array_index(happenings, Happening, i));
    if (count) g_array_remove_range(happenings, 0, count);
    return count > 0;
}

static void forget_the_removed(Script *script)
{
    const World *world = script->world;
    tasks_sweep(script, script->tasks);
    FOR_EACH (Map, map, world->maps)
        if ((map->live && script->sweep_due) || world->removed->len > 0)
            tasks_sweep(script, script->map_tasks->pdata[map_index]);
    script->sweep_due = false;
    FOR_EACH (Entity, entity, world->removed)
        if (entity->object) handle_release(script->L, (Handle){HANDLE_OBJECT, entity->id}, entity);
}

void script_collect_until(Script *script, int64_t until)
{
    while (clock_now() < until && sandbox_collect(script->sandbox)) continue;
    sandbox_spare_runs(script->sandbox);
}

void script_tick(Script *script)
{
    World *world = script->world;
    pacing_begin_tick(&script->pacing, script->sandbox->work);
    observers_note_tick(script);
    tasks_start_timers(script);
    for (int round = 0; round < ROUNDS_PER_TICK; round++) {
        if (round > 0) scenes_advance(world);
        started_review(script);
        bool active = take_happenings(script);
        active |= tasks_run(script, script->tasks);
        FOR_EACH (Map, map, world->live_maps)
            if (round == 0) active |= tasks_run(script, script->map_tasks->pdata[map->index]);
        active |= observers_run(script);
        if (!active) break;
    }
    started_review(script);
    forget_the_removed(script);
    pacing_end_tick(&script->pacing, script->sandbox->work);
}
