#include "common/sim/projection.h"

#include <glib.h>
#include <math.h>

/* Far outside any map, and still safe to subtract. */
static const double COORDINATE_MAX = 1 << 29;

static int32_t to_units(double cells)
{
    return (int32_t)lround(fmax(-COORDINATE_MAX, fmin(cells * CELL, COORDINATE_MAX)));
}

Point projection_to_point(const Projection *projection, Pixel pixel)
{
    Pixel east = projection->east, south = projection->south;
    double x = pixel.x - projection->origin.x, y = pixel.y - projection->origin.y;
    double area = east.x * south.y - east.y * south.x;
    return (Point){to_units((x * south.y - y * south.x) / area), to_units((y * east.x - x * east.y) / area)};
}

/* Eighths of a turn, clockwise, from the grid to the screen. */
static unsigned turn(const Projection *projection)
{
    return projection->east.y > 0 ? 1 : projection->east.y < 0 ? 7 : 0;
}

Direction projection_to_screen(const Projection *projection, Direction on_grid)
{
    return on_grid == DIR_NONE ? DIR_NONE : (on_grid + turn(projection)) % 8;
}

Direction projection_to_grid(const Projection *projection, Direction on_screen)
{
    return on_screen == DIR_NONE ? DIR_NONE : (on_screen + 8 - turn(projection)) % 8;
}

static double frame_start(double centre, double size, double low, double high)
{
    return high - low <= size ? (low + high - size) / 2 : CLAMP(centre - size / 2, low, high - size);
}

PixelBox projection_frame(const Projection *projection, Pixel centre, Pixel size)
{
    PixelBox bounds = projection->bounds;
    double left = frame_start(centre.x, size.x, bounds.left, bounds.right);
    double top = frame_start(centre.y, size.y, bounds.top, bounds.bottom);
    return (PixelBox){left, top, left + size.x, top + size.y};
}

PixelBox projection_scope(const Projection *projection, Point camera)
{
    Pixel size = {SCOPE_TILES_WIDE * projection->tile.x, SCOPE_TILES_HIGH * projection->tile.y};
    return projection_frame(projection, projection_to_pixel(projection, camera), size);
}
