#include "common/routing/ways.h"

#include "common/routing/lookup.h"

#include <sodium.h>

enum {
    ROUND_MS = 250,
    CALL_BLINDLY_MS =
        1000,       /* a server of another version or key ignores an ASK, but explains itself to a call */
    DOUBT_MS = 400, /* of silence, after which the way in use is probed */
    LOST_MS = 800,  /* and after which all are */
    BETTER_WAY_MS_MAX = 30000,
    NAMES_MAX = ADDRESS_HOSTS_MAX + 1, /* the last is the relay's */
    WAYS_MAX = NAMES_MAX * IP_FAMILY_COUNT + 1,
};

/* Lower is better. */
typedef enum { RANK_NEARBY, RANK_DIRECT, RANK_RELAYED, RANK_NONE } Rank;

typedef struct {
    SocketAddress address;
    Rank rank;

    /* A relay's. */
    Cookie cookie;
    uint32_t circuit;
    int challenges; /* in this round */
} Way;

struct Ways {
    Wire *wire;
    ServerAddress server;
    Lookup *lookups[NAMES_MAX];
    Way all[WAYS_MAX];
    int count;
    Way *current;
    Way *named;         /* by the first host */
    Way *punched;       /* where a relay sees the server */
    ControlToken token; /* for relays, and for asking */
    bool has_verdict;
    Verdict verdict;

    Datagram *kept;
    bool is_answered; /* an ASK has been */
    bool has_heard;   /* a datagram of the connection itself */
    int64_t now, began_at, heard_at, next_round;

    bool has_key, is_forgotten;
    ProofKey key;
    ControlToken connection;
    uint16_t slot;
    uint32_t probes, moved_by;
    Rank moving_to; /* in this round */
    int better_way_ms;
    int64_t next_better_way;
};

static int64_t after(const Ways *ways, int milliseconds)
{
    return ways->now + milliseconds * G_TIME_SPAN_MILLISECOND;
}

static bool is_silent_for(const Ways *ways, int milliseconds)
{
    return after(ways, -milliseconds) >= ways->heard_at;
}

Ways *ways_create(Wire *wire, const ServerAddress *server)
{
    Ways *ways = g_new(Ways, 1);
    *ways = (Ways){wire, *server, .token = token_generate(), .next_round = INT64_MIN};
    for (int i = 0; i < NAMES_MAX; i++) {
        const HostPort *place = i < ADDRESS_HOSTS_MAX ? &server->hosts[i] : &server->relay;
        if (place->port) ways->lookups[i] = lookup_start(place->host);
    }
    return ways;
}

void ways_destroy(Ways *ways)
{
    for (int i = 0; i < NAMES_MAX; i++) g_clear_pointer(&ways->lookups[i], lookup_free);
    g_free(ways->kept);
    sodium_memzero(ways, sizeof *ways);
    g_free(ways);
}

/* The list */

static Way *find_way(Ways *ways, SocketAddress address)
{
    for (Way *way = ways->all; way < ways->all + ways->count; way++)
        if (socket_address_equal(way->address, address)) return way;
    return NULL;
}

static Way direct_way(SocketAddress address)
{
    return (Way){address, ip_is_private(address.ip) ? RANK_NEARBY : RANK_DIRECT};
}

static Way *add_way(Ways *ways, Way way)
{
    Way *known = find_way(ways, way.address);
    if (known) return known;
    ways->all[ways->count] = way;
    ways->next_round = INT64_MIN;
    return &ways->all[ways->count++];
}

static bool is_looking_up(const Ways *ways)
{
    for (int i = 0; i < NAMES_MAX; i++)
        if (ways->lookups[i]) return true;
    return false;
}

static void take_lookups(Ways *ways)
{
    for (int i = 0; i < NAMES_MAX; i++) {
        IpList found;
        if (!ways->lookups[i] || !lookup_is_done(ways->lookups[i], &found)) continue;
        g_clear_pointer(&ways->lookups[i], lookup_free);
        if (!ways->count) ways->began_at = ways->now;
        for (const Ip *ip = found.all; ip < found.all + found.count; ip++) {
            Way *way = add_way(ways, i < ADDRESS_HOSTS_MAX
                                         ? direct_way((SocketAddress){*ip, ways->server.hosts[i].port})
                                         : (Way){{*ip, ways->server.relay.port}, RANK_RELAYED});
            if (i == 0 && !ways->named) ways->named = way;
        }
    }
}

/* Only a relay on this machine can see a server there. */
static void learn_punched_way(Ways *ways, const Way *relay, SocketAddress address)
{
    if (find_way(ways, address) || ip_is_any(address.ip) ||
        (ip_is_loopback(address.ip) && !ip_is_loopback(relay->address.ip)))
        return;
    if (!ways->punched) ways->punched = &ways->all[ways->count++];
    *ways->punched = direct_way(address);
}

/* Sending */

static Datagram *queue_by(Ways *ways, const Way *way)
{
    Datagram *datagram = wire_queue(ways->wire, way->address, IP_ANY);
    if (way->rank == RANK_RELAYED)
        datagram_append(datagram, &(RelayHeader){CONTROL_RELAYED, way->circuit, ways->token},
                        sizeof(RelayHeader));
    return datagram;
}

Datagram *ways_queue(Ways *ways)
{
    if (ways->current) return queue_by(ways, ways->current);
    if (!ways->kept) ways->kept = g_new(Datagram, 1);
    ways->kept->size = 0;
    return ways->kept;
}

static void use(Ways *ways, Way *way)
{
    if (way == ways->current) return;
    ways->current = way;
    ways->better_way_ms = ROUND_MS;
    ways->next_better_way = ways->now;
    if (ways->kept && !ways->has_heard)
        datagram_append(queue_by(ways, way), ways->kept->data, ways->kept->size);
}

static Control naming_the_game(const Ways *ways, ControlType type)
{
    Control control = {type, .token = ways->token, .slot = g_htons(ways->server.hosts->port)};
    memcpy(control.key.bytes, ways->server.fingerprint, strlen(ways->server.fingerprint));
    return control;
}

/* With a cookie, it asks the server to use this way. */
static void send_probe(Ways *ways, const Way *way, const Cookie *cookie)
{
    ways->probes++;
    Control probe = {CONTROL_PROBE, .status = cookie != NULL, .number = g_htonl(ways->probes),
                     .token = ways->connection, .slot = g_htons(ways->slot)};
    if (cookie) probe.cookie = *cookie;
    control_prove(&probe, &ways->key);
    control_append(queue_by(ways, way), probe);
}

static void try_server(Ways *ways, const Way *way)
{
    if (ways->has_key)
        send_probe(ways, way, NULL);
    else
        control_append(queue_by(ways, way), naming_the_game(ways, CONTROL_ASK));
}

static void call_relay(Ways *ways, const Way *way)
{
    Control call = naming_the_game(ways, CONTROL_CALL);
    call.cookie = way->cookie;
    control_append(wire_queue(ways->wire, way->address, IP_ANY), call);
}

/* Calling a relay also has the server punch a hole, so one is called even to get off it. */
static void try_ways_better_than(Ways *ways, Rank rank)
{
    for (Way *way = ways->all; way < ways->all + ways->count; way++) {
        way->challenges = 0;
        if (way->rank == RANK_RELAYED && rank >= RANK_RELAYED)
            call_relay(ways, way);
        else if (way->rank < rank)
            try_server(ways, way);
    }
}

static void find_first_way(Ways *ways)
{
    if (ways->count == 1 && ways->named && !is_looking_up(ways)) {
        use(ways, ways->named);
        return;
    }
    try_ways_better_than(ways, RANK_NONE);
    if (!ways->current && ways->named && !ways->server.relay.port &&
        after(ways, -CALL_BLINDLY_MS) >= ways->began_at)
        use(ways, ways->named);
}

static void keep_a_way(Ways *ways)
{
    ways->moving_to = RANK_NONE;
    if (is_silent_for(ways, LOST_MS)) {
        try_ways_better_than(ways, RANK_NONE);
    } else if (is_silent_for(ways, DOUBT_MS)) {
        try_server(ways, ways->current);
    } else if (ways->now >= ways->next_better_way) {
        ways->next_better_way = after(ways, ways->better_way_ms);
        ways->better_way_ms = MIN(2 * ways->better_way_ms, BETTER_WAY_MS_MAX);
        try_ways_better_than(ways, ways->current->rank);
    }
}

void ways_service(Ways *ways, int64_t now)
{
    ways->now = now;
    if (is_looking_up(ways)) take_lookups(ways);
    if (now < ways->next_round) return;
    ways->next_round = after(ways, ROUND_MS);
    if (ways->has_key)
        keep_a_way(ways);
    else if (!ways->has_heard)
        find_first_way(ways);
}

/* Receiving */

static void hear_relay(Ways *ways, Way *relay, const Control *control)
{
    if (!token_equal(control->token, ways->token)) return;
    if (control->type == CONTROL_CHALLENGE && relay->challenges++ == 0) {
        relay->cookie = control->cookie;
        call_relay(ways, relay);
    }
    if (control->type != CONTROL_VERDICT) return;
    ways->has_verdict = true;
    ways->verdict = control->status;
    if (ways->verdict != VERDICT_GRANTED) return;
    relay->circuit = control->number;
    learn_punched_way(ways, relay, address_from_wire(control->address));
    try_server(ways, relay);
}

static void hear_answer(Ways *ways, Way *way, const Control *answer)
{
    /* One to a probe from before the last move may no longer be true. */
    if (!control_is_proven(answer, &ways->key) || g_ntohl(answer->number) < ways->moved_by) return;
    if (answer->status) {
        use(ways, way);
        ways->moved_by = g_ntohl(answer->number) + 1;
        ways->heard_at = ways->now;
    } else if (way->rank < ways->moving_to &&
               (way == ways->current || way->rank < ways->current->rank || is_silent_for(ways, LOST_MS))) {
        send_probe(ways, way, &answer->cookie);
        ways->moved_by = ways->probes;
        ways->moving_to = way->rank;
    }
}

static void hear_server(Ways *ways, Way *way, const Control *control)
{
    if (control->type == CONTROL_HERE && token_equal(control->token, ways->token) && !ways->has_heard &&
        !ways->is_answered) {
        ways->is_answered = true;
        use(ways, way);
    }
    if (!ways->has_key || !token_equal(control->token, ways->connection)) return;
    if (control->type == CONTROL_ANSWER) hear_answer(ways, way, control);
    if (control->type == CONTROL_NUDGE) try_server(ways, way);
    /* At another of the invitation's addresses there may be a stranger's server. */
    if (control->type == CONTROL_UNKNOWN && g_ntohs(control->slot) == ways->slot &&
        is_silent_for(ways, DOUBT_MS))
        ways->is_forgotten |= way == ways->current || way->rank == RANK_RELAYED;
}

bool ways_receive(Ways *ways, const Datagram *datagram, Payload *payload)
{
    Way *way = find_way(ways, datagram->peer);
    if (!way) return false;
    *payload = (Payload){datagram->data, datagram->size};
    Control control;
    if (way->rank == RANK_RELAYED) {
        RelayHeader header;
        if (control_read(*payload, &control)) hear_relay(ways, way, &control);
        if (payload_type(*payload) != CONTROL_RELAYED || !payload_take(payload, &header, sizeof header) ||
            !token_equal(header.token, ways->token))
            return false;
    }
    if (payload_type(*payload) != CONTROL_NONE) {
        if (control_read(*payload, &control)) hear_server(ways, way, &control);
        return false;
    }
    if (way != ways->current) return ways->has_key;
    ways->has_heard = true;
    ways->heard_at = ways->now;
    return true;
}

void ways_set_key(Ways *ways, int slot, const ProofKey *key)
{
    ways->has_key = true;
    ways->key = *key;
    ways->connection = token_of_key(key);
    ways->slot = (uint16_t)slot;
    ways->next_round = INT64_MIN;
    g_clear_pointer(&ways->kept, g_free);
}

WaysState ways_state(const Ways *ways)
{
    if (ways->count) return ways->is_forgotten ? WAYS_FORGOTTEN : WAYS_READY;
    return is_looking_up(ways) ? WAYS_LOOKING_UP : WAYS_NONE;
}

Ip ways_ip(const Ways *ways)
{
    return ways->current->address.ip;
}

bool ways_is_relayed(const Ways *ways)
{
    return ways->current && ways->current->rank == RANK_RELAYED;
}

char *ways_explain_no_answer(const Ways *ways)
{
    if (!ways->server.relay.port) return address_explain_no_answer(&ways->server);
    const char *cause = !ways->has_verdict                      ? "does not answer either"
                        : ways->verdict == VERDICT_GRANTED      ? "cannot reach it either"
                        : ways->verdict == VERDICT_NO_SUCH_GAME ? "does not know it: is the server running?"
                        : ways->verdict == VERDICT_FULL         ? "is full"
                                                                : "is of another version";
    return g_strdup_printf("no answer from %s, and the relay %s %s", host_port_text(ways->server.hosts).text,
                           host_port_text(&ways->server.relay).text, cause);
}
