/* A simulated bad network, on the client's side of a connection. ConnectOptions puts one beneath ENet, and
 * bad_link_wrap puts one round a local client. Delays end at a call to service, so call it often. */
#pragma once

#include "common/base/random.h"
#include "common/net/transport.h"

/* Borrowed by the transport, which it must outlive. All but the seed may be changed between calls. */
typedef struct {
    int lag_ms;          /* the round trip; each way takes half */
    int jitter_ms;       /* the round trip varies by up to this much either way */
    double loss_percent; /* in each direction */
    uint64_t seed;
    bool outage; /* nothing gets through while this is set */
} BadLink;

/* Takes over a client's transport, and runs on the time given to service, which may be simulated.
 * Unreliable messages are lost; reliable ones come late, as if sent again, and in order. */
Transport *bad_link_wrap(Transport *client, const BadLink *link);

/* The fate of one datagram going one way: false if it is lost, and otherwise its delay in microseconds. */
bool bad_link_carries(const BadLink *link, Random *random, int64_t *delay);
