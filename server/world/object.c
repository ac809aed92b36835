#include "server/world/object.h"

#include "common/base/each.h"
#include "server/world/world.h"

static const char *const MARK_NAMES[MARK_COUNT] = {
    "state",   "next",      "paused until", "vanished until",  "lurking until",
    "removed", "auto next", "place",        "spawn",           "occupied by",
    "map",     "arrival",   "leader",       "leader distance", "replaces",
    "home"};

const char *mark_name(Mark mark)
{
    return MARK_NAMES[mark];
}

void mark_write_place(Slot *slot, Point at, Direction facing)
{
    char text[64];
    g_snprintf(text, sizeof text, "%d %d %s", at.x, at.y, direction_name(facing));
    slot_write(slot, STRING_VALUE(text));
}

bool mark_read_place(Value saved, Point *at, Direction *facing)
{
    char *rest;
    at->x = (int32_t)strtol(value_string_or(saved, ""), &rest, 10);
    at->y = (int32_t)strtol(rest, &rest, 10);
    *facing = direction_parse(*rest ? rest + 1 : rest);
    return *facing != DIR_NONE;
}

static bool is_personal(const Object *object, const Character *character)
{
    return character && object->event->scope == SCOPE_PLAYER && !object->facts->scratch;
}

Slot *object_mark(Object *object, Mark mark, const Character *character)
{
    if (mark < MARK_LURKING && is_personal(object, character)) {
        FactOwner name = object->facts->name;
        name.character = character->name;
        return owner_slot(store_owner(object->facts->store, name), FACT_STATE, MARK_NAMES[mark]);
    }
    if (!object->marks[mark])
        object->marks[mark] = slot_hold(owner_slot(object->facts, FACT_STATE, MARK_NAMES[mark]));
    return object->marks[mark];
}

/* A character's own mark, or else the one that everybody has. */
static Value peek_mark(Object *object, const Draft *draft, Mark mark, const Character *character)
{
    Value own =
        is_personal(object, character) ? draft_peek(draft, object_mark(object, mark, character)) : NIL_VALUE;
    /* Most objects never change, and then need no slots at all. */
    if (own.kind != VALUE_NIL || !object->facts->slots[FACT_STATE]) return own;
    return draft_peek(draft, object_mark(object, mark, NULL));
}

void object_drop_own_marks(Object *object, Draft *draft, Mark mark)
{
    const Store *store = object->facts->store;
    FactOwner name = object->facts->name;
    FOR_EACH (Character, character, store->characters) {
        if (!is_personal(object, character)) return;
        name.character = character->name;
        if (g_hash_table_contains(store->owners_by_name, &name))
            draft_write(draft, object_mark(object, mark, character), NIL_VALUE);
    }
}

bool object_is_removed(Object *object, const Draft *draft)
{
    return object->displaced || peek_mark(object, draft, MARK_REMOVED, NULL).kind != VALUE_NIL;
}

static Presence work_out_presence(Object *object, const Draft *draft, const Character *character,
                                  int64_t *until)
{
    int64_t clock = object->facts->store->clock;
    int64_t paused = value_integer_or(peek_mark(object, draft, MARK_PAUSED_UNTIL, character), 0);
    int64_t vanished = value_integer_or(peek_mark(object, draft, MARK_VANISHED_UNTIL, character), 0);
    *until = MIN(paused > clock ? paused : INT64_MAX, vanished > clock ? vanished : INT64_MAX);

    Presence presence = {object->event->state};
    const char *state = value_string_or(peek_mark(object, draft, MARK_STATE, character), NULL);
    Error ignored;
    if (state && !event_state_parse(state, &presence.state, &ignored)) presence.state = object->event->state;
    presence.visible = presence.state != EVENT_HIDDEN && vanished <= clock &&
                       peek_mark(object, draft, MARK_LURKING, NULL).kind == VALUE_NIL &&
                       !object_is_removed(object, draft);
    /* A follower would shut its leader into every dead end. */
    presence.blocks = presence.visible && presence.state == EVENT_BLOCKER &&
                      peek_mark(object, draft, MARK_LEADER, NULL).kind == VALUE_NIL;
    presence.awake = presence.visible && paused <= clock;
    return presence;
}

/* With player scope, others may never have seen it. */
static bool is_kept_for(const Object *object, const Character *character)
{
    if (!is_personal(object, character)) return true;
    const Client *client = client_of(object->home->world, character);
    return client && client->scene && client->scene->object == object->entity->id;
}

void object_end_talk(Object *object)
{
    if (--object->talkers > 0 && scene_about(object->entity)->stage == SCENE_RUNNING) return;
    if (object->kept.visible) slot_touch(object_mark(object, MARK_STATE, NULL));
    object->kept.visible = false;
}

Presence object_presence_in(Object *object, const Draft *draft, const Character *character)
{
    if (object->displaced || (character && object->only_for >= 0 && object->only_for != character->index))
        return (Presence){EVENT_HIDDEN};
    if (object->kept.visible && is_kept_for(object, character)) return object->kept;
    const Owner *facts = object->facts;
    int64_t until;
    if ((draft && facts->drafted) || is_personal(object, character))
        return work_out_presence(object, draft, character, &until);
    /* By way of its map, which is in the cache, as facts->store may not be. */
    if (object->shared.revision != facts->revision[FACT_STATE] ||
        object->home->world->store->clock >= object->shared.until) {
        object->shared.presence = work_out_presence(object, NULL, NULL, &object->shared.until);
        object->shared.revision = facts->revision[FACT_STATE];
    }
    return object->shared.presence;
}

Presence object_presence(Object *object, const Client *viewer)
{
    return object_presence_in(object, viewer ? client_draft(viewer) : NULL,
                              viewer ? viewer->character : NULL);
}

bool object_varies(const Object *object)
{
    return object->only_for >= 0 || object->facts->drafted || object->event->scope == SCOPE_PLAYER;
}

bool object_has_script(Object *object, const Character *character)
{
    bool untouched = !object->facts->slots[FACT_STATE] && !is_personal(object, character);
    Value next = untouched ? NIL_VALUE : object_mark(object, MARK_NEXT, character)->value;
    return next.kind == VALUE_STRING || (next.kind == VALUE_NIL && object->event->script);
}

void object_lurk(Object *object, Draft *draft, int64_t ticks)
{
    GPtrArray *lurkers = object->entity->map->lurkers;
    draft_write(draft, object_mark(object, MARK_LURKING, NULL),
                INTEGER_VALUE(world_deadline(object->entity->map->world, ticks)));
    if (!g_ptr_array_find(lurkers, object->entity, NULL)) g_ptr_array_add(lurkers, object->entity);
}

static bool is_on_camera(const Entity *entity)
{
    const Projection *projection = &entity->map->level->projection;
    Pixel spot = projection_to_pixel(projection, entity->body.at);
    FOR_EACH (Client, viewer, entity->map->viewers)
        if (pixel_box_contains(viewer->scope, spot)) return true;
    return false;
}

void objects_return_unseen(Map *map)
{
    for (guint i = map->lurkers->len; i-- > 0;) {
        Entity *entity = map->lurkers->pdata[i];
        Slot *lurking = object_mark(entity->object, MARK_LURKING, NULL);
        if (value_integer_or(lurking->value, INT64_MAX) <= map->world->store->clock && !is_on_camera(entity))
            slot_write(lurking, NIL_VALUE);
        if (lurking->value.kind == VALUE_NIL && !lurking->owner->drafted)
            g_ptr_array_remove_index(map->lurkers, i);
    }
}

static bool has_weight(Entity *entity)
{
    if (entity->client) return true;
    bool heavy =
        entity->kind == KIND_COMPANION || properties_flag(entity->object->event->properties, "heavy", false);
    return heavy && object_presence(entity->object, NULL).visible;
}

void object_occupants(Object *object, GPtrArray *found)
{
    Point at = object->entity->body.at;
    int range = object->event->range + object->event->extent;
    map_find(object->entity->map, area_around(at, (range + 1) * CELL), FIND_ALL, found);
    guint kept = 0;
    FOR_EACH (Entity, entity, found)
        if (entity != object->entity && level_event_touches(object->event, at, entity->body.at) &&
            has_weight(entity))
            found->pdata[kept++] = entity;
    found->len = kept;
}

static bool is_saved_away(const Object *object)
{
    return object->marks[MARK_MAP] && object->marks[MARK_MAP]->value.kind != VALUE_NIL;
}

static void enlist_as_moved(Object *object)
{
    if (!object->moved) g_array_append_val(object->entity->map->world->moved, object->entity->id);
    object->moved = true;
}

void object_note_step(Object *object)
{
    /* Even one whose place is not saved stays on the map that it was taken to. */
    if (!object->unsettled || object->entity->map != object->home || is_saved_away(object))
        enlist_as_moved(object);
}

void object_note_moved(Object *object)
{
    object->jumped = true;
    walk_end_stroll(object->entity);
    object_note_step(object);
}

void object_note_arrival(Object *object, const Map *left)
{
    Entity *entity = object->entity;
    Map *map = entity->map;
    const LevelEvent *event = object->event;
    object->anchor = map == object->home ? event->at : entity->body.at;
    if (event->trigger == TRIGGER_TOUCH)
        map->touch_range = MAX(map->touch_range, event->range + event->extent);
    if (event->trigger == TRIGGER_SEARCH) map->search_range = MAX(map->search_range, event->range);
    if (object->facts->drafted || peek_mark(object, NULL, MARK_LURKING, NULL).kind != VALUE_NIL)
        g_ptr_array_add(map->lurkers, entity);
    if (!left) return;
    enlist_as_moved(object);
    world_announce(map->world, (Happening){HAPPENING_CHANGED_MAP, entity->id, left->index});
}

static void write_place(Object *object, Mark mark, Place place, bool wanted)
{
    if (wanted)
        mark_write_place(object_mark(object, mark, NULL), place.at, place.facing);
    else
        slot_write(object_mark(object, mark, NULL), NIL_VALUE);
}

static void record_place(Object *object)
{
    Place place = entity_lasting_place(object->entity);
    bool away = place.map != object->home;
    bool has_moved = !object->unsettled && (away || !point_equal(place.at, object->event->at));
    write_place(object, MARK_PLACE, place, has_moved);
    write_place(object, MARK_HOME, (Place){.at = object->event->at},
                has_moved && !away && !object->own_event);
    if (!away && !is_saved_away(object)) return;
    slot_write(object_mark(object, MARK_MAP, NULL), away ? STRING_VALUE(place.map->name) : NIL_VALUE);
    Point arrival = place.map == object->entity->map ? object->anchor : place.at;
    write_place(object, MARK_ARRIVAL, (Place){place.map, arrival, object->event->facing}, away);
}

void objects_record_places(World *world, guint walkers)
{
    g_autoptr(GArray) due = g_array_new(FALSE, FALSE, sizeof(EntityId));
    guint kept = 0;
    FOR_EACH_VALUE (EntityId, id, world->moved) {
        bool strolls = walk_stroll(world, *id);
        if (strolls && walkers == 0) {
            g_array_index(world->moved, EntityId, kept++) = *id;
        } else {
            walkers -= strolls;
            g_array_append_val(due, *id);
        }
    }
    world->moved->len = kept;
    FOR_EACH_VALUE (EntityId, id, due) {
        entities_prefetch_from(world, due, id);
        Entity *entity = entity_find(world, *id);
        if (!entity) continue;
        Object *object = entity->object;
        object->moved = object->jumped = false;
        /* The end of the scene that spawned it notes it as moved again. */
        bool uncommitted = entity->scene && object->own_event &&
                           (object_mark(object, MARK_SPAWN, NULL)->value.kind == VALUE_NIL ||
                            entity_find(world, object->predecessor));
        if (!uncommitted && !object->displaced) record_place(object);
    }
}
