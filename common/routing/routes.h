/* A server's side of routing: the route by which each slot's guest is reached, which only a probe under that
 * connection's key can change. */
#pragma once

#include "common/routing/registration.h"

typedef struct {
    SocketAddress guest; /* their true address, as the relay saw it if there is one */
    Ip own;              /* the address that they dialled */
    uint32_t circuit;    /* through the relay; 0 is direct */
} Route;

typedef struct Routes Routes;

/* Borrows the wire, and the registration, which may be NULL. */
Routes *routes_create(Wire *wire, int slots, const PublicKey *key, Registration *registration);
void routes_destroy(Routes *routes);

void routes_service(Routes *routes, int64_t now);

/* Deals with a control datagram itself. True for any other, with what it carries and how it came. */
bool routes_receive(Routes *routes, const Datagram *datagram, Route *route, Payload *payload);

/* Whether a datagram that came by that route may be the slot's. If not, its guest is asked to show where they
 * are. */
bool routes_admit(Routes *routes, int slot, const Route *route);

/* For a new connection. It cannot move until it has been given its key. */
void routes_open(Routes *routes, int slot, const Route *route);
void routes_set_key(Routes *routes, int slot, const ProofKey *key);
void routes_close(Routes *routes, int slot);

const Route *routes_find(const Routes *routes, int slot);

/* As wire_queue. NULL when the route has gone. */
Datagram *routes_queue(Routes *routes, int slot);
