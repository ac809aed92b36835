/* The world as one player's viewport shows it: a map, who is on it, and its effects and mood. It is drawn at
 * the map's own size and scaled once. Each frame: stage_advance, stage_draw, stage_show. */
#pragma once

#include "client/device/settings.h"
#include "client/render/camera.h"
#include "client/render/missiles.h"
#include "client/render/mood.h"
#include "common/level/terrain.h"

typedef struct Stage Stage;

/* Borrows all three. */
Stage *stage_create(SDL_Renderer *renderer, Pictures *pictures, const Settings *settings);
void stage_destroy(Stage *stage);

/* That of the map that it has entered. */
Mood *stage_mood(Stage *stage);

/* Borrows the terrain until the next call. Nothing but stage_show works without one. */
bool stage_enter(Stage *stage, const Terrain *terrain, const FileSource *source, Error *error);

/* Borrows the strings of the replica until the connection is next updated. */
void stage_advance(Stage *stage, const Replica *replica, double seconds);

/* Shows a player's own shot before the server has heard of it. */
void stage_loose(Stage *stage, Volley volley);

void stage_draw(Stage *stage, SDL_Point viewport_size);

/* Copies the last drawing to the viewport. It outlasts its level, so that it can fade away. */
void stage_show(const Stage *stage, double opacity);

/* A new picture of a part of the map, with nobody on it. */
SDL_Texture *stage_draw_plan(const Stage *stage, PixelBox view, double scale);

/* These are borrowed for the frame. The array is of Figure; an unknown id gives NULL. */
const GPtrArray *stage_figures(const Stage *stage);
Figure *stage_figure(const Stage *stage, uint32_t id);
Effects *stage_effects(const Stage *stage);
StageCamera *stage_camera(Stage *stage);

/* Screen pixels for one of the map's. */
int stage_scale(const Stage *stage);

/* Between the map and the viewport's pixels, as last drawn. `height` is in the map's pixels above the ground.
 */
SDL_Point stage_to_viewport(const Stage *stage, Point point, int height);
Pixel stage_from_viewport(const Stage *stage, SDL_Point at);
