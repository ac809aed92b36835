#include "server/solve/telling.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "common/platform/files.h"

#include <math.h>

const char *newcomer_name(int index)
{
    static const char *const NAMES[] = {"Ann", "Bob",  "Cleo", "Dov", "Edda", "Finn", "Gus",  "Hana",
                                        "Ivo", "Juno", "Kit",  "Lev", "Mira", "Ned",  "Olga", "Pia"};
    return NAMES[index % (int)G_N_ELEMENTS(NAMES)];
}

Cast cast_at(const Memo *memo, const StoryState *state)
{
    Cast cast = {memo->lexicon};
    for (int who = 0; who < memo->lexicon->player_count; who++) {
        cast.names[who] = memo->lexicon->names[who];
        cast.used[who] = state->of[memo->lexicon->places[who]];
    }
    return cast;
}

Cast cast_begin(const Memo *memo)
{
    return cast_at(memo, &memo->probe->start);
}

static int mishap_victim(const Outcome *outcome)
{
    return (int)json_integer_value(json_object_get(json_object_get(outcome->step, "mishap"), "victim"));
}

static bool is_cast(const Cast *cast, const char *name)
{
    for (int who = 0; who < cast->lexicon->player_count; who++)
        if (cast->used[who] && g_str_equal(cast->names[who], name)) return true;
    return false;
}

void cast_admit(Cast *cast, const Outcome *outcome)
{
    if (!outcome->joins) return;
    int who = mishap_victim(outcome);
    const char *name;
    do name = newcomer_name(cast->newcomers++);
    while (is_cast(cast, name));
    cast->names[who] = name;
    cast->used[who] = true;
}

const char *tell_line(const Memo *memo, const char *line)
{
    const Mission *mission = memo->probe->stage.loaded->content->mission;
    const char *below = line ? path_below(line, mission->path) : NULL;
    if (below || !line) return below;
    size_t length = strlen(mission->name);
    return g_str_has_prefix(line, mission->name) && line[length] == '/' ? line + length + 1 : line;
}

static const char *map_name(const Memo *memo, int index)
{
    return ((const Level *)memo->probe->stage.loaded->content->levels->pdata[index])->name;
}

char *tell_subject(const Memo *memo, const StoryMove *move)
{
    if (move->kind == PLAY_TASK)
        return g_strdup_printf("the task at %s",
                               tell_line(memo, aspect_at(memo->lexicon, move->aspect)->name));
    if (move->object) return g_strconcat(move->home, *move->home ? "/" : "", move->object, NULL);
    if (move->kind == PLAY_TIMER) {
        const Aspect *timer = aspect_at(memo->lexicon, move->aspect);
        const char *name = strchr(timer->name, ' ') + 1;
        if (*timer->owner.object) return g_strconcat(timer->owner.map, "/", timer->owner.object, NULL);
        return g_strdup_printf("the timer \"%.*s\"", (int)(strlen(name) - strlen(" until")), name);
    }
    if (move->map >= 0) return g_strdup_printf("the way through %s", map_name(memo, move->map));
    return g_strdup("the way on");
}

/* A script's result is written when it has returned, so no line is running. */
static char *find_return(const Memo *memo, const Outcome *outcome, const StoryWrite *write)
{
    StoryStage *stage = &memo->probe->stage;
    const Aspect *entry = aspect_at(memo->lexicon, write->aspect);
    const Entity *object =
        *entry->owner.object ? stage_object(stage, entry->owner.map, entry->owner.object) : NULL;
    const char *ran =
        value_string_or(code_value(memo->lexicon, experience_origin(outcome->experience, write->aspect)),
                        object ? object->object->event->script : NULL);
    g_autofree char *place = ran ? script_place(stage->game->script, ran) : NULL;
    if (!place) return NULL;
    char *colon = strrchr(place, ':');
    int first = (int)g_ascii_strtoll(colon + 1, NULL, 10);
    *colon = '\0';
    const char *next = value_string_or(code_value(memo->lexicon, write->value), "false");
    FOR_EACH (Source, source, stage->loaded->sources->all) {
        if (!g_str_equal(source->chunk_name + 1, place)) continue;
        g_auto(GStrv) lines = g_strsplit(source->text, "\n", -1);
        for (int line = MAX(first, 1), count = (int)g_strv_length(lines); line <= count; line++) {
            const char *word = strstr(lines[line - 1], "return");
            if (word && strstr(word, next)) return g_strdup_printf("%s:%d", tell_line(memo, place), line);
        }
    }
    return g_strdup_printf("%s:%d", tell_line(memo, place), first);
}

char *tell_write_line(const Memo *memo, const Outcome *outcome, const StoryWrite *write)
{
    const Aspect *aspect = aspect_at(memo->lexicon, write->aspect);
    bool is_entry = aspect->kind == FACT_STATE && g_str_equal(aspect->name, "next");
    char *line = is_entry ? find_return(memo, outcome, write) : NULL;
    return line ? line : g_strdup(write->line ? tell_line(memo, write->line) : "");
}

static void tell_deed(const Memo *memo, const Cast *cast, const Outcome *outcome, GString *text)
{
    const StoryMove *move = outcome->experience->move;
    const char *name = outcome->experience->who == NOBODY ? "" : cast->names[outcome->experience->who];
    const char *words = json_string_value(json_object_get(move->action, "words"));
    const json_t *step = outcome->step, *cell = json_object_get(step, move->kind == PLAY_WALK ? "at" : "to");
    int x = (int)floor(json_number_value(json_array_get(cell, 0))),
        y = (int)floor(json_number_value(json_array_get(cell, 1)));
    g_autofree char *it = tell_subject(memo, move);
    switch (move->kind) {
    case PLAY_WALK:
        g_string_printf(text, "%s walks to %d, %d on %s", name, x, y, map_name(memo, move->map));
        break;
    case PLAY_DOOR:
        g_string_printf(text, "%s goes to %s", name, json_string_value(json_object_get(step, "to")));
        break;
    case PLAY_USE:
        g_string_printf(text, "%s uses %s%s%s", name, it, words ? " and " : "", words ? words : "");
        break;
    case PLAY_STAND: g_string_printf(text, "%s steps on %s", name, it); break;
    case PLAY_FIGHT: g_string_printf(text, "%s defeats %s", name, it); break;
    case PLAY_STRIKE:
        g_string_printf(text, "%s %s %s%s", name, words ? words : "strikes", words ? "on " : "", it);
        break;
    case PLAY_PUSH:
    case PLAY_SHOVE:
        g_string_printf(text, "%s pushes %s %s%s", name, it,
                        (const char *[]){"north", "east", "south", "west"}[move->target / 2],
                        move->kind == PLAY_SHOVE ? " as far as it goes" : "");
        break;
    case PLAY_PUSH_TO: g_string_printf(text, "%s pushes %s to %d, %d", name, it, x, y); break;
    case PLAY_ACT: g_string_printf(text, "%s %s", name, words); break;
    case PLAY_TIMER:
        g_string_printf(text,
                        move->aspect && *aspect_at(memo->lexicon, move->aspect)->owner.object
                            ? "time passes, until %s is back"
                            : "time passes, until %s runs out",
                        it);
        break;
    case PLAY_TASK: g_string_printf(text, "time passes, and %s goes on", it); break;
    case PLAY_PUZZLE:
        g_string_printf(text, "%s solves the puzzle \"%s\"", name,
                        json_string_value(json_object_get(move->action, "name")));
        break;
    default: break;
    }
}

static void tell_mishap(const Cast *cast, const Outcome *outcome, GString *text)
{
    int line = (int)json_integer_value(json_object_get(json_object_get(outcome->step, "mishap"), "line"));
    if (text->len) g_string_append_printf(text, "; while its line %d is shown, ", line);
    if (outcome->joins || outcome->leaver != NOBODY)
        g_string_append_printf(text, outcome->joins ? "%s joins" : "%s leaves for good",
                               cast->names[mishap_victim(outcome)]);
    else
        g_string_append(text, "the server restarts");
}

static void tell_effect(const Memo *memo, const GArray *quests, const Outcome *outcome,
                        const StoryWrite *write, GString *text)
{
    const Aspect *aspect = aspect_at(memo->lexicon, write->aspect);
    const StoryQuest *quest = quest_of_aspect(quests, write->aspect);
    const StoryMove *move = outcome->experience->move;
    Code before = experience_origin(outcome->experience, write->aspect);
    if (write->idle) return;
    if (quest) {
        QuestStanding standing = quest_standing(quest, memo->lexicon, write->value);
        g_string_append_printf(text, ", and \"%s\" %s", quest->title,
                               standing == QUEST_DONE     ? "is done"
                               : standing == QUEST_FAILED ? "fails"
                               : !standing                ? "is reset"
                               : before                   ? "moves on"
                                                          : "starts");
    } else if (aspect->kind == FACT_ITEM && !move->action && outcome->experience->who != NOBODY &&
               (aspect->who == NOBODY || aspect->who == outcome->experience->who)) {
        int64_t change = code_number(write->value) - code_number(before);
        g_string_append_printf(text, ", and %s ", change > 0 ? "gets" : "gives up");
        if (ABS(change) > 1) g_string_append_printf(text, "%" G_GINT64_FORMAT " ", ABS(change));
        g_string_append_printf(text, "\"%s\"", aspect->name);
    } else {
        return;
    }
    if (write->line) g_string_append_printf(text, " (%s)", tell_line(memo, write->line));
}

char *tell_step(const Memo *memo, const GArray *quests, const Cast *cast, const Outcome *outcome)
{
    GString *text = g_string_new(NULL);
    tell_deed(memo, cast, outcome, text);
    if (!text->len) tell_mishap(cast, outcome, text);
    size_t i;
    json_t *answer;
    json_array_foreach (json_object_get(outcome->step, "answers"), i, answer) {
        const char *words = json_string_value(json_object_get(answer, "words"));
        g_string_append_printf(text, "%s \"%s\"", i ? " and" : ", answers", words ? words : "");
    }
    /* Items first, since a quest moves on because of them. */
    for (int items = 1; items >= 0; items--)
        FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
            if ((aspect_at(memo->lexicon, write->aspect)->kind == FACT_ITEM) == items)
                tell_effect(memo, quests, outcome, write, text);
    if (outcome->mishap && outcome->experience->move->kind < PLAY_JOIN) tell_mishap(cast, outcome, text);
    return g_string_free(text, FALSE);
}

json_t *tell_trail(const Memo *memo, const GArray *quests, const Trail *trail, Cast *cast)
{
    g_autoptr(GPtrArray) outcomes = trail_outcomes(trail);
    json_t *steps = json_array();
    int arriving = memo->least - state_players(memo->lexicon, &memo->probe->start);
    FOR_EACH (Outcome, outcome, outcomes) {
        cast_admit(cast, outcome);
        bool is_last = outcome_index + 1 == outcomes->len;
        if ((int)outcome_index < arriving && !json_array_size(json_object_get(outcome->step, "answers")))
            continue;
        if (outcome->experience->move->kind == PLAY_WALK && !is_last) continue;
        g_autofree char *words = tell_step(memo, quests, cast, outcome);
        json_array_append_new(steps, text_as_json(words));
    }
    return steps;
}
