#include "server/solve/cause.h"

#include "common/base/each.h"

enum { REPAIRS_TRIED_MAX = 80 };

/* What a way to the end needed, and the last step took away. */
typedef struct {
    const Experience *needer;
    const StoryRead *read;
    int weight; /* how well it would explain */
} Lack;

static const StoryWrite *find_write(const Outcome *outcome, AspectId aspect)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (write->aspect == aspect && !write->idle) return write;
    return NULL;
}

static int weight_of(const Search *search, const Aspect *aspect)
{
    if (quest_of_aspect(search->quests, aspect->id)) return 2;
    if (aspect->sort == ASPECT_PLACE || aspect->is_deadline) return 0;
    if (aspect->sort == ASPECT_MEMORY || aspect->sort == ASPECT_TASK) return 3;
    return aspect->kind == FACT_ITEM ? 5 : g_str_has_prefix(aspect->name, MISSION_BASE ".") ? 1 : 4;
}

static bool is_needed(const Outcome *outcome, const StoryRead *read)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (!write->idle && write_depends_on(write, read)) return true;
    return false;
}

/* Follows a way to the end in the state before the last step, and in the one after it. */
static Lack find_lack(Search *search, const Trail *dead, const Trail *way)
{
    Memo *memo = search->memo;
    g_autofree StoryState *before = g_new0(StoryState, 1), *after = g_new0(StoryState, 1);
    memo_state(memo, dead->previous, before);
    memo_state(memo, dead, after);
    g_autoptr(GPtrArray) outcomes = trail_outcomes(way), so_far = trail_outcomes(dead->previous);
    Lack lack = {0};
    for (guint i = so_far->len; i < outcomes->len; i++) {
        const Outcome *outcome = outcomes->pdata[i];
        FOR_EACH_VALUE (StoryRead, read, outcome->experience->reads) {
            int weight = weight_of(search, aspect_at(memo->lexicon, read->aspect));
            if (weight > lack.weight && read_result(read, after->of[read->aspect]) != read->result &&
                after->of[read->aspect] != before->of[read->aspect] && is_needed(outcome, read))
                lack = (Lack){outcome->experience, read, weight};
        }
        outcome_apply(memo->lexicon, outcome, before);
        outcome_apply(memo->lexicon, outcome, after);
    }
    return lack;
}

static char *describe_value(const Lexicon *lexicon, Code code)
{
    json_auto_t *json = value_to_json(code_value(lexicon, code));
    return code ? json_dumps(json, JSON_ENCODE_ANY) : g_strdup("nil");
}

static void append_line(GString *text, const char *line)
{
    if (line && *line) g_string_append_printf(text, " (%s)", line);
}

static char *changed_lua_variable(const Lexicon *lexicon, Code before, Code after)
{
    g_auto(GStrv) lines = g_strsplit(value_string_or(code_value(lexicon, before), ""), "\n", -1);
    g_auto(GStrv) others = g_strsplit(value_string_or(code_value(lexicon, after), ""), "\n", -1);
    for (char **line = lines; *line; line++)
        if (!g_strv_contains((const char *const *)others, *line))
            return g_strndup(*line, strcspn(*line, " "));
    return g_strdup("?");
}

static void tell_need(const Search *search, Lack lack, Code now, GString *text)
{
    const Memo *memo = search->memo;
    const Aspect *aspect = aspect_at(memo->lexicon, lack.read->aspect);
    const StoryQuest *quest = quest_of_aspect(search->quests, aspect->id);
    g_autofree char *needer = tell_subject(memo, lack.needer->move);
    g_autofree char *wanted = describe_value(memo->lexicon, experience_origin(lack.needer, aspect->id));
    g_autofree char *it = g_strconcat(aspect->owner.map, "/", aspect->owner.object, NULL);
    g_autofree char *local =
        aspect->sort == ASPECT_MEMORY ? changed_lua_variable(memo->lexicon, lack.read->result, now) : NULL;
    bool is_itself = g_str_equal(it, needer);
    if (aspect->kind == FACT_ITEM)
        g_string_printf(text, "%s needs \"%s\"", needer, aspect->name);
    else if (quest)
        g_string_printf(text, "%s needs \"%s\" to be at %s", needer, quest->title, wanted);
    else if (aspect->kind == FACT_VARIABLE)
        g_string_printf(text, "%s needs the variable \"%s\" to be %s", needer, aspect->name, wanted);
    else if (local)
        g_string_printf(text, "The way on needs what is kept in the Lua variable `%s`", local);
    else if (aspect->sort == ASPECT_TASK)
        g_string_printf(text, "The way on needs the task at %s", tell_line(memo, aspect->name));
    else if (g_str_has_prefix(aspect->name, "next"))
        g_string_printf(text, "The way on needs the script that %s ran until now",
                        *aspect->owner.object ? it : aspect->owner.map);
    else if (g_str_has_prefix(aspect->name, "once "))
        g_string_printf(text, "%s does that only once", needer);
    else if (*aspect->owner.object)
        g_string_printf(text, "%s needs %s %s it was", is_itself ? "The way on" : needer, it,
                        aspect->sort == ASPECT_OBJECT ? "where" : "as");
    else
        g_string_printf(text, "%s needs the %s as it was", needer,
                        *aspect->owner.map ? "ground" : aspect->name);
    if (aspect->kind != FACT_STATE || g_str_has_prefix(aspect->name, "once "))
        append_line(text, tell_line(memo, lack.read->line));
}

static void tell_loss(const Search *search, Lack lack, const Outcome *last, const Cast *cast, GString *text)
{
    const Memo *memo = search->memo;
    const Aspect *aspect = aspect_at(memo->lexicon, lack.read->aspect);
    const StoryWrite *write = find_write(last, aspect->id);
    bool is_unsaved = aspect->sort == ASPECT_MEMORY || aspect->sort == ASPECT_TASK;
    if (last->leaver != NOBODY && !write) {
        const char *name = cast->names[last->leaver];
        g_string_append_printf(
            text, aspect->who == last->leaver ? ", which only %s has." : ", which names %s.", name);
        if (aspect->kind == FACT_ITEM) g_string_append(text, " A key item would stay with the party.");
        if (aspect->kind != FACT_ITEM && aspect->who == last->leaver)
            g_string_append(text, " A variable of the world would stay with the party.");
    } else if (is_unsaved && last->mishap && !last->joins && last->leaver == NOBODY) {
        g_string_append(text, ", which no save holds. Keep progress in `world.vars`.");
    } else if (write) {
        g_autofree char *line = tell_write_line(memo, last, write),
                        *value = describe_value(memo->lexicon, write->value);
        if (aspect->kind == FACT_ITEM)
            g_string_append(text, ", which the last step used up");
        else if (g_str_equal(aspect->name, "next"))
            g_string_append_printf(text, ", and the last step made its next entry %s", value);
        else if (aspect->sort == ASPECT_STORED &&
                 (aspect->kind == FACT_VARIABLE || g_str_equal(aspect->name, "state")))
            g_string_append_printf(text, ", and the last step made it %s", value);
        else
            g_string_append(text, ", and the last step changed that");
        append_line(text, line);
        g_string_append_c(text, '.');
    }
}

static void tell_need_of_friends(const Search *search, const Trail *helped, GString *text)
{
    const Memo *memo = search->memo;
    g_autofree StoryState *state = g_new0(StoryState, 1);
    memo_state(search->memo, helped, state);
    g_autoptr(GPtrArray) outcomes = trail_outcomes(helped);
    const Experience *needer = NULL;
    const char *line = NULL;
    FOR_EACH (Outcome, outcome, outcomes) {
        const Experience *experience = outcome->experience;
        if (outcome->joins) needer = NULL;
        FOR_EACH_VALUE (StoryRead, read, experience->reads) {
            const Aspect *aspect = aspect_at(memo->lexicon, read->aspect);
            if (needer || outcome->joins || aspect->sort != ASPECT_PLACE || aspect->who == experience->who)
                continue;
            needer = experience;
            line = read->line;
        }
    }
    int players = state_players(memo->lexicon, state);
    g_autofree char *subject = needer ? tell_subject(memo, needer->move) : g_strdup("The way on");
    g_string_printf(text, "%s needs %s", subject, players == 2 ? "a second player" : "more players");
    append_line(text, tell_line(memo, line));
    g_string_append_printf(text, ". If that is meant, say \"players\": [%d, %d] in mission.json.", players,
                           MAX(players, 4));
}

static bool is_unmet(const Memo *memo, const StoryRead *read)
{
    const Aspect *aspect = aspect_at(memo->lexicon, read->aspect);
    return aspect->sort == ASPECT_STORED && aspect->kind != FACT_STATE && !read->result && read->line &&
           !g_str_has_prefix(aspect->name, MISSION_BASE ".");
}

/* With no way to compare, the best guess is what some move looks for and never finds. */
static void tell_what_is_never_there(const Search *search, const StoryQuest *quest, const Trail *dead,
                                     GString *text)
{
    Memo *memo = search->memo;
    g_autofree StoryState *state = g_new0(StoryState, 1);
    memo_state(memo, dead, state);
    const char *step = value_string_or(code_value(memo->lexicon, state->of[quest->aspect]), NULL);
    if (quest_standing(quest, memo->lexicon, state->of[quest->aspect]) == QUEST_FAILED)
        g_string_assign(text, "It has failed, which a main quest may not.");
    else
        g_string_assign(text,
                        step ? "No play takes it to its end." : "No play starts it and takes it to its end.");
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    FOR_EACH (Experience, experience, memo->experiences)
        FOR_EACH_VALUE (StoryRead, read, experience->reads)
            if (read->result) g_hash_table_add(met, (void *)aspect_at(memo->lexicon, read->aspect)->name);
    int told = 0;
    FOR_EACH (Experience, experience, memo->experiences) {
        if (experience->fault && g_hash_table_add(met, (void *)experience->fault) && told++ < 3)
            g_string_append_printf(text, " A script fails: %s.", experience->fault);
        FOR_EACH_VALUE (StoryRead, read, experience->reads) {
            const Aspect *aspect = aspect_at(memo->lexicon, read->aspect);
            if (experience->move->action || !is_unmet(memo, read) ||
                !g_hash_table_add(met, (void *)aspect->name) || told++ >= 3)
                continue;
            g_autofree char *needer = tell_subject(memo, experience->move);
            g_string_append_printf(text, " %s looks for %s\"%s\" (%s), and never finds it.", needer,
                                   aspect->kind == FACT_ITEM ? "" : "the variable ", aspect->name,
                                   tell_line(memo, read->line));
        }
    }
}

static void tell_trap(const Search *search, const Outcome *last, const Cast *cast, GString *text)
{
    const Memo *memo = search->memo;
    const StoryWrite *blamed = NULL;
    FOR_EACH_VALUE (StoryWrite, write, last->writes)
        if (!write->idle && (!blamed || aspect_at(memo->lexicon, write->aspect)->sort == ASPECT_PLACE))
            blamed = write;
    const Aspect *aspect = blamed ? aspect_at(memo->lexicon, blamed->aspect) : NULL;
    if (last->leaver != NOBODY)
        g_string_printf(text, "Only %s could get to where the story goes on", cast->names[last->leaver]);
    else if (aspect && aspect->sort == ASPECT_PLACE)
        g_string_printf(text, "%s cannot get back to where the story goes on", cast->names[aspect->who]);
    else
        g_string_assign(text, "It could be finished before the last step, and not after it");
    if (blamed) append_line(text, tell_line(memo, blamed->line));
    g_string_append_c(text, '.');
}

char *cause_explain(Search *search, const StoryQuest *quest, const Trail *dead, const Trail *helped,
                    const Cast *cast)
{
    GString *text = g_string_new(NULL);
    const Trail *way = NULL;
    if (dead->outcome) search_way(search, quest, dead->previous, AIM_DONE, &way);
    Lack lack = way ? find_lack(search, dead, way) : (Lack){0};
    if (lack.read && (!helped || lack.weight > 2)) {
        g_autofree StoryState *state = g_new0(StoryState, 1);
        memo_state(search->memo, dead, state);
        tell_need(search, lack, state->of[lack.read->aspect], text);
        tell_loss(search, lack, dead->outcome, cast, text);
    } else if (way) {
        tell_trap(search, dead->outcome, cast, text);
    } else if (helped) {
        tell_need_of_friends(search, helped, text);
    } else {
        tell_what_is_never_there(search, quest, dead, text);
    }
    return g_string_free(text, FALSE);
}

/* NULL when the console cannot set that. */
static char *word_repair(Memo *memo, const Aspect *aspect, Code code)
{
    FactOwner owner = aspect->owner;
    if (aspect->kind == FACT_ITEM)
        return g_strdup_printf("give %s %s %" G_GINT64_FORMAT, memo->lexicon->names[MAX(aspect->who, 0)],
                               aspect->name,
                               code_number(code) - code_number(memo->probe->start.of[aspect->id]));
    const Entity *object = *owner.object ? stage_object(&memo->probe->stage, owner.map, owner.object) : NULL;
    bool is_state = aspect->kind == FACT_STATE && g_str_equal(aspect->name, "state");
    if (aspect->kind == FACT_STATE && !(object && (is_state || g_str_equal(aspect->name, "next"))))
        return NULL;
    g_autofree char *whose =
        object ? g_strconcat(owner.map, "/", owner.object, *owner.character ? "@" : "", owner.character, NULL)
               : g_strdup(*owner.character ? owner.character : "world");
    return g_strdup_printf("set %s %s%s %s", whose, object && aspect->kind == FACT_VARIABLE ? "vars." : "",
                           aspect->name,
                           is_state ? event_state_name(object->object->event->state)
                           : code   ? "true"
                                    : "nil");
}

/* Of StoryWrite: giving what is looked for, taking back what has been set, and setting what has not. */
static GArray *list_repairs(const Search *search)
{
    Memo *memo = search->memo;
    GArray *repairs = g_array_new(FALSE, FALSE, sizeof(StoryWrite));
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (int pass = 0; pass < 3; pass++) {
        FOR_EACH (Experience, experience, memo->experiences) {
            FOR_EACH_VALUE (StoryRead, read, experience->reads) {
                const Aspect *aspect = aspect_at(memo->lexicon, read->aspect);
                bool is_item = aspect->kind == FACT_ITEM, is_set = memo->probe->start.of[aspect->id];
                bool fits =
                    pass == 1
                        ? is_set && !is_item && aspect->sort == ASPECT_STORED && weight_of(search, aspect) > 2
                        : is_unmet(memo, read) && is_item == (pass == 0) && (is_item || !is_set);
                if (!fits || experience->move->about || !g_hash_table_add(listed, (void *)aspect)) continue;
                Code value = pass == 0   ? number_code(MAX(read->operand, 1))
                             : pass == 1 ? 0
                                         : code_of(memo->lexicon, BOOLEAN_VALUE(true));
                g_array_append_vals(repairs, &(StoryWrite){aspect->id, value}, 1);
            }
        }
    }
    return repairs;
}

char *cause_find_repair(Search *search, const StoryQuest *quest, const Trail *start)
{
    static const StoryMove EDIT = {PLAY_PUZZLE, -1};
    Memo *memo = search->memo;
    g_autoptr(GArray) repairs = list_repairs(search);
    for (guint i = 0; i < MIN(repairs->len, REPAIRS_TRIED_MAX) && !memo_is_out_of_time(memo); i++) {
        StoryWrite write = g_array_index(repairs, StoryWrite, i);
        g_autofree char *command = word_repair(memo, aspect_at(memo->lexicon, write.aspect), write.value);
        if (!command) continue;
        Experience *edit = experience_create(&EDIT, NOBODY, g_new0(KeptState, 1));
        Outcome *outcome = experience_add_outcome(edit);
        g_array_append_val(outcome->writes, write);
        memo_keep(memo, edit);
        const Trail *repaired = memo_extend_trail(memo, start, outcome);
        survey_run(&search->survey, memo, repaired);
        if (search_way(search, quest, repaired, AIM_DONE, NULL) == ANSWER_FOUND)
            return g_steal_pointer(&command);
    }
    return NULL;
}
