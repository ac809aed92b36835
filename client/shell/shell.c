#include "client/shell/shell.h"

#include "common/base/log.h"
#include "common/platform/files.h"

static char *settings_path(void)
{
    return home_path(HOME_CONFIG, "settings.ini");
}

bool shell_load_settings(Shell *shell, Error *damage)
{
    g_autofree char *path = settings_path();
    bool intact = settings_load(&shell->settings, path, damage);
    if (!intact) log_warning("%s; using the default settings", damage->text);
    shell->saved = shell->settings;
    return intact;
}

void shell_save_settings(Shell *shell)
{
    if (settings_equal(&shell->settings, &shell->saved)) return;
    shell->saved = shell->settings;
    Error error;
    g_autofree char *path = settings_path();
    if (!settings_save(&shell->settings, path, &error)) log_warning("%s", error.text);
}

void shell_follow_settings(Shell *shell)
{
    const Settings *settings = &shell->settings;
    double master = settings->master_volume / 100.0;
    audio_set_volumes(shell->audio, master * settings->music_volume / 100,
                      master * settings->effects_volume / 100);
    if (window_is_fullscreen(shell->window) != settings->fullscreen)
        window_set_fullscreen(shell->window, settings->fullscreen);
}

void shell_follow_mission(Shell *shell, const Connection *connection)
{
    Skin *skin = &shell->skin;
    if (!(connection ? skin_take_sent(skin, connection) : skin_take_local(skin, shell->featured))) return;
    pictures_use(shell->pictures, &skin->media);
    audio_use(shell->audio, &skin->media);
    const char *name = theme_text(&skin->theme, THEME_ICON);
    g_autofree char *stem = g_strconcat("art/", *name ? name : "ui/icon", NULL);
    g_autoptr(GBytes) icon = media_find(&skin->media, stem, ASSET_PICTURE, &(Error){0});
    if (icon) window_set_icon(shell->window, icon);
}

bool shell_feature(Shell *shell, const char *source, Error *error)
{
    Mission *mission = mission_open(source, NULL, error);
    if (!mission) return false;
    Mission *former = shell->featured;
    shell->featured = mission;
    text_replace(&shell->featured_source, source);
    shell_follow_mission(shell, NULL);
    mission_destroy(former);
    return true;
}

bool shell_open(Shell *shell, Error *error)
{
    shell->window = window_create("Wayfare", shell->settings.fullscreen, error);
    if (!shell->window) return false;
    shell->pictures = pictures_create(window_renderer(shell->window));
    shell->audio = audio_create();
    shell->devices = devices_create();
    shell->players = g_ptr_array_new();
    shell->content = shared_content_create();
    shell_follow_mission(shell, NULL);
    return true;
}

void shell_close(Shell *shell)
{
    g_clear_pointer(&shell->content, shared_content_destroy);
    g_clear_pointer(&shell->players, g_ptr_array_unref);
    g_clear_pointer(&shell->devices, devices_destroy);
    g_clear_pointer(&shell->audio, audio_destroy);
    g_clear_pointer(&shell->pictures, pictures_destroy);
    window_destroy(shell->window);
    skin_clear(&shell->skin);
    mission_destroy(shell->featured);
    g_free(shell->featured_source);
    alerts_clear(&shell->alerts);
    launch_clear(&shell->launch);
    server_options_clear(&shell->given);
    g_free(shell->dropped_file);
}

bool shell_start_server(Shell *shell, bool for_preview, Error *error)
{
    if (shell->server || shell->launch.kind == LAUNCH_JOIN) return true;
    shell->server = for_preview ? local_server_start_preview(&shell->launch, error)
                                : local_server_start(&shell->launch, !shell->unattended, error);
    return shell->server;
}

void shell_give_up(Shell *shell, const char *cause, const char *title, const char *text)
{
    log_error("%s", cause);
    alerts_tell(&shell->alerts, title, text);
    navigation_go(&shell->navigation, SCREEN_TITLE);
    if (shell->unattended) shell->navigation.quit = shell->failed = true;
}

void shell_fail(Shell *shell, Ui *ui, const Error *error)
{
    shell_give_up(shell, error->text, tr(ui, "That did not work"), error->text);
}
