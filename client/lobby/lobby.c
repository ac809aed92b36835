#include "client/lobby/lobby.h"

#include "client/lobby/recent.h"
#include "common/mission/pack.h"

void lobby_begin(LocalPlayer *player)
{
    Launch *launch = &player->shell->launch;
    /* Starting the game will tell what is wrong with it. */
    if (!shell_feature(player->shell, launch->server.mission, &(Error){0}))
        shell_feature(player->shell, NULL, &(Error){0});
    bool serves = launch->kind == LAUNCH_PLAY || launch->kind == LAUNCH_HOST;
    g_autoptr(SaveSummary) save = serves && !player->character.name ? embed_summarise(&launch->server) : NULL;
    if (launch->kind == LAUNCH_NOTHING)
        navigation_go(&player->shell->navigation, SCREEN_TITLE);
    else if (save && save->characters->len)
        lobby_resume(player, save, false);
    else
        lobby_proceed(player);
}

void lobby_open_title(LocalPlayer *player, const char *mission)
{
    Error error;
    if (shell_feature(player->shell, mission, &error))
        navigation_go(&player->shell->navigation, SCREEN_TITLE);
    else
        alerts_tell(&player->shell->alerts, tr(player->ui, "That did not work"), error.text);
}

void lobby_start(Shell *shell, LaunchKind kind, ScreenId screen)
{
    Launch *launch = &shell->launch;
    server_options_set_hosting(&launch->server, &shell->given);
    launch->kind = kind;
    launch->asks_hosting = kind == LAUNCH_HOST;
    launch->spectate = launch->accepts_key = false;
    navigation_go(&shell->navigation, screen);
}

void lobby_choose_world(LocalPlayer *player, const char *mission, const char *mods, const char *save)
{
    Shell *shell = player->shell;
    Launch *launch = &shell->launch;
    server_options_set_hosting(&launch->server, &shell->given);
    launch_set(&launch->server.mission, mission);
    launch_set(&launch->server.mods, mods);
    launch_set(&launch->server.save, save);
    local_player_forget_character(player, true);
}

void lobby_resume(LocalPlayer *player, const SaveSummary *save, bool as_another)
{
    Shell *shell = player->shell;
    const SavedCharacter *character = embed_hosts_character(save);
    bool has_others = save->characters->len > 0;
    if (!character && has_others && shell->unattended)
        character = &g_array_index(save->characters, SavedCharacter, 0);
    if (*save->source) shell_feature(shell, save->source, &(Error){0});
    if (character && !player->character.name) launch_set(&player->character.name, character->name);
    if (as_another || (has_others && !player->character.name))
        navigation_go(&shell->navigation, SCREEN_CAST);
    else
        lobby_open_world(player);
}

void lobby_open_world(LocalPlayer *player)
{
    if (player->shell->launch.asks_hosting)
        navigation_go(&player->shell->navigation, SCREEN_HOST);
    else
        lobby_proceed(player);
}

void lobby_join(LocalPlayer *player, const char *invitation, bool as_another)
{
    Launch *launch = &player->shell->launch;
    /* A password that was typed for one game is not sent to another. */
    server_options_set_hosting(&launch->server, &player->shell->given);
    launch->kind = LAUNCH_JOIN;
    launch_set(&launch->invitation, invitation);
    local_player_forget_character(player, !as_another);
    player->character.is_another = as_another;
    lobby_proceed(player);
}

/* In a game it is only installed; elsewhere its title comes up. */
static void install_pack(LocalPlayer *player, const char *file, bool is_playing)
{
    Error error;
    g_autofree char *name = mission_install(file, &error);
    if (!name) {
        alerts_tell(&player->shell->alerts, tr(player->ui, "That did not work"), error.text);
        return;
    }
    if (!is_playing) lobby_open_title(player, name);
    alerts_toast(&player->shell->alerts, tr_with(player->ui, "Installed {name}", "name", name));
}

void lobby_take_file(LocalPlayer *player, const char *file)
{
    Shell *shell = player->shell;
    ScreenId screen = shell->navigation.next ? shell->navigation.next : shell->navigation.current;
    bool is_playing = screen == SCREEN_LOADING || screen == SCREEN_PLAY;
    if (pack_is_named(file)) {
        install_pack(player, file, is_playing);
        return;
    }
    if (is_playing) {
        alerts_toast(&shell->alerts, tr(player->ui, "To open a save, leave this game first."));
        return;
    }
    launch_set(&shell->dropped_file, file);
    if (screen == SCREEN_SAVES) return;
    lobby_start(shell, shell->launch.asks_hosting && screen != SCREEN_TITLE ? LAUNCH_HOST : LAUNCH_PLAY,
                SCREEN_SAVES);
}

void lobby_proceed(LocalPlayer *player)
{
    Launch *launch = &player->shell->launch;
    if (launch->kind == LAUNCH_JOIN && !launch->spectate && !player->character.is_another)
        recent_take_first_seat(player);
    if (!player->character.name && !launch->spectate && player->shell->unattended)
        launch_set(&player->character.name, "Traveller");
    player->character.is_undecided = !player->character.name && !launch->spectate;
    navigation_go(&player->shell->navigation, SCREEN_LOADING);
}
