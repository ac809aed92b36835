/* What lies beneath ENet. ENet's own socket and clock are IPv4 and the time of day, so enet_socket.c defines
 * those calls in their place, and gives them a wire and its routing instead. */
#pragma once

#include "common/routing/routes.h"
#include "common/routing/ways.h"

#include <enet/enet.h>

/* All borrowed. A server's has routes, and a client's has ways. */
typedef struct {
    Wire *wire;
    Routes *routes;
    Ways *ways;
    ProofKey naming_secret; /* private */
} EnetSocket;

/* The address at which a client's host finds its server. */
#define SERVER_BEHIND_WAYS ((ENetAddress){1, 1})

/* The socket must stay where it is until the host has been destroyed. */
ENetHost *enet_socket_make_host(EnetSocket *socket, size_t slots);
