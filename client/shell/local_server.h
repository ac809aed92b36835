/* The server of a game that is played or hosted here, which a worker keeps to its 30 Hz whatever the window
 * does. It belongs to the game, and all local players connect to it. */
#pragma once

#include "client/connection/connection.h"
#include "client/shell/launch.h"

typedef struct LocalServer LocalServer;

/* NULL on failure. If the host `can_be_asked`, a game that has files to withhold starts closed, rather than
 * failing. */
LocalServer *local_server_start(const Launch *launch, bool can_be_asked, Error *error);

/* One that runs the same mission in a world that is neither saved nor open, to learn what it offers a
 * newcomer. */
LocalServer *local_server_start_preview(const Launch *launch, Error *error);

/* Saves and frees. False when the last save could not be written. */
bool local_server_stop(LocalServer *server, Error *error);

/* Call it each frame. It runs the ticks itself until `first` has reached a map. False once the console has
 * said `quit`. */
bool local_server_step(LocalServer *server, Connection *first, int64_t now_microseconds);

/* Borrowed. NULL for NULL. */
Embedded *local_server_embedded(const LocalServer *server);
