#include "server/plan/walker.h"

#include "common/base/each.h"
#include "server/plan/heap.h"

/* A way that changes something counts as this many that do not. */
enum { DEED_COST = 8 };

Walker *walker_create(Memo *memo, const Trail *trail)
{
    Walker *walker = g_new0(Walker, 1);
    walker->memo = memo;
    walker_return(walker, trail);
    return walker;
}

void walker_copy(Walker *walker, const Walker *model)
{
    walker->trail = model->trail;
    state_copy(model->memo->lexicon, &walker->state, &model->state);
}

void walker_return(Walker *walker, const Trail *trail)
{
    if (trail != walker->trail) memo_state(walker->memo, walker->trail = trail, &walker->state);
}

void walker_take(Walker *walker, const Outcome *outcome)
{
    walker->trail = memo_extend_trail(walker->memo, walker->trail, outcome);
    outcome_apply(walker->memo->lexicon, outcome, &walker->state);
}

void walker_take_trail(Walker *walker, const Trail *trail)
{
    g_autoptr(GPtrArray) outcomes = trail_outcomes_since(trail, walker->trail);
    FOR_EACH (Outcome, outcome, outcomes) walker_take(walker, outcome);
}

void walker_admit(Walker *walker, int players)
{
    Memo *memo = walker->memo;
    for (int present = state_players(memo->lexicon, &walker->state); present < players; present++) {
        const Experience *join =
            memo_find(memo, memo->probe->repertoire.join, NOBODY, walker->trail, &walker->state, true);
        if (join->outcomes->len) walker_take(walker, join->outcomes->pdata[0]);
    }
}

bool walker_has_ended(const Walker *walker, const StoryQuest *quest, bool any_way)
{
    QuestStanding standing = quest_standing(quest, walker->memo->lexicon, walker->state.of[quest->aspect]);
    return any_way ? standing != QUEST_UNDER_WAY : standing == QUEST_DONE;
}

static int cost_of_way(const Lexicon *lexicon, const Outcome *outcome)
{
    return 1 + (outcome_is_deed(lexicon, outcome) + outcome->experience->move->is_detour) * DEED_COST;
}

static bool search_for_spot(Walker *walker, int who, Code spot, bool detours)
{
    Memo *memo = walker->memo;
    AspectId place = memo->lexicon->places[who];
    g_autoptr(GPtrArray) trails = g_ptr_array_new_with_free_func(g_free), found = g_ptr_array_new();
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    g_autofree StoryState *state = g_new0(StoryState, 1);
    g_auto(Heap) heap = heap_create();
    MoveFilter filter = {.no_detours = !detours, .only_ways = true, .calm = true, .idle = ~(1U << who)};
    int64_t cost = 0;
    Code here = walker->state.of[place];
    for (const Trail *trail = walker->trail; trail; trail = heap_pop(&heap, &cost)) {
        if (trail != walker->trail) here = outcome_result(memo->lexicon, trail->outcome, place, 0);
        if (here == spot) {
            walker_take_trail(walker, trail);
            return true;
        }
        if (!g_hash_table_add(reached, GSIZE_TO_POINTER(here))) continue;
        trail_state_since(memo->lexicon, &walker->state, walker->trail, trail, state);
        if (!memo_gather(memo, trail, state, filter, found)) return false;
        FOR_EACH (Experience, experience, found) {
            FOR_EACH (Outcome, outcome, experience->outcomes) {
                Code there = outcome_result(memo->lexicon, outcome, place, here);
                if (outcome->mishap || g_hash_table_contains(reached, GSIZE_TO_POINTER(there))) continue;
                Trail *next = g_memdup2(&(Trail){trail, outcome}, sizeof *next);
                g_ptr_array_add(trails, next);
                heap_push(&heap, next, cost + cost_of_way(memo->lexicon, outcome));
            }
        }
    }
    return false;
}

static bool go_to(Walker *walker, int who, Code spot)
{
    return walker->state.of[walker->memo->lexicon->places[who]] == spot ||
           search_for_spot(walker, who, spot, false) || search_for_spot(walker, who, spot, true);
}

/* By names, since it may be another player who does it this time. */
static int likeness(const Lexicon *lexicon, const Outcome *model, const Outcome *outcome)
{
    int shared = 0;
    FOR_EACH_VALUE (StoryWrite, wanted, model->writes)
        FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
            shared += aspect_at(lexicon, write->aspect)->name == aspect_at(lexicon, wanted->aspect)->name &&
                      (write->delta ? write->delta == wanted->delta : write->value == wanted->value);
    return 2 * shared - (int)outcome->writes->len;
}

static const Outcome *find_likest(Walker *walker, const Outcome *deed, int who)
{
    Memo *memo = walker->memo;
    const Experience *experience = deed->experience;
    if (who == experience->who && !experience->withdrawn && experience_applies(experience, &walker->state))
        return deed;
    experience = memo_find(memo, experience->move, who, walker->trail, &walker->state, true);
    if (!experience) return NULL;
    const Outcome *best = NULL;
    FOR_EACH (Outcome, outcome, experience->outcomes)
        if (!outcome->mishap &&
            (!best || likeness(memo->lexicon, deed, outcome) > likeness(memo->lexicon, deed, best)))
            best = outcome;
    return best;
}

/* The one who did it, or else the first who is there. */
static int find_doer(const Walker *walker, int who)
{
    const Lexicon *lexicon = walker->memo->lexicon;
    for (int next = 0; who != NOBODY && !walker->state.of[lexicon->places[who]]; next++)
        who = next < lexicon->player_count ? next : NOBODY;
    return who;
}

bool walker_repeat(Walker *walker, const Outcome *deed)
{
    const Experience *experience = deed->experience;
    int who = find_doer(walker, experience->who);
    if (experience->who != NOBODY) {
        Code spot = experience_origin(experience, walker->memo->lexicon->places[experience->who]);
        if (who == NOBODY || !go_to(walker, who, spot)) return false;
    }
    const Outcome *outcome = find_likest(walker, deed, who);
    if (outcome) walker_take(walker, outcome);
    return outcome;
}
