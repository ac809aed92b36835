/* Runs the first player's screens, and those of anyone who joins their game, with fades between screens and
 * alerts over them. It steps the game too, whatever the screen, before that screen's update. */
#pragma once

#include "client/app/seats.h"

/* Borrows the shell, and starts with a `veil` of 1. */
typedef struct {
    Shell *shell;
    Seats seats;
    double veil; /* 1 hides the screen */
} ScreenLoop;

/* The screen draws if the window is `visible`. */
void screen_loop_frame(ScreenLoop *loop, double seconds, bool visible);

/* Ends the screen and the game. False when the game could not be saved. */
bool screen_loop_end(ScreenLoop *loop);

/* True when the frame just drawn is fit for --screenshot. */
bool screen_loop_settled(const ScreenLoop *loop);

/* True between two screens. */
bool screen_loop_fading(const ScreenLoop *loop);
