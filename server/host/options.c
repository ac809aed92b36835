#include "server/host/options.h"

#include "common/base/text.h"
#include "common/platform/files.h"
#include "common/udp/remote.h"
#include "common/websocket/web_server.h"
#include "db/save.h"
#include "server/game/loaded_mission.h"
#include "server/game/trial.h"
#include "server/host/config_file.h"
#include "server/host/world_memory.h"
#include "server/session/password.h"

enum { DEFAULT_MAX_PLAYERS = 64, PLAYERS_MAX = REMOTE_PEERS_MAX - 100 };

#define STRINGS_OF(options)                                                                                  \
    {                                                                                                        \
        &(options)->config, &(options)->mission, &(options)->mods, &(options)->save, &(options)->bind,       \
            &(options)->password_file, &(options)->record, &(options)->public_address, &(options)->password, \
            &(options)->relay, &(options)->relay_password_file, &(options)->relay_password,                  \
            &(options)->trusted_proxy                                                                        \
    }

void server_options_init(ServerOptions *options)
{
    *options = (ServerOptions){.port = DEFAULT_PORT, .max_players = DEFAULT_MAX_PLAYERS, .seed = -1};
}

void server_options_clear(ServerOptions *options)
{
    char **strings[] = STRINGS_OF(options);
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++) g_clear_pointer(strings[i], g_free);
    g_clear_pointer(&options->script_args, g_strfreev);
    g_clear_pointer(&options->allowed_folders, g_strfreev);
}

void server_options_copy(ServerOptions *to, const ServerOptions *from)
{
    *to = *from;
    char **strings[] = STRINGS_OF(to);
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++) *strings[i] = g_strdup(*strings[i]);
    to->script_args = g_strdupv(from->script_args);
    to->allowed_folders = g_strdupv(from->allowed_folders);
}

void server_options_set_mission(ServerOptions *options, const char *mission)
{
    g_free(options->mission);
    options->mission = g_strdup(mission);
}

/* The caller's. The hidden ones are for a file of options, which has no other way to say them. */
static GOptionEntry *list_entries(ServerOptions *options)
{
    const GOptionEntry entries[] = {
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &options->save,
         "The save to open or make, or a name from `save list` (default: the mission's own)", "FILE"},
        {"mods", 0, 0, G_OPTION_ARG_FILENAME, &options->mods,
         "Mods to load; the leftmost wins (default: the save's)", "A,B"},
        {"bind", 0, 0, G_OPTION_ARG_STRING, &options->bind, "Listen on this address alone", "ADDR"},
        {"port", 0, 0, G_OPTION_ARG_INT, &options->port, "The UDP port (default 28000; 0 picks one)", "N"},
        {"password-file", 0, 0, G_OPTION_ARG_FILENAME, &options->password_file,
         "Ask for the password on this file's first line", "FILE"},
        {"max-players", 0, 0, G_OPTION_ARG_INT, &options->max_players,
         "The most players at once (default 64)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, "Seed the scripts' random numbers", "N"},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &options->record,
         "Record the game, for wayfare-server replay", "FILE"},
        {"watch", 0, 0, G_OPTION_ARG_NONE, &options->watch, "Reload whenever a file of the mission is saved",
         NULL},
        {"upnp", 0, 0, G_OPTION_ARG_NONE, &options->upnp, "Ask the router to forward the port", NULL},
        {"public-address", 0, 0, G_OPTION_ARG_STRING, &options->public_address,
         "The address to put in invitations", "HOST[:PORT]"},
        {"relay", 0, 0, G_OPTION_ARG_STRING, &options->relay, "Let guests come through this relay",
         "HOST[:PORT]"},
        {"relay-password-file", 0, 0, G_OPTION_ARG_FILENAME, &options->relay_password_file,
         "Give the relay the password on this file's first line", "FILE"},
        {"web", 0, 0, G_OPTION_ARG_NONE, &options->web,
         "Let guests play in a browser, over TCP on the same port", NULL},
        {"trusted-proxy", 0, 0, G_OPTION_ARG_STRING, &options->trusted_proxy,
         "With --web: believe what the proxy at this address says of guests' addresses", "ADDR"},
        {"public", 0, 0, G_OPTION_ARG_NONE, &options->is_public, "Let anyone in, with no invitation", NULL},
        {"allow-folder", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->allowed_folders,
         "Send guests the files that maps take from this folder", "DIR"},
        {"spectators-see-all", 0, 0, G_OPTION_ARG_NONE, &options->spectators_see_all,
         "Show every spectator a player's bag and dialogue", NULL},
        {"mission", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &options->mission, NULL, NULL},
        {"mission-argument", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING_ARRAY, &options->script_args, NULL,
         NULL},
        {NULL},
    };
    return g_memdup2(entries, sizeof entries);
}

void server_options_declare(ServerOptions *options, GOptionContext *parser)
{
    g_autofree GOptionEntry *entries = list_entries(options);
    g_option_context_add_main_entries(parser, entries, NULL);
    const GOptionEntry config[] = {{"config", 0, 0, G_OPTION_ARG_FILENAME, &options->config,
                                    "Read options from this file; the command line wins", "FILE"},
                                   {NULL}};
    g_option_context_add_main_entries(parser, config, NULL);
}

static const char *find_config(int argc, char *const *argv)
{
    const char *path = NULL;
    for (int i = 1; i < argc; i++) {
        if (g_str_equal(argv[i], "--config") && i + 1 < argc) path = argv[++i];
        if (g_str_has_prefix(argv[i], "--config=")) path = strchr(argv[i], '=') + 1;
    }
    return path;
}

/* The file's options go first, so that the command line's replace them. */
static bool parse_after_config(ServerOptions *options, GOptionContext *parser, int *argc, char **argv,
                               Error *error)
{
    const char *path = find_config(*argc, argv);
    g_autofree GOptionEntry *entries = list_entries(options);
    g_auto(GStrv) filed = path ? config_file_read(path, entries, error) : g_new0(char *, 1);
    if (!filed) return false;
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_ptr_array_add(all, argv[0]);
    for (char **argument = filed; *argument; argument++) g_ptr_array_add(all, *argument);
    for (int i = 1; i < *argc; i++) g_ptr_array_add(all, argv[i]);

    int count = (int)all->len;
    char **left = (char **)all->pdata;
    GError *cause = NULL;
    if (!g_option_context_parse(parser, &count, &left, &cause)) return error_take(error, cause);
    memcpy(argv, left, sizeof *argv * (size_t)count);
    argv[ *argc = count] = NULL;
    return true;
}

bool server_options_parse(ServerOptions *options, GOptionContext *parser, int *argc, char **argv,
                          Error *error)
{
    int total = *argc, dashes = 1;
    while (dashes < total && !g_str_equal(argv[dashes], "--")) dashes++;
    *argc = dashes;
    if (!parse_after_config(options, parser, argc, argv, error)) return false;
    if (dashes < total) {
        g_strfreev(options->script_args);
        options->script_args = g_new0(char *, total - dashes);
        for (int i = dashes + 1; i < total; i++)
            options->script_args[i - dashes - 1] = g_utf8_make_valid(argv[i], -1);
    }
    if (options->port < 0 || options->port > UINT16_MAX)
        return error_set(error, "--port must be from 0 to %d", UINT16_MAX);
    if (options->max_players < 1 || options->max_players > PLAYERS_MAX)
        return error_set(error, "--max-players must be from 1 to %d", PLAYERS_MAX);
    for (char **folder = options->allowed_folders; folder && *folder; folder++)
        if (!path_is_folder(*folder)) return error_set(error, "--allow-folder: %s is not a folder", *folder);
    if (options->relay && !host_port_parse(options->relay, DEFAULT_RELAY_PORT, &(HostPort){0}, error))
        return error_wrap(error, "--relay");
    if (!web_options_check(options->web, options->trusted_proxy, error)) return false;
    if (options->relay_password_file && !options->relay)
        return error_set(error, "--relay-password-file needs --relay");
    if (options->relay_password_file &&
        !(options->relay_password = password_read_file(options->relay_password_file, error)))
        return false;
    return !options->public_address ||
           host_port_parse(options->public_address, DEFAULT_PORT, &(HostPort){0}, error) ||
           error_wrap(error, "--public-address");
}

void server_options_set_hosting(ServerOptions *to, const ServerOptions *from)
{
    to->port = from->port;
    to->upnp = from->upnp;
    to->web = from->web;
    to->is_public = from->is_public;
    to->hosting_is_chosen = from->hosting_is_chosen;
    text_replace(&to->password, from->password);
    text_replace(&to->password_file, from->password_file);
    text_replace(&to->public_address, from->public_address);
    text_replace(&to->relay, from->relay);
    text_replace(&to->relay_password, from->relay_password);
}

bool server_options_recall(ServerOptions *options, const char *save, Error *error)
{
    if (options->hosting_is_chosen) return true;
    if (!options->password && options->password_file &&
        !(options->password = file_read_line(options->password_file, error)))
        return false;
    g_autoptr(Records) saved = save && !save_is_live(save) ? save_read(save, &(Error){0}) : NULL;
    if (saved) world_memory_recognise(save, saved->meta.world_id);
    g_auto(WorldMemory) memory = {.port = DEFAULT_PORT};
    if (save && !world_memory_read(&memory, save, error)) return false;
    if (!options->password) options->password = g_steal_pointer(&memory.password);
    if (!options->public_address) options->public_address = g_steal_pointer(&memory.public_address);
    if (!options->relay) {
        options->relay = g_steal_pointer(&memory.relay);
        text_replace(&options->relay_password, memory.relay_password);
    }
    if (options->port == DEFAULT_PORT) options->port = memory.port;
    options->upnp |= memory.upnp;
    options->web |= memory.web;
    options->is_public |= memory.is_public;
    return true;
}

bool server_options_remember(const ServerOptions *options, const char *save, Error *error)
{
    /* A damaged file has nothing left to lose. */
    g_auto(WorldMemory) memory = {0};
    world_memory_read(&memory, save, error);
    text_replace(&memory.password, options->password);
    text_replace(&memory.public_address, options->public_address);
    text_replace(&memory.relay, options->relay);
    text_replace(&memory.relay_password, options->relay_password);
    memory.port = options->port;
    memory.upnp = options->upnp;
    memory.web = options->web;
    memory.is_public = options->is_public;
    return world_memory_write(&memory, error) ||
           error_wrap(error, "these settings will not outlast this game");
}

bool server_options_ask_for_help(const ServerOptions *options)
{
    return options->script_args && g_strv_contains((const char *const *)options->script_args, "--help");
}

bool server_print_mission_help(const ServerOptions *options, Error *error)
{
    g_autoptr(LoadedMission) loaded = loaded_mission_read(options->mission, options->mods, error);
    if (!loaded) return false;
    g_auto(Trial) trial = trial_begin(loaded->content, loaded->sources, PRINT_TO_OUTPUT);
    if (!script_load(trial.script, error)) return false;
    script_hook(trial.script, "displayHelp");
    return true;
}
