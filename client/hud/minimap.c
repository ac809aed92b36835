#include "client/hud/minimap.h"

#include "common/base/each.h"

/* A picture of so many units round the camera is kept, and painted again when the view leaves it. */
enum { UNITS_PER_TILE = 2, KEPT_SIDE = 160, FRAME_WIDTH = 2 };

struct Minimap {
    SDL_Texture *picture;
    int ui_scale;
    PixelBox kept;
};

/* How the map lies in the box in this frame. */
typedef struct {
    const HudFrame *frame;
    SDL_Rect area; /* in pixels */
    PixelBox view;
    double scale;
} Plan;

Minimap *minimap_create(void)
{
    return g_new0(Minimap, 1);
}

void minimap_forget(Minimap *minimap)
{
    g_clear_pointer(&minimap->picture, SDL_DestroyTexture);
}

void minimap_destroy(Minimap *minimap)
{
    minimap_forget(minimap);
    g_free(minimap);
}

static PixelBox frame_camera(const HudFrame *frame, int width, int height, double scale)
{
    const Projection *projection = &frame->level->projection;
    return projection_frame(projection, projection_to_pixel(projection, frame->replica->camera),
                            (Pixel){width / scale, height / scale});
}

static bool holds(const Minimap *minimap, const Plan *plan)
{
    return minimap->picture && minimap->ui_scale == ui_scale(plan->frame->ui) &&
           pixel_box_contains(minimap->kept, (Pixel){plan->view.left + 1, plan->view.top + 1}) &&
           pixel_box_contains(minimap->kept, (Pixel){plan->view.right - 1, plan->view.bottom - 1});
}

static void paint(Minimap *minimap, const Plan *plan)
{
    const HudFrame *frame = plan->frame;
    minimap_forget(minimap);
    minimap->ui_scale = ui_scale(frame->ui);
    int side = KEPT_SIDE * minimap->ui_scale;
    minimap->kept = frame_camera(frame, side, side, plan->scale);
    minimap->picture = stage_draw_plan(frame->stage, minimap->kept, plan->scale);
}

/* One that is out of view keeps to the edge, and so shows the way. */
static void draw_dot(const Plan *plan, Point point, Colour colour, int side)
{
    Ui *ui = plan->frame->ui;
    Pixel at = projection_to_pixel(&plan->frame->level->projection, point);
    int rim = MAX(1, ui_scale(ui) / 2), half = side * ui_scale(ui) / 2 + rim;
    int x = (int)CLAMP((at.x - plan->view.left) * plan->scale, half, plan->area.w - half);
    int y = (int)CLAMP((at.y - plan->view.top) * plan->scale, half, plan->area.h - half);
    SDL_Rect dot = {plan->area.x + x - half, plan->area.y + y - half, 2 * half, 2 * half},
             inside = rect_inset(dot, rim, rim);
    ui_fill_pixels(ui, dot, COLOUR_INK);
    ui_fill_pixels(ui, inside, colour);
}

static void draw_dots(const Plan *plan, const Guide *guide)
{
    const HudFrame *frame = plan->frame;
    const Replica *replica = frame->replica;
    for (const ReplicaEntity *it = replica->entities; it < replica->entities + replica->count; it++)
        if (it->info.kind == KIND_MONSTER) draw_dot(plan, it->at, COLOUR_BAD, it->info.boss ? 4 : 2);

    size_t i;
    const json_t *friend;
    json_array_foreach (hud_panel(frame, "party"), i, friend)
        if (g_str_equal(data_string(friend, "map"), frame->level->name))
            draw_dot(plan, data_point(friend), COLOUR_MAGIC, 3);

    int pulse = fmod(frame->clock, 1) < 0.5 ? 4 : 3;
    FOR_EACH_VALUE (Marker, marker, guide_markers(guide))
        if (g_str_equal(marker->map, frame->level->name)) draw_dot(plan, marker->at, COLOUR_GOOD, pulse);
    Point goal;
    if (guide_goal(guide, &goal)) draw_dot(plan, goal, COLOUR_ACCENT, pulse);
    if (replica->own) draw_dot(plan, replica->own->at, COLOUR_TEXT, 3);
}

void minimap_draw(Minimap *minimap, const HudFrame *frame, const Guide *guide, SDL_Rect box)
{
    Ui *ui = frame->ui;
    ui_frame(ui, box, "ui/slot");
    if (!frame->replica) return;
    Plan plan = {frame, ui_pixels(ui, rect_inset(box, FRAME_WIDTH, FRAME_WIDTH))};
    Pixel tile = frame->level->projection.tile;
    plan.scale = UNITS_PER_TILE * ui_scale(ui) / fmin(tile.x, tile.y);
    plan.view = frame_camera(frame, plan.area.w, plan.area.h, plan.scale);
    if (!holds(minimap, &plan)) paint(minimap, &plan);

    SDL_Rect part = {(int)((plan.view.left - minimap->kept.left) * plan.scale),
                     (int)((plan.view.top - minimap->kept.top) * plan.scale), plan.area.w, plan.area.h};
    SDL_RenderCopy(frame->renderer, minimap->picture, &part, &plan.area);
    draw_dots(&plan, guide);
}
