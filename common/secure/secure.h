/* Makes any transport private, and proves who is at each end: the version check, the Noise handshake, the
 * server's pinned key, refusals and sealed messages. See docs/transport.md.
 *
 * Each call takes over a `carrier`, which need only keep the contract of transport.h. A peer is announced
 * once its handshake is done, and under a number of its own. Handshakes advance as the result is polled. */
#pragma once

#include "common/net/transport.h"

enum { CONNECTIONS_PER_ADDRESS = 8 };

/* Sent in the low half of a refusal's code, under the server's version. Every version of the protocol must
 * read these alike. The last is a relay's, to a browser. */
typedef enum { REFUSAL_VERSION = 1, REFUSAL_FULL = 2, REFUSAL_ADDRESS = 3, REFUSAL_NO_GAME = 4 } Refusal;

/* Peers are numbered below `max_peers`, and one more is told that the server is full. Copies the identity. */
Transport *secure_listen(Transport *carrier, const Identity *identity, uint16_t version, int max_peers);

/* The carrier must have called with `version` as its code. The server must have the key that the address's
 * fingerprint names, or else the `pinned` one; with neither, whoever answers is trusted. Copies them all. */
Transport *secure_connect(Transport *carrier, const Identity *identity, uint16_t version,
                          const ServerAddress *address, const PublicKey *pinned);
