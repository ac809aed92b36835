/* What a player who joins at this machine sees in their pane, while the others play on: they pick a character
 * or make one, and connect. */
#pragma once

#include "client/shell/screen.h"

/* Not for the first player. It sets `is_leaving` if they think better of it, and leaves it to its caller to
 * notice that they have reached a map. */
extern const Screen arrival_screen;
