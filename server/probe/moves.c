#include "server/probe/moves.h"

#include "common/base/each.h"
#include "server/probe/lua_memory.h"
#include "server/probe/route.h"
#include "server/probe/taps.h"
#include "server/script/task.h"
#include "server/world/client.h"
#include "server/world/player.h"
#include "server/world/scene.h"

enum { TASK_WAITS_MAX = 4000, AUTO_WAITS_MAX = 40 };

/* A move in the making. */
typedef struct {
    Performance *performance;
    StoryStage *stage;
    const StoryMove *move;
    Repertoire *repertoire;
    Entity *player, *object; /* either may be NULL */
    const ZoneMap *zones;    /* of the player's map */
} Making;

static void describe(const Making *making, const char *key, json_t *value)
{
    json_object_set_new(making->performance->step, key, value);
}

static json_t *cell_to_json(const ZoneMap *zones, int32_t index)
{
    Cell cell = zone_cell(zones, (size_t)index);
    return json_pack("[ff]", cell.x + 0.5, cell.y + 0.5);
}

static int32_t cell_of(const Making *making, const Entity *entity)
{
    return (int32_t)grid_index(&making->zones->grid, cell_at(entity->body.at));
}

static void put(const Making *making, Entity *player, int32_t cell)
{
    entity_move(player, cell_centre(zone_cell(making->zones, (size_t)cell)));
}

/* With `together`, friends in the same zone come too, since nothing keeps them away. */
static bool go(const Making *making, int32_t cell, bool together)
{
    if (cell == NO_ROUTE) return false;
    int32_t zone = making->zones->labels[cell];
    together &= zone >= 0 && !making->zones->is_cramped;
    FOR_EACH (Entity, friend, making->player->map->players)
        if (together && making->zones->labels[cell_of(making, friend)] == zone) put(making, friend, cell);
    put(making, making->player, cell);
    describe(making, "at", cell_to_json(making->zones, cell));
    /* So that whoever follows them has come, and the plate that they left has risen. */
    if (making->stage->game->world->followers->len || making->zones->has_plates) stage_tick(making->stage);
    return true;
}

static void note_leaving(const Making *making)
{
    trace_write(&making->stage->trace, making->stage->lexicon->places[making->performance->who], true, NULL);
}

static bool walk(const Making *making)
{
    int32_t cell = route_to_zone(making->stage, making->player, (int32_t)making->move->target);
    if (cell != NO_ROUTE) note_leaving(making);
    return go(making, cell, false);
}

static bool take_door(const Making *making)
{
    StoryStage *stage = making->stage;
    const LevelDoor *door =
        &g_array_index(making->player->map->level->doors, LevelDoor, making->move->target);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    zone_door_cells(making->zones, door, cells);
    Place place;
    Error error;
    int32_t cell = route_to_cells(stage, making->player, cells, FOOTING_DOOR, true);
    if (cell == NO_ROUTE || !world_find_spawn(stage->game->world, door->map, door->spawn, &place, &error))
        return false;
    describe(making, "at",
             json_pack("[ff]", (door->min.x + door->max.x) / 2.0 / CELL,
                       (door->min.y + door->max.y) / 2.0 / CELL));
    describe(making, "edge", cell_to_json(making->zones, cell));
    describe(making, "to", json_string(place.map->name));
    note_leaving(making);
    trace_read(&stage->trace,
               aspect_of_slot(stage->lexicon, owner_slot(place.map->facts, FACT_STATE, "next enter"))->id,
               NULL);
    player_warp(making->player->client, place, NULL);
    return true;
}

static bool is_awake(const Making *making)
{
    return object_presence(making->object->object, making->player->client).awake;
}

static bool has_script(const Making *making)
{
    const Character *character = making->player->client->character;
    tap_entry(&making->stage->trace, making->object->object, character, NULL);
    return object_has_script(making->object->object, character);
}

static void set_off(const Making *making)
{
    const Entity *object = making->object;
    const LevelEvent *event = object->object->event;
    scene_queue(object->map->world,
                &(SceneRequest){CAUSE_OBJECT, event->script, making->player->client->character, object->map,
                                object->id, event->party});
    performance_settle(making->performance);
}

static bool act(const Making *making, json_t *action)
{
    StoryStage *stage = making->stage;
    const char *chat = json_string_value(json_object_get(action, "chat")), *friend = "";
    const char *subject = json_string_value(json_object_get(action, "subject"));
    if (json_object_get(action, "friend")) {
        int players = stage->lexicon->player_count;
        int who = (making->performance->who + 1 + trace_choose(&stage->trace, players - 1, false)) % players;
        trace_test(&stage->trace, stage->lexicon->places[who], TEST_NOT_NIL, 0, NULL);
        if (who == making->performance->who || !stage_player(stage, who)) return false;
        friend = stage->lexicon->names[who];
        describe(making, "friend", json_integer(who));
        if (subject) go(making, cell_of(making, making->player), true);
    }
    describe(making, "action", json_incref(action));
    Order order = {
        ORDER_COMMAND, making->player->client->id,
        .command = {json_string_value(json_object_get(action, "verb")), subject ? subject : "", friend, 1}};
    if (chat) order = (Order){ORDER_CHAT, order.client, .chat = chat};
    trace_read(
        &stage->trace,
        aspect_of_slot(stage->lexicon, owner_slot(making->player->map->facts, FACT_STATE, "next escape"))->id,
        NULL);
    stage->trace.direct = true;
    game_order(stage->game, &order, NULL);
    stage->trace.direct = false;
    return true;
}

static bool use(const Making *making)
{
    StoryStage *stage = making->stage;
    int32_t cell = route_to_object(stage, making->player, making->object);
    bool is_beside =
        point_equal(making->object->body.at, making->player->body.at) || making->object->object->follows;
    if (is_beside && !*making->move->home) cell = cell_of(making, making->player);
    if (cell == NO_ROUTE || !is_awake(making) || !has_script(making)) return false;
    go(making, cell, true);
    set_off(making);
    Performance *performance = making->performance;
    if (performance->mishap || performance->abandoned) return true;
    json_t *deals = rules_call(stage->game->script, "deals", making->player, NULL);
    if (making->move->action && !(json_array_size(deals) && act(making, making->move->action)))
        performance->abandoned = true;
    repertoire_add_deals(making->repertoire, stage, making->move, deals);
    json_decref(rules_call(stage->game->script, "walkOff", making->player, NULL));
    return true;
}

/* True when the range lies all within one zone, and holds nothing else. */
static bool leads_nowhere(const Making *making, int32_t zone)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    zone_touch_cells(making->zones, making->object, 1, cells);
    FOR_EACH_VALUE (int32_t, cell, cells) {
        int32_t label = making->zones->labels[*cell];
        const GPtrArray *keepers = g_hash_table_lookup(making->zones->keepers, GINT_TO_POINTER(*cell));
        bool is_its_own = keepers && keepers->len == 1 &&
                          keepers->pdata[0] == aspect_of_object(making->stage->lexicon, making->object);
        if (label != LABEL_WALL && label != zone && !is_its_own) return false;
    }
    return zone >= 0;
}

static bool stand(const Making *making)
{
    StoryStage *stage = making->stage;
    const LevelEvent *event = making->object->object->event;
    bool is_plate = zones_role(stage->zones, stage->game->script, making->object) == ROLE_PLATE;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    if (is_plate)
        zone_square(making->zones, making->object->body.at, 0, cells);
    else
        zone_touch_cells(making->zones, making->object, 0, cells);
    int32_t from = cell_of(making, making->player);
    int32_t cell = route_to_cells(stage, making->player, cells, FOOTING_SETS_OFF, true);
    if (cell == NO_ROUTE || cell == from || !is_awake(making)) return false;
    if (is_plate)
        trace_read_group(&stage->trace, group_of_movers(stage->lexicon, making->player->map->name), NULL);
    if (is_plate && map_cell_is_closed(making->player->map, cell_at(making->object->body.at), NULL))
        return false;
    if (!is_plate && !has_script(making) && !event->leave) return false;

    bool steps_back = !is_plate && !event->leave && leads_nowhere(making, making->zones->labels[from]);
    const Map *map = making->player->map;
    describe(making, "from", cell_to_json(making->zones, from));
    describe(making, "plate", json_boolean(is_plate));
    describe(making, "range", json_integer(is_plate ? 0 : event->range));
    put(making, making->player, cell);
    describe(making, "at", cell_to_json(making->zones, cell));
    performance_settle(making->performance);
    if (steps_back && !making->performance->mishap && making->player->map == map &&
        cell_of(making, making->player) == cell)
        put(making, making->player, from);
    return true;
}

static bool fight(const Making *making)
{
    StoryStage *stage = making->stage;
    int32_t cell = route_to_object(stage, making->player, making->object);
    if (cell == NO_ROUTE || !object_presence(making->object->object, NULL).visible) return false;
    go(making, cell, true);
    stage->trace.direct = true;
    json_decref(rules_call(stage->game->script, "defeat", making->player, making->object));
    stage->trace.direct = false;
    return true;
}

static bool strike(const Making *making)
{
    StoryStage *stage = making->stage;
    int32_t cell = route_to_object(stage, making->player, making->object);
    if (cell == NO_ROUTE || !object_presence(making->object->object, making->player->client).visible)
        return false;
    go(making, cell, true);
    making->player->body.facing = direction_toward(making->player->body.at, making->object->body.at);
    if (making->move->action) return act(making, making->move->action);
    stage->trace.direct = true;
    json_decref(rules_call(stage->game->script, "strike", making->player, making->object));
    stage->trace.direct = false;
    return true;
}

/* False once it has not moved, or something else has happened. */
static bool push_from(const Making *making, int32_t cell)
{
    Point before = making->object->body.at;
    put(making, making->player, cell);
    set_off(making);
    if (making->performance->mishap || making->performance->abandoned) return false;
    bool moved = !point_equal(before, making->object->body.at);
    if (moved)
        json_array_append_new(json_object_get(making->performance->step, "pushes"),
                              cell_to_json(making->zones, cell));
    return moved;
}

static bool push(const Making *making)
{
    const StoryMove *move = making->move;
    describe(making, "pushes", json_array());
    if (move->kind == PLAY_PUSH_TO) {
        g_autoptr(GArray) pushes =
            route_pushes(making->stage, making->player, making->object, (int32_t)move->target);
        if (!pushes || !is_awake(making)) return false;
        describe(making, "to", cell_to_json(making->zones, (int32_t)move->target));
        for (guint i = 0; i < pushes->len && push_from(making, g_array_index(pushes, int32_t, i));) i++;
        return true;
    }
    int behind = ((int)move->target / 2 + 2) % 4;
    int32_t cell = zone_neighbour(making->zones, cell_of(making, making->object), behind);
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(int32_t));
    if (cell >= 0) g_array_append_val(goals, cell);
    bool is_home = point_equal(making->object->body.at, making->object->object->event->at);
    if (!is_awake(making) || (move->kind == PLAY_SHOVE && !is_home) ||
        route_to_cells(making->stage, making->player, goals, FOOTING_FREE, false) == NO_ROUTE)
        return false;
    describe(making, "toward", json_string(direction_name((Direction)move->target)));
    while (push_from(making, cell) && move->kind == PLAY_SHOVE)
        cell = zone_neighbour(making->zones, cell_of(making, making->object), behind);
    return true;
}

static bool run_out(const Making *making)
{
    StoryStage *stage = making->stage;
    const Aspect *aspect = aspect_at(stage->lexicon, making->move->aspect);
    Slot *slot = stage_slot(stage, aspect);
    int64_t clock = stage->game->store->clock, ticks = value_integer_or(slot->value, 0) - clock;
    trace_read(&stage->trace, aspect->id, NULL);
    if (ticks <= 0) return false;
    if (aspect->who != NOBODY) trace_test_places(&stage->trace, TEST_NOT_NIL, 0, NULL);
    describe(making, "seconds", json_integer((ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND));
    trace_write(&stage->trace, aspect->id, true, NULL);
    slot_write(slot, *aspect->owner.object ? NIL_VALUE : INTEGER_VALUE(clock));
    return true;
}

typedef struct {
    int count;
    bool is_auto, is_fresh; /* as good as not begun */
    uint64_t digest;
} Released;

static void look_at_released(StoryStage *stage, Task *task, const Aspect *aspect, void *data)
{
    Released *released = data;
    if (aspect->id != stage->released) return;
    released->count++;
    released->is_auto = task->kind == TASK_AUTO;
    released->is_fresh = !task->running || task->idle_at == (uint32_t)lua_thread_digest(task->thread, false);
    if (task->running) released->digest += lua_thread_digest(task->thread, true);
}

/* Or the game would have to be started again, only to have it back at its first line. */
static void note_idleness(StoryStage *stage, Task *task, const Aspect *aspect, void *data G_GNUC_UNUSED)
{
    if (aspect->id == stage->released && task->running)
        task->idle_at = (uint32_t)lua_thread_digest(task->thread, false);
}

static bool let_task_go_on(const Making *making)
{
    StoryStage *stage = making->stage;
    Released released = {0};
    trace_read(&stage->trace, making->move->aspect, NULL);
    stage->released = making->move->aspect;
    stage_each_task(stage, look_at_released, &released);
    stage->released = 0;
    if (!released.count) return false;
    int32_t cell = making->object ? route_to_object(stage, making->player, making->object) : NO_ROUTE;
    if (released.is_auto && !object_presence(making->object->object, NULL).awake) return false;
    go(making, cell, true);

    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    int writes = stage->trace.writes, changes = stage->changes, waits = 0;
    uint32_t scenes = stage->game->world->scene_count;
    bool is_auto = released.is_auto, was_fresh = released.is_fresh, acted = false;
    stage->released = making->move->aspect;
    do {
        stage_tick(stage);
        released = (Released){0};
        stage_each_task(stage, look_at_released, &released);
        acted = !released.count || stage->trace.writes != writes || stage->changes != changes ||
                stage->game->world->scene_count != scenes;
    } while (!acted && ++waits < (is_auto ? AUTO_WAITS_MAX : TASK_WAITS_MAX) &&
             (g_hash_table_add(seen, GSIZE_TO_POINTER(released.digest)) || is_auto));
    if (was_fresh && !acted && !is_auto) stage_each_task(stage, note_idleness, NULL);
    stage->released = 0;
    const char *place = aspect_at(stage->lexicon, making->move->aspect)->name;
    if (waits == TASK_WAITS_MAX)
        trace_doubt(&stage->trace, "the task at %s waits too often to be followed", place);
    if (stage->trace.saw_players && !making->object) {
        repertoire_add_vigils(making->repertoire, stage, making->move->aspect);
        trace_doubt(&stage->trace, "the task at %s looks where players stand", place);
    }
    making->performance->abandoned = !acted;
    return true;
}

static bool begin(const Making *making)
{
    switch (making->move->kind) {
    case PLAY_WALK: return walk(making);
    case PLAY_DOOR: return take_door(making);
    case PLAY_USE: return use(making);
    case PLAY_STAND: return stand(making);
    case PLAY_FIGHT: return fight(making);
    case PLAY_STRIKE: return strike(making);
    case PLAY_PUSH:
    case PLAY_SHOVE:
    case PLAY_PUSH_TO: return push(making);
    case PLAY_ACT: return act(making, making->move->action);
    case PLAY_TIMER: return run_out(making);
    case PLAY_TASK: return let_task_go_on(making);
    case PLAY_JOIN: return performance_join(making->performance);
    case PLAY_LEAVE: performance_leave(making->performance, making->performance->who); return true;
    case PLAY_RESTART: performance_restart(making->performance); return true;
    default: return false;
    }
}

static bool find_object(Making *making)
{
    StoryStage *stage = making->stage;
    const StoryMove *move = making->move;
    Entity *object = making->object = stage_object(stage, move->home, move->object);
    if (*move->home)
        trace_read_group(&stage->trace, group_of_object(stage->lexicon, move->home, move->object), NULL);
    else
        trace_read_group(&stage->trace, group_named(stage->lexicon, GROUP_COMPANIONS), NULL);
    if (!object) return false;
    if (*move->home) stage->trace.place = lexicon_keep(stage->lexicon, object->object->event->where);
    if (!*move->home || object->object->follows) trace_test_places(&stage->trace, TEST_EQUAL, 0, NULL);
    if (object->map != making->player->map || !grid_contains(&making->zones->grid, cell_at(object->body.at)))
        return false;
    describe(making, "object", json_string(move->object));
    describe(making, "companion", json_boolean(!*move->home));
    describe(making, "near", cell_to_json(making->zones, cell_of(making, object)));
    return true;
}

bool move_make(Performance *performance, const StoryMove *move, Repertoire *repertoire)
{
    StoryStage *stage = performance->stage;
    Making making = {performance, stage, move, repertoire, stage_player(stage, performance->who)};
    if (performance->who != NOBODY) {
        if (!making.player ||
            !grid_contains(&making.player->map->terrain.grid, cell_at(making.player->body.at)))
            return false;
        making.zones = stage->zones->maps->pdata[making.player->map->index];
        describe(&making, "map", json_string(making.player->map->name));
    }
    stage->wields_tool = json_is_true(json_object_get(move->action, "tool"));
    if (stage->wields_tool && !move->object)
        describe(&making, "at", cell_to_json(making.zones, cell_of(&making, making.player)));
    bool is_made = (!move->object || find_object(&making)) && begin(&making);
    bool has_settled = move->kind == PLAY_USE && !move->action;
    if (is_made && !has_settled) performance_settle(performance);
    stage->wields_tool = false;
    return is_made;
}
