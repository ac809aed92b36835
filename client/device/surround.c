#include "client/device/surround.h"

#include <glib.h>

Uint32 surround_window_flags(bool fullscreen)
{
    return fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
}

bool surround_is_fullscreen(SDL_Window *window)
{
    return SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}

void surround_set_fullscreen(SDL_Window *window, bool on)
{
    SDL_SetWindowFullscreen(window, surround_window_flags(on));
}

void surround_offer_controls(bool is_steering G_GNUC_UNUSED, SDL_Rect field G_GNUC_UNUSED)
{
}
