/* What came of trying a move in the real game. A move does the same in every state that agrees with what it
 * read, so the search plays it once for each such case, and from then on only applies its writes. */
#pragma once

#include "server/probe/aspects.h"

typedef enum {
    PLAY_WALK,  /* into the zone at `target`, a cell */
    PLAY_DOOR,  /* through the door whose index is `target` */
    PLAY_USE,   /* an object, and then `action` if there is one */
    PLAY_STAND, /* in a touch range, or on a plate */
    PLAY_FIGHT,
    PLAY_STRIKE,  /* an object that hears blows; with `action`, use that tool on it */
    PLAY_PUSH,    /* once, in the Direction `target` */
    PLAY_SHOVE,   /* likewise, as far as it goes */
    PLAY_PUSH_TO, /* onto the cell `target` */
    PLAY_ACT,     /* a command that the rules offer */
    PLAY_TIMER,   /* until the deadline `aspect` */
    PLAY_TASK,    /* until the task `aspect` next does something, beside the object if there is one */
    PLAY_PUZZLE,  /* as the mission's own bot function plays it */
    PLAY_JOIN,
    PLAY_LEAVE,
    PLAY_RESTART,
} PlayKind;

typedef struct {
    PlayKind kind;
    int map;                   /* the index of the one that its player must be on, or -1 */
    const char *home, *object; /* NULL, or kept by the lexicon. A companion's home is "" */
    int64_t target;
    AspectId aspect;
    json_t *action;
    GArray *about; /* of AspectId, or NULL: it is worth trying only where one of these matters */
    uint32_t id;
    bool is_detour; /* such as /home */
    bool needs_friend;
    bool is_routine; /* it can be made anywhere, and seldom depends on where */
} StoryMove;

typedef enum { TEST_EQUAL, TEST_AT_LEAST, TEST_IS, TEST_ON_MAP, TEST_NOT_NIL } ReadTest;

/* `time` orders reads and writes: a write can depend only on the reads before it, and of those that have a
 * `scope`, only on the ones with its own. A write whose scope is negative has them all. */
typedef struct {
    AspectId aspect;
    ReadTest test;
    Code operand, result;
    int time, scope;
    const char *line; /* of the mission, or NULL */
} StoryRead;

typedef struct {
    const AspectGroup *group;
    guint taken; /* how many of its members have become reads */
    int time, scope;
    const char *line;
} GroupRead;

typedef struct {
    AspectId aspect;
    Code value;
    int64_t delta; /* when not 0, it is added, and `value` is only what that once gave */
    bool idle;     /* it left the value as it was */
    bool counts;   /* it may be one step of a count that has no end */
    int time, scope;
    const char *line;
} StoryWrite;

typedef struct Experience Experience;

/* One way through a move's questions, luck and mishaps. */
typedef struct {
    const Experience *experience;
    GArray *writes; /* of StoryWrite */
    json_t *step;   /* how a bot plays it: see server/solve/player.lua */
    int leaver;     /* the player who leaves in it, or NOBODY */
    bool mishap, joins, lucky;
} Outcome;

struct Experience {
    const StoryMove *move;
    int who;             /* its player, or NOBODY */
    GArray *reads;       /* of StoryRead */
    GArray *groups;      /* of GroupRead */
    GPtrArray *outcomes; /* none when it cannot be done, or writes nothing */
    KeptState *origin;   /* the state in which it was tried */
    const char *doubt;   /* why there may be more to it than this, or NULL */
    const char *fault;   /* a script's error, or NULL */
    bool lacks_mishaps;  /* some could strike in the middle of it, and were not tried */
    bool withdrawn;      /* the zones that it knew have changed */
};

/* How a state was reached. The start has neither. */
typedef struct Trail {
    const struct Trail *previous;
    const Outcome *outcome;
} Trail;

/* Takes `origin`. */
Experience *experience_create(const StoryMove *move, int who, KeptState *origin);
void experience_destroy(Experience *experience);
Outcome *experience_add_outcome(Experience *experience);

static inline Code experience_origin(const Experience *experience, AspectId aspect)
{
    return kept_code(experience->origin, aspect);
}
/* Fills in the result, and drops a read that it has already. */
void experience_add_read(Experience *experience, StoryRead read);
/* Turns the members that its groups have gained into reads. True when there were any. */
bool experience_take_members(Experience *experience);

static inline Code read_result(const StoryRead *read, Code code)
{
    switch (read->test) {
    case TEST_EQUAL: return code;
    case TEST_AT_LEAST: return code_number(code) >= read->operand;
    case TEST_IS: return code == read->operand;
    case TEST_ON_MAP: return spot_map(code) == read->operand;
    default: return code != 0;
    }
}

bool experience_applies(const Experience *experience, const StoryState *state);
bool write_depends_on(const StoryWrite *write, const StoryRead *read);
/* The same for two outcomes of a move that change the same, places aside. */
uint64_t outcome_digest(const Lexicon *lexicon, const Outcome *outcome);
Code write_result(const Lexicon *lexicon, const StoryWrite *write, Code before);
Code outcome_result(const Lexicon *lexicon, const Outcome *outcome, AspectId aspect, Code before);
/* False when it only moves players. */
bool outcome_is_deed(const Lexicon *lexicon, const Outcome *outcome);
void outcome_apply(Lexicon *lexicon, const Outcome *outcome, StoryState *state);
void trail_state(Lexicon *lexicon, const StoryState *start, const Trail *trail, StoryState *state);
/* Likewise from `earlier`, where the trail `since` leads. */
void trail_state_since(Lexicon *lexicon, const StoryState *earlier, const Trail *since, const Trail *trail,
                       StoryState *state);
/* Of Outcome, the first first. The caller's. */
GPtrArray *trail_outcomes(const Trail *trail);
GPtrArray *trail_outcomes_since(const Trail *trail, const Trail *since);
