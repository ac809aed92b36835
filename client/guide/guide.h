/* Where the player is meant to go, and where friends have pointed. */
#pragma once

#include "client/hud/frame.h"

typedef struct Guide Guide;

typedef struct {
    char from[NAME_BYTES_MAX + 1], map[WORD_BYTES_MAX + 1];
    Point at;
    double dropped_at; /* by HudFrame's clock */
} Marker;

Guide *guide_create(void);
void guide_destroy(Guide *guide);

/* For when the mission's maps have changed. */
void guide_forget_maps(Guide *guide);
void guide_add_marker(Guide *guide, const HudFrame *frame, const json_t *cue);
void guide_update(Guide *guide, const HudFrame *frame);

/* Of Marker, on any map. */
const GArray *guide_markers(const Guide *guide);

/* The quest that they track, or NULL. */
const json_t *guide_objective(const HudFrame *frame);

/* The names of the maps from theirs to the objective's. Empty when no doors lead there. */
const GPtrArray *guide_route(const Guide *guide);

/* The objective's place on that map, or else, if the route crosses it, the door to leave by. */
bool guide_goal(const Guide *guide, const HudFrame *frame, const Level *level, Point *goal);

Point guide_door_middle(const LevelDoor *door);

/* Any map of the mission, which is then the caller's. NULL when there is none that can be read. */
Level *guide_load_level(const HudFrame *frame, const char *name, bool with_images);
