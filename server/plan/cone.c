#include "server/plan/cone.h"

#include "common/base/each.h"

Cone *cone_create(const Lexicon *lexicon)
{
    Cone *cone = g_new0(Cone, 1);
    cone->members = g_array_new(FALSE, FALSE, sizeof(AspectId));
    cone_add(cone, lexicon->memory);
    for (int who = 0; who < lexicon->player_count; who++) cone_add(cone, lexicon->places[who]);
    return cone;
}

void cone_destroy(Cone *cone)
{
    g_array_unref(cone->members);
    g_free(cone);
}

void cone_add(Cone *cone, AspectId aspect)
{
    if (cone->has[aspect]) return;
    cone->has[aspect] = true;
    cone->checked = 0;
    g_array_append_val(cone->members, aspect);
}

static bool can_change(const Memo *memo, AspectId aspect)
{
    /* An item may be for sale, and what a save's players have goes when they leave. */
    return memo->written[aspect] || aspect_at(memo->lexicon, aspect)->kind == FACT_ITEM ||
           (memo->probe->start.of[aspect] && aspect_at(memo->lexicon, aspect)->sort == ASPECT_STORED &&
            state_players(memo->lexicon, &memo->probe->start));
}

static void take_in(Cone *cone, const Experience *experience)
{
    FOR_EACH (Outcome, outcome, experience->outcomes)
        FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
            for (guint i = 0; cone->has[write->aspect] && i < experience->reads->len; i++) {
                const StoryRead *read = &g_array_index(experience->reads, StoryRead, i);
                if (!cone->has[read->aspect] && write_depends_on(write, read)) cone_add(cone, read->aspect);
            }
}

bool cone_update(Cone *cone, const Memo *memo)
{
    guint before = cone->members->len;
    if (cone->extensions != memo->extensions) cone->checked = 0;
    cone->extensions = memo->extensions;
    while (cone->checked < memo->experiences->len) {
        guint size = cone->members->len;
        for (guint i = cone->checked; i < memo->experiences->len; i++)
            take_in(cone, memo->experiences->pdata[i]);
        cone->checked = cone->members->len == size ? memo->experiences->len : 0;
    }
    for (guint i = before; i < cone->members->len; i++) {
        AspectId gained = g_array_index(cone->members, AspectId, i);
        if (can_change(memo, gained) || memo->probe->start.of[gained]) return true;
    }
    return false;
}

static void include(GArray *question, AspectId aspect)
{
    FOR_EACH_VALUE (AspectId, known, question)
        if (*known == aspect) return;
    g_array_append_val(question, aspect);
}

static int larger_first(const void *a, const void *b)
{
    return (int)(*(GArray *const *)b)->len - (int)(*(GArray *const *)a)->len;
}

static GArray *question_for(GHashTable *by_key, GPtrArray *questions, uint32_t move, int scope)
{
    int64_t key = (int64_t)scope << 32 | move;
    GArray *question = g_hash_table_lookup(by_key, &key);
    if (question) return question;
    question = scope ? g_array_copy(question_for(by_key, questions, move, 0))
                     : g_array_new(FALSE, FALSE, sizeof(AspectId));
    g_hash_table_insert(by_key, g_memdup2(&key, sizeof key), question);
    g_ptr_array_add(questions, question);
    return question;
}

GPtrArray *cones_open_questions(const Memo *memo)
{
    GPtrArray *questions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    /* What a move reads in a scope is a question of its own, which has the move's other reads too. */
    for (int scoped = 0; scoped < 2; scoped++)
        FOR_EACH (Experience, experience, memo->experiences)
            FOR_EACH_VALUE (StoryRead, read, experience->reads)
                if (!!read->scope == scoped && can_change(memo, read->aspect))
                    include(question_for(by_key, questions, experience->move->id, read->scope), read->aspect);
    g_ptr_array_sort(questions, larger_first);
    return questions;
}
