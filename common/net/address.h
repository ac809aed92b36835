/* Where a server is, as people type it and as an invitation gives it. */
#pragma once

#include "common/net/identity.h"
#include "common/platform/ip.h"

enum {
    DEFAULT_PORT = 28000,
    DEFAULT_RELAY_PORT = 27998,
    HOST_BYTES_MAX = 240,
    SECRET_DIGITS = 20,
    ADDRESS_HOSTS_MAX = 4,
};

typedef struct {
    char host[HOST_BYTES_MAX + 1]; /* lower-case ASCII: a name, or an address with no brackets */
    uint16_t port;
} HostPort;

typedef struct {
    HostPort hosts[ADDRESS_HOSTS_MAX]; /* the first names the server; those after the last have no port */
    HostPort relay;                    /* with no port when there is none. Never without the fingerprint */
    char fingerprint[FINGERPRINT_DIGITS + 1]; /* lower case; empty when not given */
    char secret[SECRET_DIGITS + 1];           /* an invitation's, likewise. Never without the fingerprint */
} ServerAddress;

/* Returned by value, for use within one statement. */
typedef struct {
    char text[HOST_BYTES_MAX + sizeof "[]:65535"];
} HostText;

/* Reads HOST[:PORT], where an IPv6 address needs brackets only if a port follows. Looks nothing up. */
bool host_port_parse(const char *text, uint16_t default_port, HostPort *parsed, Error *error);
HostText host_port_text(const HostPort *place);
HostPort host_port_of(Ip ip, uint16_t port);

/* Reads HOST[:PORT][,HOST[:PORT]...][+RELAY[:PORT]][#FINGERPRINT[-SECRET]], ignoring space around it. A
 * further host has the first one's port unless it gives its own. */
bool address_parse(const char *text, ServerAddress *address, Error *error);

/* The reverse, always with the first port. The caller's. */
char *address_format(const ServerAddress *address);

/* Does nothing when it is there already, or there is no room. */
void address_add_host(ServerAddress *address, const HostPort *place);

/* These take an address as ip_text writes it, and hold for nothing else. The first is as ip_is_private. */
bool address_is_private(const char *ip);
bool address_is_loopback(const char *ip);

/* As ip_subscriber; what is not an address stays as it is. */
IpText address_subscriber(const char *ip);

/* What to tell someone who has called it in vain. The caller's. */
char *address_explain_no_answer(const ServerAddress *address);

/* This machine's IPv4 address on its network, found without sending anything; with none, loopback. */
Ip address_of_this_machine(void);
