#include "common/sim/space.h"

#include <glib.h>
#include <math.h>

static const char *const NAMES[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw", "none"};
static const Cell OFFSETS[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, 0}};

int32_t point_distance(Point a, Point b)
{
    /* A square root is rounded exactly, so this is the same everywhere. */
    return (int32_t)sqrt((double)point_distance_squared(a, b));
}

Point point_between(Point from, Point to, int64_t part, int64_t whole)
{
    return (Point){from.x + (int32_t)((to.x - from.x) * part / whole),
                   from.y + (int32_t)((to.y - from.y) * part / whole)};
}

Cell direction_offset(Direction direction)
{
    return OFFSETS[direction];
}

Direction direction_toward(Point from, Point to)
{
    static const Direction BY_SIGN[3][3] = {
        {DIR_NW, DIR_N, DIR_NE}, {DIR_W, DIR_NONE, DIR_E}, {DIR_SW, DIR_S, DIR_SE}};
    int64_t dx = to.x - from.x, dy = to.y - from.y;
    /* 12/29 is the tangent of half an octant. */
    int column = ABS(dx) * 29 <= ABS(dy) * 12 ? 1 : dx < 0 ? 0 : 2;
    int row = ABS(dy) * 29 <= ABS(dx) * 12 ? 1 : dy < 0 ? 0 : 2;
    return BY_SIGN[row][column];
}

const char *direction_name(Direction direction)
{
    return NAMES[direction];
}

Direction direction_parse(const char *name)
{
    Direction direction = DIR_N;
    while (direction < DIR_NONE && g_ascii_strcasecmp(name, NAMES[direction]) != 0) direction++;
    return direction;
}
