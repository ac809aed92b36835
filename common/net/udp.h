/* Plain non-blocking UDP on ENet's sockets, for this folder's own use. */
#pragma once

#include "common/net/address.h"

#include <enet/enet.h>

#define LOOPBACK_HOST ENET_HOST_TO_NET_32(0x7f000001)

typedef struct {
    char text[IP_TEXT_BYTES];
} IpText;

IpText ip_text(uint32_t host);
bool ip_is_loopback(uint32_t host);
bool ip_is_private(uint32_t host);

/* May broadcast. Several sockets can share a port other than 0. ENET_SOCKET_NULL on failure. */
ENetSocket udp_open(ENetAddress address, Error *error);

void udp_send(ENetSocket socket, ENetAddress to, const void *data, size_t size);

/* The datagram's size; 0 when none waits; negative for one that could not be read or did not fit. */
int udp_receive(ENetSocket socket, ENetAddress *from, void *data, size_t capacity);
