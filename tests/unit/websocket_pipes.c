/* The limits that a server and a relay both put on a WebSocket, on a clock of the test's own. */
#include "common/websocket/pipe_transport.h"
#include "tests/support/hand_pipes.h"
#include "tests/support/suite.h"

static void service_at(Transport *transport, double seconds)
{
    transport_service(transport, G_TIME_SPAN_HOUR + (int64_t)(seconds * G_USEC_PER_SEC));
    for (TransportEvent event; transport_poll(transport, &event);) continue;
}

START_TEST(a_call_may_take_ten_seconds_and_silence_twenty_five)
{
    HandPipes *pipes = hand_pipes_new();
    g_autoptr(Transport) server = pipe_transport_listen(&pipes->pipes);
    HandPipe *mute = hand_pipe_open(pipes, "192.0.2.1", (GameName){""}),
             *caller = hand_pipe_open(pipes, "192.0.2.2", (GameName){""});
    hand_pipe_call(caller, 1);
    service_at(server, 0);
    service_at(server, 9.9);
    ck_assert(!mute->is_closed);
    service_at(server, 10.1);
    ck_assert(mute->is_closed);
    service_at(server, 24.9);
    ck_assert(!caller->is_closed);
    service_at(server, 25.1);
    ck_assert(caller->is_closed);
}

START_TEST(four_mebibytes_may_wait_for_a_guest_and_snapshots_never_do)
{
    static const uint8_t MESSAGE[(1 << 20) - 64];
    HandPipes *pipes = hand_pipes_new();
    g_autoptr(Transport) server = pipe_transport_listen(&pipes->pipes);
    HandPipe *pipe = hand_pipe_open(pipes, "192.0.2.1", (GameName){""});
    hand_pipe_call(pipe, 1);
    service_at(server, 0);
    for (int i = 0; i < 4; i++) ck_assert(transport_send(server, 0, CHANNEL_BULK, MESSAGE, sizeof MESSAGE));
    size_t waiting = pipe->unread_bytes;
    ck_assert(transport_send(server, 0, CHANNEL_UNRELIABLE, MESSAGE, 100));
    ck_assert_uint_eq(pipe->unread_bytes, waiting);
    ck_assert(!transport_send(server, 0, CHANNEL_BULK, MESSAGE, 1000) && pipe->is_closed);
}

START_TEST(the_way_beyond_a_relay_counts_in_a_guests_round_trip)
{
    HandPipes *pipes = hand_pipes_new();
    g_autoptr(Transport) relay = pipe_transport_listen(&pipes->pipes);
    HandPipe *pipe = hand_pipe_open(pipes, "192.0.2.1", (GameName){""});
    g_autoptr(Transport) guest = pipe_transport_connect(&pipe->client, &(HostPort){"relay", 1}, 1);
    service_at(guest, 0);
    service_at(relay, 0);
    pipe_transport_lengthen(relay, 0, 80);
    service_at(guest, 1);
    service_at(relay, 1);
    service_at(guest, 1.25);
    ck_assert_int_eq(transport_status(guest, SERVER_PEER).round_trip_ms, 330);
}

SUITE(a_call_may_take_ten_seconds_and_silence_twenty_five,
      four_mebibytes_may_wait_for_a_guest_and_snapshots_never_do,
      the_way_beyond_a_relay_counts_in_a_guests_round_trip)
