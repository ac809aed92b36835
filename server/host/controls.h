/* What a host changes about who may come in while the server runs. The console and the window's menus both
 * come here. Changes are remembered for the save's next start. */
#pragma once

#include "server/host/server.h"

/* Whether friends are asked for one, or would be once the game is open. */
bool controls_has_password(Server *server, bool *has_password, Error *error);

/* "" removes it. Those who are in stay in. On failure nothing has changed. */
bool controls_set_password(Server *server, const char *password, Error *error);

/* Takes all that server_options_set_hosting copies, with a password that is not NULL; but an open game keeps
 * its port. False, changing nothing, when the page cannot be served. Also when it could not be remembered,
 * and then it holds for this run alone. */
bool controls_set_hosting(Server *server, const ServerOptions *hosting, Error *error);

/* Sends every guest away and stops listening. The game goes on, and can be opened again. */
void controls_close(Server *server);
