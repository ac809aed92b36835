/* The page's WebSocket to a server. */
#pragma once

#include "common/websocket/pipes.h"

/* Starts to open it, under the number SERVER_PEER. */
Pipes *page_pipe_open(const HostPort *server);
