/* The own player, moved at once by the server's movement function. Each input is kept until a snapshot shows
 * it applied; the rest are replayed on that snapshot's body. */
#pragma once

#include "common/level/terrain.h"
#include "common/proto/snapshot.h"

typedef struct {
    double x, y; /* in units */
} Vector;

typedef struct {
    bool active; /* there is a body */
    Body body;
    uint32_t newest; /* the number of the last input made; it rises across epochs */
    uint32_t count;
    PlayerInput pending[INPUTS_MAX];

    Point step; /* the last input's, shown between these two times */
    int64_t step_start, step_end;
    bool drifts;  /* that step was a current's alone */
    Vector error; /* what is left of corrections, added to what is shown */
    uint64_t corrections;
} Prediction;

/* Forgets the body and the pending inputs. */
void prediction_stop(Prediction *prediction);

/* There must be a body, and room in `pending`. The step is shown from `now` until `end`. */
void prediction_apply(Prediction *prediction, PlayerInput input, const Terrain *terrain, const Grid *grid,
                      Blockers blockers, int64_t now, int64_t end);

void prediction_reconcile(Prediction *prediction, const SnapshotHeader *header, const Terrain *terrain,
                          const Grid *grid, Blockers blockers);

/* True while the last input's step is being shown, unless only a current made it. */
bool prediction_moving(const Prediction *prediction, int64_t now);

/* Where to draw the player, `elapsed` after the last call. */
Vector prediction_show(Prediction *prediction, int64_t now, int64_t elapsed);

/* What is left of an offset that halves every `half_life`, after `elapsed`. */
Vector vector_fade(Vector offset, int64_t elapsed, int64_t half_life);
