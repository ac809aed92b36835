/* What a mission's mods set of its title screen, window, fonts and colours (docs/identity.md). A theme of all
 * zeroes is the stock one. */
#pragma once

#include "common/base/colour.h"
#include "common/mission/mission.h"

#include <jansson.h>

#define FONT_FOLDER "art/fonts/"

enum { THEME_FONT_SIZES_MAX = 4 };

typedef enum {
    THEME_PICTURE,
    THEME_LOGO,
    THEME_TAGLINE,
    THEME_MUSIC,
    THEME_MENU,
    THEME_WINDOW_TITLE,
    THEME_ICON,
    THEME_TEXT_FONT,
    THEME_HEADING_FONT,
    THEME_TITLE_FONT,
    THEME_COLOURS, /* and one more for each further Swatch */
    THEME_KEY_COUNT = THEME_COLOURS + SWATCH_COUNT
} ThemeKey;

typedef struct {
    json_t *values[THEME_KEY_COUNT]; /* NULL where not set */
    char *places[THEME_KEY_COUNT];   /* "FILE:LINE" */
} Theme;

/* Leaves out what will not do, and adds a message with its place to `faults`, or for an unknown key to
 * `doubts`. Those hold char, freed with g_free. Without one, its messages go to the log. */
Theme theme_gather(const Mission *mission, GPtrArray *faults, GPtrArray *doubts);

/* For clients. Decoding takes any text, and leaves out what will not do. */
char *theme_encode(const Theme *theme);
Theme theme_decode(const char *text);

void theme_clear(Theme *theme);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Theme, theme_clear)

/* "" when it is not set. */
const char *theme_text(const Theme *theme, ThemeKey key);

/* The name of one of a font's sizes, counted from 0. NULL past the last. */
const char *theme_font(const Theme *theme, ThemeKey key, int size);

/* The system's fonts, in the order of their names: "sans", "serif" and "mono". -1 for any other name. */
int theme_system_font(const char *name);

/* As 0xRRGGBB. */
uint32_t theme_colour(const Theme *theme, Swatch swatch);
