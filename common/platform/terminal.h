/* Standard input and output, which may be a terminal that the shell lends to other jobs. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { STANDARD_OUTPUT = 1, STANDARD_ERROR = 2 };
enum { INPUT_ENDED = -1, KEY_DELETE = 0x7f };

/* From now on, using the terminal from the background does not stop the program. */
void terminal_survive_background(void);

/* False while the shell has given standard input to another job. */
bool terminal_is_ours(void);

/* True when both input and output are a terminal that can move its cursor. */
bool terminal_can_edit(void);
bool terminal_shows_errors(void);

/* 0 when unknown. */
int terminal_columns(void);

/* How many bytes of standard input came in that time, or INPUT_ENDED. None come while it is not ours. */
int terminal_read(char *bytes, int capacity, int milliseconds);

/* The next three are on Linux alone. The first is true while it collects whole lines, as a shell leaves it.
 */
bool terminal_is_cooked(void);

/* A stream of the caller's own on standard input. Once cut off, nothing done to it reaches the terminal. */
FILE *terminal_open_input(void);
void terminal_cut_off(FILE *input);

/* On Windows alone. An arrow, Home or End comes as the control character that does its work in Emacs.
 * Gives 0 when none came in that time, or INPUT_ENDED. */
int terminal_read_key(int milliseconds);
