/* How a server is to be started. server/embed.h shows this much of it to the programs that embed one. */
#pragma once

#include "common/base/error.h"

/* Strings are owned, and NULL when not given. */
typedef struct {
    char *config;  /* the file that some of these were read from */
    char *mission; /* NULL: the save's mission, or else the campaign */
    char *mods;    /* separated by commas; NULL: the save's */
    char *save;    /* NULL: the mission's default save, unless `unsaved` */
    char *bind, *password_file, *record, *public_address;
    char *password; /* wins over the file and over the remembered one; "" for none */
    char *relay, *relay_password_file, *trusted_proxy;
    char *relay_password;   /* read from that file, or typed */
    char **script_args;     /* what followed "--" */
    char **allowed_folders; /* whose files guests may be sent, besides the mission's own */
    int port, max_players;
    gint64 seed; /* negative: pick one */
    gboolean watch, web, upnp, is_public, spectators_see_all;
    bool unsaved;
    void
        *carried; /* the Records with which an unsaved game goes on after a restart; server_open takes them */
    bool hosting_is_chosen; /* in the window, and so to be remembered for the save */
    bool record_continues;  /* adds to the recording, as after a restart */
    bool listen;            /* open to friends from the start */
    bool asks_for_folders;  /* if files would have to be withheld, it starts closed instead of failing */
    bool simulated; /* time is the caller's, so a tick waits for workers instead of running on without them */
} ServerOptions;

void server_options_init(ServerOptions *options);
void server_options_clear(ServerOptions *options);

void server_options_set_mission(ServerOptions *options, const char *mission);

/* Adds --save, --mods and the rest to a parser. */
void server_options_declare(ServerOptions *options, GOptionContext *parser);

/* Moves what follows "--" into `script_args`, parses any --config file and then the rest in place, and checks
 * the ranges. */
bool server_options_parse(ServerOptions *options, GOptionContext *parser, int *argc, char **argv,
                          Error *error);

/* Gives `to`, which is not initialised, its own strings. */
void server_options_copy(ServerOptions *to, const ServerOptions *from);

/* Copies how a game is opened to friends: the port, password, public address, UPnP, relay, page and privacy.
 */
void server_options_set_hosting(ServerOptions *to, const ServerOptions *from);

/* The first fills in those of them that are neither given nor chosen, as the home remembers them for `save`,
 * which may be NULL. It reads a password's file too. The second has the home remember them all. */
bool server_options_recall(ServerOptions *options, const char *save, Error *error);
bool server_options_remember(const ServerOptions *options, const char *save, Error *error);

/* True for `-- --help`, which asks for the mission's help and no server. */
bool server_options_ask_for_help(const ServerOptions *options);

/* Runs the mission's main.lua files and displayHelp, whose lines go to standard output. */
bool server_print_mission_help(const ServerOptions *options, Error *error);
