#include "server/solve/findings.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "server/plan/outlook.h"

enum { UNTRIED_STATES_MAX = 1500, COUNTED_TO = 100, ROUNDS_MAX = 2, EXPLAINING_WORK = 100000 };

void findings_init(Findings *findings, Search *search, const Playtest *playtest)
{
    *findings =
        (Findings){search,        playtest,     json_array(),
                   json_object(), json_array(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void findings_clear(Findings *findings)
{
    json_decref(findings->dead_ends);
    json_decref(findings->walkthrough);
    json_decref(findings->limits);
    g_hash_table_unref(findings->judged);
}

G_GNUC_PRINTF(2, 3) static void add_limit(Findings *findings, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    json_array_append_new(findings->limits, text_as_json(text));
}

void findings_play_walkthrough(Findings *findings, const Trail *way)
{
    Search *search = findings->search;
    Memo *memo = search->memo;
    g_autoptr(Cone) cone = cone_create(memo->lexicon);
    g_autofree StoryState *state = g_new0(StoryState, 1);
    memo_state(memo, way, state);
    json_t *finished = json_array(), *unfinished = json_array();
    FOR_EACH_VALUE (StoryQuest, quest, search->quests) {
        bool is_done = quest_standing(quest, memo->lexicon, state->of[quest->aspect]) == QUEST_DONE;
        json_array_append_new(is_done ? finished : unfinished, json_string(quest->id));
        cone_add(cone, quest->aspect);
    }
    cone_update(cone, memo);
    g_auto(PlaytestResult) result =
        way->outcome ? playtest_run(findings->playtest, way, cone, "walkthrough", "The way through.", NULL)
                     : (PlaytestResult){0};
    if (findings->is_unplayed) json_array_remove(findings->limits, 0);
    findings->is_unplayed = result.failure;
    if (result.failure) {
        g_autofree char *text =
            g_strdup_printf("a bot could not play the walkthrough, %s: %s", result.script, result.failure);
        json_array_insert_new(findings->limits, 0, text_as_json(text));
    }
    Cast cast = cast_begin(memo);
    json_decref(findings->walkthrough);
    findings->walkthrough = json_pack(
        "{so so so so so}", "walkthrough", tell_trail(memo, search->quests, way, &cast), "walkthrough_script",
        text_as_json(result.passed ? result.script : NULL), "walkthrough_command",
        text_as_json(result.passed ? result.command : NULL), "finished", finished, "unfinished", unfinished);
}

/* A way on may hang on something that no search has yet had a reason to try from there. */
static SearchAnswer look_harder(Search *search, const StoryQuest *quest, const Trail *dead)
{
    g_auto(Survey) survey;
    survey_init(&survey);
    Memo *memo = search->memo;
    int repeats = memo->repeats, rounds = 0;
    memo->repeats = MAX(repeats, COUNTED_TO);
    SearchAnswer answer = survey_run(&survey, memo, dead) ? ANSWER_NONE : ANSWER_INTERRUPTED;
    for (guint moves = 0;
         answer != ANSWER_INTERRUPTED && moves < memo->experiences->len && rounds++ < ROUNDS_MAX;) {
        moves = memo->experiences->len;
        answer = search_untried(search, dead, false, UNTRIED_STATES_MAX);
    }
    if (answer != ANSWER_INTERRUPTED) answer = search_way(search, quest, dead, AIM_ENDED, NULL);
    memo->repeats = repeats;
    return answer;
}

/* Where there are too many states for that. */
static SearchAnswer scout_harder(Search *search, const StoryQuest *quest, const Rover *dead)
{
    Memo *memo = search->memo;
    g_autoptr(Rover) rover = rover_create(memo, dead->trail);
    ScoutResult result = planner_find_way(&search->planner, rover, quest, !quest->main, TRY_HARDEST);
    if (result != SCOUT_LOST) return result == SCOUT_ARRIVED ? ANSWER_FOUND : ANSWER_UNKNOWN;
    if (!outlook_allows(dead, &(Goal){quest, (int)json_array_size(quest->steps), !quest->main}))
        return ANSWER_NONE;
    int64_t ration = memo_ration(memo, EXPLAINING_WORK);
    SearchAnswer answer = search_way(search, quest, dead->trail, AIM_ENDED, NULL);
    memo->ration = ration;
    return answer;
}

/* Of two main quests, starting one may well shut the other out. */
static bool is_road_not_taken(const Search *search, const StoryQuest *quest, const Trail *dead,
                              const StoryState *state)
{
    if (state->of[quest->aspect] || !dead->outcome) return false;
    FOR_EACH_VALUE (StoryWrite, write, dead->outcome->writes) {
        const StoryQuest *other = quest_of_aspect(search->quests, write->aspect);
        if (other && other->main && !write->idle) return true;
    }
    return false;
}

static bool is_required(const Search *search, const StoryQuest *quest)
{
    return quest->main || search->memo->probe->start.of[quest->aspect] ||
           !g_array_index(search->quests, StoryQuest, 0).main;
}

static json_t *explain(Findings *findings, const StoryQuest *quest, const Trail *dead)
{
    static const Trail START = {0};
    Search *search = findings->search;
    Memo *memo = search->memo;
    int64_t ration = memo_ration(memo, EXPLAINING_WORK);
    Cast cast = cast_begin(memo);
    json_t *steps = tell_trail(memo, search->quests, dead, &cast);
    const Trail *helped = NULL;
    bool could_be_done =
        dead->outcome && search_way(search, quest, dead->previous, AIM_DONE, NULL) == ANSWER_FOUND;
    if (!could_be_done) {
        memo->ration = ration;
        memo_ration(memo, 4 * EXPLAINING_WORK);
        search_way(search, quest, dead, AIM_DONE_WITH_HELP, &helped);
    }
    bool never = !could_be_done && !helped && is_required(search, quest) &&
                 search_way(search, quest, &START, AIM_DONE_WITH_HELP, NULL) == ANSWER_NONE;
    findings->unfinishable |= never;
    g_autofree char *cause = cause_explain(search, quest, dead, helped, &cast);
    memo->ration = ration;
    g_autofree char *repair =
        findings->playtest->saved && !dead->outcome ? cause_find_repair(search, quest, dead) : NULL;
    return json_pack("{ss ss so so sb so}", "quest", quest->id, "title", quest->title, "cause",
                     text_as_json(cause), "steps", steps, "unfinishable", never, "repair",
                     text_as_json(repair));
}

void findings_judge(Findings *findings, const StoryQuest *quest, const Trail *dead, Coverage coverage)
{
    Search *search = findings->search;
    Memo *memo = search->memo;
    const Outcome *last = dead->outcome;
    g_autofree StoryState *state = g_new0(StoryState, 1);
    memo_state(memo, dead, state);
    g_autofree char *step = g_strdup_printf("%d", last ? (int)last->experience->move->id : -1);
    /* What stops a main quest stops much else, and is one mistake. A leaver may have taken several things. */
    if (!quest->main && g_hash_table_contains(findings->judged, step)) return;
    char *key = g_strdup_printf("%s %s", step, quest->id);
    if (!g_hash_table_add(findings->judged, key) || is_road_not_taken(search, quest, dead, state)) return;
    /* With whoever takes the place of the last to leave, so that there is somebody to see it. */
    g_autoptr(Rover) rover = rover_create(memo, dead);
    rover_admit(rover, memo->least);
    SearchAnswer answer = coverage == COVERAGE_ALL        ? ANSWER_NONE
                          : coverage == COVERAGE_FOLLOWED ? look_harder(search, quest, dead)
                                                          : scout_harder(search, quest, rover);
    if (answer == ANSWER_FOUND) return;
    if (answer != ANSWER_NONE || memo->probe->stage.trace.doubt || memo->lexicon->full) {
        add_limit(findings, "\"%s\" looked stuck in one state, but that could not be made sure of",
                  quest->title);
        return;
    }

    g_autoptr(Cone) cone = cone_create(memo->lexicon);
    cone_add(cone, quest->aspect);
    cone_update(cone, memo);
    g_autofree char *label = g_strdup_printf("%zu", json_array_size(findings->dead_ends) + 1);
    g_autofree char *title = g_strdup_printf("Plays until \"%s\" can no longer be finished.", quest->title);
    g_auto(PlaytestResult) result = playtest_run(findings->playtest, rover->trail, cone, label, title, NULL);
    if (!result.passed) {
        add_limit(findings, "\"%s\" looked stuck in one state, but a bot could not get there: %s",
                  quest->title, result.failure);
        return;
    }
    if (quest->main && last && last->leaver == NOBODY)
        g_hash_table_add(findings->judged, g_steal_pointer(&step));
    json_t *finding = explain(findings, quest, dead);
    json_object_update_new(finding, json_pack("{so so}", "script", text_as_json(result.script), "command",
                                              text_as_json(result.command)));
    json_array_append_new(findings->dead_ends, finding);
}
