#include "server/cli/relay_command.h"

#include "common/base/log.h"
#include "common/platform/clock.h"
#include "common/platform/process.h"
#include "common/websocket/site.h"
#include "common/websocket/web_server.h"
#include "server/relay/gateway.h"
#include "server/session/password.h"

#include <stdio.h>

/* Waking for each datagram would cost more than carrying it, so a busy relay lets them gather. */
enum { BUSY_DATAGRAMS_PER_SECOND = 4000, GATHER_MICROSECONDS = 1000, SWEEP_MS = 1000 };

typedef struct {
    char *bind, *password_file, *trusted_proxy;
    int port;
    gboolean web;
} RelayOptions;

static void options_clear(RelayOptions *options)
{
    g_free(options->bind);
    g_free(options->password_file);
    g_free(options->trusted_proxy);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RelayOptions, options_clear)

/* The gateway may be NULL. */
static void serve(Relay *relay, Gateway *gateway, Wire *wire)
{
    Socket socket = wire_socket(wire);
    int received = 0;
    bool is_busy = false;
    int64_t gateway_due = gateway ? 0 : INT64_MAX;
    for (int64_t next_sweep = 0; !process_should_stop();) {
        int64_t now = clock_now();
        wire_begin(wire, now);
        for (const Datagram *datagram; (datagram = wire_receive(wire)); received++)
            relay_receive(relay, datagram, now);
        if (now >= gateway_due) gateway_due = gateway_service(gateway, now);
        wire_flush(wire);
        if (now >= next_sweep) {
            next_sweep = now + SWEEP_MS * G_TIME_SPAN_MILLISECOND;
            relay_sweep(relay, now);
            is_busy = received > BUSY_DATAGRAMS_PER_SECOND;
            received = 0;
        }
        if (is_busy)
            clock_sleep_until(now + GATHER_MICROSECONDS);
        else
            sockets_wait(&socket, 1, (int)MIN(SWEEP_MS, (gateway_due - now) / G_TIME_SPAN_MILLISECOND + 1));
    }
}

static Pipes *open_web(const RelayOptions *options, const HostPort *bound, Error *error)
{
    g_autofree char *site = site_folder();
    HostPort place = web_place_beside(bound, !options->bind || g_str_equal(bound->host, "::"));
    Pipes *pipes =
        web_server_open(&(WebOptions){site, place, GATEWAY_GUESTS_MAX, options->trusted_proxy}, error);
    if (!pipes) error_wrap(error, "--web");
    return pipes;
}

static int run(const RelayOptions *options, const char *password)
{
    Error error;
    HostPort bound;
    process_catch_signals();
    Wire *wire = wire_listen(options->bind, (uint16_t)options->port, RELAY_CIRCUITS_MAX, &bound, &error);
    if (!wire) return process_failure(&error);
    Pipes *pipes = options->web ? open_web(options, &bound, &error) : NULL;
    if (options->web && !pipes) {
        wire_close(wire);
        return process_failure(&error);
    }
    printf("listening on %s\n", host_port_text(&bound).text);
    fflush(stdout);
    log_show_times(clock_unix_seconds);
    Relay *relay = relay_create(relay_output_to(wire), password);
    Gateway *gateway = pipes ? gateway_create(relay, pipes) : NULL;
    serve(relay, gateway, wire);
    g_clear_pointer(&gateway, gateway_destroy);
    relay_destroy(relay);
    wire_close(wire);
    return EXIT_SUCCESS;
}

int relay_command(int argc, char **argv)
{
    g_auto(RelayOptions) options = {.port = DEFAULT_RELAY_PORT};
    const GOptionEntry entries[] = {
        {"bind", 0, 0, G_OPTION_ARG_STRING, &options.bind, "Listen on this address alone", "ADDR"},
        {"port", 0, 0, G_OPTION_ARG_INT, &options.port, "The UDP port (default 27998; 0 picks one)", "N"},
        {"password-file", 0, 0, G_OPTION_ARG_FILENAME, &options.password_file,
         "Ask hosts for the password on this file's first line", "FILE"},
        {"web", 0, 0, G_OPTION_ARG_NONE, &options.web,
         "Serve the page over TCP too, and carry browsers to their games", NULL},
        {"trusted-proxy", 0, 0, G_OPTION_ARG_STRING, &options.trusted_proxy,
         "With --web: believe what the proxy at this address says of guests' addresses", "ADDR"},
        {0},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new(NULL);
    g_option_context_set_summary(parser,
                                 "Runs a meeting point for games that their guests cannot reach directly.");
    g_option_context_add_main_entries(parser, entries, NULL);
    if (!process_parse_options(parser, &argc, argv)) return EXIT_USAGE;
    if (argc > 1) return process_usage_error("unexpected argument %s", argv[1]);
    if (options.port < 0 || options.port > UINT16_MAX)
        return process_usage_error("--port must be from 0 to %d", UINT16_MAX);
    Error error;
    if (!web_options_check(options.web, options.trusted_proxy, &error))
        return process_usage_error("%s", error.text);
    g_autofree char *password =
        options.password_file ? password_read_file(options.password_file, &error) : NULL;
    if (options.password_file && !password) return process_failure(&error);
    return run(&options, password);
}
