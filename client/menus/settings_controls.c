/* Rebinding: a row for each action, and a column for each key or button that can stand for it. */
#include "client/menus/settings_menu.h"

enum { LISTENING_SECONDS = 5, COLUMN_WIDTH = 52 };

static const char *const ACTION_TITLES[ACTION_REBINDABLE_COUNT] = {
    [ACTION_UP] = TR_LATER("Walk up"),
    [ACTION_DOWN] = TR_LATER("Walk down"),
    [ACTION_LEFT] = TR_LATER("Walk left"),
    [ACTION_RIGHT] = TR_LATER("Walk right"),
    [ACTION_WALK_TO_POINTER] = TR_LATER("Walk to the pointer"),
    [ACTION_USE] = TR_LATER("Talk and use"),
    [ACTION_ATTACK] = TR_LATER("Attack"),
    [ACTION_DODGE] = TR_LATER("Dodge"),
    [ACTION_SKILL_1] = TR_LATER("Skill 1"),
    [ACTION_SKILL_2] = TR_LATER("Skill 2"),
    [ACTION_SKILL_3] = TR_LATER("Skill 3"),
    [ACTION_SKILL_4] = TR_LATER("Skill 4"),
    [ACTION_QUICK_USE] = TR_LATER("Quick use"),
    [ACTION_TOOL] = TR_LATER("Use the tool"),
    [ACTION_NEXT_TOOL] = TR_LATER("Next tool"),
    [ACTION_SKILLS] = TR_LATER("Skills"),
    [ACTION_BAG] = TR_LATER("Bag"),
    [ACTION_JOURNAL] = TR_LATER("Journal"),
    [ACTION_MAP] = TR_LATER("Map"),
    [ACTION_HISTORY] = TR_LATER("What was said"),
    [ACTION_PAUSE] = TR_LATER("Menu"),
    [ACTION_CHAT] = TR_LATER("Chat"),
    [ACTION_CHAT_COMMAND] = TR_LATER("Chat command"),
    [ACTION_MARKER] = TR_LATER("Drop a marker"),
    [ACTION_ADMIT] = TR_LATER("Let a guest in"),
    [ACTION_DENY] = TR_LATER("Turn a guest away"),
    [ACTION_CONSOLE] = TR_LATER("Console"),
    [ACTION_INSPECT] = TR_LATER("Inspect objects"),
    [ACTION_FULLSCREEN] = TR_LATER("Fullscreen"),
    [ACTION_SCREENSHOT] = TR_LATER("Screenshot"),
};

static const char *const SLOT_TITLES[SLOT_COUNT] = {TR_LATER("Key"), TR_LATER("Other key"), TR_LATER("Mouse"),
                                                    TR_LATER("Pad")};

static SDL_Rect cell(SDL_Rect row, int column)
{
    return rect_column(cut_right(&row, SLOT_COUNT * COLUMN_WIDTH), column, SLOT_COUNT);
}

static void draw_action(LocalPlayer *player, SettingsMenu *menu, Action action)
{
    Ui *ui = player->ui;
    SDL_Rect row = ui_list_row(&menu->actions, action), title = row;
    cut_right(&title, SLOT_COUNT * COLUMN_WIDTH);
    ui_label(ui, rect_inset(title, UI_GAP, 0), tr(ui, ACTION_TITLES[action]), (Look){0});
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
        SDL_Rect box = cell(row, slot);
        if (ui_hovering(ui, box)) menu->column = slot;
        bool focused = menu->actions.selected == (int)action && menu->column == (int)slot;
        const char *label = binding_label(slot, player->shell->settings.bindings.code[action][slot]);
        if (focused) ui_frame(ui, box, "ui/button_focus");
        ui_label(ui, rect_inset(box, 3, 0), *label ? label : "–",
                 (Look){.colour = *label ? COLOUR_ACCENT : COLOUR_DIM, .align = ALIGN_CENTRE});
    }
}

/* The menu must stay in reach, or the player could not come back here from the world. */
static bool may_clear(const SettingsMenu *menu)
{
    return menu->actions.selected != ACTION_PAUSE || menu->column == SLOT_OTHER_KEY ||
           menu->column == SLOT_MOUSE;
}

void rebinding_update(LocalPlayer *player, SettingsMenu *menu, SDL_Rect area)
{
    Ui *ui = player->ui;
    List *list = &menu->actions;
    SDL_Rect heads = cut_top(&area, ui_line(ui) + 2);
    bool chosen = ui_list(ui, area, list, ACTION_REBINDABLE_COUNT, ui_row(ui));
    heads.w = list->first_row.w;
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++)
        ui_label(ui, cell(heads, slot), tr(ui, SLOT_TITLES[slot]),
                 (Look){TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE});
    int step = ui_take(ui, MENU_RIGHT) - ui_take(ui, MENU_LEFT);
    menu->column = CLAMP(menu->column + step, 0, SLOT_COUNT - 1);
    for (int i = list->first; i < list->end; i++) draw_action(player, menu, (Action)i);

    if (chosen && ui_pad_in_use(ui)) menu->column = SLOT_PAD;
    if (chosen) menu->listening = LISTENING_SECONDS;
    if (ui_take(ui, MENU_THIRD)) menu->resetting = true;
    if (ui_take(ui, MENU_SECOND) && may_clear(menu)) {
        player->shell->settings.bindings.code[list->selected][menu->column] = 0;
        local_player_follow_settings(player);
    }
}

void rebinding_confirm_reset(LocalPlayer *player, SettingsMenu *menu)
{
    Ui *ui = player->ui;
    int answer =
        ui_question(ui, tr(ui, "Controls"), tr(ui, "Put every key and button back as it was at first?"),
                    (const char *[]){tr(ui, "Reset all"), tr(ui, "Cancel")}, 2);
    menu->resetting = answer < 0;
    if (answer != 0) return;
    player->shell->settings.bindings = bindings_default();
    local_player_follow_settings(player);
}

void rebinding_listen(LocalPlayer *player, SettingsMenu *menu, double seconds)
{
    Ui *ui = player->ui;
    Action action = (Action)menu->actions.selected;
    BindingSlot wanted = (BindingSlot)menu->column, slot;
    const char *request = wanted == SLOT_PAD     ? tr(ui, "Press a button on the pad.")
                          : wanted == SLOT_MOUSE ? tr(ui, "Press a mouse button.")
                                                 : tr(ui, "Press a key.");
    menu->listening -= seconds;
    ui_bar(ui, ui_dialog(ui, tr(ui, ACTION_TITLES[action]), request, UI_GAP + 2),
           menu->listening / LISTENING_SECONDS, COLOUR_ACCENT);
    int code;
    if (!input_any_pressed(player->input, &slot, &code)) return;
    bool cancels = slot == SLOT_KEY && code == SDL_SCANCODE_ESCAPE && action != ACTION_PAUSE;
    if (!cancels && slot == (wanted == SLOT_OTHER_KEY ? SLOT_KEY : wanted))
        bindings_assign(&player->shell->settings.bindings, action, wanted, code);
    menu->listening = 0;
    local_player_follow_settings(player);
    input_consume(player->input);
}
