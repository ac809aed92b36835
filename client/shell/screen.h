/* One whole state of a player's part of the window. The screen loop starts it, updates it every frame
 * until another is asked for, fades out (still updating it, with no input), and ends it. */
#pragma once

#include "client/shell/local_player.h"

struct Screen {
    /* Gives the screen's own state, which the other calls get back. */
    void *(*start)(LocalPlayer *player);

    /* Reads input and draws, widgets included. While the window is minimised only `idle` is called. */
    void (*update)(LocalPlayer *player, void *state, double seconds);
    void (*idle)(LocalPlayer *player, void *state, double seconds); /* optional */
    void (*end)(LocalPlayer *player, void *state);

    /* Optional: true when the frame just drawn is fit for --screenshot. */
    bool (*settled)(const void *state);
};

static inline void screen_start(LocalPlayer *player, const Screen *screen)
{
    input_consume(player->input);
    player->screen = screen;
    player->screen_state = screen->start(player);
}

static inline void screen_end(LocalPlayer *player)
{
    if (player->screen) player->screen->end(player, player->screen_state);
    player->screen = NULL;
}

/* An `end` for a state that is one block of memory. */
static inline void screen_free_state(G_GNUC_UNUSED LocalPlayer *player, void *state)
{
    g_free(state);
}
