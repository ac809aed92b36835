/* What clients are sent when a tick ends: panels, a snapshot of what is in scope, and answers to pings. */
#pragma once

#include "server/host/server.h"

void replicate_init(Server *server);

/* Forgets the entities of a world that is gone. */
void replicate_reset(Server *server);

void replicate_tick(Server *server);
