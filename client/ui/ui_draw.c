/* The surface: its scale, and all that draws on it. */
#include "client/ui/ui_state.h"
#include "common/base/each.h"

#include <math.h>

enum { SLICE = 8 };
enum { SHRINK_PERCENT_MIN = 80, SHRINK_PIXELS_MIN = 7, TEXT_STEP_PERCENT = 2 };
static const double ROOMY = 0.8;
enum { SCREEN_WIDTH_MIN = 400, SCREEN_HEIGHT_MIN = 300 };

static void follow_skin(Ui *ui)
{
    Surface *surface = &ui->surface;
    if (surface->skin_revision == ui->skin->revision && surface->has_plain_font == ui->settings->plain_font)
        return;
    surface->skin_revision = ui->skin->revision;
    surface->has_plain_font = ui->settings->plain_font;
    for (Face face = FACE_TEXT; face <= FACE_TITLE; face++)
        fonts_choose(surface->fonts, face, skin_load_lettering(ui->skin, face, surface->has_plain_font));
    for (Swatch swatch = 0; swatch < SWATCH_COUNT; swatch++) {
        uint32_t rgb = theme_colour(&ui->skin->theme, swatch);
        surface->palette[swatch] = (SDL_Color){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb};
    }
}

/* Wrapped text grows with the square of its size, so it grows back only as far as even that would fit. */
static void fit_text(Ui *ui)
{
    Surface *surface = &ui->surface;
    int wanted = ui->settings->text_size, percent = surface->text_percent;
    if (surface->fullness == 0)
        percent = wanted;
    else if (surface->fullness > 1)
        percent = (int)(percent / sqrt(surface->fullness)) - TEXT_STEP_PERCENT;
    else if (surface->fullness < ROOMY)
        percent = (int)(percent * sqrt(ROOMY / surface->fullness));
    surface->text_percent = MIN(MAX(percent, 100), wanted);
    surface->fullness = 0;
}

void ui_need_room(Ui *ui, int length, int room)
{
    ui->surface.fullness = MAX(ui->surface.fullness, (double)length / MAX(room, 1));
}

int ui_widen(const Ui *ui, int width)
{
    return MAX(width, MIN(width * ui->surface.text_percent / 100, ui->surface.screen.w - 2 * UI_GAP));
}

void ui_resize(Ui *ui, SDL_Point size, int scale)
{
    if (!scale) scale = MAX(1, MIN(size.x / SCREEN_WIDTH_MIN, size.y / SCREEN_HEIGHT_MIN));
    ui->surface.scale = scale;
    ui->surface.screen = (SDL_Rect){0, 0, (size.x + scale - 1) / scale, (size.y + scale - 1) / scale};
    ui->surface.clip = ui->surface.screen;
}

void surface_begin(Ui *ui, SDL_Point size, double seconds)
{
    follow_skin(ui);
    fit_text(ui);
    ui_resize(ui, size, 0);
    ui->surface.time += seconds;
}

double ui_time(const Ui *ui)
{
    return ui->surface.time;
}

SDL_Rect ui_screen(const Ui *ui)
{
    return ui->surface.screen;
}

int ui_scale(const Ui *ui)
{
    return ui->surface.scale;
}

SDL_Rect ui_pixels(const Ui *ui, SDL_Rect box)
{
    return (SDL_Rect){box.x * ui->surface.scale, box.y * ui->surface.scale, box.w * ui->surface.scale,
                      box.h * ui->surface.scale};
}

int ui_line(const Ui *ui)
{
    return (fonts_line_height(ui_style(ui, (Look){0}).size) + ui->surface.scale - 1) / ui->surface.scale;
}

int ui_row(const Ui *ui)
{
    return MAX(ui_line(ui) + 6, UI_ICON + 2);
}

Fonts *ui_fonts(Ui *ui)
{
    return ui->surface.fonts;
}

static int em_of(const Ui *ui, TextSize size, int percent)
{
    static const double UNITS[] = {
        [TEXT_BODY] = 8, [TEXT_SMALL] = 6.75, [TEXT_HEADING] = 11.5, [TEXT_TITLE] = 36};
    return (int)(UNITS[size] * ui->surface.scale * percent / 100 + 0.5);
}

TextStyle ui_style(const Ui *ui, Look look)
{
    Colour given = look.colour;
    bool is_given = given.is_swatch || given.r || given.g || given.b || given.a;
    return (TextStyle){.size = em_of(ui, look.size, look.size == TEXT_TITLE ? 100 : ui->surface.text_percent),
                       .colour = ui_rgba(ui, is_given ? given : COLOUR_TEXT),
                       .align = look.align,
                       .hidden = look.hidden,
                       .bold = look.bold,
                       .face = look.size == TEXT_TITLE     ? FACE_TITLE
                               : look.size == TEXT_HEADING ? FACE_HEADING
                               : look.tabular              ? FACE_MONO
                                                           : FACE_TEXT,
                       .outlined = look.outlined,
                       .runs = look.runs};
}

Colour ui_colour(const char *name, Colour otherwise)
{
    int index = colour_name_index(name);
    uint32_t rgba;
    if (colour_parse_hex(name, &rgba))
        return (Colour){(Uint8)(rgba >> 24), (Uint8)(rgba >> 16), (Uint8)(rgba >> 8), (Uint8)rgba};
    return index < 0 ? otherwise : COLOUR_OF((Swatch)index);
}

SDL_Color ui_rgba(const Ui *ui, Colour colour)
{
    SDL_Color rgba =
        colour.is_swatch ? ui->surface.palette[colour.swatch] : (SDL_Color){colour.r, colour.g, colour.b};
    rgba.a = colour.a;
    return rgba;
}

const TextRun *ui_runs(Ui *ui, const GArray *marks, int first)
{
    TextRun *runs = g_new(TextRun, marks->len + 1), *run = runs;
    FOR_EACH_VALUE (TextMark, mark, marks)
        if (mark->pause == 0)
            *run++ = (TextRun){mark->at - first, ui_rgba(ui, ui_colour(mark->colour, (Colour){0}))};
    *run = (TextRun){G_MAXINT};
    g_ptr_array_add(ui->words.frame_strings, runs);
    return runs;
}

SDL_Rect ui_clip(Ui *ui, SDL_Rect box)
{
    SDL_Rect outer = ui->surface.clip;
    /* SDL takes an empty box for no clipping. */
    if (!SDL_IntersectRect(&box, &outer, &ui->surface.clip)) ui->surface.clip = (SDL_Rect){-1, -1, 1, 1};
    SDL_Rect area = ui_pixels(ui, ui->surface.clip);
    SDL_RenderSetClipRect(ui->surface.renderer, &area);
    return outer;
}

void ui_unclip(Ui *ui, SDL_Rect outer)
{
    ui->surface.clip = outer;
    SDL_Rect area = ui_pixels(ui, outer);
    SDL_RenderSetClipRect(ui->surface.renderer, SDL_RectEquals(&outer, &ui->surface.screen) ? NULL : &area);
}

static int to_units(const Ui *ui, int pixels)
{
    return (pixels + ui->surface.scale - 1) / ui->surface.scale;
}

static int smallest_em(const Ui *ui, TextSize size)
{
    return MAX(SHRINK_PIXELS_MIN, em_of(ui, size, size == TEXT_TITLE ? 100 / 3 : SHRINK_PERCENT_MIN));
}

void ui_label(Ui *ui, SDL_Rect box, const char *text, Look look)
{
    SDL_Rect area = ui_pixels(ui, box);
    if (area.w <= 0) return;
    TextStyle style = ui_style(ui, look);
    style.size = MIN(style.size, MAX(area.h, em_of(ui, look.size, 100)));
    while (style.size > smallest_em(ui, look.size) &&
           fonts_measure(ui->surface.fonts, text, style).x > area.w)
        style.size--;
    style.width = area.w;
    style.lines = 1;
    fonts_draw(ui->surface.fonts, text, area.x, area.y + (area.h - fonts_line_height(style.size)) / 2, style);
}

int ui_paragraph(Ui *ui, SDL_Rect box, const char *text, Look look)
{
    SDL_Rect area = ui_pixels(ui, box);
    if (area.w <= 0) return 0;
    TextStyle style = ui_style(ui, look);
    style.width = area.w;
    while (style.size > smallest_em(ui, look.size) &&
           fonts_measure(ui->surface.fonts, text, style).y > area.h)
        style.size--;
    style.lines = area.h / fonts_line_height(style.size);
    if (style.lines <= 0) return 0;
    return to_units(ui, fonts_draw(ui->surface.fonts, text, area.x, area.y, style).y);
}

SDL_Point ui_measure(Ui *ui, const char *text, int width, Look look)
{
    TextStyle style = ui_style(ui, look);
    style.width = width * ui->surface.scale;
    SDL_Point size = fonts_measure(ui->surface.fonts, text, style);
    return (SDL_Point){to_units(ui, size.x), to_units(ui, size.y)};
}

void ui_fill_pixels(Ui *ui, SDL_Rect area, Colour colour)
{
    if (SDL_RectEmpty(&area)) return;
    SDL_Color rgba = ui_rgba(ui, colour);
    SDL_SetRenderDrawBlendMode(ui->surface.renderer,
                               rgba.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(ui->surface.renderer, rgba.r, rgba.g, rgba.b, rgba.a);
    SDL_RenderFillRect(ui->surface.renderer, &area);
}

void ui_fill(Ui *ui, SDL_Rect box, Colour colour)
{
    ui_fill_pixels(ui, ui_pixels(ui, box), colour);
}

void ui_backing(Ui *ui, SDL_Rect box, double opacity)
{
    Colour colour = colour_faded(COLOUR_INK, 0.8 * opacity);
    ui_fill(ui, rect_inset(cut_top(&box, 1), 1, 0), colour);
    ui_fill(ui, rect_inset(cut_bottom(&box, 1), 1, 0), colour);
    ui_fill(ui, box, colour);
}

void ui_face(Ui *ui, SDL_Rect box, const Picture *face)
{
    enum { STOCK_FACE_SIDE = 48 };
    SDL_Rect area = ui_pixels(ui, box), whole = {0, 0, face->width, face->height};
    if (face->width != STOCK_FACE_SIDE || face->height != STOCK_FACE_SIDE) {
        picture_draw_fitted(ui->surface.renderer, face, area);
        return;
    }
    /* The stock faces have a margin to lose, and so keep their pixels whole. */
    int scale = (area.w + face->width - 1) / face->width;
    SDL_Rect part = face->width > 2 * area.w ? whole : rect_centred(whole, area.w / scale, area.h / scale);
    area = rect_centred(area, part.w * scale, part.h * scale);
    picture_draw(ui->surface.renderer, face, &part, area, (Brush){0});
}

void ui_dim(Ui *ui)
{
    ui_fill(ui, ui->surface.screen, colour_faded(COLOUR_INK, 0.63));
}

void ui_picture(Ui *ui, SDL_Rect box, const char *name)
{
    SDL_Rect area = ui_pixels(ui, box);
    picture_draw(ui->surface.renderer, pictures_get(ui->surface.pictures, name), NULL, area, (Brush){0});
}

void ui_frame(Ui *ui, SDL_Rect box, const char *name)
{
    const Picture *art = pictures_get(ui->surface.pictures, name);
    int edge = MIN(SLICE, MIN(MIN(box.w, art->width), MIN(box.h, art->height)) / 2);
    const int from_x[] = {0, edge, art->width - edge, art->width};
    const int from_y[] = {0, edge, art->height - edge, art->height};
    const int to_x[] = {0, edge, box.w - edge, box.w}, to_y[] = {0, edge, box.h - edge, box.h};
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++) {
            SDL_Rect from = {from_x[x], from_y[y], from_x[x + 1] - from_x[x], from_y[y + 1] - from_y[y]};
            SDL_Rect to = ui_pixels(ui, (SDL_Rect){box.x + to_x[x], box.y + to_y[y], to_x[x + 1] - to_x[x],
                                                   to_y[y + 1] - to_y[y]});
            picture_draw(ui->surface.renderer, art, &from, to, (Brush){0});
        }
}

SDL_Rect ui_panel(Ui *ui, SDL_Rect box)
{
    ui_frame(ui, box, "ui/panel");
    return rect_inset(box, UI_BORDER, UI_BORDER);
}

void ui_bar(Ui *ui, SDL_Rect box, double fraction, Colour colour)
{
    ui_fill(ui, box, COLOUR_INK);
    SDL_Rect inside = rect_inset(box, 1, 1);
    ui_fill(ui, inside, COLOUR_SHADE);
    inside.w = fraction > 0 ? MAX(1, (int)(inside.w * MIN(fraction, 1))) : 0;
    ui_fill(ui, inside, colour);
    ui_fill(ui, cut_top(&inside, 1), (Colour){255, 255, 255, 80});
    ui_fill(ui, cut_bottom(&inside, 1), (Colour){0, 0, 0, 60});
}

void ui_arrow(Ui *ui, SDL_Rect box, int dx, int dy, Colour colour)
{
    int x = box.x + box.w / 2, y = box.y + box.h / 2;
    for (int i = 0; i < 3; i++) {
        SDL_Rect upright = {x + dx * (1 - i), y - i - 1, 1, 2 * i + 2};
        SDL_Rect level = {x - i - 1, y + dy * (1 - i), 2 * i + 2, 1};
        ui_fill(ui, dx ? upright : level, colour);
    }
}

const char *ui_key_name(Ui *ui, Action action)
{
    return input_label(ui->input, action);
}

int ui_key_cap_width(Ui *ui, const char *name)
{
    return MAX(ui_line(ui), ui_measure(ui, name, 0, (Look){TEXT_SMALL}).x + UI_GAP + 2);
}

int ui_key_cap(Ui *ui, int x, int y, const char *name)
{
    SDL_Rect cap = {x, y, ui_key_cap_width(ui, name), ui_line(ui)}, face = cap;
    face.h--;
    const Colour side = colour_faded(COLOUR_INK, 0.45);
    ui_fill(ui, rect_inset(cap, 1, 0), COLOUR_KEY);
    ui_fill(ui, rect_inset(cap, 0, 1), COLOUR_KEY);
    ui_fill(ui, (SDL_Rect){cap.x + 1, face.y + face.h, cap.w - 2, 1}, side);
    ui_label(ui, face, name, (Look){TEXT_SMALL, COLOUR_INK, ALIGN_CENTRE});
    return cap.w;
}
