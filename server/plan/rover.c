#include "server/plan/rover.h"

#include "common/base/each.h"
#include "server/plan/heap.h"

/* A way that changes something counts as this many that do not. */
enum { DEED_COST = 8 };

Rover *rover_create(Memo *memo, const Trail *trail)
{
    Rover *rover = g_new0(Rover, 1);
    rover->memo = memo;
    rover_return(rover, trail);
    return rover;
}

void rover_copy(Rover *rover, const Rover *model)
{
    rover->trail = model->trail;
    state_copy(model->memo->lexicon, &rover->state, &model->state);
}

void rover_return(Rover *rover, const Trail *trail)
{
    if (trail != rover->trail) memo_state(rover->memo, rover->trail = trail, &rover->state);
}

void rover_take(Rover *rover, const Outcome *outcome)
{
    rover->trail = memo_extend_trail(rover->memo, rover->trail, outcome);
    outcome_apply(rover->memo->lexicon, outcome, &rover->state);
}

void rover_take_trail(Rover *rover, const Trail *trail)
{
    g_autoptr(GPtrArray) outcomes = trail_outcomes_since(trail, rover->trail);
    FOR_EACH (Outcome, outcome, outcomes) rover_take(rover, outcome);
}

void rover_admit(Rover *rover, int players)
{
    Memo *memo = rover->memo;
    for (int present = state_players(memo->lexicon, &rover->state); present < players; present++) {
        const Experience *join =
            memo_find(memo, memo->probe->repertoire.join, NOBODY, rover->trail, &rover->state, true);
        if (join->outcomes->len) rover_take(rover, join->outcomes->pdata[0]);
    }
}

bool rover_has_ended(const Rover *rover, const StoryQuest *quest, bool any_way)
{
    QuestStanding standing = quest_standing(quest, rover->memo->lexicon, rover->state.of[quest->aspect]);
    return any_way ? standing != QUEST_UNDER_WAY : standing == QUEST_DONE;
}

static int cost_of_way(const Lexicon *lexicon, const Outcome *outcome)
{
    return 1 + (outcome_is_deed(lexicon, outcome) + outcome->experience->move->is_detour) * DEED_COST;
}

static bool search_for_spot(Rover *rover, int who, Code spot, bool detours)
{
    Memo *memo = rover->memo;
    AspectId place = memo->lexicon->places[who];
    g_autoptr(GPtrArray) trails = g_ptr_array_new_with_free_func(g_free), found = g_ptr_array_new();
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    g_autofree StoryState *state = g_new0(StoryState, 1);
    g_auto(Heap) heap = heap_create();
    MoveFilter filter = {.no_detours = !detours, .only_ways = true, .calm = true, .idle = ~(1U << who)};
    int64_t cost = 0;
    Code here = rover->state.of[place];
    for (const Trail *trail = rover->trail; trail; trail = heap_pop(&heap, &cost)) {
        if (trail != rover->trail) here = outcome_result(memo->lexicon, trail->outcome, place, 0);
        if (here == spot) {
            rover_take_trail(rover, trail);
            return true;
        }
        if (!g_hash_table_add(reached, GSIZE_TO_POINTER(here))) continue;
        trail_state_since(memo->lexicon, &rover->state, rover->trail, trail, state);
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

static bool go_to(Rover *rover, int who, Code spot)
{
    return rover->state.of[rover->memo->lexicon->places[who]] == spot ||
           search_for_spot(rover, who, spot, false) || search_for_spot(rover, who, spot, true);
}

/* By names, since it may be another player who does it this time. */
static int likeness(const Lexicon *lexicon, const Outcome *model, const Outcome *outcome)
{
    int shared = 0;
    FOR_EACH_VALUE (StoryWrite, wanted, model->writes) {
        /* There may be thousands, and what else it writes says as much. */
        if (aspect_at(lexicon, wanted->aspect)->is_tile) continue;
        FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
            shared += aspect_at(lexicon, write->aspect)->name == aspect_at(lexicon, wanted->aspect)->name &&
                      (write->delta ? write->delta == wanted->delta : write->value == wanted->value);
    }
    int written = 0;
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        written += !aspect_at(lexicon, write->aspect)->is_tile;
    return 2 * shared - written;
}

static const Outcome *find_likest(Rover *rover, const Outcome *deed, int who)
{
    Memo *memo = rover->memo;
    const Experience *experience = deed->experience;
    if (who == experience->who && !experience->withdrawn && experience_applies(experience, &rover->state))
        return deed;
    experience = memo_find(memo, experience->move, who, rover->trail, &rover->state, true);
    if (!experience) return NULL;
    const Outcome *best = NULL;
    FOR_EACH (Outcome, outcome, experience->outcomes)
        if (!outcome->mishap &&
            (!best || likeness(memo->lexicon, deed, outcome) > likeness(memo->lexicon, deed, best)))
            best = outcome;
    return best;
}

/* The one who did it, or else the first who is there. */
static int find_doer(const Rover *rover, int who)
{
    const Lexicon *lexicon = rover->memo->lexicon;
    for (int next = 0; who != NOBODY && !rover->state.of[lexicon->places[who]]; next++)
        who = next < lexicon->player_count ? next : NOBODY;
    return who;
}

bool rover_repeat(Rover *rover, const Outcome *deed)
{
    const Experience *experience = deed->experience;
    int who = find_doer(rover, experience->who);
    if (experience->who != NOBODY) {
        Code spot = experience_origin(experience, rover->memo->lexicon->places[experience->who]);
        if (who == NOBODY || !go_to(rover, who, spot)) return false;
    }
    const Outcome *outcome = find_likest(rover, deed, who);
    if (outcome) rover_take(rover, outcome);
    return outcome;
}
