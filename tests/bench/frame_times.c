/* Runs the real game on a mission, holding the keys named, and prints each frame's times for window.py.
 * Players beyond the first hold Attack on a pad. */
#include "client/app/app.h"
#include "common/platform/process.h"

#include <time.h>

enum { WARM_UP_FRAMES = 300, FRAMES = 900 };

static int64_t processor_microseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static void hold_key(SDL_Scancode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = key}});
}

static void add_player(Shell *shell, DeviceId pad)
{
    seats_add(shell, pad);
    LocalPlayer *player = shell->players->pdata[shell->players->len - 1];
    player->character.name = g_strdup_printf("Bench%d", player->seat + 1);
    Error error;
    if (!local_player_connect(player, &error)) g_error("%s", error.text);
}

static void hold_attack(DeviceId pad)
{
    SDL_PushEvent(&(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .which = pad,
                                           .button = SDL_CONTROLLER_BUTTON_X, .state = SDL_PRESSED}});
}

int main(int argc, char **argv)
{
    process_start("frame_times", argc, argv);
    int players = argc < 3 ? 0 : g_ascii_digit_value(*argv[2]);
    if (players < 1 || players > SEAT_COUNT)
        return process_usage_error("frame_times MISSION PLAYERS [KEY...]");
    Launch launch;
    launch_init(&launch);
    launch.kind = LAUNCH_PLAY;
    launch.name = g_strdup("Bench");
    launch.server.mission = g_strdup(argv[1]);
    launch.server.unsaved = true;

    Error error;
    App *app = app_create(&launch, NULL, &error);
    if (!app) return process_failure(&error);
    for (int frame = 0; frame < WARM_UP_FRAMES + FRAMES; frame++) {
        int64_t before = processor_microseconds();
        if (frame == WARM_UP_FRAMES / 3)
            for (int i = 3; i < argc; i++) hold_key(SDL_GetScancodeFromName(argv[i]));
        for (DeviceId pad = 1; pad < players; pad++) {
            if (frame == WARM_UP_FRAMES / 3 + 1) add_player(&app->shell, pad);
            if (frame == WARM_UP_FRAMES * 2 / 3) hold_attack(pad);
        }
        if (!app_frame(app) || (frame >= WARM_UP_FRAMES && !app_first_player(app)->connection)) break;
        if (frame >= WARM_UP_FRAMES)
            g_print("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n",
                    window_frame_microseconds(app->shell.window), processor_microseconds() - before);
    }
    return app_destroy(app);
}
