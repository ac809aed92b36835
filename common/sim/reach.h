/* What a player can reach by pressing use. The server fires by this rule and the client prompts by it. */
#pragma once

#include "common/sim/space.h"

/* True when `target` is within `range` cells ahead: one cell wide for the first, three beyond it. */
bool reach_search(Point from, Direction facing, Point target, int range);

/* True when `point` is in the square of `range` cells round the cell of `centre`. */
bool reach_touch(Point point, Point centre, int range);
