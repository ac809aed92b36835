/* Draws any UTF-8 in pixel fonts and the system's, in real pixels. Glyphs and line breaks are cached, so
 * drawing the same text every frame is cheap. Invalid bytes and glyphs that no font has are drawn as
 * stand-ins. */
#pragma once

#include "client/text/glyphs.h"

#include <SDL.h>

typedef struct Fonts Fonts;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* From that character on, text has this colour, or with all zero the style's. A list ends with one from
 * G_MAXINT. */
typedef struct {
    int from;
    SDL_Color colour;
} TextRun;

typedef struct {
    int size; /* of the em */
    SDL_Color colour;
    Align align; /* within `width`; without one, about x */
    int width;   /* where lines wrap; 0 for only at line feeds */
    int lines;   /* the last of this many ends in an ellipsis if there is more; 0 for no limit */
    int hidden;  /* characters at the end that take their place but are not drawn yet: for typing out */
    Face face;
    bool bold, outlined;
    const TextRun *runs; /* or NULL */
} TextStyle;

/* NULL when the system has no font. Destroy it before the renderer. */
Fonts *fonts_create(SDL_Renderer *renderer, Error *error);
void fonts_destroy(Fonts *fonts);

/* As glyphs_choose. At first, every face is one of the system's. */
void fonts_choose(Fonts *fonts, Face face, Lettering lettering);

/* Both give the width of the longest line, and the height of all. `y` is the top of the first line. */
SDL_Point fonts_measure(Fonts *fonts, const char *text, TextStyle style);
SDL_Point fonts_draw(Fonts *fonts, const char *text, int x, int y, TextStyle style);

int fonts_line_height(int size);
