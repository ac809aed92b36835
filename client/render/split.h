/* How several players share one window: each has a pane, and while they are near the panes show one picture.
 * Before that picture forms, and after it breaks up, each pane's camera glides between its player and its own
 * part of the picture, so that nothing jumps. */
#pragma once

#include "common/sim/projection.h"

#include <SDL.h>

/* Two are side by side. Of three, the first has the left half. Four have a quarter each. */
SDL_Rect split_pane(SDL_Point window, int index, int count);

/* Zeroed at first, which is apart. */
typedef struct {
    double near_for; /* seconds */
    double pull;     /* from 0, each camera on its player, to 1, one picture */
} Split;

/* How much of a view of that size the `group` takes, in the direction in which it takes more. A direction in
 * which the whole map shows does not count. */
double split_spread(const Projection *projection, PixelBox group, Pixel view);

/* Once a frame. A `spread` of INFINITY parts them. */
void split_step(Split *split, double spread, double seconds);

/* True while the cameras make for one picture, or show it. */
bool split_is_near(const Split *split);
bool split_is_whole(const Split *split);

/* The pull, eased in and out. */
double split_glide(const Split *split);
