/* The one movement function. The server decides with it and the client predicts with it, so it takes only
 * what is replicated. */
#pragma once

#include "common/sim/figure.h"
#include "common/sim/grid.h"

/* Half the side of a walker's square, and of a blocker's. */
enum { BODY_RADIUS = 76, BLOCKER_RADIUS = 112 };
enum { SPEED_MAX = CELL - 1, IMPULSE_TICKS_MAX = 63, DASH_REST_MAX = 255 };

/* Other entities' positions travel rounded down to this many units, so blockers collide as if they were. */
enum { SEEN_STEP = 4 };

/* What a player does in one tick. */
typedef struct {
    uint8_t direction; /* a Direction on the grid, or DIR_NONE */
    uint8_t buttons;
    uint8_t aim; /* 0 to face the way that they walk, or else 1 plus the Direction to face */
} PlayerInput;

/* The impulse that the dodge button gives. */
typedef struct {
    int32_t speed, ticks; /* as an impulse's; 0 ticks for no dash */
    int32_t rest;         /* ticks from one to the next, to DASH_REST_MAX */
} Dash;

typedef struct {
    Point at;
    Direction facing;
    int32_t speed;         /* units a tick, to SPEED_MAX */
    Point impulse;         /* units a tick, each within SPEED_MAX; it replaces walking while it lasts */
    int32_t impulse_ticks; /* to IMPULSE_TICKS_MAX */
    bool held;             /* in a scene or the like: neither walks nor turns */
    Dash dash;
    int32_t dash_wait; /* inputs until it may dash again */
} Body;

static inline bool input_is_idle(PlayerInput input)
{
    return input.direction == DIR_NONE && !input.buttons && !input.aim;
}

/* Whether a current of that many units a tick takes it along. */
static inline bool move_is_carried(const Body *body, Point drift)
{
    return (drift.x || drift.y) && !body->held;
}

/* True when an idle input would change nothing. */
static inline bool move_is_at_rest(const Body *body, Point drift)
{
    return !body->impulse_ticks && !body->dash_wait && !move_is_carried(body, drift);
}

/* Whether the dodge button would make it dash in the next input. */
static inline bool move_can_dash(const Body *body)
{
    return body->dash.ticks > 0 && body->dash_wait <= 1 && !body->held;
}

/* One input: a step, a dash or a turn if it asks for one, and the drift of the current that it stands in.
 * True when a dash has begun. */
bool move_player(Body *body, PlayerInput input, Point drift, const Grid *grid, Blockers blockers);

/* Where a current takes a walker in one tick: along walls and round corners, as a step goes. */
Point move_drift(Point from, Point drift, const Grid *grid, Blockers blockers);

/* One tick of walking toward `wish`: no faster on a diagonal, sliding along walls and round corners. */
void move_step(Body *body, Direction wish, const Grid *grid, Blockers blockers);

/* Where a walker at `from` ends when shifted by `by`. It can always move out of what it overlaps. */
Point move_slide(Point from, Point by, const Grid *grid, Blockers blockers);

/* True when a walker at `at` overlaps no wall and no blocker. */
bool move_fits(Point at, const Grid *grid, Blockers blockers);

/* True when a walker can go straight from one point to the other. */
bool move_line_clear(Point from, Point to, const Grid *grid, Blockers blockers);
