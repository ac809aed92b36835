/* The parts of the HUD that are no views: the skill bar and the keys of the menus. */
#pragma once

#include "client/hud/frame.h"

enum { HOTBAR_HEIGHT = 34 };

/* Gives the action whose slot or key was clicked, or ACTION_COUNT. */
Action status_draw_hotbar(const HudFrame *frame);
