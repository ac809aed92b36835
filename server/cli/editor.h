/* Line editing, history and completion on the terminal that is standard input and output. It runs on a
 * worker, so a stopped terminal holds nothing else up, and it leaves the terminal alone while the program is
 * in the background. Calls come from one thread, but for editor_print. */
#pragma once

#include <stdbool.h>

typedef struct Editor Editor;

/* NULL without such a terminal, or without threads, since editing waits for a whole line. */
Editor *editor_open(void);

/* Prints what is left, and puts the terminal back as it was. */
void editor_close(Editor *editor);

/* The next line, which is the caller's, or NULL. A request for completion is answered with editor_complete.
 */
char *editor_take_line(Editor *editor, bool *is_completion);
void editor_complete(Editor *editor, const char *answer);

/* Shows whole lines above the one being typed. They are dropped while the terminal is far behind. */
void editor_print(Editor *editor, const char *lines);

/* True once Ctrl-D has been typed and all earlier lines are taken. Editing goes on. */
bool editor_has_ended(Editor *editor);
