/* The carrier of a secure transport, over pipes: it adds channels, codes, pings and the limits on silence and
 * on queues. Each call takes the pipes. See docs/transport.md. */
#pragma once

#include "common/websocket/pipes.h"

Transport *pipe_transport_listen(Pipes *pipes);

/* The pipes are one, with the number SERVER_PEER, which is being opened to `server`. */
Transport *pipe_transport_connect(Pipes *pipes, const HostPort *server, uint32_t code);
