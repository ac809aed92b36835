#include "client/app/app.h"

#include "client/lobby/lobby.h"
#include "common/base/each.h"
#include "common/platform/clock.h"
#include "common/platform/files.h"
#include "common/platform/frames.h"
#include "common/platform/process.h"
#include "common/platform/safekeeping.h"

#define FRAME_SECONDS_MAX 0.25

enum { SCREENSHOT_PATIENCE_SECONDS = 60 };

LocalPlayer *app_first_player(const App *app)
{
    return shell_first_player(&app->shell);
}

/* Only at the title is it worth stopping the player for. */
static void report_damage(Shell *shell, Ui *ui, const Error *damage)
{
    const char *text = tr(ui, "Your settings file was damaged, so the defaults are in use.");
    if (shell->launch.kind == LAUNCH_NOTHING)
        alerts_tell(&shell->alerts, tr(ui, "Settings"), ui_format(ui, "%s\n\n%s", text, damage->text));
    else
        alerts_toast(&shell->alerts, text);
}

App *app_create(Launch *launch, const char *screenshot, Error *error)
{
    App *app = g_new0(App, 1);
    Shell *shell = &app->shell;
    shell->launch = *launch;
    launch_init(launch);
    Error damage;
    bool intact = shell_load_settings(shell, &damage);
    LocalPlayer *player = shell_open(shell, error) ? local_player_create(shell, NO_DEVICE, error) : NULL;
    if (!player) {
        shell_close(shell);
        g_free(app);
        return NULL;
    }
    local_player_forget_character(player, true);
    server_options_copy(&shell->given, &shell->launch.server);
    shell->unattended = screenshot;
    app->screens = (ScreenLoop){shell, .veil = 1};
    app->screenshot = screenshot;
    app->started = shell->now = clock_now();
    local_player_follow_settings(player);
    if (!intact) report_damage(shell, player->ui, &damage);
    lobby_begin(player);
    return app;
}

static void take_screenshot(Shell *shell, Ui *ui)
{
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_local(clock_unix_seconds());
    g_autofree char *name = g_date_time_format(now, "%Y-%m-%d_%H-%M-%S.png");
    g_autofree char *folder = home_path(HOME_DATA, "screenshots"),
                    *wanted = g_build_filename(folder, name, NULL), *path = path_vacant(wanted);
    folder_make_private(folder);
    Error error;
    bool written = window_screenshot(shell->window, path, &error);
    alerts_toast(&shell->alerts, written ? tr_with(ui, "Saved {file}", "file", path) : error.text);
}

static void pursue_screenshot(App *app, Ui *ui)
{
    Shell *shell = &app->shell;
    Error error;
    if (screen_loop_settled(&app->screens)) {
        if (window_screenshot(shell->window, app->screenshot, &error))
            app->screenshot = NULL;
        else
            shell_fail(shell, ui, &error);
    } else if (shell->now - app->started > SCREENSHOT_PATIENCE_SECONDS * G_USEC_PER_SEC) {
        error_set(&error, "the world was not reached in %d seconds", SCREENSHOT_PATIENCE_SECONDS);
        shell_fail(shell, ui, &error);
    }
}

static void name_window(Shell *shell, Ui *ui)
{
    const char *own = theme_text(&shell->skin.theme, THEME_WINDOW_TITLE);
    window_set_title(shell->window, *own ? tr(ui, own) : lobby_game_title(shell, ui));
}

static bool anyone_pressed(const Shell *shell, Action action)
{
    FOR_EACH (LocalPlayer, player, shell->players)
        if (input_pressed(player->input, action)) return true;
    return false;
}

bool app_frame(App *app)
{
    Shell *shell = &app->shell;
    LocalPlayer *first = app_first_player(app);
    int64_t before = shell->now;
    shell->now = clock_now();
    double seconds = MIN((double)(shell->now - before) / G_USEC_PER_SEC, FRAME_SECONDS_MAX);
    DeviceId newcomer = devices_poll(shell->devices, seats_joining(shell), shell->now);
    if (newcomer != NO_DEVICE) seats_add(shell, newcomer);
    if (input_wants_quit(first->input)) {
        departure_ask(&shell->departure, DEPART_QUIT);
        window_bring_back(shell->window);
    }
    audio_update(shell->audio);
    /* A browser has ways of its own into and out of it. */
    if (program_is_a_page()) shell->settings.fullscreen = window_is_fullscreen(shell->window);

    bool visible = window_begin(shell->window, ui_rgba(first->ui, COLOUR_INK));
    FOR_EACH (LocalPlayer, player, shell->players) local_player_begin_frame(player, seconds);
    name_window(shell, first->ui);
    g_autofree char *unheard = audio_take_missing(shell->audio);
    if (unheard) alerts_toast(&shell->alerts, tr_with(first->ui, "Missing sound: {name}", "name", unheard));
    if (input_dropped_file(first->input)) lobby_take_file(first, input_dropped_file(first->input));
    screen_loop_frame(&app->screens, seconds, visible);
    if (!shell->navigation.quit && visible && app->screenshot) pursue_screenshot(app, first->ui);
    FOR_EACH (LocalPlayer, player, shell->players) {
        window_set_viewport(shell->window, &player->viewport);
        ui_end(player->ui);
    }
    if (visible && anyone_pressed(shell, ACTION_SCREENSHOT)) take_screenshot(shell, first->ui);
    window_present(shell->window);

    if (anyone_pressed(shell, ACTION_FULLSCREEN)) {
        shell->settings.fullscreen = !window_is_fullscreen(shell->window);
        local_player_apply_settings(first);
    }
    if (shell->unattended && !app->screenshot) return false;
    return !shell->navigation.quit && !process_should_stop();
}

int app_destroy(App *app)
{
    bool succeeded = screen_loop_end(&app->screens) && !app->shell.failed && !app->screenshot;
    if (!app->shell.unattended) shell_save_settings(&app->shell);
    local_player_destroy(app_first_player(app));
    shell_close(&app->shell);
    g_free(app);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
