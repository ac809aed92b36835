#include "server/script/task.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/base/prefetch.h"
#include "server/script/handles.h"
#include "server/script/started.h"

/* A shorter wait is a step of something that moves, and would show if it were drawn out. */
enum { LONG_WAIT_TICKS = TICKS_PER_SECOND / 5 };

void tasks_init(Script *script)
{
    script->tasks = g_ptr_array_new();
    script->map_tasks = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < script->world->maps->len; i++)
        g_ptr_array_add(script->map_tasks, g_ptr_array_new());
}

static void free_task(Task *task)
{
    slot_release(task->timer.slot);
    g_free(task);
}

void tasks_clear(Script *script)
{
    g_ptr_array_add(script->map_tasks, script->tasks);
    FOR_EACH (GPtrArray, tasks, script->map_tasks)
        FOR_EACH (Task, task, tasks) free_task(task);
    g_ptr_array_unref(script->map_tasks);
}

static Task *add_task(Script *script, TaskKind kind, const Entity *owner)
{
    Task *task = g_new(Task, 1);
    *task =
        (Task){.kind = kind, .owner = owner ? owner->id : 0, .thread_ref = LUA_NOREF, .during = LUA_NOREF};
    task->of_object = owner && owner->object;
    g_ptr_array_add(task->of_object ? script->map_tasks->pdata[owner->map->index] : script->tasks, task);
    script->task_count++;
    return task;
}

static void give_thread(lua_State *L, Task *task)
{
    task->thread = lua_newthread(L);
    task->thread_ref = luaL_ref(L, LUA_REGISTRYINDEX);
}

ScriptCost *task_cost_of_function(lua_State *L, int index)
{
    lua_Debug function;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">S", &function);
    char name[LUA_IDSIZE + 16];
    g_snprintf(name, sizeof name, "%s:%d", function.short_src, function.linedefined);
    return script_cost(sandbox_of(L)->owner, name);
}

Task *task_start(lua_State *L, int arguments, const Entity *owner)
{
    Script *script = sandbox_of(L)->owner;
    Task made = {0};
    give_thread(L, &made);
    Task *task = add_task(script, TASK_FREE, owner);
    task->thread = made.thread;
    task->thread_ref = made.thread_ref;
    task->cost = task_cost_of_function(L, -arguments - 1);
    task->arguments = arguments;
    lua_xmove(L, task->thread, arguments + 1);
    return task;
}

/* Ends it where it waits, and with it the walk that it waits for. */
static void end_task(Script *script, void *thing)
{
    Task *task = thing;
    Entity *walker =
        task->running && task->wait == WAIT_WALK ? entity_find(script->world, task->walker) : NULL;
    if (walker && walker->walk.serial == task->walk_serial) walk_stop(walker);
    task->over = true;
    task->running = false;
}

void task_set_origin(lua_State *L, Task *task, Origin origin)
{
    const Script *script = sandbox_of(L)->owner;
    /* What a new object goes on to do, such as a monster's blows, is not the doing of the scene that spawned
     * it. */
    if (started_note(L, origin, (Started){task, end_task, NULL, "a task", TASK_ADVICE}) &&
        !script->context.comes_back)
        task->origin = origin;
}

void tasks_move_with(Script *script, const Entity *object, uint32_t old_map)
{
    GPtrArray *from = script->map_tasks->pdata[old_map], *to = script->map_tasks->pdata[object->map->index];
    for (guint i = 0; from != to && i < from->len;) {
        if (((Task *)from->pdata[i])->owner == object->id)
            g_ptr_array_add(to, g_ptr_array_remove_index(from, i));
        else
            i++;
    }
}

/* The saved entry, or else the one in the map. NULL when there is nothing to run. One that is gone stays
 * saved. */
static const char *choose_entry(Script *script, Slot *entry, const char *in_map)
{
    if (!entry || entry->value.kind == VALUE_NIL) return in_map;
    if (entry->value.kind != VALUE_STRING) return NULL;
    Error error;
    if (script_check_name(script->L, entry->value.string, &error)) return entry->value.string;
    FactOwner name = entry->owner->name;
    log_warning("the saved next entry of %s on %s is gone (%s), so nothing happens",
                *name.object ? name.object : "the map", name.map, error.text);
    return NULL;
}

/* Puts the named script on the task's thread, or logs that there is none. */
static bool load_entry(Script *script, Task *task, const char *name, const char *user)
{
    lua_State *L = script->L;
    if (!script_push_named(L, name)) {
        Error error;
        script_check_name(L, name, &error);
        lua_pushstring(L, error.text);
        script_log_fault(script, L, user);
        return false;
    }
    if (!task->thread) give_thread(L, task);
    if (!task->cost || !g_str_equal(task->cost->name, name)) task->cost = script_cost(script, name);
    lua_xmove(L, task->thread, 1);
    return true;
}

static void push_scene_arguments(lua_State *L, const Scene *scene)
{
    const Entity *object = entity_find(scene->world, scene->object);
    if (object)
        push_entity(L, object);
    else if (scene->cause == CAUSE_SCRIPT)
        lua_pushnil(L);
    else
        push_map(L, scene->map);

    if (scene->party)
        push_party(L, scene);
    else if (scene->starter)
        push_player(L, scene->starter);
    else
        lua_pushnil(L);
}

void task_start_scene(Script *script, Scene *scene)
{
    const Entity *object = entity_find(script->world, scene->object);
    Task *task = add_task(script, TASK_SCENE, NULL);
    task->scene = scene;
    const char *name = choose_entry(script, scene->entry, scene->script);
    if (!name) {
        scene_finish(scene);
    } else if (load_entry(script, task, name, object ? object->object->event->where : scene->map->name)) {
        /* Two who arrive together both start a map's script; only one may move it on. */
        if (scene->entry) draft_read(scene->draft, scene->entry);
        push_scene_arguments(task->thread, scene);
        task->arguments = 2;
    } else {
        scene_undo(scene, UNDO_ERROR);
    }
}

void tasks_start_timers(Script *script)
{
    const World *world = script->world;
    Timer timer;
    while (script->task_count < TASKS_MAX && timers_take_due(script->world, &timer)) {
        g_autofree char *name = timer_script(timer);
        Task *task = add_task(script, TASK_FREE, NULL);
        task->timer = timer;
        slot_hold(timer.slot);
        /* Returning erases its timer, so it cannot be done again. */
        task->wrote = true;
        task->over = !load_entry(script, task, name, "a scheduled script, which stays saved");
        if (task->over) continue;
        const Client *client =
            client_of(world, store_find_character(world->store, timer.slot->owner->name.character));
        /* As `self`, and as `player`. */
        for (task->arguments = 0; client && client->player && task->arguments < 2; task->arguments++)
            push_entity(task->thread, client->player);
    }
}

void task_start_auto(Script *script, Entity *entity)
{
    if (entity->object->event->auto_script) add_task(script, TASK_AUTO, entity);
}

static bool begin_auto(Script *script, Task *task, Entity *entity)
{
    Object *object = entity->object;
    const char *name =
        choose_entry(script, object_mark(object, MARK_AUTO_NEXT, NULL), object->event->auto_script);
    if (!name || !load_entry(script, task, name, object->event->where)) return false;
    push_entity(task->thread, entity);
    task->arguments = 1;
    return true;
}

/* Lends what a script returned as its next entry: a name, false, or nil for no change. False, leaving a fault
 * on script->L, when that names no script. */
static bool returned_entry(Script *script, const Task *task, int results, Value *next)
{
    lua_State *thread = task->thread;
    int first = lua_gettop(thread) - results + 1, type = results ? lua_type(thread, first) : LUA_TNIL;
    *next = type == LUA_TBOOLEAN && !lua_toboolean(thread, first) ? BOOLEAN_VALUE(false) : NIL_VALUE;
    if (type != LUA_TSTRING) return true;

    *next = STRING_VALUE(lua_tostring(thread, first));
    Error error;
    if (strlen(next->string) > FACT_NAME_BYTES_MAX || !text_is_plain(next->string))
        error_set(&error, "impossible name for a script");
    else if (script_check_name(script->L, next->string, &error))
        return true;
    const char *place = task->cost->name;
    if (script_push_named(script->L, place)) {
        place = task_cost_of_function(script->L, -1)->name;
        lua_pop(script->L, 1);
    }
    lua_pushfstring(script->L, "%s: it returned an %s", place, error.text);
    return false;
}

RunResult task_step(Script *script, Task *task, int *results)
{
    int arguments = task->running ? 0 : task->arguments;
    Context context = {task, task->scene, .origin = task->origin, .wrote = &task->wrote};
    RunResult result = script_run(script, task->thread, arguments, context, task->cost, results);
    task->running = result == RUN_WAITING;
    task->over = !task->running;
    if (task->over) started_forget(script, task);
    return result;
}

/* What ran earlier in this tick may have cancelled it. And when its character is renamed or removed, it
 * passes to another owner, for whom it begins again. */
static bool has_lost_its_timer(const Task *task)
{
    if (!task->running) return !timer_stands(task->timer);
    const Owner *owner = task->timer.slot->owner;
    return *owner->name.character && !store_find_character(owner->store, owner->name.character);
}

static void run_free(Script *script, Task *task)
{
    task->over = task->timer.slot && has_lost_its_timer(task);
    if (task->over) return;
    int results;
    RunResult result = task_step(script, task, &results);
    if (result == RUN_DONE && task->timer.slot) timer_finish(task->timer);
    if (result == RUN_FAILED)
        script_log_fault(script, script->L,
                         task->timer.slot ? "a scheduled script, which waits for the next start or reload"
                                          : "a task");
}

/* Leaves a fault on script->L unless it can commit. */
static bool prepare_commit(Script *script, const Task *task, int results)
{
    Value next = NIL_VALUE;
    if (task->scene->entry && !returned_entry(script, task, results, &next)) return false;
    if (next.kind != VALUE_NIL) scene_set_entry(task->scene, next);
    return started_can_last(script->L, task->scene);
}

static void run_scene(Script *script, Task *task)
{
    Scene *scene = task->scene;
    int results;
    RunResult result = task_step(script, task, &results);
    if (scene->stage == SCENE_OVER) {
        if (result == RUN_FAILED) lua_pop(script->L, 1);
    } else if (result == RUN_DONE && task->kind == TASK_BRANCH) {
        return;
    } else if (result == RUN_DONE && prepare_commit(script, task, results)) {
        scene_finish(scene);
    } else if (result != RUN_WAITING) {
        script_log_fault(script, script->L, task->cost->name);
        scene_undo(scene, UNDO_ERROR);
    }
    started_review(script);
}

static void run_auto(Script *script, Task *task, Entity *entity)
{
    if (!task->running && !begin_auto(script, task, entity)) {
        task->over = true;
        return;
    }
    int results;
    Value next;
    RunResult result = task_step(script, task, &results);
    if (result == RUN_WAITING || entity->gone) {
        if (result == RUN_FAILED) script_log_fault(script, script->L, task->cost->name);
    } else if (result == RUN_DONE && returned_entry(script, task, results, &next)) {
        if (next.kind != VALUE_NIL) slot_write(object_mark(entity->object, MARK_AUTO_NEXT, NULL), next);
        lua_settop(task->thread, 0);
        task->over = false;
        task->wait = WAIT_TIME;
        task->wake = script->world->store->clock + 1;
    } else {
        g_autofree char *doing = g_strdup_printf("%s (an auto script, now stopped)", task->cost->name);
        script_log_fault(script, script->L, doing);
    }
}

static bool is_hurried(const Task *task)
{
    return task->scene && task->scene->hurried;
}

static bool walk_has_ended(const World *world, const Task *task)
{
    /* An object's own tasks run only while its map is live. */
    bool is_own = task->walker && task->walker == task->owner && !task->scene;
    if (is_own && walk_stroll(world, task->walker) == task->walk_serial) return false;
    Entity *walker = entity_find(world, task->walker);
    if (!walker || walker->walk.serial != task->walk_serial || walker->walk.mode == WALK_NONE) return true;
    if (walker->map->live && !is_hurried(task)) return false;
    walk_skip(walker);
    return true;
}

bool task_must_spare(const Task *task, const Entity *entity)
{
    if (task->scene || !entity || !entity->object || entity->object->talkers == 0) return false;
    const Scene *talk = scene_about(entity);
    return talk && talk->id != task->origin.scene;
}

static void check_during(Script *script, Task *task)
{
    lua_State *L = script->L;
    if (task->during == LUA_NOREF || task->over || task->checked == script->world->store->revision) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, task->during);
    bool ran = script_call(script, 0, (Context){0}, task_cost_of_function(L, -1), BUDGET_RUN);
    task->checked = script->world->store->revision;
    bool goes_on = ran && lua_toboolean(L, -1);
    if (ran)
        lua_pop(L, 1);
    else
        script_log_fault(script, L, "`during` of a task, now stopped");
    if (goes_on) return;
    end_task(script, task);
    started_forget(script, task);
}

static bool is_ready(const World *world, const Task *task)
{
    if (task->over || (task->wake > world->store->clock && !is_hurried(task))) return false;
    if (task->scene && task->scene->stage == SCENE_OVER) return false;
    if (task->scene && task->running && task->scene->audience.due) return false;
    if (task->wait == WAIT_WALK) return walk_has_ended(world, task);
    if (task->wait == WAIT_TALK) return !task_must_spare(task, entity_find(world, task->walker));
    return task->wait != WAIT_ANSWER || !task->scene->dialogue.line;
}

/* Only once for each wait. */
static bool is_put_off(Script *script, Task *task)
{
    int delay = task->may_be_late ? pacing_delay(&script->pacing, script->sandbox->work) : 0;
    task->may_be_late = false;
    if (delay) task->wake = script->world->store->clock + delay;
    return delay > 0;
}

/* True when it was ready. */
static bool take_turn(Script *script, Task *task)
{
    check_during(script, task);
    if (!is_ready(script->world, task) || is_put_off(script, task)) return false;
    Entity *owner = task->owner ? entity_find(script->world, task->owner) : NULL;
    if (task->owner && !owner) return false;
    if (task->scene)
        run_scene(script, task);
    else if (task->kind == TASK_FREE)
        run_free(script, task);
    else if (!entity_is_busy(owner) && object_presence(owner->object, NULL).awake)
        run_auto(script, task, owner);
    return true;
}

bool tasks_run(Script *script, GPtrArray *tasks)
{
    bool ran = false;
    for (guint i = 0, count = tasks->len; i < count; i++) {
        Task *task = tasks->pdata[i];
        prefetch(item_ahead(tasks, i, 16), offsetof(Task, thread));
        ran |= take_turn(script, task);
        script->sweep_due |= task->over;
    }
    return ran;
}

void tasks_sweep(Script *script, GPtrArray *tasks)
{
    const World *world = script->world;
    guint kept = 0;
    FOR_EACH (Task, task, tasks) {
        bool orphaned = (task->scene && task->scene->stage == SCENE_OVER) ||
                        (task->owner && world->removed->len > 0 && !entity_find(world, task->owner));
        if (!task->over && !orphaned) {
            tasks->pdata[kept++] = task;
            continue;
        }
        started_forget(script, task);
        luaL_unref(script->L, LUA_REGISTRYINDEX, task->during);
        luaL_unref(script->L, LUA_REGISTRYINDEX, task->thread_ref);
        free_task(task);
        script->task_count--;
    }
    tasks->len = kept;
}

bool task_can_wait(lua_State *L)
{
    return script_of(L)->context.task && lua_isyieldable(L);
}

Task *task_prepare_wait(lua_State *L, WaitKind wait, int64_t ticks)
{
    if (!task_can_wait(L))
        luaL_error(L, "hooks, triggers and observers cannot wait: use startScene or startTask");
    Script *script = script_of(L);
    Task *task = script->context.task;
    if (wait == WAIT_ANSWER && task->kind == TASK_BRANCH)
        luaL_error(L, "a branch of a scene cannot say or ask: in atOnce, only the first function can");
    task->wait = wait;
    task->may_be_late = task->of_object && (wait == WAIT_WALK || ticks >= LONG_WAIT_TICKS);
    task->wake = script->world->store->clock + MAX(ticks, 1);
    return task;
}
