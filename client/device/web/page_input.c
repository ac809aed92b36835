#include "client/device/web/page_input.h"

#include "client/device/devices.h"
#include "client/device/surround.h"

void page_input_tap(int x, int y)
{
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .which = PAGE_FINGER, .x = x, .y = y, .xrel = 1}});
    SDL_MouseButtonEvent click = {SDL_MOUSEBUTTONDOWN,
                                  .which = PAGE_FINGER,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED,
                                  .x = x,
                                  .y = y};
    SDL_PushEvent(&(SDL_Event){.button = click});
    click.type = SDL_MOUSEBUTTONUP;
    click.state = SDL_RELEASED;
    SDL_PushEvent(&(SDL_Event){.button = click});
}

void page_input_drag(int x, int y, int notches)
{
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .which = PAGE_FINGER, .x = x, .y = y, .yrel = 1}});
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .which = PAGE_FINGER, .y = notches}});
}

void page_input_axis(int axis, int value)
{
    SDL_PushEvent(&(SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .which = THE_KEYBOARD, .axis = (Uint8)axis,
                                         .value = (Sint16)value}});
}

void page_input_button(int button, bool is_down)
{
    SDL_PushEvent(
        &(SDL_Event){.cbutton = {is_down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                 .which = THE_KEYBOARD, .button = (Uint8)button, .state = is_down}});
}

static void press(SDL_Keysym key)
{
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .state = SDL_RELEASED, .keysym = key}});
}

void page_input_key(int scancode)
{
    press((SDL_Keysym){(SDL_Scancode)scancode, SDL_GetKeyFromScancode((SDL_Scancode)scancode)});
}

void page_input_paste(const char *text)
{
    SDL_SetClipboardText(text);
    press((SDL_Keysym){SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL});
}
