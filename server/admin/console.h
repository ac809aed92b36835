/* A server with a console, which is the same for standard input, another machine, a bot and the window. */
#pragma once

#include "server/host/server.h"

typedef struct Console Console;

/* Takes a reply for the server's own standard input, or lines that a watch has streamed. The text has no
 * newline at its end. */
typedef void LocalReply(void *context, bool streamed, bool ok, const char *text);

/* Opens and starts a server, with a console on it. `reply` may be NULL. NULL on failure. */
Console *console_start(const ServerOptions *options, LocalReply *reply, void *context, Error *error);

Server *console_server(const Console *console);

/* For an owner that uses it from two threads. CONSOLE_LOCKED holds it to the end of the block. */
const Console *console_lock(const Console *console);
void console_unlock(const Console *const *held);
#define CONSOLE_LOCKED(console)                                                                              \
    G_GNUC_UNUSED __attribute__((cleanup(console_unlock))) const Console *held = console_lock(console)

/* Runs one tick of the server. False once it has been told to quit. */
bool console_tick(Console *console, int64_t now);

/* Runs a line from the server's own standard input. It gets exactly one reply, perhaps some ticks later. */
void console_run(Console *console, const char *line);

/* Each frees the console and its server: the first after stopping it cleanly, the second as a crash would. */
bool console_stop(Console *console, Error *error);
void console_kill(Console *console);
