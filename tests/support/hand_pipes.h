/* A server's pipes with no sockets, whose other ends a test works by hand or gives to a client. */
#pragma once

#include "common/websocket/pipes.h"

typedef struct {
    Pipes pipes; /* destroying these frees every pipe */
    Inbox events;
    GPtrArray *all;
} HandPipes;

typedef struct {
    Pipes client;
    HandPipes *server;
    int number;
    GameName game;
    GQueue unread; /* of GBytes: what the server has sent */
    size_t unread_bytes;
    bool is_announced, is_closed;
    bool is_stuck; /* its client is given nothing */
} HandPipe;

HandPipes *hand_pipes_new(void);
HandPipe *hand_pipe_open(HandPipes *server, const char *address, GameName game);
void hand_pipe_say(HandPipe *pipe, const void *data, size_t size);

/* Says the first message of a client. */
void hand_pipe_call(HandPipe *pipe, uint8_t version);
void hand_pipe_close(HandPipe *pipe);
