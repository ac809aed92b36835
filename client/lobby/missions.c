/* The choice of a mission, and of mods, for a new game. */
#include "client/lobby/lobby.h"
#include "common/base/each.h"
#include "common/mission/manifest.h"
#include "common/mission/mission.h"
#include "common/platform/files.h"

enum { WIDTH = 300, ROWS_MIN = 2, ROWS_MAX = 7 };

typedef struct {
    const InstalledMission *installed;
    bool on;
} ModChoice;

typedef struct {
    GPtrArray *installed;
    GPtrArray *missions;
    GArray *mods; /* of ModChoice */
    int chosen;
    List mod_list;
} Missions;

static bool is_library(const InstalledMission *mod)
{
    g_auto(Manifest) manifest;
    return manifest_read(&manifest, mod->folder, &(Error){0}) && manifest.is_library;
}

static void *start(LocalPlayer *player)
{
    Missions *screen = g_new0(Missions, 1);
    screen->installed = mission_list_installed();
    screen->missions = lobby_list_games(player, &screen->chosen);
    screen->mods = g_array_new(false, false, sizeof(ModChoice));
    FOR_EACH (InstalledMission, entry, screen->installed)
        if (entry->is_mod && !is_library(entry)) g_array_append_val(screen->mods, ((ModChoice){entry}));
    return screen;
}

static void begin(LocalPlayer *player, const Missions *screen)
{
    const InstalledMission *mission = screen->missions->pdata[screen->chosen];
    g_autoptr(GString) mods = g_string_new(NULL);
    FOR_EACH_VALUE (ModChoice, mod, screen->mods)
        if (mod->on) g_string_append_printf(mods, "%s%s", mods->len ? "," : "", mod->installed->name);
    g_autofree char *save = embed_new_save_path(mission->id);

    lobby_choose_world(player, mission->folder, mods->str, save);
    lobby_open_world(player);
}

static void choose_mission(LocalPlayer *player, Missions *screen, SDL_Rect row)
{
    Ui *ui = player->ui;
    int count = (int)screen->missions->len;
    if (!count) {
        ui_label(ui, row, tr(ui, "No mission is installed."),
                 (Look){.colour = COLOUR_BAD, .align = ALIGN_CENTRE});
        return;
    }
    const InstalledMission *mission = screen->missions->pdata[screen->chosen];
    int step = ui_stepper(ui, row, tr(ui, "Mission"), mission->title);
    screen->chosen = (screen->chosen + count + step) % count;
    mission = screen->missions->pdata[screen->chosen];
    /* Starting it will tell what is wrong with a broken one. */
    if (step) shell_feature(player->shell, mission->folder, &(Error){0});
}

static void choose_mods(Ui *ui, Missions *screen, SDL_Rect area)
{
    List *list = &screen->mod_list;
    g_autofree char *folder = home_path(HOME_DATA, "missions");
    const char *none = tr_with(ui, "None yet. Missions and mods go in {folder}", "folder", folder);
    area = menu_section(ui, area, tr(ui, "Mods"), screen->mods->len ? NULL : none);
    if (ui_list(ui, area, list, (int)screen->mods->len, ui_row(ui)))
        g_array_index(screen->mods, ModChoice, list->selected).on ^= true;
    for (int i = list->first; i < list->end; i++) {
        const ModChoice *mod = &g_array_index(screen->mods, ModChoice, i);
        SDL_Rect row = rect_inset(ui_list_row(list, i), UI_GAP, 0);
        ui_label(ui, cut_right(&row, 2 * ui_line(ui)), mod->on ? tr(ui, "On") : tr(ui, "Off"),
                 (Look){.colour = mod->on ? COLOUR_GOOD : COLOUR_DIM, .align = ALIGN_RIGHT});
        ui_label(ui, row, mod->installed->title, (Look){0});
    }
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Missions *screen = state;
    Ui *ui = player->ui;
    lobby_backdrop(player);
    int rows = CLAMP((int)screen->mods->len, ROWS_MIN, ROWS_MAX);
    SDL_Rect area = menu_panel(ui, tr(ui, "New game"), WIDTH, (rows + 3) * ui_row(ui) + UI_BORDER);
    SDL_Rect buttons = cut_bottom(&area, ui_row(ui));
    cut_bottom(&area, UI_BORDER);

    bool fresh = ui_page(ui, "missions");
    if (fresh) ui_focus_none(ui);
    choose_mission(player, screen, cut_top(&area, ui_row(ui)));
    choose_mods(ui, screen, area);
    if (fresh) ui_focus_next(ui);
    if (ui_button(ui, rect_column(buttons, 0, 2), tr(ui, "Next")) && screen->missions->len)
        begin(player, screen);
    bool back = ui_button(ui, rect_column(buttons, 1, 2), tr(ui, "Back"));
    if (menu_footer(ui) || back) navigation_back(&player->shell->navigation);
}

static void end(LocalPlayer *player, void *state)
{
    (void)player;
    Missions *screen = state;
    g_array_unref(screen->mods);
    g_ptr_array_unref(screen->missions);
    g_ptr_array_unref(screen->installed);
    g_free(screen);
}

const Screen missions_screen = {start, update, .end = end};
