/* All that the search has learnt of the game. It answers "what can be done in this state?" from experience,
 * and has the probe try whatever is new. */
#pragma once

#include "server/probe/probe.h"

typedef struct Memo Memo;

/* NULL while there is nothing to be learnt of it here. */
typedef Experience *PuzzleTrial(void *context, const StoryMove *move, int who, const Trail *trail,
                                const StoryState *state);

struct Memo {
    Probe *probe;
    Lexicon *lexicon;
    int least, most;        /* players */
    GPtrArray *experiences; /* in the order they were had */
    GHashTable
        *cases[CAST_MAX + 1]; /* for each player and for none: a spot to, by move, a list of experiences */
    GPtrArray *trails;        /* those that outlast a search */
    uint64_t growth;          /* the lexicon's, when experiences last took the members of their groups */
    uint64_t extensions;      /* rises when an old experience turns out to depend on more, */
    uint64_t epoch;           /* and this when some are withdrawn, since a map's zones have changed */
    bool written[ASPECTS_MAX];
    bool looked_for[ASPECTS_MAX];    /* read by something other than a deal in it */
    const void *reader[ASPECTS_MAX]; /* the object or the move that does so, or the memo once there are two */
    int64_t asked_for[ASPECTS_MAX];  /* the most of an item that anything has tried to take */
    GHashTable *ways;                /* the moves that have been seen to move a player */
    uint16_t counters[ASPECTS_MAX];  /* how many moves count it on */
    GHashTable *counting;            /* those moves, each with the aspect */
    int repeats;                     /* how often more than that a count is followed */
    int64_t deadline;                /* of clock_now, for whatever search is under way */
    int64_t ration;                  /* the work at which it stops before that */
    int64_t states;                  /* met so far, by all searches */
    PuzzleTrial *try_puzzle;
    void (*show_progress)(void *context); /* called often */
    void *context;
};

/* Borrows the probe. */
Memo *memo_create(Probe *probe, int least, int most);
void memo_destroy(Memo *memo);

/* Rises whenever anything is learnt. */
uint64_t memo_knowledge(const Memo *memo);
bool memo_is_out_of_time(Memo *memo);
/* Time is also up after that much more work, which is the same on any machine. Meeting a state counts 1.
 * Gives the ration that held before, for the caller to put back. */
int64_t memo_ration(Memo *memo, int64_t work);
/* It lasts as long as the memo, or until all but the first `count` of its trails are forgotten. */
const Trail *memo_extend_trail(Memo *memo, const Trail *trail, const Outcome *outcome);
void memo_forget_trails(Memo *memo, guint count);
void memo_state(Memo *memo, const Trail *trail, StoryState *state);
/* Takes it, without offering it in any state. */
void memo_keep(Memo *memo, Experience *experience);

/* `state` is where the trail leads. NULL only for a puzzle. For `calm`, see MoveFilter. */
const Experience *memo_find(Memo *memo, const StoryMove *move, int who, const Trail *trail,
                            const StoryState *state, bool calm);

/* Something other than that move's own object has been seen to read it. */
bool memo_is_read_by_others(const Memo *memo, AspectId aspect, const StoryMove *move);

typedef struct {
    const bool *matters; /* by aspect, or NULL for none: which moves about items are worth trying */
    bool mishaps;        /* joining, leaving and restarting too */
    unsigned idle;       /* a bit for each player who does nothing */
    bool calm; /* it will do if no mishap has been tried in the middle of a move, which is far quicker */
    bool no_detours, no_routine, no_puzzles, only_mishaps;
    bool steps_off; /* one who stands on a plate or in a touch range leaves it before using anything */
    bool only_ways; /* what may take a player somewhere else */
} MoveFilter;

/* Replaces the contents of `found` with an experience for each move on offer. With too few players, that is
 * only to join. False when time ran out first. */
bool memo_gather(Memo *memo, const Trail *trail, const StoryState *state, MoveFilter filter,
                 GPtrArray *found);
