#include "server/cli/relay_command.h"

#include "common/base/log.h"
#include "common/platform/clock.h"
#include "common/platform/process.h"
#include "server/relay/relay.h"
#include "server/session/password.h"

#include <stdio.h>

/* Waking for each datagram would cost more than carrying it, so a busy relay lets them gather. */
enum { BUSY_DATAGRAMS_PER_SECOND = 4000, GATHER_MICROSECONDS = 1000, SWEEP_MS = 1000 };

static void serve(Relay *relay, Wire *wire)
{
    Socket socket = wire_socket(wire);
    int received = 0;
    bool is_busy = false;
    for (int64_t next_sweep = 0; !process_should_stop();) {
        int64_t now = clock_now();
        wire_begin(wire, now);
        for (const Datagram *datagram; (datagram = wire_receive(wire)); received++)
            relay_receive(relay, datagram, now);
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
            sockets_wait(&socket, 1, SWEEP_MS);
    }
}

static int run(const char *bind, uint16_t port, const char *password)
{
    Error error;
    HostPort bound;
    process_catch_signals();
    Wire *wire = wire_listen(bind, port, RELAY_CIRCUITS_MAX, &bound, &error);
    if (!wire) return process_failure(&error);
    printf("listening on %s\n", host_port_text(&bound).text);
    fflush(stdout);
    log_show_times(clock_unix_seconds);
    Relay *relay = relay_create(relay_output_to(wire), password);
    serve(relay, wire);
    relay_destroy(relay);
    wire_close(wire);
    return EXIT_SUCCESS;
}

int relay_command(int argc, char **argv)
{
    g_autofree char *bind = NULL, *password_file = NULL;
    int port = DEFAULT_RELAY_PORT;
    const GOptionEntry entries[] = {
        {"bind", 0, 0, G_OPTION_ARG_STRING, &bind, "Listen on this address alone", "ADDR"},
        {"port", 0, 0, G_OPTION_ARG_INT, &port, "The UDP port (default 27998; 0 picks one)", "N"},
        {"password-file", 0, 0, G_OPTION_ARG_FILENAME, &password_file,
         "Ask hosts for the password on this file's first line", "FILE"},
        {0},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new("relay");
    g_option_context_set_summary(parser,
                                 "Runs a meeting point for games that their guests cannot reach directly.");
    g_option_context_add_main_entries(parser, entries, NULL);
    if (!process_parse_options(parser, &argc, argv)) return EXIT_USAGE;
    if (argc > 1) return process_usage_error("unexpected argument %s", argv[1]);
    if (port < 0 || port > UINT16_MAX) return process_usage_error("--port must be from 0 to %d", UINT16_MAX);
    Error error;
    g_autofree char *password = password_file ? password_read_file(password_file, &error) : NULL;
    if (password_file && !password) return process_failure(&error);
    return run(bind, (uint16_t)port, password);
}
