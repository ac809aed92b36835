#include "client/hud/inspector.h"

/* In pixels past the viewport's edge. */
enum { LABEL_MARGIN = 100 };

/* With more labels than this, they are smaller. */
enum { CROWD = 40 };

static Colour colour_of(const json_t *object)
{
    const char *state = data_string(object, "state");
    return g_str_equal(state, "normal")    ? COLOUR_ACCENT
           : g_str_equal(state, "blocker") ? COLOUR_BAD
                                           : COLOUR_DIM;
}

/* The cells from which it can be set off. */
static void draw_range(const HudFrame *frame, const json_t *object, Point at)
{
    int range = g_str_equal(data_string(object, "trigger"), "none") ? 0 : data_int(object, "range");
    int reach = CLAMP(range, 0, LEVEL_RANGE_MAX) * CELL + CELL / 2;
    Point centre = cell_centre(cell_at(at));
    SDL_Point corners[5];
    for (int i = 0; i < 5; i++) {
        Cell side = direction_offset((DIR_NE + 2 * i) % DIR_NONE);
        corners[i] =
            stage_to_viewport(frame->stage, (Point){centre.x + side.x * reach, centre.y + side.y * reach}, 0);
    }
    SDL_Renderer *renderer = frame->renderer;
    SDL_Color colour = ui_rgba(frame->ui, colour_of(object));
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderDrawLines(renderer, corners, 5);
}

static const char *describe(const HudFrame *frame, const json_t *object)
{
    Ui *ui = frame->ui;
    const char *next = data_string(object, "next"), *user = data_string(object, "busy");
    const char *text =
        ui_format(ui, "%s\n%s %s %d%s%s", data_string(object, "name"), data_string(object, "state"),
                  data_string(object, "trigger"), data_int(object, "range"), *next ? "\n→ " : "", next);
    if (*user) text = ui_format(ui, "%s\n%s %s", text, tr(ui, "busy"), user);
    return text;
}

static void draw_label(const HudFrame *frame, const json_t *object, SDL_Point at, bool crowded)
{
    Ui *ui = frame->ui;

    /* Plain white needs no tinting, which in software costs more than the drawing. */
    TextStyle style = ui_style(ui, (Look){TEXT_SMALL, {255, 255, 255, 255}, ALIGN_CENTRE, .outlined = true});
    if (crowded) style.size = style.size * 3 / 4;
    fonts_draw(ui_fonts(ui), describe(frame, object), at.x, at.y, style);
}

void inspector_draw(const HudFrame *frame)
{
    const json_t *objects = hud_panel(frame, "inspect"), *object;
    SDL_Point size = frame->size;
    SDL_Rect near = rect_inset((SDL_Rect){0, 0, size.x, size.y}, -LABEL_MARGIN, -LABEL_MARGIN);
    size_t i;
    json_array_foreach (objects, i, object) draw_range(frame, object, data_point(object));
    json_array_foreach (objects, i, object) {
        SDL_Point at = stage_to_viewport(frame->stage, data_point(object), 0);
        if (SDL_PointInRect(&at, &near)) draw_label(frame, object, at, json_array_size(objects) > CROWD);
        int scale = ui_scale(frame->ui);
        SDL_Rect spot = {at.x / scale - UI_ICON / 2, at.y / scale - UI_ICON / 2, UI_ICON, UI_ICON};
        if (ui_hovering(frame->ui, spot)) ui_tooltip(frame->ui, spot, describe(frame, object));
    }
}
