#include "common/websocket/web/page_pipe.h"

#include "common/platform/web/page.h"

typedef struct {
    Pipes pipes;
    HostPort server;
    int socket;
    bool is_announced, has_ended;
} PagePipe;

static void close_pipe(Pipes *pipes, int number G_GNUC_UNUSED)
{
    PagePipe *pipe = (PagePipe *)pipes;
    if (!pipe->has_ended) page_socket_close(pipe->socket);
    pipe->has_ended = true;
}

static void collect(Pipes *pipes, Inbox *events)
{
    PagePipe *pipe = (PagePipe *)pipes;
    if (pipe->has_ended) return;
    if (!pipe->is_announced && page_socket_state(pipe->socket) == PAGE_SOCKET_OPEN) {
        pipe->is_announced = true;
        inbox_add(events, &(TransportEvent){TRANSPORT_CONNECTED, SERVER_PEER, .address = pipe->server.host});
    }
    size_t size;
    for (void *data; (data = page_socket_take(pipe->socket, &size)); g_free(data))
        inbox_add_packet(events, SERVER_PEER, CHANNEL_RELIABLE, data, size);
    if (page_socket_state(pipe->socket) != PAGE_SOCKET_CLOSED) return;
    close_pipe(pipes, SERVER_PEER);
    inbox_add_disconnect(events, SERVER_PEER, DISCONNECT_LOST, "");
}

static void send_message(Pipes *pipes, int number G_GNUC_UNUSED, GBytes *message)
{
    const PagePipe *pipe = (PagePipe *)pipes;
    if (!pipe->has_ended)
        page_socket_send(pipe->socket, g_bytes_get_data(message, NULL), g_bytes_get_size(message));
    g_bytes_unref(message);
}

static size_t queued_bytes(Pipes *pipes, int number G_GNUC_UNUSED)
{
    const PagePipe *pipe = (PagePipe *)pipes;
    return pipe->has_ended ? 0 : page_socket_queued(pipe->socket);
}

/* The browser sends each message as it is given. */
static void flush(Pipes *pipes G_GNUC_UNUSED)
{
}

static void destroy(Pipes *pipes)
{
    close_pipe(pipes, SERVER_PEER);
    g_free(pipes);
}

Pipes *page_pipe_open(const HostPort *server)
{
    PagePipe pipe = {{collect, send_message, queued_bytes, close_pipe, flush, destroy},
                     *server,
                     page_socket_open(host_port_text(server).text)};
    return g_memdup2(&pipe, sizeof pipe);
}
