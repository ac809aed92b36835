/* wayfare-bot: the real client without a window, driven by a script or walking in a swarm. */
#include "client/bot/explore.h"
#include "client/bot/script.h"
#include "client/bot/suite.h"
#include "client/bot/swarm.h"
#include "common/platform/files.h"
#include "common/platform/process.h"

#include <stdio.h>

enum { UNSET = G_MININT, LAG_MS_MAX = 10000, SECONDS_MAX = 1000000, EXPLORERS = 2, EXPLORING_SECONDS = 7200 };

typedef struct {
    char *mission, *address, *explored, *tested;
    gboolean json;
    int players, swarm, lag, jitter;
    double seconds, loss;
    gboolean fight;
    ServerOptions server;
    char **script; /* its path and arguments; borrowed */
} Request;

static bool parse(Request *request, int argc, char **argv, Error *error)
{
    const GOptionEntry entries[] = {
        {"local", 0, 0, G_OPTION_ARG_FILENAME, &request->mission, "Run a server here, on simulated time",
         "MISSION"},
        {"join", 0, 0, G_OPTION_ARG_STRING, &request->address, "Join a server, in real time", "HOST:PORT"},
        {"explore", 0, 0, G_OPTION_ARG_FILENAME, &request->explored,
         "Play without a script, looking for faults", "MISSION"},
        {"test", 0, 0, G_OPTION_ARG_FILENAME, &request->tested, "Play each script in a mission's tests/",
         "MISSION"},
        {"players", 0, 0, G_OPTION_ARG_INT, &request->players, "How many explore (default 2)", "N"},
        {"swarm", 0, 0, G_OPTION_ARG_INT, &request->swarm, "Instead of a script, N players who keep walking",
         "N"},
        {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &request->seconds,
         "How long a swarm walks once it has joined, or explorers play at most", "S"},
        {"fight", 0, 0, G_OPTION_ARG_NONE, &request->fight, "The swarm taps attack as it walks", NULL},
        {"lag", 0, 0, G_OPTION_ARG_INT, &request->lag, "Simulate a link with this round trip", "MS"},
        {"jitter", 0, 0, G_OPTION_ARG_INT, &request->jitter, "Vary the round trip by up to this much", "MS"},
        {"loss", 0, 0, G_OPTION_ARG_DOUBLE, &request->loss, "Lose this share of packets, each way",
         "PERCENT"},
        {NULL},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new("SCRIPT.lua [ARG...] [-- MISSION-ARG...]");
    g_option_context_set_summary(parser,
                                 "Plays Wayfare without a window. A local server saves only with --save.\n\n"
                                 "  wayfare-bot --local MISSION [server options] SCRIPT.lua [ARG...]\n"
                                 "  wayfare-bot --join HOST:PORT SCRIPT.lua [ARG...]\n"
                                 "  wayfare-bot --join HOST:PORT --swarm N --seconds S\n"
                                 "  wayfare-bot --test MISSION [server options]\n"
                                 "  wayfare-bot --explore MISSION [--seed N] [--json] [server options]\n"
                                 "  wayfare-bot --version");
    g_option_context_add_main_entries(parser, entries, NULL);
    g_option_context_set_ignore_unknown_options(parser, TRUE); /* after the script, they are its own */
    server_options_declare(&request->server, parser);
    if (!server_options_parse(&request->server, parser, &argc, argv, error)) return false;
    argv[argc] = NULL;
    /* Beside a script, --json is the script's. */
    request->json = request->explored && argc > 1 && g_str_equal(argv[1], "--json");
    argv += request->json;
    argc -= request->json;
    request->script = argv + 1;
    return argc == 1 || argv[1][0] != '-' || error_set(error, "unknown option %s", argv[1]);
}

static bool unset_or_within(double value, double low, double high)
{
    return value == UNSET || (value >= low && value <= high);
}

static bool check_exploring(const Request *request, Error *error)
{
    if (request->mission || request->address || request->swarm != UNSET || request->script[0])
        return error_set(error, "--explore takes no script, --local, --join or --swarm");
    return unset_or_within(request->players, 1, EXPLORERS_MAX) ||
           error_set(error, "--players must be from 1 to %d", EXPLORERS_MAX);
}

static bool check_testing(const Request *request, Error *error)
{
    if (request->mission || request->address || request->explored || request->script[0] ||
        request->swarm != UNSET || request->players != UNSET || request->seconds != UNSET)
        return error_set(error, "--test takes a mission, and no script or other way to play");
    return !(request->server.save || request->server.record) ||
           error_set(error, "--test gives each script a new game: use --local for --save and --record");
}

static bool check_playing(const Request *request, Error *error)
{
    const ServerOptions *server = &request->server;
    bool swarm = request->swarm != UNSET;
    if (!request->mission == !request->address)
        return error_set(error, "give either --local MISSION or --join HOST:PORT");
    if (request->address && !address_parse(request->address, &(ServerAddress){0}, error)) return false;
    if (request->address && (server->save || server->mods || server->record || server->bind))
        return error_set(error, "--save, --mods, --record and --bind need --local");
    if (swarm != (request->seconds != UNSET)) return error_set(error, "--swarm and --seconds go together");
    if (swarm == (request->script[0] != NULL)) return error_set(error, "give either a script or --swarm");
    return request->players == UNSET || error_set(error, "--players needs --explore");
}

static bool check(const Request *request, Error *error)
{
    if (!(request->tested     ? check_testing
          : request->explored ? check_exploring
                              : check_playing)(request, error))
        return false;
    if (!unset_or_within(request->swarm, 1, SWARM_MAX))
        return error_set(error, "--swarm must be from 1 to %d", SWARM_MAX);
    if (!unset_or_within(request->seconds, 0.1, SECONDS_MAX))
        return error_set(error, "--seconds must be from 0.1 to %d", SECONDS_MAX);
    if (!unset_or_within(request->lag, 0, LAG_MS_MAX) || !unset_or_within(request->jitter, 0, LAG_MS_MAX))
        return error_set(error, "--lag and --jitter must be from 0 to %d", LAG_MS_MAX);
    return unset_or_within(request->loss, 0, 100) || error_set(error, "--loss must be from 0 to 100");
}

static int play(Crew *crew, const Request *request, bool keeps_recording)
{
    if (request->explored) {
        ExploreOptions options = {request->players == UNSET ? EXPLORERS : request->players,
                                  request->seconds == UNSET ? EXPLORING_SECONDS : request->seconds,
                                  request->json, keeps_recording};
        return explore_run(crew, &request->server, &options);
    }
    if (request->swarm == UNSET) return script_play(crew, request->script);
    Error error;
    bool ran = swarm_run(crew, request->swarm, request->seconds, request->fight ? BUTTON_ATTACK : 0, &error);
    return ran ? EXIT_SUCCESS : process_failure(&error);
}

static int run(Request *request)
{
    Error error;
    g_autofree char *password = NULL;
    if (request->address && request->server.password_file) {
        if (!(password = file_read_line(request->server.password_file, &error)))
            return process_failure(&error);
    }
    ServerOptions *server = &request->server;
    server_options_set_mission(server, request->tested     ? request->tested
                                       : request->explored ? request->explored
                                                           : request->mission);
    if (request->tested && server->seed < 0) server->seed = 1;
    if (!request->address && server_options_ask_for_help(server))
        return server_print_mission_help(server, &error) ? EXIT_SUCCESS : process_failure(&error);
    server->unsaved = !server->save;
    server->simulated = true;
    bool keeps_recording = server->record;
    if (request->explored) explore_prepare(server);
    BadLink link = {MAX(request->lag, 0), MAX(request->jitter, 0), MAX(request->loss, 0),
                    (uint64_t)MAX(server->seed, 0)};
    bool bad = request->lag != UNSET || request->jitter != UNSET || request->loss != UNSET,
         swarm = request->swarm != UNSET;

    process_allow_many_files(); /* each player of a swarm has a socket */
    process_catch_signals();
    CrewOptions options = {.address = request->address,
                           .server = server,
                           .password = password,
                           .link = bad ? &link : NULL,
                           .swarm = swarm};
    if (request->tested) return suite_run(&options);
    Crew *crew = crew_start(&options, &error);
    if (!crew) return process_failure(&error);
    int code = play(crew, request, keeps_recording);
    return crew_stop(crew, &error) ? code : process_failure(&error);
}

int main(int argc, char **argv)
{
    process_start("wayfare-bot", argc, argv);
    setvbuf(stdout, NULL, _IOLBF, 0);
    Request request = {
        .players = UNSET, .swarm = UNSET, .lag = UNSET, .jitter = UNSET, .seconds = UNSET, .loss = UNSET};
    server_options_init(&request.server);
    Error error;
    bool valid = parse(&request, argc, argv, &error) && check(&request, &error);
    int code = valid ? run(&request) : process_usage_error("%s", error.text);
    server_options_clear(&request.server);
    g_free(request.mission);
    g_free(request.address);
    g_free(request.explored);
    g_free(request.tested);
    return code;
}
