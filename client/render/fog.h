/* What hides the parts of a map that nobody has seen. `explored` is one map's entry in the panel of that
 * name, and may have any shape. */
#pragma once

#include "common/sim/projection.h"

#include <SDL.h>
#include <jansson.h>

bool fog_is_lifted(const json_t *explored, Point at);

/* The box round all that has been seen; or round the map, when nothing has. */
PixelBox fog_lifted_box(const json_t *explored, const Projection *projection);

/* A new picture to lay over that part of the map, with `scale` of its pixels for one of the map's. It is
 * `beyond` off the map, where tall tiles may reach. NULL when the renderer cannot make it. */
SDL_Texture *fog_paint(SDL_Renderer *renderer, const json_t *explored, const Projection *projection,
                       PixelBox view, double scale, SDL_Color colour, SDL_Color beyond);
