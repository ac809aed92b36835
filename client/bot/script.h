/* Runs a bot script. What it can call is in prelude.lua, which stands on the bindings of this folder. */
#pragma once

#include "client/bot/crew.h"

/* `arguments` ends with NULL, and its first is the script's path. Errors are reported. Gives the exit code.
 */
int script_play(Crew *crew, char **arguments);

/* The same for a script that is built in, whose chunk name is arguments[0]. */
int script_play_text(Crew *crew, const char *text, char **arguments);
