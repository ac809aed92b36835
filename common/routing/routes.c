#include "common/routing/routes.h"

#include <sodium.h>

enum { NUDGE_INTERVAL_MS = 250 };

typedef struct {
    Route route;
    Route previous; /* by which datagrams may still be on their way */
    bool has_key;
    ProofKey key;
    ControlToken token;
    uint32_t moved_by; /* the count of the probe that last moved it */
    int64_t next_nudge;
} Guest;

struct Routes {
    Wire *wire;
    Registration *registration;
    KeyText fingerprint;
    ProofKey cookie_secret;
    int64_t now;
    int slot_count;
    Guest guests[];
};

Routes *routes_create(Wire *wire, int slots, const PublicKey *key, Registration *registration)
{
    Routes *routes = g_malloc0(sizeof *routes + (size_t)slots * sizeof(Guest));
    *routes = (Routes){wire, registration, key_fingerprint(key), proof_key_generate(), .slot_count = slots};
    return routes;
}

void routes_destroy(Routes *routes)
{
    sodium_memzero(routes, sizeof *routes + (size_t)routes->slot_count * sizeof(Guest));
    g_free(routes);
}

void routes_service(Routes *routes, int64_t now)
{
    routes->now = now;
    if (routes->registration) registration_service(routes->registration, routes->wire, now);
}

static bool route_equal(const Route *a, const Route *b)
{
    return a->circuit == b->circuit && socket_address_equal(a->guest, b->guest) && ip_equal(a->own, b->own);
}

static Datagram *queue_by(Routes *routes, const Route *route)
{
    return route->circuit ? registration_wrap(routes->registration, routes->wire, route->circuit)
                          : wire_queue(routes->wire, route->guest, route->own);
}

static void send_control(Routes *routes, const Route *route, Control control)
{
    Datagram *datagram = queue_by(routes, route);
    if (datagram) control_append(datagram, control);
}

static Cookie cookie_for(const Routes *routes, const Guest *guest, const Route *route)
{
    struct __attribute__((packed)) {
        ControlToken token;
        WireAddress guest;
        Ip own;
        uint32_t circuit;
    } bound = {guest->token, address_to_wire(route->guest), route->own, route->circuit};
    return cookie_of(&routes->cookie_secret, &bound, sizeof bound);
}

/* The key shows who asks, the count that it is no replay, and the cookie that they receive by this route. */
static void answer_probe(Routes *routes, const Route *route, const Control *probe)
{
    int slot = g_ntohs(probe->slot);
    Guest *guest = slot < routes->slot_count ? &routes->guests[slot] : NULL;
    if (!guest || !guest->has_key || !token_equal(guest->token, probe->token)) {
        send_control(routes, route, (Control){CONTROL_UNKNOWN, .token = probe->token, .slot = probe->slot});
        return;
    }
    if (!control_is_proven(probe, &guest->key)) return;
    Cookie cookie = cookie_for(routes, guest, route);
    if (probe->status && g_ntohl(probe->number) > guest->moved_by && cookie_equal(cookie, probe->cookie)) {
        guest->moved_by = g_ntohl(probe->number);
        if (!route_equal(route, &guest->route)) guest->previous = guest->route;
        guest->route = *route;
    }
    Control answer = {CONTROL_ANSWER, .status = route_equal(route, &guest->route), .number = probe->number,
                      .token = guest->token, .cookie = cookie};
    control_prove(&answer, &guest->key);
    send_control(routes, route, answer);
}

static void hear(Routes *routes, const Route *route, const Control *control)
{
    if (control->type == CONTROL_PROBE) {
        answer_probe(routes, route, control);
    } else if (control->type == CONTROL_ASK) {
        if (!control->key.bytes[0] ||
            memcmp(control->key.bytes, routes->fingerprint.text, GAME_NAME_BYTES) == 0)
            send_control(routes, route, (Control){CONTROL_HERE, .token = control->token});
    } else if (routes->registration && !route->circuit) {
        registration_hear(routes->registration, routes->wire, route->guest, control);
    }
}

bool routes_receive(Routes *routes, const Datagram *datagram, Route *route, Payload *payload)
{
    *payload = (Payload){datagram->data, datagram->size};
    *route = (Route){datagram->peer, datagram->own};
    if (payload_type(*payload) == CONTROL_RELAYED) {
        route->own = IP_ANY;
        if (!routes->registration || !registration_unwrap(routes->registration, datagram->peer, payload,
                                                          &route->circuit, &route->guest))
            return false;
    }
    if (payload_type(*payload) == CONTROL_NONE) return true;
    Control control;
    if (control_read(*payload, &control)) hear(routes, route, &control);
    return false;
}

bool routes_admit(Routes *routes, int slot, const Route *route)
{
    Guest *guest = &routes->guests[slot];
    if (route_equal(route, &guest->route) || route_equal(route, &guest->previous)) return true;
    /* A router may give them a new port and still deliver to the old, so that they notice nothing. */
    if (guest->has_key && routes->now >= guest->next_nudge) {
        guest->next_nudge = routes->now + NUDGE_INTERVAL_MS * G_TIME_SPAN_MILLISECOND;
        send_control(routes, &guest->route, (Control){CONTROL_NUDGE, .token = guest->token});
    }
    return false;
}

void routes_open(Routes *routes, int slot, const Route *route)
{
    routes->guests[slot] = (Guest){*route, *route};
}

void routes_set_key(Routes *routes, int slot, const ProofKey *key)
{
    Guest *guest = &routes->guests[slot];
    guest->has_key = true;
    guest->key = *key;
    guest->token = token_of_key(key);
}

void routes_close(Routes *routes, int slot)
{
    sodium_memzero(&routes->guests[slot], sizeof(Guest));
}

const Route *routes_find(const Routes *routes, int slot)
{
    return &routes->guests[slot].route;
}

Datagram *routes_queue(Routes *routes, int slot)
{
    return queue_by(routes, &routes->guests[slot].route);
}
