/* `wayfare-bot --explore`: bots that play a mission without a script, and report what goes wrong. */
#pragma once

#include "client/bot/crew.h"

enum { EXPLORERS_MAX = 16 };

typedef struct {
    int players;
    double seconds; /* of simulated time, at most */
    bool json;
    bool keeps_recording; /* even when nothing goes wrong */
} ExploreOptions;

/* Settles the seed and where the recording goes, unless `server` has them. Call it before the server starts.
 */
void explore_prepare(ServerOptions *server);

/* Prints the report, and gives the exit code. */
int explore_run(Crew *crew, const ServerOptions *server, const ExploreOptions *options);
