#include "server/plan/survey.h"

#include "common/base/each.h"

enum { COUNTED_TO = 6 };

void survey_init(Survey *survey)
{
    survey->seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

void survey_clear(Survey *survey)
{
    g_hash_table_unref(survey->seen);
}

static uint64_t effect_of(const Outcome *outcome, const StoryWrite *write)
{
    Code value = write->delta    ? 1
                 : write->counts ? CLAMP(write->value, 0, number_code(COUNTED_TO))
                                 : write->value;
    Random mixer = {(uint64_t)outcome->experience->move->id * ASPECTS_MAX + (uint64_t)write->aspect};
    return random_next(&mixer) + (uint64_t)value;
}

bool survey_has_seen(const Survey *survey, const Outcome *outcome, const StoryWrite *write)
{
    return g_hash_table_contains(survey->seen, &(uint64_t){effect_of(outcome, write)});
}

static bool is_effect(const Memo *memo, const StoryWrite *write)
{
    return !write->idle && aspect_at(memo->lexicon, write->aspect)->sort != ASPECT_PLACE;
}

static bool is_new(const Survey *survey, const Memo *memo, const Outcome *outcome)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (is_effect(memo, write) && !survey_has_seen(survey, outcome, write)) return true;
    return false;
}

static void note_effects(Survey *survey, const Outcome *outcome)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (!write->idle)
            g_hash_table_add(survey->seen,
                             g_memdup2(&(uint64_t){effect_of(outcome, write)}, sizeof(uint64_t)));
}

/* A number for where it leaves the players, or 0 when it moves none. */
static uint64_t destination(const Memo *memo, const Outcome *outcome)
{
    Random mixer = {0};
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (!write->idle && !is_effect(memo, write))
            mixer.state =
                random_next(&mixer) + (uint64_t)write->value * ASPECTS_MAX + (uint64_t)write->aspect;
    return mixer.state;
}

static unsigned all_but_first(const Memo *memo, const StoryState *state)
{
    for (int who = 0; who < memo->lexicon->player_count; who++)
        if (state->of[memo->lexicon->places[who]]) return ~(1U << who);
    return 0;
}

/* Goes everywhere that the player can from one state, and stacks up what is new, the nearest on top. */
static bool look_round(const Survey *survey, Memo *memo, const Trail *from, GPtrArray *stack,
                       GPtrArray *trails)
{
    g_autofree StoryState *state = g_new0(StoryState, 1);
    g_autoptr(GPtrArray) queue = g_ptr_array_new(), found = g_ptr_array_new(), fresh = g_ptr_array_new();
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(queue, (void *)from);
    FOR_EACH (Trail, trail, queue) {
        memo_state(memo, trail, state);
        memo->states++;
        /* A puzzle is played once, which should not be in the mess that a survey leaves. */
        MoveFilter filter = {.idle = all_but_first(memo, state),
                             .no_detours = true,
                             .no_routine = trail != from,
                             .no_puzzles = true,
                             .calm = true};
        if (memo_is_out_of_time(memo) || !memo_gather(memo, trail, state, filter, found)) return false;
        FOR_EACH (Experience, experience, found) {
            FOR_EACH (Outcome, outcome, experience->outcomes) {
                if (outcome->mishap && experience->move->kind != PLAY_JOIN) continue;
                uint64_t place = destination(memo, outcome);
                bool goes = place && g_hash_table_add(visited, GSIZE_TO_POINTER(place));
                bool tells = is_new(survey, memo, outcome);
                if (!goes && !tells) continue;
                Trail *next = g_memdup2(&(Trail){trail, outcome}, sizeof *next);
                g_ptr_array_add(trails, next);
                if (goes) g_ptr_array_add(queue, next);
                if (tells) g_ptr_array_add(fresh, next);
            }
        }
    }
    for (guint i = fresh->len; i-- > 0;) g_ptr_array_add(stack, fresh->pdata[i]);
    return true;
}

bool survey_run(Survey *survey, Memo *memo, const Trail *from)
{
    g_autoptr(GPtrArray) stack = g_ptr_array_new(), trails = g_ptr_array_new_with_free_func(g_free);
    if (from->outcome) note_effects(survey, from->outcome);
    if (!look_round(survey, memo, from, stack, trails)) return false;
    while (stack->len > 0) {
        const Trail *trail = g_ptr_array_remove_index(stack, stack->len - 1);
        if (!is_new(survey, memo, trail->outcome)) continue;
        note_effects(survey, trail->outcome);
        if (!look_round(survey, memo, trail, stack, trails)) return false;
    }
    return true;
}
