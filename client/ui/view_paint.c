#include "client/ui/view_paint.h"

#include "client/ui/ui_state.h"
#include "client/ui/view_picture.h"
#include "common/base/each.h"

#include <math.h>

void paint_maps_by(Ui *ui, void (*paint)(void *context, const Element *element, SDL_Rect box), void *context)
{
    ui->maps = (MapSource){paint, context};
}

const char *painter_text(const Painter *painter, const Element *element, ViewField field)
{
    return element->fields[field] ? ui_text(painter->ui, painter->connection, element->fields[field]) : "";
}

static Colour faded(Colour colour, const Element *element)
{
    return colour_faded(colour, element_number(element, VIEW_OPACITY, 1));
}

static Look look_of(const Element *element)
{
    if (element->kind == ELEMENT_GAUGE) return (Look){TEXT_SMALL, .align = ALIGN_CENTRE, .outlined = true};
    return (Look){element_word(element, VIEW_SIZE, TEXT_BODY),
                  faded(ui_colour(element_string(element, VIEW_COLOUR), COLOUR_TEXT), element),
                  element_word(element, VIEW_ALIGN, ALIGN_LEFT), element_flag(element, VIEW_BOLD),
                  element_flag(element, VIEW_OUTLINED)};
}

/* "" when that action has no key on the device in use. */
static const char *key_of(Ui *ui, const Element *element)
{
    Action action = action_parse(element_string(element, VIEW_ACTION));
    return action == ACTION_COUNT ? "" : ui_key_name(ui, action);
}

static SDL_Point measure(const void *context, const Element *element, int width)
{
    const Painter *painter = context;
    if (element->kind == ELEMENT_PICTURE) return view_picture_size(painter->ui, element);
    if (element->kind == ELEMENT_KEY) {
        const char *key = key_of(painter->ui, element);
        return (SDL_Point){*key ? ui_key_cap_width(painter->ui, key) : 0, ui_line(painter->ui)};
    }
    const char *text = painter_text(painter, element, VIEW_TEXT);
    if (!*text) return (SDL_Point){0};
    Look look = look_of(element);
    SDL_Point size = ui_measure(painter->ui, text, width, look);
    int lines = element_length(element, VIEW_LINES, 0);
    if (lines) size.y = MIN(size.y, lines * ui_measure(painter->ui, "", 0, look).y);
    return size;
}

Ruler painter_ruler(const Painter *painter)
{
    return (Ruler){measure, painter, ui_line(painter->ui), ui_row(painter->ui)};
}

static void paint_text(const Painter *painter, const Element *element, SDL_Rect box)
{
    Ui *ui = painter->ui;
    Look look = look_of(element);
    g_autoptr(GArray) marks = g_array_new(false, false, sizeof(TextMark));
    g_autofree char *text = translation_render_marked(connection_translation(painter->connection),
                                                      element->fields[VIEW_TEXT], marks);
    look.runs = ui_runs(ui, marks, 0);
    if (box.h < 2 * ui_measure(ui, "", 0, look).y - 1 || element_length(element, VIEW_LINES, 0) == 1)
        ui_label(ui, box, text, look);
    else
        ui_paragraph(ui, rect_centred(box, box.w, measure(painter, element, MAX(1, box.w)).y), text, look);
}

static void paint_gauge(const Painter *painter, const Element *element, SDL_Rect box)
{
    Ui *ui = painter->ui;
    double most = element_number(element, VIEW_MAX, 1);
    double fraction = most > 0 ? element_number(element, VIEW_VALUE, 0) / most : 0;
    bool is_low = fraction < element_number(element, VIEW_WARN, -INFINITY);
    bool blinks = is_low && ui->settings->flashes && fmod(ui_time(ui), 0.8) < 0.3;
    ui_bar(ui, box, fraction,
           blinks ? COLOUR_ACCENT : ui_colour(element_string(element, VIEW_COLOUR), COLOUR_GOOD));
    ui_label(ui, box, painter_text(painter, element, VIEW_TEXT), look_of(element));
    if (is_low)
        ui_label(ui, rect_inset(box, 3, 0), "!",
                 (Look){.align = ALIGN_RIGHT, .bold = true, .outlined = true});
}

void paint_element(const Painter *painter, const Element *element, int shift)
{
    Ui *ui = painter->ui;
    SDL_Rect box = layout_box(element), inside = layout_inside(element);
    box.y -= shift;
    inside.y -= shift;
    const char *frame = element_string(element, VIEW_FRAME);
    if (element->fields[VIEW_FILL])
        ui_fill(ui, box, faded(ui_colour(element_string(element, VIEW_FILL), COLOUR_SHADE), element));
    if (g_str_equal(frame, "backing"))
        ui_backing(ui, box, 1);
    else if (*frame && !g_str_equal(frame, "none"))
        ui_frame(ui, box, frame);
    if (element->fields[VIEW_TOOLTIP] && ui_hovering(ui, box))
        ui_tooltip(ui, box, g_strstrip((char *)painter_text(painter, element, VIEW_TOOLTIP)));
    Action pressed =
        element->fields[VIEW_PRESS] ? action_parse(element_string(element, VIEW_PRESS)) : ACTION_COUNT;
    if (pressed != ACTION_COUNT && ui_take_click(ui, box)) {
        /* The click is not also an attack. */
        input_consume(ui->input);
        intent_press_next(ui, pressed);
    }
    if (element->kind == ELEMENT_KEY && *key_of(ui, element))
        ui_key_cap(ui, inside.x, inside.y, key_of(ui, element));
    if (element->kind == ELEMENT_TEXT) paint_text(painter, element, inside);
    if (element->kind == ELEMENT_PICTURE) view_picture_paint(ui, element, inside);
    if (element->kind == ELEMENT_GAUGE) paint_gauge(painter, element, inside);
    if (element->kind == ELEMENT_MAP && ui->maps.paint) ui->maps.paint(ui->maps.context, element, inside);
}

void paint_tree(const Painter *painter, const Element *element, int shift)
{
    paint_element(painter, element, shift);
    FOR_EACH (Element, child, element->children) paint_tree(painter, child, shift);
}
