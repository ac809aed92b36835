/* The shape of each character, from a pixel font or else the first of the system's fonts that has it. For
 * fonts.c. */
#pragma once

#include "client/text/system_fonts.h"
#include "common/media/pixel_font.h"

#include <SDL_ttf.h>

typedef struct Glyphs Glyphs;

typedef enum { FACE_TEXT, FACE_HEADING, FACE_TITLE, FACE_MONO, FACE_COUNT } Face;

enum { PIXEL_SIZES_MAX = 4 };

/* What a face is drawn in. */
typedef struct {
    SystemFont system;
    bool bold;
    PixelFont *sizes[PIXEL_SIZES_MAX]; /* any of which may be NULL */
} Lettering;

typedef struct {
    int size;
    bool bold;
    Face face;
} Typeface;

typedef struct {
    gunichar character;
    TTF_Font *font; /* NULL for a pixel font's */
    int advance;
    SDL_Rect box;      /* from the pen, on the baseline */
    guint8 coverage[]; /* the box's pixels, row by row */
} Glyph;

Glyphs *glyphs_create(Error *error);
void glyphs_destroy(Glyphs *glyphs);

/* Takes its pixel fonts, and forgets every glyph. */
void glyphs_choose(Glyphs *glyphs, Face face, Lettering lettering);

/* Never NULL. Borrowed until the next glyphs_trim, glyphs_refresh or glyphs_choose. */
const Glyph *glyphs_get(Glyphs *glyphs, Typeface typeface, gunichar character);

/* Forgets every glyph if there are too many. */
void glyphs_trim(Glyphs *glyphs);

/* True, having forgotten every glyph, when the system has gained a font. */
bool glyphs_refresh(Glyphs *glyphs);

/* How much closer (negative) or further a pair sits than their advances say. */
int glyph_kerning(const Glyph *left, const Glyph *right);
