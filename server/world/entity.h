/* Whatever stands on a map: a player's body or an event object. An Entity pointer is good until the tick
 * ends; keep its id for longer. */
#pragma once

#include "common/sim/figure.h"
#include "common/sim/move.h"
#include "server/world/walk.h"

enum { LAG_TICKS_MAX = 9, PLAYER_SPEED = 38, OBJECT_SPEED = 21 };

struct Entity {
    /* What a search of the map reads comes first, to share a line of the cache. */
    EntityId id;
    EntityKind kind;
    bool gone; /* removed, and freed when the tick ends */
    uint32_t bucket;
    Entity *next, *previous; /* in that bucket of the map */
    Object *object;          /* an object's; else NULL */
    Body body;               /* change `at` through entity_move */
    Map *map;
    Client *client; /* a player's; else NULL */

    /* And then the rest of what a step needs. */
    Scene *scene; /* the one that holds it */
    bool moving;  /* it is among its map's movers */
    Walk walk;
    int64_t moved_at;
    Point recent[LAG_TICKS_MAX + 1]; /* where it was before each of its last moves, by tick */

    Place settled; /* where it goes back to if its scene is undone */
    const char *name;
    char *sprite;
    bool boss, rooted;
    uint32_t tint; /* these two as in EntityInfo */
    uint8_t sheerness;
    uint32_t looks_revision; /* rises with kind, sprite, boss, tint and sheerness */
    Pose pose;
    uint8_t pose_count, health;
    int64_t pose_until; /* 0: until the next pose */
};

/* NULL when the world is full. `name` must outlive it. */
Entity *entity_create(World *world, EntityKind kind, const char *name, Place place);

/* NULL once it is gone. */
Entity *entity_find(const World *world, EntityId id);

/* See common/base/prefetch.h: for each step of a loop over an array of ids. */
void entities_prefetch_from(const World *world, const GArray *ids, const EntityId *current);

/* Finds one that was removed in this tick too. */
Entity *entity_find_lately(const World *world, EntityId id);

void entity_remove(Entity *entity);

/* Frees what has been removed. */
void entities_sweep(World *world);

/* To another point of the same map. */
void entity_move(Entity *entity, Point to);

/* Anywhere, ending any walk or impulse. */
void entity_teleport(Entity *entity, Place place);

Place entity_place(const Entity *entity);

/* What is solid to it. Borrowed until the next call. */
const Grid *entity_grid(const Entity *entity);

/* Makes where it is now the place that undoing its scene goes back to. */
void entity_settle(Entity *entity);
void entity_put_back(Entity *entity);

/* Where a save has it: a scene's walks and warps count only once they take hold. */
Place entity_lasting_place(const Entity *entity);

/* Where it stood up to LAG_TICKS_MAX ticks ago. */
Point entity_position_before(const Entity *entity, int ticks);

/* True while a scene holds it or is about it, and while a player waits in a touch range for one. */
bool entity_is_busy(const Entity *entity);

/* For when a player has become busy or rooted, or has ceased to be. */
void entity_update_hold(Entity *player);

void entity_set_sprite(Entity *entity, const char *sprite);
void entity_set_pose(Entity *entity, Pose pose, int64_t ticks);
Pose entity_pose(const Entity *entity);
