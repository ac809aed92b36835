/* The carrier of a secure transport, over pipes: it adds channels, codes, pings and the limits on silence and
 * on queues. Each call takes the pipes. See docs/transport.md. */
#pragma once

#include "common/websocket/pipes.h"

Transport *pipe_transport_listen(Pipes *pipes);

/* For one that listens at a relay: the game that a peer has asked for, and the round trip from here to that
 * game, which is added to the one that the peer measures. */
GameName pipe_transport_game(const Transport *transport, int number);
void pipe_transport_lengthen(Transport *transport, int number, int round_trip_ms);

/* The pipes are one, with the number SERVER_PEER, which is being opened to `server`. */
Transport *pipe_transport_connect(Pipes *pipes, const HostPort *server, uint32_t code);
