/* Items as the bag shows them, read from the server's panels. */
#pragma once

#include "client/shell/local_player.h"

/* Of the player's connection. NULL when it is not set. */
const json_t *player_panel(const LocalPlayer *player, const char *name);
const char *player_text(const LocalPlayer *player, const json_t *text);

/* The item that the rules count wealth in; "" for none. */
const char *item_money(const LocalPlayer *player);

/* NULL for an item that the mission does not define. */
const json_t *item_definition(const LocalPlayer *player, const char *id);
const char *item_name(const LocalPlayer *player, const char *id);
int item_count(const LocalPlayer *player, const char *id);
bool item_is_worn(const LocalPlayer *player, const char *id);

/* Keeps a large bag from being sorted at every frame. It starts zeroed. */
typedef struct {
    GPtrArray *ids;
    uint32_t bag_revision, items_revision;
} HeldItems;

/* The ids of what the player holds, but for money, in a steady order: what can be used, then gear, the rest,
 * and key items. They are lent until the next call. */
const GPtrArray *items_held(const LocalPlayer *player, HeldItems *held);
void items_forget(HeldItems *held);

void item_draw_icon(LocalPlayer *player, SDL_Rect box, const char *id);

/* An amount of money, with its icon, at the right of the box. */
void item_draw_money(LocalPlayer *player, SDL_Rect box, int64_t amount, Colour colour);

/* All about one item: what it is and does, and how it compares with what is worn. Keep `*scroll`. */
void item_draw_card(LocalPlayer *player, SDL_Rect box, const char *id, int *scroll);

/* A stat's value as the `statNames` entry wants it shown. */
const char *stat_format(Ui *ui, const json_t *stat, double value, bool with_sign);

/* A question of how many, and perhaps to whom. Zero it before asking. */
typedef struct {
    int extra; /* one less than the count */
    int recipient;
} Amount;

typedef struct {
    const char *item, *verb;
    int most;
    const json_t *recipients; /* the party, or NULL */
} AmountQuestion;

/* The count once the player agrees, -1 when they go back, and 0 until then. */
int amount_ask(LocalPlayer *player, Amount *amount, AmountQuestion question);
