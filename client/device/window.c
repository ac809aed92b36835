#include "client/device/window.h"

#include "client/device/image.h"
#include "client/device/surround.h"
#include "common/platform/clock.h"
#include "common/platform/frames.h"
#include "common/platform/process.h"
#include "common/sim/space.h"

enum { USUAL_REFRESH_RATE = 60 };

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    int64_t frame_due, frame_began, frame_took;
};

/* With no display SDL starts one of these drivers, and the game would run where nobody can see it. */
static bool runs_unseen(void)
{
    const char *driver = SDL_GetCurrentVideoDriver(), *wanted = process_variable("SDL_VIDEODRIVER");
    return !(wanted && *wanted) &&
           g_strv_contains((const char *[]){"offscreen", "dummy", "evdev", NULL}, driver);
}

SDL_Point window_size_to_suit(SDL_Point desktop)
{
    /* The interface grows by a whole step for each 300 pixels of height, and needs 4 of width for 3 of those.
     */
    enum { STEP = WINDOW_HEIGHT_MIN / 2, FILLED_PERCENT = 92 };
    int steps = MIN(desktop.y, desktop.x * 3 / 4) * FILLED_PERCENT / 100 / STEP;
    int height = MAX(WINDOW_HEIGHT_MIN, steps * STEP), wide = height * 16 / 10;
    return (SDL_Point){wide <= desktop.x * FILLED_PERCENT / 100 ? wide : height * 4 / 3, height};
}

void window_set_icon(Window *window, GBytes *picture)
{
    SDL_Surface *icon = image_decode(picture, &(Error){0});
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void window_set_title(Window *window, const char *title)
{
    if (!g_str_equal(title, SDL_GetWindowTitle(window->handle))) SDL_SetWindowTitle(window->handle, title);
}

static bool open_window(Window *window, const char *title, bool fullscreen, Error *error)
{
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"); /* which has no macro before SDL 2.0.22 */
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return error_set(error, "no display: %s", SDL_GetError());
    if (runs_unseen()) return error_set(error, "no display: neither X11 nor Wayland can be reached");

    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    SDL_Point size = window_size_to_suit((SDL_Point){desktop.w, desktop.h});
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | surround_window_flags(fullscreen);
    window->handle =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, flags);
    if (!window->handle) return error_set(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);

    /* SDL tries each of its renderers in turn, the software one last. */
    window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_TARGETTEXTURE);
    if (!window->renderer) return error_set(error, "cannot draw in the window: %s", SDL_GetError());
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(window->renderer, &info) == 0 && info.flags & SDL_RENDERER_ACCELERATED)
        SDL_RenderSetVSync(window->renderer, 1);
    SDL_SetRenderDrawBlendMode(window->renderer, SDL_BLENDMODE_BLEND);
    return true;
}

Window *window_create(const char *title, bool fullscreen, Error *error)
{
    Window *window = g_new0(Window, 1);
    if (open_window(window, title, fullscreen, error)) return window;
    window_destroy(window);
    return NULL;
}

void window_destroy(Window *window)
{
    if (!window) return;
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_Quit();
    g_free(window);
}

SDL_Renderer *window_renderer(const Window *window)
{
    return window->renderer;
}

SDL_Point window_size(const Window *window)
{
    SDL_Point size;
    SDL_GL_GetDrawableSize(window->handle, &size.x, &size.y); /* with or without OpenGL */
    return size;
}

static double pixel_density(const Window *window)
{
    int width;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return (double)MAX(window_size(window).x, 1) / MAX(width, 1);
}

SDL_Point window_to_pixels(const Window *window, SDL_Point point)
{
    double density = pixel_density(window);
    return (SDL_Point){(int)(point.x * density), (int)(point.y * density)};
}

SDL_Rect window_from_pixels(const Window *window, SDL_Rect area)
{
    double density = pixel_density(window);
    return (SDL_Rect){(int)(area.x / density), (int)(area.y / density), (int)(area.w / density),
                      (int)(area.h / density)};
}

bool window_is_fullscreen(const Window *window)
{
    return surround_is_fullscreen(window->handle);
}

void window_set_fullscreen(Window *window, bool on)
{
    surround_set_fullscreen(window->handle, on);
}

static bool is_minimised(const Window *window)
{
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void window_bring_back(Window *window)
{
    if (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) SDL_RestoreWindow(window->handle);
}

bool window_begin(Window *window, SDL_Color ground)
{
    if (is_minimised(window)) return false;
    SDL_SetRenderDrawColor(window->renderer, ground.r, ground.g, ground.b, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->renderer);
    return true;
}

void window_set_viewport(Window *window, const SDL_Rect *area)
{
    SDL_RenderSetViewport(window->renderer, area);
}

/* A little short of the display's period, so that where vsync works it alone sets the pace. */
static int64_t frame_period(const Window *window)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
                 mode.refresh_rate > 0;
    return G_USEC_PER_SEC / ((known ? mode.refresh_rate : USUAL_REFRESH_RATE) + 1);
}

void window_present(Window *window)
{
    bool minimised = is_minimised(window);
    if (!minimised) SDL_RenderPresent(window->renderer);

    int64_t now = clock_now();
    window->frame_due = MAX(now, window->frame_due + (minimised ? TICK_MICROSECONDS : frame_period(window)));
    frames_rest(window->frame_due - now);
    window->frame_took = now - window->frame_began;
    window->frame_began = clock_now();
}

int64_t window_frame_microseconds(const Window *window)
{
    return window->frame_took;
}

bool window_screenshot(Window *window, const char *path, Error *error)
{
    window_set_viewport(window, NULL);
    SDL_Point size = window_size(window);
    SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_RGB24);
    bool taken = shot && SDL_RenderReadPixels(window->renderer, NULL, shot->format->format, shot->pixels,
                                              shot->pitch) == 0;
    bool saved =
        taken ? image_save(shot, path, error) : error_set(error, "cannot write %s: %s", path, SDL_GetError());
    SDL_FreeSurface(shot);
    return saved;
}
