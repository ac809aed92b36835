/* One person at this machine. To the server each is an ordinary client. All that is drawn for them, and their
 * pointer, is measured from the corner of their viewport. */
#pragma once

#include "client/render/stage.h"
#include "client/shell/shell.h"

/* Whom they play, or are about to. Strings are owned (see launch_set), and NULL when not chosen. */
typedef struct {
    char *name, *role, *look;
    bool claims;     /* a guest says that the character of that name is theirs */
    bool is_another; /* a guest wants a character besides the one that they have */
} ChosenCharacter;

typedef struct {
    Shell *shell; /* borrowed */
    Input *input;
    Ui *ui;
    ChosenCharacter character;
    Connection *connection; /* NULL outside a game */
    Stage *stage;           /* NULL when the connection is */
    SDL_Rect viewport;      /* their part of the window, in pixels */
    void *screen_state;     /* what the current screen's `start` gave */
} LocalPlayer;

/* NULL when the system has no font. Disconnect a player before destroying them. */
LocalPlayer *local_player_create(Shell *shell, Error *error);
void local_player_destroy(LocalPlayer *player);

/* Leaves them with no character, or with the one that the command line names. */
void local_player_forget_character(LocalPlayer *player, bool takes_given);

/* As their character: to the shell's server, or else by the launch's invitation. */
bool local_player_connect(LocalPlayer *player, Error *error);

/* Says goodbye, if they are connected. */
void local_player_disconnect(LocalPlayer *player);

/* Starts a frame of their interface in that part of the window, after input_poll. */
void local_player_begin_frame(LocalPlayer *player, SDL_Rect viewport, double seconds);

/* Makes their input, and the shell, follow the settings. */
void local_player_follow_settings(LocalPlayer *player);

/* The same, and saves them. */
void local_player_apply_settings(LocalPlayer *player);
