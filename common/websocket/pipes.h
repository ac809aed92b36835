/* Connections that carry whole messages, all of them and in order, as a WebSocket does. pipe_transport.h
 * makes a carrier of them. Each has a number that is never used again. */
#pragma once

#include "common/net/inbox.h"
#include "common/websocket/link.h"

/* A message to a server may be this long: the longest of a client's, sealed and with its first byte. */
enum { PIPE_TO_SERVER_BYTES_MAX = TO_SERVER_BYTES_MAX + 64 };

typedef struct Pipes Pipes;

struct Pipes {
    /* Adds what has happened, with a pipe's number as the peer: CONNECTED and its address, each PACKET, and
     * DISCONNECTED. A call that fails has the last alone. */
    void (*collect)(Pipes *pipes, Inbox *events);

    /* These three ignore a pipe that has ended. The first takes the bytes. */
    void (*send)(Pipes *pipes, int pipe, GBytes *message);
    size_t (*queued_bytes)(Pipes *pipes, int pipe);
    void (*close)(Pipes *pipes, int pipe); /* after what is queued, if that is taken soon */

    void (*flush)(Pipes *pipes);
    void (*destroy)(Pipes *pipes);

    /* A server's: the game that the pipe's path names. */
    GameName (*game)(Pipes *pipes, int pipe);
};
