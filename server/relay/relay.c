#include "server/relay/relay.h"

#include "common/base/log.h"
#include "server/relay/quota.h"

#include <sodium.h>

enum { COOKIE_SECONDS = 120, GUESS_SECONDS = 2, FREE_GUESSES = 5 };

/* One end of a circuit, whose address has been proved. */
typedef struct {
    SocketAddress address;
    Ip own; /* that it dialled */
    ControlToken token;
    Subscriber *subscriber;
    int64_t heard_at;
} Party;

typedef struct {
    GameName name;
    Party host;
    GHashTable *circuits; /* by the guest's address, as text. Those from within have no name */
    int circuit_count;
    Allowance bytes;
} HostedGame;

typedef struct {
    uint32_t id; /* as on the wire */
    char *name;
    HostedGame *game;
    Party guest;
    Inlet inlet; /* of a guest within this process */
    Allowance to_host, to_guest;
} Circuit;

struct Relay {
    RelayOutput output;
    char *password;
    bool has_page;
    Identity identity;
    ProofKey cookie_secret;
    int64_t now;
    GHashTable *games, *subscribers;
    uint32_t circuits_made;
    int circuit_count;
    Circuit *circuits[RELAY_CIRCUITS_MAX];
};

static Circuit **place_of(Relay *relay, uint32_t id)
{
    return &relay->circuits[g_ntohl(id) % RELAY_CIRCUITS_MAX];
}

static Circuit *find_circuit(Relay *relay, uint32_t id)
{
    Circuit *circuit = *place_of(relay, id);
    return circuit && circuit->id == id ? circuit : NULL;
}

static void close_circuit(Relay *relay, Circuit *circuit)
{
    *place_of(relay, circuit->id) = NULL;
    relay->circuit_count--;
    circuit->guest.subscriber->circuits--;
    circuit->game->circuit_count--;
    if (circuit->name) g_hash_table_remove(circuit->game->circuits, circuit->name);
    g_free(circuit->name);
    g_free(circuit);
}

/* Its circuits have been closed. */
static void destroy_game(void *data)
{
    HostedGame *game = data;
    game->host.subscriber->games--;
    g_hash_table_unref(game->circuits);
    g_free(game);
}

static Datagram *queue_on_wire(void *wire, SocketAddress peer, Ip own)
{
    return wire_queue(wire, peer, own);
}

RelayOutput relay_output_to(Wire *wire)
{
    return (RelayOutput){queue_on_wire, wire};
}

Relay *relay_create(RelayOutput output, const char *password)
{
    Relay *relay = g_new0(Relay, 1);
    relay->output = output;
    relay->password = g_strdup(password);
    relay->identity = identity_generate();
    relay->cookie_secret = proof_key_generate();
    relay->games = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, destroy_game);
    relay->subscribers = subscribers_create();
    /* So that the circuits of a relay that has been restarted are not taken for the old ones. */
    relay->circuits_made = randombytes_random();
    return relay;
}

void relay_destroy(Relay *relay)
{
    for (int i = 0; i < RELAY_CIRCUITS_MAX; i++)
        if (relay->circuits[i]) close_circuit(relay, relay->circuits[i]);
    g_hash_table_unref(relay->games);
    g_hash_table_unref(relay->subscribers);
    g_free(relay->password);
    g_free(relay);
}

static Datagram *queue_for(const Relay *relay, const Party *party)
{
    return relay->output.queue(relay->output.context, party->address, party->own);
}

/* Carrying */

static bool is_from(const Party *party, const Datagram *datagram, ControlToken token)
{
    return socket_address_equal(party->address, datagram->peer) && token_equal(party->token, token);
}

static void forward(Relay *relay, Circuit *circuit, bool to_host, Payload payload)
{
    HostedGame *game = circuit->game;
    int64_t size = (int64_t)(sizeof(RelayHeader) + payload.size);
    if (size > (int64_t)(DATAGRAM_ROOM - sizeof(WireAddress))) return;
    if (to_host) circuit->guest.heard_at = relay->now;
    if (!allowance_spend(to_host ? &circuit->to_host : &circuit->to_guest, size,
                         RELAY_CIRCUIT_BYTES_PER_SECOND, 1, relay->now) ||
        !allowance_spend(&game->bytes, size, RELAY_GAME_BYTES_PER_SECOND, 1, relay->now))
        return;
    if (!to_host && circuit->inlet.take) {
        circuit->inlet.take(circuit->inlet.context, payload);
        return;
    }
    const Party *to = to_host ? &game->host : &circuit->guest;
    Datagram *carried = queue_for(relay, to);
    datagram_append(carried, &(RelayHeader){CONTROL_RELAYED, circuit->id, to->token}, sizeof(RelayHeader));
    WireAddress guest = address_to_wire(circuit->guest.address);
    if (to_host) datagram_append(carried, &guest, sizeof guest);
    datagram_append(carried, payload.data, payload.size);
}

static void carry(Relay *relay, const Datagram *datagram)
{
    Payload payload = {datagram->data, datagram->size};
    RelayHeader header;
    Circuit *circuit =
        payload_take(&payload, &header, sizeof header) ? find_circuit(relay, header.circuit) : NULL;
    if (!circuit) return;
    bool to_host = !circuit->inlet.take && is_from(&circuit->guest, datagram, header.token);
    if (to_host || is_from(&circuit->game->host, datagram, header.token))
        forward(relay, circuit, to_host, payload);
}

/* Requests */

static void send_to(Relay *relay, const Party *party, Control control)
{
    control.token = party->token;
    control_append(queue_for(relay, party), control);
}

static void give_verdict(Relay *relay, const Party *party, Verdict verdict)
{
    send_to(relay, party, (Control){CONTROL_VERDICT, .status = verdict});
}

static Cookie cookie_for(const Relay *relay, SocketAddress address, int periods_ago)
{
    struct __attribute__((packed)) {
        WireAddress address;
        int64_t period;
    } bound = {address_to_wire(address), relay->now / (COOKIE_SECONDS * G_TIME_SPAN_SECOND) - periods_ago};
    return cookie_of(&relay->cookie_secret, &bound, sizeof bound);
}

static bool is_limited(const Party *party)
{
    return !ip_is_loopback(party->address.ip);
}

/* One who has guessed too often is not told even of a right guess. */
static bool check_password(Relay *relay, const Party *host, const Control *request, const ProofKey *key)
{
    if (!relay->password) return true;
    Allowance guesses = host->subscriber->guesses;
    if (!allowance_spend(&guesses, GUESS_SECONDS, 1, FREE_GUESSES * GUESS_SECONDS, relay->now)) return false;
    if (proof_equal(request->password_proof, proof_of(key, relay->password, strlen(relay->password))))
        return true;
    host->subscriber->guesses = guesses;
    give_verdict(relay, host, VERDICT_WRONG_PASSWORD);
    return false;
}

/* A guest elsewhere learns from the host itself that it has been restarted, by a probe that needs the key. */
static void close_circuits_from_within(Relay *relay, const HostedGame *game)
{
    for (int i = 0; game->circuit_count > 0 && i < RELAY_CIRCUITS_MAX; i++) {
        Circuit *circuit = relay->circuits[i];
        if (circuit && circuit->game == game && circuit->inlet.take) close_circuit(relay, circuit);
    }
}

static void register_game(Relay *relay, const Party *host, const Control *request)
{
    ProofKey key;
    if (!proof_key_agree(&relay->identity, &request->key, &key) || !control_is_proven(request, &key) ||
        !check_password(relay, host, request, &key))
        return;
    GameName name = game_name(key_fingerprint(&request->key).text, g_ntohs(request->slot));
    HostedGame *game = g_hash_table_lookup(relay->games, name.text);
    bool is_new_there = !game || game->host.subscriber != host->subscriber;
    if ((!game && g_hash_table_size(relay->games) >= RELAY_GAMES_MAX) ||
        (is_new_there && is_limited(host) && host->subscriber->games >= RELAY_GAMES_PER_ADDRESS)) {
        give_verdict(relay, host, VERDICT_FULL);
        return;
    }
    if (game) {
        game->host.subscriber->games--;
        if (!token_equal(game->host.token, host->token)) close_circuits_from_within(relay, game);
    } else {
        game = g_new(HostedGame, 1);
        *game = (HostedGame){name, .circuits = g_hash_table_new(g_str_hash, g_str_equal)};
        g_hash_table_insert(relay->games, game->name.text, game);
        log_info("a game at %s has registered, and there are now %u", ip_text(host->address.ip).text,
                 g_hash_table_size(relay->games));
    }
    game->host = *host;
    host->subscriber->games++;
    send_to(relay, host, (Control){CONTROL_VERDICT, .number = g_htonl(relay->has_page)});
}

/* NULL past a quota. */
static Circuit *open_circuit(Relay *relay, HostedGame *game, const Party *guest)
{
    if (relay->circuit_count == RELAY_CIRCUITS_MAX || game->circuit_count >= RELAY_CIRCUITS_PER_GAME ||
        (is_limited(guest) && guest->subscriber->circuits >= RELAY_CIRCUITS_PER_ADDRESS))
        return NULL;
    uint32_t id;
    do {
        relay->circuits_made++;
        id = g_htonl(relay->circuits_made);
    } while (!id || *place_of(relay, id));
    Circuit *circuit = *place_of(relay, id) = g_new(Circuit, 1);
    *circuit = (Circuit){id, NULL, game, *guest};
    game->circuit_count++;
    relay->circuit_count++;
    guest->subscriber->circuits++;
    return circuit;
}

/* One who calls again from the same address keeps theirs. */
static Circuit *circuit_for(Relay *relay, HostedGame *game, const Party *guest)
{
    HostPort place = host_port_of(guest->address.ip, guest->address.port);
    HostText name = host_port_text(&place);
    Circuit *circuit = g_hash_table_lookup(game->circuits, name.text);
    if (circuit) return circuit;
    circuit = open_circuit(relay, game, guest);
    if (!circuit) return NULL;
    circuit->name = g_strdup(name.text);
    g_hash_table_insert(game->circuits, circuit->name, circuit);
    return circuit;
}

static void put_call_through(Relay *relay, const Party *guest, const Control *request)
{
    GameName name = game_name((const char *)request->key.bytes, g_ntohs(request->slot));
    HostedGame *game = g_hash_table_lookup(relay->games, name.text);
    Circuit *circuit = game ? circuit_for(relay, game, guest) : NULL;
    if (!circuit) {
        give_verdict(relay, guest, game ? VERDICT_FULL : VERDICT_NO_SUCH_GAME);
        return;
    }
    circuit->guest = *guest;
    send_to(relay, &game->host, (Control){CONTROL_INTRODUCE, .address = address_to_wire(guest->address)});
    send_to(
        relay, guest,
        (Control){CONTROL_VERDICT, .number = circuit->id, .address = address_to_wire(game->host.address)});
}

static bool may_ask(const Relay *relay, const Party *party)
{
    return !is_limited(party) ||
           allowance_spend(&party->subscriber->requests, 1, RELAY_REQUESTS_PER_SECOND, 1, relay->now);
}

/* Nothing is kept or worked out for an address until it has shown a cookie. */
static void take_request(Relay *relay, const Datagram *datagram, const Control *request)
{
    Party party = {datagram->peer, datagram->own, request->token, .heard_at = relay->now};
    if (request->version != CONTROL_VERSION) {
        give_verdict(relay, &party, VERDICT_OTHER_VERSION);
        return;
    }
    Cookie cookie = cookie_for(relay, party.address, 0);
    if (!cookie_equal(request->cookie, cookie) &&
        !cookie_equal(request->cookie, cookie_for(relay, party.address, 1))) {
        send_to(relay, &party, (Control){CONTROL_CHALLENGE, .cookie = cookie, .key = relay->identity.key});
        return;
    }
    party.subscriber = subscribers_find(relay->subscribers, party.address.ip);
    if (!party.subscriber)
        give_verdict(relay, &party, VERDICT_FULL);
    else if (may_ask(relay, &party))
        (request->type == CONTROL_REGISTER ? register_game : put_call_through)(relay, &party, request);
}

void relay_receive(Relay *relay, const Datagram *datagram, int64_t now)
{
    relay->now = now;
    Payload payload = {datagram->data, datagram->size};
    Control request;
    if (payload_type(payload) == CONTROL_RELAYED)
        carry(relay, datagram);
    else if (control_read(payload, &request) &&
             (request.type == CONTROL_REGISTER || request.type == CONTROL_CALL))
        take_request(relay, datagram, &request);
}

/* Guests within this process */

void relay_announce_page(Relay *relay)
{
    relay->has_page = true;
}

Verdict relay_call_from_within(Relay *relay, const GameName *name, Ip guest, Inlet inlet, int64_t now,
                               uint32_t *id)
{
    relay->now = now;
    Party party = {{guest}, .subscriber = subscribers_find(relay->subscribers, guest), .heard_at = now};
    if (!party.subscriber || !may_ask(relay, &party)) return VERDICT_FULL;
    HostedGame *game = g_hash_table_lookup(relay->games, name->text);
    if (!game) return VERDICT_NO_SUCH_GAME;
    Circuit *circuit = open_circuit(relay, game, &party);
    if (!circuit) return VERDICT_FULL;
    circuit->inlet = inlet;
    *id = circuit->id;
    return VERDICT_GRANTED;
}

bool relay_has_circuit(Relay *relay, uint32_t id)
{
    return find_circuit(relay, id);
}

void relay_carry_from_within(Relay *relay, uint32_t id, Payload payload, int64_t now)
{
    relay->now = now;
    Circuit *circuit = find_circuit(relay, id);
    if (circuit) forward(relay, circuit, true, payload);
}

void relay_hang_up(Relay *relay, uint32_t id)
{
    Circuit *circuit = find_circuit(relay, id);
    if (circuit) close_circuit(relay, circuit);
}

/* Sweeping */

static bool is_idle(const Party *party, int64_t now)
{
    return now - party->heard_at > RELAY_IDLE_SECONDS * G_TIME_SPAN_SECOND;
}

static gboolean has_gone(G_GNUC_UNUSED void *name, void *value, void *now)
{
    const HostedGame *game = value;
    if (!is_idle(&game->host, *(int64_t *)now)) return false;
    log_info("the game at %s has gone", ip_text(game->host.address.ip).text);
    return true;
}

void relay_sweep(Relay *relay, int64_t now)
{
    for (int i = 0; relay->circuit_count > 0 && i < RELAY_CIRCUITS_MAX; i++) {
        Circuit *circuit = relay->circuits[i];
        if (circuit && (is_idle(&circuit->guest, now) || is_idle(&circuit->game->host, now)))
            close_circuit(relay, circuit);
    }
    g_hash_table_foreach_remove(relay->games, has_gone, &now);
    subscribers_sweep(relay->subscribers, now);
}
