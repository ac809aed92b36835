/* ENet over one UDP socket, as the carrier of a secure transport; remote.h puts the two together. It knows no
 * keys, and leaves three things to that layer: saying goodbye before a polite drop, discarding an unreliable
 * message that comes late, and sending no reliable message shorter than a seal's tag. */
#pragma once

#include "common/routing/registration.h"

/* Takes the wire, and has room for `slots` connections, open or not. It answers those who ask for `key`.
 * Borrows the registration, which may be NULL. */
Transport *udp_transport_listen(Wire *wire, int slots, const PublicKey *key, Registration *registration);

/* Starts to call with that code, without blocking. `bad_link` may be NULL. NULL when no socket can be had. */
Transport *udp_transport_connect(const ServerAddress *server, uint32_t code, const BadLink *bad_link,
                                 Error *error);

/* The same over a wire, which it takes. */
Transport *udp_transport_connect_over(Wire *wire, const ServerAddress *server, uint32_t code);

/* A client's: the bytes that it has yet to deliver, in both directions. */
size_t udp_transport_held_bytes(const Transport *transport);
