/* Asks the home router to forward a UDP port to this machine, on a thread of its own. */
#pragma once

#include "common/net/address.h"

typedef struct PortForward PortForward;

typedef enum { FORWARD_PENDING, FORWARD_OPEN, FORWARD_FAILED } ForwardState;

/* Returns at once. */
PortForward *upnp_open(uint16_t port);

/* Never blocks. OPEN fills in the router's outside address, which is private behind a second NAT;
 * FAILED sets the error. */
ForwardState upnp_state(PortForward *forward, char external_ip[IP_TEXT_BYTES], Error *error);

/* Removes the forwarding and frees it, waiting a few seconds at most for the router. Takes NULL. */
void upnp_close(PortForward *forward);
