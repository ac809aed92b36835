/* A program of its own, because the outage lasts ten real seconds. */
#include "common/udp/enet_guard.h"
#include "tests/support/net_bench.h"

enum { LINKS = 2, OUTAGE_SECONDS = 10 };

static void pump_all(Bench *benches[LINKS])
{
    g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    for (int i = 0; i < LINKS; i++) bench_pump(benches[i]);
}

START_TEST(a_ten_second_outage_keeps_the_connection_with_lag_and_without)
{
    const BadLink links[LINKS] = {{0}, {.lag_ms = 200, .jitter_ms = 50, .loss_percent = 10}};
    Bench *benches[LINKS];
    for (int i = 0; i < LINKS; i++) {
        Bench *bench = benches[i] = bench_new(OVER_BAD_ENET, 4);
        bench->link = (BadLink){0};
        Node *client = bench_join(bench);
        /* ENet's patience shrinks with the round trip that it has measured. */
        for (int round = 0; round < 40; round++) assert_talking(bench, client);
        bench->link = links[i];
        bench->link.outage = true;
        send_text(client, SERVER_PEER, CHANNEL_RELIABLE, "answer");
        send_text(&bench->server, client->peer, CHANNEL_RELIABLE, "next line");
    }
    for (int64_t end = benches[0]->now + OUTAGE_SECONDS * G_TIME_SPAN_SECOND; benches[0]->now < end;)
        pump_all(benches);

    for (int i = 0; i < LINKS; i++) {
        g_autoptr(Bench) bench = benches[i];
        Node *client = &bench->clients[0];
        ck_assert_uint_eq(bench->server.seen.waiting.length + client->seen.waiting.length, 0);
        bench->link.outage = false;
        await_text(bench, &bench->server, "answer");
        await_text(bench, client, "next line");
        assert_talking(bench, client);
    }
}

/* With the clock wound forward. Between the tenth second and the twentieth, ENet alone would try once. */
START_TEST(resends_keep_coming_however_long_the_silence)
{
    g_autoptr(Bench) bench = bench_new(OVER_ENET, 4);
    Tap *tap = bench_tap(bench);
    Node *client = bench_join(bench);
    client->frozen = true;
    send_text(&bench->server, client->peer, CHANNEL_RELIABLE, "hello?");
    guint before = 0;
    for (int step = 0; step < 200; step++) {
        clock_skip(100 * G_TIME_SPAN_MILLISECOND);
        bench_pump(bench);
        if (step == 100) before = tap->to_client->len;
    }
    ck_assert_uint_ge(tap->to_client->len - before, 9);
}

SUITE(a_ten_second_outage_keeps_the_connection_with_lag_and_without,
      resends_keep_coming_however_long_the_silence)
