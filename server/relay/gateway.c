#include "server/relay/gateway.h"

#include "common/base/each.h"
#include "common/secure/seal.h"
#include "common/secure/secure.h"
#include "common/udp/udp_transport.h"
#include "common/websocket/pipe_transport.h"

enum { BUSY_STEP_MS = 4, IDLE_STEP_MS = 50, GOODBYE_SECONDS_MAX = 3, NO_PEER = -1 };

typedef struct {
    Gateway *gateway;
    int peer; /* among the browsers, until it has gone */
    int64_t gone_at;
    uint32_t circuit;
    Wire *wire; /* the host's */
    Transport *host;
    bool is_through;
    GBytes *greeting; /* which a browser sends without waiting for that */
} Guest;

struct Gateway {
    Relay *relay;
    Transport *browsers;
    GPtrArray *guests;
    int64_t now;
};

static void guest_free(void *data)
{
    Guest *guest = data;
    transport_destroy(guest->host);
    relay_hang_up(guest->gateway->relay, guest->circuit);
    g_clear_pointer(&guest->greeting, g_bytes_unref);
    g_free(guest);
}

Gateway *gateway_create(Relay *relay, Pipes *pipes)
{
    Gateway gateway = {relay, pipe_transport_listen(pipes), g_ptr_array_new_with_free_func(guest_free)};
    relay_announce_page(relay);
    return g_memdup2(&gateway, sizeof gateway);
}

void gateway_destroy(Gateway *gateway)
{
    g_ptr_array_unref(gateway->guests);
    transport_destroy(gateway->browsers);
    g_free(gateway);
}

static PeerStatus browser_status(const Guest *guest)
{
    return guest->peer == NO_PEER ? (PeerStatus){0} : transport_status(guest->gateway->browsers, guest->peer);
}

/* What it has sent is still delivered. The code is a refusal's, or 0. */
static void drop_browser(Guest *guest, uint32_t code)
{
    if (guest->peer == NO_PEER) return;
    transport_refuse(guest->gateway->browsers, guest->peer, code);
    guest->peer = NO_PEER;
    guest->gone_at = guest->gateway->now;
}

static bool pass_on(Transport *to, int peer, const TransportEvent *packet)
{
    return to->calls->send(to, peer, &(OutgoingMessage){packet->channel, packet->size, packet->data});
}

/* The circuit */

/* To the host a slow browser looks like a slow link, and so is sent less. */
static void take_datagram(void *context, Payload payload)
{
    Guest *guest = context;
    if (browser_status(guest).queued_bytes <= GATEWAY_BEHIND_BYTES)
        wire_deliver(guest->wire, payload.data, payload.size);
}

static void send_datagram(void *context, const Datagram *datagram)
{
    const Guest *guest = context;
    const Gateway *gateway = guest->gateway;
    relay_carry_from_within(gateway->relay, guest->circuit, (Payload){datagram->data, datagram->size},
                            gateway->now);
}

/* From the browsers */

static void take_call(Gateway *gateway, const TransportEvent *call)
{
    Guest *guest = g_new(Guest, 1);
    *guest = (Guest){gateway, call->peer};
    Ip ip = IP_ANY;
    ip_parse(call->address, &ip);
    GameName game = pipe_transport_game(gateway->browsers, call->peer);
    Verdict verdict = gateway->guests->len == GATEWAY_GUESTS_MAX
                          ? VERDICT_FULL
                          : relay_call_from_within(gateway->relay, &game, ip, (Inlet){take_datagram, guest},
                                                   gateway->now, &guest->circuit);
    if (verdict != VERDICT_GRANTED) {
        drop_browser(guest, verdict == VERDICT_FULL ? REFUSAL_FULL : REFUSAL_NO_GAME);
        g_free(guest);
        return;
    }
    guest->wire = wire_open_within(send_datagram, guest);
    guest->host = udp_transport_connect_over(guest->wire, &(ServerAddress){{wire_far_end()}}, call->code);
    g_ptr_array_add(gateway->guests, guest);
}

/* ENet must be given only what a client of ours could give it. */
static bool could_be_sealed(const TransportEvent *packet)
{
    size_t most = packet->channel == CHANNEL_UNRELIABLE ? UNRELIABLE_BYTES_MAX : TO_SERVER_BYTES_MAX;
    return packet->size >= NOISE_TAG_BYTES && packet->size <= sealed_size(packet->channel, most);
}

static void take_message(Guest *guest, const TransportEvent *packet)
{
    if (!could_be_sealed(packet) ||
        (!guest->is_through && (guest->greeting || packet->channel != CHANNEL_RELIABLE)))
        drop_browser(guest, 0);
    else if (guest->is_through)
        pass_on(guest->host, SERVER_PEER, packet);
    else
        guest->greeting = g_bytes_new(packet->data, packet->size);
}

static Guest *find_guest(const Gateway *gateway, int peer)
{
    FOR_EACH (Guest, guest, gateway->guests)
        if (guest->peer == peer) return guest;
    return NULL;
}

static void hear_browsers(Gateway *gateway)
{
    transport_service(gateway->browsers, gateway->now);
    for (TransportEvent event; transport_poll(gateway->browsers, &event);) {
        Guest *guest = find_guest(gateway, event.peer);
        if (event.kind == TRANSPORT_CONNECTED)
            take_call(gateway, &event);
        else if (guest && event.kind == TRANSPORT_PACKET)
            take_message(guest, &event);
        else if (guest)
            drop_browser(guest, 0);
    }
}

/* From the hosts */

static void send_greeting(Guest *guest)
{
    g_autoptr(GBytes) greeting = g_steal_pointer(&guest->greeting);
    if (greeting)
        transport_send(guest->host, SERVER_PEER, CHANNEL_RELIABLE, g_bytes_get_data(greeting, NULL),
                       g_bytes_get_size(greeting));
}

/* False once nothing is left to do for the guest. */
static bool hear_host(Guest *guest)
{
    const Gateway *gateway = guest->gateway;
    transport_service(guest->host, gateway->now);
    for (TransportEvent event; transport_poll(guest->host, &event);) {
        if (event.kind == TRANSPORT_DISCONNECTED) {
            drop_browser(guest, event.reason == DISCONNECT_NO_ANSWER ? REFUSAL_NO_GAME : event.code);
            return false;
        }
        if (event.kind == TRANSPORT_CONNECTED) {
            guest->is_through = true;
            send_greeting(guest);
        } else if (guest->peer != NO_PEER) {
            pass_on(gateway->browsers, guest->peer, &event);
        }
    }
    if (!relay_has_circuit(gateway->relay, guest->circuit)) {
        drop_browser(guest, REFUSAL_NO_GAME);
        return false;
    }
    PeerStatus host = transport_status(guest->host, SERVER_PEER);
    if (guest->peer == NO_PEER)
        return host.queued_bytes && gateway->now < guest->gone_at + GOODBYE_SECONDS_MAX * G_TIME_SPAN_SECOND;
    pipe_transport_lengthen(gateway->browsers, guest->peer, host.round_trip_ms);
    return true;
}

static void limit_memory(Gateway *gateway)
{
    size_t total = 0, most = 0;
    Guest *greediest = NULL;
    FOR_EACH (Guest, guest, gateway->guests) {
        size_t held = browser_status(guest).queued_bytes + udp_transport_held_bytes(guest->host);
        total += held;
        if (held > most) greediest = guest;
        most = MAX(most, held);
    }
    if (!greediest || total <= GATEWAY_HELD_BYTES_MAX) return;
    drop_browser(greediest, 0);
    g_ptr_array_remove_fast(gateway->guests, greediest);
}

int64_t gateway_service(Gateway *gateway, int64_t now)
{
    gateway->now = now;
    hear_browsers(gateway);
    for (guint i = gateway->guests->len; i-- > 0;)
        if (!hear_host(gateway->guests->pdata[i])) g_ptr_array_remove_index_fast(gateway->guests, i);
    limit_memory(gateway);
    transport_flush(gateway->browsers);
    return now + (gateway->guests->len ? BUSY_STEP_MS : IDLE_STEP_MS) * G_TIME_SPAN_MILLISECOND;
}
