#include "tests/support/hand_pipes.h"

void hand_pipe_say(HandPipe *pipe, const void *data, size_t size)
{
    if (!pipe->is_closed) inbox_add_packet(&pipe->server->events, pipe->number, CHANNEL_RELIABLE, data, size);
}

void hand_pipe_call(HandPipe *pipe, uint8_t version)
{
    hand_pipe_say(pipe, (const uint8_t[5]){CHANNEL_COUNT, version}, 5);
}

void hand_pipe_close(HandPipe *pipe)
{
    if (!pipe->is_closed) inbox_add_disconnect(&pipe->server->events, pipe->number, DISCONNECT_LOST, "");
    pipe->is_closed = true;
}

static void flush(Pipes *pipes G_GNUC_UNUSED)
{
}

/* The client's end */

static void client_collect(Pipes *pipes, Inbox *events)
{
    HandPipe *pipe = (HandPipe *)pipes;
    if (pipe->is_stuck) return;
    if (!pipe->is_announced)
        inbox_add(events, &(TransportEvent){TRANSPORT_CONNECTED, SERVER_PEER, .address = "there"});
    pipe->is_announced = true;
    for (GBytes *message; (message = g_queue_pop_head(&pipe->unread)); g_bytes_unref(message))
        inbox_add_packet(events, SERVER_PEER, CHANNEL_RELIABLE, g_bytes_get_data(message, NULL),
                         g_bytes_get_size(message));
    pipe->unread_bytes = 0;
    if (pipe->is_closed) inbox_add_disconnect(events, SERVER_PEER, DISCONNECT_LOST, "");
}

static void client_send(Pipes *pipes, int number G_GNUC_UNUSED, GBytes *message)
{
    hand_pipe_say((HandPipe *)pipes, g_bytes_get_data(message, NULL), g_bytes_get_size(message));
    g_bytes_unref(message);
}

static size_t client_queued(Pipes *pipes G_GNUC_UNUSED, int number G_GNUC_UNUSED)
{
    return 0;
}

static void client_close(Pipes *pipes, int number G_GNUC_UNUSED)
{
    hand_pipe_close((HandPipe *)pipes);
}

static void client_destroy(Pipes *pipes)
{
    hand_pipe_close((HandPipe *)pipes);
}

HandPipe *hand_pipe_open(HandPipes *server, const char *address, GameName game)
{
    HandPipe *pipe = g_new(HandPipe, 1);
    *pipe = (HandPipe){{client_collect, client_send, client_queued, client_close, flush, client_destroy},
                       server,
                       (int)server->all->len,
                       game};
    g_ptr_array_add(server->all, pipe);
    inbox_add(&server->events, &(TransportEvent){TRANSPORT_CONNECTED, pipe->number, .address = address});
    return pipe;
}

/* The server's */

static HandPipe *find(Pipes *pipes, int number)
{
    return ((HandPipes *)pipes)->all->pdata[number];
}

static void server_collect(Pipes *pipes, Inbox *events)
{
    for (TransportEvent event; inbox_take(&((HandPipes *)pipes)->events, &event);) inbox_add(events, &event);
}

static void server_send(Pipes *pipes, int number, GBytes *message)
{
    HandPipe *pipe = find(pipes, number);
    pipe->unread_bytes += g_bytes_get_size(message);
    g_queue_push_tail(&pipe->unread, message);
}

static size_t server_queued(Pipes *pipes, int number)
{
    return find(pipes, number)->unread_bytes;
}

static void server_close(Pipes *pipes, int number)
{
    hand_pipe_close(find(pipes, number));
}

static GameName server_game(Pipes *pipes, int number)
{
    return find(pipes, number)->game;
}

static void pipe_free(void *pipe)
{
    g_queue_clear_full(&((HandPipe *)pipe)->unread, (GDestroyNotify)g_bytes_unref);
    g_free(pipe);
}

static void server_destroy(Pipes *pipes)
{
    HandPipes *server = (HandPipes *)pipes;
    inbox_clear(&server->events);
    g_ptr_array_unref(server->all);
    g_free(server);
}

HandPipes *hand_pipes_new(void)
{
    HandPipes server = {
        {server_collect, server_send, server_queued, server_close, flush, server_destroy, server_game},
        .all = g_ptr_array_new_with_free_func(pipe_free)};
    return g_memdup2(&server, sizeof server);
}
