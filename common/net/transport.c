#include "common/net/transport.h"

void transport_service(Transport *transport, int64_t now)
{
    transport->calls->service(transport, now);
}

bool transport_poll(Transport *transport, TransportEvent *event)
{
    return transport->calls->poll(transport, event);
}

bool transport_send(Transport *transport, int peer, Channel channel, const void *data, size_t size)
{
    return transport->calls->send(transport, peer, channel, data, size);
}

void transport_flush(Transport *transport)
{
    transport->calls->flush(transport);
}

void transport_drop(Transport *transport, int peer, DropManner manner)
{
    transport->calls->drop(transport, peer, manner);
}

PeerStatus transport_status(const Transport *transport, int peer)
{
    return transport->calls->status(transport, peer);
}

void transport_destroy(Transport *transport)
{
    if (transport) transport->calls->destroy(transport);
}

bool transport_message_fits(Channel channel, size_t size, bool to_server)
{
    if (size == 0 || channel >= CHANNEL_COUNT) return false;
    if (channel == CHANNEL_UNRELIABLE) return size <= UNRELIABLE_BYTES_MAX;
    return size <= (to_server ? TO_SERVER_BYTES_MAX : TO_CLIENT_BYTES_MAX);
}
