/* How one entity looks from frame to frame: its steps, its swing, its flinch. The server says only where
 * it is and in what pose. */
#pragma once

#include "client/render/acting.h"
#include "client/render/effects.h"

/* Start with a zeroed one. */
typedef struct {
    ReplicaEntity entity; /* its strings are borrowed for the frame */
    Pose pose;            /* the one shown, which may run ahead of the server's */
    double pose_age;      /* seconds */
    double guessed;       /* seconds left for the server to confirm a swing that is already shown */
    double flash;         /* seconds left */
    double old_health;    /* trails the real fraction, to show what a blow took */
    Guise guise;
} Figure;

/* Takes this frame's news. Blows and dodges raise particles. */
void figure_update(Figure *figure, const ReplicaEntity *entity, double seconds, Effects *effects);

/* Shows the player's own swing before the server has heard of it. */
void figure_swing(Figure *figure);

/* A prop with the word "plate" or "flat" in its name lies on the ground, under whoever stands there. */
bool figure_is_flat(const Figure *figure);

/* From its position up to the top of its head, in the map's pixels. */
int figure_height(const Figure *figure, Pictures *pictures);

void figure_draw_shadow(const Figure *figure, const Canvas *canvas);
void figure_draw(const Figure *figure, const Canvas *canvas);
