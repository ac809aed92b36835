/* A running server: it puts a game, its save and the sessions together, and drives them a tick at a time,
 * from one thread. No part knows of the whole. */
#pragma once

#include "server/host/hosting.h"
#include "server/host/mission_change.h"
#include "server/host/timings.h"
#include "server/replay/recorder.h"
#include "server/save/saver.h"
#include "server/session/admission.h"
#include "server/session/interest.h"

/* What the layer above does for the server. */
typedef struct {
    void (*command)(void *context, Caller caller, const char *line);
    void (*reply_locally)(void *context, uint32_t request, bool ok, const char *text);
    void *context;
} ConsoleHooks;

typedef struct {
    ServerOptions options;
    Identity identity;
    ConsoleHooks console;
    ServerClock clock;
    bool quitting;

    Game *game;
    MissionChange change;
    char *save; /* the path that it was opened by; NULL when it has none */
    Saver *saver;
    Recorder *recorder; /* NULL without --record */

    GPtrArray *listeners;    /* the first is for this process's own players */
    Listener *open_listener; /* the one that `hosting` opened; or NULL */
    Listener *web_listener;  /* likewise, for browsers */
    Hosting hosting;
    Admission admission;
    Roster roster;
    Interest *interest;
    Timings timings;
} Server;

/* Opens the mission and the save, and makes the game without starting it. NULL on failure. */
Server *server_open(const ServerOptions *options, ConsoleHooks console, Error *error);

/* Runs the scripts, and makes the save if it is new. On failure the server is still to be destroyed. */
bool server_start(Server *server, Error *error);

/* Opens it to friends, as its options say. True if it is open already. */
bool server_listen(Server *server, Error *error);

/* Opens it to browsers too, once it is open. True if it is already. */
bool server_serve_page(Server *server, Error *error);

/* Takes the options' password, or else their file's, or else the one that is remembered for the save. */
bool server_load_password(Server *server, Error *error);

/* Makes an open game follow its options' privacy, public address and UPnP. */
void server_follow_options(Server *server);

/* Takes a transport by which strangers may come in, and lends its listener. */
Listener *server_add_listener(Server *server, Transport *transport);

/* The client's end of a new connection inside this process. The caller's. */
Transport *server_connect_locally(Server *server, const PublicKey *key);

/* As hosting_invitation. */
char *server_invitation(const Server *server, Reach *reach);

/* As hosting_link. */
char *server_link(const Server *server, Reach *reach);

void server_tick(Server *server, int64_t now);

/* Sleeps until the next tick is `due`, and meanwhile collects the scripts' garbage, and reads the sockets if
 * a crowd would overflow them. An empty server may sleep some ticks longer, which the caller then runs in a
 * bunch. */
void server_wait(Server *server, int64_t due);

/* Runs the last hooks, saves, and tells the players how that went. False when the save failed. */
bool server_stop(Server *server, Error *error);

/* Without server_stop first, it ends as in a crash just after a save. */
void server_destroy(Server *server);

/* Loads `mission` on a worker and then swaps it in; NULL reloads this one. `caller`, which may be NULL, is
 * told how it went. False while another is on its way. */
bool server_load(Server *server, const char *mission, const Caller *caller, Error *error);

/* Does nothing when the caller has gone. */
void server_reply(Server *server, Caller caller, bool ok, const char *text);
