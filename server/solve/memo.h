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
    uint16_t counters[ASPECTS_MAX]; /* how many moves count it on */
    GHashTable *counting;           /* those moves, each with the aspect */
    int repeats;                    /* how often more than that a count is followed */
    int64_t deadline;               /* of clock_now, for whatever search is under way */
    int64_t states;                 /* met so far, by all searches */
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
/* It lasts as long as the memo. */
const Trail *memo_extend_trail(Memo *memo, const Trail *trail, const Outcome *outcome);
void memo_state(Memo *memo, const Trail *trail, StoryState *state);
/* Takes it, without offering it in any state. */
void memo_keep(Memo *memo, Experience *experience);

/* `state` is where the trail leads. NULL only for a puzzle. */
const Experience *memo_find(Memo *memo, const StoryMove *move, int who, const Trail *trail,
                            const StoryState *state);

typedef struct {
    const bool *matters; /* by aspect, or NULL for none: which moves about items are worth trying */
    bool mishaps;        /* joining, leaving and restarting too */
    bool first_player_only;
    bool no_detours; /* such as /home */
} MoveFilter;

/* Replaces the contents of `found` with an experience for each move on offer. With too few players, that is
 * only to join. False when time ran out first. */
bool memo_gather(Memo *memo, const Trail *trail, const StoryState *state, MoveFilter filter,
                 GPtrArray *found);
