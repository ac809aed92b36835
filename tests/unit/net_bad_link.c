/* The simulator round the local transport, on simulated time. */
#include "tests/support/net_bench.h"

static Bench *joined_over(BadLink link)
{
    Bench *bench = bench_new(OVER_BAD_LOCAL, 1);
    bench->link = link;
    bench_join(bench);
    return bench;
}

START_TEST(round_trips_spread_over_the_lag_and_jitter)
{
    g_autoptr(Bench) bench = joined_over((BadLink){.lag_ms = 200, .jitter_ms = 50});
    int64_t least = INT64_MAX, most = 0;
    for (int i = 0; i < 200; i++) {
        int64_t start = bench->now;
        assert_talking(bench, &bench->clients[0]);
        least = MIN(least, (bench->now - start) / G_TIME_SPAN_MILLISECOND);
        most = MAX(most, (bench->now - start) / G_TIME_SPAN_MILLISECOND);
    }
    ck_assert_msg(least >= 150 && least < 170 && most > 230 && most <= 253, "%d to %d ms", (int)least,
                  (int)most);
}

static guint count_arrivals(uint64_t seed)
{
    g_autoptr(Bench) bench = joined_over((BadLink){.loss_percent = 10, .seed = seed});
    for (int i = 0; i < 5000; i++) transport_send(bench->server.transport, 0, CHANNEL_UNRELIABLE, "s", 1);
    bench_pump(bench);
    return bench->clients[0].seen.waiting.length;
}

START_TEST(loss_has_its_rate_and_follows_its_seed)
{
    guint arrivals = count_arrivals(1);
    ck_assert(arrivals > 4400 && arrivals < 4600);
    ck_assert_uint_eq(count_arrivals(1), arrivals);
    ck_assert_uint_ne(count_arrivals(2), arrivals);
}

START_TEST(an_outage_holds_reliable_messages_and_loses_the_rest)
{
    g_autoptr(Bench) bench = joined_over((BadLink){.lag_ms = 20});
    Node *client = &bench->clients[0];
    bench->link.outage = true;
    send_text(client, SERVER_PEER, CHANNEL_UNRELIABLE, "input");
    send_text(client, SERVER_PEER, CHANNEL_RELIABLE, "answer");
    for (int i = 0; i < 10; i++) bench_skip(bench, 1);
    ck_assert_uint_eq(bench->server.seen.waiting.length, 0);
    bench->link.outage = false;
    await_text(bench, &bench->server, "answer");
    assert_talking(bench, client);

    bench->link.outage = true;
    bench_skip(bench, SILENCE_SECONDS_MAX + 1);
    await_end(bench, client, DISCONNECT_LOST);
    await_end(bench, &bench->server, DISCONNECT_LOST);
}

SUITE(round_trips_spread_over_the_lag_and_jitter, loss_has_its_rate_and_follows_its_seed,
      an_outage_holds_reliable_messages_and_loses_the_rest)
