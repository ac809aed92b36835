/* Turns the player's input into the character's. */
#pragma once

#include "client/hud/frame.h"

typedef struct Controls Controls;

Controls *controls_create(void);
void controls_destroy(Controls *controls);

/* Unless `active`, the character stands still. */
void controls_update(Controls *controls, const HudFrame *frame, bool active);

/* What pressing use would reach, or NULL. */
const ReplicaEntity *controls_usable(const HudFrame *frame);
