#include "server/solve/solve_command.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/platform/process.h"
#include "common/platform/terminal.h"
#include "db/save.h"
#include "server/probe/aspects.h"
#include "server/save/opening.h"
#include "server/solve/solver.h"

#include <stdio.h>

enum { UNSET = G_MININT, PLAYERS = 2, SECONDS = 180, SECONDS_MAX = 1000000 };

G_GNUC_PRINTF(1, 2) static void say(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *shown = text_printable(line);
    puts(shown);
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void print_list(const json_t *object, const char *key, const char *heading, bool numbered)
{
    const json_t *list = json_object_get(object, key);
    if (heading && json_array_size(list)) say("%s", heading);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *item = json_string_value(json_array_get(list, i));
        numbered ? say("  %zu. %s", i + 1, item) : say("  - %s", item);
    }
}

static void print_dead_end(const json_t *finding)
{
    bool never = json_is_true(json_object_get(finding, "unfinishable"));
    bool has_steps = json_array_size(json_object_get(finding, "steps"));
    say("%s: \"%s\" %s be finished", never ? "unfinishable" : "dead end", text_of(finding, "title"),
        never || !has_steps ? "cannot" : "can no longer");
    print_list(finding, "steps", NULL, true);
    say("%s", text_of(finding, "cause"));
    if (text_of(finding, "repair")) say("to repair it, type on the console: %s", text_of(finding, "repair"));
    say("to watch it: %s", text_of(finding, "command"));
}

static void print_for_people(const json_t *report, bool from_save)
{
    print_list(report, "walkthrough", from_save ? "the next steps:" : "walkthrough:", true);
    if (text_of(report, "walkthrough_command")) say("to play it: %s", text_of(report, "walkthrough_command"));
    print_list(report, "unfinished", "quests that it does not finish:", false);
    print_list(report, "errors", "errors in scripts:", false);
    const json_t *dead_ends = json_object_get(report, "dead_ends");
    for (size_t i = 0; i < json_array_size(dead_ends); i++) print_dead_end(json_array_get(dead_ends, i));

    const char *verdict = text_of(report, "verdict");
    bool is_proved = g_str_equal(verdict, "proved");
    if (!json_array_size(dead_ends))
        print_list(report, is_proved ? "assumptions" : "limits",
                   is_proved ? "assuming that:" : "not proved, because:", false);
    say("%s: %lld states, with up to %d playing, in %.1f s", verdict,
        json_integer_value(json_object_get(report, "states")),
        (int)json_integer_value(json_object_get(report, "players")),
        json_number_value(json_object_get(report, "seconds")));
}

static void log_nothing(LogLevel level G_GNUC_UNUSED, const char *line G_GNUC_UNUSED,
                        void *context G_GNUC_UNUSED)
{
}

static int run(SolveRequest request, bool as_json)
{
    Error error;
    g_autoptr(LoadedMission) loaded = request.loaded =
        loaded_mission_read(request.mission, request.mods, &error);
    if (!loaded) return process_failure(&error);
    const Mission *mission = loaded->content->mission;
    if (request.players == UNSET)
        request.players = CLAMP(PLAYERS, mission->least_players, mission->most_players);
    if (request.players < mission->least_players || request.players > MIN(mission->most_players, CAST_MAX))
        return process_usage_error("%s is for %d players or more, and at most %d can be searched",
                                   mission->name, mission->least_players,
                                   MIN(mission->most_players, CAST_MAX));
    if (request.saved && request.saved->has_meta && !g_str_equal(request.saved->meta.mission, mission->id)) {
        error_set(&error, "that is a save of the mission \"%s\", and this is \"%s\"",
                  request.saved->meta.mission, mission->id);
        return process_failure(&error);
    }

    process_catch_signals();
    log_redirect(log_nothing, NULL);
    json_auto_t *report = solver_run(&request, &error);
    log_redirect(NULL, NULL);
    if (!report) return process_failure(&error);
    if (as_json) {
        json_dumpf(report, stdout, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(8));
        putchar('\n');
    } else {
        print_for_people(report, request.saved);
    }
    return json_array_size(json_object_get(report, "dead_ends")) ? EXIT_FAILURE : EXIT_SUCCESS;
}

int solve_command(int argc, char **argv)
{
    gboolean as_json = FALSE, quick = FALSE;
    g_autofree char *mods = NULL, *save = NULL;
    SolveRequest request = {.players = UNSET, .seconds = SECONDS};
    const GOptionEntry entries[] = {
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &save, "Go on from this save, which is not changed", "FILE"},
        {"players", 0, 0, G_OPTION_ARG_INT, &request.players, "The most who play at once (default 2)", "N"},
        {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &request.seconds, "How long it may take (default 180)", "S"},
        {"quick", 0, 0, G_OPTION_ARG_NONE, &quick, "Look for dead ends only along the walkthrough", NULL},
        {"mods", 0, 0, G_OPTION_ARG_FILENAME, &mods, "Solve it with these mods", "A,B"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Answer in JSON", NULL},
        {0},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new("[MISSION]");
    g_option_context_set_summary(
        parser, "Shows that the story can always be finished, or how it gets stuck. A dead end exits 1.");
    g_option_context_add_main_entries(parser, entries, NULL);
    if (!process_parse_options(parser, &argc, argv)) return EXIT_USAGE;
    if (argc > 2) return process_usage_error("unexpected argument %s", argv[2]);
    if (request.players != UNSET && (request.players < 1 || request.players > CAST_MAX))
        return process_usage_error("--players must be from 1 to %d", CAST_MAX);
    if (!(request.seconds > 0 && request.seconds <= SECONDS_MAX))
        return process_usage_error("--seconds must be above 0, and at most %d", SECONDS_MAX);

    Error error;
    g_autofree char *path = save ? save_locate(save) : NULL;
    g_autoptr(Records) saved = path ? save_read(path, &error) : NULL;
    if (path && !saved) return process_failure(&error);
    const SaveMeta *meta = saved && saved->has_meta ? &saved->meta : NULL;
    g_autofree char *mission = argc > 1 ? g_strdup(argv[1]) : meta ? opening_saved_mission(meta) : NULL;
    request.mission = mission;
    request.mods = mods || !meta ? mods : meta->mods;
    request.saved = saved;
    request.quick = quick;
    request.shows_progress = terminal_shows_errors();
    return run(request, as_json);
}
