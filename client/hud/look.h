/* The pieces that give the HUD its look. Boxes are in the interface's units. */
#pragma once

#include "client/hud/frame.h"

/* Rises from 0 to 1 at the start of a showing, and falls again at its end. */
static inline double showing_opacity(double age, double lasts)
{
    return fmax(0, fmin(1, fmin(age / 0.2, (lasts - age) / 0.5)));
}

/* A step toward 1, or toward 0. */
static inline double hud_approach(double value, bool rising, double step)
{
    return rising ? fmin(1, value + step) : fmax(0, value - step);
}

/* A picture at its own size, with the middle of its bottom edge at a pixel of the viewport. */
void hud_picture_above(const HudFrame *frame, const char *name, SDL_Point at, int scale);

/* Both in the viewport's pixels. */
SDL_Rect hud_figure_box(const HudFrame *frame, const Figure *figure);
SDL_Point hud_above_head(const HudFrame *frame, const Figure *figure);

/* A centred line on a backing: the action's key, if it has one, and then the text. */
void hud_prompt(Ui *ui, int y, const char *key, const char *text);
