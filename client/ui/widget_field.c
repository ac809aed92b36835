/* The widget that shows a TextField, and lets the player type into it. */
#include "client/ui/ui_state.h"

#include <math.h>

static const char *shown_part(Ui *ui, const TextField *field, const char *start, const char *end)
{
    GString *shown = g_string_new(NULL);
    for (const char *at = start; at < end; at = g_utf8_next_char(at))
        g_string_append_unichar(shown, field->secret ? 0x2022 : g_utf8_get_char(at));
    return ui_keep(ui, g_string_free(shown, false));
}

/* Slides the text so that the caret stays in the box. */
static void draw_editing(Ui *ui, SDL_Rect box, TextField *field)
{
    const char *at = text_field_caret(field), *composing = input_composition(ui->input);
    const char *before = shown_part(ui, field, field->text, at),
               *after = shown_part(ui, field, at, at + strlen(at));
    TextStyle style = ui_style(ui, (Look){0});
    SDL_Rect area = ui_pixels(ui, box);
    int composed_from = fonts_measure(ui_fonts(ui), before, style).x;
    int caret_x = fonts_measure(ui_fonts(ui), ui_format(ui, "%s%s", before, composing), style).x;
    int height = fonts_line_height(style.size);
    int x = area.x - MAX(0, caret_x + ui_scale(ui) - area.w), y = area.y + (area.h - height) / 2;

    SDL_Rect outer = ui_clip(ui, box);
    fonts_draw(ui_fonts(ui), ui_format(ui, "%s%s%s", before, composing, after), x, y, style);
    ui_fill_pixels(ui, (SDL_Rect){x + composed_from, y + height - 1, caret_x - composed_from, 1},
                   COLOUR_ACCENT);
    if (fmod(ui_time(ui), 1) < 0.6)
        ui_fill_pixels(ui, (SDL_Rect){x + caret_x, y, ui_scale(ui), height}, COLOUR_ACCENT);
    ui_unclip(ui, outer);
}

static bool edit(Ui *ui, SDL_Rect box, TextField *field, bool keyboard_clicked)
{
    if (ui->intent.captured && input_device(ui->input) != DEVICE_KEYBOARD)
        return screen_keyboard_edit(ui, field);
    intent_capture(ui, false);
    if (keyboard_clicked || (ui_pad_in_use(ui) && ui_take(ui, MENU_CONFIRM))) screen_keyboard_open(ui, field);
    focus_note_typing(ui);
    input_want_text(ui->input, ui_pixels(ui, box));
    bool entered = text_field_type(field, ui->input);
    return ui_take(ui, MENU_CONFIRM) || entered;
}

static void draw_keyboard_icon(Ui *ui, SDL_Rect box)
{
    SDL_Rect icon = rect_centred(box, 11, 7);
    ui_fill(ui, icon, ui_hovering(ui, box) ? COLOUR_ACCENT : COLOUR_DIM);
    for (int key = 0; key < 10; key++)
        ui_fill(ui, (SDL_Rect){icon.x + 1 + key % 5 * 2, icon.y + 1 + key / 5 * 2, 1, 1}, COLOUR_INK);
    ui_fill(ui, (SDL_Rect){icon.x + 3, icon.y + 5, 5, 1}, COLOUR_INK);
}

bool ui_field(Ui *ui, SDL_Rect box, TextField *field, const char *placeholder)
{
    SDL_Rect inside = rect_inset(box, UI_GAP + 1, 2), icon = {0};
    if (input_device(ui->input) == DEVICE_MOUSE) icon = cut_right(&inside, UI_ICON - 2);
    Interaction widget = focus_add_field(ui, box);
    bool focused = widget.focused,
         entered = focused && edit(ui, box, field, widget.chosen && ui_hovering(ui, icon));
    const char *shown = shown_part(ui, field, field->text, field->text + strlen(field->text));
    if (focused) screen_keyboard_preview(ui, shown);

    ui_frame(ui, box, focused ? "ui/button_focus" : "ui/slot");
    ui_fill(ui, rect_inset(box, 2, 2), COLOUR_INK);
    if (icon.w) draw_keyboard_icon(ui, icon);
    if (!*shown && placeholder && !(focused && *input_composition(ui->input)))
        ui_label(ui, rect_inset(inside, 2, 0), placeholder, (Look){.colour = COLOUR_FAINT});
    if (focused)
        draw_editing(ui, inside, field);
    else
        ui_label(ui, inside, shown, (Look){0});
    return entered;
}
