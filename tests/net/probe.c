/* Puts common/net behind a command line, for the system tests. Each mode prints what happens, one line at a
 * time, until it is stopped by a signal. */
#include "common/platform/process.h"
#include "common/udp/discovery.h"
#include "common/udp/remote.h"
#include "common/udp/upnp.h"

#include <stdio.h>

enum { VERSION = 7, MAX_PEERS = 32, STEP_MICROSECONDS = 2000 };

static bool keep_going(void)
{
    fflush(stdout);
    g_usleep(STEP_MICROSECONDS);
    return !process_should_stop();
}

static void echo(Transport *transport)
{
    transport_service(transport, g_get_monotonic_time());
    for (TransportEvent event; transport_poll(transport, &event);) {
        if (event.kind == TRANSPORT_CONNECTED)
            printf("connected %s %s\n", event.address, key_hex(&event.key).text);
        if (event.kind == TRANSPORT_DISCONNECTED) printf("disconnected: %s\n", event.text);
        if (event.kind == TRANSPORT_PACKET)
            transport_send(transport, event.peer, event.channel, event.data, event.size);
    }
    transport_flush(transport);
}

static bool serve(const Identity *identity, const char *bind, const char *title, Error *error)
{
    ServerAddress bound;
    g_autoptr(Transport) server =
        remote_listen(&(ListenOptions){identity, VERSION, bind, 0, MAX_PEERS}, &bound, error);
    if (!server) return false;
    GameNotice notice = {.players = 2, .max_players = MAX_PEERS, .version = VERSION};
    g_strlcpy(notice.title, title, sizeof notice.title);
    Responder *responder = responder_start(&bound);
    printf("port %u\n", bound.hosts->port);
    while (keep_going()) {
        echo(server);
        responder_service(responder, &notice);
    }
    responder_stop(responder);
    return true;
}

static bool call(const Identity *identity, const char *address, Error *error)
{
    ConnectOptions options = {identity, VERSION};
    if (!address_parse(address, &options.address, error)) return false;
    g_autoptr(Transport) client = remote_connect(&options, error);
    while (client && keep_going()) echo(client);
    return client != NULL;
}

/* Its clock runs fast, so that a game that has gone is soon forgotten. */
static bool browse(Error *error)
{
    LanSearch *search = lan_search_start(error);
    if (!search) return false;
    g_autoptr(GString) shown = g_string_new("");
    for (int64_t now = 0; keep_going(); now += 10 * STEP_MICROSECONDS) {
        lan_search_service(search, now);
        g_autoptr(GString) list = g_string_new("games");
        for (int i = 0; i < lan_search_count(search); i++) {
            const LanGame *game = lan_search_game(search, i);
            g_string_append_printf(list, "|%s:%u %d/%d %s", game->address.hosts->host,
                                   game->address.hosts->port, game->notice.players, game->notice.max_players,
                                   game->notice.title);
        }
        if (!g_string_equal(list, shown)) puts(g_string_assign(shown, list->str)->str);
    }
    lan_search_stop(search);
    return true;
}

static bool forward(Error *error)
{
    PortForward *forward = upnp_open("UDP", DEFAULT_PORT);
    char ip[IP_TEXT_BYTES];
    ForwardState state = FORWARD_PENDING;
    while (state == FORWARD_PENDING && keep_going()) state = upnp_state(forward, ip, error);
    if (state == FORWARD_OPEN) printf("open %s\n", ip);
    while (state == FORWARD_OPEN && keep_going()) {
    }
    upnp_close(forward);
    return state != FORWARD_FAILED;
}

static bool run(int argc, char **argv, Error *error)
{
    Identity identity = identity_generate();
    printf("key %s\nmachine %s\n", key_hex(&identity.key).text, ip_text(address_of_this_machine()).text);
    if (argc == 4 && g_str_equal(argv[1], "serve")) return serve(&identity, argv[2], argv[3], error);
    if (argc == 3 && g_str_equal(argv[1], "call")) return call(&identity, argv[2], error);
    if (argc == 2 && g_str_equal(argv[1], "browse")) return browse(error);
    if (argc == 2 && g_str_equal(argv[1], "forward")) return forward(error);
    return error_set(error, "usage: net-probe serve BIND TITLE | call ADDRESS | browse | forward");
}

int main(int argc, char **argv)
{
    process_start("net-probe", argc, argv);
    process_catch_signals();
    Error error;
    return run(argc, argv, &error) ? 0 : process_failure(&error);
}
