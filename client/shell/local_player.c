#include "client/shell/local_player.h"

#include "common/base/each.h"
#include "common/platform/files.h"

LocalPlayer *local_player_create(Shell *shell, DeviceId device, Error *error)
{
    LocalPlayer *player = g_new0(LocalPlayer, 1);
    player->shell = shell;
    FOR_EACH (LocalPlayer, other, shell->players) player->seat += other->seat == player->seat;
    g_assert(player->seat < SEAT_COUNT);
    g_ptr_array_insert(shell->players, player->seat, player);
    player->input = input_create(shell->window);
    devices_add(shell->devices, player->input, device);
    player->ui = ui_create(shell->window, player->input, shell->pictures, shell->audio, &shell->settings,
                           &shell->skin, error);
    if (player->ui) return player;
    local_player_destroy(player);
    return NULL;
}

void local_player_forget_character(LocalPlayer *player, bool takes_given)
{
    const Launch *launch = &player->shell->launch;
    ChosenCharacter *character = &player->character;
    g_free(character->name);
    g_free(character->role);
    g_free(character->look);
    json_decref(character->offer);
    *character = (ChosenCharacter){0};
    if (takes_given) *character = (ChosenCharacter){g_strdup(launch->name), g_strdup(launch->role)};
}

void local_player_destroy(LocalPlayer *player)
{
    local_player_forget_character(player, false);
    g_clear_pointer(&player->ui, ui_destroy);
    devices_remove(player->shell->devices, player->input);
    input_destroy(player->input);
    g_ptr_array_remove(player->shell->players, player);
    g_free(player);
}

LocalPlayer *shell_first_player(const Shell *shell)
{
    return shell->players->pdata[0];
}

bool shell_plays_as(const Shell *shell, const char *name)
{
    FOR_EACH (LocalPlayer, player, shell->players)
        if (player->connection && text_same_name(connection_name(player->connection), name)) return true;
    return false;
}

static Connection *join(const Launch *launch, ConnectionOptions options, Error *error)
{
    g_autofree char *from_file = NULL;
    if (!options.password && launch->server.password_file) {
        options.password = from_file = file_read_line(launch->server.password_file, error);
        if (!from_file) return NULL;
    }
    RemoteOptions remote = {launch->invitation, .accepted_key = launch->accepts_key ? &launch->key : NULL};
    return connection_open_remote(&options, &remote, error);
}

static Preview preview_for(const ChosenCharacter *character)
{
    if (!character->is_undecided) return PREVIEW_NEVER;
    return character->is_another && !character->name ? PREVIEW_ALWAYS : PREVIEW_IF_NEW;
}

bool local_player_connect(LocalPlayer *player, Error *error)
{
    Shell *shell = player->shell;
    const Launch *launch = &shell->launch;
    ConnectionOptions options = {.name = player->character.name,
                                 .password = launch->server.password,
                                 .role = player->character.role,
                                 .look = player->character.look,
                                 .claims = player->character.claims,
                                 .preview = preview_for(&player->character),
                                 .language = ui_language(player->ui),
                                 .shared = shell->content,
                                 .keeps_dialling = true,
                                 .kind = launch->spectate ? CLIENT_SPECTATOR : CLIENT_PLAYER};
    Embedded *server = local_server_embedded(shell->server);
    player->connection =
        server ? connection_open(&options, embed_connect(server)) : join(launch, options, error);
    if (!player->connection) return false;
    player->stage = stage_create(window_renderer(shell->window), shell->pictures, &shell->settings);
    return true;
}

void local_player_disconnect(LocalPlayer *player)
{
    g_clear_pointer(&player->stage, stage_destroy);
    g_clear_pointer(&player->connection, connection_destroy);
}

void local_player_begin_frame(LocalPlayer *player, double seconds)
{
    /* Another player may have changed them. */
    *input_bindings(player->input) = player->shell->settings.bindings;
    ui_begin(player->ui, window_size(player->shell->window), seconds);
    local_player_fill_window(player);
}

void local_player_place(LocalPlayer *player, SDL_Rect viewport, int scale)
{
    player->viewport = viewport;
    window_set_viewport(player->shell->window, &viewport);
    input_set_origin(player->input, (SDL_Point){viewport.x, viewport.y});
    ui_resize(player->ui, (SDL_Point){viewport.w, viewport.h}, scale);
}

void local_player_fill_window(LocalPlayer *player)
{
    SDL_Point size = window_size(player->shell->window);
    local_player_place(player, (SDL_Rect){0, 0, size.x, size.y}, 0);
}

void local_player_follow_settings(LocalPlayer *player)
{
    *input_bindings(player->input) = player->shell->settings.bindings;
    shell_follow_settings(player->shell);
}

void local_player_apply_settings(LocalPlayer *player)
{
    local_player_follow_settings(player);
    shell_save_settings(player->shell);
}
