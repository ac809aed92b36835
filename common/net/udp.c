#include "common/net/udp.h"

#include <errno.h>

IpText ip_text(uint32_t host)
{
    IpText ip;
    enet_address_get_host_ip(&(ENetAddress){.host = host}, ip.text, sizeof ip.text);
    return ip;
}

static bool is_within(uint32_t host, uint32_t first, uint32_t second, int prefix_bits)
{
    return (ENET_NET_TO_HOST_32(host) ^ (first << 24 | second << 16)) >> (32 - prefix_bits) == 0;
}

bool ip_is_loopback(uint32_t host)
{
    return is_within(host, 127, 0, 8);
}

bool ip_is_private(uint32_t host)
{
    return ip_is_loopback(host) || is_within(host, 0, 0, 8) || is_within(host, 10, 0, 8) ||
           is_within(host, 100, 64, 10) || is_within(host, 169, 254, 16) || is_within(host, 172, 16, 12) ||
           is_within(host, 192, 168, 16);
}

ENetSocket udp_open(ENetAddress address, Error *error)
{
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket != ENET_SOCKET_NULL) {
        enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
        enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
        enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, address.port != 0);
        enet_socket_set_option(socket, ENET_SOCKOPT_RCVBUF, ENET_HOST_RECEIVE_BUFFER_SIZE);
        if (enet_socket_bind(socket, &address) == 0) return socket;
    }
    error_set(error, "cannot open a UDP socket on %s:%u: %s", ip_text(address.host).text, address.port,
              g_strerror(errno));
    enet_socket_destroy(socket);
    return ENET_SOCKET_NULL;
}

void udp_send(ENetSocket socket, ENetAddress to, const void *data, size_t size)
{
    enet_socket_send(socket, &to, &(ENetBuffer){.data = (void *)data, .dataLength = size}, 1);
}

int udp_receive(ENetSocket socket, ENetAddress *from, void *data, size_t capacity)
{
    return enet_socket_receive(socket, from, &(ENetBuffer){.data = data, .dataLength = capacity}, 1);
}
