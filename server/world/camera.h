/* What a client looks at, which need not be what it controls. */
#pragma once

#include "server/world/types.h"

/* Zeroed, it looks at nothing in particular. */
typedef struct {
    EntityId target; /* followed while it exists */
    Map *map;        /* or else a point on this map, */
    Point from, to;  /* reached by a pan */
    int64_t started, ticks;
} Camera;

void camera_follow(Camera *camera, const Entity *target);
void camera_pan(Camera *camera, Place from, Place to, int64_t ticks);

/* False when it looks at nothing. */
bool camera_place(const Camera *camera, const World *world, Place *place);
