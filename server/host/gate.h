/* Who is let in: the answer to a Hello. */
#pragma once

#include "server/host/server.h"

/* Takes the password from the options or their file. */
bool gate_load_password(Server *server, Error *error);

void gate_hear_hello(Peer *peer, const Message *message);

/* Answers a Hello that has been kept waiting, once it is due. */
void gate_update(Peer *peer);
