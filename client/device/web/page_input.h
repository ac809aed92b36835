/* What the page's scripts call, between frames. Each becomes SDL's events. Places are in the page's pixels.
 */
#pragma once

#include <stdbool.h>

void page_input_tap(int x, int y);
void page_input_drag(int x, int y, int notches);

/* The stick and buttons on a touch screen belong to whoever has the keyboard. */
void page_input_axis(int axis, int value);
void page_input_button(int button, bool is_down);

void page_input_key(int scancode);
void page_input_paste(const char *text);
