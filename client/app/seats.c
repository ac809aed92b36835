#include "client/app/seats.h"

#include "client/app/arrival_screen.h"
#include "client/app/play_screen.h"
#include "client/menus/farewell.h"
#include "client/shell/screen.h"
#include "common/base/each.h"
#include "common/base/log.h"

enum { UNPLUGGED_SECONDS_MAX = 60 };

static bool is_playing(const Shell *shell)
{
    return shell->navigation.current == SCREEN_PLAY && !shell->navigation.next && !shell->launch.spectate;
}

static bool is_anyone_unplugged(const Shell *shell)
{
    FOR_EACH (LocalPlayer, player, shell->players)
        if (devices_is_unplugged(shell->devices, player->input)) return true;
    return false;
}

/* In a menu or a talk, Enter is the first player's. */
Joining seats_joining(const Shell *shell)
{
    if (!is_playing(shell) || (shell->players->len == SEAT_COUNT && !is_anyone_unplugged(shell)))
        return JOIN_BY_NOTHING;
    return play_screen_is_busy(shell_first_player(shell)) ? JOIN_BY_PAD : JOIN_BY_ANY;
}

void seats_add(Shell *shell, DeviceId device)
{
    Error error;
    LocalPlayer *player = local_player_create(shell, device, &error);
    if (!player) {
        alerts_toast(&shell->alerts, error.text);
        return;
    }
    /* The invitation has been taken up. */
    shell->alerts.toast_seconds = 0;
    screen_start(player, &arrival_screen);
    ui_sound(player->ui, "ui_confirm");
}

static void see_off(Seats *seats, LocalPlayer *player)
{
    seats->unplugged_at[player->seat] = 0;
    screen_end(player);
    local_player_disconnect(player);
    local_player_destroy(player);
}

/* False when they have been without a pad for too long. */
static bool wait_for_pad(Seats *seats, LocalPlayer *player)
{
    Shell *shell = player->shell;
    int64_t *since = &seats->unplugged_at[player->seat];
    if (!devices_is_unplugged(shell->devices, player->input)) {
        *since = 0;
        return true;
    }
    if (player->screen != &play_screen) return false;
    if (!*since) play_screen_pause_for(player);
    /* The time does not run out while the game stands still for them. */
    if (!*since || connection_panel(player->connection, "paused")) *since = shell->now;
    return shell->now - *since < (int64_t)UNPLUGGED_SECONDS_MAX * G_USEC_PER_SEC;
}

static void report_closure(const LocalPlayer *player, const Closure *closure)
{
    Ui *ui = shell_first_player(player->shell)->ui;
    log_warning("%s: %s", connection_name(player->connection), closure->text);
    alerts_toast(&player->shell->alerts, ui_format(ui, "%s: %s", connection_name(player->connection),
                                                   farewell_title(ui, closure->reason)));
}

static void step_guest(Seats *seats, LocalPlayer *player)
{
    bool plays = player->screen == &play_screen;
    const Closure *closure = plays ? connection_closure(player->connection) : NULL;
    if (closure) report_closure(player, closure);
    if (closure || player->is_leaving || !wait_for_pad(seats, player)) {
        see_off(seats, player);
    } else if (!plays && player->connection && connection_replica(player->connection)) {
        screen_end(player);
        screen_start(player, &play_screen);
        connection_command(player->connection, "travel", NULL,
                           connection_name(shell_first_player(player->shell)->connection), 0);
    }
}

void seats_step(Seats *seats, Shell *shell)
{
    if (!is_playing(shell)) return;
    LocalPlayer *first = shell_first_player(shell);
    for (guint i = shell->players->len; i-- > 1;) step_guest(seats, shell->players->pdata[i]);
    wait_for_pad(seats, first);
    seats->has_invited |= shell->players->len > 1;
    if (seats->has_invited || seats_joining(shell) != JOIN_BY_ANY || alerts_toast_showing(&shell->alerts) ||
        !devices_has_spare_pad(shell->devices))
        return;
    seats->has_invited = true;
    alerts_toast(&shell->alerts, tr(first->ui, "A friend can press Start on the other pad to join."));
}

void seats_clear(Seats *seats, Shell *shell)
{
    while (shell->players->len > 1) see_off(seats, shell->players->pdata[shell->players->len - 1]);
    *seats = (Seats){0};
}
