/* Asks the home router to forward a port to this machine, through a worker. */
#pragma once

#include "common/net/address.h"

typedef struct PortForward PortForward;

typedef enum { FORWARD_PENDING, FORWARD_OPEN, FORWARD_FAILED } ForwardState;

/* Returns at once. The protocol is "UDP" or "TCP", and is not copied. */
PortForward *upnp_open(const char *protocol, uint16_t port);

/* OPEN fills in the router's outside address. FAILED sets the error, and is what a second NAT leads to.
 * Without threads, this is also when the forwarding is renewed. */
ForwardState upnp_state(PortForward *forward, char external_ip[IP_TEXT_BYTES], Error *error);

/* Removes the forwarding and frees it, waiting a few seconds at most for the router. Takes NULL. */
void upnp_close(PortForward *forward);
