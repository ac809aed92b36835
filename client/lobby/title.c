#include "client/lobby/game_list.h"
#include "client/lobby/lobby.h"
#include "common/platform/frames.h"

enum { MENU_WIDTH = 120, SIDE_WIDTH = 200, LOGO_WIDTH_MAX = 240, LOGO_HEIGHT_MAX = 100, NAME_HEIGHT = 48 };

typedef struct {
    bool has_games, has_other_missions;
} Title;

static void *start(LocalPlayer *player)
{
    g_autoptr(GArray) games = game_list_load(player->shell->featured, true);
    g_autoptr(GPtrArray) missions = lobby_list_games(player, &(int){0});
    return g_memdup2(&(Title){games->len > 0, missions->len > 1}, sizeof(Title));
}

/* Gives the room under it. */
static SDL_Rect draw_logo(LocalPlayer *player, SDL_Rect area, const Picture *logo)
{
    Ui *ui = player->ui;
    SDL_Rect most =
        ui_pixels(ui, rect_centred(area, LOGO_WIDTH_MAX, MIN(LOGO_HEIGHT_MAX, area.h - ui_row(ui))));
    int scale = MIN(ui_scale(ui), MIN(most.w / logo->width, most.h / logo->height));
    int height = scale ? logo->height * scale : most.h;
    area = rect_centred(area, area.w, height / ui_scale(ui) + ui_row(ui));
    SDL_Rect place = ui_pixels(ui, cut_top(&area, area.h - ui_row(ui)));
    place.h = height;
    picture_draw_fitted(window_renderer(player->shell->window), logo,
                        rect_centred(place, scale ? logo->width * scale : most.w, height));
    return area;
}

static SDL_Rect draw_name(Ui *ui, SDL_Rect area, const char *text)
{
    area = rect_centred(area, area.w, NAME_HEIGHT + ui_row(ui));
    SDL_Rect name = cut_top(&area, NAME_HEIGHT), shadow = {name.x + 1, name.y + 2, name.w, name.h};
    ui_label(ui, shadow, text, (Look){TEXT_TITLE, COLOUR_INK, ALIGN_CENTRE, .outlined = true});
    ui_label(ui, name, text, (Look){TEXT_TITLE, COLOUR_ACCENT, ALIGN_CENTRE, .outlined = true});
    return area;
}

static void draw_heading(LocalPlayer *player, SDL_Rect area)
{
    Ui *ui = player->ui;
    const Theme *theme = &player->shell->skin.theme;
    const char *name = theme_text(theme, THEME_LOGO), *tagline = theme_text(theme, THEME_TAGLINE);
    const Picture *logo = *name ? pictures_get(player->shell->pictures, name) : NULL;
    area = logo && !logo->stand_in ? draw_logo(player, area, logo)
                                   : draw_name(ui, area, lobby_game_title(player->shell, ui));
    if (*tagline) ui_label(ui, area, tr(ui, tagline), (Look){.align = ALIGN_CENTRE, .outlined = true});
}

/* The strip in which the name and the buttons stand. */
static SDL_Rect column_of(const LocalPlayer *player, SDL_Rect screen)
{
    const char *side = theme_text(&player->shell->skin.theme, THEME_MENU);
    int width = MAX(SIDE_WIDTH, screen.w * 9 / 20);
    screen = rect_inset(screen, UI_BORDER, 0);
    return g_str_equal(side, "left")    ? cut_left(&screen, width)
           : g_str_equal(side, "right") ? cut_right(&screen, width)
                                        : rect_inset(screen, UI_BORDER, 0);
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Ui *ui = player->ui;
    const Title *title = state;
    lobby_backdrop(player);
    SDL_Rect screen = ui_screen(ui), foot = cut_bottom(&screen, ui_row(ui)),
             column = column_of(player, screen);
    bool can_host = !program_is_a_page();
    int height = menu_rows_height(ui, 5 + can_host + title->has_other_missions);
    ui_need_room(ui, height + 2 * UI_BORDER + NAME_HEIGHT + ui_row(ui), column.h);
    SDL_Rect menu = rect_centred(cut_bottom(&column, MAX(column.h / 2, height + 2 * UI_BORDER)),
                                 MIN(ui_widen(ui, MENU_WIDTH), SIDE_WIDTH), height);
    draw_heading(player, column);

    /* A first visit starts on New game. */
    bool is_first = ui_page(ui, title->has_games ? "title" : "first title") && !title->has_games;
    if (is_first) ui_focus_none(ui);
    /* Even with nothing to go on with, it leads to opening a file. */
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "Continue")))
        lobby_start(player->shell, LAUNCH_PLAY, SCREEN_SAVES);
    if (is_first) ui_focus_next(ui);
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "New game")))
        lobby_start(player->shell, LAUNCH_PLAY, SCREEN_MISSIONS);
    if (can_host && ui_button(ui, menu_row(ui, &menu), tr(ui, "Host")))
        lobby_start(player->shell, LAUNCH_HOST, SCREEN_SAVES);
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "Join")))
        lobby_start(player->shell, LAUNCH_JOIN, SCREEN_JOIN);
    if (title->has_other_missions && ui_button(ui, menu_row(ui, &menu), tr(ui, "Other games")))
        navigation_go(&player->shell->navigation, SCREEN_GAMES);
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "Settings")))
        navigation_go(&player->shell->navigation, SCREEN_SETTINGS);
    if (ui_button(ui, menu_row(ui, &menu), tr(ui, "Quit"))) player->shell->navigation.quit = true;

    ui_footer(
        ui, (Hint[]){{MENU_UP, tr(ui, "Up")}, {MENU_DOWN, tr(ui, "Down")}, {MENU_CONFIRM, tr(ui, "Choose")}},
        3);
    ui_label(ui, rect_inset(foot, UI_GAP, 0), WAYFARE_VERSION, (Look){TEXT_SMALL, COLOUR_DIM, ALIGN_RIGHT});
}

const Screen title_screen = {start, update, .end = screen_free_state};
