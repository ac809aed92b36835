/* Being open to friends: the socket's address, the answers to searches of the LAN, the router, the relay, and
 * the invitation. All zero is closed. */
#pragma once

#include "common/routing/registration.h"
#include "common/udp/discovery.h"
#include "common/udp/upnp.h"
#include "server/game/game.h"
#include "server/host/options.h"
#include "server/host/reach.h"
#include "server/session/secret.h"

/* What is asked of the router for one protocol. */
typedef struct {
    const char *protocol;
    PortForward *request; /* NULL for nothing */
    bool is_reported;
} Forwarding;

typedef struct {
    bool is_open;
    ServerAddress bound;
    bool has_both_families;
    Responder *responder;
    Forwarding udp, tcp;
    bool serves_page;
    HostPort public_address, relay; /* each has no port when there is none */
    Registration *registration;
    RelayState relay_reported;
    bool relay_had_page, is_link_due; /* to be logged, once it is settled */
} Hosting;

/* Gives the transport that friends come in by, which the caller destroys before closing. NULL on failure. */
Transport *hosting_open(Hosting *hosting, const ServerOptions *options, const Identity *identity,
                        Error *error);

/* Once it is open: the same for those who come in a browser. */
Transport *hosting_open_web(const Hosting *hosting, const ServerOptions *options, const Identity *identity,
                            Error *error);

void hosting_close(Hosting *hosting);

/* Takes up the public address, the forwarding, the page and the relay, while it is open. */
void hosting_follow_options(Hosting *hosting, const ServerOptions *options);

/* As registration_state; RELAY_NONE while it is closed. */
RelayState hosting_relay_state(const Hosting *hosting, Error *error);

void hosting_tick(Hosting *hosting, uint32_t tick, const Game *game, int max_players, bool has_password,
                  const char *host_name);

/* Every way in, as address_format writes them. The caller's; NULL unless it is open. */
char *hosting_invitation(const Hosting *hosting, const Secret *secret, Reach *reach);

/* What a browser opens, and who can reach that. It leads through the relay unless this server has a better
 * address. The caller's; NULL when neither serves the page. */
char *hosting_link(const Hosting *hosting, const Secret *secret, Reach *reach);

/* Once a tick: logs the link when it may have changed. */
void hosting_report_link(Hosting *hosting, const Secret *secret);

/* What follows an invitation in the log, such as " (LAN only)". */
const char *reach_remark(const Reach *reach);

/* False, naming the file, when the content has one that guests must not be sent. */
bool hosting_check_files(const Content *content, char *const *allowed_folders, Error *error);
