/* A state of a story, as the solver holds it: one small code for each aspect of the game that a story can
 * depend on. Aspects, values and groups are numbered as they are met, and last as long as the Lexicon. */
#pragma once

#include "common/base/fact.h"
#include "common/sim/space.h"

enum { ASPECTS_MAX = 1 << 14, CAST_MAX = 8, NOBODY = -1 };

typedef int32_t AspectId;
/* 0 is nil, an odd code is a whole number, and any other indexes the lexicon's values. */
typedef int64_t Code;

typedef enum {
    ASPECT_STORED, /* a fact of the store. A deadline is held as the seconds that are left */
    ASPECT_PLACE,  /* the spot of a player; nil while they are not in the game */
    ASPECT_OBJECT, /* the spot of an object */
    ASPECT_TASK,   /* where a task of the mission waits */
    ASPECT_MEMORY, /* the mission's own Lua variables */
} AspectSort;

/* Aspects that are read together. Whatever has read a group depends on later members too. */
typedef struct {
    GArray *members; /* of AspectId */
} AspectGroup;

typedef struct {
    AspectSort sort;
    FactKind kind;
    FactOwner owner;
    const char *name;
    AspectId id;
    int who;      /* whom it is about, and goes with when they leave; or NOBODY */
    bool ignored; /* the rules say that no story depends on it, so states leave it out */
    bool is_tile;
    bool is_deadline, has_passed; /* the latter in the game that is on the stage */
    AspectGroup *watched_with;    /* all that an observer of it has been seen to read */
} Aspect;

typedef struct {
    Code of[ASPECTS_MAX];
} StoryState;

typedef struct {
    GPtrArray *aspects; /* of Aspect, by id */
    GHashTable *by_name, *groups, *codes;
    GHashTable *memories; /* the code of Lua's variables, by their digest */
    GHashTable *pages;    /* of the states that are kept */
    GArray *values;
    GStringChunk *strings;
    GPtrArray *ignored;          /* of char, borrowed: how the names of ignored variables begin */
    const char *names[CAST_MAX]; /* of the players. `who` is always an index of this */
    int player_count;
    AspectId places[CAST_MAX], memory;
    uint64_t growth; /* rises when a group gains a member */
    bool full;       /* there were more aspects than a state can hold, and some were ignored */
} Lexicon;

/* The groups that every move depends on, and that a restart does. */
#define GROUP_ALWAYS "always"
#define GROUP_UNSAVED "unsaved"
/* What stands for a player who has left, wherever a value named them. */
#define LEAVER_NAME "(gone)"

Lexicon *lexicon_create(const char *const *names, int player_count);
void lexicon_destroy(Lexicon *lexicon);
const char *lexicon_keep(Lexicon *lexicon, const char *text);

Aspect *aspect_find(Lexicon *lexicon, AspectSort sort, FactKind kind, FactOwner owner, const char *name);
static inline Aspect *aspect_at(const Lexicon *lexicon, AspectId id)
{
    return lexicon->aspects->pdata[id];
}
int lexicon_player(const Lexicon *lexicon, const char *name);

AspectGroup *group_named(Lexicon *lexicon, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* An object's spot, and the states that decide whether it is there. */
AspectGroup *group_of_object(Lexicon *lexicon, const char *home, const char *name);
AspectGroup *group_of_owner(Lexicon *lexicon, FactOwner owner, FactKind kind);
AspectGroup *group_of_tiles(Lexicon *lexicon, const char *map);
AspectGroup *group_of_cell(Lexicon *lexicon, const char *map, Cell cell);
AspectGroup *group_of_timers(Lexicon *lexicon, const char *character);
/* The objects that have been seen to come, go or move on a map. */
AspectGroup *group_of_movers(Lexicon *lexicon, const char *map);
void group_add(Lexicon *lexicon, AspectGroup *group, AspectId member);

Code code_of(Lexicon *lexicon, Value value);
/* Lends its string. */
Value code_value(const Lexicon *lexicon, Code code);

static inline Code number_code(int64_t number)
{
    return number * 2 + 1;
}
/* 0 for what is no whole number. */
static inline int64_t code_number(Code code)
{
    return code & 1 ? (code - 1) / 2 : 0;
}

/* A spot is a cell, by its index in the grid of a map. An object that follows a player has none of its own.
 */
#define SPOT_FOLLOWING number_code(-1)
static inline Code spot_code(uint32_t map, size_t cell)
{
    return number_code((int64_t)map << 32 | (int64_t)cell);
}
static inline int spot_map(Code spot)
{
    return spot > 0 ? (int)(code_number(spot) >> 32) : -1;
}
static inline size_t spot_cell(Code spot)
{
    return (uint32_t)code_number(spot);
}

/* A state that does not change. It is cut into pages, and shares each with all others that have the same. */
enum { PAGE_CODES = 32 };
typedef struct {
    guint count;
    const Code *pages[];
} KeptState;

/* The caller's to free. */
KeptState *state_keep(Lexicon *lexicon, const StoryState *state);
static inline Code kept_code(const KeptState *kept, AspectId aspect)
{
    return (guint)aspect / PAGE_CODES < kept->count ? kept->pages[aspect / PAGE_CODES][aspect % PAGE_CODES]
                                                    : 0;
}

uint64_t digest_mix(uint64_t a, uint64_t b);

void state_copy(const Lexicon *lexicon, StoryState *to, const StoryState *from);
bool state_equal(const Lexicon *lexicon, const StoryState *a, const StoryState *b);
int state_players(const Lexicon *lexicon, const StoryState *state);
/* A player leaves for good, so that the next with that number is a stranger. */
void state_forget_player(Lexicon *lexicon, StoryState *state, int who);
