/* The choice of another mission, whose title screen then shows. */
#include "client/lobby/lobby.h"
#include "client/menus/mission_names.h"
#include "common/base/each.h"
#include "common/platform/files.h"

enum { WIDTH = 240, ROWS_MIN = 3, ROWS_MAX = 8 };

typedef struct {
    GPtrArray *games;
    List list;
} Games;

static bool is_featured(const Shell *shell, const InstalledMission *game)
{
    g_autofree char *real = real_path(game->folder);
    return shell->featured && g_strcmp0(real, shell->featured->path) == 0;
}

GPtrArray *lobby_list_games(const LocalPlayer *player, int *featured)
{
    const Shell *shell = player->shell;
    GPtrArray *games = mission_list_installed();
    for (guint i = games->len; i-- > 0;)
        if (((const InstalledMission *)games->pdata[i])->is_mod) g_ptr_array_remove_index(games, i);
    FOR_EACH (InstalledMission, game, games)
        if (g_str_equal(game->name, MISSION_DEFAULT))
            g_ptr_array_insert(games, 0, g_ptr_array_steal_index(games, game_index));

    *featured = 0;
    while (*featured < (int)games->len && !is_featured(shell, games->pdata[*featured])) ++*featured;
    if (*featured == (int)games->len && shell->featured) {
        const Mission *mission = shell->featured;
        InstalledMission own = {g_strdup(mission->name), g_strdup(shell->featured_source),
                                g_strdup(mission->title), .id = g_strdup(mission->id)};
        g_ptr_array_add(games, g_memdup2(&own, sizeof own));
    }
    if (!shell->featured) *featured = 0;
    FOR_EACH (InstalledMission, game, games) {
        MissionNames names = mission_names(game->folder, game->title, NULL, ui_language(player->ui));
        launch_set(&game->title, names.mission);
        mission_names_clear(&names);
    }
    return games;
}

static void *start(LocalPlayer *player)
{
    Games *screen = g_new0(Games, 1);
    screen->games = lobby_list_games(player, &screen->list.selected);
    return screen;
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Games *screen = state;
    Ui *ui = player->ui;
    List *list = &screen->list;
    InstalledMission *const *games = (InstalledMission **)screen->games->pdata;
    int count = (int)screen->games->len;
    lobby_backdrop(player);
    SDL_Rect area =
        menu_panel(ui, tr(ui, "Other games"), WIDTH, CLAMP(count, ROWS_MIN, ROWS_MAX) * ui_row(ui));
    ui_page(ui, "games");
    menu_section(ui, area, NULL, NULL);
    bool chosen = ui_list(ui, area, list, count, ui_row(ui));
    for (int i = list->first; i < list->end; i++)
        ui_label(ui, rect_inset(ui_list_row(list, i), UI_BORDER, 0), games[i]->title, (Look){0});
    if (chosen && count) lobby_open_title(player, games[list->selected]->folder);
    if (menu_footer(ui)) navigation_back(&player->shell->navigation);
}

static void end(LocalPlayer *player, void *state)
{
    (void)player;
    Games *screen = state;
    g_ptr_array_unref(screen->games);
    g_free(screen);
}

const Screen games_screen = {start, update, .end = end};
