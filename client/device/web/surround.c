#include "client/device/surround.h"

#include "common/platform/web/page.h"

#include <glib.h>

/* A page may fill the screen only after a click or a key. */
Uint32 surround_window_flags(bool fullscreen G_GNUC_UNUSED)
{
    return 0;
}

bool surround_is_fullscreen(SDL_Window *window G_GNUC_UNUSED)
{
    return page_is_fullscreen();
}

void surround_set_fullscreen(SDL_Window *window G_GNUC_UNUSED, bool on)
{
    page_set_fullscreen(on);
}

void surround_offer_controls(bool is_steering, SDL_Rect field)
{
    page_offer_controls(is_steering, field.x, field.y, field.w, field.h);
}
