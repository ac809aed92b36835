#include "server/probe/stage.h"

#include "common/base/each.h"
#include "server/probe/lua_memory.h"
#include "server/probe/taps.h"
#include "server/save/store_records.h"
#include "server/script/task.h"
#include "server/world/client.h"

/* For how long a task that is only the tail of a move may wait, and still be played as part of that move. */
enum { LEEWAY_TICKS = 4 * TICKS_PER_SECOND, NO_LEEWAY = -1 };

void stage_init(StoryStage *stage, LoadedMission *loaded, Lexicon *lexicon)
{
    *stage =
        (StoryStage){loaded, lexicon, zones_create(lexicon, loaded->content), .deadlines = g_ptr_array_new()};
    trace_init(&stage->trace, lexicon);
}

void stage_destroy_game(Game *game)
{
    if (!game) return;
    game->loaded = NULL;
    game_destroy(game);
}

Game *stage_swap(StoryStage *stage, Game *game)
{
    Game *before = stage->game;
    stage->game = game;
    stage->trace.observed->len = 0;
    FOR_EACH (Aspect, deadline, stage->deadlines) deadline->has_passed = false;
    return before;
}

static void stop(StoryStage *stage)
{
    stage_destroy_game(stage->game);
    stage_swap(stage, NULL);
}

void stage_clear(StoryStage *stage)
{
    stop(stage);
    zones_destroy(stage->zones);
    trace_clear(&stage->trace);
    json_decref(stage->story);
    g_ptr_array_unref(stage->deadlines);
}

bool stage_start(StoryStage *stage, Store *store, Error *error)
{
    stop(stage);
    ClientOutput output = client_output_discarded();
    output.host = &stage->trace;
    stage->game = game_create(store, stage->loaded, (char *[]){NULL}, output);
    stage->game->api = taps_install;
    if (!stage->starts++) stage->first_clock = store->clock;
    if (!game_start(stage->game, error)) return false;
    lua_memory_survey(stage->game->script);
    if (!stage->story) stage->story = rules_call(stage->game->script, "describe", NULL, NULL);
    stage_tick(stage);
    return stage->story ||
           error_set(error, "its rules tell the solver nothing: it has replaced some of base");
}

Client *stage_client(const StoryStage *stage, int who)
{
    return who == NOBODY ? NULL : game_client(stage->game, (uint32_t)who + 1);
}

Entity *stage_player(const StoryStage *stage, int who)
{
    const Client *client = stage_client(stage, who);
    return client ? client->player : NULL;
}

bool stage_enter(StoryStage *stage, int who)
{
    Order order = {ORDER_ASK, (uint32_t)who + 1, .join = {{stage->lexicon->names[who], "", ""}}};
    if (!game_order(stage->game, &order, NULL)) return false;
    order.kind = ORDER_ENTER;
    if (game_order(stage->game, &order, NULL) && !stage_player(stage, who)) stage_leave(stage, who);
    return stage_player(stage, who);
}

void stage_leave(StoryStage *stage, int who)
{
    const Client *client = stage_client(stage, who);
    Character *character = client ? client->character : NULL;
    game_order(stage->game, &(Order){ORDER_LEAVE, (uint32_t)who + 1}, NULL);
    /* Whoever has that number next is a stranger, and begins at the start. */
    if (character) character_place(character, NULL, NULL, (Point){0, 0}, DIR_S);
}

Entity *stage_object(StoryStage *stage, const char *home, const char *name)
{
    const World *world = stage->game->world;
    FOR_EACH (Map, map, world->maps)
        if (g_str_equal(map->name, home)) return g_hash_table_lookup(map->objects, name);
    FOR_EACH (Entity, entity, world->entities) {
        if (!entity || entity->gone || entity->kind != KIND_COMPANION) continue;
        g_autofree char *id = rules_companion_id(stage->game->script, entity);
        if (g_str_equal(id, name)) return entity;
    }
    return NULL;
}

Place stage_place(const StoryStage *stage, Code spot)
{
    Cell cell = zone_cell(stage->zones->maps->pdata[spot_map(spot)], spot_cell(spot));
    return (Place){stage->game->world->maps->pdata[spot_map(spot)], cell_centre(cell), DIR_S};
}

Slot *stage_slot(StoryStage *stage, const Aspect *aspect)
{
    return owner_slot(store_owner(stage->game->store, aspect->owner), aspect->kind, aspect->name);
}

static const Entity *owner_of(const StoryStage *stage, const Task *task)
{
    return task->owner ? entity_find(stage->game->world, task->owner) : NULL;
}

/* What a monster does by itself is part of a fight. */
static bool is_monsters(const StoryStage *stage, const Task *task)
{
    const Entity *owner = owner_of(stage, task);
    return owner && owner->object && owner->object->event->monster &&
           (task->kind == TASK_AUTO || (!task->scene && source_is_missions(task->cost->name)));
}

/* NULL for one that is the rules' own or a monster's, and for a timer's or one with leeway, which run on. */
static const Aspect *aspect_of_task(StoryStage *stage, Task *task)
{
    if (task->over || task->scene || task->timer.slot || task->leeway > 0) return NULL;
    const Entity *owner = owner_of(stage, task);
    if ((task->owner && !owner) || is_monsters(stage, task)) return NULL;
    if (task->aspect) return aspect_at(stage->lexicon, task->aspect);
    g_autofree char *place =
        task->kind == TASK_AUTO ? script_place(stage->game->script, owner->object->event->auto_script) : NULL;
    const char *name = task->kind == TASK_AUTO ? place : task->cost->name;
    if (!name || !source_is_missions(name)) return NULL;
    FactOwner names = {"", "", "", owner && owner->client ? owner->name : ""};
    if (owner && owner->object) names = (FactOwner){"", owner->object->home->name, owner->name, ""};
    task->aspect = aspect_find(stage->lexicon, ASPECT_TASK, FACT_STATE, names, name)->id;
    return aspect_at(stage->lexicon, task->aspect);
}

static void visit_tasks(StoryStage *stage, const GPtrArray *tasks, TaskVisit *visit, void *context)
{
    FOR_EACH (Task, task, tasks) {
        const Aspect *aspect = aspect_of_task(stage, task);
        if (aspect) visit(stage, task, aspect, context);
    }
}

void stage_each_task(StoryStage *stage, TaskVisit *visit, void *context)
{
    const Script *script = stage->game->script;
    visit_tasks(stage, script->tasks, visit, context);
    FOR_EACH (GPtrArray, tasks, script->map_tasks) visit_tasks(stage, tasks, visit, context);
}

static bool is_tail_of_move(const StoryStage *stage, const Task *task)
{
    if (task->kind != TASK_FREE || task->scene || task->timer.slot || !source_is_missions(task->cost->name))
        return false;
    const Entity *owner = owner_of(stage, task);
    bool is_prop = owner && owner->object && owner->object->facts->scratch;
    return (stage->wields_tool || task->upkeep || is_prop) && !is_monsters(stage, task);
}

static void spend_leeway(const StoryStage *stage, Task *task)
{
    if (!task->leeway) task->leeway = is_tail_of_move(stage, task) ? LEEWAY_TICKS : NO_LEEWAY;
    if (task->leeway < 0 || !task->wake) return;
    task->leeway -= MAX(task->wake - stage->game->store->clock, 1);
    if (task->leeway <= 0) task->leeway = NO_LEEWAY;
}

/* True when one is left that must run to its end. */
static bool pace_tasks(StoryStage *stage, const GPtrArray *tasks)
{
    bool pending = false;
    FOR_EACH (Task, task, tasks) {
        if (task->wake == INT64_MAX && !stage->released) continue;
        spend_leeway(stage, task);
        const Aspect *aspect = aspect_of_task(stage, task);
        /* An object's runs only while someone is on its map, so even its first line is a move. */
        bool held = aspect ? aspect->id != stage->released && (task->running || *aspect->owner.object)
                           : task->kind == TASK_AUTO || is_monsters(stage, task);
        task->wake = held ? INT64_MAX : 0;
        pending |=
            !task->over && !held && (task->timer.slot || task->leeway > 0 || (aspect && !task->running));
    }
    return pending;
}

static void end_walks(World *world)
{
    FOR_EACH (Entity, entity, world->entities) {
        if (!entity || entity->gone) continue;
        const Entity *leader =
            entity->walk.mode == WALK_FOLLOW ? entity_find(world, entity->walk.leader) : NULL;
        if (entity->walk.mode == WALK_TO) walk_skip(entity);
        if (!leader || leader->map != entity->map || entity->kind == KIND_COMPANION) continue;
        /* Beside them, where it would not push them about. */
        Cell cell;
        if (grid_nearest_free(&entity->map->terrain.grid, (Blockers){&leader->body.at, 1},
                              cell_at(leader->body.at), &cell))
            entity_move(entity, cell_centre(cell));
    }
}

static void note_changes(StoryStage *stage)
{
    Store *store = stage->game->store;
    FOR_EACH (Slot, slot, store->unsaved_slots) {
        Aspect *aspect = aspect_of_slot(stage->lexicon, slot);
        stage->changes += !aspect->ignored;
        aspect->has_passed = false;
        if (aspect->is_deadline && !aspect->ignored && !g_ptr_array_find(stage->deadlines, aspect, NULL))
            g_ptr_array_add(stage->deadlines, aspect);
    }
    store_forget_changes(store);
}

bool stage_tick(StoryStage *stage)
{
    Game *game = stage->game;
    note_changes(stage);
    int changes = stage->changes;
    bool busy = game->world->happenings->len > 0;
    FOR_EACH (Aspect, aspect, stage->deadlines) {
        if (aspect->has_passed) continue;
        /* Behind the store's back, so that no observer runs for it. */
        Value *deadline = &stage_slot(stage, aspect)->value;
        aspect->has_passed = value_integer_or(*deadline, 0) <= game->store->clock;
        if (!aspect->has_passed) deadline->integer++;
    }
    end_walks(game->world);
    json_decref(rules_call(game->script, "tidy", NULL, NULL));
    pace_tasks(stage, game->script->tasks);
    FOR_EACH (GPtrArray, tasks, game->script->map_tasks) pace_tasks(stage, tasks);
    game_tick(game);
    stage->trace.scope = 0;
    note_changes(stage);
    busy |= pace_tasks(stage, game->script->tasks);
    FOR_EACH (GPtrArray, tasks, game->script->map_tasks)
        busy |= pace_tasks(stage, tasks) && ((Map *)game->world->maps->pdata[tasks_index])->players->len > 0;
    return busy || stage->changes != changes || game->world->scenes->len > 0;
}
