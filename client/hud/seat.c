#include "client/hud/seat.h"

#include "client/hud/look.h"

static const Colour SEAT_COLOURS[] = {
    {0xfb, 0xd5, 0x60, 0xff}, {0x6f, 0xc3, 0xf0, 0xff}, {0xf2, 0x8f, 0xb1, 0xff}, {0x9f, 0xd8, 0x6a, 0xff}};
static const Colour ON_SEAT_COLOUR = {0x1b, 0x15, 0x28, 0xff};

static void outline(Ui *ui, SDL_Rect box, Colour colour)
{
    ui_fill(ui, cut_top(&box, 1), colour);
    ui_fill(ui, cut_bottom(&box, 1), colour);
    ui_fill(ui, cut_left(&box, 1), colour);
    ui_fill(ui, cut_right(&box, 1), colour);
}

void seat_draw_border(Ui *ui, int seat)
{
    outline(ui, ui_screen(ui), ON_SEAT_COLOUR);
    outline(ui, rect_inset(ui_screen(ui), 1, 1), SEAT_COLOURS[seat]);
}

void seat_draw_badge(Ui *ui, int x, int y, int seat, bool filled)
{
    SDL_Rect box = {x, y, ui_line(ui), ui_line(ui)};
    ui_fill(ui, rect_inset(box, 1, 0), SEAT_COLOURS[seat]);
    ui_fill(ui, rect_inset(box, 0, 1), SEAT_COLOURS[seat]);
    if (!filled) ui_fill(ui, rect_inset(box, 1, 1), ON_SEAT_COLOUR);
    ui_label(ui, box, ui_format(ui, "%d", seat + 1),
             (Look){TEXT_BODY, filled ? ON_SEAT_COLOUR : SEAT_COLOURS[seat], ALIGN_CENTRE, .bold = true});
}

void seat_draw_name(const HudFrame *frame, SDL_Rect row)
{
    Ui *ui = frame->ui;
    const char *name = connection_name(frame->connection);
    Look look = {TEXT_BODY, SEAT_COLOURS[frame->seat], .bold = true};
    row.w = MIN(row.w, ui_line(ui) + ui_measure(ui, name, 0, look).x + 2 * UI_GAP + 1);
    row.h = ui_line(ui) + 2;
    ui_backing(ui, row, 1);
    seat_draw_badge(ui, row.x + 1, row.y + 1, frame->seat, true);
    cut_left(&row, ui_line(ui) + UI_GAP);
    ui_label(ui, row, name, look);
}

void seat_draw_mark(const HudFrame *frame)
{
    enum { HALF_WIDTH = 3 };
    const Figure *figure = hud_own(frame) ? stage_figure(frame->stage, hud_own(frame)->info.id) : NULL;
    if (!figure) return;
    int scale = stage_scale(frame->stage);
    SDL_Point tip =
        stage_to_viewport(frame->stage, figure->entity.at, figure_height(figure, frame->pictures) + 2);
    for (int row = 0; row <= HALF_WIDTH; row++) {
        SDL_Rect line = {tip.x - row * scale, tip.y - (row + 1) * scale, 2 * row * scale, scale};
        ui_fill_pixels(frame->ui, rect_inset(line, -scale, 0), ON_SEAT_COLOUR);
        ui_fill_pixels(frame->ui, line, SEAT_COLOURS[frame->seat]);
    }
    tip.y -= (HALF_WIDTH + 1) * scale;
    TextStyle style = ui_style(frame->ui, (Look){TEXT_SMALL, SEAT_COLOURS[frame->seat], ALIGN_CENTRE,
                                                 .bold = true, .outlined = true});
    fonts_draw(ui_fonts(frame->ui), ui_format(frame->ui, "%d", frame->seat + 1), tip.x,
               tip.y - fonts_line_height(style.size), style);
}
