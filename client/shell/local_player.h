/* One person at this machine. To the server each is an ordinary client. All that is drawn for them, and their
 * pointer, is measured from the corner of their viewport. */
#pragma once

#include "client/render/stage.h"
#include "client/shell/shell.h"

/* Whom they play, or are about to. Strings are owned (see launch_set), and NULL when not chosen. */
typedef struct {
    char *name, *role, *look;
    bool claims;       /* a guest says that the character of that name is theirs */
    bool is_another;   /* a guest wants a character besides the one that they have */
    bool is_undecided; /* should it prove new, they have yet to choose its role and look */
    json_t *offer;     /* what they may choose from, once the mission has told; see character_offer */
} ChosenCharacter;

typedef struct Screen Screen;

typedef struct {
    Shell *shell; /* borrowed */
    int seat;     /* 0 for the one who started the program, whose game it is */
    Input *input;
    Ui *ui;
    ChosenCharacter character;
    Connection *connection; /* NULL outside a game */
    Stage *stage;           /* NULL when the connection is */
    SDL_Rect viewport;      /* their part of the window, in pixels */
    const Screen *screen;   /* NULL before the first frame */
    void *screen_state;     /* what its `start` gave */
    bool is_leaving;        /* not the first: they give up their seat, and the others play on */
} LocalPlayer;

/* In the first free seat. NULL when the system has no font. Disconnect a player before destroying them. */
LocalPlayer *local_player_create(Shell *shell, DeviceId device, Error *error);
void local_player_destroy(LocalPlayer *player);

LocalPlayer *shell_first_player(const Shell *shell);

/* Whether someone at this machine is playing that character. */
bool shell_plays_as(const Shell *shell, const char *name);

/* Leaves them with no character, or with the one that the command line names. */
void local_player_forget_character(LocalPlayer *player, bool takes_given);

/* As their character: to the shell's server, or else by the launch's invitation. */
bool local_player_connect(LocalPlayer *player, Error *error);

/* Says goodbye, if they are connected. */
void local_player_disconnect(LocalPlayer *player);

/* Starts a frame of their interface in the whole window, after devices_poll. */
void local_player_begin_frame(LocalPlayer *player, double seconds);

/* From now on in this frame they draw and point in that part of the window, with so many pixels to a unit. */
void local_player_place(LocalPlayer *player, SDL_Rect viewport, int scale);
void local_player_fill_window(LocalPlayer *player);

/* Makes their input, and the shell, follow the settings. */
void local_player_follow_settings(LocalPlayer *player);

/* The same, and saves them. */
void local_player_apply_settings(LocalPlayer *player);
