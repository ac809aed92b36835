#include "common/websocket/pipe_transport.h"

/* A message's first byte is its channel, or one of these, after which come 32 bits. */
enum { NOTE_CODE = CHANNEL_COUNT, NOTE_PING, NOTE_PONG, NOTE_BYTES = 5 };

enum {
    CALL_SECONDS_MAX = 10,
    PING_MILLISECONDS = 1000,
    QUEUED_BYTES_MAX = 4 << 20,
    CONGESTED_BYTES = 32 << 10, /* behind so much, an unreliable message would only come late */
};

typedef struct {
    int pipe, number;
    char *name;
    bool is_open; /* the caller has been told, or will be at its next polls */
    int64_t began, heard, pinged;
    uint32_t further_ms;
    PeerStatus status;
} PipePeer;

typedef struct {
    Transport transport;
    Pipes *pipes;
    GHashTable *by_pipe;  /* of those that have not ended */
    GPtrArray *by_number; /* of those that the caller knows, until it polls their end */
    Inbox inbox;
    int64_t now;
    uint32_t code; /* a client's */
} PipeTransport;

static void peer_free(void *data)
{
    PipePeer *peer = data;
    if (peer) g_free(peer->name);
    g_free(peer);
}

static PipePeer *peer_add(PipeTransport *carrier, int pipe, const char *name)
{
    PipePeer *peer = g_new(PipePeer, 1);
    *peer = (PipePeer){pipe, -1, g_strdup(name), .began = carrier->now, .heard = carrier->now};
    g_hash_table_insert(carrier->by_pipe, GINT_TO_POINTER(pipe), peer);
    return peer;
}

static PipePeer *open_peer(const PipeTransport *carrier, int number)
{
    PipePeer *peer = peers_find(carrier->by_number, number);
    return peer && peer->is_open ? peer : NULL;
}

/* The peer may be freed. */
static void end(PipeTransport *carrier, PipePeer *peer, DisconnectReason reason, uint32_t code)
{
    static const char *const STORIES[] = {[DISCONNECT_CLOSED] = "was closed",
                                          [DISCONNECT_LOST] = "was lost",
                                          [DISCONNECT_STALLED] = "fell too far behind",
                                          [DISCONNECT_NO_ANSWER] = "could not be made"};
    carrier->pipes->close(carrier->pipes, peer->pipe);
    g_hash_table_remove(carrier->by_pipe, GINT_TO_POINTER(peer->pipe));
    if (!peer->is_open && reason == DISCONNECT_LOST) reason = DISCONNECT_NO_ANSWER;
    peer->is_open = false;
    g_autofree char *text = reason == DISCONNECT_BAD_DATA
                                ? g_strdup_printf(BAD_DATA_FORMAT, peer->name)
                                : g_strdup_printf("the connection to %s %s", peer->name, STORIES[reason]);
    if (peer->number < 0)
        peer_free(peer);
    else
        inbox_add(&carrier->inbox, &(TransportEvent){TRANSPORT_DISCONNECTED, peer->number, .reason = reason,
                                                     .text = text, .code = code});
}

static void put(PipeTransport *carrier, PipePeer *peer, GBytes *message)
{
    peer->status.bytes_out += g_bytes_get_size(message);
    carrier->pipes->send(carrier->pipes, peer->pipe, message);
}

static size_t queued_bytes(const PipeTransport *carrier, const PipePeer *peer)
{
    return carrier->pipes->queued_bytes(carrier->pipes, peer->pipe);
}

static void put_note(PipeTransport *carrier, PipePeer *peer, uint8_t kind, uint32_t value)
{
    uint8_t bytes[NOTE_BYTES] = {kind, value, value >> 8, value >> 16, value >> 24};
    put(carrier, peer, g_bytes_new(bytes, sizeof bytes));
}

static uint32_t milliseconds(const PipeTransport *carrier)
{
    return (uint32_t)(carrier->now / G_TIME_SPAN_MILLISECOND);
}

static void announce(PipeTransport *carrier, PipePeer *peer, const char *address, uint32_t code)
{
    if (peer->number < 0) peer->number = peers_add(carrier->by_number, peer);
    peer->is_open = true;
    peer->heard = carrier->now;
    inbox_add(&carrier->inbox,
              &(TransportEvent){TRANSPORT_CONNECTED, peer->number, .address = address, .code = code});
}

static void on_message(PipeTransport *carrier, PipePeer *peer, const uint8_t *data, size_t size)
{
    peer->heard = carrier->now;
    peer->status.bytes_in += size;
    int note = size == NOTE_BYTES ? data[0] : -1;
    uint32_t value = note < 0 ? 0 : data[1] | data[2] << 8 | data[3] << 16 | (uint32_t)data[4] << 24;
    if (note == NOTE_CODE && !peer->is_open) {
        announce(carrier, peer, peer->name, value);
    } else if (note == NOTE_CODE) {
        end(carrier, peer, DISCONNECT_LOST, value);
    } else if (peer->is_open && note == NOTE_PING) {
        if (queued_bytes(carrier, peer) <= CONGESTED_BYTES)
            put_note(carrier, peer, NOTE_PONG, value - peer->further_ms);
    } else if (peer->is_open && note == NOTE_PONG) {
        peer->status.round_trip_ms = (int)MIN(milliseconds(carrier) - value, SILENCE_SECONDS_MAX * 1000);
    } else if (peer->is_open && size > 1 && data[0] < CHANNEL_COUNT) {
        inbox_add_packet(&carrier->inbox, peer->number, data[0], data + 1, size - 1);
    } else {
        end(carrier, peer, DISCONNECT_BAD_DATA, 0);
    }
}

static void on_event(PipeTransport *carrier, const TransportEvent *event)
{
    PipePeer *peer = g_hash_table_lookup(carrier->by_pipe, GINT_TO_POINTER(event->peer));
    if (event->kind == TRANSPORT_CONNECTED && carrier->transport.is_server)
        peer_add(carrier, event->peer, event->address);
    if (!peer) return;
    if (event->kind == TRANSPORT_PACKET) {
        on_message(carrier, peer, event->data, event->size);
    } else if (event->kind == TRANSPORT_DISCONNECTED) {
        end(carrier, peer, event->reason, 0);
    } else if (!carrier->transport.is_server) {
        put_note(carrier, peer, NOTE_CODE, carrier->code);
        announce(carrier, peer, event->address, 0);
    }
}

static void run_timers(PipeTransport *carrier, PipePeer *peer)
{
    int64_t now = carrier->now;
    if (!peer->began) peer->began = peer->heard = now;
    if (peer->is_open ? now - peer->heard > SILENCE_SECONDS_MAX * G_TIME_SPAN_SECOND
                      : now - peer->began > CALL_SECONDS_MAX * G_TIME_SPAN_SECOND) {
        end(carrier, peer, DISCONNECT_LOST, 0);
    } else if (peer->is_open && now - peer->pinged >= PING_MILLISECONDS * G_TIME_SPAN_MILLISECOND) {
        peer->pinged = now;
        put_note(carrier, peer, NOTE_PING, milliseconds(carrier));
    }
}

static void pipe_service(Transport *transport, int64_t now)
{
    PipeTransport *carrier = (PipeTransport *)transport;
    carrier->now = now;
    Inbox events = {0};
    carrier->pipes->collect(carrier->pipes, &events);
    for (TransportEvent event; inbox_take(&events, &event);) on_event(carrier, &event);
    g_autoptr(GList) peers = g_hash_table_get_values(carrier->by_pipe);
    for (GList *each = peers; each; each = each->next) run_timers(carrier, each->data);
}

static bool pipe_poll(Transport *transport, TransportEvent *event)
{
    PipeTransport *carrier = (PipeTransport *)transport;
    if (!inbox_take(&carrier->inbox, event)) return false;
    if (event->kind == TRANSPORT_DISCONNECTED)
        peer_free(g_steal_pointer(&carrier->by_number->pdata[event->peer]));
    return true;
}

static bool pipe_send(Transport *transport, int number, const OutgoingMessage *message)
{
    PipeTransport *carrier = (PipeTransport *)transport;
    PipePeer *peer = open_peer(carrier, number);
    if (!peer) return false;
    size_t queued = queued_bytes(carrier, peer);
    if (message->channel == CHANNEL_UNRELIABLE && queued > CONGESTED_BYTES) return true;
    if (queued + message->size > QUEUED_BYTES_MAX) {
        end(carrier, peer, DISCONNECT_STALLED, 0);
        return false;
    }
    uint8_t *bytes = g_malloc(1 + message->size);
    bytes[0] = message->channel;
    if (message->write)
        message->write(message, bytes + 1);
    else
        memcpy(bytes + 1, message->data, message->size);
    put(carrier, peer, g_bytes_new_take(bytes, 1 + message->size));
    return true;
}

static void pipe_flush(Transport *transport)
{
    Pipes *pipes = ((PipeTransport *)transport)->pipes;
    pipes->flush(pipes);
}

static void pipe_drop(Transport *transport, int number, DropManner manner, uint32_t code)
{
    PipeTransport *carrier = (PipeTransport *)transport;
    inbox_forget_packets(&carrier->inbox, number);
    PipePeer *peer = peers_find(carrier->by_number, number);
    if (!peer || !g_hash_table_contains(carrier->by_pipe, GINT_TO_POINTER(peer->pipe))) return;
    if (manner == DROP_WITH_CODE && peer->is_open) put_note(carrier, peer, NOTE_CODE, code);
    end(carrier, peer, DISCONNECT_CLOSED, 0);
}

static PeerStatus pipe_status(const Transport *transport, int number)
{
    const PipeTransport *carrier = (const PipeTransport *)transport;
    const PipePeer *peer = open_peer(carrier, number);
    if (!peer) return (PeerStatus){0};
    PeerStatus status = peer->status;
    status.queued_bytes = queued_bytes(carrier, peer);
    return status;
}

static void pipe_join_wait(const Transport *transport, TransportWait *wait)
{
    wait->has_event |= ((const PipeTransport *)transport)->inbox.waiting.length > 0;
}

static void pipe_destroy(Transport *transport)
{
    PipeTransport *carrier = (PipeTransport *)transport;
    carrier->pipes->destroy(carrier->pipes);
    g_autoptr(GList) peers = g_hash_table_get_values(carrier->by_pipe);
    for (GList *each = peers; each; each = each->next)
        if (((PipePeer *)each->data)->number < 0) peer_free(each->data);
    g_hash_table_unref(carrier->by_pipe);
    g_ptr_array_unref(carrier->by_number);
    inbox_clear(&carrier->inbox);
    g_free(carrier);
}

Transport *pipe_transport_listen(Pipes *pipes)
{
    static const TransportCalls calls = {pipe_service, pipe_poll,   pipe_send,      pipe_flush,
                                         pipe_drop,    pipe_status, pipe_join_wait, pipe_destroy};
    PipeTransport *carrier = g_new(PipeTransport, 1);
    *carrier = (PipeTransport){
        {&calls, true}, pipes, g_hash_table_new(NULL, NULL), g_ptr_array_new_with_free_func(peer_free)};
    return &carrier->transport;
}

GameName pipe_transport_game(const Transport *transport, int number)
{
    const PipeTransport *carrier = (const PipeTransport *)transport;
    const PipePeer *peer = open_peer(carrier, number);
    return peer ? carrier->pipes->game(carrier->pipes, peer->pipe) : (GameName){""};
}

void pipe_transport_lengthen(Transport *transport, int number, int round_trip_ms)
{
    PipePeer *peer = open_peer((PipeTransport *)transport, number);
    if (peer) peer->further_ms = (uint32_t)round_trip_ms;
}

Transport *pipe_transport_connect(Pipes *pipes, const HostPort *server, uint32_t code)
{
    PipeTransport *carrier = (PipeTransport *)pipe_transport_listen(pipes);
    carrier->transport.is_server = false;
    carrier->code = code;
    PipePeer *peer = peer_add(carrier, SERVER_PEER, host_port_text(server).text);
    peer->number = peers_add(carrier->by_number, peer);
    return &carrier->transport;
}
