/* Draws the `map` element of views: a map from above, with a mark for each of those who are on it. */
#pragma once

#include "client/guide/guide.h"
#include "common/view/element.h"

/* Keeps the pictures of the maps that are showing. */
typedef struct MapElements MapElements;

MapElements *map_elements_create(void);
void map_elements_destroy(MapElements *maps);

/* For when the player has entered a map. */
void map_elements_forget(MapElements *maps);
void map_element_draw(MapElements *maps, const HudFrame *frame, const Guide *guide, const Element *element,
                      SDL_Rect box);
