/* Which part of a map a viewport shows, and how large. */
#pragma once

#include "common/sim/projection.h"

/* For a player who shares the window. All zero for one who does not. */
typedef struct {
    int scale;    /* instead of the setting */
    Pixel corner; /* the top left of their part of the picture that all share, */
    double pull;  /* and how far toward it the view is drawn, from 0 to 1 */
} SharedView;

/* Start with a zeroed one on each map. */
typedef struct {
    Pixel target;
    double shake_left, shake_seconds, shake_strength;
    double covered; /* the share of the width that a menu hides, at the right */
    SharedView shared;
} StageCamera;

/* Screen pixels for one of the map's: `wanted`, or for 0 what shows about as much as 25 by 19 tiles, but
 * never so few that the viewport would show more than a client is sent. */
int camera_scale(const Projection *projection, int width, int height, int wanted);

void camera_aim(StageCamera *camera, const Projection *projection, Point target, double seconds);

/* Eases toward framing its target in what a menu leaves of the viewport. */
void camera_make_room(StageCamera *camera, double covered, double seconds);

/* `strength` is in the map's pixels. */
void camera_shake(StageCamera *camera, double seconds, double strength);

/* On whole pixels, and inside the map unless the map is smaller. */
PixelBox camera_view(const StageCamera *camera, const Projection *projection, int width, int height);
