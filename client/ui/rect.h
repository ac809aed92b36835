/* Laying out by cutting rectangles. A cut takes a strip off one side of `area`, and gives it. */
#pragma once

#include <SDL.h>

/* Spaces are multiples of this. */
enum { UI_GAP = 4 };

/* What a scroll bar takes from the right of a box. */
enum { CELL_GAP = 1, SCROLL_BAR_ROOM = UI_GAP + 2 };

SDL_Rect cut_top(SDL_Rect *area, int height);
SDL_Rect cut_bottom(SDL_Rect *area, int height);
SDL_Rect cut_left(SDL_Rect *area, int width);
SDL_Rect cut_right(SDL_Rect *area, int width);
SDL_Rect rect_inset(SDL_Rect box, int x, int y);

/* Never larger than `area`. */
SDL_Rect rect_centred(SDL_Rect area, int width, int height);

/* One of `count` equal columns with UI_GAP between them. */
SDL_Rect rect_column(SDL_Rect area, int index, int count);
