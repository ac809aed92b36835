#include "server/probe/capture.h"

#include "common/base/each.h"
#include "server/probe/lua_memory.h"
#include "server/probe/taps.h"
#include "server/script/task.h"
#include "server/world/client.h"
#include "server/world/player.h"
#include "server/world/trigger.h"

enum { QUIET_TICKS_MAX = 12 };

static void capture_slots(StoryStage *stage, GHashTable *slots, StoryState *state)
{
    GHashTableIter entries;
    void *found;
    g_hash_table_iter_init(&entries, slots);
    while (g_hash_table_iter_next(&entries, NULL, &found)) {
        Slot *slot = found;
        const Aspect *aspect = slot->value.kind == VALUE_NIL ? NULL : aspect_of_slot(stage->lexicon, slot);
        if (!aspect || aspect->ignored) continue;
        int64_t ticks = value_integer_or(slot->value, 0) - stage->game->store->clock;
        if (!aspect->is_deadline)
            state->of[aspect->id] = code_of(stage->lexicon, slot->value);
        else if (ticks > 0)
            state->of[aspect->id] = number_code((ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    }
}

static void capture_object(StoryStage *stage, const Entity *entity, StoryState *state)
{
    Object *object = entity->object;
    const LevelEvent *event = object->event;
    bool is_scenery = !event->script && !event->monster && event->state != EVENT_BLOCKER;
    if (entity->kind == KIND_COMPANION || object->displaced || (object->facts->scratch && is_scenery)) return;
    Lexicon *lexicon = stage->lexicon;
    AspectId id = aspect_of_object(lexicon, entity)->id;
    Place place = entity_lasting_place(entity);
    if (entity->kind == KIND_MONSTER) place.at = object->anchor;
    const Grid *grid = &place.map->terrain.grid;
    bool follows = object->follows && object_mark(object, MARK_LEADER, NULL)->value.kind != VALUE_NIL;
    if (follows || grid_contains(grid, cell_at(place.at)))
        state->of[id] =
            follows ? SPOT_FOLLOWING : spot_code(place.map->index, grid_index(grid, cell_at(place.at)));
    if (object->own_event || place.map != object->home || !point_equal(place.at, event->at))
        group_add(lexicon, group_of_movers(lexicon, place.map->name), id);
    if (object->facts->scratch) group_add(lexicon, group_named(lexicon, GROUP_UNSAVED), id);
}

static void capture_task(StoryStage *stage G_GNUC_UNUSED, Task *task, const Aspect *aspect, void *data)
{
    Code *code = &((StoryState *)data)->of[aspect->id];
    if (task->kind == TASK_AUTO && !task->running) return;
    uint32_t waits_at = task->running ? (uint32_t)lua_thread_digest(task->thread, false) : 0;
    *code = number_code(code_number(*code) + 1 + (waits_at == task->idle_at ? 0 : waits_at));
}

void stage_capture(StoryStage *stage, StoryState *state)
{
    const Game *game = stage->game;
    Lexicon *lexicon = stage->lexicon;
    Experience *noting = g_steal_pointer(&stage->trace.experience);
    memset(state->of, 0, lexicon->aspects->len * sizeof(Code));
    FOR_EACH (Owner, owner, game->store->owners)
        for (FactKind kind = 0; kind < FACT_KIND_COUNT && !owner->scratch; kind++)
            if (owner->slots[kind]) capture_slots(stage, owner->slots[kind], state);
    zones_learn(stage->zones, game->script, game->world);
    FOR_EACH (Entity, entity, game->world->entities)
        if (entity && entity->object && !entity->gone) capture_object(stage, entity, state);
    for (int who = 0; who < lexicon->player_count; who++) {
        const Entity *player = stage_player(stage, who);
        if (player)
            state->of[lexicon->places[who]] =
                zones_spot(stage->zones, game->script, player, entity_lasting_place(player));
    }
    stage_each_task(stage, capture_task, state);
    state->of[lexicon->memory] = lua_memory_code(game->script, lexicon);
    stage->trace.experience = noting;
}

static void write_fact(const Lexicon *lexicon, Store *store, const Aspect *aspect, Code code)
{
    Value value = code_value(lexicon, code);
    if (aspect->is_deadline && code)
        value = INTEGER_VALUE(store->clock + code_number(code) * TICKS_PER_SECOND);
    slot_write(owner_slot(store_owner(store, aspect->owner), aspect->kind, aspect->name), value);
}

static void place_object(StoryStage *stage, const Aspect *aspect, Code spot)
{
    Entity *entity = spot > 0 ? stage_object(stage, aspect->owner.map, aspect->owner.object) : NULL;
    if (!entity) return;
    Place place = stage_place(stage, spot);
    Point home = entity->object->event->at;
    if (place.map == entity->object->home && cell_equal(cell_at(home), cell_at(place.at))) place.at = home;
    if (place.map != entity->map || !point_equal(place.at, entity->body.at)) entity_teleport(entity, place);
}

void stage_restart(StoryStage *stage, const StoryState *state)
{
    Lexicon *lexicon = stage->lexicon;
    const Mission *mission = stage->loaded->content->mission;
    Store *store = store_create(0);
    store->clock = stage->first_clock;
    FOR_EACH (Aspect, aspect, lexicon->aspects)
        if (aspect->sort == ASPECT_STORED && state->of[aspect_index])
            write_fact(lexicon, store, aspect, state->of[aspect_index]);
    for (int who = 0; who < lexicon->player_count; who++) {
        Code spot = state->of[lexicon->places[who]];
        if (!spot) continue;
        const Level *level = stage->loaded->content->levels->pdata[spot_map(spot)];
        Cell cell = zone_cell(stage->zones->maps->pdata[spot_map(spot)], spot_cell(spot));
        character_place(store_add_character(store, lexicon->names[who]), mission->id, level->name,
                        cell_centre(cell), DIR_S);
    }
    Error error;
    stage->trace.booting = true;
    if (stage_start(stage, store, &error)) {
        FOR_EACH (Aspect, aspect, lexicon->aspects)
            if (aspect->sort == ASPECT_OBJECT) place_object(stage, aspect, state->of[aspect_index]);
        for (int who = 0; who < lexicon->player_count; who++)
            if (state->of[lexicon->places[who]]) stage_enter(stage, who);
    } else {
        trace_doubt(&stage->trace, "the mission does not start from a save of its own: %s", error.text);
    }
    stage->trace.booting = false;
}

/* The rules keep more of an object than the store does, and set that by one of its variables. */
static Entity *find_stale_object(StoryStage *stage, const Aspect *changed)
{
    const char *name = json_string_value(json_object_get(stage->story, "refreshedBy"));
    if (changed->kind != FACT_VARIABLE || !*changed->owner.object || g_strcmp0(changed->name, name) != 0)
        return NULL;
    return stage_object(stage, changed->owner.map, changed->owner.object);
}

static void lay_tile(StoryStage *stage, const Aspect *tile)
{
    FOR_EACH (Map, map, stage->game->world->maps)
        if (g_str_equal(map->name, tile->owner.map)) map_restore_tile(map, stage_slot(stage, tile));
}

/* As the console could, with observers doing the rest. */
static bool can_change_live(const Aspect *aspect, const StoryState *state, Code wanted)
{
    Code now = state->of[aspect->id];
    static const char *const STATES[] = {"state", "next", "next enter", "next escape", "removed", NULL};
    if (aspect->sort == ASPECT_OBJECT) return now > 0 && wanted > 0;
    if (aspect->sort != ASPECT_STORED) return aspect->sort != ASPECT_MEMORY;
    return aspect->kind != FACT_STATE || aspect->is_deadline || aspect->is_tile ||
           g_strv_contains(STATES, aspect->name) || g_str_has_prefix(aspect->name, "once ");
}

static void settle_quietly(StoryStage *stage)
{
    World *world = stage->game->world;
    for (int tick = 0, quiet = 0; tick < QUIET_TICKS_MAX && quiet < 2; tick++) {
        FOR_EACH (Client, client, world->clients) {
            client->arrival_due = false;
            g_array_set_size(client->touching, 0);
            triggers_excuse(client);
        }
        quiet = stage_tick(stage) ? 0 : quiet + 1;
        scenes_undo_all(world);
    }
}

static void end_if_unwanted(StoryStage *stage, Task *task, const Aspect *aspect, void *wanted)
{
    if (((const StoryState *)wanted)->of[aspect->id] || (task->kind == TASK_AUTO && !task->running)) return;
    task->over = true;
    task->running = false;
    if (task->kind == TASK_AUTO)
        task_start_auto(stage->game->script, entity_find(stage->game->world, task->owner));
}

static void change_live(StoryStage *stage, StoryState *now, const StoryState *wanted)
{
    Lexicon *lexicon = stage->lexicon;
    bool came_or_went = false;
    for (int who = 0; who < lexicon->player_count; who++) {
        bool is_wanted = wanted->of[lexicon->places[who]];
        if (is_wanted == !!stage_client(stage, who)) continue;
        came_or_went = true;
        is_wanted ? (void)stage_enter(stage, who) : stage_leave(stage, who);
    }
    if (came_or_went) stage_capture(stage, now);
    g_autoptr(GPtrArray) stale = g_ptr_array_new();
    FOR_EACH (Aspect, aspect, lexicon->aspects) {
        Code code = wanted->of[aspect_index];
        /* Where they stand in their zone may be about to become a touch range, or a wall. */
        if (aspect->sort == ASPECT_PLACE && code && code == now->of[aspect_index])
            entity_move(stage_player(stage, aspect->who), stage_place(stage, code).at);
        if (code == now->of[aspect_index]) continue;
        if (aspect->sort == ASPECT_STORED) write_fact(lexicon, stage->game->store, aspect, code);
        if (aspect->is_tile) lay_tile(stage, aspect);
        Entity *object = find_stale_object(stage, aspect);
        if (object) g_ptr_array_add(stale, object);
        if (aspect->sort == ASPECT_OBJECT) place_object(stage, aspect, code);
        if (aspect->sort == ASPECT_PLACE && code && stage_player(stage, aspect->who))
            player_warp(stage_client(stage, aspect->who), stage_place(stage, code), NULL);
    }
    FOR_EACH (Entity, object, stale) json_decref(rules_call(stage->game->script, "refresh", object, NULL));
    stage_each_task(stage, end_if_unwanted, (void *)wanted);
    world_recall_characters(stage->game->world);
    settle_quietly(stage);
    stage_capture(stage, now);
}

static bool arrive(StoryStage *stage, StoryState *now, const StoryState *wanted)
{
    Lexicon *lexicon = stage->lexicon;
    for (int attempt = 0;; attempt++) {
        bool same = true;
        FOR_EACH (Aspect, aspect, lexicon->aspects) {
            Code has = now->of[aspect_index], code = wanted->of[aspect_index];
            if (has == code) continue;
            if (!can_change_live(aspect, now, code)) return false;
            /* A zone that has since been cut goes by another first cell. */
            bool is_renamed = aspect->sort == ASPECT_PLACE && spot_map(has) == spot_map(code);
            bool is_corrected = stage->is_lenient && aspect->sort == ASPECT_STORED;
            same &= attempt > 0 && (is_renamed || is_corrected);
        }
        if (same || attempt == 2) return same;
        change_live(stage, now, wanted);
    }
}

bool stage_is_near(StoryStage *stage, const StoryState *now, const StoryState *wanted)
{
    FOR_EACH (Aspect, aspect, stage->lexicon->aspects) {
        Code code = wanted->of[aspect_index];
        if (code != now->of[aspect_index] && !can_change_live(aspect, now, code)) return false;
    }
    return true;
}

bool stage_restore(StoryStage *stage, StoryState *now, const StoryState *wanted)
{
    if (stage_is_near(stage, now, wanted) && arrive(stage, now, wanted)) return true;
    stage_restart(stage, wanted);
    settle_quietly(stage);
    stage_capture(stage, now);
    return arrive(stage, now, wanted);
}
