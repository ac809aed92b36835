/* wayfare-server: runs a dedicated server, and is the tool for saves, missions and recordings. */
#include "common/base/text.h"
#include "common/platform/process.h"
#include "server/cli/check_command.h"
#include "server/cli/pack_command.h"
#include "server/cli/relay_command.h"
#include "server/cli/remote_console.h"
#include "server/cli/replay_command.h"
#include "server/cli/run_command.h"
#include "server/cli/save_command.h"
#include "server/solve/solve_command.h"
#include "server/tools/extract_command.h"
#include "server/tools/new_command.h"

#include <stdio.h>

typedef struct {
    const char *name, *arguments, *summary;
    int (*run)(int argc, char **argv);
} ServerVerb;

static const ServerVerb VERBS[] = {
    {"run", "[MISSION]", "Run a server", run_command},
    {"console", "HOST[:PORT] [COMMAND...]", "Use a running server's console", remote_console_command},
    {"relay", "", "Run a meeting point for games behind home routers", relay_command},
    {"save", "VERB ...", "Look into, edit and back up saves", save_command},
    {"replay", "FILE", "Run a recording again, and compare every tick", replay_command},
    {"check", "MISSION|MAP", "Find mistakes without playing", check_command},
    {"solve", "[MISSION]", "Show that a story can be finished, or how it gets stuck", solve_command},
    {"new", "FOLDER", "Make a small mission to start from", new_command},
    {"pack", "MISSION OUT.zip", "Check a mission, and make one file of it to hand on", pack_command},
    {"extract", "MISSION [LANGUAGE...]", "Gather a mission's text for translators", extract_command},
};

static int print_help(void)
{
    puts("Usage:");
    for (size_t i = 0; i < G_N_ELEMENTS(VERBS); i++)
        printf("  wayfare-server %-8s %-26s %s\n", VERBS[i].name, VERBS[i].arguments, VERBS[i].summary);
    puts("  wayfare-server --version\n\nEach verb takes --help.");
    return EXIT_SUCCESS;
}

static const ServerVerb *find_verb(const char *word, Error *error)
{
    Nearest nearest = {word};
    for (size_t i = 0; i < G_N_ELEMENTS(VERBS); i++) {
        if (g_str_equal(word, VERBS[i].name)) return &VERBS[i];
        nearest_offer(&nearest, VERBS[i].name);
    }
    nearest_error(&nearest, "verb", error);
    return NULL;
}

int main(int argc, char **argv)
{
    Error error;
    const ServerVerb *verb = argc > 1 ? find_verb(argv[1], &error) : NULL;
    /* With its verb, so that usage and "see --help" are that verb's. */
    g_autofree char *program = g_strjoin(" ", "wayfare-server", verb ? verb->name : NULL, NULL);
    process_start(program, argc, argv);
    if (verb) return verb->run(argc - 1, argv + 1);
    if (argc < 2) return process_usage_error("a verb is needed, such as run");
    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h")) return print_help();
    return process_usage_error("%s", error.text);
}
