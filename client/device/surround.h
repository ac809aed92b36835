/* What lies round the window: a desktop, or a page with controls of its own for a touch screen. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* The `which` of the mouse's events that are really a finger's on such a page. */
#define PAGE_FINGER (SDL_TOUCH_MOUSEID - 1)

/* The flags of a window that is to open so. */
Uint32 surround_window_flags(bool fullscreen);

bool surround_is_fullscreen(SDL_Window *window);
void surround_set_fullscreen(SDL_Window *window, bool on);

/* Once a frame: whether the player can walk, and where they can type, which is empty for nowhere. */
void surround_offer_controls(bool is_steering, SDL_Rect field);
