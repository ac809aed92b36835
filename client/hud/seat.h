/* What tells the players at one machine apart: each seat's colour, and the marks that wear it. */
#pragma once

#include "client/hud/frame.h"

/* In units: the room that one player's gauges and skill bar take when the view is shared. */
enum { CARD_WIDTH_MIN = 200, CARD_WIDTH_MAX = 256, CARD_HEIGHT = 100 };

/* Round a pane. */
void seat_draw_border(Ui *ui, int seat);

/* Its number, as high as a line and as wide, with its top left corner at x, y. */
void seat_draw_badge(Ui *ui, int x, int y, int seat, bool filled);

/* The badge and the player's name, from the left of the row. */
void seat_draw_name(const HudFrame *frame, SDL_Rect row);

/* Over their own character's head. */
void seat_draw_mark(const HudFrame *frame);
