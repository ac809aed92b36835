/* From starting or dialling a server to the first sight of the map, with the questions that joining can
 * raise. */
#include "client/lobby/lobby.h"
#include "client/lobby/recent.h"
#include "client/menus/character_form.h"
#include "client/menus/farewell.h"
#include "client/menus/folder_question.h"
#include "common/base/each.h"

enum { WIDTH = 240 };

typedef enum {
    STEP_WAITING,
    STEP_PASSWORD,
    STEP_NEW_KEY,
    STEP_NAME_TAKEN,
    STEP_FOLDERS,
    STEP_OVER
} LoadingStep;

typedef struct {
    LoadingStep step;
    TextField password;
    bool has_claimed;
    double shown; /* of the bar, which glides */
} Loading;

static void *start(LocalPlayer *player)
{
    Loading *loading = g_new0(Loading, 1);
    loading->password.secret = true;
    Error error;
    if (!shell_start_server(player->shell, player->character.is_undecided, &error) ||
        !local_player_connect(player, &error)) {
        loading->step = STEP_OVER;
        shell_fail(player->shell, player->ui, &error);
    }
    loading->has_claimed = player->character.claims;
    player->character.claims = false;
    return loading;
}

static void tell_surprises(Shell *shell, Ui *ui, const GPtrArray *surprises)
{
    static const char *const TEXTS[] = {
        [SURPRISE_NEW_WORLD] = TR_LATER(
            "The save was missing, so this is a new world. The old one's backups are kept in {name}"),
        [SURPRISE_RESCUED_GAME] =
            TR_LATER("A newer game than this was rescued. To go on from it, leave and open {name}"),
        [SURPRISE_DROPPED_MOD] =
            TR_LATER("The mod {name} is no longer on. What it stored stays in the save."),
        [SURPRISE_OTHER_MISSION] =
            TR_LATER("This is a save of another mission, {name}. It has been backed up."),
    };
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH (Surprise, surprise, surprises)
        g_string_append_printf(text, "%s%s", text->len ? "\n\n" : "",
                               tr_with(ui, TEXTS[surprise->kind], "name", surprise->subject));
    if (text->len) alerts_tell(&shell->alerts, tr(ui, "About this save"), text->str);
}

static void arrive(LocalPlayer *player, const Connection *connection)
{
    Ui *ui = player->ui;
    Shell *shell = player->shell;
    const Embedded *server = local_server_embedded(shell->server);
    if (!shell->launch.spectate) launch_set(&player->character.name, connection_name(connection));
    if (shell->launch.kind == LAUNCH_JOIN && !shell->launch.spectate)
        recent_remember(player, connection_mission_title(connection));
    if (shell->launch.kind == LAUNCH_HOST && embed_count_unconfirmed_admins(server))
        alerts_toast(&shell->alerts,
                     tr_with(ui, "This save's admins have no rights here yet. Press {key} and type admin.",
                             "key", ui_key_name(ui, ACTION_CONSOLE)));
    else if (shell->launch.kind == LAUNCH_HOST)
        alerts_toast(&shell->alerts, tr_with(ui, "Friends can join. Press {key} for the invitation.", "key",
                                             ui_key_name(ui, ACTION_PAUSE)));
    if (server && !shell->unattended) tell_surprises(shell, ui, embed_surprises(server));
    navigation_go(&shell->navigation, SCREEN_PLAY);
}

static bool has_folders_to_ask(const Shell *shell)
{
    if (shell->launch.kind != LAUNCH_HOST) return false;
    g_autoptr(GPtrArray) files = embed_withheld_files(local_server_embedded(shell->server));
    return files->len > 0;
}

/* The question that a closed connection raises, or else STEP_OVER. */
static LoadingStep question_for(const Shell *shell, const Loading *loading, CloseReason reason)
{
    const Launch *launch = &shell->launch;
    if (shell->unattended || launch->kind != LAUNCH_JOIN) return STEP_OVER;
    if (reason == CLOSE_PASSWORD) return STEP_PASSWORD;
    if (reason == CLOSE_KEY_CHANGED && !strchr(launch->invitation, '#')) return STEP_NEW_KEY;
    return reason == CLOSE_NAME_TAKEN && !launch->spectate && !loading->has_claimed ? STEP_NAME_TAKEN
                                                                                    : STEP_OVER;
}

static void make_character(LocalPlayer *player)
{
    json_decref(player->character.offer);
    player->character.offer = character_offer(player->connection);
    navigation_go(&player->shell->navigation, SCREEN_CHARACTER);
}

static void follow_connection(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Loading *loading = state;
    if (loading->step != STEP_WAITING) return;
    const Connection *connection = player->connection;
    const Closure *closure = connection_closure(connection);
    if (!closure && !connection_replica(connection)) return;
    if (closure)
        loading->step = question_for(player->shell, loading, closure->reason);
    else
        loading->step = has_folders_to_ask(player->shell) ? STEP_FOLDERS : STEP_OVER;
    if (loading->step != STEP_OVER) return;
    if (!closure)
        arrive(player, connection);
    else if (closure->reason == CLOSE_NO_CHARACTER)
        make_character(player);
    else
        farewell(player, closure);
}

static void ask_password(LocalPlayer *player, Loading *loading)
{
    Ui *ui = player->ui;
    const ServerOptions *tried = &player->shell->launch.server;
    const char *title =
        tried->password || tried->password_file ? tr(ui, "Wrong password") : tr(ui, "Password needed");
    SDL_Rect area = ui_dialog(ui, title, tr(ui, "Ask the host for this game's password."),
                              menu_rows_height(ui, 2) + UI_GAP);
    if (ui_page(ui, "password")) ui_focus_next(ui);
    bool entered = ui_field(ui, menu_row(ui, &area), &loading->password, tr(ui, "Password"));
    SDL_Rect buttons = cut_bottom(&area, ui_row(ui));
    if (ui_button(ui, rect_column(buttons, 0, 2), tr(ui, "Join")) || entered) {
        launch_set(&player->shell->launch.server.password, loading->password.text);
        navigation_go(&player->shell->navigation, SCREEN_LOADING);
    }
    bool cancelled = ui_button(ui, rect_column(buttons, 1, 2), tr(ui, "Cancel"));
    if (menu_footer(ui) || cancelled) navigation_back(&player->shell->navigation);
}

static void warn_of_new_key(LocalPlayer *player)
{
    Ui *ui = player->ui;
    const Closure *closure = connection_closure(player->connection);
    const char *text =
        tr_with(ui,
                "The host may have a new computer, or someone may be posing as them. Go on only if "
                "their invitation ends in #{fingerprint}",
                "fingerprint", key_fingerprint(&closure->key).text);
    int answer = ui_question(ui, tr(ui, "The server's key has changed"), text,
                             (const char *[]){tr(ui, "Trust the new key"), tr(ui, "Cancel")}, 2);
    if (answer == 0) {
        player->shell->launch.accepts_key = true;
        player->shell->launch.key = closure->key;
        navigation_go(&player->shell->navigation, SCREEN_LOADING);
    }
    if (answer == 1) navigation_back(&player->shell->navigation);
}

static void offer_to_claim(LocalPlayer *player)
{
    Ui *ui = player->ui;
    const char *text = tr_with(ui,
                               "This world has a {name} already. If that is you, from another computer, the "
                               "host can give the character back.",
                               "name", player->character.name);
    int answer = ui_question(ui, tr(ui, "That name is taken"), text,
                             (const char *[]){tr(ui, "That is me"), tr(ui, "Choose another name")}, 2);
    if (answer < 0) return;
    player->character.claims = answer == 0;
    navigation_go(&player->shell->navigation, answer == 0 ? SCREEN_LOADING : SCREEN_CHARACTER);
}

static void ask_about_folders(LocalPlayer *player, Loading *loading)
{
    Shell *shell = player->shell;
    FormResult result = folder_question_update(player);
    if (result == FORM_OPEN) return;
    loading->step = STEP_OVER;
    if (result == FORM_CANCELLED) shell->launch.kind = LAUNCH_PLAY;
    Error error;
    if (result == FORM_CANCELLED || embed_listen(local_server_embedded(shell->server), &error))
        arrive(player, player->connection);
    else
        shell_fail(shell, player->ui, &error);
}

static void show_knocking(LocalPlayer *player, Loading *loading)
{
    Ui *ui = player->ui;
    const char *text =
        loading->has_claimed
            ? tr_with(ui, "The host has been asked to give you {name} back.", "name", player->character.name)
            : tr(ui, "This game is private. The host has been asked to let you in.");
    if (ui_question(ui, tr(ui, "Knocking…"), text, (const char *[]){tr(ui, "Stop waiting")}, 1) < 0) return;
    loading->step = STEP_OVER;
    navigation_go(&player->shell->navigation, SCREEN_TITLE);
}

/* What is going on, and how much of the whole is done. */
static const char *describe(LocalPlayer *player, const Connection *connection, double *done)
{
    Ui *ui = player->ui;
    LoadProgress progress = connection_progress(connection);
    if (connection_status(connection) == CONNECTION_CONNECTING) {
        *done = 0.05;
        return player->shell->launch.kind == LAUNCH_JOIN ? tr(ui, "Connecting…") : tr(ui, "Loading…");
    }
    if (progress.downloaded < progress.to_download) {
        *done = 0.1 + 0.7 * (double)progress.downloaded / (double)progress.to_download;
        return tr_with(ui, "Downloading: {done} of {total} MB", "done",
                       ui_format(ui, "%.1f", (double)progress.downloaded / 1e6), "total",
                       ui_format(ui, "%.1f", (double)progress.to_download / 1e6));
    }
    *done = connection_replica(connection) ? 1 : progress.phase == PHASE_MISSION ? 0.1 : 0.85;
    return tr(ui, "Loading…");
}

static void show_progress(LocalPlayer *player, Loading *loading, double seconds)
{
    Ui *ui = player->ui;
    const Connection *connection = player->connection;
    bool guest = player->shell->launch.kind == LAUNCH_JOIN && !player->shell->launch.spectate;
    const Look small = {TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE};
    const char *note =
        tr(ui, "Your character stays in the host's world, and is there whenever you join it again.");
    const char *title =
        translation_get(connection_translation(connection), connection_mission_title(connection));
    int height = ui_row(ui) + 2 * UI_GAP +
                 (guest ? ui_measure(ui, note, ui_widen(ui, WIDTH) - 2 * UI_BORDER, small).y + UI_BORDER : 0);
    SDL_Rect area = menu_panel(ui, *title ? title : "Wayfare", WIDTH, height);

    double done;
    ui_label(ui, cut_top(&area, ui_row(ui)), describe(player, connection, &done),
             (Look){.align = ALIGN_CENTRE});
    loading->shown += MAX(done - loading->shown, 0) * MIN(1, 12 * seconds);
    ui_bar(ui, cut_top(&area, 2 * UI_GAP), loading->shown, COLOUR_ACCENT);
    cut_top(&area, UI_BORDER);
    if (guest) ui_paragraph(ui, area, note, small);
    ui_footer(ui, (Hint[]){{MENU_BACK, tr(ui, "Cancel")}}, 1);
    if (!ui_back(ui)) return;
    loading->step = STEP_OVER;
    navigation_go(&player->shell->navigation, SCREEN_TITLE);
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    Loading *loading = state;
    follow_connection(player, loading, seconds);
    lobby_backdrop(player);
    if (loading->step == STEP_PASSWORD)
        ask_password(player, loading);
    else if (loading->step == STEP_NEW_KEY)
        warn_of_new_key(player);
    else if (loading->step == STEP_NAME_TAKEN)
        offer_to_claim(player);
    else if (loading->step == STEP_FOLDERS)
        ask_about_folders(player, loading);
    else if (player->connection && connection_status(player->connection) == CONNECTION_KNOCKING)
        show_knocking(player, loading);
    else if (player->connection)
        show_progress(player, loading, seconds);
}

const Screen loading_screen = {start, update, follow_connection, screen_free_state};
