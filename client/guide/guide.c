#include "client/guide/guide.h"

#include "common/base/each.h"
#include "common/mission/atlas.h"

enum { MARKERS_MAX = 16, MAPS_SEARCHED_MAX = 256 };

static const double MARKER_SECONDS = 20;

struct Guide {
    GArray *markers;
    GHashTable *neighbours; /* a map's name to a GPtrArray of the names that its doors lead to */
    GPtrArray *route;
};

Guide *guide_create(void)
{
    Guide *guide = g_new0(Guide, 1);
    guide->markers = g_array_new(false, false, sizeof(Marker));
    guide->neighbours =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    guide->route = g_ptr_array_new_with_free_func(g_free);
    return guide;
}

void guide_destroy(Guide *guide)
{
    g_array_unref(guide->markers);
    g_hash_table_unref(guide->neighbours);
    g_ptr_array_unref(guide->route);
    g_free(guide);
}

void guide_forget_maps(Guide *guide)
{
    g_hash_table_remove_all(guide->neighbours);
}

void guide_add_marker(Guide *guide, const HudFrame *frame, const json_t *cue)
{
    Marker marker = {.at = data_point(cue), .dropped_at = frame->clock};
    g_strlcpy(marker.from, data_string(cue, "from"), sizeof marker.from);
    g_strlcpy(marker.map, data_string(cue, "map"), sizeof marker.map);
    for (guint i = guide->markers->len; i-- > 0;)
        if (g_str_equal(g_array_index(guide->markers, Marker, i).from, marker.from))
            g_array_remove_index(guide->markers, i);
    if (guide->markers->len == MARKERS_MAX) g_array_remove_index(guide->markers, 0);
    g_array_append_val(guide->markers, marker);
    audio_play(frame->audio, "marker");
}

const GArray *guide_markers(const Guide *guide)
{
    return guide->markers;
}

const json_t *guide_objective(const HudFrame *frame)
{
    int row = data_count(hud_panel(frame, "guide"), "row");
    const json_t *quest = json_array_get(hud_panel(frame, "journal"), (size_t)MAX(row - 1, 0));
    return data_flag(quest, "done") ? NULL : quest;
}

Level *guide_load_level(const HudFrame *frame, const char *name, bool with_images)
{
    const AssetCache *assets = connection_assets(frame->connection);
    FileSource source = asset_cache_source(assets);
    source.without_images = !with_images;
    Level *level = NULL;
    Error ignored;
    for (const char *const *ending = (const char *const[]){"tmx", "tmj", "json", NULL}; *ending && !level;
         ending++)
        level = atlas_load_level(asset_cache_open(assets, ATLAS_ASSET), source,
                                 ui_format(frame->ui, "maps/%s.%s", name, *ending), name, &ignored);
    return level;
}

static void learn_doors(Guide *guide, const char *name, const Level *level)
{
    GPtrArray *neighbours = g_ptr_array_new_with_free_func(g_free);
    g_hash_table_insert(guide->neighbours, g_strdup(name), neighbours);
    if (!level) return;
    FOR_EACH_VALUE (LevelDoor, door, level->doors) g_ptr_array_add(neighbours, g_strdup(door->map));
}

typedef struct {
    const char *map;
    int from; /* the step before, or -1 */
} Step;

static void add_step(GArray *steps, Step step)
{
    FOR_EACH_VALUE (Step, earlier, steps)
        if (g_str_equal(earlier->map, step.map)) return;
    if (steps->len < MAPS_SEARCHED_MAX) g_array_append_val(steps, step);
}

/* A breadth-first search that reads at most one more map in a frame, and finds nothing until it is through.
 */
static void find_route(Guide *guide, const HudFrame *frame, const char *wanted)
{
    if (!g_hash_table_contains(guide->neighbours, frame->level->name))
        learn_doors(guide, frame->level->name, frame->level);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(Step));
    add_step(steps, (Step){frame->level->name, -1});
    for (int i = 0; i < (int)steps->len; i++) {
        const char *map = g_array_index(steps, Step, i).map;
        if (g_str_equal(map, wanted)) {
            for (; i >= 0; i = g_array_index(steps, Step, i).from)
                g_ptr_array_insert(guide->route, 0, g_strdup(g_array_index(steps, Step, i).map));
            return;
        }
        const GPtrArray *neighbours = g_hash_table_lookup(guide->neighbours, map);
        if (!neighbours) {
            g_autoptr(Level) level = guide_load_level(frame, map, false);
            learn_doors(guide, map, level);
            return;
        }
        FOR_EACH (char, name, neighbours) add_step(steps, (Step){name, i});
    }
}

void guide_update(Guide *guide, const HudFrame *frame)
{
    while (guide->markers->len &&
           frame->clock - g_array_index(guide->markers, Marker, 0).dropped_at > MARKER_SECONDS)
        g_array_remove_index(guide->markers, 0);

    const char *map = data_string(json_object_get(guide_objective(frame), "target"), "map");
    g_ptr_array_set_size(guide->route, 0);
    if (frame->level && *map && !hud_panel(frame, "boss")) find_route(guide, frame, map);
}

const GPtrArray *guide_route(const Guide *guide)
{
    return guide->route;
}

Point guide_door_middle(const LevelDoor *door)
{
    return (Point){(door->min.x + door->max.x) / 2, (door->min.y + door->max.y) / 2};
}

bool guide_goal(const Guide *guide, const HudFrame *frame, const Level *level, Point *goal)
{
    const json_t *target = json_object_get(guide_objective(frame), "target");
    *goal = data_point(target);
    if (g_str_equal(data_string(target, "map"), level->name))
        return data_has(target, "x") && !hud_panel(frame, "boss");
    guint place;
    if (!g_ptr_array_find_with_equal_func(guide->route, level->name, g_str_equal, &place) ||
        place + 1 == guide->route->len)
        return false;
    FOR_EACH_VALUE (LevelDoor, door, level->doors) {
        *goal = guide_door_middle(door);
        if (g_str_equal(door->map, guide->route->pdata[place + 1])) return true;
    }
    return false;
}
