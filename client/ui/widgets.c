#include "client/ui/ui_state.h"

enum { ARROW_WIDTH = 12, SLIDER_STEP = 5, TOOLTIP_WIDTH = 150, QUESTION_WIDTH = 280 };

void ui_highlight(Ui *ui, SDL_Rect box, bool focused)
{
    ui_fill(ui, box, focused ? COLOUR_FOCUS : COLOUR_SHADE);
    if (focused) ui_fill(ui, cut_left(&box, 1), COLOUR_ACCENT);
}

bool ui_button(Ui *ui, SDL_Rect box, const char *label)
{
    Interaction widget = ui_interact(ui, box);
    ui_frame(ui, box, widget.focused ? "ui/button_focus" : "ui/button");
    ui_label(ui, rect_inset(box, UI_GAP + 1, 0), label, (Look){.align = ALIGN_CENTRE});
    if (widget.chosen) ui_sound(ui, "ui_confirm");
    return widget.chosen;
}

void ui_disabled_button(Ui *ui, SDL_Rect box, const char *label)
{
    ui_frame(ui, box, "ui/button");
    ui_fill(ui, rect_inset(box, 1, 1), colour_faded(COLOUR_INK, 0.56));
    ui_label(ui, rect_inset(box, UI_GAP + 1, 0), label,
             (Look){.colour = COLOUR_FAINT, .align = ALIGN_CENTRE});
}

/* Draws the label, and narrows `box` to the room for the value. */
static Interaction labelled_row(Ui *ui, SDL_Rect *box, const char *label, int value_width)
{
    Interaction widget = ui_interact(ui, *box);
    if (widget.focused) ui_highlight(ui, *box, true);
    SDL_Rect inside = rect_inset(*box, UI_GAP, 0);
    *box = cut_right(&inside, value_width);
    ui_label(ui, inside, label, (Look){0});
    return widget;
}

static int sideways(Ui *ui, Interaction widget)
{
    return widget.focused ? ui_take(ui, MENU_RIGHT) - ui_take(ui, MENU_LEFT) : 0;
}

bool ui_toggle(Ui *ui, SDL_Rect box, const char *label, bool *value)
{
    enum { SWITCH_WIDTH = 20, SWITCH_HEIGHT = 10 };
    Interaction widget = labelled_row(ui, &box, label, SWITCH_WIDTH + 2 * ui_line(ui) + UI_GAP);
    bool changed = widget.chosen || sideways(ui, widget);
    *value ^= changed;
    if (changed) ui_sound(ui, "ui_confirm");

    SDL_Rect track = rect_centred(cut_right(&box, SWITCH_WIDTH), SWITCH_WIDTH, SWITCH_HEIGHT);
    cut_right(&box, UI_GAP);
    ui_label(ui, box, *value ? tr(ui, "On") : tr(ui, "Off"),
             (Look){.colour = *value ? COLOUR_ACCENT : COLOUR_DIM, .align = ALIGN_RIGHT});
    ui_bar(ui, track, *value, colour_faded(COLOUR_GOOD, 0.6));
    track = rect_inset(track, 1, 1);
    ui_fill(ui, *value ? cut_right(&track, track.h) : cut_left(&track, track.h),
            *value ? COLOUR_TEXT : COLOUR_DIM);
    return changed;
}

bool ui_slider(Ui *ui, SDL_Rect box, const char *label, int *percent)
{
    Interaction widget = labelled_row(ui, &box, label, box.w / 2);
    SDL_Rect number = cut_right(&box, 3 * ui_line(ui)), track = rect_centred(box, box.w, 6);
    int wanted = *percent + SLIDER_STEP * sideways(ui, widget), x = ui_pointer(ui).x - track.x;
    if (widget.focused && ui->focus.dragging && (x >= -UI_BORDER || *percent < 2 * SLIDER_STEP))
        wanted = (x * 100 / MAX(track.w, 1) + SLIDER_STEP / 2) / SLIDER_STEP * SLIDER_STEP;
    wanted = CLAMP(wanted, 0, 100);
    bool changed = wanted != *percent;
    *percent = wanted;
    if (changed) ui_sound(ui, "ui_move");

    ui_bar(ui, track, wanted / 100.0, colour_faded(COLOUR_ACCENT, 0.85));
    ui_fill(ui, (SDL_Rect){track.x + (track.w - 3) * wanted / 100, track.y - 2, 3, track.h + 4}, COLOUR_TEXT);
    ui_label(ui, number, ui_format(ui, "%d%%", wanted),
             (Look){.colour = COLOUR_ACCENT, .align = ALIGN_RIGHT});
    return changed;
}

int ui_stepper(Ui *ui, SDL_Rect box, const char *label, const char *shown)
{
    Interaction widget = labelled_row(ui, &box, label, box.w / 2);
    SDL_Rect left = cut_left(&box, ARROW_WIDTH), right = cut_right(&box, ARROW_WIDTH);
    int step = !widget.chosen ? sideways(ui, widget) : ui_hovering(ui, rect_inset(left, -UI_GAP, 0)) ? -1 : 1;
    if (step) ui_sound(ui, "ui_move");
    ui_arrow(ui, left, -1, 0, widget.focused ? COLOUR_TEXT : COLOUR_DIM);
    ui_arrow(ui, right, 1, 0, widget.focused ? COLOUR_TEXT : COLOUR_DIM);
    ui_label(ui, box, shown, (Look){.colour = COLOUR_ACCENT, .align = ALIGN_CENTRE});
    return step;
}

static int tab_key(Ui *ui, SDL_Rect *box, Action action, int step)
{
    const char *name = ui_key_name(ui, action);
    int width = ui_key_cap_width(ui, name);
    SDL_Rect cap = step < 0 ? cut_left(box, width) : cut_right(box, width);
    ui_key_cap(ui, cap.x, cap.y + (cap.h - ui_line(ui)) / 2, name);
    return ui_take(ui, action) || ui_take_click(ui, cap) ? step : 0;
}

bool ui_tabs(Ui *ui, SDL_Rect box, const char *const *labels, int count, int *current)
{
    int before = *current;
    SDL_Rect rule = cut_bottom(&box, 1);
    ui_fill(ui, rule, COLOUR_SHADE);
    *current += count + tab_key(ui, &box, MENU_PREVIOUS_TAB, -1);
    *current = (*current + tab_key(ui, &box, MENU_NEXT_TAB, 1)) % count;
    for (int i = 0; i < count; i++) {
        SDL_Rect tab = rect_column(rect_inset(box, UI_GAP, 0), i, count);
        if (ui_take_click(ui, tab)) *current = i;
        Colour colour = i == *current ? COLOUR_ACCENT : ui_hovering(ui, tab) ? COLOUR_TEXT : COLOUR_DIM;
        ui_label(ui, tab, labels[i], (Look){.colour = colour, .align = ALIGN_CENTRE});
        if (i == *current) ui_fill(ui, (SDL_Rect){tab.x, rule.y - 1, tab.w, 2}, COLOUR_ACCENT);
    }
    if (*current != before) ui_sound(ui, "ui_move");
    return *current != before;
}

void ui_tooltip(Ui *ui, SDL_Rect anchor, const char *text)
{
    if (ui->intent.inert) return;
    ui->tooltip = (Tooltip){ui_keep(ui, g_strdup(text)), anchor};
}

void tooltip_end(Ui *ui)
{
    const char *text = g_steal_pointer(&ui->tooltip.text);
    if (!text || ui->intent.captured) return;
    const Look look = {TEXT_SMALL};
    SDL_Rect anchor = ui->tooltip.anchor;
    SDL_Point size = ui_measure(ui, text, ui_widen(ui, TOOLTIP_WIDTH), look);
    SDL_Rect box = {anchor.x, anchor.y + anchor.h + 2, size.x + 3 * UI_GAP, size.y + 2 * UI_GAP};
    if (box.y + box.h > ui_screen(ui).h) box.y = MAX(0, anchor.y - box.h - 2);
    box.x = MAX(0, MIN(box.x, ui_screen(ui).w - box.w));
    ui_frame(ui, box, "ui/slot");
    ui_paragraph(ui, (SDL_Rect){box.x + UI_GAP + 2, box.y + UI_GAP, ui_widen(ui, TOOLTIP_WIDTH), size.y},
                 text, look);
}

static int hint_width(Ui *ui, const Hint *hint)
{
    if (!hint->label || !*ui_key_name(ui, hint->action)) return 0;
    return ui_key_cap_width(ui, ui_key_name(ui, hint->action)) + UI_GAP - 1 +
           ui_measure(ui, hint->label, 0, (Look){TEXT_SMALL}).x + 3 * UI_GAP;
}

void hints_draw(Ui *ui, SDL_Rect box, const Hint *hints, int count)
{
    int total = -3 * UI_GAP;
    for (int i = 0; i < count; i++) total += hint_width(ui, &hints[i]);
    ui_need_room(ui, total, box.w);
    box = rect_centred(box, total, ui_line(ui));
    for (const Hint *hint = hints; hint < hints + count; hint++) {
        SDL_Rect place = cut_left(&box, hint_width(ui, hint));
        if (!place.w) continue;
        if (ui_take_click(ui, rect_inset(place, 0, -2))) intent_press_next(ui, hint->action);
        Colour colour = ui_hovering(ui, place) ? COLOUR_ACCENT : COLOUR_TEXT;
        cut_left(&place, ui_key_cap(ui, place.x, place.y, ui_key_name(ui, hint->action)) + UI_GAP - 1);
        ui_label(ui, place, hint->label, (Look){TEXT_SMALL, colour, .outlined = true});
    }
}

void ui_hints(Ui *ui, SDL_Rect box, const Hint *hints, int count)
{
    if (ui_listening(ui)) hints_draw(ui, box, hints, count);
}

SDL_Rect footer_draw(Ui *ui)
{
    SDL_Rect screen = ui_screen(ui), strip = cut_bottom(&screen, ui_row(ui));
    ui_fill(ui, strip, colour_faded(COLOUR_INK, 0.85));
    return strip;
}

void ui_footer(Ui *ui, const Hint *hints, int count)
{
    ui_hints(ui, footer_draw(ui), hints, count);
}

SDL_Rect ui_dialog(Ui *ui, const char *title, const char *text, int height_below)
{
    int width = ui_widen(ui, QUESTION_WIDTH);
    const Look look = {.align = ALIGN_CENTRE};
    int text_height =
        text ? ui_measure(ui, text, width - 2 * UI_BORDER - 2 * UI_GAP, look).y + 2 * UI_GAP : 0;
    int height = 2 * UI_BORDER + 3 * UI_GAP + ui_row(ui) + text_height + height_below;
    ui_need_room(ui, height, ui_screen(ui).h - 2 * ui_row(ui));
    ui_dim(ui);
    SDL_Rect area = rect_inset(ui_panel(ui, rect_centred(ui_screen(ui), width, height)), UI_GAP, UI_GAP);
    ui_label(ui, cut_top(&area, ui_row(ui)), title, (Look){TEXT_HEADING, COLOUR_ACCENT, ALIGN_CENTRE});
    cut_top(&area, UI_GAP);
    SDL_Rect below = cut_bottom(&area, height_below);
    if (text) ui_paragraph(ui, area, text, look);
    return below;
}

int ui_question(Ui *ui, const char *title, const char *text, const char *const *answers, int count)
{
    bool fresh = ui_page(ui, "question");
    SDL_Rect row = ui_dialog(ui, title, text, ui_row(ui));
    if (count == 1) row = rect_column(row, 1, 3);
    if (fresh) {
        focus_move_to(ui, count - 1);
        /* The press that asked the question must not answer it. */
        input_consume(ui->input);
    }
    int answer = -1;
    for (int i = 0; i < count; i++)
        if (ui_button(ui, rect_column(row, i, count), answers[i])) answer = i;
    ui_footer(ui, (Hint[]){{MENU_CONFIRM, tr(ui, "Choose")}, {MENU_BACK, answers[count - 1]}}, 2);
    return ui_back(ui) ? count - 1 : answer;
}

bool ui_back(Ui *ui)
{
    if (!ui_take(ui, MENU_BACK)) return false;
    ui_sound(ui, "ui_back");
    return true;
}
