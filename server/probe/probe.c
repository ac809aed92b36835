#include "server/probe/probe.h"

#include "common/base/each.h"
#include "server/probe/capture.h"
#include "server/probe/moves.h"
#include "server/probe/route.h"
#include "server/probe/taps.h"
#include "server/save/store_records.h"
#include "server/world/client.h"

enum { BRANCHES_MAX = 400, SPARES_MAX = 10 };

typedef struct {
    Game *game;
    StoryState state;
} Spare;

static void free_spare(void *spare)
{
    stage_destroy_game(((Spare *)spare)->game);
    g_free(spare);
}

static void doubt_borders(StoryStage *stage)
{
    FOR_EACH (Map, map, stage->game->world->maps)
        if (map->level->neighbours->len > 0 && !zones_borders_are_doors(stage->zones, map))
            trace_doubt(&stage->trace, "it matters where a player crosses the border of %s", map->name);
}

/* What lets a player change the story in ways that no move stands for. */
static void doubt_hooks(StoryStage *stage)
{
    static const char *const HOOKS[] = {"onPlayerButton", "onClientCommand", "onClientChat", "onClientMarker",
                                        "onViewReply"};
    FOR_EACH (Source, source, stage->loaded->sources->all)
        for (size_t i = 0; i < G_N_ELEMENTS(HOOKS); i++)
            if (!g_str_has_prefix(source->chunk_name, "@" MISSION_BASE "/") && strstr(source->text, HOOKS[i]))
                trace_doubt(&stage->trace, "%s has the hook %s", source->chunk_name + 1, HOOKS[i]);
}

static void take_faults(Probe *probe, Experience *experience)
{
    Script *script = probe->stage.game->script;
    FOR_EACH (char, fault, script->faults) {
        void *kept = (void *)lexicon_keep(probe->stage.lexicon, fault);
        if (experience && !experience->fault) experience->fault = kept;
        if (!g_ptr_array_find(probe->faults, kept, NULL)) g_ptr_array_add(probe->faults, kept);
    }
    g_ptr_array_set_size(script->faults, 0);
    g_hash_table_remove_all(script->fault_clocks);
}

static void look_round(Probe *probe)
{
    stage_capture(&probe->stage, &probe->now);
    repertoire_survey(&probe->repertoire, &probe->stage);
    doubt_borders(&probe->stage);
}

/* A scene that is owed to them is left for the first move. */
static void enter_saved_players(StoryStage *stage, const StoryState *like)
{
    for (int who = 0; who < stage->lexicon->player_count; who++) {
        if (like ? !like->of[stage->lexicon->places[who]]
                 : !store_find_character(stage->game->store, stage->lexicon->names[who]))
            continue;
        if (stage_enter(stage, who)) stage_client(stage, who)->arrival_due = false;
    }
    stage_tick(stage);
    scenes_undo_all(stage->game->world);
    stage_tick(stage);
}

Probe *probe_create(LoadedMission *loaded, Lexicon *lexicon, const Records *saved, Error *error)
{
    Probe *probe = g_new0(Probe, 1);
    StoryStage *stage = &probe->stage;
    probe->faults = g_ptr_array_new();
    stage_init(stage, loaded, lexicon);
    if (!stage_start(stage, store_from_records(saved, 0), error)) {
        probe_destroy(probe);
        return NULL;
    }
    doubt_hooks(stage);
    enter_saved_players(stage, NULL);
    repertoire_init(&probe->repertoire, stage);
    look_round(probe);
    take_faults(probe, NULL);
    state_copy(lexicon, &probe->start, &probe->now);
    return probe;
}

void probe_destroy(Probe *probe)
{
    g_queue_clear_full(&probe->spares, free_spare);
    repertoire_clear(&probe->repertoire);
    stage_clear(&probe->stage);
    g_ptr_array_unref(probe->faults);
    g_free(probe);
}

bool probe_read_save(Probe *probe, const Records *saved, const StoryState *like, StoryState *state,
                     Error *error)
{
    probe->spoilt = true;
    if (!stage_start(&probe->stage, store_from_records(saved, 0), error)) return false;
    enter_saved_players(&probe->stage, like);
    look_round(probe);
    state_copy(probe->stage.lexicon, state, &probe->now);
    return true;
}

static bool has_same_tasks(const Lexicon *lexicon, const StoryState *a, const StoryState *b)
{
    FOR_EACH (Aspect, aspect, lexicon->aspects)
        if (aspect->sort == ASPECT_TASK && a->of[aspect_index] != b->of[aspect_index]) return false;
    return true;
}

/* Puts a game on the stage that can be changed into that state, or else none. */
static void change_game(Probe *probe, const StoryState *state)
{
    StoryStage *stage = &probe->stage;
    Spare *last = g_new0(Spare, 1), *next = NULL;
    state_copy(stage->lexicon, &last->state, &probe->now);
    for (GList *link = probe->spares.head; link && !next; link = link->next)
        if (stage_is_near(stage, &((Spare *)link->data)->state, state)) next = link->data;
    last->game = stage_swap(stage, next ? next->game : NULL);
    if (next)
        state_copy(stage->lexicon, &probe->now, &next->state);
    else
        probe->now.of[stage->lexicon->memory] = 0; /* which no state is near */
    g_queue_remove(&probe->spares, next);
    g_free(next);
    /* One of each kind is enough. */
    for (GList *link = probe->spares.head; link && !probe->spoilt; link = link->next) {
        const StoryState *kept = &((Spare *)link->data)->state;
        probe->spoilt = stage_is_near(stage, kept, &last->state) &&
                        stage_is_near(stage, &last->state, kept) &&
                        has_same_tasks(stage->lexicon, kept, &last->state);
    }
    probe->spoilt ? free_spare(last) : g_queue_push_head(&probe->spares, last);
    if (probe->spares.length > SPARES_MAX) free_spare(g_queue_pop_tail(&probe->spares));
    probe->spoilt = false;
}

static bool restore(Probe *probe, const StoryState *state)
{
    if (probe->spoilt || !stage_is_near(&probe->stage, &probe->now, state)) change_game(probe, state);
    if (!stage_restore(&probe->stage, &probe->now, state)) return false;
    /* So that no move depends on where in their zone the last one left them. */
    for (int who = 0; who < probe->stage.lexicon->player_count; who++) {
        Code spot = probe->now.of[probe->stage.lexicon->places[who]];
        if (spot) entity_move(stage_player(&probe->stage, who), stage_place(&probe->stage, spot).at);
    }
    return true;
}

static void end_branch(Probe *probe, Performance *performance)
{
    StoryStage *stage = &probe->stage;
    probe->branches++;
    probe->spoilt = performance->abandoned && (stage->game->world->scenes->len || performance->mishap);
    look_round(probe);
    performance_end(performance);
}

/* Plays an outcome again, where only playing can put Lua's own variables and tasks as they were. */
static void replay(Probe *probe, const Outcome *outcome)
{
    const Experience *experience = outcome->experience;
    const json_t *choices = json_object_get(outcome->step, "branch");
    GArray *branch = g_array_new(FALSE, FALSE, sizeof(int));
    for (size_t i = 0; i < json_array_size(choices); i++)
        g_array_append_vals(branch, &(int){(int)json_integer_value(json_array_get(choices, i))}, 1);
    trace_begin_branch(&probe->stage.trace, branch);
    json_auto_t *step = json_pack("{s[]}", "answers");
    Performance performance;
    performance_begin(&performance, &probe->stage, experience->who, step);
    performance.memory = probe->now.of[probe->stage.lexicon->memory];
    move_make(&performance, experience->move, &probe->repertoire);
    end_branch(probe, &performance);
}

/* What a puzzle changes was learnt in one state. In another it may leave a plate down with nothing on it. */
static bool passes_puzzle(const Trail *trail)
{
    for (; trail->outcome; trail = trail->previous)
        if (trail->outcome->experience->move->kind == PLAY_PUZZLE) return true;
    return false;
}

static bool reach(Probe *probe, const Trail *trail, const StoryState *state)
{
    probe->stage.is_lenient = passes_puzzle(trail);
    if (restore(probe, state)) return true;
    g_autofree StoryState *earlier = g_new0(StoryState, 1);
    g_autoptr(GPtrArray) since = g_ptr_array_new();
    do {
        if (!trail->outcome) return false;
        g_ptr_array_insert(since, 0, (void *)trail->outcome);
        trail = trail->previous;
        trail_state(probe->stage.lexicon, &probe->start, trail, earlier);
    } while (!restore(probe, earlier));
    FOR_EACH (Outcome, outcome, since) {
        replay(probe, outcome);
        outcome_apply(probe->stage.lexicon, outcome, earlier);
        if (outcome->leaver != NOBODY && !restore(probe, earlier)) return false;
    }
    return restore(probe, state);
}

Records *probe_save(Probe *probe, const Trail *trail, const StoryState *state)
{
    if (!reach(probe, trail, state)) return NULL;
    StoryStage *stage = &probe->stage;
    for (int who = 0; who < stage->lexicon->player_count; who++) {
        const Entity *player = stage_player(stage, who);
        if (player)
            character_place(player->client->character, stage->game->world->mission, player->map->name,
                            player->body.at, DIR_S);
    }
    return game_to_records(stage->game, 0);
}

static bool has_changed(const Probe *probe, AspectId aspect)
{
    return probe->now.of[aspect] != experience_origin(probe->stage.trace.experience, aspect);
}

static bool is_or_was_at(const Probe *probe, AspectId aspect, Code spot)
{
    return has_changed(probe, aspect) && (probe->now.of[aspect] == spot ||
                                          experience_origin(probe->stage.trace.experience, aspect) == spot);
}

/* The rules watch plates with a task, whose reads are not the move's. This stands for them. */
static void read_plate(Probe *probe, const Entity *plate)
{
    StoryStage *stage = &probe->stage;
    Lexicon *lexicon = stage->lexicon;
    Code spot = probe->now.of[aspect_of_object(lexicon, plate)->id];
    const AspectGroup *companions = group_named(lexicon, GROUP_COMPANIONS),
                      *movers = group_of_movers(lexicon, plate->map->name);
    bool affected = false;
    FOR_EACH_VALUE (AspectId, id, companions->members) affected |= has_changed(probe, *id);
    FOR_EACH_VALUE (AspectId, id, movers->members) affected |= is_or_was_at(probe, *id, spot);
    for (int who = 0; who < lexicon->player_count; who++) {
        AspectId place = lexicon->places[who];
        /* A companion has a body only while somebody is in the game. */
        affected |=
            is_or_was_at(probe, place, spot) || (companions->members->len && is_or_was_at(probe, place, 0));
    }
    if (!affected) return;
    tap_object(&stage->trace, plate, NULL);
    trace_test_places(&stage->trace, TEST_IS, spot, NULL);
    trace_read_group(&stage->trace, companions, NULL);
    FOR_EACH_VALUE (AspectId, id, movers->members) trace_test(&stage->trace, *id, TEST_IS, spot, NULL);
    stage->trace.direct = true;
    json_decref(rules_call(stage->game->script, "readPlate", plate, NULL));
    stage->trace.direct = false;
}

/* What the engine has read by itself, which may bear on anything that the move wrote. */
static void read_surroundings(Probe *probe, const StoryMove *move, int who, uint32_t scenes_before,
                              uint32_t stories_before)
{
    StoryStage *stage = &probe->stage;
    Trace *trace = &stage->trace;
    const World *world = stage->game->world;
    int time = trace->time;
    trace->time = TIME_FIRST - ASPECTS_MAX;
    FOR_EACH (Entity, entity, world->entities)
        if (entity && entity->object && !entity->gone &&
            zones_role(stage->zones, stage->game->script, entity) == ROLE_PLATE)
            read_plate(probe, entity);
    for (int each = 0; each < stage->lexicon->player_count; each++) {
        const Entity *player = stage_player(stage, each);
        AspectId place = stage->lexicon->places[each];
        if (!player || !(has_changed(probe, place) || move->kind == PLAY_RESTART)) continue;
        const ZoneMap *zones = stage->zones->maps->pdata[player->map->index];
        Cell cell = cell_at(player->body.at);
        if (grid_contains(&zones->grid, cell) &&
            zones->labels[grid_index(&zones->grid, cell)] == LABEL_THRESHOLD)
            route_read_keepers(stage, player, (int32_t)grid_index(&zones->grid, cell));
        trace->direct = true;
        json_decref(rules_call(stage->game->script, "readOwed", player, NULL));
        trace->direct = false;
        if (move->kind != PLAY_DOOR && player->map->level->on_enter)
            trace_read(
                trace,
                aspect_of_slot(stage->lexicon, owner_slot(player->map->facts, FACT_STATE, "next enter"))->id,
                NULL);
    }
    /* Any scene but a private one of the move's own may have gathered a party. */
    const Entity *object = move->object ? stage_object(stage, move->home, move->object) : NULL;
    uint32_t own = move->kind <= PLAY_STAND && !(object && object->object->event->party);
    bool is_push = move->kind >= PLAY_PUSH && move->kind <= PLAY_PUSH_TO;
    if (world->scene_count - scenes_before > own && who != NOBODY && !is_push) {
        trace_test_places(trace, TEST_ON_MAP,
                          spot_map(experience_origin(trace->experience, stage->lexicon->places[who])), NULL);
        trace_test_places(trace, TEST_ON_MAP, spot_map(probe->now.of[stage->lexicon->places[who]]), NULL);
    } else if (world->scene_count != scenes_before && who == NOBODY) {
        trace_test_places(trace, TEST_EQUAL, 0, NULL);
    }
    /* A story scene gathers everyone who is in the game. */
    if (world->story_count != stories_before) trace_test_places(trace, TEST_NOT_NIL, 0, NULL);
    trace->time = time;
}

static void keep_outcome(Probe *probe, const Performance *performance, Experience *experience)
{
    Trace *trace = &probe->stage.trace;
    Outcome *outcome = trace_end_branch(trace, &probe->now, performance->leaver, experience->fault);
    if (!outcome) return;
    outcome->mishap = performance->mishap;
    outcome->joins = performance->joins;
    outcome->step = json_incref(performance->step);
    json_t *branch = json_array();
    FOR_EACH_VALUE (int, choice, trace->branch) json_array_append_new(branch, json_integer(*choice));
    json_object_set_new(outcome->step, "branch", branch);
    if (trace->saw_friends) json_object_set_new(outcome->step, "together", json_true());
}

static void play_branch(Probe *probe, Experience *experience, GArray *branch)
{
    StoryStage *stage = &probe->stage;
    Trace *trace = &stage->trace;
    take_faults(probe, NULL);
    trace_begin_branch(trace, branch);
    trace->experience = experience;
    trace->place = NULL;
    trace_read_group(trace, group_named(stage->lexicon, GROUP_ALWAYS), NULL);
    if (experience->who != NOBODY) trace_read(trace, stage->lexicon->places[experience->who], NULL);

    json_auto_t *step = json_pack("{s[]}", "answers");
    Performance performance;
    uint32_t scenes = stage->game->world->scene_count, stories = stage->game->world->story_count;
    const char *doubt = experience->doubt;
    int changes = stage->changes;
    performance_begin(&performance, stage, experience->who, step);
    if (move_make(&performance, experience->move, &probe->repertoire)) {
        trace->experience = NULL;
        end_branch(probe, &performance);
        trace->experience = experience;
        take_faults(probe, experience);
        /* What a scene that fails has done is rolled back. */
        if (experience->fault && stage->changes == changes) experience->doubt = doubt;
        read_surroundings(probe, experience->move, experience->who, scenes, stories);
        if (!performance.abandoned) keep_outcome(probe, &performance, experience);
    } else {
        performance_end(&performance);
    }
    trace->experience = NULL;
}

Experience *probe_try(Probe *probe, const StoryMove *move, int who, const Trail *trail,
                      const StoryState *state, bool mishaps)
{
    Trace *trace = &probe->stage.trace;
    Experience *experience = experience_create(move, who, state_keep(probe->stage.lexicon, state));
    trace->time = TIME_FIRST;
    GArray *branch = g_array_new(FALSE, FALSE, sizeof(int));
    for (int played = 0; branch; played++, branch = trace_take_branch(trace, mishaps)) {
        if (played < BRANCHES_MAX && reach(probe, trail, state)) {
            play_branch(probe, experience, branch);
            continue;
        }
        g_array_unref(branch);
        if (!experience->doubt)
            experience->doubt = played < BRANCHES_MAX ? "a state could not be brought about again in the game"
                                                      : "a talk has more branches than can be tried";
        played = BRANCHES_MAX;
        for (AspectId id = 1; id < (AspectId)probe->stage.lexicon->aspects->len && !experience->outcomes->len;
             id++)
            if (aspect_at(probe->stage.lexicon, id)->sort != ASPECT_STORED)
                experience_add_read(experience, (StoryRead){id, .time = TIME_NEVER});
    }
    experience->lacks_mishaps = trace_drop_branches(trace);
    experience_take_members(experience);
    return experience;
}
