/* All lasting state, under stable names. It outlives missions and reloads, and remembers what has changed
 * since the last save. Characters, and the owners that are no object, last as long as the store does. A slot
 * that is nil, and an object's owner that has no slots, last only until store_sweep: whoever keeps a pointer
 * to one past the end of a tick must hold it. */
#pragma once

#include "common/base/fact.h"
#include "common/base/random.h"
#include "common/sim/space.h"

enum { STORE_BYTES_MAX = 256 << 20 };

/* Past this no newcomer gets one: a name costs a stranger nothing, and stays in the save. */
enum { CHARACTERS_MAX = 20000 };

typedef struct Store Store;
typedef struct Slot Slot;
typedef struct Draft Draft;

/* Where a script is, as it reads or writes. */
typedef struct {
    const char *line; /* "file:line" in the mission, kept in the store's `lines` */
    uint32_t path;    /* a hash of all the calls that led there; 0 outside a script */
} CallSite;

/* Whom facts belong to: the world, a map, an object, a character, or one character's view of an object. */
typedef struct {
    Store *store;
    FactOwner name;
    uint32_t position; /* in store->owners, which changes */
    uint32_t index;    /* in store->fixed_owners, unless it is an object */
    GHashTable *slots[FACT_KIND_COUNT];
    uint64_t revision[FACT_KIND_COUNT]; /* the latest among its slots */
    bool scratch;                       /* of something temporary, and never saved */
    int drafted;                        /* how many entries of drafts point into it */

    Slot *newest[FACT_KIND_COUNT];       /* the one with the latest revision */
    uint64_t forgotten[FACT_KIND_COUNT]; /* the latest revision among the slots that have been freed */
    uint32_t holds;
    bool idle; /* it is among store->idle_owners */
} Owner;

struct Slot {
    Owner *owner;
    FactKind kind;
    Value value;
    uint64_t revision;      /* when it last looked different to anyone, be it only inside a scene */
    uint64_t name_hash;     /* of its whole name, with its owner's */
    int64_t reserved;       /* of a count: what the party scene has taken, and not yet committed */
    const char *changed_by; /* the line that last changed it while a draft was open on its owner */
    Slot *older, *newer;    /* by revision, among its owner's of its kind */
    uint32_t holds;
    uint32_t watchlist; /* the last to take it in */
    uint32_t unsaved;   /* 0, or its place in store->unsaved_slots, counted from 1 */
    int32_t aspect;     /* the solver's number for it, or 0 */
    bool in_save;       /* the save may have a row for it */
    bool idle;          /* it is among store->idle_slots */
    char name[];
};

typedef struct {
    char *name, *skeleton; /* see text_name_skeleton */
    uint32_t index;        /* in store->characters */
    Owner *facts;
    char *key;           /* the owning player's, in hex; NULL once released */
    char *mission, *map; /* NULL until placed */
    Point at;
    Direction facing;
    int64_t play_ticks, last_seen;
    bool exists; /* false once removed */
    bool unsaved;
} Character;

struct Store {
    int64_t clock; /* in ticks, over the whole life of the save */
    int64_t play_ticks;
    int64_t last_deadline; /* the clock needs saving until the last timer has run out */
    Random random;
    uint64_t revision;
    uint64_t digest; /* of every lasting value, whatever the order they came in */
    size_t bytes;
    GPtrArray *owners, *characters, *unsaved_slots;
    GPtrArray *fixed_owners, *idle_owners, *idle_slots;
    GArray *erased; /* of Fact: those that the save has yet to erase, and whose slots are gone */
    uint32_t watchlists;
    GHashTable *owners_by_name, *characters_by_name;

    GPtrArray *drafts; /* those that are open */
    uint64_t commits;
    GStringChunk *lines;
    CallSite (*locate)(void *script); /* set while a script runs */
    void *script;
};

Store *store_create(uint64_t seed);
void store_destroy(Store *store);

/* Each makes it when it is new. */
Owner *store_owner(Store *store, FactOwner name);
Slot *owner_slot(Owner *owner, FactKind kind, const char *name);

/* NULL when it has no such slot, which stands for nil. */
Slot *owner_find_slot(const Owner *owner, FactKind kind, const char *name);

/* The slots of one kind, nil ones too, sorted by name. The array is the caller's. */
GPtrArray *owner_slots(const Owner *owner, FactKind kind);

/* Moves every value to `heir`, or drops it when that is NULL. */
void owner_hand_over(Owner *owner, Owner *heir);
void owner_erase(Owner *owner);

/* For a temporary object. Its values go with the last hold on it. */
Owner *store_add_scratch(Store *store);

/* Each hold gives back its argument. A release takes NULL. */
Owner *owner_hold(Owner *owner);
void owner_release(Owner *owner);
Slot *slot_hold(Slot *slot);
void slot_release(Slot *slot);

/* Frees what is empty and not held. That does not depend on what has been saved, so a replay frees the same.
 */
void store_sweep(Store *store);

/* Once the unsaved slots and the erased facts have been handed to the save. */
void store_note_saved(Store *store);

/* What a fact adds to `bytes`. */
size_t store_fact_bytes(const char *name, Value value);

/* Copies the value. */
void slot_write(Slot *slot, Value value);

/* Tells whoever observes the slot to look again. */
void slot_touch(Slot *slot);

/* Of a count: how many are there to be spent. */
int64_t slot_unreserved(const Slot *slot);

/* Its name as an author knows it, for the log. The caller frees it. */
char *slot_describe(const Slot *slot);

/* That of the running script, or else one that stands for the server itself. */
CallSite store_call_site(const Store *store);

/* NULL when there is none. */
Character *store_find_character(const Store *store, const char *name);
Character *store_add_character(Store *store, const char *name);

/* The one of exactly that name, or else one whose name is the same to a reader. A save may hold several such,
 * and then one that `key` owns comes first. `key` may be NULL. */
Character *store_find_namesake(const Store *store, const char *name, const char *key);

void store_remove_character(Store *store, Character *character);

/* Gives a new character everything that `character` has, and removes the old one. */
Character *store_rename_character(Store *store, Character *character, const char *name);

void character_place(Character *character, const char *mission, const char *map, Point at, Direction facing);
