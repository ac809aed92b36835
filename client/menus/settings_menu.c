#include "client/menus/settings_menu.h"

#include "client/menus/menu.h"
#include "client/menus/mission_names.h"
#include "common/base/text.h"

enum { WIDTH = 340, ROWS = 7 };
enum { TAB_TEXT, TAB_SENSES, TAB_CONTROLS, TAB_COUNT };

/* The interface's, and those of the mission in play or else of all that are installed. "" is the system's. */
static GPtrArray *list_languages(const LocalPlayer *player)
{
    GPtrArray *codes = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(codes, g_strdup(""));
    g_ptr_array_add(codes, g_strdup("en"));
    const Skin *skin = &player->shell->skin;
    g_autoptr(GPtrArray) here = g_ptr_array_new_with_free_func(g_free);
    words_list_catalogs(here);
    skin_list_catalogs(skin, here);
    if (!skin->media.sent) installed_list_catalogs(here);
    language_list(codes, here);
    text_sort(codes);
    return codes;
}

static void choose_language(LocalPlayer *player, SDL_Rect row)
{
    Ui *ui = player->ui;
    char *language = player->shell->settings.language;
    g_autofree char *name = *language ? language_name(language) : g_strdup(tr(ui, "As the system"));
    int step = ui_stepper(ui, row, tr(ui, "Language"), name);
    if (!step) return;
    g_autoptr(GPtrArray) codes = list_languages(player);
    guint current;
    if (!g_ptr_array_find_with_equal_func(codes, language, g_str_equal, &current)) current = 0;
    int count = (int)codes->len;
    g_strlcpy(language, codes->pdata[((int)current + step + count) % count],
              sizeof player->shell->settings.language);
}

static void choose_text_speed(Ui *ui, SDL_Rect row, int *speed)
{
    static const struct {
        int speed;
        const char *name;
    } SPEEDS[] = {
        {0, TR_LATER("At once")}, {30, TR_LATER("Slow")}, {60, TR_LATER("Normal")}, {120, TR_LATER("Fast")}};
    const int count = G_N_ELEMENTS(SPEEDS);
    int current = 0;
    while (current < count - 1 && SPEEDS[current].speed < *speed) current++;
    int step = ui_stepper(ui, row, tr(ui, "Text speed"), tr(ui, SPEEDS[current].name));
    if (step) *speed = SPEEDS[(current + step + count) % count].speed;
}

static void choose_text_size(Ui *ui, SDL_Rect row, int *percent)
{
    static const int SIZES[] = {TEXT_SIZE_MIN, 100, 125, 150, 175, TEXT_SIZE_MAX};
    const int count = G_N_ELEMENTS(SIZES);
    int current = 0;
    while (current < count - 1 && SIZES[current] < *percent) current++;
    int step = ui_stepper(ui, row, tr(ui, "Text size"), ui_format(ui, "%d%%", *percent));
    if (step) *percent = SIZES[(current + step + count) % count];
}

static void step_round(int *value, int step, int least, int most)
{
    *value += step;
    *value = *value > most ? least : *value < least ? most : *value;
}

static void text_tab(LocalPlayer *player, SDL_Rect area)
{
    Ui *ui = player->ui;
    Settings *settings = &player->shell->settings;
    choose_language(player, menu_row(ui, &area));
    choose_text_size(ui, menu_row(ui, &area), &settings->text_size);
    if (ui_stepper(ui, menu_row(ui, &area), tr(ui, "Font"),
                   settings->plain_font ? tr(ui, "Plain") : tr(ui, "The game's")))
        settings->plain_font ^= true;
    choose_text_speed(ui, menu_row(ui, &area), &settings->text_speed);
    cut_top(&area, UI_GAP);
    if (ui_button(ui, rect_column(menu_row(ui, &area), 1, 2), tr(ui, "Show the hints again"))) {
        settings->hints_seen = 0;
        alerts_toast(&player->shell->alerts, tr(ui, "The first-time hints will show again."));
    }

    SDL_Rect sample = cut_bottom(&area, 2 * ui_line(ui) + 2 * UI_BORDER);
    const char *line = tr(ui, "It is a long way, and getting late. Shall we go together?");
    int length = (int)g_utf8_strlen(line, -1), typed = (int)(ui_time(ui) * settings->text_speed);
    int hidden = settings->text_speed ? length - typed % (length + 2 * settings->text_speed) : 0;
    ui_frame(ui, sample, "ui/slot");
    ui_paragraph(ui, rect_inset(sample, UI_BORDER, UI_BORDER), line, (Look){.hidden = hidden});
}

static void senses_tab(LocalPlayer *player, SDL_Rect area)
{
    Ui *ui = player->ui;
    Settings *settings = &player->shell->settings;
    if (ui_toggle(ui, menu_row(ui, &area), tr(ui, "Fullscreen"), &settings->fullscreen))
        local_player_follow_settings(player);
    const char *scale = settings->scale ? ui_format(ui, "%d×", settings->scale) : tr(ui, "Automatic");
    SDL_Rect row = menu_row(ui, &area);
    step_round(&settings->scale, ui_stepper(ui, row, tr(ui, "Scale of the world"), scale), 0, SCALE_MAX);
    ui_toggle(ui, menu_row(ui, &area), tr(ui, "Screen shake"), &settings->shake);
    ui_toggle(ui, menu_row(ui, &area), tr(ui, "Flashes"), &settings->flashes);

    bool changed = ui_slider(ui, menu_row(ui, &area), tr(ui, "Volume"), &settings->master_volume);
    changed |= ui_slider(ui, menu_row(ui, &area), tr(ui, "Music"), &settings->music_volume);
    changed |= ui_slider(ui, menu_row(ui, &area), tr(ui, "Effects"), &settings->effects_volume);
    if (changed) local_player_follow_settings(player);
}

static bool browse(LocalPlayer *player, SettingsMenu *menu)
{
    Ui *ui = player->ui;
    SDL_Rect area = menu_panel(ui, tr(ui, "Settings"), WIDTH, menu_rows_height(ui, ROWS + 1) + UI_GAP);
    const char *const tabs[TAB_COUNT] = {tr(ui, "Text"), tr(ui, "Picture and sound"), tr(ui, "Controls")};
    ui_tabs(ui, menu_row(ui, &area), tabs, TAB_COUNT, &menu->tab);
    cut_top(&area, UI_GAP);
    ui_page(ui, ui_format(ui, "settings %d", menu->tab));
    if (menu->tab == TAB_TEXT) text_tab(player, area);
    if (menu->tab == TAB_SENSES) senses_tab(player, area);
    if (menu->tab != TAB_CONTROLS) return !menu_footer(ui);

    rebinding_update(player, menu, area);
    const Hint hints[] = {{MENU_CONFIRM, tr(ui, "Change")},
                          {MENU_SECOND, tr(ui, "Clear")},
                          {MENU_THIRD, tr(ui, "Reset all")},
                          {MENU_BACK, tr(ui, "Back")}};
    ui_footer(ui, hints, G_N_ELEMENTS(hints));
    return !ui_back(ui);
}

bool settings_menu_update(LocalPlayer *player, SettingsMenu *menu, double seconds)
{
    bool listening = menu->listening > 0, asking = listening || menu->resetting;
    if (asking) ui_set_inert(player->ui, true);
    bool open = browse(player, menu);
    if (asking) ui_set_inert(player->ui, false);
    if (listening)
        rebinding_listen(player, menu, seconds);
    else if (asking)
        rebinding_confirm_reset(player, menu);
    if (!open) local_player_apply_settings(player);
    return open;
}
