#include "client/menus/game_list.h"
#include "client/menus/lobby.h"

enum { MENU_WIDTH = 120, ENTRY_COUNT = 6 };

typedef struct {
    bool has_games;
} Title;

static void *start(LocalPlayer *player)
{
    (void)player;
    g_autoptr(GArray) games = game_list_load(true);
    Title *title = g_new(Title, 1);
    title->has_games = games->len > 0;
    return title;
}

static void draw_name(Ui *ui, SDL_Rect area)
{
    area = rect_centred(area, area.w, 48 + ui_line(ui));
    SDL_Rect name = cut_top(&area, 48), shadow = {name.x + 1, name.y + 2, name.w, name.h};
    ui_label(ui, shadow, "Wayfare", (Look){TEXT_TITLE, COLOUR_INK, ALIGN_CENTRE, .outlined = true});
    ui_label(ui, name, "Wayfare", (Look){TEXT_TITLE, COLOUR_ACCENT, ALIGN_CENTRE, .outlined = true});
    ui_label(ui, area, tr(ui, "A tale to walk alone, or with friends"),
             (Look){.align = ALIGN_CENTRE, .outlined = true});
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Ui *ui = player->ui;
    const Title *title = state;
    lobby_backdrop(player);
    SDL_Rect screen = ui_screen(ui), foot = cut_bottom(&screen, ui_row(ui));
    int height = menu_rows_height(ui, ENTRY_COUNT);
    SDL_Rect menu =
        rect_centred(cut_bottom(&screen, MAX(screen.h / 2, height + 2 * UI_BORDER)), MENU_WIDTH, height);
    draw_name(ui, screen);

    /* A first visit starts on New game. */
    bool is_first = ui_page(ui, title->has_games ? "title" : "first title") && !title->has_games;
    if (is_first) ui_focus_none(ui);
    /* Even with nothing to go on with, it leads to opening a file. */
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "Continue")))
        lobby_start(player->shell, LAUNCH_PLAY, SCREEN_SAVES);
    if (is_first) ui_focus_next(ui);
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "New game")))
        lobby_start(player->shell, LAUNCH_PLAY, SCREEN_MISSIONS);
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "Host")))
        lobby_start(player->shell, LAUNCH_HOST, SCREEN_SAVES);
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "Join")))
        lobby_start(player->shell, LAUNCH_JOIN, SCREEN_JOIN);
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "Settings")))
        navigation_go(&player->shell->navigation, SCREEN_SETTINGS);
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "Quit"))) player->shell->navigation.quit = true;

    ui_footer(
        ui, (Hint[]){{MENU_UP, tr(ui, "Up")}, {MENU_DOWN, tr(ui, "Down")}, {MENU_CONFIRM, tr(ui, "Choose")}},
        3);
    ui_label(ui, rect_inset(foot, UI_GAP, 0), WAYFARE_VERSION, (Look){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT});
}

const Screen title_screen = {start, update, .end = screen_free_state};
