/* Why something failed. The function that fails sets it, each caller adds what it was doing, and the top
 * reports it once. Both calls return false, so that `return error_set(...)` ends a function. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char text[1024];
} Error;

enum { EXIT_USAGE = 2 };

bool error_set(Error *error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Turns "the disk is full" into "FORMAT: the disk is full". */
bool error_wrap(Error *error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes the message of a GLib error, and frees it. */
bool error_take(Error *error, GError *cause);
