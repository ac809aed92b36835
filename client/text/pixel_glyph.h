/* A character of a pixel font, at the whole multiple of one of its sizes that comes nearest. For glyphs.c. */
#pragma once

#include "client/text/glyphs.h"

/* The caller's, for g_free. NULL when the font lacks it, or is far too large for that em. */
Glyph *pixel_glyph_create(const Lettering *lettering, int em, bool bold, gunichar character);
