#include "server/solve/playtest.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "common/platform/files.h"
#include "common/platform/process.h"
#include "db/save.h"
#include "server/solve/telling.h"

extern const char SOLVE_PLAYER[];

/* A way that takes luck is played with one seed after another, and with fewer the longer it is. */
enum { STEPS_TRIED = 1000, SEEDS_MIN = 4, SEEDS_MAX = 24 };

static void append_lua_string(GString *lua, const char *text)
{
    g_string_append_c(lua, '"');
    for (; *text; text++) {
        if ((guchar)*text < ' ') g_string_append_printf(lua, "\\%03d", *text);
        if (*text == '"' || *text == '\\') g_string_append_c(lua, '\\');
        if ((guchar)*text >= ' ') g_string_append_c(lua, *text);
    }
    g_string_append_c(lua, '"');
}

/* An object's keys are names. What is false, empty or null is left out of one. */
static void append_lua(GString *lua, json_t *json)
{
    size_t index;
    const char *key, *separator = " ";
    json_t *item;
    if (json_is_string(json)) {
        append_lua_string(lua, json_string_value(json));
    } else if (json_is_array(json) || json_is_object(json)) {
        g_string_append_c(lua, '{');
        json_array_foreach (json, index, item) {
            g_string_append(lua, index ? ", " : " ");
            append_lua(lua, item);
        }
        json_object_foreach (json, key, item) {
            if (json_is_null(item) || json_is_false(item) || (json_is_array(item) && !json_array_size(item)))
                continue;
            g_string_append_printf(lua, "%s%s = ", separator, key);
            append_lua(lua, item);
            separator = ", ";
        }
        g_string_append(lua, " }");
    } else {
        g_autofree char *text = json_dumps(json, JSON_ENCODE_ANY);
        g_string_append(lua, json_is_null(json) ? "nil" : text);
    }
}

static bool is_named(const Aspect *aspect, const char *state)
{
    return aspect->kind == FACT_STATE && g_str_equal(aspect->name, state);
}

/* Lua for the player, the object or the world that has it. False when a script has no way to ask. */
static bool append_owner(GString *lua, const Aspect *aspect, const Cast *cast)
{
    FactOwner owner = aspect->owner;
    if (*owner.character ? *owner.map || aspect->who == NOBODY
                         : aspect->who != NOBODY || (*owner.map && !*owner.object))
        return false;
    g_string_append(lua, *owner.object ? "world:object(" : *owner.character ? "world:player(" : "world");
    if (*owner.object) append_lua_string(lua, owner.map);
    if (*owner.object) g_string_append(lua, ", ");
    if (!*owner.object && !*owner.character) return true;
    append_lua_string(lua, *owner.object ? owner.object : cast->names[aspect->who]);
    g_string_append_c(lua, ')');
    return true;
}

/* What follows that, to make a test of the aspect's value. False when there is none. */
static bool append_test(GString *lua, const Memo *memo, const Cast *cast, const Aspect *aspect, Code code)
{
    const Lexicon *lexicon = memo->lexicon;
    Value value = aspect->kind == FACT_ITEM ? INTEGER_VALUE(code_number(code)) : code_value(lexicon, code);
    const char *text = value_string_or(value, "");
    for (int who = 0; who < lexicon->player_count; who++) {
        if (g_str_equal(text, lexicon->names[who]))
            value = STRING_VALUE(cast->names[who]);
        else if (strstr(text, lexicon->names[who]) || strstr(text, LEAVER_NAME))
            return false;
    }
    if (aspect->sort == ASPECT_PLACE || (aspect->sort == ASPECT_OBJECT && code > 0)) {
        g_string_append(lua, ":map().name");
        value = STRING_VALUE(
            ((const Level *)memo->probe->stage.loaded->content->levels->pdata[spot_map(code)])->name);
    } else if (aspect->kind != FACT_STATE) {
        append_lua_string(g_string_append(lua, aspect->kind == FACT_ITEM ? ".bag:count(" : ".vars["),
                          aspect->name);
        g_string_append_c(lua, aspect->kind == FACT_ITEM ? ')' : ']');
    } else if (is_named(aspect, "removed")) {
        g_string_append(lua, ":exists()");
        value = BOOLEAN_VALUE(!code);
    } else if (is_named(aspect, "state") || is_named(aspect, "next")) {
        g_string_append(lua, is_named(aspect, "state") ? ":state()" : ":entry()");
    } else {
        return false;
    }
    json_auto_t *expected = value_to_json(value);
    if (value.kind == VALUE_NIL)
        g_string_prepend(lua, "not ");
    else
        append_lua(g_string_append(lua, " == "), expected);
    return true;
}

static void add_expectation(json_t *list, const Memo *memo, const Cast *cast, AspectId id,
                            const StoryState *state)
{
    const Aspect *aspect = aspect_at(memo->lexicon, id);
    bool is_gone = aspect->who != NOBODY ? !state->of[memo->lexicon->places[aspect->who]]
                                         : *aspect->owner.object && !state->of[id];
    /* The names of temporary objects differ from one run to the next. */
    if (is_gone || g_str_has_prefix(aspect->owner.object, "temporary")) return;
    g_autoptr(GString) lua = g_string_new(NULL);
    if (append_owner(lua, aspect, cast) && append_test(lua, memo, cast, aspect, state->of[id]))
        json_array_append_new(list, json_string(lua->str));
}

static json_t *describe_step(const Playtest *playtest, const Cast *cast, const Outcome *outcome)
{
    static const char *const KINDS[] = {"walk", "door", "use", "stand", "fight", "strike", "push",
                                        "push", "push", "act", "wait",  "wait",  "puzzle"};
    const StoryMove *move = outcome->experience->move;
    g_autofree char *words = tell_step(playtest->memo, playtest->quests, cast, outcome);
    int who = outcome->experience->who;
    json_t *step =
        json_pack("{sssss s?}", "told", words, "kind", move->kind < PLAY_JOIN ? KINDS[move->kind] : "mishap",
                  "who", who == NOBODY ? NULL : cast->names[who]);
    json_object_update_new(step, json_deep_copy(outcome->step));
    json_object_del(step, "branch");
    json_t *mishap = json_object_get(step, "mishap"), *friend = json_object_get(step, "friend"),
           *answers = json_object_get(step, "answers");
    json_int_t victim = json_integer_value(json_object_get(mishap, "victim"));
    if (mishap && victim != NOBODY) json_object_set_new(mishap, "who", json_string(cast->names[victim]));
    json_object_del(mishap, "victim");
    json_object_del(json_object_get(step, "action"), "about");
    json_object_del(json_object_get(step, "action"), "words");
    if (friend) json_object_set_new(step, "friend", json_string(cast->names[json_integer_value(friend)]));
    for (size_t i = 0; i < json_array_size(answers); i++)
        json_array_set(answers, i, json_object_get(json_array_get(answers, i), "choice"));
    return step;
}

static void append_shapes(GString *lua, const Content *content)
{
    FOR_EACH (Level, level, content->levels) {
        FOR_EACH_VALUE (LevelEvent, event, level->events) {
            if (!event->area) continue;
            json_auto_t *shape = json_pack("[ss]", level->name, event->name);
            FOR_EACH_VALUE (CellRun, run, event->area)
                json_array_append_new(shape, json_pack("[iii]", run->row, run->left, run->right));
            append_lua(g_string_append(lua, "shape "), shape);
            g_string_append_c(lua, '\n');
        }
    }
}

/* For the bot time passes all along, and not only where the trail waits. */
static void forget_what_time_changes(const Memo *memo, bool *changed)
{
    FOR_EACH (Experience, experience, memo->experiences) {
        if (experience->move->kind != PLAY_TIMER && experience->move->kind != PLAY_TASK) continue;
        FOR_EACH (Outcome, outcome, experience->outcomes)
            FOR_EACH_VALUE (StoryWrite, write, outcome->writes) changed[write->aspect] &= write->idle;
    }
}

static char *write_script(const Playtest *playtest, const Trail *trail, const Cone *cone, const char *title,
                          bool *lucky)
{
    Memo *memo = playtest->memo;
    g_autoptr(GPtrArray) outcomes = trail_outcomes(trail);
    g_autofree StoryState *state = g_new0(StoryState, 1);
    g_autofree bool *changed = g_new0(bool, ASPECTS_MAX), *by_luck = g_new0(bool, ASPECTS_MAX);
    state_copy(memo->lexicon, state, playtest->start);
    Cast cast = cast_at(memo, state);
    g_autofree char *heading = text_printable(title);
    GString *lua = g_string_new(NULL);
    g_string_printf(lua, "-- %s\n-- Written by `wayfare-server solve`. The steps are at the end.\n%s\n",
                    heading, SOLVE_PLAYER);
    append_shapes(lua, memo->probe->stage.loaded->content);
    for (int who = 0; who < memo->lexicon->player_count; who++) {
        if (!cast.used[who]) continue;
        append_lua_string(g_string_append(lua, "resume("), cast.names[who]);
        g_string_append(lua, ")\n");
    }
    FOR_EACH (Outcome, outcome, outcomes) {
        cast_admit(&cast, outcome);
        outcome_apply(memo->lexicon, outcome, state);
        json_auto_t *step = describe_step(playtest, &cast, outcome);
        json_t *expected = json_array();
        FOR_EACH_VALUE (StoryWrite, write, outcome->writes) {
            if (write->idle || !cone->has[write->aspect]) continue;
            /* How many of a drop there are is left to the steps that need them. */
            by_luck[write->aspect] |= outcome->lucky && write->delta;
            *lucky |= outcome->lucky;
            /* A plate that they leave behind may stay down for a while, under a companion. */
            changed[write->aspect] = outcome->experience->move->kind > PLAY_DOOR ||
                                     aspect_at(memo->lexicon, write->aspect)->sort == ASPECT_PLACE;
            changed[write->aspect] &= !by_luck[write->aspect];
            /* A bot function need not go about it in the same way twice. */
            if (outcome->experience->move->kind == PLAY_PUZZLE)
                changed[write->aspect] = quest_of_aspect(playtest->quests, write->aspect);
            if (changed[write->aspect]) add_expectation(expected, memo, &cast, write->aspect, state);
        }
        FOR_EACH (Aspect, aspect, memo->lexicon->aspects) {
            if (outcome->experience->move->kind != PLAY_PUZZLE || aspect->kind != FACT_ITEM) continue;
            by_luck[aspect_index] |= aspect->who != NOBODY;
            changed[aspect_index] &= !by_luck[aspect_index];
        }
        *lucky |= outcome->experience->move->kind == PLAY_PUZZLE;
        json_object_set_new(step, "expects", expected);
        append_lua(g_string_append(lua, "play "), step);
        g_string_append_c(lua, '\n');
    }
    forget_what_time_changes(memo, changed);
    json_auto_t *ending = json_array();
    FOR_EACH_VALUE (AspectId, id, cone->members)
        if (changed[*id] || quest_of_aspect(playtest->quests, *id))
            add_expectation(ending, memo, &cast, *id, state);
    append_lua(g_string_append(lua, "finish "), ending);
    return g_string_free(g_string_append_c(lua, '\n'), FALSE);
}

static void append_word(GString *command, const char *word)
{
    bool is_plain = *word && strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./,") == strlen(word);
    g_autofree char *quoted = is_plain ? g_strdup(word) : g_shell_quote(word);
    g_string_append_printf(command, " %s", quoted);
}

/* The bot changes the save that it plays, so it gets a copy. */
static bool prepare_save(const Playtest *playtest, const char *path, Error *error)
{
    static const char *const SUFFIXES[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++) {
        g_autofree char *part = g_strconcat(path, SUFFIXES[i], NULL);
        file_remove(part);
    }
    return !playtest->saved || save_replace(path, playtest->saved, "solve", error);
}

static void play(const Playtest *playtest, PlaytestResult *result, const char *save, int seed)
{
    g_autofree char *program = installed_program_path("wayfare-bot"), *number = g_strdup_printf("%d", seed);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, program, "--local",
                            playtest->mission ? playtest->mission : MISSION_DEFAULT, "--seed", number, NULL);
    if (playtest->mods && *playtest->mods) g_strv_builder_add_many(builder, "--mods", playtest->mods, NULL);
    if (save) g_strv_builder_add_many(builder, "--save", save, NULL);
    g_strv_builder_add(builder, result->script);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    GString *command = g_string_new("wayfare-bot");
    for (char **word = words + 1; *word; word++) append_word(command, *word);
    g_free(result->command);
    result->command = g_string_free(command, FALSE);

    Error error;
    result->passed =
        (!save || prepare_save(playtest, save, &error)) && process_run(words, playtest->deadline, &error);
    g_free(result->failure);
    result->failure = result->passed ? NULL : g_strdup(error.text);
}

PlaytestResult playtest_run(const Playtest *playtest, const Trail *trail, const Cone *cone, const char *label,
                            const char *title, Records **ending)
{
    g_autofree char *folder = home_path(HOME_CACHE, "solve");
    g_autofree char *stem = g_strdup_printf(
        "%s/%s-%s", folder, playtest->memo->probe->stage.loaded->content->mission->name, label);
    g_autofree char *save = playtest->saved || ending ? g_strconcat(stem, ".db", NULL) : NULL;
    PlaytestResult result = {.script = g_strconcat(stem, ".lua", NULL)};
    bool lucky = false;
    g_autofree char *lua = write_script(playtest, trail, cone, title, &lucky);
    Error error;
    if (!file_write(result.script, lua, strlen(lua), &error)) {
        result.failure = g_strdup(error.text);
        return result;
    }
    g_autoptr(GPtrArray) steps = trail_outcomes(trail);
    int seeds =
        lucky ? CLAMP(STEPS_TRIED / (int)(steps->len + 1), SEEDS_MIN, ending ? SEEDS_MIN : SEEDS_MAX) : 1;
    for (int seed = 1; seed <= seeds && !result.passed; seed++) play(playtest, &result, save, seed);
    bool kept = !result.passed || (ending ? (*ending = save_read(save, &error)) != NULL
                                          : !save || prepare_save(playtest, save, &error));
    if (!kept) result.failure = g_strdup(error.text);
    result.passed &= kept;
    return result;
}

void playtest_result_clear(PlaytestResult *result)
{
    g_free(result->script);
    g_free(result->command);
    g_free(result->failure);
}
