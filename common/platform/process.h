/* What every program does as a process: start-up, options, and stopping on a signal. */
#pragma once

#include "common/base/error.h"

#include <stdint.h>

/* Makes terminal text UTF-8, ignores SIGPIPE, and answers --version (by exiting). Call it first. */
void process_start(const char *program, int argc, char **argv);

/* The answer to --version. Gives the exit code. */
int process_print_version(void);

/* Takes the options out of the arguments. False, once it has reported the wrong usage. */
bool process_parse_options(GOptionContext *parser, int *argc, char **argv);

/* From now on SIGINT, SIGTERM and SIGHUP only raise the flag that process_should_stop reads. Under
 * `nohup`, SIGHUP stays ignored. On Windows the same goes for Ctrl+C and for closing the console. */
void process_catch_signals(void);
bool process_should_stop(void);

/* Runs a program, whose path is the first word, and ends it at that time of clock_now. False unless it exits
 * 0: the error is then the last that it logged. Its output is dropped. */
bool process_run(char **words, int64_t deadline, Error *error);

/* An environment variable, or NULL. */
const char *process_variable(const char *name);

/* The languages that the user reads, best first and ending in NULL: "zh_CN.UTF-8", "zh_CN", "zh", "C". */
const char *const *process_languages(void);

/* Raises the limit on open files and sockets as far as the system lets it. */
void process_allow_many_files(void);

/* Has the heap grow in large pages where the system offers them, which a crowded server reads much faster.
 * Call it first and then often: it costs nothing unless the heap has grown. `heap_end` starts as NULL. */
void process_use_large_pages(void **heap_end);

/* Where the process has only one core, gives the calling thread a tenth of it while others have work. */
void process_demote_thread(void);

/* Reports wrong usage, and gives the exit code for it. */
int process_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Reports a failure, and gives the exit code for it. */
int process_failure(const Error *error);
