/* The description of an item, beside the bag's cells. */
#include "client/connection/panel_data.h"
#include "client/overlay/items.h"

enum { PASSAGES_MAX = 64 };

typedef struct {
    LocalPlayer *player;
    Passage passages[PASSAGES_MAX];
    int count;
    int gap; /* above the next passage */
} Card;

static void add(Card *card, const char *text, Colour colour)
{
    if (!*text || card->count == PASSAGES_MAX) return;
    card->passages[card->count] = (Passage){text, {TEXT_SMALL, colour}, card->count ? card->gap : 0};
    card->count++;
    card->gap = 0;
}

static const char *kind_of(LocalPlayer *player, const char *id, const json_t *item)
{
    const json_t *slots = player_panel(player, "slots");
    for (size_t i = 0; i < json_array_size(slots); i++) {
        const json_t *slot = json_array_get(slots, i);
        if (!g_str_equal(data_string(slot, "id"), data_string(item, "slot"))) continue;
        const char *name = player_text(player, json_object_get(slot, "name"));
        return item_is_worn(player, id) ? tr_with(player->ui, "{slot}, worn", "slot", name) : name;
    }
    if (data_flag(item, "key")) return tr(player->ui, "Key item, shared by all");
    return data_flag(item, "usable") ? tr(player->ui, "Can be used") : tr(player->ui, "Item");
}

/* Each stat in which the item differs from `other`, which may be NULL. */
static void add_stats(Card *card, const json_t *item, const json_t *other)
{
    Ui *ui = card->player->ui;
    const json_t *stats = player_panel(card->player, "statNames");
    for (size_t i = 0; i < json_array_size(stats); i++) {
        const json_t *stat = json_array_get(stats, i);
        const char *id = data_string(stat, "id");
        double change = data_number(json_object_get(item, "stats"), id) -
                        data_number(json_object_get(other, "stats"), id);
        if (change == 0) continue;
        const char *name = player_text(card->player, json_object_get(stat, "name"));
        const char *mark = !other ? "" : change > 0 ? "▲ " : "▼ ";
        add(card, ui_format(ui, "%s%s %s", mark, name, stat_format(ui, stat, change, true)),
            change < 0 ? COLOUR_BAD
            : other    ? COLOUR_GOOD
                       : COLOUR_TEXT);
    }
}

static void add_effects(Card *card, const json_t *item, bool lost)
{
    const json_t *effects = json_object_get(item, "effects");
    for (size_t i = 0; i < json_array_size(effects); i++) {
        const char *effect = player_text(card->player, json_array_get(effects, i));
        if (!lost) card->gap = UI_GAP;
        add(card, lost ? tr_with(card->player->ui, "▼ Loses: {effect}", "effect", effect) : effect,
            lost ? COLOUR_BAD : COLOUR_MAGIC);
    }
}

static void add_comparison(Card *card, const char *id, const json_t *item)
{
    LocalPlayer *player = card->player;
    const char *worn_id = data_string(player_panel(player, "gear"), data_string(item, "slot"));
    const json_t *worn = item_definition(player, worn_id);
    if (!worn || g_str_equal(worn_id, id)) return;
    card->gap = UI_GAP + 2;
    add(card, tr_with(player->ui, "In place of {item}:", "item", item_name(player, worn_id)), COLOUR_ACCENT);
    int before = card->count;
    add_stats(card, item, worn);
    if (card->count == before) add(card, tr(player->ui, "The same stats"), COLOUR_PALE);
    add_effects(card, worn, true);
}

void item_draw_card(LocalPlayer *player, SDL_Rect box, const char *id, int *scroll)
{
    Ui *ui = player->ui;
    ui_frame(ui, box, "ui/slot");
    if (!*id) return;
    const json_t *item = item_definition(player, id);
    box = rect_inset(box, UI_GAP + 2, UI_GAP + 1);
    SDL_Rect head = cut_top(&box, 2 * ui_line(ui));
    item_draw_icon(player, cut_left(&head, UI_ICON), id);
    cut_left(&head, UI_GAP);
    ui_label(ui, cut_top(&head, ui_line(ui)), item_name(player, id), (Look){.colour = COLOUR_ACCENT});
    ui_label(ui, head, kind_of(player, id, item), (Look){TEXT_SMALL, COLOUR_DIM});
    ui_fill(ui, rect_inset(cut_top(&box, 2 * UI_GAP - 1), 0, UI_GAP - 1), (Colour){0x4b, 0x4a, 0x63, 0xff});

    Card card = {player};
    add(&card, player_text(player, json_object_get(item, "description")), COLOUR_PALE);
    card.gap = UI_GAP;
    add_stats(&card, item, NULL);
    add_effects(&card, item, false);
    add_comparison(&card, id, item);
    ui_reader(ui, box, card.passages, card.count, scroll);
}
