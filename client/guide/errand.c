#include "client/guide/errand.h"

#include "client/hud/controls.h"
#include "client/hud/look.h"
#include "common/base/each.h"
#include "common/sim/path.h"
#include "common/sim/reach.h"

enum { EFFORT = 4000, DEAD_ENDS_MAX = 3, CLICK_MARGIN = 2, ON_LINE = CELL / 6 };

/* Not seconds, since a window that draws slowly walks slowly too. */
enum { STUCK_INPUTS = TICKS_PER_SECOND * 4 / 5 };

struct Errand {
    uint32_t target; /* 0 for none */
    PathFinder *finder;
    GArray *cells;
    Cell planned_from, planned_to;
    uint64_t planned_at; /* in inputs made */
    int dead_ends;       /* times that it has come as near as it can */
};

Errand *errand_create(void)
{
    Errand *errand = g_new0(Errand, 1);
    errand->finder = path_finder_create();
    errand->cells = g_array_new(false, false, sizeof(Cell));
    return errand;
}

void errand_destroy(Errand *errand)
{
    path_finder_destroy(errand->finder);
    g_array_unref(errand->cells);
    g_free(errand);
}

/* The foremost that can be used. A click in a fight is a blow. */
static const Figure *find_pointed_at(const HudFrame *frame)
{
    SDL_Point pointer = input_pointer(frame->input).at;
    const Figure *found = NULL;
    int margin = CLICK_MARGIN * stage_scale(frame->stage), front = 0;
    FOR_EACH (Figure, figure, stage_figures(frame->stage)) {
        const ReplicaEntity *entity = &figure->entity;
        if (entity->info.kind == KIND_MONSTER &&
            point_distance(entity->at, hud_own(frame)->at) < REACH_THREAT)
            return NULL;
        if (!entity->usable) continue;
        SDL_Rect box = rect_inset(hud_figure_box(frame, figure), -margin, -margin);
        if (!SDL_PointInRect(&pointer, &box) || (found && box.y + box.h < front)) continue;
        found = figure;
        front = box.y + box.h;
    }
    return found;
}

void errand_listen(Errand *errand, const HudFrame *frame, bool active)
{
    const Input *input = frame->input;
    const Body *body = connection_body(frame->connection);
    if (!active || !body || body->held || !hud_own(frame)) {
        errand->target = 0;
        return;
    }
    if (input_direction(input) != DIR_NONE || input_held(input, ACTION_WALK_TO_POINTER) ||
        input_pressed(input, ACTION_ATTACK) || input_pressed(input, ACTION_DODGE))
        errand->target = 0;
    const Figure *figure = ui_hovering(frame->ui, ui_screen(frame->ui)) ? find_pointed_at(frame) : NULL;
    if (!figure) return;
    if (controls_usable(frame) != NULL && controls_usable(frame)->info.id == figure->entity.info.id) return;
    if (!errand->target)
        hud_picture_above(frame, "ui/more", hud_above_head(frame, figure), ui_scale(frame->ui));
    if (!ui_take_click(frame->ui, ui_screen(frame->ui))) return;
    input_consume(frame->input);
    *errand = (Errand){figure->entity.info.id, errand->finder, errand->cells, .planned_from = {G_MAXINT32},
                       .planned_at = connection_link(frame->connection).inputs};
}

/* The way to face so that use would reach it from here, or DIR_NONE. */
static Direction facing_for(const Grid *grid, Point from, const ReplicaEntity *target)
{
    Direction toward = direction_toward(from, target->newest.at);
    return toward != DIR_NONE && reach_search(grid, from, toward, target->newest.at, target->info.range)
               ? toward
               : DIR_NONE;
}

static Direction step_toward(Point from, Point to)
{
    Point step = {abs(to.x - from.x) > ON_LINE ? (to.x > from.x ? CELL : -CELL) : 0,
                  abs(to.y - from.y) > ON_LINE ? (to.y > from.y ? CELL : -CELL) : 0};
    return direction_toward((Point){0}, step);
}

/* Where there is no way to it, as behind a counter, this leads as near as can be. */
static Direction find_way(Errand *errand, const HudFrame *frame, Point from, Point to)
{
    if (!cell_equal(errand->planned_from, cell_at(from)) || !cell_equal(errand->planned_to, cell_at(to))) {
        errand->planned_from = cell_at(from);
        errand->planned_to = cell_at(to);
        errand->planned_at = connection_link(frame->connection).inputs;
        PathQuery query = {cell_at(from), cell_at(to), true, connection_blockers(frame->connection), EFFORT};
        g_array_set_size(errand->cells, 0);
        path_find(errand->finder, &connection_terrain(frame->connection)->grid, &query, errand->cells);
        errand->dead_ends += errand->cells->len == 0;
    }
    return step_toward(from, errand->cells->len ? cell_centre(g_array_index(errand->cells, Cell, 0)) : to);
}

void errand_steer(Errand *errand, const HudFrame *frame)
{
    const Figure *figure = errand->target ? stage_figure(frame->stage, errand->target) : NULL;
    bool is_stuck = connection_link(frame->connection).inputs - errand->planned_at > STUCK_INPUTS;
    if (!figure || !figure->entity.usable || is_stuck || errand->dead_ends > DEAD_ENDS_MAX) {
        errand->target = 0;
        return;
    }
    const ReplicaEntity *target = &figure->entity, *usable = controls_usable(frame);
    if (usable && usable->info.id == errand->target) {
        connection_steer(frame->connection, DIR_NONE, 0, BUTTON_USE);
        errand->target = 0;
        return;
    }
    Point at = connection_body(frame->connection)->at;
    Direction way = facing_for(&connection_terrain(frame->connection)->grid, at, target);
    connection_steer(frame->connection,
                     way != DIR_NONE ? way : find_way(errand, frame, at, target->newest.at), 0, 0);
    hud_picture_above(frame, "ui/more", hud_above_head(frame, figure), ui_scale(frame->ui));
}
