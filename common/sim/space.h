/* The units of time and space. All are integers, so that every machine computes the same world. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TICKS_PER_SECOND = 30, TICK_MICROSECONDS = 1000000 / TICKS_PER_SECOND };
enum { CELL_SHIFT = 8, CELL = 1 << CELL_SHIFT };

/* In 256ths of a cell: x east, y south. Negative on infinite, staggered and hexagonal maps. */
typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    int32_t x, y;
} Cell;

typedef enum { DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW, DIR_NONE } Direction;

static inline Cell cell_at(Point point)
{
    return (Cell){point.x >> CELL_SHIFT, point.y >> CELL_SHIFT};
}

static inline Point cell_centre(Cell cell)
{
    return (Point){cell.x * CELL + CELL / 2, cell.y * CELL + CELL / 2};
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t point_distance_squared(Point a, Point b)
{
    int64_t dx = a.x - b.x, dy = a.y - b.y;
    return dx * dx + dy * dy;
}

int32_t point_distance(Point a, Point b);

/* `part` of `whole` of the way from one point to the other. */
Point point_between(Point from, Point to, int64_t part, int64_t whole);

/* Each part is -1, 0 or 1. */
Cell direction_offset(Direction direction);

/* The nearest of the eight; DIR_NONE for no distance. */
Direction direction_toward(Point from, Point to);

/* "n", "ne" and so on. */
const char *direction_name(Direction direction);

/* In any letter case; DIR_NONE when it is not one. */
Direction direction_parse(const char *name);
