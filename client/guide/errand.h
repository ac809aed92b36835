/* Clicking someone or something walks there and uses it. It steers as a player would, so the server knows
 * nothing of it. */
#pragma once

#include "client/hud/frame.h"

typedef struct Errand Errand;

Errand *errand_create(void);
void errand_destroy(Errand *errand);

/* Before controls_update, so that the click swings no sword. Unless `active`, any errand ends. */
void errand_listen(Errand *errand, const HudFrame *frame, bool active);

/* After controls_update, whose steering it overrides. */
void errand_steer(Errand *errand, const HudFrame *frame);
