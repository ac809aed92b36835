#include "common/udp/enet_guard.h"

#include "common/secure/seal.h"

enum {
    SERVER_WAITING_BYTES = 256 * 1024,
    CLIENT_WAITING_BYTES = 8 * 1024 * 1024,
    FRAGMENT_BYTES_MIN = 1024,
    PING_INTERVAL_MS = 1000,
    BACKSTOP_TIMEOUT_MS = 120000, /* never reached: udp_transport.c has its own deadlines */
    RESEND_CAP_LOW_MS = 500,
    RESEND_CAP_HIGH_MS = 1000,
};

/* The size of the data after a command, or -1 for one that Wayfare never sends. ENet's sequenced and
 * fragmented unreliable packets leak its count of waiting data, and it allocates for any number of fragments
 * that a sender claims. */
static int payload_size(const ENetProtocol *command)
{
    int size;
    switch (command->header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT: return -1;
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return command->header.channelID == CHANNEL_UNRELIABLE
                   ? ENET_NET_TO_HOST_16(command->sendUnsequenced.dataLength)
                   : -1;
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        size = ENET_NET_TO_HOST_16(command->sendReliable.dataLength);
        return size >= NOISE_TAG_BYTES ? size : -1;
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT: {
        uint32_t total = ENET_NET_TO_HOST_32(command->sendFragment.totalLength);
        uint32_t count = ENET_NET_TO_HOST_32(command->sendFragment.fragmentCount);
        bool plausible = total >= FRAGMENT_BYTES_MIN && count <= total / FRAGMENT_BYTES_MIN + 1;
        return plausible ? ENET_NET_TO_HOST_16(command->sendFragment.dataLength) : -1;
    }
    default: return 0;
    }
}

bool guard_accepts(const uint8_t *datagram, size_t size)
{
    if (size < sizeof(ENetProtocolHeader)) return false;
    bool timed = (datagram[0] << 8) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    size_t at = timed ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
    while (at < size) {
        if ((datagram[at] & ENET_PROTOCOL_COMMAND_MASK) >= ENET_PROTOCOL_COMMAND_COUNT) return false;
        size_t command_size = enet_protocol_command_size(datagram[at]);
        if (command_size == 0 || command_size > size - at) return false;
        ENetProtocol command;
        memcpy(&command, datagram + at, command_size);
        int payload = payload_size(&command);
        if (payload < 0) return false;
        at += command_size + (size_t)payload;
    }
    return at == size;
}

void guard_limit_host(ENetHost *host, bool is_server)
{
    host->mtu = DATAGRAM_BYTES_MAX;
    for (size_t i = 0; i < host->peerCount; i++) host->peers[i].mtu = DATAGRAM_BYTES_MAX;
    host->maximumPacketSize =
        sealed_size(CHANNEL_BULK, is_server ? TO_SERVER_BYTES_MAX : TO_CLIENT_BYTES_MAX);
    host->maximumWaitingData = is_server ? SERVER_WAITING_BYTES : CLIENT_WAITING_BYTES;
}

void guard_call(ENetHost *host, ENetAddress server, uint32_t code)
{
    ENetPeer *peer = enet_host_connect(host, &server, CHANNEL_COUNT, code);
    enet_peer_timeout(peer, 0, BACKSTOP_TIMEOUT_MS, BACKSTOP_TIMEOUT_MS);
}

bool guard_adopt(ENetPeer *peer)
{
    if (peer->channelCount != CHANNEL_COUNT || peer->mtu < DATAGRAM_BYTES_MAX) return false;
    peer->mtu = DATAGRAM_BYTES_MAX;
    /* With no deceleration, the throttle never drops unreliable packets because latency has risen. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
    enet_peer_ping_interval(peer, PING_INTERVAL_MS);
    enet_peer_timeout(peer, 0, BACKSTOP_TIMEOUT_MS, BACKSTOP_TIMEOUT_MS);
    return true;
}

bool guard_send(ENetPeer *peer, uint8_t channel, ENetPacket *packet)
{
    /* ENet has one size limit for both directions, and the server's is for what it receives. */
    size_t limit = peer->host->maximumPacketSize;
    peer->host->maximumPacketSize = packet->dataLength;
    bool queued = enet_peer_send(peer, channel, packet) == 0;
    peer->host->maximumPacketSize = limit;
    if (!queued) enet_packet_destroy(packet);
    return queued;
}

void guard_hurry_resends(ENetPeer *peer)
{
    uint32_t cap = CLAMP(peer->roundTripTime * 3 / 2, RESEND_CAP_LOW_MS, RESEND_CAP_HIGH_MS);
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator each = enet_list_begin(sent); each != enet_list_end(sent); each = each->next) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)each;
        if (command->roundTripTimeout <= cap) continue;
        command->roundTripTimeout = cap;
        peer->nextTimeout = peer->host->serviceTime;
    }
}

uint32_t guard_sign_of_life(const ENetPeer *peer)
{
    return peer->lastReceiveTime;
}
