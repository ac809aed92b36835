/* How joining succeeds, and what is said when it does not. */
#include "common/udp/enet_guard.h"
#include "tests/support/net_bench.h"

static const Medium SECURE[] = {OVER_SECURE_LOCAL, OVER_SECURE_BAD_LOCAL, OVER_ENET};

START_TEST(a_crowd_joins_without_waiting_for_a_resend)
{
    g_autoptr(Bench) bench = bench_new(OVER_ENET, 100);
    for (int i = 0; i < 100; i++) bench_call(bench, (ConnectOptions){0});
    for (int i = 0; i < 20; i++) bench_pump(bench);
    ck_assert_uint_eq(bench->server.seen.waiting.length, 100);
    for (int i = 0; i < 100; i++) await_event(bench, &bench->clients[i], TRANSPORT_CONNECTED);
}

START_TEST(another_version_is_refused_with_both_named)
{
    for (size_t each = 0; each < G_N_ELEMENTS(SECURE); each++) {
        g_autoptr(Bench) bench = bench_new(SECURE[each], 4);
        Node *client = bench_call(bench, (ConnectOptions){.version = 65535});
        assert_contains(await_end(bench, client, DISCONNECT_OTHER_VERSION).text,
                        "protocol version 7, and this program has version 65535");
        ck_assert_int_eq(bench_join(bench)->peer, 0);
    }
}

START_TEST(a_full_server_says_so_until_someone_leaves)
{
    for (size_t each = 0; each < G_N_ELEMENTS(SECURE); each++) {
        g_autoptr(Bench) bench = bench_new(SECURE[each], 1);
        Node *first = bench_join(bench);
        assert_contains(await_end(bench, bench_call(bench, (ConnectOptions){0}), DISCONNECT_FULL).text,
                        "is full");
        node_destroy(first);
        await_end(bench, &bench->server, DISCONNECT_LOST);
        bench_join(bench);
    }
}

START_TEST(of_two_who_race_for_the_last_slot_one_is_told_it_is_full)
{
    for (size_t each = 0; each < G_N_ELEMENTS(SECURE); each++) {
        g_autoptr(Bench) bench = bench_new(SECURE[each], 1);
        Node *first = bench_call(bench, (ConnectOptions){0}),
             *second = bench_call(bench, (ConnectOptions){0});
        PublicKey winner = await_event(bench, &bench->server, TRANSPORT_CONNECTED).key;
        await_end(bench, key_equal(&winner, &first->identity.key) ? second : first, DISCONNECT_FULL);
    }
}

START_TEST(a_changed_key_is_reported_before_the_server_learns_who_called)
{
    for (size_t each = 0; each < G_N_ELEMENTS(SECURE); each++) {
        g_autoptr(Bench) bench = bench_new(SECURE[each], 4);
        PublicKey old = identity_generate().key;
        ConnectOptions pinned = {.address = bench->address, .pinned = &old},
                       invited = {.address = bench->address};
        pinned.address.fingerprint[0] = '\0';
        g_strlcpy(invited.address.fingerprint, key_fingerprint(&old).text,
                  sizeof invited.address.fingerprint);
        for (int i = 0; i < 2; i++) {
            TransportEvent event =
                await_end(bench, bench_call(bench, i ? pinned : invited), DISCONNECT_KEY_CHANGED);
            ck_assert(key_equal(&event.key, &bench->server.identity.key));
            assert_contains(event.text, bench->address.fingerprint);
            ck_assert_ptr_nonnull(strstr(event.text, invited.address.fingerprint));
        }
        ck_assert_int_eq(bench_join(bench)->peer, 0);

        pinned.pinned = &bench->server.identity.key;
        await_event(bench, bench_call(bench, pinned), TRANSPORT_CONNECTED);
    }
}

START_TEST(an_invitation_overrules_an_old_pin)
{
    for (size_t each = 0; each < G_N_ELEMENTS(SECURE); each++) {
        g_autoptr(Bench) bench = bench_new(SECURE[each], 4);
        PublicKey old = identity_generate().key;
        await_event(bench, bench_call(bench, (ConnectOptions){.pinned = &old}), TRANSPORT_CONNECTED);
    }
}

START_TEST(a_handshake_that_stops_is_given_up_on_any_carrier)
{
    g_autoptr(Bench) bench = bench_new(OVER_SECURE_LOCAL, 4);
    bench->server.frozen = true;
    Node *client = bench_call(bench, (ConnectOptions){0});
    bench_pump(bench);
    bench_skip(bench, 9);
    ck_assert_uint_eq(client->seen.waiting.length, 0);
    bench_skip(bench, 2);
    await_end(bench, client, DISCONNECT_NO_ANSWER);
}

START_TEST(a_carrier_sees_no_message_and_cannot_add_one)
{
    g_autoptr(Bench) bench = bench_new(OVER_SECURE_LOCAL, 4);
    Node *client = bench_join(bench);
    send_text(client, SERVER_PEER, CHANNEL_UNRELIABLE, "a secret");
    TransportEvent carried;
    ck_assert(transport_poll(bench->carrier, &carried));
    ck_assert_uint_eq(carried.size, strlen("a secret") + 18);
    ck_assert_mem_ne(carried.data, "a secret", strlen("a secret"));

    ck_assert(transport_send(bench->carrier, carried.peer, CHANNEL_RELIABLE, carried.data, carried.size));
    await_end(bench, client, DISCONNECT_BAD_DATA);
}

START_TEST(one_wait_ends_for_whichever_transport_has_news)
{
    g_autoptr(Bench) quiet = bench_new(OVER_ENET, 4);
    for (size_t each = 0; each < G_N_ELEMENTS(SECURE); each++) {
        g_autoptr(Bench) bench = bench_new(SECURE[each], 4);
        bench->link = (BadLink){0};
        Node *client = bench_join(bench);
        send_text(client, SERVER_PEER, CHANNEL_RELIABLE, "wake up");
        transport_flush(client->transport);
        TransportWait wait = {0};
        transport_join_wait(quiet->server.transport, &wait);
        ck_assert(!wait.has_event);
        transport_join_wait(bench->server.transport, &wait);
        transport_wait(&wait, INT_MAX);
        await_text(bench, &bench->server, "wake up");
    }
}

START_TEST(no_answer_names_the_port_to_forward_after_five_seconds)
{
    g_autoptr(Bench) bench = bench_new(OVER_ENET, 4);
    bench->server.frozen = true;
    Node *client = bench_call(bench, (ConnectOptions){0});
    bench_pump(bench);
    bench_skip(bench, 2);
    ck_assert_uint_eq(client->seen.waiting.length, 0);
    bench_skip(bench, 4);
    ck_assert_uint_eq(client->seen.waiting.length, 1);
    g_autofree char *advice = g_strdup_printf("UDP port %u", bench->address.hosts->port);
    assert_contains(await_end(bench, client, DISCONNECT_NO_ANSWER).text, advice);
}

START_TEST(a_name_is_looked_up_and_an_attempt_can_be_given_up)
{
    g_autoptr(Bench) bench = bench_new(OVER_ENET, 4);
    ConnectOptions options = {.address = {{{"localhost", bench->address.hosts->port}}}};
    node_destroy(bench_call(bench, options));
    Node *impatient = bench_call(bench, options);
    transport_drop(impatient->transport, SERVER_PEER, DROP_POLITELY);
    await_end(bench, impatient, DISCONNECT_CLOSED);
    ck_assert_str_eq(await_event(bench, bench_call(bench, options), TRANSPORT_CONNECTED).address,
                     "127.0.0.1");
}

START_TEST(a_failure_to_listen_names_the_address_and_the_cause)
{
    g_autoptr(Bench) bench = bench_new(OVER_ENET, 4);
    ListenOptions options = {&bench->server.identity, TEST_VERSION, "127.0.0.1", bench->address.hosts->port,
                             4};
    ServerAddress bound;
    Error error;
    ck_assert_ptr_null(remote_listen(&options, &bound, &error));
    g_autofree char *expected =
        g_strdup_printf("cannot listen on 127.0.0.1:%u: the port is already in use", options.port);
    ck_assert_str_eq(error.text, expected);

    options.port = 0;
    options.max_peers = REMOTE_PEERS_MAX + 1;
    ck_assert_ptr_null(remote_listen(&options, &bound, &error));
    assert_contains(error.text, "from 1 to 4000");
    options.max_peers = REMOTE_PEERS_MAX;
    g_autoptr(Transport) largest = remote_listen(&options, &bound, &error);
    ck_assert_ptr_nonnull(largest);
}

/* Each caller stops after a number of steps, together taking every slot that the server has. */
START_TEST(callers_who_never_finish_lose_their_slots)
{
    for (int steps = 1; steps <= 2; steps++) {
        g_autoptr(Bench) bench = bench_new(OVER_ENET, 1);
        for (int i = 0; i < 65; i++) bench_call(bench, (ConnectOptions){0});
        for (int i = 0; i < steps; i++) bench_pump(bench);
        for (int i = 0; i < 65; i++) bench->clients[i].frozen = true;
        bench_skip(bench, 1);
        Node *shut_out = bench_call(bench, (ConnectOptions){0});
        for (int i = 0; i < 20; i++) bench_pump(bench);
        ck_assert_uint_eq(shut_out->seen.waiting.length, 0);
        node_destroy(shut_out);
        bench_skip(bench, 11);
        bench_join(bench);
    }
}

START_TEST(a_silent_peer_is_lost_after_twenty_five_seconds)
{
    g_autoptr(Bench) bench = bench_new(OVER_ENET, 4);
    Node *client = bench_join(bench);
    transport_drop(client->transport, SERVER_PEER, DROP_AT_ONCE);
    bench_skip(bench, 1);
    bench_skip(bench, 19);
    ck_assert_uint_eq(bench->server.seen.waiting.length, 0);
    bench_skip(bench, 7);
    ck_assert_uint_eq(bench->server.seen.waiting.length, 1);
    await_end(bench, &bench->server, DISCONNECT_LOST);
}

START_TEST(an_idle_peer_that_is_alive_stays)
{
    g_autoptr(Bench) bench = bench_new(OVER_ENET, 4);
    Node *client = bench_join(bench);
    for (int second = 0; second < 2 * SILENCE_SECONDS_MAX; second++) {
        bench_skip(bench, 1);
        bench_pump(bench);
    }
    assert_talking(bench, client);
}

SUITE(a_crowd_joins_without_waiting_for_a_resend, another_version_is_refused_with_both_named,
      a_full_server_says_so_until_someone_leaves, of_two_who_race_for_the_last_slot_one_is_told_it_is_full,
      a_changed_key_is_reported_before_the_server_learns_who_called, an_invitation_overrules_an_old_pin,
      a_handshake_that_stops_is_given_up_on_any_carrier, a_carrier_sees_no_message_and_cannot_add_one,
      one_wait_ends_for_whichever_transport_has_news, no_answer_names_the_port_to_forward_after_five_seconds,
      a_name_is_looked_up_and_an_attempt_can_be_given_up, a_failure_to_listen_names_the_address_and_the_cause,
      callers_who_never_finish_lose_their_slots, a_silent_peer_is_lost_after_twenty_five_seconds,
      an_idle_peer_that_is_alive_stays)
