/* Hands the game's changes to the save's writer, and tells everyone when that is in trouble. */
#pragma once

#include "server/host/server.h"

#define SAVING_FAILS "The game cannot be saved just now. It will keep trying."

/* Once a tick. */
void saving_tick(Server *server);

/* Out of turn, and complete to this moment. Gives the number of the batch, or 0 when there is no save. */
uint64_t saving_submit_now(Server *server);

/* As saving_submit_now, replying to the caller once it is on disk or has failed. */
void saving_submit_for(Server *server, Caller caller);

/* Writes what is left and closes the save. True when there is none. */
bool saving_close(Server *server, Error *error);
