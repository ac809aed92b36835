/* A host's standing with a relay, which it keeps up from the socket that guests come in by. */
#pragma once

#include "common/routing/control.h"

typedef struct Registration Registration;

typedef enum { RELAY_NONE, RELAY_PENDING, RELAY_REGISTERED, RELAY_FAILED } RelayState;

/* With no relay yet. Copies the identity. */
Registration *registration_create(const Identity *identity);
void registration_destroy(Registration *registration);

/* Starts afresh unless these are as they were. `relay` is NULL for none, and so may `password` be. Guests ask
 * for the game by its key and by `port`, which is the first in their invitation. */
void registration_aim(Registration *registration, const HostPort *relay, const char *password, uint16_t port);

/* RELAY_FAILED sets the error. It goes on trying. */
RelayState registration_state(const Registration *registration, Error *error);

/* Whether it is registered, with a relay that carries browsers. */
bool registration_has_page(const Registration *registration);

/* The rest is for the routes of the listening socket. */

void registration_service(Registration *registration, Wire *wire, int64_t now);

/* Takes a control datagram, and ignores it unless it is the relay's. */
void registration_hear(Registration *registration, Wire *wire, SocketAddress from, const Control *control);

/* Opens what the relay has carried here. False when it is not the relay's. */
bool registration_unwrap(const Registration *registration, SocketAddress from, Payload *payload,
                         uint32_t *circuit, SocketAddress *guest);

/* Queues a datagram for the relay to carry, as wire_queue does. NULL when there is no relay. */
Datagram *registration_wrap(const Registration *registration, Wire *wire, uint32_t circuit);
