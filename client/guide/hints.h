/* Teaches each control once. */
#pragma once

#include "client/hud/frame.h"

/* Zeroed at first. */
typedef struct {
    int current; /* one more than its index; 0 for none */
    double shown_for;
} Hints;

/* `seen` has a bit for each hint that has been learnt. */
void hints_update(Hints *hints, const HudFrame *frame, int *seen, int y);
