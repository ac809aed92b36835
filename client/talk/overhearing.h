/* A friend's talk, as those round them see it. */
#pragma once

#include "client/hud/frame.h"

/* A bubble over each friend who is talking. */
void overhearing_draw_bubbles(const HudFrame *frame);

/* The line that a friend nearby is being told, if any, which it cuts from the foot of `room`. */
void overhearing_draw_line(const HudFrame *frame, SDL_Rect *room);
