#include "common/platform/ip.h"

#include "common/base/each.h"
#include "common/platform/system.h"

#include <system_sockets.h>

Ip ip_from_v4(const void *bytes)
{
    Ip ip = IP_ANY_V4;
    memcpy(ip.bytes + IP_V4_OFFSET, bytes, sizeof ip - IP_V4_OFFSET);
    return ip;
}

static uint32_t v4_of(const struct sockaddr *address)
{
    return ((const struct sockaddr_in *)address)->sin_addr.s_addr;
}

IpText ip_text(Ip ip)
{
    IpText text;
    bool is_v4 = ip_family(ip) == IP_FAMILY_V4;
    inet_ntop(is_v4 ? AF_INET : AF_INET6, ip.bytes + (is_v4 ? IP_V4_OFFSET : 0), text.text, sizeof text.text);
    return text;
}

bool ip_parse(const char *text, Ip *ip)
{
    *ip = IP_ANY_V4;
    return inet_pton(AF_INET, text, ip->bytes + IP_V4_OFFSET) == 1 || inet_pton(AF_INET6, text, ip) == 1;
}

IpList ip_resolve(const char *name)
{
    IpList list = {0};
    struct addrinfo *found;
    if (getaddrinfo(name, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &found) != 0) return list;
    for (IpFamily family = 0; family < IP_FAMILY_COUNT; family++) {
        const struct addrinfo *each = found;
        while (each && each->ai_family != (family == IP_FAMILY_V4 ? AF_INET : AF_INET6)) each = each->ai_next;
        if (!each) continue;
        Ip *ip = &list.all[list.count++];
        if (family == IP_FAMILY_V4)
            *ip = ip_from_v4(&(uint32_t){v4_of(each->ai_addr)});
        else
            memcpy(ip, &((const struct sockaddr_in6 *)each->ai_addr)->sin6_addr, sizeof *ip);
    }
    freeaddrinfo(found);
    return list;
}

/* By the first two bytes of the address in its own family. */
static bool is_within(Ip ip, IpFamily family, unsigned first, unsigned second, int prefix_bits)
{
    const uint8_t *start = ip.bytes + (family == IP_FAMILY_V4 ? IP_V4_OFFSET : 0);
    return ip_family(ip) == family &&
           ((start[0] ^ first) << 8 | (start[1] ^ second)) >> (16 - prefix_bits) == 0;
}

bool ip_is_any(Ip ip)
{
    return ip_equal(ip, IP_ANY) || ip_equal(ip, IP_ANY_V4);
}

bool ip_is_loopback(Ip ip)
{
    return is_within(ip, IP_FAMILY_V4, 127, 0, 8) || ip_equal(ip, IP_LOOPBACK_V6);
}

bool ip_is_link_local(Ip ip)
{
    return is_within(ip, IP_FAMILY_V4, 169, 254, 16) || is_within(ip, IP_FAMILY_V6, 0xfe, 0x80, 10);
}

bool ip_is_private(Ip ip)
{
    return ip_is_loopback(ip) || ip_is_any(ip) || is_within(ip, IP_FAMILY_V4, 0, 0, 8) ||
           is_within(ip, IP_FAMILY_V4, 10, 0, 8) || is_within(ip, IP_FAMILY_V4, 100, 64, 10) ||
           ip_is_link_local(ip) || is_within(ip, IP_FAMILY_V4, 172, 16, 12) ||
           is_within(ip, IP_FAMILY_V4, 192, 168, 16) || is_within(ip, IP_FAMILY_V6, 0xfc, 0, 7);
}

Ip ip_subscriber(Ip ip)
{
    if (ip_family(ip) == IP_FAMILY_V6 && !ip_is_loopback(ip))
        memset(ip.bytes + sizeof ip / 2, 0, sizeof ip / 2);
    return ip;
}

GArray *networks_list(void)
{
    GArray *networks = g_array_new(FALSE, FALSE, sizeof(Network));
    g_autoptr(GArray) cards = system_network_cards();
    guint outward = 0;
    FOR_EACH_VALUE (NetworkCard, each, cards) {
        uint32_t broadcast = each->own | ~each->mask;
        Network network = {ip_from_v4(&each->own), ip_from_v4(&broadcast)};
        guint place = ip_is_loopback(network.own) ? networks->len : outward++;
        g_array_insert_val(networks, place, network);
    }
    return networks;
}

const char *machine_name(void)
{
    return g_get_host_name();
}
