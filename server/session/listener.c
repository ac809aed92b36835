#include "server/session/listener.h"

#include "common/base/log.h"

/* Past its limit a backlog is left to the transport, which ends a connection that takes nothing. */
enum { BEHIND_BYTES = 64 << 10, IN_TRANSPORT_BYTES = 256 << 10, BACKLOG_BYTES_MAX = 64 << 20 };

Listener *listener_create(Transport *transport, bool is_local)
{
    Listener *listener = g_new(Listener, 1);
    *listener = (Listener){transport, is_local, g_ptr_array_new(), g_byte_array_new()};
    return listener;
}

void listener_destroy(Listener *listener)
{
    transport_destroy(listener->transport);
    g_ptr_array_unref(listener->sessions);
    g_byte_array_unref(listener->packet);
    g_free(listener);
}

Endpoint endpoint_accept(Listener *listener, const TransportEvent *connected)
{
    char *address = g_strdup(connected->address);
    return (Endpoint){listener,
                      connected->peer,
                      listener->is_local,
                      false,
                      key_hex(&connected->key),
                      address,
                      address,
                      .subscriber = address_subscriber(address),
                      .is_at_home = !connected->is_relayed && address_is_loopback(address)};
}

static void drop_backlog(Endpoint *endpoint)
{
    g_queue_clear_full(&endpoint->backlog, (GDestroyNotify)g_bytes_unref);
    endpoint->backlog_bytes = 0;
}

void endpoint_clear(Endpoint *endpoint)
{
    drop_backlog(endpoint);
    g_free(endpoint->address);
}

static bool has_room(const Endpoint *endpoint)
{
    return endpoint->is_local || endpoint_status(endpoint).queued_bytes < IN_TRANSPORT_BYTES;
}

bool endpoint_send_backlog(Endpoint *endpoint)
{
    size_t before = endpoint->backlog_bytes;
    bool overflows = before > BACKLOG_BYTES_MAX;
    while (endpoint->backlog.length > 0 && (overflows || has_room(endpoint))) {
        g_autoptr(GBytes) packet = g_queue_pop_head(&endpoint->backlog);
        size_t size;
        const uint8_t *data = g_bytes_get_data(packet, &size);
        endpoint->backlog_bytes -= size;
        transport_send(endpoint->listener->transport, endpoint->peer, CHANNEL_RELIABLE, data, size);
    }
    return endpoint->backlog_bytes < before;
}

void endpoint_send(Endpoint *endpoint, const Message *message)
{
    static const Channel CHANNELS[] = {[LANE_RELIABLE] = CHANNEL_RELIABLE,
                                       [LANE_UNRELIABLE] = CHANNEL_UNRELIABLE,
                                       [LANE_BULK] = CHANNEL_BULK};
    GByteArray *packet = endpoint->listener->packet;
    Error error;
    if (endpoint->closed) return;
    Lane lane = message_lane(message->type);
    if (!message_encode(message, packet, &error)) {
        log_error("cannot send to %s: %s", endpoint->label, error.text);
    } else if (lane != LANE_RELIABLE || message->type == MSG_GOODBYE ||
               (endpoint->backlog.length == 0 && has_room(endpoint))) {
        transport_send(endpoint->listener->transport, endpoint->peer, CHANNELS[lane], packet->data,
                       packet->len);
    } else {
        g_queue_push_tail(&endpoint->backlog, g_bytes_new(packet->data, packet->len));
        endpoint->backlog_bytes += packet->len;
    }
}

void endpoint_send_snapshot(Endpoint *endpoint, const uint8_t *snapshot, size_t size)
{
    transport_send(endpoint->listener->transport, endpoint->peer, CHANNEL_UNRELIABLE, snapshot, size);
}

void endpoint_close(Endpoint *endpoint)
{
    endpoint_count_traffic(endpoint);
    drop_backlog(endpoint);
    endpoint->closed = true;
    transport_drop(endpoint->listener->transport, endpoint->peer, DROP_POLITELY);
}

PeerStatus endpoint_status(const Endpoint *endpoint)
{
    return transport_status(endpoint->listener->transport, endpoint->peer);
}

bool endpoint_is_behind(const Endpoint *endpoint)
{
    return endpoint_status(endpoint).queued_bytes > BEHIND_BYTES;
}

void endpoint_count_traffic(Endpoint *endpoint)
{
    PeerStatus status = endpoint_status(endpoint);
    Traffic *counted = &endpoint->counted, *total = &endpoint->listener->traffic;
    if (status.bytes_in < counted->bytes_in || status.bytes_out < counted->bytes_out) return;
    total->bytes_in += status.bytes_in - counted->bytes_in;
    total->bytes_out += status.bytes_out - counted->bytes_out;
    *counted = (Traffic){status.bytes_in, status.bytes_out};
}
