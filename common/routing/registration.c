#include "common/routing/registration.h"

#include "common/base/text.h"
#include "common/routing/lookup.h"

#include <sodium.h>

enum {
    RETRY_MS = 500,
    RENEW_MS = 4000, /* which also keeps a router's mapping alive */
    REFUSED_RETRY_MS = 10000,
    SILENCE_MS = 6000,
    LOOK_UP_AGAIN_MS = 30000,
};

struct Registration {
    Identity identity;
    HostPort relay;
    char *password;
    uint16_t port;

    Lookup *lookup;
    IpList ips;
    int turn; /* among them, while none answers */
    int64_t now, looked_up_at, next_try;
    int64_t unanswered_since; /* 0 once the last request has had its verdict */

    ControlToken token;
    Cookie cookie;
    ProofKey key;
    int challenges; /* since the last request that was due */
    RelayState state;
    bool has_page;
    Error failure;
};

Registration *registration_create(const Identity *identity)
{
    Registration *registration = g_new0(Registration, 1);
    registration->identity = *identity;
    return registration;
}

void registration_destroy(Registration *registration)
{
    registration_aim(registration, NULL, NULL, 0);
    sodium_memzero(registration, sizeof *registration);
    g_free(registration);
}

void registration_aim(Registration *registration, const HostPort *relay, const char *password, uint16_t port)
{
    if (relay && relay->port == registration->relay.port &&
        g_str_equal(relay->host, registration->relay.host) &&
        g_strcmp0(password, registration->password) == 0 && port == registration->port)
        return;
    g_clear_pointer(&registration->lookup, lookup_free);
    g_free(registration->password);
    *registration = (Registration){registration->identity};
    if (!relay) return;
    registration->relay = *relay;
    registration->password = g_strdup(password);
    registration->port = port;
    registration->token = token_generate();
    registration->state = RELAY_PENDING;
}

RelayState registration_state(const Registration *registration, Error *error)
{
    if (registration->state == RELAY_FAILED)
        error_set(error, "the relay %s %s", host_port_text(&registration->relay).text,
                  registration->failure.text);
    return registration->state;
}

bool registration_has_page(const Registration *registration)
{
    return registration->state == RELAY_REGISTERED && registration->has_page;
}

static SocketAddress relay_address(const Registration *registration)
{
    return (SocketAddress){registration->ips.all[registration->turn], registration->relay.port};
}

static bool is_relay(const Registration *registration, SocketAddress from, ControlToken token)
{
    return registration->ips.count && socket_address_equal(from, relay_address(registration)) &&
           token_equal(token, registration->token);
}

static void fail(Registration *registration, const char *cause)
{
    registration->state = RELAY_FAILED;
    error_set(&registration->failure, "%s", cause);
}

static void send_request(const Registration *registration, Wire *wire)
{
    Control request = {CONTROL_REGISTER, .token = registration->token, .slot = g_htons(registration->port),
                       .cookie = registration->cookie, .key = registration->identity.key};
    const char *password = registration->password ? registration->password : "";
    request.password_proof = proof_of(&registration->key, password, strlen(password));
    control_prove(&request, &registration->key);
    control_append(wire_queue(wire, relay_address(registration), IP_ANY), request);
}

/* A relay that has stopped answering may have moved. */
static void follow_name(Registration *registration, int64_t now)
{
    bool is_due = !registration->looked_up_at ||
                  (registration->state == RELAY_FAILED &&
                   now > registration->looked_up_at + LOOK_UP_AGAIN_MS * G_TIME_SPAN_MILLISECOND);
    if (is_due && !registration->lookup) registration->lookup = lookup_start(registration->relay.host);
    IpList found;
    if (!registration->lookup || !lookup_is_done(registration->lookup, &found)) return;
    g_clear_pointer(&registration->lookup, lookup_free);
    registration->looked_up_at = now;
    if (found.count) {
        registration->ips = found;
        registration->turn = 0;
    } else {
        fail(registration, "cannot be found");
    }
}

void registration_service(Registration *registration, Wire *wire, int64_t now)
{
    if (registration->state == RELAY_NONE) return;
    registration->now = now;
    follow_name(registration, now);
    if (!registration->ips.count || now < registration->next_try) return;
    if (!registration->unanswered_since) registration->unanswered_since = now;
    int64_t silent_ms = (now - registration->unanswered_since) / G_TIME_SPAN_MILLISECOND;
    if (silent_ms > SILENCE_MS) fail(registration, "does not answer");
    if (silent_ms > SILENCE_MS / 2) registration->turn = (registration->turn + 1) % registration->ips.count;
    registration->next_try = now + (silent_ms > SILENCE_MS ? 4 : 1) * RETRY_MS * G_TIME_SPAN_MILLISECOND;
    registration->challenges = 0;
    send_request(registration, wire);
}

static void take_verdict(Registration *registration, Verdict verdict)
{
    registration->unanswered_since = 0;
    registration->next_try = registration->now + (verdict == VERDICT_GRANTED ? RENEW_MS : REFUSED_RETRY_MS) *
                                                     G_TIME_SPAN_MILLISECOND;
    switch (verdict) {
    case VERDICT_GRANTED: registration->state = RELAY_REGISTERED; break;
    case VERDICT_WRONG_PASSWORD:
        fail(registration, registration->password ? "has another password" : "needs a password");
        break;
    case VERDICT_FULL: fail(registration, "is full"); break;
    default: fail(registration, "is of another version");
    }
}

/* Only a relay on this machine can have guests there. */
static bool is_believable(const Registration *registration, SocketAddress guest)
{
    return !ip_is_any(guest.ip) &&
           (!ip_is_loopback(guest.ip) || ip_is_loopback(relay_address(registration).ip));
}

void registration_hear(Registration *registration, Wire *wire, SocketAddress from, const Control *control)
{
    if (!is_relay(registration, from, control->token)) return;
    SocketAddress guest = address_from_wire(control->address);
    if (control->type == CONTROL_VERDICT) {
        registration->has_page = control->number;
        take_verdict(registration, control->status);
    } else if (control->type == CONTROL_INTRODUCE && is_believable(registration, guest)) {
        /* It need not arrive: leaving is what opens this end's router to the guest. */
        control_append(wire_queue(wire, guest, IP_ANY), (Control){CONTROL_PUNCH});
    } else if (control->type == CONTROL_CHALLENGE && registration->challenges++ == 0 &&
               proof_key_agree(&registration->identity, &control->key, &registration->key)) {
        registration->cookie = control->cookie;
        send_request(registration, wire);
    }
}

bool registration_unwrap(const Registration *registration, SocketAddress from, Payload *payload,
                         uint32_t *circuit, SocketAddress *guest)
{
    RelayHeader header;
    WireAddress address;
    if (!payload_take(payload, &header, sizeof header) || !payload_take(payload, &address, sizeof address))
        return false;
    *circuit = header.circuit;
    *guest = address_from_wire(address);
    return header.circuit && is_relay(registration, from, header.token) &&
           is_believable(registration, *guest);
}

Datagram *registration_wrap(const Registration *registration, Wire *wire, uint32_t circuit)
{
    if (!registration->ips.count) return NULL;
    Datagram *datagram = wire_queue(wire, relay_address(registration), IP_ANY);
    datagram_append(datagram, &(RelayHeader){CONTROL_RELAYED, circuit, registration->token},
                    sizeof(RelayHeader));
    return datagram;
}
