/* The widgets that scroll. */
#include "client/ui/ui_state.h"

enum { SCROLL_BAR_WIDTH = SCROLL_BAR_ROOM - UI_GAP };

/* Takes its room from `box`. Gives the offset, which a click on the bar moves. */
static int scroll_bar(Ui *ui, SDL_Rect *box, int offset, int shown, int total, bool focused)
{
    SDL_Rect room = cut_right(box, SCROLL_BAR_ROOM);
    if (input_pointer(ui->input).held && ui_hovering(ui, room))
        offset = (ui_pointer(ui).y - room.y) * total / room.h - shown / 2;
    ui_take_click(ui, room);
    offset = CLAMP(offset, 0, total - shown);
    SDL_Rect track = cut_right(&room, SCROLL_BAR_WIDTH), thumb = track;
    thumb.h = MAX(UI_GAP, track.h * shown / total);
    thumb.y += (int)((gint64)(track.h - thumb.h) * offset / (total - shown));
    ui_fill(ui, track, COLOUR_SHADE);
    ui_fill(ui, thumb, focused ? COLOUR_ACCENT : COLOUR_DIM);
    return offset;
}

static int wheel_over(const Ui *ui, SDL_Rect box)
{
    return ui_hovering(ui, box) ? input_pointer(ui->input).wheel : 0;
}

/* At either end the press is left for the focus to move on. */
static int step_within(Ui *ui, int at, int last)
{
    if (at > 0 && ui_take(ui, MENU_UP)) return -1;
    return at < last && ui_take(ui, MENU_DOWN);
}

SDL_Rect ui_list_row(const List *list, int index)
{
    SDL_Rect row = list->first_row;
    row.y += (index - list->first) * row.h;
    return row;
}

bool ui_list(Ui *ui, SDL_Rect box, List *list, int count, int row_height)
{
    int shown = MIN(count, MAX(1, box.h / row_height));
    if (!count) {
        *list = (List){0};
        return false;
    }
    list->selected = CLAMP(list->selected, 0, count - 1);
    list->first = CLAMP(list->first, list->selected - shown + 1, list->selected) - wheel_over(ui, box);
    list->first = count > shown ? scroll_bar(ui, &box, list->first, shown, count, list->focused) : 0;
    list->selected = CLAMP(list->selected, list->first, list->first + shown - 1);

    SDL_Rect rows = {box.x, box.y, box.w, shown * row_height};
    Interaction widget = ui_interact(ui, box);
    Pointer pointer = input_pointer(ui->input);
    int step = widget.focused ? step_within(ui, list->selected, count - 1) : 0;
    list->selected += step;
    if (pointer.pressed && widget.chosen) {
        /* A first click selects, so that the mouse can then travel to a button; a second chooses. */
        int clicked = list->first + (ui_pointer(ui).y - box.y) / row_height;
        widget.chosen = clicked == list->selected;
        if (ui_hovering(ui, rows)) list->selected = clicked;
    }
    if (step || widget.chosen) ui_sound(ui, step ? "ui_move" : "ui_confirm");

    list->first = CLAMP(list->first, list->selected - shown + 1, list->selected);
    list->end = list->first + shown;
    list->focused = widget.focused;
    list->first_row = (SDL_Rect){box.x, box.y, box.w, row_height};
    for (int i = list->first; i < list->end; i++)
        if (i == list->selected || ui_hovering(ui, ui_list_row(list, i)))
            ui_highlight(ui, ui_list_row(list, i), widget.focused && i == list->selected);
    return widget.chosen;
}

SDL_Rect ui_cell(const List *list, int columns, int index)
{
    SDL_Rect cell = list->first_row;
    cell.x += index % columns * (cell.w + CELL_GAP);
    cell.y += (index - list->first) / columns * (cell.h + CELL_GAP);
    return cell;
}

/* At an edge the press is left for the focus to move on. */
static int step_among_cells(Ui *ui, int at, int count, int columns)
{
    if (at % columns > 0 && ui_take(ui, MENU_LEFT)) return at - 1;
    if (at % columns < columns - 1 && at + 1 < count && ui_take(ui, MENU_RIGHT)) return at + 1;
    int rows = step_within(ui, at / columns, (count - 1) / columns);
    return MIN(count - 1, at + columns * rows);
}

/* Gives -1 when it is over no cell that holds anything. */
static int cell_under_pointer(const Ui *ui, const List *list, int columns)
{
    for (int i = list->first; i < list->end; i++)
        if (ui_hovering(ui, rect_inset(ui_cell(list, columns, i), -CELL_GAP, -CELL_GAP))) return i;
    return -1;
}

static void show_cells_from(List *list, int row, int rows_shown, int count, int columns)
{
    list->first = row * columns;
    list->end = MIN(count, list->first + rows_shown * columns);
}

bool ui_cells(Ui *ui, SDL_Rect box, List *list, int count, int columns, SDL_Point cell)
{
    int shown = MAX(1, (box.h + CELL_GAP) / (cell.y + CELL_GAP)), rows = (count + columns - 1) / columns;
    box.h = shown * (cell.y + CELL_GAP) - CELL_GAP;
    list->first_row = (SDL_Rect){box.x, box.y, cell.x, cell.y};
    int row = list->selected / columns, top = list->first / columns;
    top = CLAMP(top, row - shown + 1, row) - wheel_over(ui, box);
    top = rows > shown ? scroll_bar(ui, &box, top, shown, rows, list->focused) : 0;
    show_cells_from(list, top, shown, count, columns);
    list->selected =
        MAX(0, MIN(count - 1, CLAMP(row, top, top + shown - 1) * columns + list->selected % columns));

    Interaction widget = count ? ui_interact(ui, box) : (Interaction){0};
    Pointer pointer = input_pointer(ui->input);
    int pointed = cell_under_pointer(ui, list, columns);
    if (pointed >= 0 && (pointer.moved || pointer.pressed || pointer.wheel)) list->selected = pointed;
    if (pointer.pressed && pointed < 0) widget.chosen = false;
    int next = widget.focused ? step_among_cells(ui, list->selected, count, columns) : list->selected;
    if (next != list->selected || widget.chosen) ui_sound(ui, widget.chosen ? "ui_confirm" : "ui_move");
    list->selected = next;
    list->focused = widget.focused;
    show_cells_from(list, CLAMP(top, next / columns - shown + 1, next / columns), shown, count, columns);
    for (int i = list->first; i < list->first + shown * columns; i++)
        ui_frame(ui, ui_cell(list, columns, i), widget.focused && i == next ? "ui/button_focus" : "ui/slot");
    return widget.chosen;
}

Scroller ui_scroll_begin(Ui *ui, SDL_Rect box, int total, int *offset, bool takes_focus)
{
    if (total > box.h && box.h > 0) {
        bool focused = takes_focus && ui_interact(ui, box).focused;
        int steps = (focused ? step_within(ui, *offset, total - box.h) : 0) - wheel_over(ui, box);
        *offset = scroll_bar(ui, &box, *offset + steps * 2 * ui_line(ui), box.h, total, focused);
    } else {
        *offset = 0;
    }
    return (Scroller){{box.x, box.y - *offset, box.w, total},
                      box,
                      ui_clip(ui, rect_inset(box, -1, 0)),
                      offset,
                      (int)ui->focus.boxes->len};
}

void ui_scroll_end(Ui *ui, const Scroller *scroller)
{
    ui_unclip(ui, scroller->outer_clip);
    int index = ui->focus.index;
    if (index < scroller->first_widget || index >= (int)ui->focus.boxes->len ||
        input_device(ui->input) == DEVICE_MOUSE)
        return;
    SDL_Rect focused = g_array_index(ui->focus.boxes, SDL_Rect, index), window = scroller->window;
    *scroller->offset += MIN(focused.y - window.y, MAX(0, focused.y + focused.h - window.y - window.h));
}

static int passages_height(Ui *ui, const Passage *passages, int count, int width)
{
    int height = 0;
    for (int i = 0; i < count; i++)
        height += passages[i].space_above + ui_measure(ui, passages[i].text, width, passages[i].look).y;
    return height;
}

void ui_reader(Ui *ui, SDL_Rect box, const Passage *passages, int count, int *offset)
{
    if (SDL_RectEmpty(&box)) return;
    int total = passages_height(ui, passages, count, box.w);
    if (total > box.h) total = passages_height(ui, passages, count, box.w - SCROLL_BAR_ROOM);
    Scroller scroller = ui_scroll_begin(ui, box, total, offset, true);
    box = scroller.window;
    int y = scroller.content.y;
    for (const Passage *passage = passages; passage < passages + count && y < box.y + box.h; passage++) {
        y += passage->space_above;
        int height = ui_measure(ui, passage->text, box.w, passage->look).y;
        if (y + height > box.y)
            ui_paragraph(ui, (SDL_Rect){box.x, y, box.w, height}, passage->text, passage->look);
        y += height;
    }
    ui_scroll_end(ui, &scroller);
}
