/* Where a menu or its dialog lies on the screen, and the panel round it. */
#pragma once

#include "client/ui/view_paint.h"

/* While the world runs, a menu keeps to the right, so that its player can see their gauges and the fight.
 * False, changing nothing, for one that says where it lies. Otherwise the rows that may are folded into
 * columns. */
bool view_window_dock(Element *root);

/* Lays it out in `area`, in a titled panel unless it has a frame of its own, and draws that. Gives all that
 * it covers. */
SDL_Rect view_window_draw(const Painter *painter, Element *element, SDL_Rect area, bool docked);
