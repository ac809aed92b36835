/* The character, what they wear and what they carry. */
#include "client/connection/panel_data.h"
#include "client/menus/menu.h"
#include "client/overlay/overlay_menus.h"
#include "common/base/each.h"
#include "common/view/schema.h"

enum {
    WIDTH = 440,
    HEIGHT = 222,
    CELL_STEP = UI_SLOT + 1,
    COLUMNS = 5,
    GRID_WIDTH = COLUMNS * CELL_STEP - 1,
    HERO_WIDTH = 96,
    DEEDS_MAX = 5,
};

static void draw_stat(Ui *ui, SDL_Rect *area, const char *name, const char *value)
{
    if (area->h < ui_line(ui)) return;
    SDL_Rect row = cut_top(area, ui_line(ui));
    const Look look = {TEXT_SMALL, COLOUR_TEXT, ALIGN_RIGHT};
    ui_label(ui, cut_right(&row, ui_measure(ui, value, 0, look).x + UI_GAP), value, look);
    ui_label(ui, row, name, (Look){TEXT_SMALL, COLOUR_DIM});
}

static void draw_hero(LocalPlayer *player, SDL_Rect area)
{
    Ui *ui = player->ui;
    const Connection *connection = player->connection;
    const Replica *replica = connection_replica(connection);
    const json_t *vitals = player_panel(player, "vitals"), *stats = player_panel(player, "statNames");
    SDL_Rect name = {area.x, area.y, area.w, 2 * ui_line(ui)};
    cut_top(&area, ui_paragraph(ui, name, connection_name(connection),
                                (Look){.colour = COLOUR_ACCENT, .align = ALIGN_CENTRE}));
    SDL_Rect figure = cut_top(&area, 52);
    if (replica && replica->own && *replica->own->info.sprite)
        menu_figure(player, rect_inset(figure, 0, 2), replica->own->info.sprite, DIR_S, 0);
    const char *standing =
        tr_with(ui, "Level {level} {role}", "level", ui_format(ui, "%d", data_count(vitals, "level")), "role",
                player_text(player, json_object_get(vitals, "roleName")));
    ui_label(ui, cut_top(&area, ui_line(ui) + 2), standing, (Look){TEXT_SMALL, .align = ALIGN_CENTRE});

    int xp = data_count(vitals, "xp"), next = data_count(vitals, "xpNext");
    SDL_Rect bar = cut_top(&area, 5);
    ui_bar(ui, bar, next ? (double)xp / next : 1, COLOUR_GOOD);
    if (next && ui_hovering(ui, rect_inset(bar, 0, -UI_GAP)))
        ui_tooltip(ui, bar,
                   tr_with(ui, "Experience: {xp} of {next}", "xp", ui_format(ui, "%d", xp), "next",
                           ui_format(ui, "%d", next)));
    cut_top(&area, UI_GAP);
    for (size_t i = 0; i < json_array_size(stats); i++) {
        const json_t *stat = json_array_get(stats, i);
        double value = data_number(json_object_get(vitals, "stats"), data_string(stat, "id"));
        draw_stat(ui, &area, player_text(player, json_object_get(stat, "name")),
                  stat_format(ui, stat, value, false));
    }
}

static void point_at(BagMenu *menu, const char *id, bool chosen)
{
    if (!g_str_equal(menu->item, id)) menu->scroll = 0;
    g_strlcpy(menu->item, id, sizeof menu->item);
    if (chosen && *id) menu->step = BAG_CHOOSING;
}

static SDL_Rect cell_box(SDL_Rect grid, int index)
{
    return (SDL_Rect){grid.x + index % COLUMNS * CELL_STEP, grid.y + index / COLUMNS * CELL_STEP, UI_SLOT,
                      UI_SLOT};
}

/* `id` is empty for an empty cell. */
static void item_cell(LocalPlayer *player, BagMenu *menu, SDL_Rect box, const char *id)
{
    Ui *ui = player->ui;
    Interaction widget = ui_interact(ui, box);
    if (widget.focused) point_at(menu, id, widget.chosen);
    ui_frame(ui, box, widget.focused ? "ui/button_focus" : "ui/slot");
    if (!*id) return;
    item_draw_icon(player, box, id);
    int count = item_count(player, id);
    box = rect_inset(box, 2, 1);
    if (count > 1)
        ui_label(ui, cut_bottom(&box, 9), count > 99 ? "99+" : ui_format(ui, "%d", count),
                 (Look){TEXT_SMALL, .align = ALIGN_RIGHT, .outlined = true});
}

static void worn_cells(LocalPlayer *player, BagMenu *menu, SDL_Rect area)
{
    const json_t *slots = player_panel(player, "slots");
    for (int i = 0; i < MIN((int)json_array_size(slots), 2 * COLUMNS); i++) {
        const json_t *slot = json_array_get(slots, i);
        const char *id = data_string(player_panel(player, "gear"), data_string(slot, "id"));
        item_cell(player, menu, cell_box(area, i), id);
        const char *name = player_text(player, json_object_get(slot, "name"));
        if (*id || !*name) continue;
        if (ui_last_focused(player->ui)) ui_tooltip(player->ui, cell_box(area, i), name);
        const char *icon = data_string(slot, "icon");
        if (*icon)
            ui_ghost(player->ui, rect_centred(cell_box(area, i), UI_ICON, UI_ICON),
                     ui_format(player->ui, "icons/%s", icon));
    }
}

/* Gives the number of pages. What is worn shows above instead, unless there is a spare. */
static int carried_cells(LocalPlayer *player, BagMenu *menu, SDL_Rect area)
{
    Ui *ui = player->ui;
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    const GPtrArray *held = items_held(player, &menu->held);
    FOR_EACH (char, id, held) g_ptr_array_add(ids, id);
    const char *slot;
    json_t *worn;
    json_object_foreach ((json_t *)player_panel(player, "gear"), slot, worn) {
        const char *id = json_string_value(worn);
        guint at;
        if (id && item_count(player, id) == 1 && g_ptr_array_find_with_equal_func(ids, id, g_str_equal, &at))
            g_ptr_array_remove_index(ids, at);
    }
    SDL_Rect heading = cut_top(&area, ui_line(ui) + 2);
    int cells = COLUMNS * MAX(1, (area.h + 1) / CELL_STEP),
        pages = MAX(1, ((int)ids->len + cells - 1) / cells);
    if (pages > 1) menu->page += pages + ui_take(ui, MENU_NEXT_TAB) - ui_take(ui, MENU_PREVIOUS_TAB);
    menu->page %= pages;
    ui_label(ui, heading, tr(ui, "Carried"), (Look){TEXT_SMALL, COLOUR_DIM});
    if (pages > 1)
        ui_label(ui, heading, ui_format(ui, "%d / %d", menu->page + 1, pages),
                 (Look){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT});
    for (int i = 0, at = menu->page * cells; i < cells; i++, at++)
        item_cell(player, menu, cell_box(area, i), at < (int)ids->len ? ids->pdata[at] : "");
    return pages;
}

static void money_row(LocalPlayer *player, BagMenu *menu, SDL_Rect row)
{
    Interaction widget = ui_interact(player->ui, row);
    if (widget.focused) point_at(menu, item_money(player), widget.chosen);
    ui_highlight(player->ui, row, widget.focused);
    row = rect_inset(row, UI_GAP, 0);
    ui_label(player->ui, cut_left(&row, row.w / 3), item_name(player, item_money(player)),
             (Look){TEXT_SMALL, COLOUR_PALE});
    item_draw_money(player, row, item_count(player, item_money(player)), COLOUR_ACCENT);
}

static bool browse(LocalPlayer *player, BagMenu *menu)
{
    Ui *ui = player->ui;
    SDL_Rect area = menu_panel(ui, tr(ui, "Bag"), WIDTH, HEIGHT);
    draw_hero(player, cut_left(&area, HERO_WIDTH));
    cut_left(&area, UI_BORDER);
    SDL_Rect cells = cut_left(&area, GRID_WIDTH), money = cut_bottom(&cells, ui_row(ui));
    cut_left(&area, UI_BORDER);
    ui_label(ui, cut_top(&cells, ui_line(ui) + 2), tr(ui, "Worn"), (Look){TEXT_SMALL, COLOUR_DIM});
    SDL_Rect worn =
        cut_top(&cells, (json_array_size(player_panel(player, "slots")) > COLUMNS ? 2 : 1) * CELL_STEP);

    ui_page(ui, "bag");
    if (!menu->shown) ui_focus_next(ui);
    menu->shown = true;
    int pages = carried_cells(player, menu, cells);
    worn_cells(player, menu, worn);
    money_row(player, menu, money);
    item_draw_card(player, area, menu->item, &menu->scroll);

    const Hint hints[] = {{MENU_CONFIRM, tr(ui, "Choose")},
                          {MENU_NEXT_TAB, pages > 1 ? tr(ui, "Next page") : NULL},
                          {MENU_BACK, tr(ui, "Close")}};
    ui_footer(ui, hints, G_N_ELEMENTS(hints));
    return !ui_take(ui, MENU_BACK) && !ui_take(ui, ACTION_BAG);
}

typedef struct {
    const char *label, *verb; /* without a verb it leads to `step` */
    BagStep step;
} Deed;

static int list_deeds(LocalPlayer *player, const char *id, Deed *deeds)
{
    Ui *ui = player->ui;
    const json_t *item = item_definition(player, id);
    bool worn = item_is_worn(player, id), spare = !data_flag(item, "key") && item_count(player, id) > worn;
    int count = 0;
    if (data_flag(item, "usable")) deeds[count++] = (Deed){tr(ui, "Use"), "use"};
    if (*data_string(item, "slot"))
        deeds[count++] = worn ? (Deed){tr(ui, "Take off"), "unequip"} : (Deed){tr(ui, "Equip"), "equip"};
    if (spare && json_array_size(player_panel(player, "party")))
        deeds[count++] = (Deed){tr(ui, "Give"), .step = BAG_GIVING};
    if (spare) deeds[count++] = (Deed){tr(ui, "Drop"), .step = BAG_DROPPING};
    deeds[count++] = (Deed){tr(ui, "Cancel")};
    return count;
}

static void choose_deed(LocalPlayer *player, BagMenu *menu)
{
    enum { DEEDS_WIDTH = 120 };
    Ui *ui = player->ui;
    Deed deeds[DEEDS_MAX];
    int count = list_deeds(player, menu->item, deeds);
    ui_dim(ui);
    SDL_Rect area = menu_panel(ui, NULL, DEEDS_WIDTH, menu_rows_height(ui, count + 1));
    ui_label(ui, menu_row(ui, &area), item_name(player, menu->item),
             (Look){.colour = COLOUR_ACCENT, .align = ALIGN_CENTRE});
    if (ui_page(ui, "deeds")) ui_focus_next(ui);
    for (const Deed *deed = deeds; deed < deeds + count; deed++) {
        if (!ui_button(ui, menu_row(ui, &area), deed->label)) continue;
        if (deed->verb) connection_command(player->connection, deed->verb, menu->item, NULL, 1);
        menu->step = deed->step;
        menu->amount = (Amount){0};
    }
    if (menu_footer(ui) || count == 1) menu->step = BAG_BROWSING;
}

static void part_with(LocalPlayer *player, BagMenu *menu)
{
    bool giving = menu->step == BAG_GIVING;
    AmountQuestion question = {menu->item, giving ? tr(player->ui, "Give") : tr(player->ui, "Drop"),
                               item_count(player, menu->item) - item_is_worn(player, menu->item),
                               .recipients = giving ? player_panel(player, "party") : NULL};
    int count = amount_ask(player, &menu->amount, question);
    if (count > 0)
        connection_command(player->connection, giving ? "give" : "drop", menu->item,
                           data_string(json_array_get(question.recipients, menu->amount.recipient), "name"),
                           count);
    if (count) menu->step = BAG_BROWSING;
}

bool bag_is_offered(const Connection *connection)
{
    return !connection_panel(connection, PAGE_PREFIX "bag");
}

bool bag_update(LocalPlayer *player, BagMenu *menu)
{
    if (menu->step == BAG_BROWSING) return browse(player, menu);
    ui_set_inert(player->ui, true);
    browse(player, menu);
    ui_set_inert(player->ui, false);
    if (menu->step == BAG_CHOOSING)
        choose_deed(player, menu);
    else
        part_with(player, menu);
    return true;
}
