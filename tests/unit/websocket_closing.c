#include "common/platform/clock.h"
#include "common/websocket/web_server.h"
#include "tests/support/suite.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PIECE_BYTES = 1 << 15, QUEUE_BYTES = 3 << 20 };

static struct sockaddr_in free_place(void)
{
    struct sockaddr_in place = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(bind(probe, (struct sockaddr *)&place, sizeof place), 0);
    ck_assert_int_eq(getsockname(probe, (struct sockaddr *)&place, &(socklen_t){sizeof place}), 0);
    close(probe);
    return place;
}

/* Gives the browser's socket. */
static int dial(Pipes *pipes, const struct sockaddr_in *place, int *pipe)
{
    static const char REQUEST[] =
        "GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    int browser = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(connect(browser, (const struct sockaddr *)place, sizeof *place), 0);
    ck_assert_int_eq(write(browser, REQUEST, strlen(REQUEST)), strlen(REQUEST));
    Inbox events = {0};
    TransportEvent event;
    for (; !inbox_take(&events, &event); clock_sleep(G_TIME_SPAN_MILLISECOND)) pipes->collect(pipes, &events);
    ck_assert_int_eq(event.kind, TRANSPORT_CONNECTED);
    *pipe = event.peer;
    inbox_clear(&events);
    return browser;
}

static size_t read_to_the_end(int browser)
{
    char piece[PIECE_BYTES];
    size_t total = 0;
    for (ssize_t size; (size = read(browser, piece, sizeof piece)) > 0;) total += (size_t)size;
    close(browser);
    return total;
}

START_TEST(closed_connections_are_sent_what_waits_for_them_only_within_a_limit_for_all)
{
    scratch_write("site/index.html", "the page");
    struct sockaddr_in place = free_place();
    Error error;
    Pipes *pipes =
        web_server_open(&(WebOptions){scratch_path("site"), {"127.0.0.1", ntohs(place.sin_port)}, 8}, &error);
    ck_assert_msg(pipes, "%s", error.text);
    int browsers[3], numbers[3];
    for (int i = 0; i < 3; i++) browsers[i] = dial(pipes, &place, &numbers[i]);
    for (int i = 0; i < 3; i++) {
        for (int sent = 0; sent < QUEUE_BYTES; sent += PIECE_BYTES)
            pipes->send(pipes, numbers[i], g_bytes_new_take(g_malloc0(PIECE_BYTES), PIECE_BYTES));
        pipes->close(pipes, numbers[i]);
    }
    pipes->flush(pipes);
    ck_assert_uint_gt(read_to_the_end(browsers[0]), QUEUE_BYTES);
    ck_assert_uint_gt(read_to_the_end(browsers[1]), QUEUE_BYTES);
    ck_assert_uint_lt(read_to_the_end(browsers[2]), PIECE_BYTES);
    pipes->destroy(pipes);
}
END_TEST

SUITE(closed_connections_are_sent_what_waits_for_them_only_within_a_limit_for_all)
