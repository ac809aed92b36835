#include "server/world/entity.h"

#include "common/base/each.h"
#include "common/base/prefetch.h"
#include "server/world/world.h"

Entity *entity_create(World *world, EntityKind kind, const char *name, Place place)
{
    EntityId id = world->entities->len + ENTITY_SLOTS;
    if (world->spent_ids->length > 0) {
        /* The oldest first, so that a slot's generations last. */
        id = GPOINTER_TO_UINT(g_queue_pop_head(world->spent_ids)) + ENTITY_SLOTS;
        if (id < ENTITY_SLOTS) id += ENTITY_SLOTS;
    } else if (world->entities->len == ENTITY_SLOTS) {
        return NULL;
    } else {
        g_ptr_array_add(world->entities, NULL);
        g_array_set_size(world->strolls, world->entities->len);
    }
    Entity *entity = g_new0(Entity, 1);
    entity->id = id;
    entity->kind = kind;
    entity->name = name;
    entity->sprite = g_strdup("");
    entity->health = HEALTH_FULL;
    entity->map = place.map;
    entity->body = (Body){place.at, place.facing, kind == KIND_PLAYER ? PLAYER_SPEED : OBJECT_SPEED};
    entity->moved_at = INT32_MIN;
    world->entities->pdata[entity_slot(id)] = entity;
    map_link(entity);
    return entity;
}

Entity *entity_find_lately(const World *world, EntityId id)
{
    Entity *entity = entity_slot(id) < world->entities->len ? world->entities->pdata[entity_slot(id)] : NULL;
    return entity && entity->id == id ? entity : NULL;
}

Entity *entity_find(const World *world, EntityId id)
{
    Entity *entity = entity_find_lately(world, id);
    return entity && !entity->gone ? entity : NULL;
}

void entities_prefetch_from(const World *world, const GArray *ids, const EntityId *current)
{
    enum { FACTS_AHEAD = 3, OBJECT_AHEAD = 6, ENTITY_AHEAD = 10 };
    if (&g_array_index(ids, EntityId, ids->len) - current <= ENTITY_AHEAD) return;
    prefetch(world->entities->pdata[entity_slot(current[ENTITY_AHEAD])], offsetof(Entity, settled));
    const Entity *entity = entity_find(world, current[OBJECT_AHEAD]);
    if (entity) prefetch(entity->object, offsetof(Object, marks));
    entity = entity_find(world, current[FACTS_AHEAD]);
    if (entity && entity->object) prefetch(&entity->object->facts->revision[FACT_STATE], 0);
}

void entity_remove(Entity *entity)
{
    if (entity->gone) return;
    entity->gone = true;
    walk_end_stroll(entity);
    GHashTable *names = entity->object ? entity->object->home->objects : NULL;
    if (names && g_hash_table_lookup(names, entity->name) == entity) g_hash_table_remove(names, entity->name);
    map_unlink(entity);
    g_ptr_array_add(entity->map->world->removed, entity);
}

void entities_sweep(World *world)
{
    FOR_EACH (Entity, entity, world->removed) {
        world->entities->pdata[entity_slot(entity->id)] = NULL;
        g_queue_push_tail(world->spent_ids, GUINT_TO_POINTER(entity->id));
        if (entity->object) object_free(entity->object);
        g_clear_pointer(&entity->walk.cells, g_array_unref);
        g_free(entity->sprite);
        g_free(entity);
    }
    g_ptr_array_set_size(world->removed, 0);
}

static int64_t now(const Entity *entity)
{
    return entity->map->world->store->clock;
}

static size_t recent_index(int64_t tick)
{
    return (uint64_t)(tick + LAG_TICKS_MAX + 1) % (LAG_TICKS_MAX + 1);
}

void entity_move(Entity *entity, Point to)
{
    if (point_equal(entity->body.at, to)) return;
    int64_t clock = now(entity);
    for (int64_t tick = MAX(entity->moved_at + 1, clock - LAG_TICKS_MAX); tick <= clock; tick++)
        entity->recent[recent_index(tick)] = entity->body.at;
    entity->moved_at = clock;
    entity->body.at = to;
    map_relink(entity);
    if (entity->object) object_note_step(entity->object);
    if (entity->client) client_note_step(entity->client);
}

Point entity_position_before(const Entity *entity, int ticks)
{
    int64_t next_tick = now(entity) - MIN(ticks, LAG_TICKS_MAX) + 1;
    return next_tick > entity->moved_at ? entity->body.at : entity->recent[recent_index(next_tick)];
}

void entity_teleport(Entity *entity, Place place)
{
    walk_stop(entity);
    entity->body.impulse_ticks = 0;
    entity->body.impulse = (Point){0, 0};
    entity->body.facing = place.facing;
    Map *left = entity->map;
    if (place.map != left) {
        /* Left among the movers, it would take two steps a tick if it came back. */
        FOR_EACH_VALUE (EntityId, id, left->movers)
            if (*id == entity->id) *id = 0;
        map_unlink(entity);
        entity->map = place.map;
        entity->moving = false;
        map_link(entity);
    }
    entity_move(entity, place.at);
    entity->moved_at = INT32_MIN;
    if (entity->client) client_note_teleport(entity->client);
    if (entity->object) entity->object->jumped = true;
    if (entity->object && place.map != left) object_note_arrival(entity->object, left);
}

const Grid *entity_grid(const Entity *entity)
{
    return terrain_grid_for(&entity->map->terrain, entity->client ? entity->client->grounds : NULL,
                            entity->body.at);
}

Place entity_place(const Entity *entity)
{
    return (Place){entity->map, entity->body.at, entity->body.facing};
}

void entity_settle(Entity *entity)
{
    entity->settled = entity_place(entity);
    if (entity->client) entity->client->settled_arrival_due = entity->client->arrival_due;
}

void entity_put_back(Entity *entity)
{
    if (entity->client) entity->client->arrival_due = entity->client->settled_arrival_due;
    if (entity->map != entity->settled.map || !point_equal(entity->body.at, entity->settled.at))
        entity_teleport(entity, entity->settled);
}

Place entity_lasting_place(const Entity *entity)
{
    return entity->scene ? entity->settled : entity_place(entity);
}

bool entity_is_busy(const Entity *entity)
{
    return entity->scene || (entity->object && entity->object->talkers > 0) ||
           (entity->client && entity->client->waiting);
}

void entity_update_hold(Entity *player)
{
    player->body.held = player->rooted || entity_is_busy(player);
}

void entity_set_sprite(Entity *entity, const char *sprite)
{
    if (g_str_equal(entity->sprite, sprite)) return;
    g_free(entity->sprite);
    entity->sprite = g_strdup(sprite);
    entity->looks_revision++;
}

void entity_set_pose(Entity *entity, Pose pose, int64_t ticks)
{
    entity->pose = pose;
    entity->pose_count++;
    entity->pose_until = ticks ? now(entity) + ticks : 0;
}

Pose entity_pose(const Entity *entity)
{
    return entity->pose_until && now(entity) >= entity->pose_until ? POSE_STAND : entity->pose;
}
