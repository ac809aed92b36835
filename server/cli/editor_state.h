/* What passes between the editor's owner and its worker. Each system's line_editing.c reads the keys, draws
 * the line, and opens and closes the editor. */
#pragma once

#include "common/platform/worker.h"
#include "server/cli/editor.h"

#define EDITOR_PROMPT "> "

enum { HISTORY_LINES = 500, GLANCE_MILLISECONDS = 30 };

struct Editor {
    Worker worker;

    /* Under the lock. */
    GQueue requests;
    char *completion;
    GString *unshown;
    bool ended;
};

/* Starts the worker, whose data is the editor. It lies at the start of the system's own struct. */
void editor_start(Editor *editor, WorkerStep *step);
void editor_finish(Editor *editor);

/* The rest are for the worker. Results are the caller's. */
void editor_enter(Editor *editor, const char *line);
void editor_end_input(Editor *editor);

/* Whole lines, or NULL. */
char *editor_take_unshown(Editor *editor);

/* What to insert after those bytes, or else NULL. It is "" when there is a choice, which is then printed. */
char *editor_ask_for_completion(Editor *editor, const char *typed, int size);
