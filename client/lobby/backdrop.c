/* What lies behind every screen before play. */
#include "client/lobby/lobby.h"

/* A larger picture is no pixel art. */
enum { PIXEL_ART_WIDTH_MAX = 640, PIXEL_ART_HEIGHT_MAX = 480 };

const char *lobby_game_title(const Shell *shell, Ui *ui)
{
    return shell->skin.title ? tr(ui, shell->skin.title) : "Wayfare";
}

static void cover(const LocalPlayer *player, const Picture *picture, const SDL_Color *tint)
{
    SDL_Renderer *renderer = window_renderer(player->shell->window);
    SDL_Point size = {player->viewport.w, player->viewport.h};
    double scale = MAX((double)size.x / picture->width, (double)size.y / picture->height);
    bool is_pixel_art = picture->width <= PIXEL_ART_WIDTH_MAX && picture->height <= PIXEL_ART_HEIGHT_MAX;
    if (is_pixel_art) scale = SDL_ceil(scale);
    int width = (int)SDL_ceil(picture->width * scale), height = (int)SDL_ceil(picture->height * scale);
    /* A wide window loses more of the ground than of the sky. */
    SDL_Rect place = {(size.x - width) / 2, (size.y - height) / 4, width, height};
    picture_draw(renderer, picture, NULL, place, (Brush){tint, .smooth = !is_pixel_art});
}

/* The stock picture is a stencil, so that it takes any mission's colours. */
static void cover_plainly(const LocalPlayer *player)
{
    const Picture *stencil = pictures_get(player->shell->pictures, "ui/backdrop");
    SDL_Color shade = ui_rgba(player->ui, COLOUR_SHADE);
    cover(player, stencil, &(SDL_Color){shade.r, shade.g, shade.b, SDL_ALPHA_OPAQUE});
}

void lobby_backdrop(LocalPlayer *player)
{
    const Theme *theme = &player->shell->skin.theme;
    const char *name = theme_text(theme, THEME_PICTURE);
    const Picture *picture = *name ? pictures_get(player->shell->pictures, name) : NULL;
    if (picture && !picture->stand_in)
        cover(player, picture, NULL);
    else
        cover_plainly(player);
    audio_loop(player->shell->audio, LOOP_MUSIC, theme_text(theme, THEME_MUSIC));
    audio_loop(player->shell->audio, LOOP_AMBIENCE, NULL);
}
