/* What all who play at this machine share: the window and its sound, the settings, and the game that they are
 * in or about to start. */
#pragma once

#include "client/device/devices.h"
#include "client/shell/alerts.h"
#include "client/shell/departure.h"

typedef struct {
    Window *window;
    Pictures *pictures;
    Audio *audio;
    Devices *devices;
    GPtrArray *players;     /* of LocalPlayer, by seat; each adds and removes itself */
    SharedContent *content; /* so that the mission is fetched once for them all */
    Settings settings;      /* change them in place: they are saved on the way out */
    Settings saved;
    Skin skin;
    Mission *featured;     /* whose title screen shows; NULL for none */
    char *featured_source; /* what it was opened from */

    Launch launch;
    ServerOptions given; /* on the command line; each world starts from how these would host it */
    char *dropped_file;  /* on the window, until the list of saves takes it; or NULL */
    LocalServer *server; /* NULL outside a game, and in someone else's */

    Navigation navigation;
    Departure departure;
    Alerts alerts;
    int64_t now;     /* this frame's time, in monotonic microseconds */
    bool unattended; /* it runs only to take a screenshot, so nobody can be asked anything */
    bool failed;     /* for the exit code */
} Shell;

/* False when the file was damaged, which leaves the defaults. */
bool shell_load_settings(Shell *shell, Error *damage);

/* Only if they have changed. A failure is logged. */
void shell_save_settings(Shell *shell);

/* Makes the window and the sound follow the settings. */
void shell_follow_settings(Shell *shell);

/* Opens the window and the sound; false with no display. Close it either way. */
bool shell_open(Shell *shell, Error *error);
void shell_close(Shell *shell);

/* Makes that the mission of the title screen, as mission_open takes it. On failure nothing changes. */
bool shell_feature(Shell *shell, const char *source, Error *error);

/* Dresses the window as that connection's mission once it has loaded, or with NULL as the featured one. */
void shell_follow_mission(Shell *shell, const Connection *connection);

/* Starts the server that the launch needs, unless it runs already. A guest's launch needs none. */
bool shell_start_server(Shell *shell, bool for_preview, Error *error);

/* For a game that cannot go on: logs `cause`, and goes to the title to show the message, which arrives
 * translated. */
void shell_give_up(Shell *shell, const char *cause, const char *title, const char *text);

/* The same with an error's own words. */
void shell_fail(Shell *shell, Ui *ui, const Error *error);
