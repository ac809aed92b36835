#include "server/solve/patrol.h"

#include "common/base/each.h"

enum { STRAY_DEEDS_MAX = 4 };

void patrol_init(Patrol *patrol, Planner *planner)
{
    *patrol = (Patrol){planner,
                       cone_create(planner->memo->lexicon),
                       g_hash_table_new(NULL, NULL),
                       g_hash_table_new(NULL, NULL),
                       g_hash_table_new(NULL, NULL),
                       g_array_new(FALSE, FALSE, sizeof(Suspect)),
                       g_new0(bool, planner->quests->len)};
    FOR_EACH_VALUE (StoryQuest, quest, planner->quests) cone_add(patrol->cone, quest->aspect);
}

void patrol_clear(Patrol *patrol)
{
    cone_destroy(patrol->cone);
    g_hash_table_unref(patrol->judged);
    g_hash_table_unref(patrol->stuck);
    g_hash_table_unref(patrol->offers);
    g_array_unref(patrol->suspects);
    g_free(patrol->is_planned);
}

static void *digest_of(const Patrol *patrol, const StoryState *state)
{
    uint64_t sum = 0;
    FOR_EACH_VALUE (AspectId, id, patrol->cone->members)
        if (state->of[*id]) sum += digest_mix((uint64_t)*id, (uint64_t)state->of[*id]);
    return GSIZE_TO_POINTER(sum);
}

/* The first quest that has yet to be finished. One that no plan has finished can show nothing. */
static const StoryQuest *find_owed(const Patrol *patrol, const Rover *rover)
{
    for (guint i = 0; i < patrol->planner->quests->len; i++) {
        const StoryQuest *quest = &g_array_index(patrol->planner->quests, StoryQuest, i);
        if (patrol->is_planned[i] && !quest->missable && !rover_has_ended(rover, quest, !quest->main))
            return quest;
    }
    return NULL;
}

static bool can_end(Patrol *patrol, const StoryQuest *quest, const Trail *trail, Trying trying)
{
    Memo *memo = patrol->planner->memo;
    guint trails = memo->trails->len;
    g_autoptr(Rover) rover = rover_create(memo, trail);
    bool can = planner_find_way(patrol->planner, rover, quest, !quest->main, trying) == SCOUT_ARRIVED;
    memo_forget_trails(memo, trails);
    return can;
}

/* The first of the steps after `alive` from which the quest cannot be ended, as it cannot from the last. */
static const Trail *find_fatal_step(Patrol *patrol, const StoryQuest *quest, const Trail *alive,
                                    const Trail *stuck)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    for (const Trail *trail = stuck; trail != alive; trail = trail->previous)
        g_ptr_array_insert(steps, 0, (void *)trail);
    for (guint first = 0; first < steps->len; first++) {
        for (guint last = steps->len - 1; first < last;) {
            guint middle = (first + last) / 2;
            if (can_end(patrol, quest, steps->pdata[middle], TRY_RECIPES))
                first = middle + 1;
            else
                last = middle;
        }
        /* Recipes are quick to fail, and only a scout's failure says much. */
        if (first == steps->len - 1 || !can_end(patrol, quest, steps->pdata[first], TRY_SCOUTING))
            return steps->pdata[first];
    }
    return stuck;
}

/* Has the planner go on from where the rover has strayed to, until it meets a state that has been judged. */
static bool judge(Patrol *patrol, Rover *rover, const Trail *alive)
{
    Memo *memo = rover->memo;
    memo->states++;
    for (const StoryQuest *quest; g_hash_table_add(patrol->judged, digest_of(patrol, &rover->state)) &&
                                  (quest = find_owed(patrol, rover));) {
        void *step =
            GSIZE_TO_POINTER(digest_mix((uint64_t)quest->aspect, (uint64_t)rover->state.of[quest->aspect]));
        Trying trying = g_hash_table_contains(patrol->stuck, step) ? TRY_RECIPES : TRY_SCOUTING;
        if (planner_advance(patrol->planner, rover, quest, !quest->main, trying) == SCOUT_ARRIVED) continue;
        if (trying == TRY_RECIPES || memo_is_out_of_time(memo)) return false;
        g_hash_table_add(patrol->stuck, step);
        Suspect suspect = {quest, find_fatal_step(patrol, quest, alive, rover->trail)};
        g_array_append_val(patrol->suspects, suspect);
        return false;
    }
    return true;
}

/* What one player can do from a state, after walking anywhere. */
typedef struct {
    Patrol *patrol;
    const Trail *from;
    Rover *here, *there;
    GPtrArray *deeds;  /* of Trail: those that did no harm */
    GPtrArray *firsts; /* those among them that were on offer for the first time */
} Beat;

/* It leaves something in Lua's variables or tasks, so that no state after it can be had without replaying. */
static bool leaves_unsaved(const Lexicon *lexicon, const Outcome *outcome)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes) {
        AspectSort sort = aspect_at(lexicon, write->aspect)->sort;
        if (!write->idle && write->value && (sort == ASPECT_MEMORY || sort == ASPECT_TASK))
            return !outcome->mishap || outcome->joins || outcome->leaver != NOBODY;
    }
    return false;
}

static void restart(Rover *rover)
{
    Memo *memo = rover->memo;
    const Experience *restarting =
        memo_find(memo, memo->probe->repertoire.restart, NOBODY, rover->trail, &rover->state, true);
    if (restarting->outcomes->len) rover_take(rover, restarting->outcomes->pdata[0]);
}

/* True when that led to a new state, from which the story goes on. */
static bool try_outcome(Beat *beat, const Rover *before, const Outcome *outcome)
{
    Patrol *patrol = beat->patrol;
    Memo *memo = before->memo;
    guint trails = memo->trails->len, suspects = patrol->suspects->len;
    if (memo_is_out_of_time(memo)) return false;
    rover_copy(beat->there, before);
    rover_take(beat->there, outcome);
    bool is_costly = leaves_unsaved(memo->lexicon, outcome);
    if (is_costly) restart(beat->there);
    bool is_harmless = state_players(memo->lexicon, &beat->there->state) <= memo->most &&
                       !g_hash_table_contains(patrol->judged, digest_of(patrol, &beat->there->state)) &&
                       judge(patrol, beat->there, beat->from);
    if (patrol->suspects->len == suspects) memo_forget_trails(memo, trails);
    return is_harmless && !is_costly;
}

static void try_mishaps_after(Beat *beat, const Trail *deed)
{
    Memo *memo = beat->here->memo;
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    rover_return(beat->here, deed);
    MoveFilter filter = {.mishaps = true, .only_mishaps = true, .calm = true};
    memo_gather(memo, deed, &beat->here->state, filter, found);
    FOR_EACH (Experience, experience, found)
        FOR_EACH (Outcome, outcome, experience->outcomes) try_outcome(beat, beat->here, outcome);
}

/* What is far off, and was harmless before, is tried ever less often. */
static void consider(Beat *beat, const Outcome *outcome, bool is_near)
{
    Memo *memo = beat->here->memo;
    void *digest = GSIZE_TO_POINTER(outcome_digest(memo->lexicon, outcome));
    unsigned offers = GPOINTER_TO_UINT(g_hash_table_lookup(beat->patrol->offers, digest)) + 1;
    g_hash_table_insert(beat->patrol->offers, digest, GUINT_TO_POINTER(offers));
    bool is_deed = outcome_is_deed(memo->lexicon, outcome);
    if (is_deed && !is_near && offers & (offers - 1)) return;
    if (!try_outcome(beat, beat->here, outcome) || !is_deed || outcome->mishap) return;
    void *deed = (void *)memo_extend_trail(memo, beat->here->trail, outcome);
    g_ptr_array_add(beat->deeds, deed);
    if (offers == 1) g_ptr_array_add(beat->firsts, deed);
}

static void walk_beat(Beat *beat, int who)
{
    Memo *memo = beat->here->memo;
    AspectId place = memo->lexicon->places[who];
    rover_return(beat->here, beat->from);
    Code home = beat->here->state.of[place];
    if (!home) return;
    g_autoptr(GPtrArray) queue = g_ptr_array_new(), found = g_ptr_array_new();
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(queue, (void *)beat->from);
    g_hash_table_add(reached, GSIZE_TO_POINTER(home));
    FOR_EACH (Trail, trail, queue) {
        rover_return(beat->here, trail);
        Code spot = beat->here->state.of[place];
        MoveFilter filter = {beat->patrol->cone->has, .idle = ~(1U << who), .no_routine = spot != home,
                             .steps_off = true, .calm = spot_map(spot) != spot_map(home)};
        if (memo_is_out_of_time(memo) || !memo_gather(memo, trail, &beat->here->state, filter, found)) return;
        FOR_EACH (Experience, experience, found) {
            FOR_EACH (Outcome, outcome, experience->outcomes) {
                consider(beat, outcome, spot_map(spot) == spot_map(home));
                Code next = outcome_result(memo->lexicon, outcome, place, spot);
                if (!outcome->mishap && !leaves_unsaved(memo->lexicon, outcome) &&
                    g_hash_table_add(reached, GSIZE_TO_POINTER(next)))
                    g_ptr_array_add(queue, (void *)memo_extend_trail(memo, trail, outcome));
            }
        }
    }
}

/* Of Trail, the caller's: the harmless deeds. */
static GPtrArray *look_round(Patrol *patrol, const Trail *from)
{
    Memo *memo = patrol->planner->memo;
    g_autoptr(Rover) here = rover_create(memo, from), there = rover_create(memo, from);
    g_autoptr(GPtrArray) firsts = g_ptr_array_new();
    Beat beat = {patrol, from, here, there, g_ptr_array_new(), firsts};
    cone_update(patrol->cone, memo);
    /* First, so that a mishap is told by itself, and not in the middle of some scene that has no part in it.
     */
    try_mishaps_after(&beat, from);
    for (int who = 0; who < memo->lexicon->player_count; who++) walk_beat(&beat, who);
    FOR_EACH (Trail, deed, firsts) try_mishaps_after(&beat, deed);
    return beat.deeds;
}

void patrol_expect(Patrol *patrol, const Trail *way)
{
    g_autoptr(Rover) rover = rover_create(patrol->planner->memo, way);
    for (guint i = 0; i < patrol->planner->quests->len; i++)
        patrol->is_planned[i] |=
            rover_has_ended(rover, &g_array_index(patrol->planner->quests, StoryQuest, i), false);
}

GPtrArray *patrol_begin(Patrol *patrol, const Trail *way)
{
    Memo *memo = patrol->planner->memo;
    g_hash_table_remove_all(patrol->offers);
    GPtrArray *stops = g_ptr_array_new();
    for (const Trail *trail = way; trail->previous; trail = trail->previous) {
        const Outcome *last = trail->previous->outcome;
        if (!last || last->joins || outcome_is_deed(memo->lexicon, last))
            g_ptr_array_insert(stops, 0, (void *)trail->previous);
    }
    return stops;
}

void patrol_at(Patrol *patrol, const Trail *stop)
{
    if (!memo_is_out_of_time(patrol->planner->memo)) g_ptr_array_unref(look_round(patrol, stop));
}

static void stray(Patrol *patrol, Rover *rover)
{
    for (uint64_t left = 1 + random_below(&patrol->random, STRAY_DEEDS_MAX); left > 0; left--) {
        g_autoptr(GPtrArray) deeds = look_round(patrol, rover->trail);
        if (deeds->len) rover_return(rover, deeds->pdata[random_below(&patrol->random, deeds->len)]);
    }
}

bool patrol_astray(Patrol *patrol, const Trail *from, int players)
{
    Memo *memo = patrol->planner->memo;
    guint judged = g_hash_table_size(patrol->judged), trails = memo->trails->len,
          suspects = patrol->suspects->len;
    g_autoptr(Rover) rover = rover_create(memo, from);
    g_hash_table_remove_all(patrol->offers);
    rover_admit(rover, players);
    const StoryQuest *quest;
    do stray(patrol, rover);
    while (!memo_is_out_of_time(memo) && (quest = find_owed(patrol, rover)) &&
           planner_advance(patrol->planner, rover, quest, !quest->main, TRY_SCOUTING) == SCOUT_ARRIVED);
    if (patrol->suspects->len == suspects) memo_forget_trails(memo, trails);
    return g_hash_table_size(patrol->judged) > judged;
}
