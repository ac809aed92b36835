/* Where a server is, as people type it, and what kind of address a machine has. IPv4 only, as ENet is. */
#pragma once

#include "common/net/identity.h"

enum { DEFAULT_PORT = 28000, HOST_BYTES_MAX = 240, IP_TEXT_BYTES = 16 };

typedef struct {
    char host[HOST_BYTES_MAX + 1]; /* lower-case ASCII */
    uint16_t port;
    char fingerprint[FINGERPRINT_DIGITS + 1]; /* lower case; empty when not given */
} ServerAddress;

/* Reads HOST[:PORT][#FINGERPRINT], ignoring space around it. Looks nothing up. */
bool address_parse(const char *text, ServerAddress *address, Error *error);

/* The reverse, always with the port. The caller's. */
char *address_format(const ServerAddress *address);

/* Whether the internet cannot reach a dotted address: loopback, link-local, a LAN or a carrier's NAT. */
bool address_is_private(const char *ip);

/* This machine's address on its network, found without sending anything. With no network it gives
 * 127.0.0.1 and returns false. */
bool address_of_this_machine(char ip[IP_TEXT_BYTES]);
