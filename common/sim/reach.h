/* What a player can reach by pressing use. The server fires by this rule and the client prompts by it. */
#pragma once

#include "common/sim/figure.h"
#include "common/sim/grid.h"

/* Use is for a fallen friend who is this near, whatever else is in reach. And it is not for a companion while
 * a monster is this near. */
enum { REACH_FALLEN = CELL * 9 / 5, REACH_THREAT = 5 * CELL };

/* True when `target` is within `range` cells ahead: one cell wide for the first, three beyond it. A range
 * of 1 does not pass between two walls that meet at a corner. A longer one reaches over walls, as over a
 * counter. */
bool reach_search(const Grid *grid, Point from, Direction facing, Point target, int range);

/* Of those within reach, the lowest is used: the nearest that is ahead, then what is underfoot, and only then
 * a companion, who is always close by. */
int64_t reach_rank(Point from, Point target, EntityKind kind);

/* True when `point` is in the square of `range` cells round the cell of `centre`. */
bool reach_touch(Point point, Point centre, int range);
