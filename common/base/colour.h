/* Colours as authors write them: a name from the interface's palette, "#rrggbb" or "#rrggbbaa". */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { COLOUR_BYTES_MAX = 9 };

#define COLOUR_NAMES "text", "pale", "dim", "faint", "accent", "good", "bad", "magic", "ink", "shade"

/* Those, in that order, and then the two that only the interface's own widgets use. */
typedef enum {
    SWATCH_TEXT,
    SWATCH_PALE,
    SWATCH_DIM,
    SWATCH_FAINT,
    SWATCH_ACCENT,
    SWATCH_GOOD,
    SWATCH_BAD,
    SWATCH_MAGIC,
    SWATCH_INK,
    SWATCH_SHADE,
    SWATCH_FOCUS,
    SWATCH_KEY,
    SWATCH_COUNT
} Swatch;

/* Its place among those names, or -1. */
int colour_name_index(const char *text);

bool colour_parse_hex(const char *text, uint32_t *rgba);
bool colour_is_valid(const char *text);
