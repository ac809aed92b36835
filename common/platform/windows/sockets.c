#include "common/platform/sockets.h"

#include <ws2tcpip.h>

#include <mswsock.h>

enum { RECEIVE_BUFFER_BYTES = 256 * 1024 };

/* Room for a note of each family. */
typedef struct {
    _Alignas(WSACMSGHDR) char bytes[2 * (sizeof(WSACMSGHDR) + 2 * sizeof(IN6_PKTINFO))];
} Notes;

/* Windows keeps a socket's handle within 32 bits. */
static SOCKET handle_of(Socket socket)
{
    return (SOCKET)(intptr_t)socket;
}

static int family_of(Ip ip)
{
    return ip_family(ip) == IP_FAMILY_V4 ? AF_INET : AF_INET6;
}

/* A socket of both families takes an IPv4 address only as IPv6 maps it, which is how an Ip holds it. */
static SOCKADDR_INET to_winsock(SocketAddress address, int socket_family)
{
    SOCKADDR_INET made = {.Ipv6 = {AF_INET6, g_htons(address.port)}};
    if (socket_family == AF_INET && family_of(address.ip) == AF_INET) {
        made.si_family = AF_INET;
        memcpy(&made.Ipv4.sin_addr, address.ip.bytes + IP_V4_OFFSET, sizeof(IN_ADDR));
    } else {
        memcpy(&made.Ipv6.sin6_addr, &address.ip, sizeof(Ip));
    }
    return made;
}

static SocketAddress from_winsock(const SOCKADDR_INET *address)
{
    SocketAddress made = {ip_from_v4(&address->Ipv4.sin_addr), g_ntohs(address->Ipv4.sin_port)};
    if (address->si_family == AF_INET6) memcpy(&made.ip, &address->Ipv6.sin6_addr, sizeof(Ip));
    return made;
}

static SOCKADDR_INET own_address(Socket socket)
{
    SOCKADDR_INET address = {.Ipv6 = {0}};
    getsockname(handle_of(socket), (SOCKADDR *)&address, &(int){sizeof address});
    return address;
}

static void set_number(Socket socket, int level, int option, int value)
{
    setsockopt(handle_of(socket), level, option, (char *)&value, sizeof value);
}

static Socket create(int family)
{
    return (Socket)WSASocketW(family, SOCK_DGRAM, 0, NULL, 0,
                              WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
}

static Socket bind_or_close(Socket made, SocketAddress own, bool broadcasts, Error *error)
{
    SOCKADDR_INET address = to_winsock(own, family_of(own.ip));
    if (made != NO_SOCKET) {
        ioctlsocket(handle_of(made), (long)FIONBIO, &(u_long){true});
        /* Or else each answer of "nobody there" would fail a later read. */
        WSAIoctl(handle_of(made), SIO_UDP_CONNRESET, &(BOOL){false}, sizeof(BOOL), NULL, 0, &(DWORD){0}, NULL,
                 NULL);
        set_number(made, SOL_SOCKET, SO_BROADCAST, broadcasts);
        set_number(made, SOL_SOCKET, broadcasts && own.port ? SO_REUSEADDR : SO_EXCLUSIVEADDRUSE, true);
        set_number(made, SOL_SOCKET, SO_RCVBUF, RECEIVE_BUFFER_BYTES);
        if (address.si_family == AF_INET6) {
            set_number(made, IPPROTO_IPV6, IPV6_V6ONLY, false);
            set_number(made, IPPROTO_IPV6, IPV6_PKTINFO, ip_is_any(own.ip));
        }
        if (ip_is_any(own.ip)) set_number(made, IPPROTO_IP, IP_PKTINFO, true);
        if (bind(handle_of(made), (SOCKADDR *)&address, sizeof address) == 0) return made;
    }
    int cause = WSAGetLastError();
    g_autofree char *words = g_win32_error_message(cause);
    error_set(error, "%s",
              cause == WSAEADDRINUSE || cause == WSAEACCES ? "the port is already in use" : words);
    socket_close(made);
    return NO_SOCKET;
}

Socket udp_open(SocketAddress own, Error *error)
{
    Socket made = create(family_of(own.ip));
    if (made == NO_SOCKET && ip_equal(own.ip, IP_ANY)) {
        own.ip = IP_ANY_V4;
        made = create(AF_INET);
    }
    return bind_or_close(made, own, false, error);
}

Socket udp_open_for_broadcasts(uint16_t port, Error *error)
{
    return bind_or_close(create(AF_INET), (SocketAddress){IP_ANY_V4, port}, true, error);
}

static WSABUF source_note(Notes *notes, Ip own)
{
    bool is_v4 = family_of(own) == AF_INET;
    size_t size = is_v4 ? sizeof(IN_PKTINFO) : sizeof(IN6_PKTINFO), skipped = is_v4 ? IP_V4_OFFSET : 0;
    WSACMSGHDR *note = (WSACMSGHDR *)notes->bytes;
    *note = (WSACMSGHDR){WSA_CMSG_LEN(size), is_v4 ? IPPROTO_IP : IPPROTO_IPV6,
                         is_v4 ? IP_PKTINFO : IPV6_PKTINFO};
    memcpy(WSA_CMSG_DATA(note), own.bytes + skipped, sizeof own - skipped);
    return (WSABUF){WSA_CMSG_SPACE(size), notes->bytes};
}

void udp_send_batch(Socket socket, const Datagram *datagrams, int count)
{
    int family = count ? own_address(socket).si_family : 0;
    for (const Datagram *datagram = datagrams; datagram < datagrams + count; datagram++) {
        SOCKADDR_INET to = to_winsock(datagram->peer, family);
        Notes notes = {0};
        WSAMSG message = {(SOCKADDR *)&to, sizeof to, &(WSABUF){datagram->size, (char *)datagram->data}, 1};
        if (!ip_is_any(datagram->own)) message.Control = source_note(&notes, datagram->own);
        WSASendMsg(handle_of(socket), &message, 0, &(DWORD){0}, NULL, NULL);
    }
}

/* Either note starts with the address. One that was broadcast is no address to answer from. */
static Ip destination_of(WSAMSG *message)
{
    WSACMSGHDR *note = message->dwFlags & (MSG_BCAST | MSG_MCAST) ? NULL : WSA_CMSG_FIRSTHDR(message);
    Ip own = IP_ANY;
    if (note && note->cmsg_level == IPPROTO_IP) own = ip_from_v4(WSA_CMSG_DATA(note));
    if (note && note->cmsg_level == IPPROTO_IPV6) memcpy(&own, WSA_CMSG_DATA(note), sizeof own);
    return own;
}

int udp_receive_batch(Socket socket, Datagram *datagrams, int room)
{
    LPFN_WSARECVMSG receive;
    if (WSAIoctl(handle_of(socket), SIO_GET_EXTENSION_FUNCTION_POINTER, &(GUID)WSAID_WSARECVMSG, sizeof(GUID),
                 &receive, sizeof receive, &(DWORD){0}, NULL, NULL) != 0)
        return 0;
    int count = 0;
    for (; count < room; count++) {
        Datagram *datagram = &datagrams[count];
        SOCKADDR_INET from = {.Ipv6 = {0}};
        Notes notes;
        WSAMSG message = {(SOCKADDR *)&from,
                          sizeof from,
                          &(WSABUF){DATAGRAM_ROOM, (char *)datagram->data},
                          1,
                          {sizeof notes, notes.bytes}};
        DWORD size;
        bool whole = receive(handle_of(socket), &message, &size, NULL, NULL) == 0;
        if (!whole && WSAGetLastError() != WSAEMSGSIZE) break;
        datagram->peer = from_winsock(&from);
        datagram->own = whole ? destination_of(&message) : IP_ANY;
        datagram->size = whole ? (uint16_t)size : 0;
    }
    return count;
}

void udp_send(Socket socket, SocketAddress to, const void *data, size_t size)
{
    SOCKADDR_INET address = to_winsock(to, own_address(socket).si_family);
    sendto(handle_of(socket), data, (int)size, 0, (SOCKADDR *)&address, sizeof address);
}

SocketAddress socket_address(Socket socket)
{
    SOCKADDR_INET address = own_address(socket);
    return from_winsock(&address);
}

void socket_set_buffers(Socket socket, int bytes)
{
    set_number(socket, SOL_SOCKET, SO_RCVBUF, bytes);
    set_number(socket, SOL_SOCKET, SO_SNDBUF, bytes);
}

int socket_receive_buffer_bytes(Socket socket)
{
    int bytes = 0;
    getsockopt(handle_of(socket), SOL_SOCKET, SO_RCVBUF, (char *)&bytes, &(int){sizeof bytes});
    return bytes;
}

void socket_close(Socket socket)
{
    if (socket != NO_SOCKET) closesocket(handle_of(socket));
}

void sockets_wait(const Socket *sockets, int count, int milliseconds)
{
    g_assert(count <= WAIT_SOCKETS_MAX);
    fd_set watched = {0};
    for (int i = 0; i < count; i++)
        if (sockets[i] != NO_SOCKET) watched.fd_array[watched.fd_count++] = handle_of(sockets[i]);
    struct timeval limit = {milliseconds / 1000, milliseconds % 1000 * 1000};
    if (watched.fd_count)
        select(0, &watched, NULL, NULL, milliseconds < 0 ? NULL : &limit);
    else
        Sleep((DWORD)milliseconds);
}

/* Connecting sends nothing, and the addresses are reserved for examples. */
bool ip_of_default_route(IpFamily family, Ip *ip)
{
    SocketAddress distant = {.port = 1};
    ip_parse(family == IP_FAMILY_V4 ? "203.0.113.1" : "2001:db8::1", &distant.ip);
    SOCKADDR_INET address = to_winsock(distant, family_of(distant.ip));
    Socket probe = create(address.si_family);
    bool routed = probe != NO_SOCKET && connect(handle_of(probe), (SOCKADDR *)&address, sizeof address) == 0;
    if (routed) *ip = socket_address(probe).ip;
    socket_close(probe);
    return routed;
}
