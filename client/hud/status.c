#include "client/hud/status.h"

#include "client/connection/views.h"
#include "client/hud/look.h"
#include "client/hud/views.h"

enum { SKILLS_MAX = 4, KEYS_SCREEN_WIDTH_MIN = 256 };

static double fraction(double part, double whole)
{
    return whole > 0 ? CLAMP(part / whole, 0, 1) : 0;
}

static void explain(const HudFrame *frame, SDL_Rect box, const json_t *definition)
{
    Ui *ui = frame->ui;
    if (!ui_hovering(ui, box) || !definition) return;
    char *text = g_strdup_printf("%s\n%s", hud_text(frame, definition, "name"),
                                 hud_text(frame, definition, "description"));
    ui_tooltip(ui, box, ui_format(ui, "%s", g_strstrip(text)));
    g_free(text);
}

/* Gives true when it is clicked. */
static bool draw_slot(Ui *ui, SDL_Rect slot, const char *icon)
{
    ui_frame(ui, slot, "ui/slot");
    hud_icon(ui, slot, icon);
    return ui_take_click(ui, slot);
}

static void draw_slot_key(Ui *ui, SDL_Rect slot, Action action)
{
    const char *key = ui_key_name(ui, action);
    if (*key) ui_key_cap(ui, slot.x + (slot.w - ui_key_cap_width(ui, key)) / 2, slot.y + slot.h - 3, key);
}

static bool draw_skill(const HudFrame *frame, SDL_Rect slot, const json_t *entry)
{
    Ui *ui = frame->ui;
    const json_t *skill = json_object_get(hud_panel(frame, "skills"), data_string(entry, "id"));
    const json_t *cost = json_object_get(skill, "cost");
    bool clicked = draw_slot(ui, slot, data_string(skill, "icon"));
    explain(frame, slot, skill);

    SDL_Rect inside = rect_inset(slot, 2, 2), shaded = inside;
    Look look = {TEXT_BODY, .align = ALIGN_CENTRE, .bold = true, .outlined = true};
    double wait = hud_countdown(frame, "hotbar", data_number(entry, "ready"));
    if (data_int(entry, "locked")) {
        ui_fill(ui, inside, colour_faded(COLOUR_INK, 0.8));
        ui_label(ui, inside,
                 tr_with(ui, "Lv {level}", "level", ui_format(ui, "%d", data_int(entry, "locked"))),
                 (Look){TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE});
    } else if (wait > 0) {
        double left = fraction(wait, fmax(data_number(skill, "cooldown"), data_number(entry, "ready")));
        ui_fill(ui, cut_bottom(&shaded, (int)ceil(inside.h * left)), colour_faded(COLOUR_INK, 0.8));
        ui_label(ui, inside, ui_format(ui, "%.0f", ceil(wait)), look);
    } else if (data_number(json_object_get(hud_panel(frame, "vitals"), "stats"), data_string(cost, "stat")) <
               data_number(cost, "amount")) {
        ui_fill(ui, inside, (Colour){0x1c, 0x2c, 0x68, 0xb0});
        ui_picture(ui, rect_centred(inside, 9, 8), data_string(cost, "picture"));
    }
    return clicked;
}

/* Of the page that a key opens, or NULL. */
static const char *page_title(const HudFrame *frame, const char *key)
{
    const char *page = connection_page_with_key(frame->connection, key);
    return page ? hud_text(frame, connection_view(frame->connection, page), "title") : NULL;
}

static Action draw_menu_keys(const HudFrame *frame, SDL_Rect area)
{
    Action clicked = ACTION_COUNT;
    Ui *ui = frame->ui;
    Hint keys[4] = {{ACTION_PAUSE, tr(ui, "Menu")}};
    size_t count = 1;
    const char *journal = page_title(frame, "journal"), *bag = page_title(frame, "bag");
    if (!bag && !hud_panel(frame, PAGE_PREFIX "bag")) bag = tr(ui, "Bag");
    if (page_title(frame, "map")) keys[count++] = (Hint){ACTION_MAP, page_title(frame, "map")};
    if (journal) keys[count++] = (Hint){ACTION_JOURNAL, journal};
    if (bag) keys[count++] = (Hint){ACTION_BAG, bag};
    int cap = 0, label = 0;
    for (size_t i = 0; i < count; i++) {
        cap = MAX(cap, ui_key_cap_width(ui, ui_key_name(ui, keys[i].action)));
        label = MAX(label, ui_measure(ui, keys[i].label, 0, (Look){TEXT_SMALL}).x);
    }
    int height = ui_line(ui) + 1;
    area = cut_right(&area, cap + label + 2 * UI_GAP + 1);
    area = cut_bottom(&area, (int)count * height + 3);
    ui_backing(ui, area, 1);
    area = rect_inset(area, 2, 1);
    for (size_t i = 0; i < count; i++) {
        const char *key = ui_key_name(ui, keys[i].action);
        SDL_Rect row = cut_bottom(&area, height);
        if (ui_take_click(ui, row)) clicked = keys[i].action;
        if (*key) ui_key_cap(ui, row.x + (cap - ui_key_cap_width(ui, key)) / 2, row.y, key);
        cut_left(&row, cap + 3);
        ui_label(ui, row, keys[i].label,
                 (Look){TEXT_SMALL, ui_hovering(ui, row) ? COLOUR_ACCENT : COLOUR_TEXT});
    }
    return clicked;
}

Action status_draw_hotbar(const HudFrame *frame)
{
    Ui *ui = frame->ui;
    SDL_Rect area = rect_inset(ui_screen(ui), UI_GAP, 2);
    bool with_keys = ui_screen(ui).w >= KEYS_SCREEN_WIDTH_MIN && !hud_is_replaced(frame, "keys");
    Action clicked = with_keys ? draw_menu_keys(frame, area) : ACTION_COUNT;
    if (!hud_panel(frame, "vitals") || hud_is_replaced(frame, "hotbar")) return clicked;

    const json_t *hotbar = hud_panel(frame, "hotbar");
    int count = 2 + (int)MIN(json_array_size(hotbar), SKILLS_MAX), pitch = UI_SLOT + UI_GAP;
    for (int i = 0; i < count; i++)
        pitch = MAX(pitch, ui_key_cap_width(ui, ui_key_name(ui, ACTION_ATTACK + i)) + 2);
    /* In a corner, since doors and the player who walks to them are in the middle of an edge. */
    SDL_Rect bar = cut_bottom(&area, UI_SLOT + ui_line(ui) - 3);
    for (int i = 0; i < count; i++) {
        SDL_Rect slot = {bar.x + i * pitch + (pitch - UI_SLOT) / 2, bar.y, UI_SLOT, UI_SLOT};
        if (i < 2 ? draw_slot(ui, slot, i ? "dodge" : "attack")
                  : draw_skill(frame, slot, json_array_get(hotbar, (size_t)i - 2)))
            clicked = ACTION_ATTACK + i;
        draw_slot_key(ui, slot, ACTION_ATTACK + i);
    }
    return clicked;
}
