#include "server/plan/outlook.h"

#include "common/base/each.h"

/* The values that one aspect may take, besides the one that it has. */
typedef struct {
    GArray *values; /* of Code, or NULL */
    bool rises, falls;
} Range;

static bool allows_read(const Range *range, const StoryRead *read, Code now, Code wanted)
{
    if (read_result(read, now) == read->result) return true;
    if (code_number(wanted) > code_number(now) ? range->rises : range->falls) return true;
    for (guint i = 0; range->values && i < range->values->len; i++)
        if (read_result(read, g_array_index(range->values, Code, i)) == read->result) return true;
    return false;
}

static bool allows_write(const Range *ranges, const StoryState *state, const Experience *experience,
                         const StoryWrite *write)
{
    FOR_EACH_VALUE (StoryRead, read, experience->reads)
        if (write_depends_on(write, read) &&
            !allows_read(&ranges[read->aspect], read, state->of[read->aspect],
                         experience_origin(experience, read->aspect)))
            return false;
    return true;
}

/* False when it had that already. */
static bool widen(Range *range, const StoryWrite *write)
{
    if (write->delta) {
        bool *moves = write->delta > 0 ? &range->rises : &range->falls, is_new = !*moves;
        *moves = true;
        return is_new;
    }
    if (!range->values) range->values = g_array_new(FALSE, FALSE, sizeof(Code));
    FOR_EACH_VALUE (Code, value, range->values)
        if (*value == write->value) return false;
    g_array_append_val(range->values, write->value);
    return true;
}

bool outlook_allows(const Rover *rover, const Goal *goal)
{
    const Memo *memo = rover->memo;
    g_autofree Range *ranges = g_new0(Range, memo->lexicon->aspects->len);
    bool is_met = false;
    for (bool widened = true; widened && !is_met;) {
        widened = false;
        FOR_EACH (Experience, experience, memo->experiences) {
            FOR_EACH (Outcome, outcome, experience->outcomes) {
                FOR_EACH_VALUE (StoryWrite, write, outcome->writes) {
                    if (outcome->mishap || write->idle ||
                        !allows_write(ranges, &rover->state, experience, write))
                        continue;
                    widened |= widen(&ranges[write->aspect], write);
                    is_met |= write->aspect == goal->quest->aspect &&
                              goal_is_met(goal, memo->lexicon, write->value);
                }
            }
        }
    }
    for (guint i = 0; i < memo->lexicon->aspects->len; i++)
        if (ranges[i].values) g_array_unref(ranges[i].values);
    return is_met;
}
