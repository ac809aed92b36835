/* The screens that are only a form over the backdrop. The pause menu opens the same forms. */
#include "client/lobby/lobby.h"
#include "client/menus/host_form.h"
#include "client/menus/settings_menu.h"

static void *start_hosting(LocalPlayer *player)
{
    HostForm *form = g_new(HostForm, 1);
    host_form_init(form, player);
    return form;
}

static void update_hosting(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    lobby_backdrop(player);
    FormResult result = host_form_update(
        player, state, player->character.name ? tr(player->ui, "Start hosting") : tr(player->ui, "Next"));
    if (result == FORM_CANCELLED) navigation_back(&player->shell->navigation);
    if (result == FORM_ACCEPTED) lobby_proceed(player);
}

const Screen host_screen = {start_hosting, update_hosting, .end = screen_free_state};

static void *start_settings(LocalPlayer *player)
{
    (void)player;
    return g_new0(SettingsMenu, 1);
}

static void update_settings(LocalPlayer *player, void *state, double seconds)
{
    lobby_backdrop(player);
    if (!settings_menu_update(player, state, seconds)) navigation_back(&player->shell->navigation);
}

const Screen settings_screen = {start_settings, update_settings, .end = screen_free_state};
