/* Which of the system's font files to draw from. For glyphs.c. */
#pragma once

#include "common/base/error.h"

typedef struct SystemFonts SystemFonts;

typedef enum { SYSTEM_SANS, SYSTEM_SERIF, SYSTEM_MONO, SYSTEM_FONT_COUNT } SystemFont;

typedef struct {
    const char *path; /* borrowed; NULL when there is no such font */
    int index;        /* of the font in that file */
    bool is_bold;
} FontFile;

/* NULL when there is no font at all. */
SystemFonts *system_fonts_open(Error *error);
void system_fonts_close(SystemFonts *fonts);

FontFile system_fonts_first(SystemFonts *fonts, SystemFont family, bool bold);

/* Each call gives the next best that may have the character. `cursor` starts at 0. */
FontFile system_fonts_next(SystemFonts *fonts, SystemFont family, bool bold, gunichar character, int *cursor);

/* True once, after a font has come that may change those answers. */
bool system_fonts_take_change(SystemFonts *fonts);
