/* The game's window. Everything is drawn, and the pointer is reported, in real pixels, which on a high-DPI
 * screen are not the window's size. One frame is: devices_poll, window_begin, draw, window_present. */
#pragma once

#include "common/base/error.h"

#include <SDL.h>

enum { WINDOW_WIDTH_MIN = 800, WINDOW_HEIGHT_MIN = 600 };

typedef struct Window Window;

/* NULL when there is no display: the game never runs unseen unless SDL_VIDEODRIVER asks for that. */
Window *window_create(const char *title, bool fullscreen, Error *error);
void window_destroy(Window *window);

/* The size at which it opens on a desktop of that size. */
SDL_Point window_size_to_suit(SDL_Point desktop);

void window_set_title(Window *window, const char *title);

/* A damaged picture changes nothing. */
void window_set_icon(Window *window, GBytes *picture);

/* Borrowed. It is the software renderer when no other can be had. */
SDL_Renderer *window_renderer(const Window *window);

SDL_Point window_size(const Window *window);

/* Between the coordinates of SDL's events and real pixels. */
SDL_Point window_to_pixels(const Window *window, SDL_Point point);
SDL_Rect window_from_pixels(const Window *window, SDL_Rect area);

bool window_is_fullscreen(const Window *window);
void window_set_fullscreen(Window *window, bool on);

/* Brings it back if it is minimised, for a question that cannot wait. */
void window_bring_back(Window *window);

/* Clears the frame. False while minimised: draw nothing then, but still call window_present. */
bool window_begin(Window *window, SDL_Color ground);

/* What is drawn from now on is measured from that area's corner, and kept inside it. NULL for the whole
 * window. */
void window_set_viewport(Window *window, const SDL_Rect *area);

/* Shows the frame, and waits until the display wants the next one. */
void window_present(Window *window);

/* How long the last frame took, from the end of one wait to the start of the next. */
int64_t window_frame_microseconds(const Window *window);

/* Writes what has been drawn so far in the whole window as a PNG, and resets the viewport. Call it before
 * window_present. */
bool window_screenshot(Window *window, const char *path, Error *error);
