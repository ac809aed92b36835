#include "server/solve/puzzles.h"

#include "common/base/each.h"
#include "common/base/text.h"

void puzzles_init(Puzzles *puzzles, const Playtest *playtest)
{
    *puzzles = (Puzzles){playtest, g_hash_table_new(NULL, NULL), g_ptr_array_new_with_free_func(g_free)};
}

void puzzles_clear(Puzzles *puzzles)
{
    g_hash_table_unref(puzzles->played);
    g_ptr_array_unref(puzzles->failures);
}

static void add_write(Outcome *outcome, StoryWrite write)
{
    write.time = TIME_NEVER;
    g_array_append_val(outcome->writes, write);
}

/* Fills in the outcome's writes. */
static bool play(const Puzzles *puzzles, Outcome *outcome, const Trail *trail, const StoryState *state,
                 Error *error)
{
    Memo *memo = puzzles->playtest->memo;
    const StoryMove *move = outcome->experience->move;
    const char *name = json_string_value(json_object_get(move->action, "name"));
    g_autofree char *relative = g_strdup_printf("tests/puzzles/%s.lua", name);
    g_autofree char *file = mission_find_file(memo->probe->stage.loaded->content->mission, relative, error);
    if (!file) return false;
    outcome->step = json_pack("{so}", "file", text_as_json(file));

    g_autoptr(Cone) cone = cone_create(memo->lexicon);
    g_autoptr(Records) saved = NULL;
    g_autoptr(Records) before = probe_save(memo->probe, trail, state);
    if (!before) return error_set(error, "the game could not be brought to that step");
    Playtest from_there = *puzzles->playtest;
    from_there.saved = before;
    from_there.start = state;
    g_autofree char *label = g_strconcat("puzzle-", name, NULL);
    g_auto(PlaytestResult) result = playtest_run(&from_there, &(Trail){&(Trail){0}, outcome}, cone,
                                                 g_strdelimit(label, "/", '-'), relative, &saved);
    if (!result.passed) return error_set(error, "%s", result.failure);
    g_autofree StoryState *after = g_new0(StoryState, 1);
    if (!probe_read_save(memo->probe, saved, state, after, error)) return false;
    if (after->of[move->aspect] == state->of[move->aspect])
        return error_set(error, "%s returned with the quest still at that step", relative);
    FOR_EACH (Aspect, aspect, memo->lexicon->aspects) {
        Code was = state->of[aspect_index], code = after->of[aspect_index];
        bool is_saved = aspect->sort != ASPECT_MEMORY && !aspect->is_deadline;
        if (code == was || !is_saved || (aspect->who != NOBODY && aspect->who != outcome->experience->who))
            continue;
        add_write(outcome,
                  (StoryWrite){aspect->id, code,
                               aspect->kind == FACT_ITEM ? code_number(code) - code_number(was) : 0});
    }
    return true;
}

static void copy_for_player(Lexicon *lexicon, const Outcome *first, Outcome *outcome)
{
    outcome->step = json_incref(first->step);
    FOR_EACH_VALUE (StoryWrite, write, first->writes) {
        const Aspect *aspect = aspect_at(lexicon, write->aspect);
        FactOwner owner = aspect->owner;
        if (*owner.character) owner.character = lexicon->names[outcome->experience->who];
        add_write(outcome,
                  (StoryWrite){aspect_find(lexicon, aspect->sort, aspect->kind, owner, aspect->name)->id,
                               write->value, write->delta});
    }
}

Experience *puzzles_try(Puzzles *puzzles, const StoryMove *move, int who, const Trail *trail,
                        const StoryState *state)
{
    Lexicon *lexicon = puzzles->playtest->memo->lexicon;
    const char *step = json_string_value(json_object_get(move->action, "step"));
    if (g_strcmp0(value_string_or(code_value(lexicon, state->of[move->aspect]), NULL), step) != 0)
        return NULL;
    void *known = NULL;
    bool has_played = g_hash_table_lookup_extended(puzzles->played, move, NULL, &known);
    const Experience *first = known;
    if (has_played &&
        (!first || experience_origin(first, lexicon->places[first->who]) != state->of[lexicon->places[who]]))
        return NULL;

    Experience *experience = experience_create(move, who, state_keep(lexicon, state));
    experience_add_read(experience, (StoryRead){move->aspect});
    Outcome *outcome = experience_add_outcome(experience);
    Error error;
    if (first) {
        copy_for_player(lexicon, first->outcomes->pdata[0], outcome);
    } else if (!play(puzzles, outcome, trail, state, &error)) {
        g_ptr_array_add(puzzles->failures,
                        g_strdup_printf("the bot function for the step \"%s\" failed: %s", step, error.text));
        g_clear_pointer(&experience, experience_destroy);
    }
    if (!has_played) g_hash_table_insert(puzzles->played, (void *)move, experience);
    return experience;
}
