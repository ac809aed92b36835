/* A console's end of standard input and output: edited lines on a terminal, and plain ones anywhere else. No
 * call waits for either, and while it is open the log does not wait for standard error. Output that nobody
 * reads is dropped in the end. */
#pragma once

#include <stdbool.h>

enum { PROMPT_LINE_BYTES_MAX = 65536 };

typedef struct Prompt Prompt;

Prompt *prompt_open(void);
void prompt_close(Prompt *prompt);

/* The next line, which is the caller's. NULL when there is none yet, or the last still awaits its reply. */
char *prompt_take_line(Prompt *prompt);

/* The one reply to the line last taken. A failure goes to the log. */
void prompt_reply(Prompt *prompt, bool ok, const char *text);

/* Prints lines that answer nothing. */
void prompt_print(Prompt *prompt, const char *text);

/* True when the input has ended, and every line has had its reply. */
bool prompt_has_ended(Prompt *prompt);

bool prompt_is_interactive(const Prompt *prompt);

/* True once a line has failed, or been too long. */
bool prompt_saw_failure(const Prompt *prompt);

/* Lines as they are safe to print, each with its newline. The caller's. */
char *prompt_printable(const char *text);
