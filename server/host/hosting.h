/* Being open to friends: the socket, the answers to searches of the LAN, the router, and the invitation. */
#pragma once

#include "server/host/server.h"

/* True if it is open already. */
bool hosting_listen(Server *server, Error *error);
void hosting_tick(Server *server);
void hosting_close(Server *server);

/* "ADDRESS:PORT#FINGERPRINT", the caller's; NULL unless listening. */
char *hosting_invitation(const Server *server, bool *lan_only);
