/* A relay with no socket, and those who speak to it. */
#pragma once

#include "server/relay/relay.h"

enum { NO_VERDICT = -1 };

typedef struct {
    Relay *relay;
    int64_t now;
    Datagram sent[2]; /* in answer to the last datagram */
    int sent_count;
} RelayBench;

typedef struct {
    SocketAddress address;
    Identity identity;
    ControlToken token;
    Cookie cookie;
    uint32_t circuit;
} RelayUser;

RelayBench *relay_bench_new(const char *password);
void relay_bench_free(RelayBench *bench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RelayBench, relay_bench_free)

/* Gives how many the relay sent. */
int relay_bench_send(RelayBench *bench, const Datagram *datagram);

RelayUser relay_user(SocketAddress address);
Control relay_user_call(const RelayUser *guest, const RelayUser *host);

/* Each gives a Verdict, or NO_VERDICT. */
int relay_bench_register(RelayBench *bench, RelayUser *host, const char *password);
int relay_bench_call(RelayBench *bench, RelayUser *guest, const RelayUser *host);
