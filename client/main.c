/* wayfare: the game's window. */
#include "client/app/app.h"
#include "client/device/image.h"
#include "client/render/map_export.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/mission/pack.h"
#include "common/platform/clock.h"
#include "common/platform/files.h"
#include "common/platform/frames.h"
#include "common/platform/process.h"

typedef struct {
    gboolean play, host, spectate, render_map, version;
    char *screenshot;
} Flags;

static const char SUMMARY[] =
    "A story RPG in which whatever works alone works with friends.\n"
    "\n"
    "  wayfare [MISSION]                           its title screen\n"
    "  wayfare --play [MISSION]                    play alone\n"
    "  wayfare --host [MISSION]                    play, open to friends\n"
    "  wayfare --join INVITATION|HOST[:PORT]       join a friend\n"
    "  wayfare --render-map MAP OUT.png            draw a whole map\n"
    "\n"
    "MISSION is an installed mission's name, a folder, a pack or one Tiled map; left out, the campaign.";

static bool parse(Flags *flags, Launch *launch, int *argc, char **argv, Error *error)
{
    /* As file names, values arrive as the bytes that were typed, whatever the locale. */
    const GOptionEntry entries[] = {
        {"play", 0, 0, G_OPTION_ARG_NONE, &flags->play, "Play alone; opens no socket", NULL},
        {"host", 0, 0, G_OPTION_ARG_NONE, &flags->host, "Play, and let friends join", NULL},
        {"join", 0, 0, G_OPTION_ARG_FILENAME, &launch->invitation, "Join a game", "INVITATION"},
        {"spectate", 0, 0, G_OPTION_ARG_NONE, &flags->spectate, "With --join: only watch", NULL},
        {"name", 0, 0, G_OPTION_ARG_FILENAME, &launch->name, "Play this character, skipping creation",
         "NAME"},
        {"role", 0, 0, G_OPTION_ARG_FILENAME, &launch->role, "With --name: a new character's role", "ROLE"},
        {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &flags->screenshot,
         "Write the world's first settled frame, then exit", "OUT.png"},
        {"render-map", 0, 0, G_OPTION_ARG_NONE, &flags->render_map,
         "Draw MAP to OUT.png as Tiled exports it; needs no display", NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &flags->version, "Show the version", NULL},
        {0},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new("[MISSION] [-- SCRIPT ARGUMENTS]");
    g_option_context_set_summary(parser, SUMMARY);
    g_option_context_add_main_entries(parser, entries, NULL);
    server_options_declare(&launch->server, parser);
    return server_options_parse(&launch->server, parser, argc, argv, error);
}

static bool choose_launch(const Flags *flags, Launch *launch, int argc, char **argv, Error *error)
{
    bool joins = launch->invitation;
    if (flags->play + flags->host + joins + flags->render_map > 1)
        return error_set(error, "give only one of --play, --host, --join and --render-map");
    if (flags->render_map) return argc == 3 || error_set(error, "--render-map takes MAP and OUT.png");
    if (flags->spectate && !joins) return error_set(error, "--spectate goes with --join");
    int missions_allowed = !joins;
    if (argc > 1 + missions_allowed)
        return error_set(error, "unexpected argument \"%s\"", argv[1 + missions_allowed]);
    if (launch->name && !text_check_name(launch->name, error)) return error_wrap(error, "--name");
    if (joins && !address_parse(launch->invitation, &(ServerAddress){0}, error))
        return error_wrap(error, "--join");

    bool plays = flags->play || flags->screenshot || launch->server.save || launch->server.mods;
    launch->kind = joins ? LAUNCH_JOIN : flags->host ? LAUNCH_HOST : plays ? LAUNCH_PLAY : LAUNCH_NOTHING;
    launch->spectate = flags->spectate;
    if (argc > 1) server_options_set_mission(&launch->server, argv[1]);
    g_autofree char *own = installed_mission_path(PACK_OF_OWN_GAME);
    if (argc == 1 && !joins && path_is_file(own)) server_options_set_mission(&launch->server, own);
    return true;
}

static bool frame(void *app)
{
    return app_frame(app);
}

static int end(void *app)
{
    return app_destroy(app);
}

static int run(Flags *flags, Launch *launch, int argc, char **argv)
{
    Error error;
    if (!parse(flags, launch, &argc, argv, &error) || !choose_launch(flags, launch, argc, argv, &error))
        return process_usage_error("%s", error.text);
    if (flags->version) return process_print_version();
    if (flags->render_map)
        return map_render_file(argv[1], argv[2], &error) ? EXIT_SUCCESS : process_failure(&error);

    if (server_options_ask_for_help(&launch->server))
        return server_print_mission_help(&launch->server, &error) ? EXIT_SUCCESS : process_failure(&error);

    bool opens_title = launch->kind == LAUNCH_NOTHING && launch->server.mission;
    g_autoptr(Mission) mission = opens_title ? mission_open(launch->server.mission, NULL, &error) : NULL;
    if (opens_title && !mission) return process_failure(&error);
    if (flags->screenshot && !image_check_target(flags->screenshot, &error)) return process_failure(&error);
    process_catch_signals();
    App *app = app_create(launch, flags->screenshot, &error);
    if (!app) return process_failure(&error);
    log_show_times(clock_unix_seconds);
    return frames_run(frame, end, app);
}

int main(int argc, char **argv)
{
    process_start("wayfare", argc, argv);
    Flags flags = {0};
    Launch launch;
    launch_init(&launch);
    int status = run(&flags, &launch, argc, argv);
    launch_clear(&launch);
    g_free(flags.screenshot);
    return status;
}
