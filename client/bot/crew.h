/* The bots of one process, the clock that they share, and the server itself when it is local. */
#pragma once

#include "client/bot/meter.h"
#include "server/embed.h"

typedef struct {
    const char *address; /* of a remote server, on real time; NULL for a local one, on simulated time */
    const ServerOptions *server; /* for a local one; it outlives the crew */
    const char *password;        /* for bots that give none; may be NULL */
    const BadLink *link;         /* copied for each bot; NULL for a perfect one */
    bool swarm;                  /* no replicas, and one update a tick */
} CrewOptions;

typedef struct {
    Connection *connection;
    BadLink link;
    Meter meter;
    Direction direction; /* as last steered */
    unsigned held;       /* Buttons */
} Bot;

typedef struct Crew Crew;

/* NULL when the local server does not start. */
Crew *crew_start(const CrewOptions *options, Error *error);

/* Lets every bot say goodbye, stops a local server and frees all. False when its last save failed. */
bool crew_stop(Crew *crew, Error *error);

/* Starts a connection, with the home's key or, on a remote server, one derived from it and `key_label`. NULL
 * when it cannot be started. The crew owns the bot. A console's link is always perfect. */
Bot *crew_add(Crew *crew, ConnectionOptions options, const char *key_label, Error *error);
void crew_remove(Crew *crew, Bot *bot);

/* One tick: each bot makes one input, and takes in what arrives until the next. */
void crew_step(Crew *crew);

/* Microseconds since the crew started. */
int64_t crew_time(const Crew *crew);

/* How many ticks to allow for a goodbye to reach the server. */
int crew_goodbye_ticks(const Crew *crew);

/* Kills the local server, and starts it again from its save. Every bot is closed. */
bool crew_restart(Crew *crew, Error *error);

/* Lets nothing through the simulated link for that long, from now. False when there is no such link. */
bool crew_outage(Crew *crew, int64_t microseconds, Error *error);

void bot_steer(Bot *bot, Direction direction, unsigned pressed);
