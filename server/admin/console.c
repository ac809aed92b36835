#include "server/admin/console.h"

#include "server/admin/dispatch.h"
#include "server/admin/reloader.h"

struct Console {
    Server *server;
    LocalReply *reply;
    void *reply_context;
    Reloader *reloader; /* NULL without --watch */
    Watches *watches;
    GMutex lock;
};

static void run_line(void *context, Caller caller, const char *line)
{
    const Console *console = context;
    dispatch_line(console->server, console->watches, caller, line);
}

static void reply_locally(void *context, uint32_t request, bool ok, const char *text)
{
    const Console *console = context;
    if (console->reply) console->reply(console->reply_context, request == REQUEST_NONE, ok, text);
}

Console *console_start(const ServerOptions *options, LocalReply *reply, void *context, Error *error)
{
    Console *console = g_new(Console, 1);
    *console = (Console){.reply = reply, .reply_context = context, .watches = watches_create()};
    g_mutex_init(&console->lock);

    console->server = server_open(options, (ConsoleHooks){run_line, reply_locally, console}, error);
    if (console->server && options->watch) console->reloader = reloader_start(console->server);
    if (console->server && server_start(console->server, error)) return console;
    console_kill(console);
    return NULL;
}

Server *console_server(const Console *console)
{
    return console->server;
}

const Console *console_lock(const Console *console)
{
    g_mutex_lock((GMutex *)&console->lock);
    return console;
}

void console_unlock(const Console *const *held)
{
    g_mutex_unlock((GMutex *)&(*held)->lock);
}

bool console_tick(Console *console, int64_t now)
{
    if (console->reloader) reloader_tick(console->reloader, console->server);
    server_tick(console->server, now);
    watches_tick(console->watches, console->server);
    return !console->server->quitting;
}

void console_run(Console *console, const char *line)
{
    run_line(console, (Caller){.request = 1, .rights = RIGHTS_ADMIN}, line);
}

bool console_stop(Console *console, Error *error)
{
    bool saved = server_stop(console->server, error);
    console_kill(console);
    return saved;
}

void console_kill(Console *console)
{
    if (console->reloader) reloader_stop(console->reloader);
    if (console->server) server_destroy(console->server);
    watches_destroy(console->watches);
    g_mutex_clear(&console->lock);
    g_free(console);
}
