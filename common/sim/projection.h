/* Where the grid lies on screen. Every kind of Tiled map is a square grid under a linear map: a staggered or
 * hexagonal one is the diamond grid through its cells' centres. */
#pragma once

#include "common/sim/space.h"

/* No window shows, and no client is sent, more than this many tiles of screen. */
enum { SCOPE_TILES_WIDE = 40, SCOPE_TILES_HIGH = 30 };

/* In the map's own pixels. */
typedef struct {
    double x, y;
} Pixel;

typedef struct {
    double left, top, right, bottom;
} PixelBox;

typedef struct {
    Pixel origin;      /* of the point (0, 0) */
    Pixel east, south; /* one cell's step along each axis */
    Pixel tile;        /* a tile's width and height */
    PixelBox bounds;   /* of the whole map */
} Projection;

static inline Pixel projection_to_pixel(const Projection *projection, Point point)
{
    double x = (double)point.x / CELL, y = (double)point.y / CELL;
    return (Pixel){projection->origin.x + x * projection->east.x + y * projection->south.x,
                   projection->origin.y + x * projection->east.y + y * projection->south.y};
}

static inline bool pixel_box_contains(PixelBox box, Pixel pixel)
{
    return pixel.x >= box.left && pixel.x <= box.right && pixel.y >= box.top && pixel.y <= box.bottom;
}

Point projection_to_point(const Projection *projection, Pixel pixel);

/* Between a direction on the grid and how it looks on screen. DIR_NONE stays. */
Direction projection_to_screen(const Projection *projection, Direction on_grid);
Direction projection_to_grid(const Projection *projection, Direction on_screen);

/* A box of that size round `centre`, shifted to stay on the map, or centred on a map that is smaller. */
PixelBox projection_frame(const Projection *projection, Pixel centre, Pixel size);

/* What a camera at that point may be sent. */
PixelBox projection_scope(const Projection *projection, Point camera);
