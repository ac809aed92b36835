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
    double pose_lasts;    /* seconds, of one that was foreseen; otherwise 0 */
    double foreseeing;    /* seconds left in which the server's moves are ones already shown */
    double hold;          /* seconds left for which a blow holds it still */
    Pixel drag;           /* in units: how far behind its real place that has left it */
    double flash;         /* seconds left */
    double old_health;    /* trails the real fraction, to show what a blow took */
    bool stepped;         /* a foot has come down in this frame */
    Guise guise;
} Figure;

/* Takes this frame's news. Blows and dodges raise particles. */
void figure_update(Figure *figure, const ReplicaEntity *entity, double seconds, Effects *effects);

/* Shows the player's own move before the server has heard of it. */
void figure_foresee(Figure *figure, Pose pose, double seconds);

/* Holds it still for a moment, in a spray of sparks. */
void figure_jolt(Figure *figure, double seconds, Effects *effects);

/* A prop with the word "plate" or "flat" in its name lies on the ground, under whoever stands there. */
bool figure_is_flat(const Figure *figure);

/* How often a foot has come down, as its walk is drawn. */
int64_t figure_footfalls(const ReplicaEntity *entity);

/* Whether it has just put a foot on the ground. A prop, a ghost and what is drawn in the air never do. */
bool figure_treads(const Figure *figure, Pictures *pictures);

/* From its position up to the top of its head, in the map's pixels. */
int figure_height(const Figure *figure, Pictures *pictures);

/* Of its body, in the map's pixels. */
Pixel figure_size(const Figure *figure, Pictures *pictures);

void figure_draw_shadow(const Figure *figure, const Canvas *canvas);
void figure_draw(const Figure *figure, const Canvas *canvas);

/* Draws it again, faintly. That shows only where something has covered it. */
void figure_show_through(const Figure *figure, const Canvas *canvas);
