/* Browsers, which here are clients on hand-worked pipes, through a relay to a real server on loopback. */
#include "common/secure/secure.h"
#include "common/websocket/pipe_transport.h"
#include "server/relay/gateway.h"
#include "tests/support/hand_pipes.h"
#include "tests/support/net_bench.h"

enum { GAME_PORT = 9 };

static Bench *bench;
static Wire *relay_wire;
static HostPort relay_place;
static Relay *relay;
static Gateway *gateway;
static HandPipes *pipes;
static GString *seen_by_relay;
static GameName game;

static void pump_relay(Bench *pumped)
{
    wire_begin(relay_wire, pumped->now);
    for (const Datagram *datagram; (datagram = wire_receive(relay_wire));) {
        for (int i = 0; i < datagram->size; i++)
            if (g_ascii_isalpha(datagram->data[i])) g_string_append_c(seen_by_relay, (char)datagram->data[i]);
        relay_receive(relay, datagram, pumped->now);
    }
    gateway_service(gateway, pumped->now);
    wire_flush(relay_wire);
}

/* The clock runs ten times as fast, so that resends come quickly. */
static void pump_fast(void)
{
    clock_skip(5 * G_TIME_SPAN_MILLISECOND);
    bench_pump(bench);
}

#define PUMP_UNTIL(condition)                                                                                \
    for (int pumps = 0; !(condition); pumps++, pump_fast())                                                  \
        ck_assert_msg(pumps < 4000, "never:"                                                                 \
                                    " " #condition);

static void register_game(const char *password)
{
    registration_aim(bench->registration, &relay_place, password, GAME_PORT);
    PUMP_UNTIL(registration_has_page(bench->registration))
}

static void start(void)
{
    relay_wire = wire_listen("127.0.0.1", 0, GATEWAY_GUESTS_MAX, &relay_place, &(Error){0});
    relay = relay_create(relay_output_to(relay_wire), NULL);
    pipes = hand_pipes_new();
    gateway = gateway_create(relay, &pipes->pipes);
    seen_by_relay = g_string_new(NULL);
    bench = bench_new(OVER_ENET, 64);
    bench->pump_more = pump_relay;
    game = game_name(bench->address.fingerprint, GAME_PORT);
    register_game(NULL);
}

static void stop(void)
{
    bench_free(bench);
    gateway_destroy(gateway);
    relay_destroy(relay);
    wire_close(relay_wire);
    g_string_free(seen_by_relay, TRUE);
}

static HandPipe *last_pipe(void)
{
    return pipes->all->pdata[pipes->all->len - 1];
}

static Node *call(const char *address, GameName name, uint16_t version)
{
    Node *browser = &bench->clients[bench->client_count++];
    browser->identity = identity_generate();
    Transport *carrier =
        pipe_transport_connect(&hand_pipe_open(pipes, address, name)->client, &relay_place, version);
    browser->transport = secure_connect(carrier, &browser->identity, version, &bench->address, NULL);
    return browser;
}

static Node *join(const char *address)
{
    Node *browser = call(address, game, TEST_VERSION);
    await_event(bench, browser, TRANSPORT_CONNECTED);
    TransportEvent event = await_event(bench, &bench->server, TRANSPORT_CONNECTED);
    ck_assert(key_equal(&event.key, &browser->identity.key));
    ck_assert_str_eq(event.address, address);
    /* Which is what keeps a server from trusting loopback. */
    ck_assert(event.is_relayed);
    browser->peer = event.peer;
    return browser;
}

static IpText nth_address(int number)
{
    return ip_text(IP_V4(198, 18, number >> 8, number & 0xff));
}

START_TEST(a_browser_talks_to_the_host_in_its_own_address_and_the_relay_reads_nothing)
{
    start();
    Node *browser = join("2001:db8::7"), *nearby = join("127.0.0.1");
    assert_talking(bench, browser);
    ck_assert(seen_by_relay->len > 0 && !strstr(seen_by_relay->str, "stillhere"));

    send_text(browser, SERVER_PEER, CHANNEL_RELIABLE, "goodbye");
    transport_drop(browser->transport, SERVER_PEER, DROP_POLITELY);
    await_text(bench, &bench->server, "goodbye");
    await_end(bench, &bench->server, DISCONNECT_CLOSED);

    node_destroy(nearby);
    ck_assert(!strstr(await_end(bench, &bench->server, DISCONNECT_LOST).text, "nothing came"));
    stop();
}

START_TEST(a_browser_is_told_why_it_is_refused_and_when_its_host_has_started_afresh)
{
    start();
    GameName other = game_name(bench->address.fingerprint, GAME_PORT + 1);
    assert_contains(await_end(bench, call("192.0.2.1", other, TEST_VERSION), DISCONNECT_NO_ANSWER).text,
                    "cannot reach that game");
    await_end(bench, call("192.0.2.1", game, TEST_VERSION + 1), DISCONNECT_OTHER_VERSION);
    for (int i = 0; i < CONNECTIONS_PER_ADDRESS; i++) join("192.0.2.2");
    await_end(bench, call("192.0.2.2", game, TEST_VERSION), DISCONNECT_FULL);

    join("192.0.2.3");
    register_game("which gives it a new token");
    ck_assert(last_pipe()->is_closed);
    stop();
}

/* The host is not asked, as all of them call in one step. */
static int count_let_through(int calls, bool from_one_address)
{
    start();
    for (int i = 0; i < calls; i++)
        hand_pipe_call(hand_pipe_open(pipes, nth_address(from_one_address ? 1 : i).text, game), TEST_VERSION);
    gateway_service(gateway, bench->now);
    int count = 0;
    for (int i = 0; i < calls; i++) count += !((HandPipe *)pipes->all->pdata[i])->is_closed;
    stop();
    return count;
}

START_TEST(browsers_have_a_quota_for_each_address_and_in_all)
{
    ck_assert_int_eq(count_let_through(RELAY_CIRCUITS_PER_ADDRESS + 5, true), RELAY_CIRCUITS_PER_ADDRESS);
    ck_assert_int_eq(count_let_through(GATEWAY_GUESTS_MAX + 5, false), GATEWAY_GUESTS_MAX);
}

START_TEST(what_a_browser_sends_is_carried_only_within_the_quota_of_bytes)
{
    static const uint8_t MESSAGE[1024];
    start();
    Node *browser = join("192.0.2.1");
    for (int batch = 0; batch < 64; batch++) {
        for (int i = 0; i < 32; i++)
            transport_send(browser->transport, SERVER_PEER, CHANNEL_UNRELIABLE, MESSAGE, sizeof MESSAGE);
        gateway_service(gateway, bench->now);
        wire_flush(relay_wire);
        transport_service(bench->server.transport, bench->now);
    }
    size_t carried = 0;
    for (TransportEvent event; transport_poll(bench->server.transport, &event);) carried += event.size;
    ck_assert(carried > RELAY_CIRCUIT_BYTES_PER_SECOND / 2 && carried <= RELAY_CIRCUIT_BYTES_PER_SECOND);
    stop();
}

START_TEST(a_slow_browser_slows_its_host_and_loses_nothing)
{
    enum { PIECES = 64 };
    static const uint8_t PIECE[8 << 10];
    start();
    Node *browser = join("192.0.2.1");
    HandPipe *pipe = last_pipe();
    pipe->is_stuck = true;
    for (int i = 0; i < PIECES; i++)
        transport_send(bench->server.transport, browser->peer, CHANNEL_BULK, PIECE, sizeof PIECE);
    PUMP_UNTIL(pipe->unread_bytes > GATEWAY_BEHIND_BYTES)
    for (int i = 0; i < 100; i++) pump_fast();
    ck_assert_uint_gt(transport_status(bench->server.transport, browser->peer).queued_bytes, 0);
    pipe->is_stuck = false;
    PUMP_UNTIL(browser->seen.waiting.length == PIECES)
    for (int i = 0; i < PIECES; i++)
        ck_assert_uint_eq(await_event(bench, browser, TRANSPORT_PACKET).size, sizeof PIECE);
    stop();
}

START_TEST(those_for_whom_it_holds_most_are_dropped_when_it_holds_too_much)
{
    enum { GREEDY = GATEWAY_HELD_BYTES_MAX / TO_CLIENT_BYTES_MAX + 1 };
    g_autofree void *message = g_malloc0(TO_CLIENT_BYTES_MAX);
    start();
    Node *modest = join("192.0.2.1");
    for (int i = 0; i < GREEDY; i++) {
        join(nth_address(i).text);
        last_pipe()->is_stuck = true;
    }
    for (int i = 1; i <= GREEDY; i++)
        transport_send(bench->server.transport, bench->clients[i].peer, CHANNEL_BULK, message,
                       TO_CLIENT_BYTES_MAX);
    PUMP_UNTIL(bench->server.seen.waiting.length > 0)
    TransportEvent event = await_end(bench, &bench->server, DISCONNECT_LOST);
    ck_assert(event.peer != modest->peer && !strstr(event.text, "nothing came"));
    stop();
}

SUITE(a_browser_talks_to_the_host_in_its_own_address_and_the_relay_reads_nothing,
      a_browser_is_told_why_it_is_refused_and_when_its_host_has_started_afresh,
      browsers_have_a_quota_for_each_address_and_in_all,
      what_a_browser_sends_is_carried_only_within_the_quota_of_bytes,
      a_slow_browser_slows_its_host_and_loses_nothing,
      those_for_whom_it_holds_most_are_dropped_when_it_holds_too_much)
