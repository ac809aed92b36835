#include "common/sim/move.h"

#include <glib.h>

enum { CONTACT = BODY_RADIUS + BLOCKER_RADIUS, DIAGONAL_SHARE = 181, CORNER_REACH = 96, PROBE_STEP = 8 };

static Point as_seen(Point blocker)
{
    return (Point){blocker.x & -SEEN_STEP, blocker.y & -SEEN_STEP};
}

static int32_t first_cell(int32_t centre)
{
    return (centre - BODY_RADIUS) >> CELL_SHIFT;
}

static int32_t last_cell(int32_t centre)
{
    return (centre + BODY_RADIUS - 1) >> CELL_SHIFT;
}

static Point swapped_if(bool swap, Point point)
{
    return swap ? (Point){point.y, point.x} : point;
}

/* How much of `by`, less than a cell, is free along one axis. The axis is called x throughout. */
static int32_t free_distance(Point from, bool vertical, int32_t by, const Grid *grid, Blockers blockers)
{
    if (by == 0) return 0;
    Point at = swapped_if(vertical, from);
    int32_t sign = by > 0 ? 1 : -1, room = ABS(by);
    int32_t edge = by > 0 ? last_cell(at.x) : first_cell(at.x);
    /* A script may have put it too near a wall. It can come away, but go no deeper. */
    Cell centre = cell_at(from), leading = vertical ? (Cell){centre.x, edge} : (Cell){edge, centre.y};
    if (grid_solid(grid, leading) && !grid_solid(grid, centre)) return 0;

    int32_t gap = by > 0 ? (edge + 1) * CELL - BODY_RADIUS - at.x : at.x - BODY_RADIUS - edge * CELL;
    for (int32_t row = first_cell(at.y); gap < room && row <= last_cell(at.y); row++)
        if (grid_solid(grid, vertical ? (Cell){row, edge + sign} : (Cell){edge + sign, row})) room = gap;

    for (int i = 0; i < blockers.count; i++) {
        Point blocker = swapped_if(vertical, as_seen(blockers.at[i]));
        gap = (blocker.x - at.x) * sign - CONTACT;
        if (gap >= 0 && ABS(blocker.y - at.y) < CONTACT) room = MIN(room, gap);
    }
    return room * sign;
}

Point move_slide(Point from, Point by, const Grid *grid, Blockers blockers)
{
    from.x += free_distance(from, false, CLAMP(by.x, -SPEED_MAX, SPEED_MAX), grid, blockers);
    from.y += free_distance(from, true, CLAMP(by.y, -SPEED_MAX, SPEED_MAX), grid, blockers);
    return from;
}

/* Walking square into the edge of an opening eases the walker into it. */
static Point round_corner(Point at, Cell heading, int32_t speed, const Grid *grid, Blockers blockers)
{
    for (int32_t aside = PROBE_STEP; aside <= CORNER_REACH; aside += PROBE_STEP) {
        for (int32_t side = -1; side <= 1; side += 2) {
            Point across = {heading.y * side, heading.x * side};
            Point beside = move_slide(at, (Point){across.x * aside, across.y * aside}, grid, blockers);
            if (point_equal(move_slide(beside, (Point){heading.x, heading.y}, grid, blockers), beside))
                continue;
            int32_t step = MIN(aside, speed);
            return move_slide(at, (Point){across.x * step, across.y * step}, grid, blockers);
        }
    }
    return at;
}

static Point stride(Cell heading, int32_t speed)
{
    int32_t step = heading.x && heading.y ? speed * DIAGONAL_SHARE / CELL : speed;
    return (Point){heading.x * step, heading.y * step};
}

void move_step(Body *body, Direction wish, const Grid *grid, Blockers blockers)
{
    if (body->impulse_ticks > 0) {
        body->at = move_slide(body->at, body->impulse, grid, blockers);
        if (--body->impulse_ticks == 0) body->impulse = (Point){0, 0};
        return;
    }
    if (body->held || wish == DIR_NONE) return;

    Cell heading = direction_offset(wish);
    bool diagonal = heading.x && heading.y;
    Point to = move_slide(body->at, stride(heading, body->speed), grid, blockers);
    if (!diagonal && point_equal(to, body->at)) to = round_corner(to, heading, body->speed, grid, blockers);
    body->at = to;
    body->facing = wish;
}

Point move_drift(Point from, Point drift, const Grid *grid, Blockers blockers)
{
    Point to = move_slide(from, drift, grid, blockers);
    if (!drift.x == !drift.y || !point_equal(to, from)) return to;
    Cell heading = {CLAMP(drift.x, -1, 1), CLAMP(drift.y, -1, 1)};
    return round_corner(from, heading, ABS(drift.x + drift.y), grid, blockers);
}

bool move_player(Body *body, PlayerInput input, Point drift, const Grid *grid, Blockers blockers)
{
    bool dashes = input.buttons & BUTTON_DODGE && move_can_dash(body);
    body->dash_wait = dashes ? body->dash.rest : MAX(body->dash_wait - 1, 0);
    if (dashes) {
        if (input.direction != DIR_NONE) body->facing = input.direction;
        body->impulse = stride(direction_offset(body->facing), body->dash.speed);
        body->impulse_ticks = body->dash.ticks;
    }
    move_step(body, input.direction, grid, blockers);
    if (move_is_carried(body, drift)) body->at = move_drift(body->at, drift, grid, blockers);
    if (input.aim && !body->held) body->facing = input.aim - 1;
    return dashes;
}

bool move_fits(Point at, const Grid *grid, Blockers blockers)
{
    for (int32_t y = first_cell(at.y); y <= last_cell(at.y); y++)
        for (int32_t x = first_cell(at.x); x <= last_cell(at.x); x++)
            if (grid_solid(grid, (Cell){x, y})) return false;
    for (int i = 0; i < blockers.count; i++) {
        Point blocker = as_seen(blockers.at[i]);
        if (ABS(blocker.x - at.x) < CONTACT && ABS(blocker.y - at.y) < CONTACT) return false;
    }
    return true;
}

bool move_line_clear(Point from, Point to, const Grid *grid, Blockers blockers)
{
    int64_t dx = to.x - from.x, dy = to.y - from.y;
    int64_t steps = MAX(ABS(dx), ABS(dy)) / (CELL / 4) + 1;
    for (int64_t i = 1; i <= steps; i++)
        if (!move_fits(point_between(from, to, i, steps), grid, blockers)) return false;
    return true;
}
