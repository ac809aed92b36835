#include "server/cli/remote_console.h"

#include "common/base/log.h"
#include "common/net/known_servers.h"
#include "common/platform/clock.h"
#include "common/platform/process.h"
#include "common/udp/remote.h"
#include "server/admin/dispatch.h"
#include "server/cli/prompt.h"

#include <stdio.h>

enum { GLANCE_MICROSECONDS = 10000 };

typedef struct {
    ServerAddress address;
    Identity identity;
    Transport *transport;
    const char *command; /* the only one, or NULL to take them from the prompt */
    Prompt *prompt;      /* once let in */
    uint32_t asked, answered;
    bool watching, over, failed;
} RemoteConsole;

static void fail(RemoteConsole *console, const char *why)
{
    log_error("%s", why);
    console->over = console->failed = true;
}

static bool send_message(RemoteConsole *console, const Message *message, Error *error)
{
    g_autoptr(GByteArray) packet = g_byte_array_new();
    if (!message_encode(message, packet, error)) return false;
    transport_send(console->transport, SERVER_PEER, CHANNEL_RELIABLE, packet->data, packet->len);
    return true;
}

static void print_lines(RemoteConsole *console, const char *text)
{
    if (console->prompt) {
        prompt_print(console->prompt, text);
        return;
    }
    g_autofree char *lines = prompt_printable(text);
    /* As when `head` has had enough. */
    console->over |= fputs(lines, stdout) == EOF || fflush(stdout) == EOF;
}

static void take_reply(RemoteConsole *console, bool ok, const char *text)
{
    console->answered = console->asked;
    if (console->prompt)
        prompt_reply(console->prompt, ok, text);
    else if (ok)
        print_lines(console, text);
    else
        fail(console, text);
    if (ok && g_str_has_prefix(text, WATCH_STARTED)) console->watching = true;
    if (ok && g_str_has_prefix(text, WATCHES_ALL_STOPPED)) console->watching = false;
}

static void ask(RemoteConsole *console, const char *line)
{
    Error error;
    if (send_message(console, &(Message){MSG_CONSOLE, .console = {++console->asked, line}}, &error)) return;
    error_set(&error, "a line for another machine is at most %d bytes of UTF-8", LINE_BYTES_MAX);
    take_reply(console, false, error.text);
}

static void hear_welcome(RemoteConsole *console)
{
    if (console->asked || console->prompt) return;
    if (console->command)
        ask(console, console->command);
    else
        console->prompt = prompt_open();
}

static void hear_refusal(RemoteConsole *console, RefuseCode code, const char *text)
{
    fail(console, text);
    if (code == REFUSE_NOT_ADMIN)
        log_info("to let this home in, the host types: admin %s", key_hex(&console->identity.key).text);
}

/* The server's closing is no failure of one who had nothing more to ask. */
static void hear_goodbye(RemoteConsole *console, GoodbyeCode code, const char *text)
{
    if (code != GOODBYE_HOST_QUIT || console->answered != console->asked)
        fail(console, text);
    else
        log_info("the server has stopped");
    console->over = true;
}

static void hear_packet(RemoteConsole *console, const TransportEvent *packet)
{
    Message message;
    Error error;
    if (!message_decode(packet->data, packet->size, FROM_SERVER, &message, &error))
        fail(console, error.text);
    else if (message.type == MSG_WELCOME)
        hear_welcome(console);
    else if (message.type == MSG_REFUSE)
        hear_refusal(console, message.refuse.code, message.refuse.text);
    else if (message.type == MSG_GOODBYE)
        hear_goodbye(console, message.goodbye.code, message.goodbye.text);
    else if (message.type == MSG_CONSOLE_REPLY && message.console_reply.id == REQUEST_NONE)
        print_lines(console, message.console_reply.text);
    else if (message.type == MSG_CONSOLE_REPLY && console->answered != console->asked)
        take_reply(console, message.console_reply.ok, message.console_reply.text);
}

static void hear_event(RemoteConsole *console, const TransportEvent *event)
{
    Error error;
    if (event->kind == TRANSPORT_PACKET) {
        hear_packet(console, event);
    } else if (event->kind == TRANSPORT_CONNECTED) {
        if (!known_server_pin(&console->address, &event->key, &error)) log_warning("%s", error.text);
        send_message(console, &(Message){MSG_HELLO, .hello = {.kind = CLIENT_CONSOLE}}, &error);
    } else {
        fail(console, event->text);
        if (event->reason == DISCONNECT_KEY_CHANGED)
            log_info("if the host confirms the new key, connect to %s#%s",
                     host_port_text(console->address.hosts).text, key_fingerprint(&event->key).text);
    }
}

/* A watch goes on after the last command, unless someone has left with Ctrl-D. */
static bool is_done(RemoteConsole *console)
{
    if (console->over) return true;
    if (!console->prompt) return console->answered > 0 && !console->watching;
    return prompt_has_ended(console->prompt) &&
           (!console->watching || prompt_is_interactive(console->prompt));
}

static void converse(RemoteConsole *console)
{
    while (!is_done(console) && !process_should_stop()) {
        TransportEvent event;
        transport_service(console->transport, clock_now());
        while (!is_done(console) && transport_poll(console->transport, &event)) hear_event(console, &event);
        g_autofree char *line = console->prompt && !console->over ? prompt_take_line(console->prompt) : NULL;
        if (line) ask(console, line);
        transport_flush(console->transport);
        clock_sleep(GLANCE_MICROSECONDS);
    }
}

static int run(RemoteConsole *console)
{
    Error error;
    PublicKey known;
    if (!identity_load(&console->identity, &error)) return process_failure(&error);
    PinResult pin = known_server_find(&console->address, &known, &error);
    ConnectOptions options = {&console->identity, PROTOCOL_VERSION, console->address,
                              pin == PIN_FOUND ? &known : NULL};
    if (pin == PIN_UNREADABLE || !(console->transport = remote_connect(&options, &error)))
        return process_failure(&error);

    process_catch_signals();
    converse(console);
    transport_drop(console->transport, SERVER_PEER, DROP_POLITELY);
    transport_destroy(console->transport);
    if (console->prompt) {
        console->failed |= prompt_saw_failure(console->prompt) && !prompt_is_interactive(console->prompt);
        prompt_close(console->prompt);
    }
    return console->failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

int remote_console_command(int argc, char **argv)
{
    g_autoptr(GOptionContext) parser = g_option_context_new("HOST[:PORT][#FINGERPRINT] [COMMAND...]");
    g_option_context_set_summary(
        parser,
        "Runs one command on a server's console, or else those on standard input. This home's key must be\n"
        "an admin's there. The command `help` lists the rest.");
    g_option_context_set_strict_posix(parser, TRUE);
    if (!process_parse_options(parser, &argc, argv)) return EXIT_USAGE;
    if (argc < 2) return process_usage_error("console needs the server's address");

    Error error;
    g_autofree char *command = argc > 2 ? dispatch_join_words(argv + 2, argc - 2) : NULL;
    RemoteConsole console = {.command = command};
    return address_parse(argv[1], &console.address, &error) ? run(&console)
                                                            : process_usage_error("%s", error.text);
}
