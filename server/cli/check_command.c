#include "server/cli/check_command.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "common/platform/files.h"
#include "common/platform/process.h"
#include "server/check/check.h"
#include "server/save/opening.h"

#include <stdio.h>

static const char *const SEVERITIES[] = {"warning", "error"};

static int count_findings(const Check *check, Severity severity)
{
    int count = 0;
    FOR_EACH (Finding, finding, check->findings) count += finding->severity == severity;
    return count;
}

/* From the current folder when it lies below that, as a compiler would name it. */
static const char *shorten(const char *path)
{
    g_autofree char *here = real_path(".");
    const char *below = here ? path_below(path, here) : NULL;
    return below ? below : path;
}

static void print_finding(const Finding *finding, FILE *stream)
{
    g_autoptr(GString) line = g_string_new(finding->file ? shorten(finding->file) : NULL);
    if (finding->line) g_string_append_printf(line, ":%d", finding->line);
    g_string_append_printf(line, "%s%s: %s", line->len ? ": " : "", SEVERITIES[finding->severity],
                           finding->message);
    g_autofree char *shown = text_printable(line->str);
    fprintf(stream, "%s\n", shown);
}

static void print_for_people(const Check *check)
{
    FOR_EACH (Finding, finding, check->findings) print_finding(finding, stdout);
    if (check->level) {
        LevelCounts counts = level_count(check->level);
        printf("%s; tile layers: %d, cells: %d, objects: %d\n", counts.orientation, counts.tile_layers,
               counts.cells, counts.objects);
    }
    int errors = count_findings(check, SEVERITY_ERROR), warnings = count_findings(check, SEVERITY_WARNING);
    printf("%d error%s, %d warning%s\n", errors, errors == 1 ? "" : "s", warnings, warnings == 1 ? "" : "s");
}

static json_t *finding_to_json(const Finding *finding)
{
    return json_pack("{ss so? so? so}", "severity", SEVERITIES[finding->severity], "file",
                     finding->file ? text_as_json(shorten(finding->file)) : NULL, "line",
                     finding->line ? json_integer(finding->line) : NULL, "message",
                     text_as_json(finding->message));
}

static void print_json(const Check *check)
{
    json_t *findings = json_array();
    FOR_EACH (Finding, finding, check->findings) json_array_append_new(findings, finding_to_json(finding));
    json_auto_t *report = json_pack("{si si so}", "errors", count_findings(check, SEVERITY_ERROR), "warnings",
                                    count_findings(check, SEVERITY_WARNING), "findings", findings);
    if (check->level) {
        LevelCounts counts = level_count(check->level);
        json_object_update_new(report, json_pack("{ss si si si}", "orientation", counts.orientation,
                                                 "tile_layers", counts.tile_layers, "cells", counts.cells,
                                                 "objects", counts.objects));
    }
    json_dumpf(report, stdout, JSON_ENSURE_ASCII);
    putchar('\n');
}

static bool report(const Check *check, bool as_json)
{
    if (check->unreadable)
        FOR_EACH (Finding, finding, check->findings) print_finding(finding, stderr);
    if (as_json)
        print_json(check);
    else if (!check->unreadable)
        print_for_people(check);
    return count_findings(check, SEVERITY_ERROR) == 0;
}

bool check_and_print(const char *mission)
{
    g_autoptr(Check) check = check_run(mission, NULL);
    return report(check, false);
}

int check_command(int argc, char **argv)
{
    gboolean as_json = FALSE;
    g_autofree char *mods = NULL, *save = NULL;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Answer in JSON", NULL},
        {"mods", 0, 0, G_OPTION_ARG_FILENAME, &mods, "Check it with these mods", "A,B"},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &save, "Also list what this save names and the mission lacks",
         "FILE"},
        {0},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new("[MISSION|MAP]");
    g_option_context_set_summary(parser, "Finds mistakes without playing. Errors exit 1; warnings do not.");
    g_option_context_add_main_entries(parser, entries, NULL);
    if (!process_parse_options(parser, &argc, argv)) return EXIT_USAGE;
    if (argc > 2) return process_usage_error("unexpected argument %s", argv[2]);

    Error error;
    g_autofree char *file = save ? save_locate(save) : NULL, *path = file ? path_absolute(file, NULL) : NULL;
    g_autoptr(Records) saved = path ? save_read(path, &error) : NULL;
    if (path && !saved) return process_failure(&error);
    const SaveMeta *meta = saved && saved->has_meta ? &saved->meta : NULL;
    g_autofree char *mission = argc > 1 ? g_strdup(argv[1]) : meta ? opening_saved_mission(meta) : NULL;
    if (meta && !mods) mods = opening_saved_mods(meta);
    g_autoptr(Check) check = check_run(mission, mods);
    if (saved && !check->unreadable) check_save(check, saved, path);
    return report(check, as_json) ? EXIT_SUCCESS : EXIT_FAILURE;
}
