#include "client/bot/walker.h"

#include "common/base/each.h"
#include "common/level/border.h"
#include "common/sim/path.h"
#include "common/sim/reach.h"

enum {
    STUCK_TICKS = 4,
    RETRY_TICKS = 10,
    PATIENCE_TICKS = 3 * TICKS_PER_SECOND, /* for someone to get out of the way */
    SPARE_TICKS = 30 * TICKS_PER_SECOND,   /* beyond DETOUR times the longest way found */
    DETOUR = 4,
    RANGE_TRIED_MAX = 4,
};

typedef struct {
    int ticks, longest_ticks, blocked_ticks, still_ticks;
    bool planned, reaching;
    bool at_end; /* of the plan; the step that turns to face the goal does not undo that */
    uint32_t level_revision;
    Cell goal;
    guint next; /* in the path */
    Point was_at;
} Walk;

struct Walker {
    PathFinder *finder;
    GArray *path;  /* of Cell */
    GArray *snags; /* of Cell: free by the map, but the player stuck on the way into them */
    Walk walk;
};

/* What one call works with. */
typedef struct {
    const Level *level;
    const Grid *grid;
    const Body *body;
    Blockers blockers;
    WalkGoal goal;
} Ground;

Walker *walker_create(void)
{
    Walker *walker = g_new0(Walker, 1);
    walker->finder = path_finder_create();
    walker->path = g_array_new(FALSE, FALSE, sizeof(Cell));
    walker->snags = g_array_new(FALSE, FALSE, sizeof(Cell));
    return walker;
}

void walker_destroy(Walker *walker)
{
    if (!walker) return;
    path_finder_destroy(walker->finder);
    g_array_unref(walker->path);
    g_array_unref(walker->snags);
    g_free(walker);
}

void walker_reset(Walker *walker)
{
    walker->walk = (Walk){0};
    g_array_set_size(walker->snags, 0);
}

static const LevelDoor *aimed_door(const Ground *ground)
{
    return ground->goal.beside ? NULL : level_door_at(ground->level, ground->goal.at);
}

/* Closes each cell of which a door covers more than the rim. */
static void close_doors(const Ground *ground, GridBuffer *open)
{
    const Grid *grid = ground->grid;
    const LevelDoor *aimed = aimed_door(ground), *underfoot = level_door_at(ground->level, ground->body->at);
    FOR_EACH_VALUE (LevelDoor, door, ground->level->doors) {
        if (door == aimed || door == underfoot || door_is_border(door)) continue;
        Cell first = cell_at((Point){door->min.x + CELL / 4, door->min.y + CELL / 4});
        Cell last = cell_at((Point){door->max.x - CELL / 4, door->max.y - CELL / 4});
        for (int32_t y = MAX(first.y, grid->top); y <= MIN(last.y, grid->top + grid->height); y++)
            for (int32_t x = MAX(first.x, grid->left); x <= MIN(last.x, grid->left + grid->width); x++)
                if (ground->goal.beside || !cell_equal((Cell){x, y}, cell_at(ground->goal.at)))
                    grid_set_solid(open, (Cell){x, y}, true);
    }
}

static bool search(Walker *walker, const Ground *ground, const Grid *grid, Blockers blockers)
{
    Cell goal = cell_at(ground->goal.at);
    PathQuery query = {
        .from = cell_at(ground->body->at), .to = goal, .beside = ground->goal.beside, .blockers = blockers};
    if ((query.beside || !grid_solid(grid, goal)) && path_find(walker->finder, grid, &query, walker->path))
        return true;

    /* Someone behind a counter is spoken to across it. */
    query.beside = false;
    for (int away = 2; ground->goal.beside && away <= MIN(ground->goal.range, RANGE_TRIED_MAX); away++) {
        for (Direction side = DIR_N; side < DIR_NONE; side += 2) {
            query.to =
                (Cell){goal.x + direction_offset(side).x * away, goal.y + direction_offset(side).y * away};
            if (!grid_solid(grid, query.to) && path_find(walker->finder, grid, &query, walker->path))
                return true;
        }
    }
    return false;
}

/* False when there is no way, and waiting for one is no use. */
static bool plan(Walker *walker, const Ground *ground)
{
    Walk *walk = &walker->walk;
    g_auto(GridBuffer) open = grid_copy(ground->grid);
    close_doors(ground, &open);
    if (!search(walker, ground, &open.grid, (Blockers){0})) return false;

    FOR_EACH_VALUE (Cell, snag, walker->snags) grid_set_solid(&open, *snag, true);
    walk->planned = search(walker, ground, &open.grid, ground->blockers);
    if (!walk->planned) {
        g_array_set_size(walker->snags, 0);
        return true;
    }
    if (walker->path->len == 0) g_array_append_vals(walker->path, (Cell[]){cell_at(ground->body->at)}, 1);
    walk->next = 0;
    walk->at_end = false;
    walk->still_ticks = 0;
    walk->longest_ticks =
        MAX(walk->longest_ticks, (int)walker->path->len * CELL / MAX(ground->body->speed, 1));
    return true;
}

static int32_t tolerance(const Body *body)
{
    return MIN(body->speed / 2 + 1, CELL / 2 - 1);
}

/* DIR_NONE once no step would come nearer. */
static Direction head_for(const Body *body, Point to)
{
    Point by = {to.x - body->at.x, to.y - body->at.y};
    int32_t near = tolerance(body);
    return direction_toward((Point){0},
                            (Point){(by.x > near) - (by.x < -near), (by.y > near) - (by.y < -near)});
}

static Point waypoint(const Walker *walker, const Ground *ground)
{
    Point centre = cell_centre(g_array_index(walker->path, Cell, walker->walk.next));
    if (ground->goal.beside || walker->walk.next + 1 < walker->path->len) return centre;
    int32_t room = CELL / 2 - 1 - tolerance(ground->body);
    Point by = {CLAMP(ground->goal.at.x - centre.x, -room, room),
                CLAMP(ground->goal.at.y - centre.y, -room, room)};
    /* No nearer to a wall than a walker can stand, or it would be eased round the wall's corner. */
    return move_slide(centre, by, ground->grid, ground->blockers);
}

static Direction side_toward(Cell from, Cell to)
{
    return direction_toward(cell_centre(from), cell_centre(to));
}

/* True when the player stands square to the goal and next to it, wherever the plan was leading. */
static bool is_beside(const Ground *ground)
{
    const Body *body = ground->body;
    Cell here = cell_at(body->at), there = cell_at(ground->goal.at);
    Direction toward = side_toward(here, there);
    /* Turning takes a step, which from too near would end on top of a goal that does not block. */
    Body turned = *body;
    if (body->facing != toward) move_step(&turned, toward, ground->grid, ground->blockers);
    return ABS(here.x - there.x) + ABS(here.y - there.y) == 1 && !cell_equal(cell_at(turned.at), there) &&
           point_distance(body->at, ground->goal.at) <= CELL + body->speed &&
           reach_search(ground->grid, body->at, toward, ground->goal.at, 1);
}

static WalkResult finish(const Ground *ground, Direction *direction)
{
    Direction toward = side_toward(cell_at(ground->body->at), cell_at(ground->goal.at));
    if (!ground->goal.beside || ground->body->facing == toward) return WALK_ARRIVED;
    *direction = toward;
    return WALK_GOING;
}

static bool plan_holds(Walker *walker, const Ground *ground)
{
    const Walk *walk = &walker->walk;
    Cell here = cell_at(ground->body->at), next = g_array_index(walker->path, Cell, walk->next);
    if (walk->still_ticks >= STUCK_TICKS && !cell_equal(here, next)) {
        g_array_append_val(walker->snags, next);
        return false;
    }
    return cell_equal(walk->goal, cell_at(ground->goal.at)) && ABS(next.x - here.x) <= 1 &&
           ABS(next.y - here.y) <= 1 &&
           move_fits(cell_centre(next), ground->grid,
                     cell_equal(here, next) ? (Blockers){0} : ground->blockers);
}

static WalkResult follow_plan(Walker *walker, const Ground *ground, Direction *direction)
{
    Walk *walk = &walker->walk;
    while (!walk->at_end) {
        bool as_near_as_it_gets = walk->still_ticks >= STUCK_TICKS;
        *direction = as_near_as_it_gets ? DIR_NONE : head_for(ground->body, waypoint(walker, ground));
        if (*direction != DIR_NONE) return WALK_GOING;
        walk->at_end = walk->next + 1 == walker->path->len;
        walk->next += !walk->at_end;
        walk->still_ticks = 0;
    }
    return finish(ground, direction);
}

/* Known beforehand, because on a fast link the server acts on a step before its result can be seen. */
static bool step_reaches(const Ground *ground, Direction direction)
{
    Body next = *ground->body;
    move_step(&next, direction, ground->grid, ground->blockers);
    const LevelDoor *door = aimed_door(ground);
    return !ground->goal.beside && (cell_equal(cell_at(next.at), cell_at(ground->goal.at)) ||
                                    (door && level_door_at(ground->level, next.at) == door));
}

static bool is_taken(const Walk *walk, const Ground *ground)
{
    const LevelDoor *door = aimed_door(ground);
    return point_distance(ground->body->at, walk->was_at) > CELL ||
           (door && level_door_at(ground->level, ground->body->at) == door &&
            level_door_at(ground->level, walk->was_at) != door);
}

static WalkResult steer(Walker *walker, const Connection *connection, WalkGoal goal, Direction *direction)
{
    Walk *walk = &walker->walk;
    Ground ground = {connection_level(connection), connection_grid(connection), connection_body(connection),
                     connection_blockers(connection), goal};
    const Body *body = ground.body;
    *direction = DIR_NONE;
    if (++walk->ticks > SPARE_TICKS + DETOUR * walk->longest_ticks) return WALK_NO_WAY;
    if (body->held || body->impulse_ticks) return WALK_GOING;

    if (walk->reaching && is_taken(walk, &ground)) return WALK_TAKEN;
    walk->still_ticks = point_equal(body->at, walk->was_at) ? walk->still_ticks + 1 : 0;
    walk->was_at = body->at;
    if (goal.beside && is_beside(&ground)) return finish(&ground, direction);

    walk->planned = walk->planned && walk->level_revision == connection_level_revision(connection) &&
                    plan_holds(walker, &ground);
    if (!walk->planned) {
        walk->goal = cell_at(goal.at);
        walk->level_revision = connection_level_revision(connection);
        if (walk->blocked_ticks % RETRY_TICKS == 0 && !plan(walker, &ground)) return WALK_NO_WAY;
        if (!walk->planned) return ++walk->blocked_ticks > PATIENCE_TICKS ? WALK_NO_WAY : WALK_GOING;
        walk->blocked_ticks = 0;
    }
    WalkResult result = follow_plan(walker, &ground, direction);
    walk->reaching = result == WALK_GOING && step_reaches(&ground, *direction);
    return walk->reaching ? WALK_REACHING : result;
}

WalkResult walker_steer(Walker *walker, const Connection *connection, WalkGoal goal, Direction *direction)
{
    const Level *level = connection_level(connection);
    const LevelDoor *door = goal.beside ? NULL : level_door_at(level, goal.at);
    if (!door || !door_is_border(door)) return steer(walker, connection, goal, direction);

    /* A goal beyond a border is reached by walking to the map's last cell, and on. */
    Cell last = cell_at(goal.at);
    for (int i = 0; i < 2 && !level_is_on_map(level, last); i++)
        last = (Cell){last.x - door->outward.x, last.y - door->outward.y};
    if (cell_equal(cell_at(connection_body(connection)->at), last)) {
        *direction = side_toward((Cell){0, 0}, door->outward);
        return ++walker->walk.blocked_ticks > PATIENCE_TICKS ? WALK_NO_WAY : WALK_REACHING;
    }
    WalkResult result = steer(walker, connection, (WalkGoal){cell_centre(last)}, direction);
    return result == WALK_REACHING ? WALK_GOING : result;
}
