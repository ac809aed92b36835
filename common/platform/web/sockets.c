/* A page has no UDP, and is shown no network. As no socket opens, the calls that take one are never made. */
#include "common/platform/sockets.h"

#include "common/platform/system.h"

Socket udp_open_for_broadcasts(uint16_t port G_GNUC_UNUSED, Error *error)
{
    error_set(error, "a browser cannot search the network");
    return NO_SOCKET;
}

void udp_send(Socket socket G_GNUC_UNUSED, SocketAddress to G_GNUC_UNUSED, const void *data G_GNUC_UNUSED,
              size_t size G_GNUC_UNUSED)
{
    g_assert_not_reached();
}

int udp_receive_batch(Socket socket G_GNUC_UNUSED, Datagram *datagrams G_GNUC_UNUSED, int room G_GNUC_UNUSED)
{
    g_assert_not_reached();
}

void socket_close(Socket socket)
{
    g_assert(socket == NO_SOCKET);
}

bool ip_of_default_route(IpFamily family G_GNUC_UNUSED, Ip *ip G_GNUC_UNUSED)
{
    return false;
}

GArray *system_network_cards(void)
{
    return g_array_new(FALSE, FALSE, sizeof(NetworkCard));
}
