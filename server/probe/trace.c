#include "server/probe/trace.h"

#include "common/base/each.h"

void trace_init(Trace *trace, Lexicon *lexicon)
{
    *trace = (Trace){lexicon,
                     .touched = g_array_new(FALSE, FALSE, sizeof(TouchedAspect)),
                     .branch = g_array_new(FALSE, FALSE, sizeof(int)),
                     .branches = g_queue_new(),
                     .mishap_branches = g_queue_new(),
                     .observed = g_array_new(FALSE, FALSE, sizeof(AspectId)),
                     .bytecode = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref)};
}

void trace_clear(Trace *trace)
{
    g_array_unref(trace->touched);
    g_array_unref(trace->branch);
    g_array_unref(trace->observed);
    g_queue_free_full(trace->branches, (GDestroyNotify)g_array_unref);
    g_queue_free_full(trace->mishap_branches, (GDestroyNotify)g_array_unref);
    g_hash_table_unref(trace->bytecode);
}

void trace_begin_branch(Trace *trace, GArray *branch)
{
    g_array_unref(trace->branch);
    trace->branch = branch;
    trace->chosen = trace->touched->len = 0;
    trace->luck = -1;
    trace->lucky = trace->saw_players = trace->saw_friends = false;
}

GArray *trace_take_branch(Trace *trace, bool mishaps)
{
    return g_queue_pop_head(trace->branches->length || !mishaps ? trace->branches : trace->mishap_branches);
}

bool trace_drop_branches(Trace *trace)
{
    bool had_any = trace->mishap_branches->length;
    g_queue_clear_full(trace->mishap_branches, (GDestroyNotify)g_array_unref);
    return had_any;
}

int trace_choose(Trace *trace, int count, bool mishap)
{
    if (count < 2) return 0;
    for (int other = 1; other < count && trace->experience && trace->chosen == trace->branch->len; other++) {
        GArray *branch = g_array_copy(trace->branch);
        g_queue_push_tail(mishap ? trace->mishap_branches : trace->branches,
                          g_array_append_val(branch, other));
    }
    if (trace->chosen == trace->branch->len) g_array_append_vals(trace->branch, &(int){0}, 1);
    int choice = g_array_index(trace->branch, int, trace->chosen++);
    return MIN(choice, count - 1);
}

void trace_test(Trace *trace, AspectId aspect, ReadTest test, Code operand, const char *line)
{
    if (!trace->experience || aspect_at(trace->lexicon, aspect)->ignored) return;
    experience_add_read(trace->experience, (StoryRead){aspect, test, operand, 0, ++trace->time, trace->scope,
                                                       line ? line : trace->place});
}

void trace_read(Trace *trace, AspectId aspect, const char *line)
{
    trace_test(trace, aspect, TEST_EQUAL, 0, line);
}

void trace_test_places(Trace *trace, ReadTest test, Code operand, const char *line)
{
    for (int who = 0; who < trace->lexicon->player_count; who++)
        trace_test(trace, trace->lexicon->places[who], test, operand, line);
}

static void add_group_read(Experience *experience, GroupRead read)
{
    FOR_EACH_VALUE (GroupRead, known, experience->groups)
        if (known->group == read.group && known->time <= read.time && known->scope == read.scope) return;
    g_array_append_val(experience->groups, read);
}

void trace_read_group(Trace *trace, const AspectGroup *group, const char *line)
{
    if (trace->experience)
        add_group_read(trace->experience,
                       (GroupRead){group, 0, ++trace->time, trace->scope, line ? line : trace->place});
}

static TouchedAspect *find_touched(const Trace *trace, AspectId aspect)
{
    FOR_EACH_VALUE (TouchedAspect, touched, trace->touched)
        if (touched->aspect == aspect) return touched;
    return NULL;
}

void trace_write(Trace *trace, AspectId aspect, bool set, const char *line)
{
    if (aspect_at(trace->lexicon, aspect)->ignored) return;
    trace->writes++;
    if (!trace->experience) return;
    TouchedAspect touched = {aspect, set, ++trace->time, trace->scope, line ? line : trace->place};
    TouchedAspect *earlier = find_touched(trace, aspect);
    if (!earlier) {
        g_array_append_val(trace->touched, touched);
        return;
    }
    touched.set |= earlier->set;
    /* Two scopes have had a hand in it, so neither is apart from the rest any more. */
    if (earlier->scope != touched.scope) touched.scope = -1;
    *earlier = touched;
}

void trace_observe(Trace *trace, uint64_t run, AspectId aspect)
{
    Lexicon *lexicon = trace->lexicon;
    if (aspect_at(lexicon, aspect)->ignored) return;
    if (run != trace->observer_run) trace->observed->len = 0;
    trace->observer_run = run;
    FOR_EACH_VALUE (AspectId, other, trace->observed)
        if (*other == aspect) return;
    g_array_append_val(trace->observed, aspect);
    FOR_EACH_VALUE (AspectId, other, trace->observed) {
        group_add(lexicon, aspect_at(lexicon, aspect)->watched_with, *other);
        group_add(lexicon, aspect_at(lexicon, *other)->watched_with, aspect);
    }
}

void trace_doubt(Trace *trace, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    const char **doubt = trace->experience ? &trace->experience->doubt : &trace->doubt;
    if (!*doubt) *doubt = lexicon_keep(trace->lexicon, text);
}

static bool may_count_on(const Aspect *aspect, Code before, Code after)
{
    if (aspect->sort == ASPECT_MEMORY || aspect->sort == ASPECT_TASK) return after != 0;
    if (aspect->sort != ASPECT_STORED || aspect->is_deadline || !(after & 1)) return false;
    return aspect->kind != FACT_ITEM || code_number(after) > code_number(before);
}

static StoryWrite describe_write(Trace *trace, const Aspect *aspect, Code after, bool cut_short)
{
    Experience *experience = trace->experience;
    const TouchedAspect *touched = find_touched(trace, aspect->id);
    Code before = experience_origin(experience, aspect->id);
    StoryWrite write = {aspect->id, after, .idle = before == after, .time = trace->time + 1,
                        .line = trace->place};
    if (touched) {
        write.line = touched->line;
        write.scope = touched->scope;
        if (!cut_short) write.time = touched->time;
        bool whole = (!before || before & 1) && (!after || after & 1);
        if (!touched->set && whole) write.delta = code_number(after) - code_number(before);
    }
    write.counts = !write.idle && may_count_on(aspect, before, after);
    /* Only a value that was seen to be set, or added to, is known not to follow from the old one. */
    if (!touched || (touched->set ? write.idle : !write.idle && !write.delta))
        experience_add_read(experience, (StoryRead){aspect->id, .time = TIME_NEVER, MAX(write.scope, 0)});
    /* An observer that did not run here may run in a state that differs only in what it reads. */
    if (!write.idle)
        add_group_read(experience,
                       (GroupRead){aspect->watched_with, .time = TIME_NEVER, MAX(write.scope, 0)});
    return write;
}

Outcome *trace_end_branch(Trace *trace, const StoryState *after, int leaver, bool cut_short)
{
    Experience *experience = trace->experience;
    Outcome *outcome = NULL;
    FOR_EACH (Aspect, aspect, trace->lexicon->aspects) {
        Code code = after->of[aspect_index];
        if (code == experience_origin(experience, aspect->id) && !find_touched(trace, aspect->id)) continue;
        if (leaver != NOBODY && aspect->who == leaver && aspect->sort != ASPECT_PLACE) continue;
        if (!outcome) outcome = experience_add_outcome(experience);
        StoryWrite write = describe_write(trace, aspect, code, cut_short);
        g_array_append_val(outcome->writes, write);
    }
    if (!outcome) return NULL;
    outcome->leaver = leaver;
    outcome->lucky = trace->lucky;
    return outcome;
}
