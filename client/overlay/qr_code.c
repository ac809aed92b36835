#include "client/overlay/qr_code.h"

#include <qrencode.h>

enum { MARGIN_MODULES = 4 };

/* Not the mission's palette, which a camera might not tell apart. */
static const Colour PAPER = {0xff, 0xff, 0xff, 0xff}, INK = {.a = 0xff};

void qr_code_draw(Ui *ui, SDL_Rect box, const char *text)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    g_assert(code);
    SDL_Rect room = ui_pixels(ui, box);
    int modules = code->width + 2 * MARGIN_MODULES, pixels = MAX(MIN(room.w, room.h) / modules, 1);
    SDL_Rect paper = rect_centred(room, modules * pixels, modules * pixels);
    ui_fill_pixels(ui, paper, PAPER);
    for (int i = 0; i < code->width * code->width; i++)
        if (code->data[i] & 1)
            ui_fill_pixels(ui,
                           (SDL_Rect){paper.x + (MARGIN_MODULES + i % code->width) * pixels,
                                      paper.y + (MARGIN_MODULES + i / code->width) * pixels, pixels, pixels},
                           INK);
    QRcode_free(code);
}
