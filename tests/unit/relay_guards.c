/* What a relay does for those who have proved nothing, or ask for too much. They speak to it from addresses
 * of the test's choosing, and its answers are read before they would be sent. */
#include "tests/support/relay_bench.h"
#include "tests/support/suite.h"

static SocketAddress at(const char *ip, uint16_t port)
{
    SocketAddress address = {.port = port};
    ck_assert(ip_parse(ip, &address.ip));
    return address;
}

static int carry(RelayBench *bench, const RelayUser *from, uint32_t circuit, size_t size)
{
    Datagram datagram = {from->address};
    datagram_append(&datagram, &(RelayHeader){CONTROL_RELAYED, circuit, from->token}, sizeof(RelayHeader));
    datagram.size += size;
    return relay_bench_send(bench, &datagram);
}

START_TEST(a_stranger_gets_no_more_than_they_sent_and_reaches_nobody)
{
    g_autoptr(RelayBench) bench = relay_bench_new(NULL);
    RelayUser host = relay_user(at("192.0.2.1", 5)), stranger = relay_user(at("192.0.2.9", 5));
    ck_assert_int_eq(relay_bench_register(bench, &host, NULL), VERDICT_GRANTED);
    Control call = relay_user_call(&stranger, &host);
    call.cookie = host.cookie;
    for (int type = 0; type < 256; type++) {
        for (size_t size = 0; size <= sizeof call + 1; size++) {
            Datagram datagram = {stranger.address};
            call.type = (uint8_t)type;
            control_append(&datagram, call);
            datagram.size = (uint16_t)size;
            int answers = relay_bench_send(bench, &datagram);
            if (answers > 1 || (answers && (bench->sent[0].size > size ||
                                            !socket_address_equal(bench->sent[0].peer, stranger.address))))
                ck_abort_msg("type %d of %zu bytes", type, size);
        }
    }
}

START_TEST(only_the_two_ends_of_a_circuit_are_carried_and_the_host_learns_the_guests_address)
{
    g_autoptr(RelayBench) bench = relay_bench_new(NULL);
    RelayUser host = relay_user(at("192.0.2.1", 5)), guest = relay_user(at("2001:db8::7", 6));
    relay_bench_register(bench, &host, NULL);
    ck_assert_int_eq(relay_bench_call(bench, &guest, &host), VERDICT_GRANTED);
    ck_assert_int_eq(carry(bench, &guest, guest.circuit, 1200), 1);
    ck_assert(socket_address_equal(bench->sent[0].peer, host.address));
    WireAddress told;
    memcpy(&told, bench->sent[0].data + sizeof(RelayHeader), sizeof told);
    ck_assert(socket_address_equal(address_from_wire(told), guest.address));
    ck_assert_int_eq(carry(bench, &host, guest.circuit, 1200), 1);
    ck_assert(socket_address_equal(bench->sent[0].peer, guest.address));

    RelayUser elsewhere = guest, guessing = relay_user(guest.address);
    elsewhere.address.port++;
    ck_assert_int_eq(carry(bench, &elsewhere, guest.circuit, 10) + carry(bench, &guessing, guest.circuit, 10),
                     0);
    ck_assert_int_eq(carry(bench, &guest, guest.circuit, DATAGRAM_ROOM - sizeof(RelayHeader)), 0);
    bench->now += (RELAY_IDLE_SECONDS + 1) * G_TIME_SPAN_SECOND;
    relay_sweep(bench->relay, bench->now);
    ck_assert_int_eq(carry(bench, &guest, guest.circuit, 10), 0);
    ck_assert_int_eq(relay_bench_call(bench, &guest, &host), VERDICT_NO_SUCH_GAME);
}

START_TEST(nobody_can_register_a_key_that_they_do_not_hold)
{
    g_autoptr(RelayBench) bench = relay_bench_new(NULL);
    RelayUser host = relay_user(at("192.0.2.1", 5)), impostor = relay_user(at("192.0.2.2", 5)),
              guest = relay_user(at("192.0.2.3", 5));
    impostor.identity.key = host.identity.key;
    ck_assert_int_eq(relay_bench_register(bench, &impostor, NULL), NO_VERDICT);
    ck_assert_int_eq(relay_bench_call(bench, &guest, &host), VERDICT_NO_SUCH_GAME);
}

START_TEST(guesses_at_the_password_are_slowed_for_a_whole_64)
{
    g_autoptr(RelayBench) bench = relay_bench_new("plum");
    RelayUser guesser = relay_user(at("2001:db8::1", 5)), neighbour = relay_user(at("2001:db8:0:1::1", 5));
    for (int i = 0; i < 5; i++) {
        guesser.address.ip.bytes[15]++;
        ck_assert_int_eq(relay_bench_register(bench, &guesser, "pear"), VERDICT_WRONG_PASSWORD);
    }
    ck_assert_int_eq(relay_bench_register(bench, &guesser, "plum"), NO_VERDICT);
    ck_assert_int_eq(relay_bench_register(bench, &neighbour, "plum"), VERDICT_GRANTED);
    bench->now += 2 * G_TIME_SPAN_SECOND;
    ck_assert_int_eq(relay_bench_register(bench, &guesser, "plum"), VERDICT_GRANTED);
}

START_TEST(one_address_has_a_quota_of_games_circuits_requests_and_bytes)
{
    g_autoptr(RelayBench) bench = relay_bench_new(NULL);
    RelayUser host = relay_user(at("192.0.2.1", 1)), guest = relay_user(at("192.0.2.2", 1));
    for (int i = 1; i < RELAY_GAMES_PER_ADDRESS + 2; i++) {
        RelayUser another = i == 1 ? host : relay_user(at("192.0.2.1", (uint16_t)i));
        ck_assert_int_eq(relay_bench_register(bench, &another, NULL),
                         i <= RELAY_GAMES_PER_ADDRESS ? VERDICT_GRANTED : VERDICT_FULL);
    }
    ck_assert_int_eq(relay_bench_call(bench, &guest, &host), VERDICT_GRANTED);
    for (int i = 2; i < RELAY_REQUESTS_PER_SECOND + 2; i++) {
        RelayUser another = relay_user(at("192.0.2.2", (uint16_t)i));
        ck_assert_int_eq(relay_bench_call(bench, &another, &host),
                         i <= RELAY_CIRCUITS_PER_ADDRESS  ? VERDICT_GRANTED
                         : i <= RELAY_REQUESTS_PER_SECOND ? VERDICT_FULL
                                                          : NO_VERDICT);
    }
    int carried = 0;
    for (int i = 0; i < 2000; i++) carried += carry(bench, &guest, guest.circuit, 1024 - sizeof(RelayHeader));
    ck_assert_int_eq(carried, RELAY_CIRCUIT_BYTES_PER_SECOND / 1024);
    ck_assert_int_eq(carry(bench, &host, guest.circuit, 1000), 1);
}

static RelayUser nth_user(int number)
{
    return (RelayUser){{IP_V4(198, 18, number >> 8, number & 0xff), 1}};
}

START_TEST(a_game_and_the_whole_relay_have_quotas_too)
{
    g_autoptr(RelayBench) bench = relay_bench_new(NULL);
    RelayUser hosts[3];
    for (int i = 0; i <= RELAY_GAMES_MAX; i++) {
        RelayUser host = relay_user(nth_user(i).address);
        ck_assert_int_eq(relay_bench_register(bench, &host, NULL),
                         i < RELAY_GAMES_MAX ? VERDICT_GRANTED : VERDICT_FULL);
        if (i < 3) hosts[i] = host;
    }
    int granted[3] = {0}, carried = 0;
    for (int game = 0; game < 3; game++) {
        for (int i = 0; i <= RELAY_CIRCUITS_PER_GAME; i++) {
            RelayUser guest = nth_user(i);
            granted[game] += relay_bench_call(bench, &guest, &hosts[game]) == VERDICT_GRANTED;
            for (int sent = 0; game == 0 && sent < 5; sent++)
                carried += carry(bench, &guest, guest.circuit, 1024 - sizeof(RelayHeader));
        }
    }
    ck_assert_int_eq(granted[0], RELAY_CIRCUITS_PER_GAME);
    ck_assert_int_eq(granted[0] + granted[1] + granted[2], RELAY_CIRCUITS_MAX);
    ck_assert_double_eq_tol(carried * 1024.0 / RELAY_GAME_BYTES_PER_SECOND, 1, 0.01);
}

SUITE(a_stranger_gets_no_more_than_they_sent_and_reaches_nobody,
      only_the_two_ends_of_a_circuit_are_carried_and_the_host_learns_the_guests_address,
      nobody_can_register_a_key_that_they_do_not_hold, guesses_at_the_password_are_slowed_for_a_whole_64,
      one_address_has_a_quota_of_games_circuits_requests_and_bytes,
      a_game_and_the_whole_relay_have_quotas_too)
