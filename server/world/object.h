/* Event objects: the part of an entity that has a state, a trigger, a next entry and timers. */
#pragma once

#include "server/world/map.h"

typedef enum {
    MARK_STATE,
    MARK_NEXT,
    MARK_PAUSED_UNTIL,
    MARK_VANISHED_UNTIL,
    /* Whatever its scope, an object has one of each of the rest. */
    MARK_LURKING,
    MARK_REMOVED,
    MARK_AUTO_NEXT,
    MARK_PLACE,
    MARK_SPAWN,
    MARK_OCCUPIED_BY,
    MARK_MAP,     /* the one that it is on, unless that is its home, */
    MARK_ARRIVAL, /* and where it came onto it */
    MARK_LEADER,
    MARK_LEADER_DISTANCE,
    MARK_REPLACES, /* it was spawned in place of the map's own object of its name */
    MARK_HOME,     /* where its map had it when its place was saved */
    MARK_COUNT
} Mark;

/* How an object is for one viewer, now. */
typedef struct {
    EventState state; /* as it was set: a vanished blocker is still a blocker */
    bool visible, blocks;
    bool awake; /* its triggers and its auto script run */
} Presence;

struct Object {
    Entity *entity;
    const LevelEvent *event;
    LevelEvent *own_event; /* a spawned object's; `event` points to it */
    Map *home;             /* the one that it comes from, under which its facts are kept */
    Point anchor;          /* where that has it, or else where it came onto the map that it is on */
    Owner *facts;
    bool unsettled;       /* its place is not saved */
    bool carried;         /* currents take it along */
    bool introduced;      /* scripts have been told of it */
    bool moved;           /* since its place was last written */
    bool jumped;          /* and by more than steps of its own */
    bool follows;         /* it is among the world's followers */
    bool displaced;       /* it is removed, and another object has its name */
    EntityId predecessor; /* the one that it displaced, which is back if its scene is rolled back */
    int talkers;          /* scenes about it that have not ended */
    int32_t aspect;       /* the solver's number for it, or 0 */
    int64_t only_for;     /* the index of the one character that sees it, or -1 */

    struct {
        uint64_t revision;
        int64_t until;
        Presence presence;
    } shared;                /* for viewers with no state of their own */
    Presence kept;           /* if visible: how it stays until its talk ends, though a task has hidden it */
    Slot *marks[MARK_COUNT]; /* each found when first needed */
};

/* Puts a map's own objects, and those that the save says were spawned, on it. */
void objects_populate(Map *map);

/* For when facts have been renamed: puts its objects where they are saved, and adds the spawned that it
 * lacks. */
void objects_recall(Map *map);

/* Takes `properties`. A temporary object is never saved. A NULL name gets one that is free, and the
 * name of an object that is removed can be given again. */
Entity *object_spawn(Map *map, Scene *scene, Draft *draft, const char *name, Point at, Properties *properties,
                     bool temporary, Error *error);

/* Removes it at once, with all that the store holds of it if it was spawned. */
void object_discard(Object *object);
void object_free(Object *object);

/* The name of its fact. */
const char *mark_name(Mark mark);

/* A place as a mark holds it, without its map. Reading gives false for nil and for what is no place. */
void mark_write_place(Slot *slot, Point at, Direction facing);
bool mark_read_place(Value saved, Point *at, Direction *facing);

/* With player scope, the character's own; `character` may be NULL. */
Slot *object_mark(Object *object, Mark mark, const Character *character);

/* Lets everybody's mark count again for the characters who had their own. */
void object_drop_own_marks(Object *object, Draft *draft, Mark mark);

/* One of the map's own stays on it when removed, unseen, since the map's file still has it. */
bool object_is_removed(Object *object, const Draft *draft);

/* `viewer` may be NULL, for the world's own view. */
Presence object_presence(Object *object, const Client *viewer);
Presence object_presence_in(Object *object, const Draft *draft, const Character *character);

/* For when a scene about it has ended. */
void object_end_talk(Object *object);

/* False when it is the same for every viewer. */
bool object_varies(const Object *object);

/* False once its script has returned `false`, and when it never had one. */
bool object_has_script(Object *object, const Character *character);

/* Hides it for that long, and then until no camera shows its spot. */
void object_lurk(Object *object, Draft *draft, int64_t ticks);

/* Brings back the lurking objects whose time is up, and whose spot no camera shows. */
void objects_return_unseen(Map *map);

/* Replaces the contents of `found` with the players, companions and `heavy` objects within its range. */
void object_occupants(Object *object, GPtrArray *found);

/* The first is for any move, and the second for the end of a scene that held it. */
void object_note_step(Object *object);
void object_note_moved(Object *object);

/* Makes it known to the map that it has just come onto. `left` is NULL when it is new. */
void object_note_arrival(Object *object, const Map *left);

/* Writes the places of the objects that have moved to the store. Of those on a stroll (see walk.h)
 * it writes so many, and the rest wait their turn. */
void objects_record_places(World *world, guint walkers);
