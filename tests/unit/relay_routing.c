/* Ways, routes and the relay together, on loopback, with small stand-ins for home routers. */
#include "server/relay/relay.h"
#include "tests/support/net_bench.h"

/* Passes datagrams between one machine and one destination, and drops all others, as a symmetric NAT does. */
typedef struct {
    Socket inner, outer, old_outer;
    SocketAddress machine, destination;
    GBytes *move; /* the last probe that asked for its route */
    bool is_down;
} Nat;

static Nat nat = {NO_SOCKET};
static Wire *relay_wire;
static Relay *relay;
static HostPort relay_place;
static GByteArray *seen_by_relay;

static Socket open_loopback(void)
{
    return udp_open((SocketAddress){IP_LOOPBACK_V4}, &(Error){0});
}

static SocketAddress on_loopback(uint16_t port)
{
    return (SocketAddress){IP_LOOPBACK_V4, port};
}

static HostPort start_nat(uint16_t port)
{
    nat = (Nat){open_loopback(), open_loopback(), NO_SOCKET, .destination = on_loopback(port)};
    return host_port_of(IP_LOOPBACK_V4, socket_address(nat.inner).port);
}

static void pump_nat(void)
{
    Datagram in;
    while (udp_receive_batch(nat.inner, &in, 1)) {
        nat.machine = in.peer;
        Control control;
        if (control_read((Payload){in.data, in.size}, &control) && control.type == CONTROL_PROBE &&
            control.status) {
            g_clear_pointer(&nat.move, g_bytes_unref);
            nat.move = g_bytes_new(in.data, in.size);
        }
        if (!nat.is_down) udp_send(nat.outer, nat.destination, in.data, in.size);
    }
    while (udp_receive_batch(nat.outer, &in, 1) || udp_receive_batch(nat.old_outer, &in, 1))
        if (!nat.is_down && socket_address_equal(in.peer, nat.destination))
            udp_send(nat.inner, nat.machine, in.data, in.size);
}

static void pump_network(Bench *bench)
{
    if (nat.inner != NO_SOCKET) pump_nat();
    if (!relay) return;
    wire_begin(relay_wire, bench->now);
    for (const Datagram *datagram; (datagram = wire_receive(relay_wire));) {
        g_byte_array_append(seen_by_relay, datagram->data, datagram->size);
        relay_receive(relay, datagram, bench->now);
    }
    wire_flush(relay_wire);
    relay_sweep(relay, bench->now);
}

static void start_relay(const char *password)
{
    Error error;
    relay_wire = wire_listen("127.0.0.1", relay_place.port, 8, &relay_place, &error);
    ck_assert_msg(relay_wire, "%s", error.text);
    relay = relay_create(relay_output_to(relay_wire), password);
    seen_by_relay = g_byte_array_new();
}

static void stop_relay(void)
{
    g_clear_pointer(&relay, relay_destroy);
    g_clear_pointer(&relay_wire, wire_close);
    g_clear_pointer(&seen_by_relay, g_byte_array_unref);
}

/* The clock runs ten times as fast, so that rounds of probes come quickly. */
#define PUMP_UNTIL(bench, condition)                                                                         \
    for (int pumps = 0; !(condition); pumps++) {                                                             \
        ck_assert_msg(pumps < 5000, "never: " #condition);                                                   \
        clock_skip(5 * G_TIME_SPAN_MILLISECOND);                                                             \
        bench_pump(bench);                                                                                   \
    }

static Bench *new_bench(void)
{
    Bench *bench = bench_new(OVER_ENET, 8);
    bench->pump_more = pump_network;
    return bench;
}

static RelayState register_at(Bench *bench, HostPort place, const char *password, Error *error)
{
    /* Nothing listens on port 9, so only the relay can lead a guest here. */
    bench->address.hosts->port = 9;
    bench->address.relay = relay_place;
    registration_aim(bench->registration, &place, password, 9);
    PUMP_UNTIL(bench, registration_state(bench->registration, error) != RELAY_PENDING)
    return registration_state(bench->registration, error);
}

static Bench *host_behind_symmetric_nat(void)
{
    start_relay(NULL);
    Bench *bench = new_bench();
    ck_assert_int_eq(register_at(bench, start_nat(relay_place.port), NULL, &(Error){0}), RELAY_REGISTERED);
    return bench;
}

static bool is_relayed(const Bench *bench, const Node *client)
{
    return transport_status(client->transport, SERVER_PEER).is_relayed ||
           transport_status(bench->server.transport, client->peer).is_relayed;
}

static Node *join_through_nat(Bench *bench)
{
    *bench->address.hosts = start_nat(bench->address.hosts->port);
    return bench_join(bench);
}

START_TEST(a_guest_whom_the_relay_has_introduced_goes_direct_and_outlives_it)
{
    start_relay(NULL);
    g_autoptr(Bench) bench = new_bench();
    ck_assert_int_eq(register_at(bench, relay_place, NULL, &(Error){0}), RELAY_REGISTERED);
    Node *client = bench_join(bench);
    PUMP_UNTIL(bench, !is_relayed(bench, client))
    stop_relay();
    assert_talking(bench, client);
}

START_TEST(a_relay_carries_what_cannot_go_direct_and_can_read_none_of_it)
{
    g_autoptr(Bench) bench = host_behind_symmetric_nat();
    Node *client = bench_call(bench, (ConnectOptions){0});
    await_event(bench, client, TRANSPORT_CONNECTED);
    TransportEvent event = await_event(bench, &bench->server, TRANSPORT_CONNECTED);
    ck_assert(event.is_relayed);
    client->peer = event.peer;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        g_autofree char *secret =
            g_strnfill(channel == CHANNEL_UNRELIABLE ? UNRELIABLE_BYTES_MAX : 8000, 's');
        send_text(client, SERVER_PEER, channel, secret);
        await_text(bench, &bench->server, secret);
        send_text(&bench->server, client->peer, channel, secret);
        await_text(bench, client, secret);
    }
    ck_assert(is_relayed(bench, client));
    ck_assert_uint_gt(seen_by_relay->len, 32000);
    for (guint at = 0; at + 8 <= seen_by_relay->len; at++)
        if (memcmp(seen_by_relay->data + at, "ssssssss", 8) == 0) ck_abort_msg("the relay saw a message");
    stop_relay();
}

START_TEST(a_relayed_connection_outlives_a_restart_of_the_relay_and_a_new_port_of_the_host)
{
    g_autoptr(Bench) bench = host_behind_symmetric_nat();
    Node *client = bench_join(bench);
    stop_relay();
    start_relay(NULL);
    for (int round = 0; round < 2; round++) {
        send_text(client, SERVER_PEER, CHANNEL_RELIABLE, "hello?");
        PUMP_UNTIL(bench, bench->server.seen.waiting.length)
        await_text(bench, &bench->server, "hello?");
        assert_talking(bench, client);
        socket_close(nat.outer);
        nat.outer = open_loopback();
    }
    stop_relay();
}

START_TEST(a_guest_plays_on_from_a_new_port_whether_or_not_the_old_one_still_works)
{
    g_autoptr(Bench) bench = new_bench();
    Node *client = join_through_nat(bench);
    socket_close(nat.outer);
    nat.outer = open_loopback();
    assert_talking(bench, client);

    nat.old_outer = nat.outer;
    nat.outer = open_loopback();
    send_text(client, SERVER_PEER, CHANNEL_RELIABLE, "hello?");
    /* The guest hears snapshots all the while, and so has no silence to go by. */
    for (int pumps = 0; !bench->server.seen.waiting.length; pumps++) {
        ck_assert_int_lt(pumps, 20000);
        send_text(&bench->server, client->peer, CHANNEL_UNRELIABLE, "snapshot");
        bench_pump(bench);
    }
    await_text(bench, &bench->server, "hello?");
    g_clear_pointer(&nat.move, g_bytes_unref);
}

START_TEST(a_copied_or_forged_probe_moves_nothing)
{
    g_autoptr(Bench) bench = new_bench();
    Node *client = join_through_nat(bench);
    Socket first = nat.outer;
    nat.outer = open_loopback();
    assert_talking(bench, client);
    Control copy;
    ck_assert(control_read((Payload){g_bytes_get_data(nat.move, NULL), sizeof copy}, &copy));
    Socket second = nat.outer;
    nat.outer = first;
    nat.move = (g_bytes_unref(nat.move), NULL);
    PUMP_UNTIL(bench, nat.move)
    assert_talking(bench, client);

    /* From where it was once good, and from elsewhere; then with the count and the cookie put right. */
    Socket thieves[] = {second, open_loopback()};
    for (int i = 0; i < 2; i++) {
        Datagram heard;
        while (udp_receive_batch(thieves[i], &heard, 1)) continue;
        udp_send(thieves[i], nat.destination, &copy, sizeof copy);
        PUMP_UNTIL(bench, udp_receive_batch(thieves[i], &heard, 1))
        Control answer, forged = copy;
        ck_assert(control_read((Payload){heard.data, heard.size}, &answer) && !answer.status);
        forged.number = UINT32_MAX;
        forged.cookie = answer.cookie;
        udp_send(thieves[i], nat.destination, &forged, sizeof forged);
        assert_talking(bench, client);
        ck_assert(!udp_receive_batch(thieves[i], &heard, 1));
    }
    g_clear_pointer(&nat.move, g_bytes_unref);
}

START_TEST(a_guest_passes_over_a_strangers_server_and_changes_ways_when_its_own_fails)
{
    g_autoptr(Bench) stranger = bench_new(OVER_ENET, 4), bench = new_bench();
    HostPort direct = *bench->address.hosts;
    bench->address.hosts[0] = *stranger->address.hosts;
    bench->address.hosts[1] = start_nat(direct.port);
    Node *client = bench_call(bench, (ConnectOptions){0});
    PUMP_UNTIL(bench, (bench_pump(stranger), client->seen.waiting.length))
    await_event(bench, client, TRANSPORT_CONNECTED);
    await_event(bench, &bench->server, TRANSPORT_CONNECTED);
    ck_assert_uint_eq(stranger->server.seen.waiting.length, 0);

    /* The stranger's says that it knows no such connection, which is not the end of it. */
    nat.is_down = true;
    int64_t until = bench->now + 3 * G_TIME_SPAN_SECOND;
    PUMP_UNTIL(bench, (bench_pump(stranger), bench->now > until))
    nat.is_down = false;
    assert_talking(bench, client);
}

START_TEST(a_guest_soon_learns_that_a_restarted_server_has_forgotten_them)
{
    g_autoptr(Bench) bench = new_bench();
    ListenOptions again = {&bench->server.identity, TEST_VERSION, "127.0.0.1", bench->address.hosts->port, 8};
    Node *client = join_through_nat(bench);
    nat.is_down = true;
    node_destroy(&bench->server);
    bench_pump(bench);
    nat.is_down = false;
    bench->server.transport = remote_listen(&again, &(ServerAddress){0}, &(Error){0});
    assert_contains(await_end(bench, client, DISCONNECT_LOST).text, "no longer knows");
}

START_TEST(a_host_is_told_why_a_relay_will_not_have_it)
{
    start_relay("plum");
    g_autoptr(Bench) bench = new_bench();
    Error error;
    ck_assert_int_eq(register_at(bench, relay_place, NULL, &error), RELAY_FAILED);
    assert_contains(error.text, "needs a password");
    ck_assert_int_eq(register_at(bench, relay_place, "pear", &error), RELAY_FAILED);
    assert_contains(error.text, "has another password");
    Node *client = bench_call(bench, (ConnectOptions){0});
    PUMP_UNTIL(bench, client->seen.waiting.length)
    assert_contains(await_end(bench, client, DISCONNECT_NO_ANSWER).text, "does not know it");
    ck_assert_int_eq(register_at(bench, relay_place, "plum", &error), RELAY_REGISTERED);
    stop_relay();
    PUMP_UNTIL(bench, registration_state(bench->registration, &error) == RELAY_FAILED)
    assert_contains(error.text, "does not answer");
}

SUITE(a_guest_whom_the_relay_has_introduced_goes_direct_and_outlives_it,
      a_relay_carries_what_cannot_go_direct_and_can_read_none_of_it,
      a_relayed_connection_outlives_a_restart_of_the_relay_and_a_new_port_of_the_host,
      a_guest_plays_on_from_a_new_port_whether_or_not_the_old_one_still_works,
      a_copied_or_forged_probe_moves_nothing,
      a_guest_passes_over_a_strangers_server_and_changes_ways_when_its_own_fails,
      a_guest_soon_learns_that_a_restarted_server_has_forgotten_them,
      a_host_is_told_why_a_relay_will_not_have_it)
