#define _GNU_SOURCE /* NOLINT: for sendmmsg, recvmmsg and in6_pktinfo */
#include "common/platform/sockets.h"

#include <errno.h>
#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

enum { RECEIVE_BUFFER_BYTES = 256 * 1024 };

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} SystemAddress;

/* What goes with one datagram of a batch. */
typedef struct {
    SystemAddress address;
    struct iovec data;
    _Alignas(struct cmsghdr) char note[CMSG_SPACE(sizeof(struct in6_pktinfo))];
} Envelope;

/* Linux lets a socket of both families send to an IPv4 address as it is. */
static SystemAddress to_system(SocketAddress address)
{
    SystemAddress system = {.v6 = {.sin6_family = AF_INET6, .sin6_port = g_htons(address.port)}};
    if (ip_family(address.ip) == IP_FAMILY_V6) {
        memcpy(&system.v6.sin6_addr, &address.ip, sizeof address.ip);
    } else {
        system.v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = g_htons(address.port)};
        memcpy(&system.v4.sin_addr, address.ip.bytes + IP_V4_OFFSET, sizeof system.v4.sin_addr);
    }
    return system;
}

static SocketAddress from_system(const SystemAddress *system)
{
    if (system->any.sa_family == AF_INET)
        return (SocketAddress){ip_from_v4(&system->v4.sin_addr), g_ntohs(system->v4.sin_port)};
    SocketAddress address = {.port = g_ntohs(system->v6.sin6_port)};
    memcpy(&address.ip, &system->v6.sin6_addr, sizeof address.ip);
    return address;
}

static void set_option(Socket socket, int level, int option, int value)
{
    setsockopt(socket, level, option, &value, sizeof value);
}

static Socket open_bound(SocketAddress own, bool broadcasts, Error *error)
{
    SystemAddress address = to_system(own);
    bool is_v6 = address.any.sa_family == AF_INET6;
    Socket made = socket(address.any.sa_family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (made != NO_SOCKET) {
        set_option(made, SOL_SOCKET, SO_BROADCAST, broadcasts);
        set_option(made, SOL_SOCKET, SO_REUSEADDR, broadcasts && own.port != 0);
        set_option(made, SOL_SOCKET, SO_RCVBUF, RECEIVE_BUFFER_BYTES);
        if (is_v6) set_option(made, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        if (ip_is_any(own.ip))
            set_option(made, is_v6 ? IPPROTO_IPV6 : IPPROTO_IP, is_v6 ? IPV6_RECVPKTINFO : IP_PKTINFO, 1);
        if (bind(made, &address.any, sizeof address) == 0) return made;
    }
    int cause = errno;
    error_set(error, "%s", cause == EADDRINUSE ? "the port is already in use" : g_strerror(cause));
    socket_close(made);
    errno = cause;
    return NO_SOCKET;
}

Socket udp_open(SocketAddress own, Error *error)
{
    Socket made = open_bound(own, false, error);
    if (made != NO_SOCKET || errno != EAFNOSUPPORT || !ip_equal(own.ip, IP_ANY)) return made;
    return open_bound((SocketAddress){IP_ANY_V4, own.port}, false, error);
}

Socket udp_open_for_broadcasts(uint16_t port, Error *error)
{
    return open_bound((SocketAddress){IP_ANY_V4, port}, true, error);
}

static void note_source(struct msghdr *message, Envelope *envelope, Ip own)
{
    struct in_pktinfo v4 = {0};
    struct in6_pktinfo v6 = {0};
    memcpy(&v4.ipi_spec_dst, own.bytes + IP_V4_OFFSET, sizeof v4.ipi_spec_dst);
    memcpy(&v6.ipi6_addr, &own, sizeof own);
    bool is_v4 = ip_family(own) == IP_FAMILY_V4;
    size_t size = is_v4 ? sizeof v4 : sizeof v6;
    message->msg_control = envelope->note;
    message->msg_controllen = CMSG_SPACE(size);
    struct cmsghdr *note = CMSG_FIRSTHDR(message);
    note->cmsg_len = CMSG_LEN(size);
    note->cmsg_level = is_v4 ? IPPROTO_IP : IPPROTO_IPV6;
    note->cmsg_type = is_v4 ? IP_PKTINFO : IPV6_PKTINFO;
    memcpy(CMSG_DATA(note), is_v4 ? (void *)&v4 : (void *)&v6, size);
}

static Ip read_destination(struct msghdr *message)
{
    const struct cmsghdr *note = CMSG_FIRSTHDR(message);
    Ip own = IP_ANY;
    if (note && note->cmsg_level == IPPROTO_IP)
        own = ip_from_v4(CMSG_DATA(note) + offsetof(struct in_pktinfo, ipi_spec_dst));
    else if (note)
        memcpy(&own, CMSG_DATA(note) + offsetof(struct in6_pktinfo, ipi6_addr), sizeof own);
    return own;
}

static struct mmsghdr message_of(Envelope *envelope)
{
    return (struct mmsghdr){{.msg_name = &envelope->address,
                             .msg_namelen = sizeof envelope->address,
                             .msg_iov = &envelope->data,
                             .msg_iovlen = 1}};
}

void udp_send_batch(Socket socket, const Datagram *datagrams, int count)
{
    g_assert(count <= DATAGRAM_BATCH_MAX);
    Envelope envelopes[DATAGRAM_BATCH_MAX];
    struct mmsghdr messages[DATAGRAM_BATCH_MAX];
    for (int i = 0; i < count; i++) {
        const Datagram *datagram = &datagrams[i];
        envelopes[i] = (Envelope){to_system(datagram->peer), {(void *)datagram->data, datagram->size}};
        messages[i] = message_of(&envelopes[i]);
        if (!ip_is_any(datagram->own)) note_source(&messages[i].msg_hdr, &envelopes[i], datagram->own);
    }
    /* A batch stops at the first that fails, which is then the first of the next. */
    for (int done = 0; done < count;) {
        int sent = sendmmsg(socket, messages + done, (unsigned)(count - done), MSG_NOSIGNAL);
        done += MAX(sent, 1);
    }
}

int udp_receive_batch(Socket socket, Datagram *datagrams, int room)
{
    g_assert(room <= DATAGRAM_BATCH_MAX);
    Envelope envelopes[DATAGRAM_BATCH_MAX];
    struct mmsghdr messages[DATAGRAM_BATCH_MAX];
    for (int i = 0; i < room; i++) {
        envelopes[i].data = (struct iovec){datagrams[i].data, DATAGRAM_ROOM};
        messages[i] = message_of(&envelopes[i]);
        messages[i].msg_hdr.msg_control = envelopes[i].note;
        messages[i].msg_hdr.msg_controllen = sizeof envelopes[i].note;
    }
    int count = recvmmsg(socket, messages, (unsigned)room, 0, NULL);
    for (int i = 0; i < count; i++) {
        datagrams[i].peer = from_system(&envelopes[i].address);
        datagrams[i].own = read_destination(&messages[i].msg_hdr);
        datagrams[i].size = messages[i].msg_hdr.msg_flags & MSG_TRUNC ? 0 : (uint16_t)messages[i].msg_len;
    }
    return MAX(count, 0);
}

void udp_send(Socket socket, SocketAddress to, const void *data, size_t size)
{
    SystemAddress address = to_system(to);
    sendto(socket, data, size, MSG_NOSIGNAL, &address.any, sizeof address);
}

SocketAddress socket_address(Socket socket)
{
    SystemAddress address = {.v6 = {0}};
    getsockname(socket, &address.any, &(socklen_t){sizeof address});
    return from_system(&address);
}

void socket_set_buffers(Socket socket, int bytes)
{
    set_option(socket, SOL_SOCKET, SO_RCVBUF, bytes);
    set_option(socket, SOL_SOCKET, SO_SNDBUF, bytes);
}

int socket_receive_buffer_bytes(Socket socket)
{
    int bytes = 0;
    getsockopt(socket, SOL_SOCKET, SO_RCVBUF, &bytes, &(socklen_t){sizeof bytes});
    return bytes;
}

void socket_close(Socket socket)
{
    if (socket != NO_SOCKET) close(socket);
}

void sockets_wait(const Socket *sockets, int count, int milliseconds)
{
    g_assert(count <= WAIT_SOCKETS_MAX);
    struct pollfd watched[WAIT_SOCKETS_MAX];
    for (int i = 0; i < count; i++) watched[i] = (struct pollfd){sockets[i], POLLIN};
    poll(watched, (nfds_t)count, milliseconds);
}

/* Connecting a UDP socket only consults the routing table. The addresses are reserved for examples. */
bool ip_of_default_route(IpFamily family, Ip *ip)
{
    SocketAddress far = {.port = 1};
    ip_parse(family == IP_FAMILY_V4 ? "203.0.113.1" : "2001:db8::1", &far.ip);
    SystemAddress address = to_system(far);
    Socket probe = socket(address.any.sa_family, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    bool found = probe != NO_SOCKET && connect(probe, &address.any, sizeof address) == 0;
    if (found) *ip = socket_address(probe).ip;
    socket_close(probe);
    return found;
}
