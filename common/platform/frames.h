/* Who keeps the pace of a program that draws: the program itself, or the browser whose page it is. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A page cannot listen for friends, and has no UDP. */
bool program_is_a_page(void);

/* A page shows its title before all of its pictures have come. False until they have. */
bool program_has_all_pictures(void);

/* Calls `frame` until it gives false, and then gives what `end` does. On a page it never returns, and the
 * caller's variables do not outlast the call. */
int frames_run(bool (*frame)(void *data), int (*end)(void *data), void *data);

/* Passes the time until the next frame. A page is called when one is due, so it does not. */
void frames_rest(int64_t microseconds);
