#include "server/cli/replay_command.h"

#include "common/platform/clock.h"
#include "common/platform/process.h"
#include "server/replay/replay.h"
#include "server/world/world.h"

#include <stdio.h>

static void print_json(const ReplayOutcome *outcome, double seconds)
{
    g_autofree char *line = world_encode(
        json_pack("{sbsIsosisbsf}", "identical", !outcome->differs, "ticks", (json_int_t)outcome->ticks,
                  "first_difference", outcome->differs ? json_integer(outcome->ticks + 1) : json_null(),
                  "runs", outcome->runs, "ended", outcome->ended, "seconds", seconds));
    puts(line);
}

int replay_command(int argc, char **argv)
{
    gboolean as_json = FALSE, as_recorded = FALSE;
    const GOptionEntry entries[] = {
        {"as-recorded", 0, 0, G_OPTION_ARG_NONE, &as_recorded,
         "Run the scripts that the recording holds, not today's files", NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Report as JSON", NULL},
        {NULL},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new("FILE");
    g_option_context_set_summary(
        parser, "Runs a game that was made with --record again, and names the first tick that differs.");
    g_option_context_add_main_entries(parser, entries, NULL);
    if (!process_parse_options(parser, &argc, argv)) return EXIT_USAGE;
    if (argc != 2) return process_usage_error("replay takes one FILE");

    Error error;
    ReplayOutcome outcome;
    int64_t began = clock_now();
    bool same = replay_file(argv[1], as_recorded, &outcome, &error);
    double seconds = (double)(clock_now() - began) / G_USEC_PER_SEC;
    if (as_json && (same || outcome.differs)) print_json(&outcome, seconds);
    if (!same) return process_failure(&error);
    if (!as_json)
        printf("identical: %" G_GINT64_FORMAT " ticks, %.1f s of play, replayed in %.2f s%s\n", outcome.ticks,
               (double)outcome.ticks / TICKS_PER_SECOND, seconds,
               outcome.ended ? "" : " (the recording was cut short)");
    return EXIT_SUCCESS;
}
