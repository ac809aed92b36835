/* The games to go on with: to play one, delete it, export it, or add one from a file. */
#include "client/lobby/game_list.h"
#include "client/lobby/lobby.h"
#include "client/menus/file_picker.h"
#include "common/base/text.h"

enum { WIDTH = 368, ROWS_MIN = 5, ROWS_MAX = 7 };

typedef enum { STEP_BROWSING, STEP_DELETING, STEP_EXPORTING, STEP_PICKING, STEP_ADDING } SavesStep;

typedef struct {
    GArray *rows;
    List list;
    SavesStep step;
    FilePicker *picker; /* while exporting or picking */
    char *added;        /* the file that is asked about */
} Saves;

static void reload(const Shell *shell, Saves *screen)
{
    g_clear_pointer(&screen->rows, g_array_unref);
    screen->rows = game_list_load(shell->featured, shell->launch.kind != LAUNCH_HOST);
}

static void *start(LocalPlayer *player)
{
    Launch *launch = &player->shell->launch;
    if (launch->kind != LAUNCH_HOST) launch->kind = LAUNCH_PLAY;
    Saves *screen = g_new0(Saves, 1);
    reload(player->shell, screen);
    if (launch->server.save)
        screen->list.selected = MAX(0, game_list_find(screen->rows, launch->server.save));
    return screen;
}

/* NULL when there are no rows. */
static const GameRow *selected(const Saves *screen)
{
    int count = (int)screen->rows->len;
    return count ? &g_array_index(screen->rows, GameRow, MIN(screen->list.selected, count - 1)) : NULL;
}

static void go_to_step(Saves *screen, SavesStep step)
{
    g_clear_pointer(&screen->picker, file_picker_destroy);
    screen->step = step;
}

static void report(LocalPlayer *player, const Error *error)
{
    g_autofree char *text = g_utf8_make_valid(error->text, -1);
    alerts_tell(&player->shell->alerts, tr(player->ui, "That did not work"), text);
}

static void resume(LocalPlayer *player, const GameRow *row, bool as_another)
{
    if (row->server) {
        lobby_join(player, row->server->address, as_another);
    } else if (row->save->problem) {
        alerts_tell(&player->shell->alerts, tr(player->ui, "This save cannot be read"), row->save->problem);
    } else {
        lobby_choose_world(player, NULL, NULL, row->save->path);
        lobby_resume(player, row->save, as_another);
    }
}

static void confirm_deletion(LocalPlayer *player, Saves *screen)
{
    Ui *ui = player->ui;
    const SaveSummary *save = selected(screen)->save;
    const char *text = tr_with(ui, "The world of {name} will be deleted, with every character in it.", "name",
                               game_label(ui, save));
    const char *answers[] = {tr(ui, "Delete"), tr(ui, "Forget"), tr(ui, "Keep")};
    int count = G_N_ELEMENTS(answers);
    if (save->is_in_home)
        answers[1] = answers[--count];
    else
        text = ui_format(ui, "%s\n\n%s", text, tr(ui, "Forget takes it off this list, and leaves its file."));
    int answer = ui_question(ui, tr(ui, "Delete this save?"), text, answers, count);
    if (answer >= 0) go_to_step(screen, STEP_BROWSING);
    if (answer < 0 || answer == count - 1) return;
    Error error;
    if (!(answer == 0 ? embed_delete_save(save->path, &error) : embed_set_listed(save->path, false, &error)))
        report(player, &error);
    reload(player->shell, screen);
}

static void begin_export(Saves *screen)
{
    static const char *const EXTENSIONS[] = {".db", NULL};
    g_autofree char *name = g_path_get_basename(selected(screen)->save->path);
    go_to_step(screen, STEP_EXPORTING);
    screen->picker = file_picker_create(EXTENSIONS, name);
}

static void export_save(LocalPlayer *player, Saves *screen)
{
    Ui *ui = player->ui;
    FormResult result = file_picker_update(ui, screen->picker, tr(ui, "Export this save"), tr(ui, "Export"));
    if (result == FORM_CANCELLED) go_to_step(screen, STEP_BROWSING);
    if (result != FORM_ACCEPTED) return;
    Error error;
    if (!embed_export_save(selected(screen)->save->path, file_picker_path(screen->picker), &error)) {
        report(player, &error);
        return;
    }
    g_autofree char *file = text_printable(file_picker_path(screen->picker));
    alerts_tell(&player->shell->alerts, tr(ui, "Exported"),
                tr_with(ui, "{file}\n\nIt holds every character, and no password.", "file", file));
    go_to_step(screen, STEP_BROWSING);
}

static void show_added(LocalPlayer *player, Saves *screen, const char *path)
{
    reload(player->shell, screen);
    screen->list.selected = MAX(0, game_list_find(screen->rows, path));
    go_to_step(screen, STEP_BROWSING);
}

static void add_copy(LocalPlayer *player, Saves *screen, const char *file)
{
    Error error;
    g_autofree char *copy = embed_import_save(file, &error);
    if (!copy) {
        report(player, &error);
        return;
    }
    alerts_toast(&player->shell->alerts, tr(player->ui, "A copy is now among your saves."));
    show_added(player, screen, copy);
}

static void open_file(LocalPlayer *player, Saves *screen, const char *file)
{
    if (game_list_find(screen->rows, file) >= 0) {
        alerts_toast(&player->shell->alerts, tr(player->ui, "That save is in the list already."));
        show_added(player, screen, file);
        return;
    }
    if (embed_is_export(file)) {
        add_copy(player, screen, file);
        return;
    }
    g_autoptr(SaveSummary) save = embed_summarise(&(ServerOptions){.save = (char *)file});
    if (!save || save->problem) {
        g_autofree char *name = text_printable(file);
        alerts_tell(&player->shell->alerts, tr(player->ui, "This save cannot be read"),
                    save ? save->problem : tr_with(player->ui, "There is nothing at {path}.", "path", name));
        return;
    }
    text_replace(&screen->added, file);
    go_to_step(screen, STEP_ADDING);
}

static void begin_picking(Saves *screen)
{
    static const char *const EXTENSIONS[] = {".db", ".json", NULL};
    go_to_step(screen, STEP_PICKING);
    screen->picker = file_picker_create(EXTENSIONS, NULL);
}

static void pick_file(LocalPlayer *player, Saves *screen)
{
    Ui *ui = player->ui;
    FormResult result = file_picker_update(ui, screen->picker, tr(ui, "Open a save"), tr(ui, "Open file"));
    if (result == FORM_CANCELLED) go_to_step(screen, STEP_BROWSING);
    if (result == FORM_ACCEPTED) open_file(player, screen, file_picker_path(screen->picker));
}

static void ask_how_to_add(LocalPlayer *player, Saves *screen)
{
    Ui *ui = player->ui;
    g_autofree char *name = g_filename_display_basename(screen->added);
    const char *text =
        tr_with(ui, "Playing a copy leaves {file} as it is. Playing in place saves into it.", "file", name);
    int answer = ui_question(ui, tr(ui, "Add this save?"), text,
                             (const char *[]){tr(ui, "A copy"), tr(ui, "In place"), tr(ui, "Cancel")}, 3);
    if (answer >= 0) go_to_step(screen, STEP_BROWSING);
    if (answer == 0) add_copy(player, screen, screen->added);
    if (answer != 1) return;
    Error error;
    if (embed_set_listed(screen->added, true, &error))
        show_added(player, screen, screen->added);
    else
        report(player, &error);
}

static bool offer(Ui *ui, SDL_Rect *area, const char *label, bool is_possible)
{
    if (is_possible) return ui_button(ui, menu_row(ui, area), label);
    ui_disabled_button(ui, menu_row(ui, area), label);
    return false;
}

static const char *removal_label(Ui *ui, const GameRow *row)
{
    return row && row->server ? tr(ui, "Forget") : tr(ui, "Delete");
}

static void act_on_selection(LocalPlayer *player, Saves *screen, SDL_Rect *buttons, bool chosen)
{
    Ui *ui = player->ui;
    const GameRow *row = selected(screen);
    bool is_sound = row && !(row->save && row->save->problem);
    if (offer(ui, buttons, row && row->server ? tr(ui, "Join") : tr(ui, "Play"), row) || (row && chosen))
        resume(player, row, false);
    if (offer(ui, buttons, tr(ui, "Play as…"), is_sound) || (is_sound && ui_take(ui, MENU_THIRD)))
        resume(player, row, true);
    if (offer(ui, buttons, tr(ui, "Export…"), is_sound && row->save)) begin_export(screen);
    bool removes = offer(ui, buttons, removal_label(ui, row), row) || ui_take(ui, MENU_SECOND);
    if (!row || !removes) return;
    if (row->save) {
        go_to_step(screen, STEP_DELETING);
        return;
    }
    recent_forget(row->server->address);
    reload(player->shell, screen);
}

static void draw_whereabouts(Ui *ui, SDL_Rect box, const GameRow *row)
{
    if (!row) return;
    g_autofree char *name = row->save ? text_printable(row->save->name) : NULL;
    ui_label(ui, rect_inset(box, UI_GAP, 0),
             name ? tr_with(ui, "Save: {name}", "name", name)
                  : tr(ui, "A friend's game. They must be hosting."),
             (Look){TEXT_SMALL, COLOUR_DIM});
}

static void browse(LocalPlayer *player, Saves *screen)
{
    Ui *ui = player->ui;
    List *list = &screen->list;
    int count = (int)screen->rows->len, note = ui_line(ui) + UI_GAP;
    const char *title =
        player->shell->launch.kind == LAUNCH_HOST ? tr(ui, "Choose a world to host") : tr(ui, "Saved games");
    SDL_Rect area =
        menu_panel(ui, title, WIDTH, CLAMP(count, ROWS_MIN, ROWS_MAX) * menu_entry_height(ui) + note);
    SDL_Rect foot = cut_bottom(&area, ui_line(ui));
    cut_bottom(&area, UI_GAP);
    /* Beside the list, since the way down through it would change the save that they act on. */
    SDL_Rect buttons = cut_right(&area, 7 * ui_line(ui));
    cut_right(&area, UI_BORDER);

    if (ui_page(ui, "saves")) ui_focus_next(ui);
    menu_section(ui, area, NULL, count ? NULL : tr(ui, "There are no saved games."));
    bool chosen = ui_list(ui, area, list, count, menu_entry_height(ui));
    for (int i = list->first; i < list->end; i++)
        game_row_draw(ui, ui_list_row(list, i), &g_array_index(screen->rows, GameRow, i));
    draw_whereabouts(ui, foot, selected(screen));
    act_on_selection(player, screen, &buttons, chosen);
    buttons = cut_bottom(&buttons, menu_rows_height(ui, 2));
    if (ui_button(ui, menu_row(ui, &buttons), tr(ui, "New game")))
        navigation_go(&player->shell->navigation, SCREEN_MISSIONS);
    if (ui_button(ui, menu_row(ui, &buttons), tr(ui, "Open a file…"))) begin_picking(screen);

    const Hint hints[] = {{MENU_CONFIRM, tr(ui, "Choose")},
                          {MENU_THIRD, count ? tr(ui, "Another character") : NULL},
                          {MENU_SECOND, count ? removal_label(ui, selected(screen)) : NULL},
                          {MENU_BACK, tr(ui, "Back")}};
    ui_footer(ui, hints, G_N_ELEMENTS(hints));
    if (ui_back(ui)) navigation_back(&player->shell->navigation);
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Saves *screen = state;
    g_autofree char *dropped =
        player->shell->navigation.next ? NULL : g_steal_pointer(&player->shell->dropped_file);
    if (dropped) open_file(player, screen, dropped);
    SavesStep step = screen->step;
    lobby_backdrop(player);
    if (step == STEP_DELETING || step == STEP_ADDING) {
        ui_set_inert(player->ui, true);
        browse(player, screen);
        ui_set_inert(player->ui, false);
    }
    switch (step) {
    case STEP_BROWSING: browse(player, screen); break;
    case STEP_DELETING: confirm_deletion(player, screen); break;
    case STEP_EXPORTING: export_save(player, screen); break;
    case STEP_PICKING: pick_file(player, screen); break;
    case STEP_ADDING: ask_how_to_add(player, screen); break;
    }
}

static void end(LocalPlayer *player, void *state)
{
    (void)player;
    Saves *screen = state;
    g_clear_pointer(&screen->picker, file_picker_destroy);
    g_array_unref(screen->rows);
    g_free(screen->added);
    g_free(screen);
}

const Screen saves_screen = {start, update, .end = end};
