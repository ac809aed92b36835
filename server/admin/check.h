/* The mission checker. Each part looks for one kind of mistake and reports it; none stops at the first. */
#pragma once

#include "common/base/text.h"
#include "common/content/content.h"

#include <jansson.h>

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    char *file; /* absolute; NULL when the message names no file first */
    int line;   /* 0 when it has none */
    char *message;
} Finding;

typedef struct {
    Content *content;    /* NULL when the mission cannot be opened */
    GPtrArray *findings; /* of Finding; by file and line once the check is over */
    GHashTable *said;    /* so that none is reported twice */
} Check;

/* Takes the arguments of mission_open. Whatever goes wrong is a finding. */
Check *check_run(const char *mission, const char *mods);
void check_destroy(Check *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Check, check_destroy)

/* The message opens with its place, if it has one: "FILE:LINE: " or "FILE: ". */
void check_report(Check *check, Severity severity, const char *format, ...) G_GNUC_PRINTF(3, 4);
