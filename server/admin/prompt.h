/* Lines from standard input, without ever waiting for one. Its end is no more than silence. */
#pragma once

typedef struct Prompt Prompt;

Prompt *prompt_open(void);
void prompt_close(Prompt *prompt);

/* The next whole line, which is the caller's, or NULL. */
char *prompt_take_line(Prompt *prompt);

/* Prints lines on standard output. */
void prompt_print(Prompt *prompt, const char *text);
