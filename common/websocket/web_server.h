/* Serves the game's page over TCP, and takes WebSockets there. It works beside the tick. See docs/browser.md
 * for its limits. */
#pragma once

#include "common/websocket/pipes.h"

typedef struct {
    const char *site; /* a folder. Only the files that lie directly in it at the start are served */
    HostPort place;   /* an address, which may be that of every interface */
    int max_guests;

    /* Whose X-Forwarded-For header is believed; or NULL. */
    const char *trusted_proxy;
} WebOptions;

/* Takes --web and --trusted-proxy as they were given. */
bool web_options_check(bool web, const char *trusted_proxy, Error *error);

/* Where to listen, for one that has a UDP socket there. */
HostPort web_place_beside(const HostPort *udp, bool has_both_families);

/* NULL on failure. Destroying them waits up to a second for closed pipes to send what they hold. */
Pipes *web_server_open(const WebOptions *options, Error *error);
