/* Making a character, before play. */
#include "client/connection/panel_data.h"
#include "client/lobby/lobby.h"
#include "client/lobby/recent.h"
#include "client/menus/character_form.h"

static void *start(LocalPlayer *player)
{
    ChosenCharacter *character = &player->character;
    bool suggests = player->shell->launch.kind == LAUNCH_JOIN && !character->name && !character->is_another;
    json_auto_t *last = suggests ? recent_character() : NULL;
    if (last) {
        launch_set(&character->name, data_string(last, "name"));
        launch_set(&character->role, data_string(last, "role"));
        launch_set(&character->look, data_string(last, "look"));
    }
    return character_form_create(player, NULL);
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    lobby_backdrop(player);
    FormResult result = character_form_update(player, state);
    if (result == FORM_CANCELLED) navigation_back(&player->shell->navigation);
    if (result != FORM_ACCEPTED) return;
    recent_remember_character(&player->character);
    navigation_go(&player->shell->navigation, SCREEN_LOADING);
}

static void end(LocalPlayer *player, void *state)
{
    (void)player;
    character_form_destroy(state);
}

const Screen character_screen = {start, update, .end = end};
