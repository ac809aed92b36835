/* The game's window as a whole: the shell, the players at this machine, and the loop that runs their screens.
 */
#pragma once

#include "client/app/screen_loop.h"

typedef struct {
    Shell shell;
    ScreenLoop screens;
    const char *screenshot; /* NULL once it has been written */
    int64_t started;
} App;

/* Takes what is in the launch. With a `screenshot` path, ends at the world's first settled frame. NULL with
 * no display. */
App *app_create(Launch *launch, const char *screenshot, Error *error);

/* Runs one frame. False when it is time to stop. */
bool app_frame(App *app);

/* Ends the game, saves the settings, and gives the program's exit code. */
int app_destroy(App *app);

/* The one who started the program. */
LocalPlayer *app_first_player(const App *app);
