#include "client/menus/menu.h"

enum { MARGIN = UI_BORDER + 2 };

static SDL_Rect clear_of_hints(const Ui *ui)
{
    SDL_Rect room = rect_inset(ui_screen(ui), UI_GAP, 0);
    cut_top(&room, UI_GAP);
    cut_bottom(&room, ui_row(ui) + 2);
    return room;
}

int menu_room(const Ui *ui)
{
    return clear_of_hints(ui).h - ui_row(ui) - UI_GAP - 2 * MARGIN;
}

static SDL_Rect panel_in(Ui *ui, SDL_Rect room, const char *title, int width, int height)
{
    int heading = title ? ui_row(ui) + UI_GAP : 0;
    height += heading + 2 * MARGIN;
    ui_need_room(ui, height, room.h);
    SDL_Rect area =
        rect_inset(ui_panel(ui, rect_centred(room, ui_widen(ui, width + 2 * MARGIN), height)), 2, 2);
    SDL_Rect top = cut_top(&area, heading);
    if (title)
        ui_label(ui, cut_top(&top, ui_row(ui)), title, (Look){TEXT_HEADING, COLOUR_ACCENT, ALIGN_CENTRE});
    return area;
}

SDL_Rect menu_panel(Ui *ui, const char *title, int width, int height)
{
    return panel_in(ui, clear_of_hints(ui), title, width, height);
}

SDL_Rect menu_side_panel(Ui *ui, const char *title, int width, int height, int *covered)
{
    SDL_Rect room = clear_of_hints(ui),
             side = cut_right(&room, MIN(ui_widen(ui, width + 2 * MARGIN),
                                         MAX(width + 2 * MARGIN, ui_screen(ui).w - MENU_SIGHT_MIN)));
    *covered = ui_screen(ui).w - side.x;
    return panel_in(ui, side, title, width, height);
}

bool menu_footer(Ui *ui)
{
    ui_footer(ui, (Hint[]){{MENU_CONFIRM, tr(ui, "Choose")}, {MENU_BACK, tr(ui, "Back")}}, 2);
    return ui_back(ui);
}

SDL_Rect menu_row(Ui *ui, SDL_Rect *area)
{
    SDL_Rect row = cut_top(area, ui_row(ui));
    cut_top(area, UI_GAP / 2);
    return row;
}

int menu_rows_height(const Ui *ui, int count)
{
    return count * (ui_row(ui) + UI_GAP / 2) - UI_GAP / 2;
}

SDL_Rect menu_section(Ui *ui, SDL_Rect area, const char *heading, const char *when_empty)
{
    if (heading) ui_label(ui, rect_inset(cut_top(&area, ui_row(ui)), UI_GAP, 0), heading, (Look){0});
    ui_fill(ui, area, colour_faded(COLOUR_SHADE, 0.38));
    if (when_empty)
        ui_paragraph(ui, rect_inset(area, UI_GAP, UI_GAP), when_empty, (Look){TEXT_SMALL, COLOUR_DIM});
    return area;
}

/* The aside takes only the room that it needs, and at most half. */
static void draw_line(Ui *ui, SDL_Rect box, const char *text, Look look, const char *aside, Colour colour)
{
    const Look right = {look.size, colour, ALIGN_RIGHT};
    if (aside && *aside)
        ui_label(ui, cut_right(&box, MIN(box.w / 2, ui_measure(ui, aside, 0, right).x + UI_BORDER)), aside,
                 right);
    if (text) ui_label(ui, box, text, look);
}

void menu_entry(Ui *ui, SDL_Rect box, MenuEntry entry)
{
    box = rect_inset(box, UI_GAP + 2, UI_GAP - 1);
    draw_line(ui, cut_top(&box, ui_line(ui)), entry.title, (Look){.bold = true}, entry.aside,
              entry.aside_colour);
    draw_line(ui, box, entry.detail, (Look){TEXT_SMALL, COLOUR_PALE}, entry.detail_aside, COLOUR_PALE);
}

int menu_entry_height(const Ui *ui)
{
    return 2 * ui_line(ui) + 2 * UI_GAP - 2;
}

bool menu_field(Ui *ui, SDL_Rect row, const char *label, TextField *field, const char *placeholder)
{
    SDL_Rect box = cut_right(&row, row.w * 3 / 5);
    ui_label(ui, rect_inset(row, UI_GAP, 0), label, (Look){0});
    return ui_field(ui, box, field, placeholder);
}

void menu_figure(LocalPlayer *player, SDL_Rect box, const char *sprite, Direction facing, int step)
{
    const Picture *sheet = pictures_get(player->shell->pictures, sprite);
    SDL_Rect room = ui_pixels(player->ui, box);
    SDL_Point size = {sheet->sheet.width, sheet->sheet.height};
    double scale = MIN((double)room.w / size.x, (double)room.h / size.y);
    if (scale > 1) scale = (int)scale;
    picture_draw_cel(window_renderer(player->shell->window), sheet,
                     picture_cel(sheet, step ? MOTION_WALK : MOTION_IDLE, facing, step / 4.0),
                     rect_centred(room, (int)(size.x * scale), (int)(size.y * scale)), (Brush){0});
}
