/* The one movement function. The server decides with it and the client predicts with it, so it takes only
 * what is replicated. */
#pragma once

#include "common/sim/grid.h"

/* Half the side of a walker's square, and of a blocker's. */
enum { BODY_RADIUS = 76, BLOCKER_RADIUS = 112 };
enum { SPEED_MAX = CELL - 1, IMPULSE_TICKS_MAX = 63 };

/* Other entities' positions travel rounded down to this many units, so blockers collide as if they were. */
enum { SEEN_STEP = 4 };

typedef struct {
    Point at;
    Direction facing;
    int32_t speed;         /* units a tick, to SPEED_MAX */
    Point impulse;         /* units a tick, each within SPEED_MAX; it replaces walking while it lasts */
    int32_t impulse_ticks; /* to IMPULSE_TICKS_MAX */
    bool held;             /* in a scene or the like: neither walks nor turns */
} Body;

/* One tick of walking toward `wish`: no faster on a diagonal, sliding along walls and round corners. */
void move_step(Body *body, Direction wish, const Grid *grid, Blockers blockers);

/* Where a walker at `from` ends when shifted by `by`. It can always move out of what it overlaps. */
Point move_slide(Point from, Point by, const Grid *grid, Blockers blockers);

/* True when a walker at `at` overlaps no wall and no blocker. */
bool move_fits(Point at, const Grid *grid, Blockers blockers);

/* True when a walker can go straight from one point to the other. */
bool move_line_clear(Point from, Point to, const Grid *grid, Blockers blockers);
