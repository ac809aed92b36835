#include "server/plan/planner.h"

#include "common/base/each.h"
#include "server/plan/outlook.h"

enum {
    COUNTS_TO = 6,
    HARDEST_COUNTS_TO = 100,
    ROOM_RADIUS = 7,
    WIDEST_RADIUS = 14,
    SURVEY_WORK = 150000,
    NEARBY_PATIENCE = 2000,
    PATIENCE = 4000,
    HARDEST_PATIENCE = 12000
};

void planner_init(Planner *planner, Memo *memo, const GArray *quests, Survey *survey)
{
    *planner = (Planner){memo, quests, survey,
                         g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref)};
}

void planner_clear(Planner *planner)
{
    g_hash_table_unref(planner->recipes);
}

static int progress_of(const Rover *rover, const StoryQuest *quest)
{
    return quest_progress(quest, rover->memo->lexicon, rover->state.of[quest->aspect]);
}

static GPtrArray *recipes_for(Planner *planner, const Goal *goal)
{
    void *key = GINT_TO_POINTER(goal->progress * ASPECTS_MAX + goal->quest->aspect);
    GPtrArray *recipes = g_hash_table_lookup(planner->recipes, key);
    if (!recipes)
        g_hash_table_insert(planner->recipes, key,
                            recipes = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref));
    return recipes;
}

/* Passes over a deed that cannot be done, since it may have been already. */
static bool follow(Rover *rover, const Goal *goal, const GPtrArray *recipe)
{
    const Trail *from = rover->trail;
    guint trails = rover->memo->trails->len;
    FOR_EACH (Outcome, deed, recipe) {
        rover_repeat(rover, deed);
        if (goal_is_met(goal, rover->memo->lexicon, rover->state.of[goal->quest->aspect])) return true;
    }
    rover_return(rover, from);
    memo_forget_trails(rover->memo, trails);
    return false;
}

static GPtrArray *list_deeds(const Rover *rover, const Trail *since)
{
    GPtrArray *deeds = trail_outcomes_since(rover->trail, since);
    for (guint i = deeds->len; i-- > 0;)
        if (!outcome_is_deed(rover->memo->lexicon, deeds->pdata[i])) g_ptr_array_remove_index(deeds, i);
    return deeds;
}

/* Leaves out ever shorter runs of the deeds by which the rover has come, wherever it gets there without. */
static GPtrArray *pare_down(Rover *rover, const Goal *goal, const Trail *from)
{
    GPtrArray *recipe = list_deeds(rover, from);
    const Trail *best = rover->trail;
    for (guint run = recipe->len - 1; run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
        for (guint end = recipe->len - 1; end > 0 && !memo_is_out_of_time(rover->memo);) {
            guint first = end - MIN(end, run);
            g_autoptr(GPtrArray) shorter = g_ptr_array_copy(recipe, NULL, NULL);
            g_ptr_array_remove_range(shorter, first, end - first);
            rover_return(rover, from);
            if (follow(rover, goal, shorter)) {
                g_ptr_array_remove_range(recipe, first, end - first);
                best = rover->trail;
            }
            end = first;
        }
    }
    rover_return(rover, best);
    return recipe;
}

static ScoutEffort effort_for(Trying trying)
{
    return trying == TRY_HARDEST ? (ScoutEffort){.counts_to = HARDEST_COUNTS_TO, HARDEST_PATIENCE}
                                 : (ScoutEffort){.counts_to = COUNTS_TO, PATIENCE};
}

static ScoutResult scout_within_cone(Planner *planner, Rover *rover, const Goal *goal, ScoutEffort effort)
{
    g_autoptr(Cone) cone = cone_create(planner->memo->lexicon);
    cone_add(cone, goal->quest->aspect);
    cone_update(cone, planner->memo);
    effort.cone = cone;
    return scout_run(rover, planner->quests, goal, effort);
}

static ScoutResult scout_anywhere(Planner *planner, Rover *rover, const Goal *goal, ScoutEffort effort,
                                  bool only_shared)
{
    effort.only_shared = only_shared;
    return scout_run(rover, planner->quests, goal, effort);
}

/* Most steps are done in the room to which the journal points, and nearly all on its map. */
static bool scout_nearby(Planner *planner, Rover *rover, const Goal *goal, Trying trying)
{
    ScoutEffort effort = {
        .is_local = true, ROOM_RADIUS, COUNTS_TO, trying == TRY_HARDEST ? HARDEST_PATIENCE : NEARBY_PATIENCE};
    for (; effort.radius <= WIDEST_RADIUS; effort.radius *= 2)
        if (scout_anywhere(planner, rover, goal, effort, effort.radius > ROOM_RADIUS) == SCOUT_ARRIVED)
            return true;
    effort.radius = 0;
    return scout_anywhere(planner, rover, goal, effort, true) == SCOUT_ARRIVED;
}

/* For a step that has been taken before. What bears on it is known, and the rest would only be in the way. */
static ScoutResult scout_again(Planner *planner, Rover *rover, const Goal *goal, Trying trying)
{
    ScoutEffort effort = effort_for(trying);
    bool is_likely = outlook_allows(rover, goal);
    if (is_likely && scout_nearby(planner, rover, goal, trying)) return SCOUT_ARRIVED;
    if (!is_likely) effort.patience /= 3;
    if ((is_likely || trying != TRY_HARDEST) &&
        scout_within_cone(planner, rover, goal, effort) == SCOUT_ARRIVED)
        return SCOUT_ARRIVED;
    if (!is_likely && trying != TRY_HARDEST) return SCOUT_LOST;
    return scout_anywhere(planner, rover, goal, effort, trying != TRY_HARDEST);
}

/* With the mission's own bot function, if the step has one. */
static bool solve_puzzle(Rover *rover, const StoryQuest *quest)
{
    Memo *memo = rover->memo;
    int who = 0;
    while (who + 1 < memo->lexicon->player_count && !rover->state.of[memo->lexicon->places[who]]) who++;
    FOR_EACH (StoryMove, move, memo->probe->repertoire.anywhere) {
        if (move->kind != PLAY_PUZZLE || move->aspect != quest->aspect) continue;
        const Experience *solved = memo_find(memo, move, who, rover->trail, &rover->state, true);
        if (!solved) continue;
        rover_take(rover, solved->outcomes->pdata[0]);
        return true;
    }
    return false;
}

/* The cone comes last, in case the others have wasted something. */
static ScoutResult scout_afresh(Planner *planner, Rover *rover, const Goal *goal, Trying trying)
{
    if (solve_puzzle(rover, goal->quest) || scout_nearby(planner, rover, goal, trying)) return SCOUT_ARRIVED;
    int64_t ration = memo_ration(planner->memo, SURVEY_WORK);
    survey_run(planner->survey, planner->memo, rover->trail);
    planner->memo->ration = ration;
    ScoutEffort effort = effort_for(trying);
    if (scout_anywhere(planner, rover, goal, effort, true) == SCOUT_ARRIVED) return SCOUT_ARRIVED;
    ScoutResult result = scout_anywhere(planner, rover, goal, effort, false);
    if (result == SCOUT_ARRIVED || !outlook_allows(rover, goal)) return result;
    return scout_within_cone(planner, rover, goal, effort) == SCOUT_ARRIVED ? SCOUT_ARRIVED : result;
}

ScoutResult planner_advance(Planner *planner, Rover *rover, const StoryQuest *quest, bool may_end,
                            Trying trying)
{
    rover_admit(rover, planner->memo->least);
    Goal goal = {quest, progress_of(rover, quest), may_end};
    if (goal_is_met(&goal, planner->memo->lexicon, rover->state.of[quest->aspect])) return SCOUT_ARRIVED;
    GPtrArray *recipes = recipes_for(planner, &goal);
    FOR_EACH (GPtrArray, recipe, recipes)
        if (follow(rover, &goal, recipe)) return SCOUT_ARRIVED;
    if (trying == TRY_RECIPES) return SCOUT_LOST;
    const Trail *from = rover->trail;
    ScoutResult result = (recipes->len ? scout_again : scout_afresh)(planner, rover, &goal, trying);
    if (result == SCOUT_ARRIVED) g_ptr_array_add(recipes, pare_down(rover, &goal, from));
    return result;
}

static ScoutResult finish(Planner *planner, Rover *rover, const StoryQuest *quest, bool may_end,
                          Trying trying)
{
    ScoutResult result = SCOUT_ARRIVED;
    while (result == SCOUT_ARRIVED && !rover_has_ended(rover, quest, may_end))
        result = planner_advance(planner, rover, quest, may_end, trying);
    return result;
}

/* By one step, of a main quest that comes before that one. */
static bool advance_story(Planner *planner, Rover *rover, const StoryQuest *before, Trying trying)
{
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests)
        if (quest < before && quest->main && !rover_has_ended(rover, quest, false))
            return planner_advance(planner, rover, quest, false, trying) == SCOUT_ARRIVED;
    return false;
}

ScoutResult planner_find_way(Planner *planner, Rover *rover, const StoryQuest *quest, bool may_end,
                             Trying trying)
{
    const Trail *from = rover->trail;
    bool story_moved = false;
    while (finish(planner, rover, quest, may_end, TRY_RECIPES) != SCOUT_ARRIVED &&
           advance_story(planner, rover, quest, MIN(trying, TRY_SCOUTING)))
        story_moved = true;
    ScoutResult result = finish(planner, rover, quest, may_end, trying);
    if (result == SCOUT_ARRIVED || trying == TRY_RECIPES || !story_moved) return result;
    /* It may be the recipes that have led it wrong. */
    rover_return(rover, from);
    rover_admit(rover, planner->memo->least);
    ScoutEffort effort = effort_for(trying);
    Goal goal = {quest, (int)json_array_size(quest->steps), may_end};
    if (!outlook_allows(rover, &goal)) return result;
    ScoutResult afresh = scout_within_cone(planner, rover, &goal, effort);
    return afresh == SCOUT_LOST ? result : afresh;
}

static bool advances_main_quest(const Planner *planner, const Outcome *outcome)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes) {
        const StoryQuest *quest = quest_of_aspect(planner->quests, write->aspect);
        if (quest && quest->main && !write->idle) return true;
    }
    return false;
}

/* Of Trail: the way up to each step of a main quest, the last first. */
static GPtrArray *list_turns(const Planner *planner, const Trail *from, const Trail *trail)
{
    GPtrArray *turns = g_ptr_array_new();
    for (; trail != from; trail = trail->previous)
        if (advances_main_quest(planner, trail->outcome)) g_ptr_array_add(turns, (void *)trail);
    return turns;
}

/* A wrong answer can move a quest on and still wreck it, so the others are tried too. */
static bool answer_otherwise(Planner *planner, Rover *rover, const StoryQuest *quest, const Trail *from)
{
    const Lexicon *lexicon = planner->memo->lexicon;
    const Trail *stuck = rover->trail;
    int reached = progress_of(rover, quest);
    g_autoptr(GPtrArray) turns = list_turns(planner, from, stuck);
    FOR_EACH (Trail, turn, turns) {
        rover_return(rover, turn->previous);
        Goal goal = {quest, progress_of(rover, quest)};
        FOR_EACH (Outcome, other, turn->outcome->experience->outcomes) {
            if (other->mishap || !advances_main_quest(planner, other) ||
                outcome_digest(lexicon, other) == outcome_digest(lexicon, turn->outcome))
                continue;
            rover_return(rover, turn->previous);
            rover_take(rover, other);
            finish(planner, rover, quest, false, TRY_SCOUTING);
            if (progress_of(rover, quest) <= reached) continue;
            FOR_EACH (GPtrArray, recipe, recipes_for(planner, &goal))
                if (((Outcome *)recipe->pdata[recipe->len - 1])->experience->move == other->experience->move)
                    recipe->pdata[recipe->len - 1] = other;
            return true;
        }
    }
    rover_return(rover, stuck);
    return false;
}

static void finish_main_quest(Planner *planner, Rover *rover, const StoryQuest *quest)
{
    const Trail *from = rover->trail;
    while (finish(planner, rover, quest, false, TRY_SCOUTING) != SCOUT_ARRIVED &&
           (answer_otherwise(planner, rover, quest, from) ||
            planner_advance(planner, rover, quest, false, TRY_HARDEST) == SCOUT_ARRIVED))
        continue;
}

/* All of it, or none. */
static bool finish_whole(Planner *planner, Rover *rover, const StoryQuest *quest, Trying trying)
{
    const Trail *from = rover->trail;
    if (finish(planner, rover, quest, false, trying) != SCOUT_ARRIVED) rover_return(rover, from);
    return rover_has_ended(rover, quest, false);
}

const Trail *planner_plan_late(Planner *planner, const Trail *from)
{
    g_autoptr(Rover) rover = rover_create(planner->memo, from);
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests) {
        if (quest->main)
            finish_main_quest(planner, rover, quest);
        else
            finish_whole(planner, rover, quest, TRY_SCOUTING);
    }
    return rover->trail;
}

/* Scouts from ever further back, for the recipes of a side quest that the story has closed. */
static void learn_side_quest(Planner *planner, const StoryQuest *quest, const GPtrArray *turns)
{
    g_autoptr(Rover) rover = rover_create(planner->memo, turns->pdata[0]);
    for (guint back = MIN(1, turns->len - 1); back < turns->len; back += 1 + back / 2) {
        rover_return(rover, ((const Trail *)turns->pdata[back])->previous);
        if (finish_whole(planner, rover, quest, TRY_SCOUTING)) return;
    }
}

static void finish_side_quests(Planner *planner, Rover *rover)
{
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests)
        if (!quest->main) finish_whole(planner, rover, quest, TRY_RECIPES);
}

const Trail *planner_plan_early(Planner *planner, const Trail *from, const Trail *late)
{
    g_autoptr(Rover) rover = rover_create(planner->memo, late);
    g_autoptr(GPtrArray) turns = list_turns(planner, from, late);
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests)
        if (!quest->main && !rover_has_ended(rover, quest, false) && turns->len)
            learn_side_quest(planner, quest, turns);
    rover_return(rover, from);
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests) {
        while (quest->main && !rover_has_ended(rover, quest, false)) {
            finish_side_quests(planner, rover);
            if (!rover_has_ended(rover, quest, false) &&
                planner_advance(planner, rover, quest, false, TRY_SCOUTING) != SCOUT_ARRIVED)
                break;
        }
    }
    finish_side_quests(planner, rover);
    return rover->trail;
}
