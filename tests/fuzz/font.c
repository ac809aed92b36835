/* A pixel font's description, over a real sheet. No letter may lie outside it. */
#include "common/media/pixel_font.h"
#include "tests/fuzz/fuzz.h"

enum { SIDE = 32 };

static GBytes *make_sheet(void)
{
    g_auto(Bitmap) bitmap = {SIDE, SIDE, g_new0(Rgba, SIDE * SIDE)};
    for (int i = 0; i < SIDE * SIDE; i += 3) bitmap.pixels[i].alpha = 255;
    return bitmap_encode(&bitmap, &(Error){0});
}

void fuzz_one(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) file = g_bytes_new(data, size), sheet = make_sheet();
    g_autoptr(PixelFont) font =
        pixel_font_read(&(SourceFile){file, "a.json"}, &(SourceFile){sheet, "a.png"}, &(Error){0});
    if (!font) return;
    g_assert(font->capital_height > 0 && font->baseline <= font->cell_height);
    g_autoptr(GList) letters = g_hash_table_get_values(font->letters);
    for (const GList *link = letters; link; link = link->next) {
        const PixelLetter *letter = link->data;
        g_assert(letter->x >= 0 && letter->x + letter->width <= SIDE && letter->advance > 0);
        g_assert(letter->y >= 0 && letter->y + font->cell_height <= SIDE);
    }
}

void fuzz_make_seeds(void)
{
    fuzz_offer_text(
        "{\"cell\":[8,12],\"baseline\":9,\"characters\":[\"AH é\",\"山\"],\"spacing\":0,\"space\":2}");
    fuzz_offer_text("{\"cell\":[16,32],\"baseline\":1,\"characters\":[\"Hi\"],\"monospace\":true}");
}
