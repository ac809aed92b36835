#include "client/text/pixel_glyph.h"

/* The height of a capital in the usual fonts of a system, which pixel fonts are matched to. */
static const double CAPITAL_EMS = 0.71;

/* Beyond this, letters would run into the next line. */
static const double OVERSIZE_MAX = 1.45;

typedef struct {
    const PixelFont *font;
    int scale;
} Strike;

/* Of two that are as near, the finer. */
static Strike choose_strike(const Lettering *lettering, int em)
{
    double wanted = CAPITAL_EMS * em, least_misfit = G_MAXDOUBLE;
    Strike best = {0};
    for (int i = 0; i < PIXEL_SIZES_MAX; i++) {
        const PixelFont *font = lettering->sizes[i];
        for (int scale = 1; font && font->capital_height * scale <= OVERSIZE_MAX * wanted; scale++) {
            double ratio = font->capital_height * scale / wanted, misfit = MAX(ratio, 1 / ratio);
            if (misfit > least_misfit || (misfit == least_misfit && scale > best.scale)) continue;
            least_misfit = misfit;
            best = (Strike){font, scale};
        }
    }
    return best;
}

/* Widens each stroke to the right, but never so far that it closes a gap. */
static void thicken(guint8 *row, int width, int by)
{
    for (int x = width - 1, gap = by + 1; x >= 0; x--) {
        if (!row[x]) {
            gap++;
            continue;
        }
        for (int i = 1; i <= MIN(by, gap - 1) && x + i < width; i++) row[x + i] = row[x];
        gap = 0;
    }
}

Glyph *pixel_glyph_create(const Lettering *lettering, int em, bool bold, gunichar character)
{
    Strike strike = choose_strike(lettering, em);
    const PixelLetter *letter = strike.font ? pixel_font_letter(strike.font, character) : NULL;
    if (!letter) return NULL;
    int scale = strike.scale, extra = bold ? MAX(1, scale / 2) : 0;
    /* A font's own rows may reach far outside the line, where nothing would be shown of them. */
    int top = MAX(-strike.font->baseline * scale, -2 * em);
    int bottom = MIN((strike.font->cell_height - strike.font->baseline) * scale, em);
    /* Capitals keep their middle where a system font's would be. */
    int drop = (int)((strike.font->capital_height * scale - CAPITAL_EMS * em) / 2);
    SDL_Rect box = {0, top + drop, MIN(letter->width * scale, 4 * em) + extra, bottom - top};

    Glyph *glyph = g_malloc0(sizeof *glyph + (size_t)box.w * box.h);
    *glyph = (Glyph){character, NULL, letter->advance * scale + extra, box};
    for (int y = 0; y < box.h; y++) {
        guint8 *row = glyph->coverage + y * box.w;
        int from = letter->y + (top + y + strike.font->baseline * scale) / scale;
        for (int x = 0; x < box.w - extra; x++)
            row[x] = bitmap_at(&strike.font->sheet, letter->x + x / scale, from)->alpha;
        thicken(row, box.w, extra);
    }
    return glyph;
}
