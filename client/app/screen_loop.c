#include "client/app/screen_loop.h"

#include "client/app/play_screen.h"
#include "client/lobby/lobby.h"
#include "client/menus/farewell.h"
#include "common/base/each.h"
#include "common/base/log.h"
#include "common/platform/frames.h"

#define FADE_SECONDS 0.1
/* A quick load is over before its screen has shown. */
#define LOADING_FADE_SECONDS 0.8

static const Screen *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &title_screen,       [SCREEN_SAVES] = &saves_screen,
    [SCREEN_MISSIONS] = &missions_screen, [SCREEN_CHARACTER] = &character_screen,
    [SCREEN_HOST] = &host_screen,         [SCREEN_JOIN] = &join_screen,
    [SCREEN_SETTINGS] = &settings_screen, [SCREEN_LOADING] = &loading_screen,
    [SCREEN_PLAY] = &play_screen,         [SCREEN_CAST] = &cast_screen,
    [SCREEN_GAMES] = &games_screen,
};

static const Screen *current(const ScreenLoop *loop)
{
    return SCREENS[loop->shell->navigation.current];
}

static LocalPlayer *first_player(const ScreenLoop *loop)
{
    return shell_first_player(loop->shell);
}

static void end_screen(ScreenLoop *loop)
{
    seats_clear(&loop->seats, loop->shell);
    screen_end(first_player(loop));
}

/* False when it could not be saved. */
static bool end_game(ScreenLoop *loop)
{
    Shell *shell = loop->shell;
    local_player_disconnect(first_player(loop));
    Error error;
    if (!shell->server || local_server_stop(g_steal_pointer(&shell->server), &error)) return true;
    log_error("%s", error.text);
    alerts_tell(&shell->alerts, tr(first_player(loop)->ui, "The game could not be saved"), error.text);
    return false;
}

static void change_screen(ScreenLoop *loop)
{
    Navigation *navigation = &loop->shell->navigation;
    end_screen(loop);
    if (navigation->next != SCREEN_PLAY) end_game(loop);
    /* A newcomer stays in the mission's own dress between seeing what it offers and coming back to play. */
    if (navigation->next != SCREEN_PLAY && navigation->next != SCREEN_CHARACTER &&
        navigation->next != SCREEN_LOADING)
        shell_follow_mission(loop->shell, NULL);
    navigation->current = navigation->next;
    navigation->next = SCREEN_NONE;
    screen_start(first_player(loop), current(loop));
}

static void fade(ScreenLoop *loop, double seconds)
{
    const Navigation *navigation = &loop->shell->navigation;
    bool slowly = !navigation->next && navigation->current == SCREEN_LOADING;
    double change = seconds / (slowly ? LOADING_FADE_SECONDS : FADE_SECONDS);
    loop->veil = CLAMP(loop->veil + (navigation->next ? change : -change), 0, 1);
    if (navigation->next && loop->veil >= 1 &&
        (navigation->next == SCREEN_TITLE || program_has_all_pictures()))
        change_screen(loop);
    if (!navigation->next) return;
    FOR_EACH (LocalPlayer, player, loop->shell->players) input_consume(player->input);
}

static void step_game(ScreenLoop *loop)
{
    Shell *shell = loop->shell;
    LocalPlayer *first = first_player(loop);
    bool running = !shell->server || local_server_step(shell->server, first->connection, shell->now);
    FOR_EACH (LocalPlayer, player, shell->players)
        if (player->connection) connection_update(player->connection, shell->now);
    shell_follow_mission(shell, first->connection);
    const Closure *closure = connection_closure(first->connection);
    if (shell->navigation.next) return;
    if (!running && shell->unattended)
        shell_give_up(shell, "the server stopped before the world was reached", NULL, NULL);
    else if (!running)
        navigation_go(&shell->navigation, SCREEN_TITLE);
    else if (closure && shell->navigation.current == SCREEN_PLAY)
        farewell(first, closure);
    seats_step(&loop->seats, shell);
}

static void draw(ScreenLoop *loop, LocalPlayer *player, double seconds)
{
    Shell *shell = loop->shell;
    Ui *ui = player->ui;
    bool alerted = player == first_player(loop), departing = alerted && departure_is_open(&shell->departure),
         telling = alerted && shell->alerts.message && !shell->navigation.next;
    window_set_viewport(shell->window, &player->viewport);
    if (departing || telling) ui_set_inert(ui, true);
    player->screen->update(player, player->screen_state, seconds);
    if (departing || telling) ui_set_inert(ui, false);
    if (departing)
        departure_draw(&shell->departure, ui, local_server_embedded(shell->server), shell->now);
    else if (telling)
        alerts_draw_message(&shell->alerts, ui);
}

/* The toast goes to its player's pane, and the veil over all. */
static void draw_over(const ScreenLoop *loop, double seconds)
{
    Shell *shell = loop->shell;
    const LocalPlayer *toasted = first_player(loop);
    FOR_EACH (LocalPlayer, player, shell->players)
        if (player->seat == shell->alerts.toast_seat) toasted = player;
    shell->alerts.toast_seconds -= seconds;
    window_set_viewport(shell->window, &toasted->viewport);
    if (alerts_toast_showing(&shell->alerts) && !shell->unattended)
        alerts_draw_toast(&shell->alerts, toasted->ui);

    SDL_Point size = window_size(shell->window);
    window_set_viewport(shell->window, NULL);
    if (loop->veil > 0)
        ui_fill_pixels(toasted->ui, (SDL_Rect){0, 0, size.x, size.y}, colour_faded(COLOUR_INK, loop->veil));
}

void screen_loop_frame(ScreenLoop *loop, double seconds, bool visible)
{
    Shell *shell = loop->shell;
    fade(loop, seconds);
    if (first_player(loop)->connection) step_game(loop);
    departure_step(&shell->departure, local_server_embedded(shell->server), &shell->navigation, shell->now);
    FOR_EACH (LocalPlayer, player, shell->players) {
        shell->alerts.acting_seat = player->seat;
        if (visible)
            draw(loop, player, seconds);
        else if (player->screen->idle)
            player->screen->idle(player, player->screen_state, seconds);
    }
    shell->alerts.acting_seat = 0;
    if (visible) draw_over(loop, seconds);
}

bool screen_loop_fading(const ScreenLoop *loop)
{
    return loop->shell->navigation.next || loop->veil > 0;
}

bool screen_loop_settled(const ScreenLoop *loop)
{
    return !screen_loop_fading(loop) && current(loop)->settled &&
           current(loop)->settled(first_player(loop)->screen_state);
}

bool screen_loop_end(ScreenLoop *loop)
{
    end_screen(loop);
    return end_game(loop);
}
