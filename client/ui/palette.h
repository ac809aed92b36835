/* Colours in the interface. Most are a swatch of the mission's palette, which is looked up when it is drawn.
 */
#pragma once

#include "common/base/colour.h"

/* All zero is no colour, which leaves the choice to whatever draws. */
typedef struct {
    uint8_t r, g, b, a;
    bool is_swatch; /* then `swatch` stands for the first three */
    Swatch swatch;
} Colour;

#define COLOUR_OF(name) ((Colour){.a = 0xff, .is_swatch = true, .swatch = (name)})
#define COLOUR_TEXT COLOUR_OF(SWATCH_TEXT)
#define COLOUR_PALE COLOUR_OF(SWATCH_PALE)
#define COLOUR_DIM COLOUR_OF(SWATCH_DIM)
#define COLOUR_FAINT COLOUR_OF(SWATCH_FAINT)
#define COLOUR_ACCENT COLOUR_OF(SWATCH_ACCENT)
#define COLOUR_GOOD COLOUR_OF(SWATCH_GOOD)
#define COLOUR_BAD COLOUR_OF(SWATCH_BAD)
#define COLOUR_MAGIC COLOUR_OF(SWATCH_MAGIC)
#define COLOUR_INK COLOUR_OF(SWATCH_INK)
#define COLOUR_SHADE COLOUR_OF(SWATCH_SHADE)
#define COLOUR_FOCUS COLOUR_OF(SWATCH_FOCUS)
#define COLOUR_KEY COLOUR_OF(SWATCH_KEY)

static inline Colour colour_faded(Colour colour, double opacity)
{
    colour.a = (uint8_t)(colour.a * (opacity < 0 ? 0 : opacity > 1 ? 1 : opacity));
    return colour;
}
