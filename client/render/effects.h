/* What shows for a moment on the map and changes nothing: strips from art/effects, and particles. When
 * there are too many, the oldest go. */
#pragma once

#include "client/render/canvas.h"

typedef struct Effects Effects;

typedef struct {
    const char *name; /* a stem in art/effects; copied */
    Point at;
    Direction facing; /* DIR_NONE leaves it unturned */
    double radius;    /* in cells, of one that lies on the ground; 0 for its own size, at torso height */
    double seconds;   /* 0 for its own pace */
    double hold;      /* seconds for which it stands still, near its start */
    const char *on;   /* the name of an entity that it moves with; copied. May be NULL or empty */
} Effect;

typedef struct {
    Point at;
    int height; /* pixels above the ground */
    SDL_Color colour;
    int count;
    double speed;   /* pixels a second */
    double gravity; /* pixels a second squared; negative rises */
} Spray;

Effects *effects_create(void);
void effects_destroy(Effects *effects);
void effects_clear(Effects *effects);

/* A warning takes the place of the same one on the same spot, and so does an effect on the same entity. */
void effects_add(Effects *effects, Effect effect);
void effects_follow(Effects *effects, const char *entity, Point at);
void effects_spray(Effects *effects, Spray spray);
void effects_advance(Effects *effects, double seconds);

/* Warnings go under everyone, and all else over. */
void effects_draw_under(const Effects *effects, const Canvas *canvas);
void effects_draw_over(const Effects *effects, const Canvas *canvas);
