#include "server/probe/experience.h"

#include "common/base/each.h"

static void free_outcome(void *data)
{
    Outcome *outcome = data;
    g_array_unref(outcome->writes);
    json_decref(outcome->step);
    g_free(outcome);
}

Experience *experience_create(const StoryMove *move, int who, KeptState *origin)
{
    Experience *experience = g_new(Experience, 1);
    *experience = (Experience){move,
                               who,
                               g_array_new(FALSE, FALSE, sizeof(StoryRead)),
                               g_array_new(FALSE, FALSE, sizeof(GroupRead)),
                               g_ptr_array_new_with_free_func(free_outcome),
                               origin};
    return experience;
}

void experience_destroy(Experience *experience)
{
    g_array_unref(experience->reads);
    g_array_unref(experience->groups);
    g_ptr_array_unref(experience->outcomes);
    g_free(experience->origin);
    g_free(experience);
}

Outcome *experience_add_outcome(Experience *experience)
{
    Outcome *outcome = g_new(Outcome, 1);
    *outcome = (Outcome){experience, g_array_new(FALSE, FALSE, sizeof(StoryWrite)), .leaver = NOBODY};
    g_ptr_array_add(experience->outcomes, outcome);
    return outcome;
}

void experience_add_read(Experience *experience, StoryRead read)
{
    FOR_EACH_VALUE (StoryRead, known, experience->reads) {
        bool covers =
            known->test == TEST_EQUAL || (known->test == read.test && known->operand == read.operand);
        if (known->aspect != read.aspect || !covers || (known->scope && known->scope != read.scope)) continue;
        known->time = MIN(known->time, read.time);
        if (!known->line) known->line = read.line;
        return;
    }
    read.result = read_result(&read, experience_origin(experience, read.aspect));
    g_array_append_val(experience->reads, read);
}

bool experience_take_members(Experience *experience)
{
    guint before = experience->reads->len;
    FOR_EACH_VALUE (GroupRead, read, experience->groups)
        for (const GArray *members = read->group->members; read->taken < members->len; read->taken++)
            experience_add_read(experience, (StoryRead){g_array_index(members, AspectId, read->taken),
                                                        .time = read->time, read->scope, read->line});
    return experience->reads->len > before;
}

bool experience_applies(const Experience *experience, const StoryState *state)
{
    FOR_EACH_VALUE (StoryRead, read, experience->reads)
        if (read_result(read, state->of[read->aspect]) != read->result) return false;
    return true;
}

bool write_depends_on(const StoryWrite *write, const StoryRead *read)
{
    return read->time < write->time && (!read->scope || write->scope < 0 || read->scope == write->scope);
}

uint64_t outcome_digest(const Lexicon *lexicon, const Outcome *outcome)
{
    uint64_t sum = digest_mix(outcome->experience->move->id, (uint64_t)outcome->leaver);
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (!write->idle && aspect_at(lexicon, write->aspect)->sort != ASPECT_PLACE)
            sum +=
                digest_mix((uint64_t)write->aspect, (uint64_t)(write->delta ? write->delta : write->value));
    return sum;
}

Code write_result(const Lexicon *lexicon, const StoryWrite *write, Code before)
{
    if (write->idle) return before;
    if (!write->delta) return write->value;
    int64_t total = code_number(before) + write->delta;
    return total <= 0 && aspect_at(lexicon, write->aspect)->kind == FACT_ITEM ? 0 : number_code(total);
}

Code outcome_result(const Lexicon *lexicon, const Outcome *outcome, AspectId aspect, Code before)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (write->aspect == aspect) return write_result(lexicon, write, before);
    return before;
}

bool outcome_is_deed(const Lexicon *lexicon, const Outcome *outcome)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (!write->idle && aspect_at(lexicon, write->aspect)->sort != ASPECT_PLACE) return true;
    return false;
}

void outcome_apply(Lexicon *lexicon, const Outcome *outcome, StoryState *state)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        state->of[write->aspect] = write_result(lexicon, write, state->of[write->aspect]);
    if (outcome->leaver != NOBODY) state_forget_player(lexicon, state, outcome->leaver);
}

GPtrArray *trail_outcomes_since(const Trail *trail, const Trail *since)
{
    guint length = 0;
    for (const Trail *at = trail; at != since && at->outcome; at = at->previous) length++;
    GPtrArray *outcomes = g_ptr_array_sized_new(length);
    g_ptr_array_set_size(outcomes, (int)length);
    for (; length > 0; trail = trail->previous) outcomes->pdata[--length] = (void *)trail->outcome;
    return outcomes;
}

GPtrArray *trail_outcomes(const Trail *trail)
{
    return trail_outcomes_since(trail, NULL);
}

void trail_state_since(Lexicon *lexicon, const StoryState *earlier, const Trail *since, const Trail *trail,
                       StoryState *state)
{
    g_autoptr(GPtrArray) outcomes = trail_outcomes_since(trail, since);
    state_copy(lexicon, state, earlier);
    FOR_EACH (Outcome, outcome, outcomes) outcome_apply(lexicon, outcome, state);
}

void trail_state(Lexicon *lexicon, const StoryState *start, const Trail *trail, StoryState *state)
{
    trail_state_since(lexicon, start, NULL, trail, state);
}
