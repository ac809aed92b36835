/* Steers a connection's player to a place or a thing, one tick at a time, by what the client knows. */
#pragma once

#include "client/connection/connection.h"

typedef struct Walker Walker;

typedef struct {
    Point at;
    bool beside; /* end beside it and facing it, rather than on it */
    int range;   /* from how far it can be used, should there be no way to its side */
} WalkGoal;

typedef enum {
    WALK_GOING,
    WALK_REACHING, /* still going, but this step ends on the goal's cell or in its door */
    WALK_ARRIVED,
    WALK_TAKEN, /* by the goal's door, or by whatever else was there */
    WALK_NO_WAY,
} WalkResult;

Walker *walker_create(void);
void walker_destroy(Walker *walker);

/* Starts a new walk. */
void walker_reset(Walker *walker);

/* Chooses the next input's direction. The goal may move between calls. The connection must have a body. It
 * enters no door but the goal's own, and every walk ends. */
WalkResult walker_steer(Walker *walker, const Connection *connection, WalkGoal goal, Direction *direction);
