#include "client/connection/prediction.h"

#include <math.h>

enum {
    NOTICEABLE = CELL / 8,
    TOO_FAR_TO_BLEND = 3 * CELL,
    ERROR_HALF_LIFE = 50000,
};

Vector vector_fade(Vector offset, int64_t elapsed, int64_t half_life)
{
    double left = exp2(-(double)elapsed / (double)half_life);
    return (Vector){offset.x * left, offset.y * left};
}

void prediction_stop(Prediction *prediction)
{
    *prediction = (Prediction){.newest = prediction->newest, .corrections = prediction->corrections};
}

/* The part of the last step that has not been shown yet. */
static Vector step_left(const Prediction *prediction, int64_t now)
{
    if (now >= prediction->step_end) return (Vector){0};
    double left =
        (double)(prediction->step_end - now) / (double)(prediction->step_end - prediction->step_start);
    return (Vector){prediction->step.x * left, prediction->step.y * left};
}

void prediction_apply(Prediction *prediction, PlayerInput input, const Terrain *terrain, const Grid *grid,
                      Blockers blockers, int64_t now, int64_t end)
{
    g_assert(prediction->active && prediction->count < INPUTS_MAX && now < end);
    Point from = prediction->body.at;
    prediction->drifts = input.direction == DIR_NONE && !prediction->body.impulse_ticks;
    move_player(&prediction->body, input, terrain_drift(terrain, from), grid, blockers);
    prediction->drifts &= !prediction->body.impulse_ticks;
    prediction->pending[prediction->count++] = input;
    prediction->newest++;
    prediction->step = (Point){prediction->body.at.x - from.x, prediction->body.at.y - from.y};
    prediction->step_start = now;
    prediction->step_end = end;
}

void prediction_reconcile(Prediction *prediction, const SnapshotHeader *header, const Terrain *terrain,
                          const Grid *grid, Blockers blockers)
{
    if (!header->controlled) {
        prediction_stop(prediction);
        return;
    }
    uint32_t kept = MIN(prediction->count, prediction->newest - header->last_input);
    memmove(prediction->pending, prediction->pending + prediction->count - kept, kept * sizeof(PlayerInput));
    prediction->count = kept;

    Point predicted = prediction->body.at;
    prediction->body = header->body;
    for (uint32_t i = 0; i < kept; i++)
        move_player(&prediction->body, prediction->pending[i], terrain_drift(terrain, prediction->body.at),
                    grid, blockers);

    Point at = prediction->body.at;
    Vector error = {prediction->error.x + predicted.x - at.x, prediction->error.y + predicted.y - at.y};
    if (prediction->active && point_distance_squared(predicted, at) > NOTICEABLE * NOTICEABLE)
        prediction->corrections++;
    prediction->error =
        prediction->active && hypot(error.x, error.y) < TOO_FAR_TO_BLEND ? error : (Vector){0};
    prediction->active = true;
}

bool prediction_moving(const Prediction *prediction, int64_t now)
{
    return now < prediction->step_end && !prediction->drifts && (prediction->step.x || prediction->step.y);
}

Vector prediction_show(Prediction *prediction, int64_t now, int64_t elapsed)
{
    prediction->error = vector_fade(prediction->error, elapsed, ERROR_HALF_LIFE);
    Vector left = step_left(prediction, now);
    return (Vector){prediction->body.at.x - left.x + prediction->error.x,
                    prediction->body.at.y - left.y + prediction->error.y};
}
