#include "server/session/interest.h"

#include "common/base/each.h"
#include "common/base/prefetch.h"

enum { PATCH_SHIFT = CELL_SHIFT + 4, PATCH = 1 << PATCH_SHIFT, UNSEEN = 0xff };

typedef struct {
    EntityId id;
    uint32_t looks_revision;
    Replicated *replicated;
} Tracked;

/* One entity, this tick. */
typedef struct {
    Point at;
    uint8_t flags; /* SeenFlags or UNSEEN, */
    bool varies;   /* unless it may differ from one viewer to the next */
    Entity *entity;
    Replicated *replicated; /* once somebody has been offered it */
} Sighting;

typedef struct {
    uint32_t tick, first, count; /* a run of the sightings */
} Patch;

struct Interest {
    uint32_t tick;
    GArray *tracked; /* by entity slot */
    GArray *sightings;
    GPtrArray *patches; /* for each map that has been looked at, all of its own */
    GPtrArray *found;
};

static void clear_tracked(void *tracked)
{
    replicated_destroy(((Tracked *)tracked)->replicated);
}

Interest *interest_create(void)
{
    Interest *interest = g_new(Interest, 1);
    *interest =
        (Interest){0, g_array_new(FALSE, TRUE, sizeof(Tracked)), g_array_new(FALSE, FALSE, sizeof(Sighting)),
                   g_ptr_array_new_with_free_func(g_free), g_ptr_array_new()};
    g_array_set_clear_func(interest->tracked, clear_tracked);
    return interest;
}

void interest_destroy(Interest *interest)
{
    g_array_unref(interest->tracked);
    g_array_unref(interest->sightings);
    g_ptr_array_unref(interest->patches);
    g_ptr_array_unref(interest->found);
    g_free(interest);
}

static Replicated *replica_of(Interest *interest, const Entity *entity)
{
    if (entity_slot(entity->id) >= interest->tracked->len)
        g_array_set_size(interest->tracked, entity_slot(entity->id) + 1);
    Tracked *tracked = &g_array_index(interest->tracked, Tracked, entity_slot(entity->id));
    bool is_new = tracked->id != entity->id;
    if (!is_new && replicated_is_current(tracked->replicated, interest->tick)) return tracked->replicated;
    if (is_new) {
        clear_tracked(tracked);
        *tracked = (Tracked){entity->id, .replicated = replicated_create()};
    }
    const Body *body = &entity->body;
    EntityInfo info = {entity->id,
                       entity->name,
                       entity->sprite,
                       entity->kind,
                       entity->object ? entity->object->event->range : 0,
                       entity->boss,
                       entity->tint,
                       entity->sheerness};
    int32_t pace = body->impulse_ticks                ? 0
                   : entity->walk.mode == WALK_FOLLOW ? MAX(body->speed, PLAYER_SPEED)
                                                      : body->speed;
    EntityState state = {body->at,           (uint8_t)body->facing, (uint8_t)entity_pose(entity),
                         entity->pose_count, entity->health,        (uint8_t)pace};
    replicated_update(tracked->replicated, interest->tick,
                      is_new || tracked->looks_revision != entity->looks_revision ? &info : NULL, state);
    tracked->looks_revision = entity->looks_revision;
    return tracked->replicated;
}

static uint8_t flags_for(Entity *entity, const Client *viewer)
{
    Object *object = entity->object;
    if (!object) return 0;
    Presence presence = object_presence(object, viewer);
    if (!presence.visible) return UNSEEN;
    bool usable = presence.awake && object->event->trigger == TRIGGER_SEARCH &&
                  object_has_script(object, viewer ? viewer->character : NULL);
    return (presence.blocks ? SEEN_BLOCKER : 0) | (usable ? SEEN_USABLE : 0);
}

/* What a camera shows: a box of screen, and the part of the grid that covers it. */
typedef struct {
    const Projection *projection;
    PixelBox box;
    Area area;
} Frame;

static Frame frame_of(Place view)
{
    const Projection *projection = &view.map->level->projection;
    PixelBox box = projection_scope(projection, view.at);
    Area area = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    for (int corner = 0; corner < 4; corner++) {
        Point point = projection_to_point(
            projection, (Pixel){corner & 1 ? box.right : box.left, corner & 2 ? box.bottom : box.top});
        area = (Area){{MIN(area.min.x, point.x), MIN(area.min.y, point.y)},
                      {MAX(area.max.x, point.x), MAX(area.max.y, point.y)}};
    }
    return (Frame){projection, box, area};
}

static inline bool frame_shows(const Frame *frame, Point at)
{
    const Area *area = &frame->area;
    if (at.x < area->min.x || at.x > area->max.x || at.y < area->min.y || at.y > area->max.y) return false;
    bool is_square_on = frame->projection->east.y == 0;
    return is_square_on || pixel_box_contains(frame->box, projection_to_pixel(frame->projection, at));
}

void interest_find(Place view, GPtrArray *found)
{
    Frame frame = frame_of(view);
    map_find(view.map, frame.area, FIND_ALL, found);
    guint kept = 0;
    FOR_EACH (Entity, entity, found)
        if (frame_shows(&frame, entity->body.at)) found->pdata[kept++] = entity;
    found->len = kept;
}

static Cell patch_at(const Grid *grid, Point point)
{
    return (Cell){CLAMP(point.x - grid->left * CELL, 0, grid->width * CELL) >> PATCH_SHIFT,
                  CLAMP(point.y - grid->top * CELL, 0, grid->height * CELL) >> PATCH_SHIFT};
}

/* Two passes, since the second follows the pointers that the first has fetched. */
static void prefetch_found(const Interest *interest)
{
    FOR_EACH (Entity, entity, interest->found) {
        prefetch(entity, sizeof *entity);
        prefetch(entity->object, offsetof(Object, marks));
        if (entity_slot(entity->id) < interest->tracked->len)
            replicated_prefetch(g_array_index(interest->tracked, Tracked, entity_slot(entity->id)).replicated,
                                interest->tick);
    }
    FOR_EACH (Entity, entity, interest->found) {
        if (!entity->object) continue;
        prefetch(entity->object->facts, offsetof(Owner, newest));
        prefetch(entity->object->event, sizeof(LevelEvent));
    }
}

static Patch survey(Interest *interest, const Map *map, Cell which)
{
    const Grid *grid = &map->terrain.grid;
    Cell last = patch_at(grid, (Point){INT32_MAX / 2, INT32_MAX / 2});
    if (map->index >= interest->patches->len) g_ptr_array_set_size(interest->patches, (gint)map->index + 1);
    Patch **patches = (Patch **)&interest->patches->pdata[map->index];
    if (!*patches) *patches = g_new0(Patch, (size_t)(last.x + 1) * (size_t)(last.y + 1));
    Patch *patch = &(*patches)[which.y * (last.x + 1) + which.x];
    if (patch->tick == interest->tick) return *patch;

    Point corner = {grid->left * CELL + which.x * PATCH, grid->top * CELL + which.y * PATCH};
    map_find(map, (Area){corner, {corner.x + PATCH - 1, corner.y + PATCH - 1}}, FIND_ALL, interest->found);
    prefetch_found(interest);
    *patch = (Patch){interest->tick, interest->sightings->len, interest->found->len};
    g_array_set_size(interest->sightings, patch->first + patch->count);
    FOR_EACH (Entity, entity, interest->found)
        g_array_index(interest->sightings, Sighting, patch->first + entity_index) =
            (Sighting){entity->body.at, flags_for(entity, NULL),
                       entity->object && object_varies(entity->object), entity};
    return *patch;
}

void interest_offer(Interest *interest, uint32_t tick, Place view, const Client *viewer,
                    SnapshotWriter *writer)
{
    if (interest->tick != tick) interest->sightings->len = 0;
    interest->tick = tick;
    Frame frame = frame_of(view);
    const Grid *grid = &view.map->terrain.grid;
    const Entity *own = viewer && viewer->player && viewer->player->map == view.map ? viewer->player : NULL;
    if (own) snapshot_offer(writer, replica_of(interest, own), 0, 0);

    Cell first = patch_at(grid, frame.area.min), last = patch_at(grid, frame.area.max);
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            Patch patch = survey(interest, view.map, (Cell){x, y});
            for (uint32_t i = patch.first; i < patch.first + patch.count; i++) {
                Sighting *seen = &g_array_index(interest->sightings, Sighting, i);
                if (!frame_shows(&frame, seen->at) || seen->entity == own) continue;
                uint8_t flags = seen->varies ? flags_for(seen->entity, viewer) : seen->flags;
                if (flags == UNSEEN) continue;
                if (!seen->replicated) seen->replicated = replica_of(interest, seen->entity);
                snapshot_offer(writer, seen->replicated, flags,
                               MAX(ABS(seen->at.x - view.at.x), ABS(seen->at.y - view.at.y)));
            }
        }
    }
}
