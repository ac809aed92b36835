/* What transport.h promises, held against every transport. */
#include "tests/support/net_bench.h"

#define FOR_EACH_MEDIUM(medium) for (Medium medium = 0; (medium) < MEDIUM_COUNT; (medium)++)

START_TEST(reliable_channels_each_keep_their_order)
{
    FOR_EACH_MEDIUM(medium)
    {
        g_autoptr(Bench) bench = bench_new(medium, 4);
        Node *client = bench_join(bench);
        bench->link.loss_percent = 10;
        for (uint8_t i = 0; i < 200; i++) {
            uint8_t message[300] = {i / 2};
            ck_assert(transport_send(bench->server.transport, client->peer,
                                     i % 2 ? CHANNEL_BULK : CHANNEL_RELIABLE, message, sizeof message));
        }
        int next[CHANNEL_COUNT] = {0};
        for (int i = 0; i < 200; i++) {
            TransportEvent event = await_event(bench, client, TRANSPORT_PACKET);
            ck_assert_int_eq(event.data[0], next[event.channel]++);
        }
        ck_assert_int_eq(next[CHANNEL_BULK], 100);
    }
}

START_TEST(unreliable_messages_never_arrive_twice_or_late)
{
    FOR_EACH_MEDIUM(medium)
    {
        g_autoptr(Bench) bench = bench_new(medium, 4);
        Node *client = bench_join(bench);
        for (uint8_t i = 1; i <= 100; i++) {
            ck_assert(transport_send(client->transport, SERVER_PEER, CHANNEL_UNRELIABLE, &i, 1));
            bench_pump(bench);
        }
        int newest = 0, count = 0;
        for (TransportEvent event; inbox_take(&bench->server.seen, &event); count++) {
            ck_assert_int_eq(event.channel, CHANNEL_UNRELIABLE);
            ck_assert_int_gt(event.data[0], newest);
            newest = event.data[0];
        }
        ck_assert_int_ge(count, medium == OVER_LOCAL ? 100 : 20);
    }
}

static void check_limit(Bench *bench, Node *from, Node *to, Channel channel, size_t limit)
{
    g_autofree uint8_t *message = g_malloc(limit + 1);
    for (size_t i = 0; i <= limit; i++) message[i] = (uint8_t)(i % 251);
    ck_assert(!transport_send(from->transport, 0, channel, message, 0));
    ck_assert(!transport_send(from->transport, 0, channel, message, limit + 1));
    ck_assert(transport_send(from->transport, 0, channel, message, limit));
    TransportEvent event = await_event(bench, to, TRANSPORT_PACKET);
    ck_assert(event.channel == channel && event.size == limit && memcmp(event.data, message, limit) == 0);
}

START_TEST(the_largest_messages_arrive_whole_and_larger_ones_are_refused)
{
    FOR_EACH_MEDIUM(medium)
    {
        g_autoptr(Bench) bench = bench_new(medium, 4);
        bench->link.loss_percent = 0;
        Node *client = bench_join(bench);
        check_limit(bench, &bench->server, client, CHANNEL_BULK, TO_CLIENT_BYTES_MAX);
        check_limit(bench, client, &bench->server, CHANNEL_RELIABLE, TO_SERVER_BYTES_MAX);
        check_limit(bench, &bench->server, client, CHANNEL_UNRELIABLE, UNRELIABLE_BYTES_MAX);
    }
}

START_TEST(a_polite_drop_delivers_both_reliable_channels_first)
{
    FOR_EACH_MEDIUM(medium)
    {
        g_autoptr(Bench) bench = bench_new(medium, 4);
        Node *client = bench_join(bench);
        static const uint8_t download[200000];
        ck_assert(
            transport_send(bench->server.transport, client->peer, CHANNEL_BULK, download, sizeof download));
        send_text(&bench->server, client->peer, CHANNEL_RELIABLE, "goodbye");
        transport_drop(bench->server.transport, client->peer, DROP_POLITELY);
        ck_assert(!transport_send(bench->server.transport, client->peer, CHANNEL_RELIABLE, "x", 1));

        await_end(bench, &bench->server, DISCONNECT_CLOSED);
        size_t size = await_event(bench, client, TRANSPORT_PACKET).size;
        ck_assert_uint_eq(size + await_event(bench, client, TRANSPORT_PACKET).size, sizeof download + 7);
        await_end(bench, client, DISCONNECT_CLOSED);
    }
}

START_TEST(a_client_can_say_goodbye_and_be_destroyed_at_once)
{
    FOR_EACH_MEDIUM(medium)
    {
        g_autoptr(Bench) bench = bench_new(medium, 4);
        Node *client = bench_join(bench);
        send_text(client, SERVER_PEER, CHANNEL_RELIABLE, "bye");
        transport_drop(client->transport, SERVER_PEER, DROP_POLITELY);
        node_destroy(client);
        await_text(bench, &bench->server, "bye");
        await_end(bench, &bench->server, DISCONNECT_CLOSED);
    }
}

START_TEST(either_end_may_be_destroyed_first)
{
    FOR_EACH_MEDIUM(medium)
    {
        g_autoptr(Bench) bench = bench_new(medium, 4);
        Node *first = bench_join(bench), *second = bench_join(bench);
        node_destroy(first);
        ck_assert_int_eq(await_end(bench, &bench->server, DISCONNECT_LOST).peer, first->peer);
        node_destroy(&bench->server);
        await_end(bench, second, DISCONNECT_LOST);
        ck_assert(!transport_send(second->transport, SERVER_PEER, CHANNEL_RELIABLE, "x", 1));
    }
}

START_TEST(a_dropped_peer_is_heard_no_more_and_its_number_is_used_again)
{
    FOR_EACH_MEDIUM(medium)
    {
        g_autoptr(Bench) bench = bench_new(medium, 2);
        Node *first = bench_join(bench), *second = bench_join(bench);
        ck_assert(first->peer == 0 && second->peer == 1);
        Transport *server = bench->server.transport;
        send_text(first, SERVER_PEER, CHANNEL_RELIABLE, "too late");
        bench->server.frozen = true;
        for (int i = 0; i < 50; i++) bench_pump(bench);
        transport_service(server, bench->now);
        for (int peer = -2; peer < 9; peer++)
            if (peer != second->peer) transport_drop(server, peer, DROP_AT_ONCE);
        transport_drop(server, first->peer, DROP_POLITELY);
        bench->server.frozen = false;

        await_end(bench, &bench->server, DISCONNECT_CLOSED);
        ck_assert_int_eq(bench_join(bench)->peer, 0);
        assert_talking(bench, second);
    }
}

START_TEST(status_counts_what_is_queued_until_it_is_taken)
{
    FOR_EACH_MEDIUM(medium)
    {
        g_autoptr(Bench) bench = bench_new(medium, 4);
        Node *client = bench_join(bench);
        static const uint8_t message[5000];
        ck_assert(transport_send(client->transport, SERVER_PEER, CHANNEL_BULK, message, sizeof message));
        ck_assert_uint_ge(transport_status(client->transport, SERVER_PEER).queued_bytes, sizeof message);
        await_event(bench, &bench->server, TRANSPORT_PACKET);
        while (transport_status(client->transport, SERVER_PEER).queued_bytes > 0) bench_pump(bench);

        uint64_t sent = transport_status(client->transport, SERVER_PEER).bytes_out;
        ck_assert(sent >= sizeof message && sent < sizeof message + 100);
        ck_assert_uint_eq(transport_status(bench->server.transport, client->peer).bytes_in, sent);
        ck_assert_uint_eq(transport_status(bench->server.transport, 3).bytes_in, 0);
    }
}

START_TEST(the_local_transport_has_no_limit_on_clients_or_queues)
{
    g_autoptr(Bench) bench = bench_new(OVER_LOCAL, 1);
    for (int i = 0; i < CLIENTS_MAX; i++) ck_assert_int_eq(bench_join(bench)->peer, i);
    static const uint8_t message[TO_CLIENT_BYTES_MAX];
    for (int i = 0; i < 10; i++)
        ck_assert(transport_send(bench->server.transport, 0, CHANNEL_BULK, message, sizeof message));
    for (int i = 0; i < 10; i++) await_event(bench, &bench->clients[0], TRANSPORT_PACKET);
}

SUITE(reliable_channels_each_keep_their_order, unreliable_messages_never_arrive_twice_or_late,
      the_largest_messages_arrive_whole_and_larger_ones_are_refused,
      a_polite_drop_delivers_both_reliable_channels_first, a_client_can_say_goodbye_and_be_destroyed_at_once,
      either_end_may_be_destroyed_first, a_dropped_peer_is_heard_no_more_and_its_number_is_used_again,
      status_counts_what_is_queued_until_it_is_taken, the_local_transport_has_no_limit_on_clients_or_queues)
