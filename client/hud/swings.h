/* The player's own blows, charge and dodge, shown at the press, by the timings in the panel `moves`. What
 * they hit is still for the server to say. */
#pragma once

#include "client/hud/frame.h"

/* Start with a zeroed one. Times are by HudFrame's clock. */
typedef struct {
    double ready_at;
    size_t step; /* of the chain's last blow, from 1 */
    bool has_next, holding, charged;
    double held_since, glows_at;
    Pose last_pose; /* the server's */
} Swings;

/* For each frame in which there is a body. `held` and `pressed` are Buttons. */
void swings_update(Swings *swings, const HudFrame *frame, Direction facing, unsigned held, unsigned pressed);
