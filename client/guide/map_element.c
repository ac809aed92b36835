#include "client/guide/map_element.h"

#include "client/render/fog.h"
#include "common/base/each.h"

/* In units. A picture reaches so far beyond what is shown, and is painted again when the view leaves it. */
enum { KEPT_MARGIN = 48, ZOOM_FITTED_MAX = 12, ZOOM_MAX = 32, LABEL_GAP = 5 };
enum { PLANS_MAX = 4, LABELS_MAX = 32 };

/* Seconds. One that is shown again after longer is painted again, since its tiles may have changed. */
static const double KEPT_UNSEEN = 0.5;

typedef struct {
    char *map;
    Level *other; /* NULL for the one that the player is on, or that cannot be loaded */
    double zoom, shown_at, scale;
    PixelBox kept;
    SDL_Texture *picture, *fog;
    uint32_t fog_revision;
} Plan;

struct MapElements {
    Plan plans[PLANS_MAX];
};

/* How a map lies in its box in this frame. */
typedef struct {
    const HudFrame *frame;
    const Level *level;
    SDL_Rect box, area;     /* in units, and in pixels */
    PixelBox subject, view; /* what there is to show, and what is in the box */
    double scale;
    bool is_here, has_labels;
    const json_t *explored; /* NULL when all of it shows */
    SDL_Rect labels[LABELS_MAX];
    int label_count;
} Chart;

MapElements *map_elements_create(void)
{
    return g_new0(MapElements, 1);
}

static void drop_pictures(Plan *plan)
{
    g_clear_pointer(&plan->picture, SDL_DestroyTexture);
    g_clear_pointer(&plan->fog, SDL_DestroyTexture);
}

static void clear_plan(Plan *plan)
{
    drop_pictures(plan);
    g_clear_pointer(&plan->other, level_destroy);
    g_free(plan->map);
    *plan = (Plan){0};
}

void map_elements_forget(MapElements *maps)
{
    for (int i = 0; i < PLANS_MAX; i++) clear_plan(&maps->plans[i]);
}

void map_elements_destroy(MapElements *maps)
{
    map_elements_forget(maps);
    g_free(maps);
}

static Plan *find_plan(MapElements *maps, const HudFrame *frame, const char *map, double zoom)
{
    Plan *oldest = maps->plans;
    for (Plan *plan = maps->plans; plan < maps->plans + PLANS_MAX; plan++) {
        if (plan->map && frame->clock - frame->seconds - plan->shown_at > KEPT_UNSEEN) clear_plan(plan);
        if (g_strcmp0(plan->map, map) == 0 && plan->zoom == zoom) return plan;
        if (plan->shown_at < oldest->shown_at) oldest = plan;
    }
    clear_plan(oldest);
    *oldest = (Plan){g_strdup(map),
                     g_str_equal(map, frame->level->name) ? NULL : guide_load_level(frame, map, true), zoom};
    return oldest;
}

/* Round the player, unless all that there is to show fits. */
static PixelBox frame_view(const Chart *chart, bool is_zoomed, int margin)
{
    const Projection *projection = &chart->level->projection;
    PixelBox all = chart->subject;
    Pixel size = {(chart->area.w + 2 * margin) / chart->scale, (chart->area.h + 2 * margin) / chart->scale};
    Pixel centre = {(all.left + all.right) / 2, (all.top + all.bottom) / 2};
    if (chart->is_here && (is_zoomed || size.x < all.right - all.left || size.y < all.bottom - all.top))
        centre = projection_to_pixel(projection, chart->frame->replica->camera);
    return projection_frame(projection, centre, size);
}

/* `zoom` is in units for a tile. 0 fits the whole subject, if that leaves each tile a unit. */
static double choose_scale(const Chart *chart, double zoom)
{
    const Projection *projection = &chart->level->projection;
    double per_zoom = ui_scale(chart->frame->ui) / fmin(projection->tile.x, projection->tile.y);
    PixelBox all = chart->subject;
    double fitted =
        fmin(chart->area.w / (all.right - all.left), chart->area.h / (all.bottom - all.top)) / per_zoom;
    zoom = zoom > 0 ? CLAMP(zoom, 1, ZOOM_MAX) : CLAMP(fitted, 1, ZOOM_FITTED_MAX);
    /* Whole pixels for each tile, or seams would show. */
    return floor(zoom * ui_scale(chart->frame->ui)) / ui_scale(chart->frame->ui) * per_zoom;
}

static SDL_Texture *paint(const Plan *plan, const HudFrame *frame)
{
    if (!plan->other) return stage_draw_plan(frame->stage, plan->kept, plan->scale);
    FileSource source = asset_cache_source(connection_assets(frame->connection));
    MapPainter *painter = map_painter_create(frame->renderer, plan->other->map, &source, &(Error){0});
    if (!painter) return NULL;
    SDL_Texture *picture = map_draw_plan(frame->renderer, painter, &(MapFrame){plan->kept, plan->scale});
    map_painter_destroy(painter);
    return picture;
}

static void draw_ground(Plan *plan, const Chart *chart)
{
    const HudFrame *frame = chart->frame;
    PixelBox view = chart->view;
    if (plan->scale != chart->scale ||
        !pixel_box_contains(plan->kept, (Pixel){view.left + 1, view.top + 1}) ||
        !pixel_box_contains(plan->kept, (Pixel){view.right - 1, view.bottom - 1})) {
        drop_pictures(plan);
        plan->scale = chart->scale;
        plan->kept =
            frame_view(chart, plan->zoom > 0, plan->zoom > 0 ? KEPT_MARGIN * ui_scale(frame->ui) : 0);
        plan->picture = paint(plan, frame);
    }
    uint32_t revision = connection_panel_revision(frame->connection, "explored");
    if (chart->explored && (!plan->fog || plan->fog_revision != revision)) {
        g_clear_pointer(&plan->fog, SDL_DestroyTexture);
        plan->fog = fog_paint(frame->renderer, chart->explored, &chart->level->projection, plan->kept,
                              plan->scale / ui_scale(frame->ui), ui_rgba(frame->ui, COLOUR_SHADE),
                              ui_rgba(frame->ui, COLOUR_INK));
        plan->fog_revision = revision;
    }
    SDL_Rect place = {chart->area.x - (int)lround((view.left - plan->kept.left) * plan->scale),
                      chart->area.y - (int)lround((view.top - plan->kept.top) * plan->scale)};
    if (!plan->picture || SDL_QueryTexture(plan->picture, NULL, NULL, &place.w, &place.h) != 0) return;
    SDL_RenderCopy(frame->renderer, plan->picture, NULL, &place);
    if (chart->explored && plan->fog) SDL_RenderCopy(frame->renderer, plan->fog, NULL, &place);
}

static SDL_Rect tag_box(Ui *ui, SDL_Point foot, const char *text)
{
    SDL_Point size = ui_measure(ui, text, 0, (Look){TEXT_SMALL, .bold = true});
    return (SDL_Rect){foot.x - size.x / 2 - 2, foot.y - size.y, size.x + 4, size.y};
}

static void draw_tag(Ui *ui, SDL_Rect box, const char *text, Colour colour)
{
    ui_backing(ui, box, 1);
    ui_label(ui, box, text, (Look){TEXT_SMALL, colour, ALIGN_CENTRE, .bold = true});
}

/* Over its mark, or else wherever near it is free. */
static void draw_label(Chart *chart, SDL_Point at, const char *text, Colour colour)
{
    Ui *ui = chart->frame->ui;
    if (!chart->has_labels || !*text || chart->label_count == LABELS_MAX) return;
    int scale = ui_scale(ui);
    SDL_Rect area = chart->box;
    SDL_Rect box = tag_box(ui, (SDL_Point){at.x / scale, at.y / scale - LABEL_GAP}, text);
    box.x = MAX(area.x, MIN(box.x, area.x + area.w - box.w));
    const int tries[] = {0, box.h + 2 * LABEL_GAP, -box.h, 2 * box.h + 2 * LABEL_GAP};
    for (size_t i = 0; i < G_N_ELEMENTS(tries); i++) {
        SDL_Rect place = {box.x, box.y + tries[i], box.w, box.h};
        bool is_free = place.y >= area.y && place.y + place.h <= area.y + area.h;
        for (int j = 0; j < chart->label_count; j++)
            is_free &= !SDL_HasIntersection(&place, &chart->labels[j]);
        if (!is_free) continue;
        chart->labels[chart->label_count++] = place;
        draw_tag(ui, place, text, colour);
        return;
    }
}

/* One that is out of view keeps to the edge, and so shows the way. Gives where it is. */
static SDL_Point draw_mark(const Chart *chart, Point point, const char *name, double angle)
{
    const HudFrame *frame = chart->frame;
    const Picture *picture = pictures_get(frame->pictures, ui_format(frame->ui, "ui/map_%s", name));
    int scale = chart->has_labels ? ui_scale(frame->ui) : (2 * ui_scale(frame->ui) + 2) / 3;
    int width = picture->width * scale, height = picture->height * scale;
    Pixel at = projection_to_pixel(&chart->level->projection, point);
    double x = (at.x - chart->view.left) * chart->scale - width / 2.0,
           y = (at.y - chart->view.top) * chart->scale - height / 2.0;
    SDL_Rect box = {chart->area.x + (int)fmax(0, fmin(x, chart->area.w - width)),
                    chart->area.y + (int)fmax(0, fmin(y, chart->area.h - height)), width, height};
    picture_draw(frame->renderer, picture, NULL, box, (Brush){.angle = angle});
    return (SDL_Point){box.x + width / 2, box.y + height / 2};
}

static bool is_on(const Chart *chart, const json_t *thing)
{
    return g_str_equal(data_string(thing, "map"), chart->level->name) && data_has(thing, "x");
}

/* Of a map that nobody has been to, "?". */
static const char *place_title(const HudFrame *frame, const char *map)
{
    size_t i;
    const json_t *place;
    json_array_foreach (hud_panel(frame, "places"), i, place)
        if (g_str_equal(data_string(place, "map"), map)) return hud_text(frame, place, "title");
    return "?";
}

static void draw_doors(Chart *chart)
{
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_VALUE (LevelDoor, door, chart->level->doors) {
        Point at = guide_door_middle(door);
        if (g_str_equal(door->map, chart->level->name) ||
            (chart->explored && !fog_is_lifted(chart->explored, at)))
            continue;
        SDL_Point mark = draw_mark(chart, at, "door", 0);
        if (g_hash_table_add(named, (char *)door->map))
            draw_label(chart, mark, place_title(chart->frame, door->map), COLOUR_PALE);
    }
}

/* The maps between the player and the objective, along the bottom. */
static void draw_route(Chart *chart, const Guide *guide)
{
    Ui *ui = chart->frame->ui;
    if (guide_route(guide)->len < 2) return;
    g_autoptr(GString) route = g_string_new(NULL);
    FOR_EACH (const char, map, guide_route(guide)) {
        const char *title = place_title(chart->frame, map);
        if (!g_str_equal(title, "?") || !g_str_has_suffix(route->str, "?"))
            g_string_append_printf(route, "%s%s", route->len ? " › " : "", title);
    }
    SDL_Rect area = chart->box;
    const char *text = tr_with(ui, "The way: {places}", "places", route->str);
    draw_tag(ui, cut_bottom(&area, ui_line(ui)), text, COLOUR_ACCENT);
}

static void draw_quests(Chart *chart, const Guide *guide)
{
    const HudFrame *frame = chart->frame;
    const json_t *quest, *tracked = guide_objective(frame);
    size_t i;
    json_array_foreach (chart->has_labels ? hud_panel(frame, "journal") : NULL, i, quest) {
        const json_t *target = json_object_get(quest, "target");
        if (quest != tracked && is_on(chart, target))
            draw_label(chart, draw_mark(chart, data_point(target), "quest", 0),
                       hud_text(frame, quest, "title"), COLOUR_PALE);
    }
    Point goal;
    if (guide_goal(guide, frame, chart->level, &goal)) draw_mark(chart, goal, "goal", 0);
}

static void draw_people(Chart *chart, const Guide *guide)
{
    const HudFrame *frame = chart->frame;
    const Replica *replica = frame->replica;
    for (int i = 0; chart->is_here && i < replica->count; i++) {
        const ReplicaEntity *it = &replica->entities[i];
        if (it->info.kind == KIND_MONSTER) draw_mark(chart, it->at, it->info.boss ? "boss" : "monster", 0);
    }
    FOR_EACH_VALUE (Marker, marker, guide_markers(guide))
        if (g_str_equal(marker->map, chart->level->name)) draw_mark(chart, marker->at, "spot", 0);
    size_t i;
    const json_t *friend;
    json_array_foreach (hud_panel(frame, "party"), i, friend)
        if (is_on(chart, friend))
            draw_label(chart, draw_mark(chart, data_point(friend), "friend", 0), data_string(friend, "name"),
                       COLOUR_MAGIC);
    if (!chart->is_here || !replica->own) return;
    Direction facing = projection_to_screen(&chart->level->projection, replica->own->facing);
    draw_mark(chart, replica->own->at, "you", 360.0 * (facing - DIR_N) / DIR_NONE);
}

void map_element_draw(MapElements *maps, const HudFrame *frame, const Guide *guide, const Element *element,
                      SDL_Rect box)
{
    if (!frame->replica || SDL_RectEmpty(&box)) return;
    const char *map = element->fields[VIEW_PLACE] ? element_string(element, VIEW_PLACE) : frame->level->name;
    Plan *plan = find_plan(maps, frame, map, element_number(element, VIEW_ZOOM, 0));
    plan->shown_at = frame->clock;
    bool is_here = g_str_equal(map, frame->level->name);
    Chart chart = {frame,
                   is_here ? frame->level : plan->other,
                   box,
                   ui_pixels(frame->ui, box),
                   .is_here = is_here,
                   .has_labels = element_flag(element, VIEW_LABELS)};
    if (!chart.level) return;
    const json_t *explored = json_object_get(hud_panel(frame, "explored"), map);
    if (element_flag(element, VIEW_EXPLORED)) chart.explored = explored ? explored : json_null();
    chart.subject = fog_lifted_box(chart.explored, &chart.level->projection);
    chart.scale = choose_scale(&chart, plan->zoom);
    chart.view = frame_view(&chart, plan->zoom > 0, 0);

    SDL_Rect outer = ui_clip(frame->ui, box);
    draw_ground(plan, &chart);
    if (chart.has_labels) draw_doors(&chart);
    draw_quests(&chart, guide);
    draw_people(&chart, guide);
    if (chart.has_labels) draw_route(&chart, guide);
    ui_unclip(frame->ui, outer);
}
