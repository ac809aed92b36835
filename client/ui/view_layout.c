#include "client/ui/view_layout.h"

#include "common/base/each.h"

#include <math.h>

typedef enum { X, Y } Axis;

enum {
    LIST_ROWS = 8,
    CELL_SIDE_MIN = 24,
    TEXT_WIDTH_MIN = 12,
    TAB_WIDTH = 60,
    ICON_SIDE_MAX = 48,
    EXTENT_MAX = 1 << 20
};
enum {
    PANEL_PADDING = 2 * UI_GAP,
    GAUGE_WIDTH = 64,
    GAUGE_HEIGHT = 5,
    MAP_SIDE = 96,
    FIELD_WIDTH = 120,
    BUTTON_WIDTH_MIN = 18
};

typedef struct {
    int least, wanted;
} Extent;

static bool takes_room(const Element *parent, const Element *child)
{
    return child->kind != ELEMENT_DIALOG &&
           (parent->kind != ELEMENT_TABS || child == element_selection(parent));
}

static int padding(const Element *element, Axis axis)
{
    const char *frame = element_string(element, VIEW_FRAME);
    bool is_framed =
        *frame ? !g_str_equal(frame, "none") : element->kind == ELEMENT_BUTTON && element->children->len;
    int usual = g_str_equal(frame, "ui/panel") ? PANEL_PADDING : is_framed ? UI_GAP : 0;
    return element_length(element, VIEW_PADDING, usual) +
           (axis == X ? element_length(element, VIEW_INDENT, 0) : 0);
}

static int gap(const Element *element)
{
    return element_length(element, VIEW_GAP, element->kind == ELEMENT_GRID ? 2 : UI_GAP);
}

static int grid_lines(const Element *grid, Axis axis)
{
    return axis == X ? element_columns(grid)
                     : ((int)grid->children->len + element_columns(grid) - 1) / element_columns(grid);
}

/* Whether its children follow one another along that axis. */
static bool runs_along(const Element *element, Axis axis)
{
    ElementKind kind = element->kind;
    return axis == X ? kind == ELEMENT_ROW || kind == ELEMENT_BUTTON
                     : kind == ELEMENT_COLUMN || kind == ELEMENT_DIALOG;
}

static int weight(const Element *element)
{
    return element_length(element, VIEW_GROW, 0);
}

static const json_t *fixed_length(const Element *element, Axis axis)
{
    return element->fields[axis == X ? VIEW_WIDTH : VIEW_HEIGHT];
}

static Extent children_extent(const Element *element, Axis axis)
{
    Extent total = {0};
    int space = 0;
    FOR_EACH (Element, child, element->children) {
        if (!takes_room(element, child)) continue;
        if (runs_along(element, axis))
            total = (Extent){total.least + space + child->least[axis],
                             total.wanted + space + child->wanted[axis]};
        else
            total = (Extent){MAX(total.least, child->least[axis]), MAX(total.wanted, child->wanted[axis])};
        total = (Extent){MIN(total.least, EXTENT_MAX), MIN(total.wanted, EXTENT_MAX)};
        space = gap(element);
    }
    if (element->kind != ELEMENT_GRID) return total;
    gint64 lines = grid_lines(element, axis), gaps = MAX(0, lines - 1) * gap(element);
    return (Extent){(int)MIN(lines * total.least + gaps, EXTENT_MAX),
                    (int)MIN(lines * total.wanted + gaps, EXTENT_MAX)};
}

int layout_row_height(const Element *list, const Ruler *ruler)
{
    return MAX(ruler->row, children_extent(list, Y).wanted);
}

SDL_Point layout_cell_size(const Element *list)
{
    return (SDL_Point){MAX(CELL_SIDE_MIN, children_extent(list, X).wanted),
                       MAX(CELL_SIDE_MIN, children_extent(list, Y).wanted)};
}

static Extent cells_extent(const Element *list, Axis axis)
{
    SDL_Point cell = layout_cell_size(list);
    int columns = element_columns(list), needed = (list->count + columns - 1) / columns;
    int width = (int)MIN((gint64)columns * (cell.x + CELL_GAP) - CELL_GAP + SCROLL_BAR_ROOM, EXTENT_MAX);
    int rows = CLAMP(element_length(list, VIEW_ROWS, MIN(needed, LIST_ROWS)), 1, LIST_ROWS_MAX);
    return axis == X ? (Extent){width, width} : (Extent){cell.y, rows * (cell.y + CELL_GAP) - CELL_GAP};
}

int layout_content_height(const Element *element)
{
    return children_extent(element, Y).wanted;
}

static Extent picture_extent(const Element *element, const Ruler *ruler, Axis axis)
{
    if (element_flag(element, VIEW_COVER)) return (Extent){0};
    SDL_Point size = ruler->measure(ruler->context, element, 0);
    int own = axis == X ? size.x : size.y, other = axis == X ? size.y : size.x;
    if (axis == Y && size.x > 0 && (fixed_length(element, X) || layout_inside(element).w < size.x))
        own = (int)((gint64)own * layout_inside(element).w / other);
    if (axis == X && size.y > 0 && fixed_length(element, Y))
        own = (int)((gint64)own * element_length(element, VIEW_HEIGHT, 0) / other);
    own = MIN(own, EXTENT_MAX);
    return (Extent){MIN(own, ICON_SIDE_MAX), own};
}

static Extent content_width(const Element *element, const Ruler *ruler)
{
    Extent inner = children_extent(element, X);
    int text = element->fields[VIEW_TEXT] || element->kind == ELEMENT_KEY
                   ? ruler->measure(ruler->context, element, 0).x
                   : 0;
    switch (element->kind) {
    case ELEMENT_TEXT: return (Extent){MIN(text, TEXT_WIDTH_MIN), text};
    case ELEMENT_KEY: return (Extent){text, text};
    case ELEMENT_GAUGE: return (Extent){TEXT_WIDTH_MIN, MAX(GAUGE_WIDTH, text + 2 * UI_GAP)};
    case ELEMENT_MAP: return (Extent){ICON_SIDE_MAX, MAP_SIDE};
    case ELEMENT_FIELD: return (Extent){FIELD_WIDTH / 3, FIELD_WIDTH};
    case ELEMENT_STEPPER: return (Extent){FIELD_WIDTH / 2, MAX(FIELD_WIDTH, 2 * text + 4 * UI_GAP)};
    case ELEMENT_TABS: return (Extent){inner.least, MAX(inner.wanted, (element->count + 1) * TAB_WIDTH)};
    case ELEMENT_LIST: return (Extent){inner.least, inner.wanted + SCROLL_BAR_ROOM + 2 * UI_GAP};
    case ELEMENT_BUTTON:
        return element->children->len ? inner
                                      : (Extent){BUTTON_WIDTH_MIN, MAX(BUTTON_WIDTH_MIN, text + 4 * UI_GAP)};
    default:
        return (Extent){inner.least,
                        inner.wanted + (element_flag(element, VIEW_SCROLL) ? SCROLL_BAR_ROOM : 0)};
    }
}

static Extent content_height(const Element *element, const Ruler *ruler)
{
    Extent inner = children_extent(element, Y);
    int height = ruler->row;
    switch (element->kind) {
    case ELEMENT_TEXT:
        height = ruler->measure(ruler->context, element, MAX(1, layout_inside(element).w)).y;
        break;
    case ELEMENT_MAP: return (Extent){ICON_SIDE_MAX, MAP_SIDE};
    case ELEMENT_GAUGE: height = element->fields[VIEW_TEXT] ? ruler->line : GAUGE_HEIGHT; break;
    case ELEMENT_KEY: height = ruler->line; break;
    case ELEMENT_FIELD:
    case ELEMENT_STEPPER: break;
    case ELEMENT_BUTTON: return element->children->len ? inner : (Extent){height, height};
    case ELEMENT_TABS:
        return (Extent){inner.least + height + gap(element), inner.wanted + height + gap(element)};
    case ELEMENT_LIST:
        height = layout_row_height(element, ruler);
        int rows = element_length(element, VIEW_ROWS, MIN(element->count, LIST_ROWS));
        return (Extent){element->count ? height : 0, height * MIN(rows, LIST_ROWS_MAX)};
    default:
        return (Extent){element_flag(element, VIEW_SCROLL) ? MIN(inner.wanted, height) : inner.least,
                        inner.wanted};
    }
    return (Extent){height, height};
}

static void measure(Element *element, const Ruler *ruler, Axis axis)
{
    FOR_EACH (Element, child, element->children)
        if (takes_room(element, child)) measure(child, ruler, axis);
    bool has_cells = element->kind == ELEMENT_LIST && element->fields[VIEW_COLUMNS];
    Extent extent = element->kind == ELEMENT_PICTURE ? picture_extent(element, ruler, axis)
                    : has_cells                      ? cells_extent(element, axis)
                    : axis == X                      ? content_width(element, ruler)
                                                     : content_height(element, ruler);
    int border = 2 * padding(element, axis), least = extent.least + border, wanted = extent.wanted + border;
    if (fixed_length(element, axis)) {
        wanted = element_length(element, axis == X ? VIEW_WIDTH : VIEW_HEIGHT, wanted);
        if (wanted <= ICON_SIDE_MAX) least = wanted;
    }
    element->wanted[axis] = MIN(wanted, EXTENT_MAX);
    element->least[axis] = MIN(least, element->wanted[axis]);
}

static void place(Element *element, const Ruler *ruler, Axis axis, int at, int size);

static int anchor_along(int anchor, Axis axis)
{
    return axis == X ? anchor % 3 : anchor / 3;
}

/* It fills the space, unless it has a length or an anchor of its own. `usual` is 0, 1 or 2: start, middle,
 * end. */
static void place_within(Element *element, const Ruler *ruler, Axis axis, int at, int space, int usual)
{
    int anchor = element_word(element, VIEW_ANCHOR, -1);
    int size = anchor >= 0 || fixed_length(element, axis) ? MIN(space, element->wanted[axis]) : space;
    place(element, ruler, axis, at + (space - size) * (anchor >= 0 ? anchor_along(anchor, axis) : usual) / 2,
          size);
}

/* Those that grow share what the others leave. When there is too little, each gives up what it can spare. */
static void place_in_line(Element *element, const Ruler *ruler, Axis axis, int at, int space)
{
    gint64 spare = space + gap(element), weights = 0, slack = 0;
    FOR_EACH (Element, child, element->children) {
        if (!takes_room(element, child)) continue;
        weights += weight(child);
        spare -= gap(element) + (weight(child) ? child->least : child->wanted)[axis];
        slack += weight(child) ? 0 : child->wanted[axis] - child->least[axis];
    }
    gint64 lacking = CLAMP(-spare, 0, slack), shared = MAX(spare, 0);
    FOR_EACH (Element, child, element->children)
        shared += weight(child) && takes_room(element, child) ? child->least[axis] : 0;
    int end = at + space;
    FOR_EACH (Element, child, element->children) {
        if (!takes_room(element, child)) continue;
        gint64 size = child->wanted[axis], own_slack = size - child->least[axis];
        if (weight(child)) {
            size = MAX(child->least[axis], shared * weight(child) / weights);
            shared -= size;
            weights -= weight(child);
        } else if (lacking && own_slack) {
            gint64 given = lacking * own_slack / slack;
            size -= given;
            lacking -= given;
            slack -= own_slack;
        }
        place(child, ruler, axis, at, (int)CLAMP(size, 0, MAX(0, end - at)));
        at = MIN(end, at + child->size[axis] + gap(element));
    }
}

static void place_in_grid(Element *grid, const Ruler *ruler, Axis axis, int at, int space)
{
    gint64 lines = grid_lines(grid, axis), pitch = space + gap(grid);
    FOR_EACH (Element, child, grid->children) {
        gint64 line =
            axis == X ? (int)child_index % element_columns(grid) : (int)child_index / element_columns(grid);
        int start = (int)(pitch * line / lines), end = (int)(pitch * (line + 1) / lines) - gap(grid);
        place_within(child, ruler, axis, at + start, MAX(0, end - start), 1);
    }
}

static void place(Element *element, const Ruler *ruler, Axis axis, int at, int size)
{
    at += (int)lround(CLAMP(element_number(element, axis == X ? VIEW_OFFSET_X : VIEW_OFFSET_Y, 0),
                            -VIEW_LENGTH_MAX, VIEW_LENGTH_MAX));
    element->at[axis] = at;
    element->size[axis] = size;
    int taken = padding(element, axis), space = MAX(0, size - 2 * taken);
    if (element_flag(element, VIEW_SCROLL))
        space = axis == X ? MAX(0, space - SCROLL_BAR_ROOM) : MAX(space, layout_content_height(element));
    if (element->kind == ELEMENT_TABS && axis == Y) {
        taken += ruler->row + gap(element);
        space = MAX(0, space - ruler->row - gap(element));
    }
    if (runs_along(element, axis)) {
        place_in_line(element, ruler, axis, at + taken, space);
    } else if (element->kind == ELEMENT_GRID) {
        place_in_grid(element, ruler, axis, at + taken, space);
    } else {
        FOR_EACH (Element, child, element->children)
            if (takes_room(element, child))
                place_within(child, ruler, axis, at + taken, space, !runs_along(element, Y));
    }
}

void layout_anchored(Element *element, const Ruler *ruler, SDL_Rect room, int anchor)
{
    anchor = element_word(element, VIEW_ANCHOR, anchor);
    for (Axis axis = X; axis <= Y; axis++) {
        measure(element, ruler, axis);
        int space = axis == X ? room.w : room.h,
            size = weight(element) ? space : MIN(space, element->wanted[axis]);
        place(element, ruler, axis,
              (axis == X ? room.x : room.y) + (space - size) * anchor_along(anchor, axis) / 2, size);
    }
}

void layout_filling(Element *element, const Ruler *ruler, SDL_Rect box)
{
    measure(element, ruler, X);
    place(element, ruler, X, box.x, box.w);
    measure(element, ruler, Y);
    place(element, ruler, Y, box.y, box.h);
}

SDL_Rect layout_box(const Element *element)
{
    return (SDL_Rect){element->at[X], element->at[Y], element->size[X], element->size[Y]};
}

SDL_Rect layout_inside(const Element *element)
{
    return rect_inset(layout_box(element), padding(element, X), padding(element, Y));
}
