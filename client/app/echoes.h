/* A cue for everyone on a map reaches each player at this machine, and not always in the same frame. This
 * tells the first of those copies from the rest. */
#pragma once

#include "client/connection/connection.h"

typedef struct Echoes Echoes;

Echoes *echoes_create(void);
void echoes_destroy(Echoes *echoes);

/* True when another seat has just had the same cue. The same one again for one seat is a new cue. */
bool echoes_repeats(Echoes *echoes, const Cue *cue, int seat, int64_t now_microseconds);
