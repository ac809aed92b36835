#include "server/plan/scout.h"

#include "common/base/each.h"
#include "server/plan/heap.h"

/* One more thing set makes up for a move's having been taken up this often. */
enum { USES_PER_POINT = 2, DEPTH_MAX = 1 << 20 };
/* What a move that has to be played takes of a scout's patience. A state takes 1. */
enum { PLAY_COST = 4 };

/* A state to go on from. */
typedef struct Lead {
    Trail trail;
    const struct Lead *deed; /* the last that was reached by one; at first the root */
    int score, depth;
    int64_t rank; /* of a deed, once it has been taken up. All that is walked to from there shares it */
} Lead;

typedef struct {
    Rover *rover;
    Memo *memo;
    const GArray *quests;
    const Goal *goal;
    ScoutEffort effort;
    Lead root;
    Heap heap;
    GPtrArray *leads;
    GHashTable *seen;
    GHashTable *uses;  /* how often each move has been taken up as a deed */
    StoryState *state; /* of the lead in hand */
    const Lead *arrival;
} Scout;

bool goal_is_met(const Goal *goal, const Lexicon *lexicon, Code step)
{
    return quest_progress(goal->quest, lexicon, step) > goal->progress ||
           (goal->may_end && quest_standing(goal->quest, lexicon, step) != QUEST_UNDER_WAY);
}

static bool is_first_sight(Scout *scout, uint64_t within, uint64_t thing, uint64_t value)
{
    return g_hash_table_add(scout->seen, GSIZE_TO_POINTER(digest_mix(digest_mix(within, thing), value)));
}

static bool is_of_note(const Scout *scout, const StoryWrite *write)
{
    const Aspect *aspect = aspect_at(scout->memo->lexicon, write->aspect);
    return !write->idle && aspect->sort != ASPECT_PLACE && !aspect->is_deadline &&
           (!scout->effort.cone || scout->effort.cone->has[write->aspect]);
}

static int worth(const Scout *scout, AspectId id, Code code)
{
    const Lexicon *lexicon = scout->memo->lexicon;
    const StoryQuest *quest = quest_of_aspect(scout->quests, id);
    if (quest) return quest_progress(quest, lexicon, code);
    Value value = code_value(lexicon, code);
    if (!code || aspect_at(lexicon, id)->sort != ASPECT_STORED || aspect_at(lexicon, id)->is_tile) return 0;
    if (aspect_at(lexicon, id)->kind == FACT_ITEM) return scout->memo->looked_for[id];
    if (value.kind == VALUE_INTEGER && aspect_at(lexicon, id)->kind == FACT_VARIABLE)
        return (int)CLAMP(value.integer, 0, scout->effort.counts_to);
    return value.kind != VALUE_BOOLEAN || value.boolean;
}

/* Past what anything has asked for, a count is new only by where it comes from. */
static bool is_new_value(Scout *scout, int score, const Outcome *outcome, const StoryWrite *write)
{
    Code value = write_result(scout->memo->lexicon, write, scout->state->of[write->aspect]);
    int64_t highest = MAX(scout->effort.counts_to, scout->memo->asked_for[write->aspect]);
    if ((write->counts || write->delta) && value & 1 && ABS(code_number(value)) > highest)
        value = -2 * ((Code)outcome->experience->move->id + 1);
    return is_first_sight(scout, (uint64_t)score, (uint64_t)write->aspect, (uint64_t)value);
}

static bool is_new_ground(Scout *scout, const Lead *deed, const Outcome *outcome)
{
    bool is_new = false;
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (!write->idle && aspect_at(scout->memo->lexicon, write->aspect)->sort == ASPECT_PLACE)
            is_new |= is_first_sight(scout, (uintptr_t)deed, (uint64_t)write->aspect, (uint64_t)write->value);
    return is_new;
}

/* Such as for a monster to come back, which is of note only where the last deed used it up. */
static bool is_worth_waiting(const Lead *from, const Outcome *outcome)
{
    const StoryMove *move = outcome->experience->move;
    if (move->kind != PLAY_TIMER || from != from->deed) return false;
    if (!from->depth) return true;
    FOR_EACH_VALUE (StoryWrite, write, from->trail.outcome->writes)
        if (write->aspect == move->aspect) return true;
    return false;
}

static Lead *keep(Scout *scout, const Lead *lead)
{
    Lead *kept = g_memdup2(lead, sizeof *lead);
    g_ptr_array_add(scout->leads, kept);
    return kept;
}

static int64_t rank_of_deed(const Scout *scout, const Lead *deed)
{
    int uses = GPOINTER_TO_INT(g_hash_table_lookup(scout->uses, deed->trail.outcome->experience->move));
    return ((int64_t)uses - (int64_t)deed->score * USES_PER_POINT) * DEPTH_MAX;
}

static const json_t *list_targets(const Goal *goal)
{
    return goal->progress ? json_array_get(goal->quest->targets, (size_t)goal->progress - 1) : NULL;
}

/* `cell` is NULL for anywhere on the spot's map. */
static bool is_near_target(const Scout *scout, const json_t *target, Code spot, const json_t *cell)
{
    const Level *level = scout->memo->probe->stage.loaded->content->levels->pdata[spot_map(spot)];
    if (g_strcmp0(json_string_value(json_object_get(target, "map")), level->name) != 0) return false;
    for (size_t axis = 0; axis < 2 && cell && scout->effort.radius; axis++) {
        const json_t *middle = json_object_get(target, axis ? "y" : "x");
        double gap = json_number_value(middle) - json_number_value(json_array_get(cell, axis));
        if (middle && ABS(gap) > scout->effort.radius) return false;
    }
    return true;
}

static size_t count_targets_near(const Scout *scout, Code spot, const json_t *cell)
{
    const json_t *targets = list_targets(scout->goal);
    size_t count = 0;
    for (size_t i = 0; spot && i < json_array_size(targets); i++)
        count += is_near_target(scout, json_array_get(targets, i), spot, cell);
    return count;
}

static bool may_do(const Scout *scout, const Outcome *outcome)
{
    const Experience *experience = outcome->experience;
    if (!scout->effort.is_local || experience->who == NOBODY) return true;
    AspectId place = scout->memo->lexicon->places[experience->who];
    if (count_targets_near(scout, scout->state->of[place], json_object_get(outcome->step, "near")))
        return true;
    /* It may lie in the way there. */
    bool is_touch =
        experience->move->kind == PLAY_STAND && json_is_false(json_object_get(outcome->step, "plate"));
    return is_touch && !scout->effort.radius;
}

/* It stays on a map that has all the targets, but for one look round the world when it has no radius. */
static bool may_go(const Scout *scout, const Lead *from, const Outcome *outcome)
{
    bool looks_round = from->deed == &scout->root && !scout->effort.radius;
    if (!scout->effort.is_local || looks_round || outcome->experience->who == NOBODY) return true;
    AspectId place = scout->memo->lexicon->places[outcome->experience->who];
    Code here = scout->state->of[place], there = outcome_result(scout->memo->lexicon, outcome, place, here);
    size_t targets = json_array_size(list_targets(scout->goal));
    return spot_map(here) == spot_map(there) || !targets || count_targets_near(scout, here, NULL) < targets;
}

static void consider(Scout *scout, const Lead *from, const Outcome *outcome)
{
    const Lexicon *lexicon = scout->memo->lexicon;
    const StoryMove *move = outcome->experience->move;
    Lead next = {{&from->trail, outcome}, from->deed, from->score, from->depth + 1};
    bool arrives = false, is_deed = is_worth_waiting(from, outcome);
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes) {
        if (!is_of_note(scout, write)) continue;
        Code before = scout->state->of[write->aspect], after = write_result(lexicon, write, before);
        next.score += worth(scout, write->aspect, after) - worth(scout, write->aspect, before);
        arrives |= write->aspect == scout->goal->quest->aspect && goal_is_met(scout->goal, lexicon, after);
    }
    /* What is merely undone by walking on, such as a plate, is part of the walk. */
    bool may_be_deed = (move->kind > PLAY_DOOR || next.score >= from->score) && may_do(scout, outcome);
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        is_deed |= may_be_deed && is_of_note(scout, write) &&
                   (!scout->effort.only_shared || memo_is_read_by_others(scout->memo, write->aspect, move)) &&
                   is_new_value(scout, next.score, outcome, write);
    /* Of the answers that get there, one that leaves less set has more likely left something out. */
    if (arrives && (!scout->arrival || next.score > scout->arrival->score))
        scout->arrival = keep(scout, &next);
    if (may_go(scout, from, outcome) && is_new_ground(scout, from->deed, outcome))
        heap_push(&scout->heap, keep(scout, &next),
                  from->deed->rank + next.depth + move->is_detour * (DEPTH_MAX / 2));
    if (!is_deed) return;
    Lead *deed = keep(scout, &next);
    deed->deed = deed;
    heap_push(&scout->heap, deed, rank_of_deed(scout, deed) + deed->depth);
}

/* A deed waits longer for each time that its move has been taken up, so that no one puzzle holds the scout.
 */
static const Lead *take_next(Scout *scout)
{
    int64_t rank;
    Lead *lead;
    while ((lead = heap_pop(&scout->heap, &rank)) && lead == lead->deed) {
        lead->rank = rank_of_deed(scout, lead);
        void *move = (void *)lead->trail.outcome->experience->move;
        if (lead->rank + lead->depth > rank) {
            heap_push(&scout->heap, lead, lead->rank + lead->depth);
            continue;
        }
        g_hash_table_insert(scout->uses, move,
                            GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(scout->uses, move)) + 1));
        break;
    }
    return lead;
}

/* Players take turns only at a deed, or their places would multiply. */
static unsigned find_idle(const Lead *lead)
{
    int who = lead == lead->deed ? NOBODY : lead->trail.outcome->experience->who;
    return who == NOBODY ? 0 : ~(1U << who);
}

static ScoutResult search(Scout *scout)
{
    Memo *memo = scout->memo;
    Rover *rover = scout->rover;
    const Cone *cone = scout->effort.cone;
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    bool has_doubt = false;
    int best = 0, left = scout->effort.patience;
    for (const Lead *lead = &scout->root; lead && left-- > 0; lead = take_next(scout)) {
        if (lead->score > best) left = scout->effort.patience;
        best = MAX(best, lead->score);
        memo->states++;
        int64_t played = memo->probe->branches;
        trail_state_since(memo->lexicon, &rover->state, &scout->root.trail, &lead->trail, scout->state);
        MoveFilter filter = {cone ? cone->has : memo->looked_for,
                             .idle = find_idle(lead),
                             .no_detours = lead != &scout->root,
                             .steps_off = true,
                             .no_routine = lead != lead->deed && (cone || scout->effort.only_shared),
                             .calm = true};
        if (memo_is_out_of_time(memo) || !memo_gather(memo, &lead->trail, scout->state, filter, found))
            return SCOUT_UNSURE;
        /* Wherever they can simply walk to is always looked at. */
        if (lead->deed != &scout->root) left -= (int)(memo->probe->branches - played) * PLAY_COST;
        FOR_EACH (Experience, experience, found) {
            has_doubt |= experience->doubt != NULL;
            FOR_EACH (Outcome, outcome, experience->outcomes)
                if (!outcome->mishap) consider(scout, lead, outcome);
        }
        if (!scout->arrival) continue;
        g_autoptr(GPtrArray) outcomes = trail_outcomes_since(&scout->arrival->trail, &scout->root.trail);
        FOR_EACH (Outcome, outcome, outcomes) rover_take(rover, outcome);
        return SCOUT_ARRIVED;
    }
    return has_doubt ? SCOUT_UNSURE : SCOUT_LOST;
}

ScoutResult scout_run(Rover *rover, const GArray *quests, const Goal *goal, ScoutEffort effort)
{
    g_autoptr(GPtrArray) leads = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL), uses = g_hash_table_new(NULL, NULL);
    g_autofree StoryState *state = g_new0(StoryState, 1);
    /* Wherever they can simply walk to comes first. */
    Scout scout = {
        rover,         rover->memo, quests, goal, effort, {*rover->trail, &scout.root, .rank = INT64_MIN},
        heap_create(), leads,       seen,   uses, state};
    ScoutResult result = search(&scout);
    heap_clear(&scout.heap);
    return result;
}
