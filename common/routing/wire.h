/* One UDP socket, read and written in batches, with a simulated bad link in front of it if need be. Or else a
 * line to one party in this process. */
#pragma once

#include "common/net/bad_link.h"

typedef struct Wire Wire;

/* With room in the kernel for a burst from that many peers. `bad_link` may be NULL. NULL, with the cause
 * alone, on failure. */
Wire *wire_open(SocketAddress own, int peers, const BadLink *bad_link, Error *error);

/* The same, on an address or a name, or on every address when that is NULL. `bound` gets the address, which
 * is then 0.0.0.0, and the real port. */
Wire *wire_listen(const char *bind, uint16_t port, int peers, HostPort *bound, Error *error);

/* One with no socket. What it sends is given to `output`, and it receives what is delivered to it, as from
 * wire_far_end. */
typedef void WireOutput(void *context, const Datagram *datagram);
Wire *wire_open_within(WireOutput *output, void *context);
void wire_deliver(Wire *wire, const void *data, size_t size);
HostPort wire_far_end(void);

/* Sends all that is queued or delayed. */
void wire_close(Wire *wire);

Socket wire_socket(const Wire *wire);

/* Starts a round of reading, which ends when the socket is empty or a flood has had its share. */
void wire_begin(Wire *wire, int64_t now);

/* The round's next datagram, or NULL. Borrowed until the next call. */
const Datagram *wire_receive(Wire *wire);
bool wire_round_is_over(const Wire *wire);

/* Queues an empty datagram. Append to it before the next call. */
Datagram *wire_queue(Wire *wire, SocketAddress peer, Ip own);
void datagram_append(Datagram *datagram, const void *data, size_t size);

void wire_flush(Wire *wire);
