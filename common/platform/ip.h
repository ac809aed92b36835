/* Addresses of either family, and the networks that this machine is on. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* An IPv4 address is held as IPv6 maps it, ::ffff:A.B.C.D. All zero is every address of both families. */
typedef struct {
    uint8_t bytes[16];
} Ip;

#define IP_V4(a, b, c, d) ((Ip){{[10] = 0xff, 0xff, a, b, c, d}})
#define IP_ANY ((Ip){{0}})
#define IP_ANY_V4 IP_V4(0, 0, 0, 0)
#define IP_LOOPBACK_V4 IP_V4(127, 0, 0, 1)
#define IP_LOOPBACK_V6 ((Ip){{[15] = 1}})

enum { IP_V4_OFFSET = 12, IP_TEXT_BYTES = 46 };

typedef enum { IP_FAMILY_V4, IP_FAMILY_V6, IP_FAMILY_COUNT } IpFamily;

typedef struct {
    char text[IP_TEXT_BYTES];
} IpText;

static inline bool ip_equal(Ip a, Ip b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline IpFamily ip_family(Ip ip)
{
    return memcmp(&ip, &IP_ANY_V4, IP_V4_OFFSET) == 0 ? IP_FAMILY_V4 : IP_FAMILY_V6;
}

/* From four bytes in network order. */
Ip ip_from_v4(const void *bytes);

/* With no brackets. */
IpText ip_text(Ip ip);
bool ip_parse(const char *text, Ip *ip);

/* A name has at most one address of each family here, IPv4 first. */
typedef struct {
    Ip all[IP_FAMILY_COUNT];
    int count;
} IpList;

/* Takes an address or a name, and then waits for the name server. Empty when there is none. */
IpList ip_resolve(const char *name);

bool ip_is_any(Ip ip);
bool ip_is_loopback(Ip ip);
bool ip_is_link_local(Ip ip);

/* Whether the internet cannot reach it: loopback, link-local, a LAN or a carrier's NAT. */
bool ip_is_private(Ip ip);

/* What limits are counted for: an IPv4 address, or the /64 of an IPv6 one, as one home has all of that. */
Ip ip_subscriber(Ip ip);

typedef struct {
    Ip own, broadcast;
} Network;

/* Of Network: those that have IPv4, loopback last. The array is the caller's. */
GArray *networks_list(void);

/* What this machine calls itself. Borrowed for good. */
const char *machine_name(void);
