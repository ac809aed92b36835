#include "client/ui/view_window.h"

#include "common/base/each.h"

enum { MARGIN = UI_BORDER + 2, DIALOG_WIDTH_MIN = 160 };
enum { FOLDED_WIDTH = 228, FOLDED_HEIGHT = 290, GAUGES_WIDTH = 108, ANCHOR_RIGHT = 5 };

static void set_length(Element *element, ViewField field, int length)
{
    json_decref(element->fields[field]);
    element->fields[field] = json_integer(length);
}

/* False when it holds no row that folds. */
static bool fold(Element *element)
{
    bool folded = element_flag(element, VIEW_FOLDS);
    if (folded) element->kind = ELEMENT_COLUMN;
    FOR_EACH (Element, child, element->children) folded |= fold(child);
    return folded;
}

bool view_window_dock(Element *root)
{
    if (root->fields[VIEW_ANCHOR] || root->fields[VIEW_GROW]) return false;
    if (fold(root)) {
        set_length(root, VIEW_WIDTH, FOLDED_WIDTH);
        set_length(root, VIEW_HEIGHT, FOLDED_HEIGHT);
    }
    return true;
}

SDL_Rect view_window_draw(const Painter *painter, Element *element, SDL_Rect area, bool docked)
{
    Ui *ui = painter->ui;
    const Ruler ruler = painter_ruler(painter);
    const char *title = painter_text(painter, element, VIEW_TITLE);
    const Look look = {TEXT_HEADING, COLOUR_ACCENT, ALIGN_CENTRE};
    int margin = element->fields[VIEW_FRAME] ? 0 : MARGIN, heading = *title ? ui_row(ui) + UI_GAP : 0;
    int anchor = docked ? ANCHOR_RIGHT : ANCHOR_CENTRE;
    if (docked) cut_left(&area, MIN(GAUGES_WIDTH, area.w / 3));
    SDL_Rect room = rect_inset(area, UI_GAP + margin, margin);
    cut_top(&room, UI_GAP + heading);
    cut_bottom(&room, ui_row(ui) + 2);
    if (!margin && !heading && element_length(element, VIEW_GROW, 0)) room = ui_screen(ui);
    layout_anchored(element, &ruler, room, anchor);
    int least = MAX(ui_measure(ui, title, 0, look).x, element->kind == ELEMENT_DIALOG ? DIALOG_WIDTH_MIN : 0);
    bool is_narrow = element->size[0]<least, overflows = element->least[1]> room.h;
    if (is_narrow) set_length(element, VIEW_WIDTH, least);
    if (overflows && element->kind != ELEMENT_ROW && element->kind != ELEMENT_STACK)
        element->fields[VIEW_SCROLL] = json_true();
    if (is_narrow || overflows) layout_anchored(element, &ruler, room, anchor);

    SDL_Rect box = layout_box(element);
    box = (SDL_Rect){box.x, box.y - heading, box.w, box.h + heading};
    SDL_Rect whole = rect_inset(box, -margin, -margin);
    if (margin) ui_panel(ui, whole);
    ui_label(ui, cut_top(&box, ui_row(ui)), title, look);
    return whole;
}
