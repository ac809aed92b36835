#include "server/cli/run_command.h"

#include "common/base/log.h"
#include "common/platform/clock.h"
#include "common/platform/process.h"
#include "server/admin/console.h"
#include "server/cli/prompt.h"

#include <stdio.h>

enum { LATE_TICKS_MAX = 5, LINES_A_TICK_MAX = 32 };

static void print_reply(void *context, bool streamed, bool ok, const char *text)
{
    Prompt *const *prompt = context;
    if (streamed)
        prompt_print(*prompt, text);
    else
        prompt_reply(*prompt, ok, text);
}

static void serve(Console *console, Prompt *prompt, void *heap_end)
{
    Server *server = console_server(console);
    for (int64_t due = clock_now(); !process_should_stop();) {
        process_use_large_pages(&heap_end);
        for (int i = 0; i < LINES_A_TICK_MAX && !server->quitting; i++) {
            g_autofree char *line = prompt_take_line(prompt);
            if (!line) break;
            console_run(console, line);
        }
        if (!console_tick(console, clock_now())) return;
        /* A short delay is made up for; after a long one the world carries on from where it was. */
        due = MAX(due + TICK_MICROSECONDS, clock_now() - (int64_t)LATE_TICKS_MAX * TICK_MICROSECONDS);
        server_wait(server, due);
    }
}

static int run(const ServerOptions *options)
{
    Error error;
    Prompt *prompt = NULL;
    void *heap_end = NULL;
    process_use_large_pages(&heap_end);
    process_catch_signals();
    log_show_times(clock_unix_seconds);
    Console *console = console_start(options, print_reply, &prompt, &error);
    if (!console) {
        log_show_times(NULL); /* it is an answer to whoever typed the command */
        return process_failure(&error);
    }

    const Server *server = console_server(console);
    printf("listening on %s\n", host_port_text(server->hosting.bound.hosts).text);
    fflush(stdout);
    Reach reach;
    g_autofree char *invitation = server_invitation(server, &reach);
    log_info("invitation%s: %s", reach_remark(&reach), invitation);

    prompt = prompt_open();
    serve(console, prompt, heap_end);
    bool saved = console_stop(console, &error);
    prompt_close(prompt);
    return saved ? EXIT_SUCCESS : process_failure(&error);
}

int run_command(int argc, char **argv)
{
    ServerOptions options;
    server_options_init(&options);
    options.listen = true;
    g_autoptr(GOptionContext) parser = g_option_context_new("[MISSION] [-- MISSION-ARG...]");
    g_option_context_set_summary(parser, "Runs a server. Standard input is its console: type help.");
    server_options_declare(&options, parser);

    Error error;
    int code;
    if (!server_options_parse(&options, parser, &argc, argv, &error)) {
        code = process_usage_error("%s", error.text);
    } else if (argc > 2) {
        code = process_usage_error("unexpected argument %s", argv[2]);
    } else {
        if (argc > 1) server_options_set_mission(&options, argv[1]);
        code = !server_options_ask_for_help(&options)        ? run(&options)
               : server_print_mission_help(&options, &error) ? EXIT_SUCCESS
                                                             : process_failure(&error);
    }
    server_options_clear(&options);
    return code;
}
