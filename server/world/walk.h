/* Movement that no player steers: scripted walks, chases, following a leader, objects' impulses and
 * their drift in currents. Every walk ends, even when its way is blocked. */
#pragma once

#include "server/world/types.h"

#include <glib.h>

enum { EFFORT_FAR = 30000, EFFORT_NEAR = 500 };

typedef enum { WALK_NONE, WALK_TO, WALK_FOLLOW } WalkMode;

typedef struct {
    WalkMode mode;
    uint32_t serial; /* rises with each new walk, so that a waiting script can tell its own */
    bool arrived;    /* how the last one ended */
    bool in_scene;   /* a scene began it, so it goes on while scenes hold the walker */
    bool polite;     /* even so, it holds still while anyone talks to the walker */
    Point goal, waypoint;
    int32_t airspeed; /* unless 0, it goes straight there at this pace, over whatever is in the way */
    bool reachable;
    int effort, replans_left;
    GArray *cells; /* of Cell: the way round, when the straight line is not clear */
    guint next_cell;
    EntityId leader; /* to follow, or to stop near */
    int32_t distance;
} Walk;

/* Looks at `effort` cells at most for a way. Without one it goes as near as it can. */
void walk_to(Entity *entity, Point goal, int effort, bool in_scene);

void walk_fly(Entity *entity, Point goal, int32_t airspeed, bool in_scene);

/* Toward where `target` is now, stopping within `distance` of wherever it is by then. */
void walk_toward(Entity *entity, const Entity *target, int32_t distance, bool in_scene);

/* Along a player's trail, `distance` behind, until stopped. */
void walk_follow(Entity *entity, const Entity *leader, int32_t distance);

/* A stroll is an object's walk about its own map, which no scene has a hand in, and which began with no jump
 * left unsaved. This gives its serial, or else 0, and reads nothing of the entity: it is asked of thousands.
 */
uint32_t walk_stroll(const World *world, EntityId id);

/* The walk goes on, as one that is no stroll. */
void walk_end_stroll(const Entity *entity);

void walk_stop(Entity *entity);

/* Ends a walk at once where it would have ended, for a map that nobody is watching. */
void walk_skip(Entity *entity);

/* A dodge or a knock-back: `by` units each tick, sliding along walls. */
void walk_impulse(Entity *entity, Point by, int ticks);

/* One tick for all of a map's movers. */
void walks_step(Map *map);
