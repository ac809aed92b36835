#include "common/platform/system.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

GArray *system_network_cards(void)
{
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(NetworkCard));
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0) return cards;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET || !(each->ifa_flags & IFF_UP)) continue;
        NetworkCard card = {((const struct sockaddr_in *)each->ifa_addr)->sin_addr.s_addr,
                            ((const struct sockaddr_in *)each->ifa_netmask)->sin_addr.s_addr};
        g_array_append_val(cards, card);
    }
    freeifaddrs(interfaces);
    return cards;
}
