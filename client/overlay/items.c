#include "client/overlay/items.h"

#include "client/connection/panel_data.h"
#include "client/menus/menu.h"

#include <math.h>

const json_t *player_panel(const LocalPlayer *player, const char *name)
{
    return connection_panel(player->connection, name);
}

const char *player_text(const LocalPlayer *player, const json_t *text)
{
    return ui_text(player->ui, player->connection, text);
}

const char *item_money(const LocalPlayer *player)
{
    return data_string(player_panel(player, "vitals"), "money");
}

const json_t *item_definition(const LocalPlayer *player, const char *id)
{
    return json_object_get(player_panel(player, "items"), id);
}

const char *item_name(const LocalPlayer *player, const char *id)
{
    const char *name = player_text(player, json_object_get(item_definition(player, id), "name"));
    return *name ? name : id;
}

int item_count(const LocalPlayer *player, const char *id)
{
    return data_count(player_panel(player, "bag"), id);
}

bool item_is_worn(const LocalPlayer *player, const char *id)
{
    const char *slot = data_string(item_definition(player, id), "slot");
    return *slot && g_str_equal(data_string(player_panel(player, "gear"), slot), id);
}

static int rank(const json_t *item)
{
    return data_flag(item, "key") ? 3 : *data_string(item, "slot") ? 1 : data_flag(item, "usable") ? 0 : 2;
}

static int compare_items(const void *one, const void *other, void *player)
{
    const char *a = *(const char *const *)one, *b = *(const char *const *)other;
    const json_t *first = item_definition(player, a), *second = item_definition(player, b);
    int order = rank(first) - rank(second);
    if (!order) order = strcmp(data_string(second, "slot"), data_string(first, "slot"));
    return order ? order : strcmp(a, b);
}

const GPtrArray *items_held(const LocalPlayer *player, HeldItems *held)
{
    uint32_t bag = connection_panel_revision(player->connection, "bag"),
             items = connection_panel_revision(player->connection, "items");
    if (held->ids && held->bag_revision == bag && held->items_revision == items) return held->ids;
    items_forget(held);
    *held = (HeldItems){g_ptr_array_new_with_free_func(g_free), bag, items};
    const char *id;
    json_t *count;
    json_object_foreach ((json_t *)player_panel(player, "bag"), id, count)
        if (json_number_value(count) >= 1 && !g_str_equal(id, item_money(player)))
            g_ptr_array_add(held->ids, g_strdup(id));
    g_ptr_array_sort_with_data(held->ids, compare_items, (LocalPlayer *)player);
    return held->ids;
}

void items_forget(HeldItems *held)
{
    g_clear_pointer(&held->ids, g_ptr_array_unref);
}

void item_draw_icon(LocalPlayer *player, SDL_Rect box, const char *id)
{
    const char *icon = data_string(item_definition(player, id), "icon");
    ui_picture(player->ui, rect_centred(box, UI_ICON, UI_ICON),
               ui_format(player->ui, "icons/%s", *icon ? icon : "unknown"));
}

void item_draw_money(LocalPlayer *player, SDL_Rect box, int64_t amount, Colour colour)
{
    item_draw_icon(player, rect_inset(cut_right(&box, UI_ICON), 0, -UI_ICON), item_money(player));
    cut_right(&box, 2);
    ui_label(player->ui, box, ui_format(player->ui, "%" G_GINT64_FORMAT, amount),
             (Look){.colour = colour, .align = ALIGN_RIGHT});
}

const char *stat_format(Ui *ui, const json_t *stat, double value, bool with_sign)
{
    bool percent = data_flag(stat, "percent");
    double shown = round((percent ? 100 : 1) * value * 10) / 10;
    return ui_format(ui, "%s%.10g%s", with_sign && shown > 0 ? "+" : "", shown, percent ? "%" : "");
}

static void choose_count(Ui *ui, SDL_Rect row, Amount *amount, int most)
{
    enum { LEAP = 10 };
    int leap = LEAP * (ui_take(ui, MENU_NEXT_TAB) - ui_take(ui, MENU_PREVIOUS_TAB));
    amount->extra = CLAMP(amount->extra + leap, 0, most - 1);
    int step = ui_stepper(ui, row, tr(ui, "How many"), ui_format(ui, "%d / %d", amount->extra + 1, most));
    amount->extra = (amount->extra + step + most) % most;
}

int amount_ask(LocalPlayer *player, Amount *amount, AmountQuestion question)
{
    Ui *ui = player->ui;
    int people = (int)json_array_size(question.recipients), most = question.most;
    if (most < 1 || (question.recipients && !people)) return -1;
    SDL_Rect area = ui_dialog(ui, item_name(player, question.item), NULL,
                              menu_rows_height(ui, 2 + (people > 0)) + UI_GAP);
    bool fresh = ui_page(ui, "amount");
    if (fresh) ui_focus_none(ui);
    if (people) {
        const char *name = data_string(json_array_get(question.recipients, amount->recipient), "name");
        amount->recipient =
            (amount->recipient + people + ui_stepper(ui, menu_row(ui, &area), tr(ui, "To"), name)) % people;
    }
    choose_count(ui, menu_row(ui, &area), amount, most);
    SDL_Rect buttons = cut_bottom(&area, ui_row(ui));
    if (fresh) ui_focus_next(ui);
    bool agreed = ui_button(ui, rect_column(buttons, 0, 2), question.verb);
    bool cancelled = ui_button(ui, rect_column(buttons, 1, 2), tr(ui, "Cancel"));
    const Hint hints[] = {{MENU_CONFIRM, tr(ui, "Choose")},
                          {MENU_PREVIOUS_TAB, most > 1 ? "−10" : NULL},
                          {MENU_NEXT_TAB, most > 1 ? "+10" : NULL},
                          {MENU_BACK, tr(ui, "Back")}};
    ui_footer(ui, hints, G_N_ELEMENTS(hints));
    return ui_back(ui) || cancelled ? -1 : agreed ? amount->extra + 1 : 0;
}
