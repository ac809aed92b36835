#include "server/plan/planner.h"

#include "common/base/each.h"
#include "server/plan/outlook.h"

enum { COUNTS_TO = 6, HARDEST_COUNTS_TO = 100, PATIENCE = 4000, HARDEST_PATIENCE = 12000 };

void planner_init(Planner *planner, Memo *memo, const GArray *quests)
{
    *planner =
        (Planner){memo, quests, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref)};
}

void planner_clear(Planner *planner)
{
    g_hash_table_unref(planner->recipes);
}

static int progress_of(const Walker *walker, const StoryQuest *quest)
{
    return quest_progress(quest, walker->memo->lexicon, walker->state.of[quest->aspect]);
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
static bool follow(Walker *walker, const Goal *goal, const GPtrArray *recipe)
{
    const Trail *from = walker->trail;
    guint trails = walker->memo->trails->len;
    FOR_EACH (Outcome, deed, recipe) {
        walker_repeat(walker, deed);
        if (goal_is_met(goal, walker->memo->lexicon, walker->state.of[goal->quest->aspect])) return true;
    }
    walker_return(walker, from);
    memo_forget_trails(walker->memo, trails);
    return false;
}

static GPtrArray *list_deeds(const Walker *walker, const Trail *since)
{
    GPtrArray *deeds = trail_outcomes_since(walker->trail, since);
    for (guint i = deeds->len; i-- > 0;)
        if (!outcome_is_deed(walker->memo->lexicon, deeds->pdata[i])) g_ptr_array_remove_index(deeds, i);
    return deeds;
}

/* Leaves out ever shorter runs of the deeds by which the walker has come, wherever it gets there without. */
static GPtrArray *pare_down(Walker *walker, const Goal *goal, const Trail *from)
{
    GPtrArray *recipe = list_deeds(walker, from);
    const Trail *best = walker->trail;
    for (guint run = recipe->len - 1; run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
        for (guint end = recipe->len - 1; end > 0 && !memo_is_out_of_time(walker->memo);) {
            guint first = end - MIN(end, run);
            g_autoptr(GPtrArray) shorter = g_ptr_array_copy(recipe, NULL, NULL);
            g_ptr_array_remove_range(shorter, first, end - first);
            walker_return(walker, from);
            if (follow(walker, goal, shorter)) {
                g_ptr_array_remove_range(recipe, first, end - first);
                best = walker->trail;
            }
            end = first;
        }
    }
    walker_return(walker, best);
    return recipe;
}

static ScoutEffort effort_for(Trying trying)
{
    return trying == TRY_HARDEST ? (ScoutEffort){NULL, false, HARDEST_COUNTS_TO, HARDEST_PATIENCE}
                                 : (ScoutEffort){NULL, false, COUNTS_TO, PATIENCE};
}

static ScoutResult scout_within_cone(Planner *planner, Walker *walker, const Goal *goal, ScoutEffort effort)
{
    g_autoptr(Cone) cone = cone_create(planner->memo->lexicon);
    cone_add(cone, goal->quest->aspect);
    cone_update(cone, planner->memo);
    effort.cone = cone;
    return scout_run(walker, planner->quests, goal, effort);
}

static ScoutResult scout_anywhere(Planner *planner, Walker *walker, const Goal *goal, ScoutEffort effort,
                                  bool only_shared)
{
    effort.only_shared = only_shared;
    return scout_run(walker, planner->quests, goal, effort);
}

/* For a step that has been taken before. What bears on it is known, and the rest would only be in the way. */
static ScoutResult scout_again(Planner *planner, Walker *walker, const Goal *goal, Trying trying)
{
    ScoutEffort effort = effort_for(trying);
    bool is_likely = outlook_allows(walker, goal);
    if (!is_likely && trying != TRY_HARDEST) effort.patience /= 3;
    if ((is_likely || trying != TRY_HARDEST) &&
        scout_within_cone(planner, walker, goal, effort) == SCOUT_ARRIVED)
        return SCOUT_ARRIVED;
    if (!is_likely && trying != TRY_HARDEST) return SCOUT_LOST;
    return scout_anywhere(planner, walker, goal, effort, trying != TRY_HARDEST);
}

/* The cone comes last, in case the others have wasted something. */
static ScoutResult scout_afresh(Planner *planner, Walker *walker, const Goal *goal, Trying trying)
{
    ScoutEffort effort = effort_for(trying);
    if (scout_anywhere(planner, walker, goal, effort, true) == SCOUT_ARRIVED) return SCOUT_ARRIVED;
    ScoutResult result = scout_anywhere(planner, walker, goal, effort, false);
    if (result == SCOUT_ARRIVED || !outlook_allows(walker, goal)) return result;
    return scout_within_cone(planner, walker, goal, effort) == SCOUT_ARRIVED ? SCOUT_ARRIVED : result;
}

ScoutResult planner_advance(Planner *planner, Walker *walker, const StoryQuest *quest, bool may_end,
                            Trying trying)
{
    walker_admit(walker, planner->memo->least);
    Goal goal = {quest, progress_of(walker, quest), may_end};
    if (goal_is_met(&goal, planner->memo->lexicon, walker->state.of[quest->aspect])) return SCOUT_ARRIVED;
    GPtrArray *recipes = recipes_for(planner, &goal);
    FOR_EACH (GPtrArray, recipe, recipes)
        if (follow(walker, &goal, recipe)) return SCOUT_ARRIVED;
    if (trying == TRY_RECIPES) return SCOUT_LOST;
    const Trail *from = walker->trail;
    ScoutResult result = (recipes->len ? scout_again : scout_afresh)(planner, walker, &goal, trying);
    if (result == SCOUT_ARRIVED) g_ptr_array_add(recipes, pare_down(walker, &goal, from));
    return result;
}

static ScoutResult finish(Planner *planner, Walker *walker, const StoryQuest *quest, bool may_end,
                          Trying trying)
{
    ScoutResult result = SCOUT_ARRIVED;
    while (result == SCOUT_ARRIVED && !walker_has_ended(walker, quest, may_end))
        result = planner_advance(planner, walker, quest, may_end, trying);
    return result;
}

/* By one step, of a main quest that comes before that one. */
static bool advance_story(Planner *planner, Walker *walker, const StoryQuest *before, Trying trying)
{
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests)
        if (quest < before && quest->main && !walker_has_ended(walker, quest, false))
            return planner_advance(planner, walker, quest, false, trying) == SCOUT_ARRIVED;
    return false;
}

ScoutResult planner_find_way(Planner *planner, Walker *walker, const StoryQuest *quest, bool may_end,
                             Trying trying)
{
    const Trail *from = walker->trail;
    bool story_moved = false;
    while (finish(planner, walker, quest, may_end, TRY_RECIPES) != SCOUT_ARRIVED &&
           advance_story(planner, walker, quest, MIN(trying, TRY_SCOUTING)))
        story_moved = true;
    ScoutResult result = finish(planner, walker, quest, may_end, trying);
    if (result == SCOUT_ARRIVED || trying == TRY_RECIPES || !story_moved) return result;
    /* It may be the recipes that have led it wrong. */
    walker_return(walker, from);
    walker_admit(walker, planner->memo->least);
    ScoutEffort effort = effort_for(trying);
    Goal goal = {quest, (int)json_array_size(quest->steps), may_end};
    if (!outlook_allows(walker, &goal)) return result;
    ScoutResult afresh = scout_within_cone(planner, walker, &goal, effort);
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
static bool answer_otherwise(Planner *planner, Walker *walker, const StoryQuest *quest, const Trail *from)
{
    const Lexicon *lexicon = planner->memo->lexicon;
    const Trail *stuck = walker->trail;
    int reached = progress_of(walker, quest);
    g_autoptr(GPtrArray) turns = list_turns(planner, from, stuck);
    FOR_EACH (Trail, turn, turns) {
        walker_return(walker, turn->previous);
        Goal goal = {quest, progress_of(walker, quest)};
        FOR_EACH (Outcome, other, turn->outcome->experience->outcomes) {
            if (other->mishap || !advances_main_quest(planner, other) ||
                outcome_digest(lexicon, other) == outcome_digest(lexicon, turn->outcome))
                continue;
            walker_return(walker, turn->previous);
            walker_take(walker, other);
            finish(planner, walker, quest, false, TRY_SCOUTING);
            if (progress_of(walker, quest) <= reached) continue;
            FOR_EACH (GPtrArray, recipe, recipes_for(planner, &goal))
                if (((Outcome *)recipe->pdata[recipe->len - 1])->experience->move == other->experience->move)
                    recipe->pdata[recipe->len - 1] = other;
            return true;
        }
    }
    walker_return(walker, stuck);
    return false;
}

static void finish_main_quest(Planner *planner, Walker *walker, const StoryQuest *quest)
{
    const Trail *from = walker->trail;
    while (finish(planner, walker, quest, false, TRY_SCOUTING) != SCOUT_ARRIVED &&
           (answer_otherwise(planner, walker, quest, from) ||
            planner_advance(planner, walker, quest, false, TRY_HARDEST) == SCOUT_ARRIVED))
        continue;
}

/* All of it, or none. */
static bool finish_whole(Planner *planner, Walker *walker, const StoryQuest *quest, Trying trying)
{
    const Trail *from = walker->trail;
    if (finish(planner, walker, quest, false, trying) != SCOUT_ARRIVED) walker_return(walker, from);
    return walker_has_ended(walker, quest, false);
}

const Trail *planner_plan_late(Planner *planner, const Trail *from)
{
    g_autoptr(Walker) walker = walker_create(planner->memo, from);
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests) {
        if (quest->main)
            finish_main_quest(planner, walker, quest);
        else
            finish_whole(planner, walker, quest, TRY_SCOUTING);
    }
    return walker->trail;
}

/* Scouts from ever further back, for the recipes of a side quest that the story has closed. */
static void learn_side_quest(Planner *planner, const StoryQuest *quest, const GPtrArray *turns)
{
    g_autoptr(Walker) walker = walker_create(planner->memo, turns->pdata[0]);
    for (guint back = MIN(1, turns->len - 1); back < turns->len; back += 1 + back / 2) {
        walker_return(walker, ((const Trail *)turns->pdata[back])->previous);
        if (finish_whole(planner, walker, quest, TRY_SCOUTING)) return;
    }
}

static void finish_side_quests(Planner *planner, Walker *walker)
{
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests)
        if (!quest->main) finish_whole(planner, walker, quest, TRY_RECIPES);
}

const Trail *planner_plan_early(Planner *planner, const Trail *from, const Trail *late)
{
    g_autoptr(Walker) walker = walker_create(planner->memo, late);
    g_autoptr(GPtrArray) turns = list_turns(planner, from, late);
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests)
        if (!quest->main && !walker_has_ended(walker, quest, false) && turns->len)
            learn_side_quest(planner, quest, turns);
    walker_return(walker, from);
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests) {
        while (quest->main && !walker_has_ended(walker, quest, false)) {
            finish_side_quests(planner, walker);
            if (!walker_has_ended(walker, quest, false) &&
                planner_advance(planner, walker, quest, false, TRY_SCOUTING) != SCOUT_ARRIVED)
                break;
        }
    }
    finish_side_quests(planner, walker);
    return walker->trail;
}
