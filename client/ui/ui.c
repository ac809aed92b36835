/* A Ui's life, and each frame's beginning and end, which visit its parts. */
#include "client/ui/ui_state.h"

Ui *ui_create(Window *window, Input *input, Pictures *pictures, Audio *audio, const Settings *settings,
              const Skin *skin, Error *error)
{
    Fonts *fonts = fonts_create(window_renderer(window), error);
    if (!fonts) return NULL;
    Ui *ui = g_new(Ui, 1);
    *ui = (Ui){.input = input,
               .audio = audio,
               .settings = settings,
               .skin = skin,
               .surface = {window_renderer(window), pictures, fonts},
               .intent = {.clicked_hint = ACTION_COUNT, .hinted = ACTION_COUNT},
               .focus = {.boxes = g_array_new(false, false, sizeof(SDL_Rect)),
                         .places = g_hash_table_new(NULL, NULL)},
               .words = {.frame_strings = g_ptr_array_new_with_free_func(g_free)}};
    surface_begin(ui, window_size(window), 0);
    words_begin(ui);
    return ui;
}

void ui_destroy(Ui *ui)
{
    fonts_destroy(ui->surface.fonts);
    translation_destroy(ui->words.catalog);
    g_ptr_array_unref(ui->words.frame_strings);
    g_array_unref(ui->focus.boxes);
    g_hash_table_destroy(ui->focus.places);
    g_free(ui);
}

void ui_begin(Ui *ui, SDL_Point viewport_size, double seconds)
{
    surface_begin(ui, viewport_size, seconds);
    words_begin(ui);
    intent_begin(ui);
    focus_begin(ui);
}

void ui_end(Ui *ui)
{
    focus_end(ui);
    screen_keyboard_end(ui);
    tooltip_end(ui);
    words_end(ui);
}
