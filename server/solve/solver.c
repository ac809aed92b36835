#include "server/solve/solver.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "common/platform/clock.h"
#include "server/solve/findings.h"
#include "server/solve/patrol.h"
#include "server/solve/puzzles.h"

#include <math.h>
#include <stdio.h>

enum {
    REPEATS_MAX = 400,
    STEPS_PER_SHARE = 20,
    IMPROVING_WORK = 600000, /* for making up by search what the planner has missed */
    PROGRESS_INTERVAL = G_USEC_PER_SEC / 2,
    FIRST_SLICE = G_USEC_PER_SEC
};

/* Shares of the time allowed, by the end of which each part has stopped. */
#define WAYS_END 0.6
#define SEARCH_END_AT_THE_EARLIEST 0.6
#define SEARCH_END 0.85
#define EXPLAINING_END 0.95
/* And the share for checking one suspect. */
#define SUSPECT_SHARE 0.05

static const Trail START = {0};

typedef struct {
    const SolveRequest *request;
    Search search;
    Playtest playtest;
    Puzzles puzzles;
    Findings findings;
    Patrol patrol;
    int64_t started, shown_at;
    const char *doing;
    GPtrArray *suspects; /* for each quest, a GPtrArray of the trails to its dead ends */
    bool complete;       /* every state has been looked at */
    bool ran_out, counted;
} Solver;

static int64_t moment(const Solver *solver, double share)
{
    return solver->started + (int64_t)(solver->request->seconds * share * G_USEC_PER_SEC);
}

static void show_progress(void *context)
{
    Solver *solver = context;
    int64_t now = clock_now();
    if (now < MAX(solver->shown_at, solver->started + PROGRESS_INTERVAL) + PROGRESS_INTERVAL) return;
    solver->shown_at = now;
    fprintf(stderr, "\r%3d s: %s; %" G_GINT64_FORMAT " states, %" G_GINT64_FORMAT " moves played\033[K",
            (int)((now - solver->started) / G_USEC_PER_SEC), solver->doing, solver->search.memo->states,
            solver->search.memo->probe->branches);
}

static Experience *try_puzzle(void *context, const StoryMove *move, int who, const Trail *trail,
                              const StoryState *state)
{
    return puzzles_try(&((Solver *)context)->puzzles, move, who, trail, state);
}

/* Follows counts further for as long as that may be what is lacking. */
static SearchAnswer find_way(Search *search, const StoryQuest *quest, const Trail *from, const Trail **way)
{
    Memo *memo = search->memo;
    for (int repeats = memo->repeats;; memo->repeats *= 3) {
        search->counted = false;
        SearchAnswer answer = search_way(search, quest, from, AIM_DONE, way);
        if (answer == ANSWER_UNKNOWN && search->counted && memo->repeats < REPEATS_MAX) continue;
        if (answer != ANSWER_FOUND) memo->repeats = repeats;
        return answer;
    }
}

/* A main quest counts for more than all the others. */
static int worth_of(Search *search, const Trail *way)
{
    g_autoptr(Rover) rover = rover_create(search->memo, way);
    int worth = 0;
    FOR_EACH_VALUE (StoryQuest, quest, search->quests)
        worth += rover_has_ended(rover, quest, false) * (quest->main ? (int)search->quests->len : 1);
    return worth;
}

static const Trail *better_way(Search *search, const Trail *way, const Trail *other)
{
    return worth_of(search, other) > worth_of(search, way) ? other : way;
}

static bool finishes_all(Search *search, const Trail *way)
{
    g_autoptr(Rover) rover = rover_create(search->memo, way);
    FOR_EACH_VALUE (StoryQuest, quest, search->quests)
        if (!rover_has_ended(rover, quest, false)) return false;
    return true;
}

static const Trail *search_for_quests(Search *search, const Trail *trail, bool main)
{
    FOR_EACH_VALUE (StoryQuest, quest, search->quests)
        if (quest->main == main) find_way(search, quest, trail, &trail);
    return trail;
}

/* State by state, for what the planner has missed. An ending may close a side quest, or be ruled out by one.
 */
static const Trail *improve_way(Search *search, const Trail *way)
{
    for (int mains_first = 1; mains_first >= 0 && !finishes_all(search, way); mains_first--)
        way = better_way(
            search, way,
            search_for_quests(search, search_for_quests(search, &START, mains_first), !mains_first));
    return way;
}

static guint count_suspects(const Solver *solver)
{
    guint count = solver->patrol.suspects->len;
    FOR_EACH (GPtrArray, trails, solver->suspects) count += trails->len;
    return count;
}

static void allow(Solver *solver, int64_t slice)
{
    double end = MAX(SEARCH_END - SUSPECT_SHARE * count_suspects(solver), SEARCH_END_AT_THE_EARLIEST);
    solver->search.memo->deadline = MIN(moment(solver, end), clock_now() + slice);
}

/* With up to that many players. What a search that was cut short finds is added to what was found before. */
static SearchAnswer search_quests(Solver *solver, int players, int64_t slice)
{
    Search *search = &solver->search;
    SearchAnswer whole = ANSWER_NONE;
    search->memo->most = players;
    for (guint i = 0; i < search->quests->len; i++) {
        const StoryQuest *quest = &g_array_index(search->quests, StoryQuest, i);
        if (quest->missable) continue;
        g_autoptr(GPtrArray) trails = g_ptr_array_new();
        allow(solver, quest->main ? 4 * slice : slice);
        SearchAnswer answer = search_dead_ends(search, quest, &START, trails);
        GPtrArray *known = solver->suspects->pdata[i];
        if (answer != ANSWER_INTERRUPTED && players == solver->request->players) known->len = 0;
        g_ptr_array_extend(trails, known, NULL, NULL);
        known->len = 0;
        g_ptr_array_extend(known, trails, NULL, NULL);
        whole = MAX(whole, answer);
    }
    return whole;
}

static void patrol_way(Solver *solver, const Trail *way)
{
    g_autoptr(GPtrArray) stops = patrol_begin(&solver->patrol, way);
    FOR_EACH (Trail, stop, stops) {
        allow(solver, G_MAXINT32);
        patrol_at(&solver->patrol, stop);
    }
}

static void stray(Solver *solver, int64_t time)
{
    const Memo *memo = solver->search.memo;
    allow(solver, time);
    for (int players = solver->request->players; patrol_astray(&solver->patrol, &START, players);)
        players = players > memo->least ? players - 1 : solver->request->players;
}

/* Goes round until a whole round teaches nothing, with more time for each search as long as some run out. The
 * more `steps` the story has, the less likely that is to end, and the more of the time goes to the patrol. */
static void search_everything(Solver *solver, guint steps)
{
    Memo *memo = solver->search.memo;
    int most = solver->request->players;
    bool alone_is_done = memo->least == most;
    for (int64_t slice = FIRST_SLICE;;) {
        int64_t began = clock_now();
        uint64_t knowledge = memo_knowledge(memo);
        if (!alone_is_done) alone_is_done = search_quests(solver, memo->least, slice) != ANSWER_INTERRUPTED;
        SearchAnswer answer = search_quests(solver, most, alone_is_done ? slice : slice / 4);
        if (answer != ANSWER_INTERRUPTED) {
            allow(solver, 8 * slice);
            answer = MAX(answer, search_untried(&solver->search, &START, true, GRAPH_NODES_MAX / 2));
        }
        solver->complete = answer == ANSWER_NONE && knowledge == memo_knowledge(memo);
        if (answer != ANSWER_INTERRUPTED && knowledge == memo_knowledge(memo)) return;
        allow(solver, slice);
        if ((solver->ran_out = memo_is_out_of_time(memo))) return;
        if (answer != ANSWER_INTERRUPTED) continue;
        stray(solver, (clock_now() - began) * (1 + steps / STEPS_PER_SHARE));
        slice *= 3;
    }
}

static void add_text(json_t *list, const char *text)
{
    json_t *json = text_as_json(text);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), json)) g_clear_pointer(&json, json_decref);
    if (json) json_array_append_new(list, json);
}

/* Why the search falls short of a proof. */
static json_t *list_limits(const Solver *solver)
{
    const Memo *memo = solver->search.memo;
    json_t *limits = json_deep_copy(solver->findings.limits);
    if (solver->ran_out) add_text(limits, "time ran out before every state had been looked at");
    if (solver->request->quick)
        add_text(limits, "--quick looks only at what is one step off the walkthrough");
    if (solver->counted && !solver->complete)
        add_text(limits, "a count can be run up without end, and was followed only so far");
    if (memo->probe->repertoire.has_roomy_blocks)
        add_text(limits, "in a large room, blocks were pushed only onto plates or against walls, and stood "
                         "in nobody's way");
    if (memo->lexicon->full) add_text(limits, "the mission has more lasting state than the solver can hold");
    if (memo->probe->stage.trace.doubt) add_text(limits, tell_line(memo, memo->probe->stage.trace.doubt));
    FOR_EACH (Experience, experience, memo->experiences)
        if (experience->doubt) add_text(limits, tell_line(memo, experience->doubt));
    FOR_EACH (char, failure, solver->puzzles.failures) add_text(limits, failure);
    if (!solver->complete && !json_array_size(limits))
        add_text(limits, "there are more states than the solver can hold");
    return limits;
}

static json_t *list_assumptions(const Solver *solver)
{
    json_t *assumptions =
        json_pack("[sssss]", "fights are won, and nobody falls",
                  "a timer or a task may go on at any moment, and can be outrun",
                  "scenes that overlap come to the same as one after another",
                  "it does not matter where in an open space a player stands",
                  "nothing is dropped, /home leads to the start, and companions wait only on plates");
    FOR_EACH (StoryMove, move, solver->search.memo->probe->repertoire.all)
        if (move->kind == PLAY_STRIKE)
            add_text(
                assumptions,
                "an object is struck only from beside it, plainly or with a tool, and fire does not spread");
    if (g_hash_table_size(solver->puzzles.played))
        add_text(assumptions, "a puzzle that its bot function has solved once can always be solved");
    return assumptions;
}

static json_t *make_report(Solver *solver)
{
    const Memo *memo = solver->search.memo;
    const Findings *findings = &solver->findings;
    json_t *limits = list_limits(solver), *errors = json_array();
    FOR_EACH (char, fault, memo->probe->faults) add_text(errors, fault);
    const char *verdict = findings->unfinishable                 ? "unfinishable"
                          : json_array_size(findings->dead_ends) ? "dead_end"
                          : json_array_size(limits)              ? "no_dead_end_found"
                                                                 : "proved";
    json_t *report = json_pack("{ss sI sI sf si sO so so so}", "verdict", verdict, "states",
                               (json_int_t)memo->states, "moves_played", (json_int_t)memo->probe->branches,
                               "seconds", round((double)(clock_now() - solver->started) / 1e4) / 100,
                               "players", solver->request->players, "dead_ends", findings->dead_ends,
                               "assumptions", list_assumptions(solver), "limits", limits, "errors", errors);
    json_object_update(report, findings->walkthrough);
    return report;
}

static const Trail *find_walkthrough(Solver *solver, const Trail **late)
{
    Search *search = &solver->search;
    Memo *memo = search->memo;
    memo->deadline = moment(solver, WAYS_END);
    solver->doing = "finding the way";
    *late = planner_plan_late(&search->planner, &START);
    const Trail *way = better_way(search, planner_plan_early(&search->planner, &START, *late), *late);
    int64_t ration = memo_ration(memo, IMPROVING_WORK);
    way = improve_way(search, way);
    memo->ration = ration;
    return way;
}

static void judge_suspects(Solver *solver, Coverage coverage)
{
    Search *search = &solver->search;
    search->memo->most = solver->request->players;
    search->memo->deadline = moment(solver, EXPLAINING_END);
    solver->doing = "checking what was found";
    FOR_EACH (GPtrArray, trails, solver->suspects)
        FOR_EACH (Trail, trail, trails)
            findings_judge(&solver->findings, &g_array_index(search->quests, StoryQuest, trails_index), trail,
                           coverage);
    FOR_EACH_VALUE (Suspect, suspect, solver->patrol.suspects)
        if (coverage == COVERAGE_SOME)
            findings_judge(&solver->findings, suspect->quest, suspect->trail, coverage);
}

static void solve(Solver *solver)
{
    Search *search = &solver->search;
    const Trail *late, *way = find_walkthrough(solver, &late);
    solver->doing = "playing the walkthrough";
    findings_play_walkthrough(&solver->findings, way);

    solver->doing = "looking for dead ends";
    patrol_expect(&solver->patrol, way);
    patrol_way(solver, late);
    patrol_way(solver, way);
    if (solver->request->quick) {
        solver->ran_out = memo_is_out_of_time(search->memo);
        judge_suspects(solver, COVERAGE_SOME);
        return;
    }
    allow(solver, G_MAXINT32);
    survey_run(&search->survey, search->memo, &START);
    search->counted = false;
    g_autoptr(GPtrArray) steps = trail_outcomes(way);
    search_everything(solver, steps->len);
    solver->counted = search->counted;
    judge_suspects(solver, solver->complete  ? COVERAGE_ALL
                           : solver->ran_out ? COVERAGE_SOME
                                             : COVERAGE_FOLLOWED);
    /* Something that was tried since may have opened a way. */
    const Trail *better = solver->ran_out ? way : improve_way(search, way);
    if (better != way) findings_play_walkthrough(&solver->findings, better);
}

static int compare_by_last_seen(const void *first, const void *second)
{
    const CharacterRecord *a = first, *b = second;
    return (a->last_seen < b->last_seen) - (a->last_seen > b->last_seen);
}

/* A save's characters, the latest first, and then newcomers. */
static Lexicon *name_players(const SolveRequest *request)
{
    const char *names[CAST_MAX + 1] = {0};
    int count = 0;
    g_autoptr(GArray) saved = request->saved ? g_array_copy(request->saved->characters) : NULL;
    if (saved) g_array_sort(saved, compare_by_last_seen);
    for (; saved && count < (int)MIN(saved->len, CAST_MAX); count++)
        names[count] = g_array_index(saved, CharacterRecord, count).name;
    for (int next = 0; count < request->players; next++)
        if (!g_strv_contains(names, newcomer_name(next))) names[count++] = newcomer_name(next);
    return lexicon_create(names, count);
}

json_t *solver_run(const SolveRequest *request, Error *error)
{
    Solver solver = {request, .started = clock_now()};
    Lexicon *lexicon = name_players(request);
    Probe *probe = probe_create(request->loaded, lexicon, request->saved, error);
    json_t *report = NULL;
    if (probe) {
        Memo *memo = memo_create(probe, request->loaded->content->mission->least_players, request->players);
        memo->try_puzzle = try_puzzle;
        memo->show_progress = request->shows_progress ? show_progress : NULL;
        memo->context = &solver;
        solver.search = (Search){memo, quests_read(probe)};
        survey_init(&solver.search.survey);
        planner_init(&solver.search.planner, memo, solver.search.quests, &solver.search.survey);
        patrol_init(&solver.patrol, &solver.search.planner);
        solver.playtest = (Playtest){memo,           solver.search.quests, request->mission,  request->mods,
                                     request->saved, &probe->start,        moment(&solver, 1)};
        puzzles_init(&solver.puzzles, &solver.playtest);
        findings_init(&solver.findings, &solver.search, &solver.playtest);
        solver.suspects = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
        for (guint i = 0; i < solver.search.quests->len; i++)
            g_ptr_array_add(solver.suspects, g_ptr_array_new());

        solve(&solver);
        if (solver.shown_at) fputs("\r\033[K", stderr);
        report = make_report(&solver);

        g_ptr_array_unref(solver.suspects);
        findings_clear(&solver.findings);
        puzzles_clear(&solver.puzzles);
        patrol_clear(&solver.patrol);
        planner_clear(&solver.search.planner);
        survey_clear(&solver.search.survey);
        g_array_unref(solver.search.quests);
        memo_destroy(memo);
        probe_destroy(probe);
    }
    lexicon_destroy(lexicon);
    return report;
}
