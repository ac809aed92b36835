/* A font that is a sheet of letters, with a JSON file that says which is where (docs/identity.md). Both may
 * come from a stranger. */
#pragma once

#include "common/assets/source.h"
#include "common/media/bitmap.h"

typedef struct {
    int x, y, width; /* of what is drawn of it on the sheet, which is as high as a cell */
    int advance;
} PixelLetter;

typedef struct {
    Bitmap sheet;
    int cell_height, baseline;
    int capital_height;
    GHashTable *letters; /* of PixelLetter, by character */
} PixelFont;

/* NULL on failure, with an error that names the file at fault. */
PixelFont *pixel_font_read(const SourceFile *description, const SourceFile *sheet, Error *error);
void pixel_font_destroy(PixelFont *font);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PixelFont, pixel_font_destroy)

/* NULL when it has no such letter. */
const PixelLetter *pixel_font_letter(const PixelFont *font, gunichar character);
