/* UDP sockets that never block, and waiting for any of several. */
#pragma once

#include "common/base/error.h"
#include "common/platform/ip.h"

typedef int Socket;
enum { NO_SOCKET = -1, WAIT_SOCKETS_MAX = 16 };

typedef struct {
    Ip ip;
    uint16_t port; /* in this machine's byte order */
} SocketAddress;

static inline bool socket_address_equal(SocketAddress a, SocketAddress b)
{
    return a.port == b.port && ip_equal(a.ip, b.ip);
}

/* What any IPv6 path carries whole. */
enum { DATAGRAM_ROOM = 1232, DATAGRAM_BATCH_MAX = 64 };

typedef struct {
    SocketAddress peer;
    Ip own;        /* the address that it came to, or is to come from. IP_ANY leaves that to the system */
    uint16_t size; /* 0 for one that came, and did not fit */
    uint8_t data[DATAGRAM_ROOM];
} Datagram;

/* IP_ANY takes both families, or IPv4 on a system that has no other. NO_SOCKET, with the cause alone, on
 * failure. */
Socket udp_open(SocketAddress own, Error *error);

/* For IPv4. It may broadcast, and shares its port with others of its kind. */
Socket udp_open_for_broadcasts(uint16_t port, Error *error);

/* Each takes at most DATAGRAM_BATCH_MAX. A datagram that cannot be sent is lost, as on the way. */
void udp_send_batch(Socket socket, const Datagram *datagrams, int count);
int udp_receive_batch(Socket socket, Datagram *datagrams, int room);

void udp_send(Socket socket, SocketAddress to, const void *data, size_t size);

SocketAddress socket_address(Socket socket);
void socket_close(Socket socket);

/* Asks for that much room in each direction. The kernel may grant less. */
void socket_set_buffers(Socket socket, int bytes);
int socket_receive_buffer_bytes(Socket socket);

/* Sleeps until one of them has something to read, a signal comes or the time has passed. */
void sockets_wait(const Socket *sockets, int count, int milliseconds);

/* The address from which this machine would send to the internet. Sends nothing. False with no such route. */
bool ip_of_default_route(IpFamily family, Ip *ip);
