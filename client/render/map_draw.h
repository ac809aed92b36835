/* Draws a Tiled map, for the game and for export alike, at a cost that follows what is in view. */
#pragma once

#include "common/level/terrain.h"

#include <SDL.h>

typedef struct MapPainter MapPainter;

/* Something that stands on the map, and is drawn in depth order among its upright tiles and tile objects. */
typedef struct {
    Pixel foot;
    bool flat; /* lies on the ground, under all that stands */
    void (*draw)(void *context);
    void *context;
    Pixel size; /* of its body, which stands on its foot */
    /* Called last if something much taller, or overhead, hides it. May be NULL. */
    void (*show_through)(void *context);
} MapSprite;

typedef struct {
    PixelBox view;            /* its top left lands on the renderer's (0, 0) */
    double scale;             /* the renderer's pixels for one of the map's */
    uint64_t milliseconds;    /* the clock of animations */
    const MapSprite *sprites; /* in any order; equal feet keep it */
    int sprite_count;
    const Terrain *terrain; /* over the painter's map; NULL draws the tiles as the file has them */
} MapFrame;

/* Loads the map's pictures. The renderer and the map must outlive the painter. */
MapPainter *map_painter_create(SDL_Renderer *renderer, const TiledMap *map, const FileSource *source,
                               Error *error);
void map_painter_destroy(MapPainter *painter);

/* As in play: with the map's background colour, parallax and sprites, and without collision layers. It
 * neither clears nor clips. */
void map_draw(MapPainter *painter, const MapFrame *frame);

/* The same on a cleared texture, which stays the renderer's target. */
void map_draw_into(SDL_Renderer *renderer, SDL_Texture *target, MapPainter *painter, const MapFrame *frame);

/* The same as a new picture. NULL when the renderer cannot make it. */
SDL_Texture *map_draw_plan(SDL_Renderer *renderer, MapPainter *painter, const MapFrame *frame);

/* As Tiled exports it: every visible layer in its own order, at rest. */
void map_draw_plain(MapPainter *painter, PixelBox view);

/* Where a pixel of the map lands. Sprites placed by it never shiver against the tiles. */
SDL_Point map_frame_place(const MapFrame *frame, Pixel pixel);
