/* Notes what a move reads and writes while the real game plays it, and steers it down one of its branches. */
#pragma once

#include "server/probe/experience.h"

/* For a read that came before anything else, and one on which no write depends. */
enum { TIME_FIRST = 0, TIME_NEVER = INT32_MAX };

typedef struct {
    AspectId aspect;
    bool set; /* and not merely added to */
    int time, scope;
    const char *line;
} TouchedAspect;

typedef struct {
    Lexicon *lexicon;
    Experience *experience; /* NULL while nothing is noted */
    int time, scope;
    uint64_t scope_run; /* a scope ends with the run of a script that began it */
    const char *place;  /* in a map: what stands for a line where the rules alone are at work */
    bool direct;        /* the move itself is calling the rules, outside any scene */
    bool joining, booting;
    GArray *touched;               /* of TouchedAspect, in this branch */
    int writes;                    /* how many have been noted, over all time */
    bool saw_players, saw_friends; /* the mission asked where a player stands; where another one does */

    GArray *branch; /* of int: the choices to make, or made so far */
    guint chosen;
    GQueue *branches, *mishap_branches; /* of GArray: those yet to be played */
    int luck;                           /* -1 until this branch has had to choose it */
    bool lucky;

    GArray *observed; /* of AspectId: what the running observer has read */
    uint64_t observer_run;
    const char *doubt;    /* about the mission as a whole, or NULL */
    GHashTable *bytecode; /* Source to GBytes, kept from one start of the game to the next */
} Trace;

void trace_init(Trace *trace, Lexicon *lexicon);
void trace_clear(Trace *trace);

/* Takes `branch`. */
void trace_begin_branch(Trace *trace, GArray *branch);
/* The next that trace_choose has put aside, those with a mishap last. The caller's; NULL when none is left.
 */
GArray *trace_take_branch(Trace *trace, bool mishaps);
/* Of those with a mishap. False when there were none. */
bool trace_drop_branches(Trace *trace);
/* One of 0 to count - 1. The others are put aside. */
int trace_choose(Trace *trace, int count, bool mishap);

void trace_read(Trace *trace, AspectId aspect, const char *line);
void trace_test(Trace *trace, AspectId aspect, ReadTest test, Code operand, const char *line);
void trace_test_places(Trace *trace, ReadTest test, Code operand, const char *line);
void trace_read_group(Trace *trace, const AspectGroup *group, const char *line);
void trace_write(Trace *trace, AspectId aspect, bool set, const char *line);
/* Observers that read two aspects in one run tie them together, whether or not a move is being noted. */
void trace_observe(Trace *trace, uint64_t run, AspectId aspect);
void trace_doubt(Trace *trace, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Ends a branch, whose writes are the difference between the origin and `after`. With `cut_short`, they may
 * depend on all that it read. NULL when it wrote nothing. */
Outcome *trace_end_branch(Trace *trace, const StoryState *after, int leaver, bool cut_short);
