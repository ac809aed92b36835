/* Many players who keep walking, to put load on a server. */
#pragma once

#include "client/bot/crew.h"

enum { SWARM_MAX = 4000 };

/* Joins `count` players, walks them for `seconds` more, and prints one line of JSON. False when none of them
 * is playing at the end. */
bool swarm_run(Crew *crew, int count, double seconds, unsigned held_buttons, Error *error);
