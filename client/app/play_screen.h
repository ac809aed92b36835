/* The screen on which the game is played: it follows one player's connection, and runs the parts of their HUD
 * in order. */
#pragma once

#include "client/shell/screen.h"

/* Runs only while the player has a connection, which outlives its `end`. It stays through doors, reloads and
 * reconnecting; the screen loop leaves it when the connection closes. */
extern const Screen play_screen;

/* These two are for a player whose screen it is. */

/* True in a menu, a talk or the chat. */
bool play_screen_is_busy(const LocalPlayer *player);

/* For one who has lost their pad: opens the pause menu for another, if that will stop the world. */
void play_screen_pause_for(const LocalPlayer *player);
