#include "server/world/trigger.h"

#include "common/base/each.h"
#include "common/sim/reach.h"
#include "server/world/world.h"

/* Someone who goes this much farther off than an object's range is no longer waiting for it. */
enum { WAITING_DISTANCE = 8 * CELL };

/* Who keeps the object from this player, or NULL. With player scope each has it to themselves. */
static Scene *occupier(const Entity *entity)
{
    if (entity->scene) return entity->scene;
    const LevelEvent *event = entity->object->event;
    Scene *scene = entity->object->talkers > 0 ? scene_about(entity) : NULL;
    bool shared = event->scope == SCOPE_PLAYER && !event->party;
    return scene && (!shared || scene->cause == CAUSE_LEAVE) ? scene : NULL;
}

static void tell_who_has_it(Client *client, const Scene *scene)
{
    if (scene->cause == CAUSE_LEAVE || scene->starter == client->character) return;
    client_notify(client, json_pack("{sss{ss}}", "text", "{name} is busy with that.", "values", "name",
                                    scene->starter->name));
}

static void want(Client *client, const Entity *entity)
{
    if (client->wanted.object == entity->id) return;
    client->wanted.object = entity->id;
    client->wanted.since = client->world->store->clock;
}

void triggers_end_idle_talk(Client *client)
{
    const Entity *entity = entity_find(client->world, client->wanted.object), *player = client->player;
    Scene *scene = entity && entity->map == player->map ? occupier(entity) : NULL;
    if (!scene || scene == client->scene ||
        point_distance(entity->body.at, player->body.at) >
            (entity->object->event->range + entity->object->event->extent) * CELL + WAITING_DISTANCE) {
        client->wanted.object = 0;
        return;
    }
    int64_t ticks = client->world->store->clock - MAX(client->wanted.since, scene->dialogue.opened_at);
    if (!scene->dialogue.line || ticks < (int64_t)IDLE_SECONDS * TICKS_PER_SECOND) return;
    g_autofree char *why = g_strdup_printf("it sat idle while %s waited", client->character->name);
    scene_abandon(scene, UNDO_IDLE, why);
}

static void fire(Client *client, Entity *entity)
{
    const LevelEvent *event = entity->object->event;
    scene_queue(client->world, &(SceneRequest){CAUSE_OBJECT, event->script, client->character, entity->map,
                                               entity->id, event->party});
}

static bool is_near(const Entity *player, EntityKind kind, int32_t reach, bool fallen)
{
    GPtrArray *found = player->map->world->trigger_search;
    map_find(player->map, area_around(player->body.at, reach),
             kind == KIND_PLAYER ? FIND_PLAYERS : FIND_OBJECTS, found);
    FOR_EACH (Entity, other, found) {
        if (other == player || other->kind != kind || (entity_pose(other) == POSE_DOWN) != fallen) continue;
        if (point_distance(other->body.at, player->body.at) >= reach) continue;
        if (!other->object || object_presence(other->object, player->client).visible) return true;
    }
    return false;
}

void triggers_search(Client *client)
{
    const Entity *player = client->player;
    GPtrArray *found = client->world->trigger_search;
    if (player->map->search_range < 0 || is_near(player, KIND_PLAYER, REACH_FALLEN, true)) return;
    bool threatened = is_near(player, KIND_MONSTER, REACH_THREAT, false);
    map_find(player->map, area_around(player->body.at, (player->map->search_range + 1) * CELL), FIND_OBJECTS,
             found);

    Entity *nearest = NULL;
    FOR_EACH (Entity, entity, found) {
        const LevelEvent *event = entity->object->event;
        if (event->trigger != TRIGGER_SEARCH || !object_presence(entity->object, client).awake) continue;
        if (!reach_search(&player->map->terrain.grid, player->body.at, player->body.facing, entity->body.at,
                          event->range))
            continue;
        if (!object_has_script(entity->object, client->character)) continue;
        if (threatened && entity->kind == KIND_COMPANION) continue;
        if (!nearest || reach_rank(player->body.at, entity->body.at, entity->kind) <
                            reach_rank(player->body.at, nearest->body.at, nearest->kind))
            nearest = entity;
    }
    const Scene *other = nearest ? occupier(nearest) : NULL;
    if (other) {
        tell_who_has_it(client, other);
        want(client, nearest);
    } else if (nearest) {
        fire(client, nearest);
    }
}

static bool is_touching(const Client *client, Entity *entity)
{
    const LevelEvent *event = entity->object->event;
    return event->trigger == TRIGGER_TOUCH && entity->map == client->player->map &&
           level_event_touches(event, entity->body.at, client->player->body.at) &&
           object_presence(entity->object, client).awake;
}

static Touch *find_touch(const Client *client, EntityId id)
{
    FOR_EACH_VALUE (Touch, touch, client->touching)
        if (touch->object == id) return touch;
    return NULL;
}

static void note_occupant(Client *client, Entity *entity)
{
    Slot *occupied = object_mark(entity->object, MARK_OCCUPIED_BY, NULL);
    if (occupied->value.kind == VALUE_NIL) g_array_append_val(client->world->occupied, entity->id);
    slot_write(occupied, STRING_VALUE(client->character->name));
}

static bool has_the_next_turn(const Client *client, const Touch *touch)
{
    FOR_EACH (Entity, other, client->player->map->players) {
        const Touch *theirs = other->client->waiting ? find_touch(other->client, touch->object) : NULL;
        if (theirs && !theirs->fired && theirs->armed_at < touch->armed_at && !client_is_busy(other->client))
            return false;
    }
    return true;
}

/* A touch that cannot fire yet waits, for as long as the player stays in range. */
static void try_touch(Client *client, Entity *entity, Touch *touch, bool fresh)
{
    const Scene *other = occupier(entity);
    if (other && other->party && other->object == entity->id) {
        touch->fired = true;
    } else if (other) {
        if (fresh && other->stage == SCENE_RUNNING && !client->scene) tell_who_has_it(client, other);
        want(client, entity);
    } else if (!client_is_busy(client) && has_the_next_turn(client, touch)) {
        touch->fired = true;
        if (entity->object->event->leave) note_occupant(client, entity);
        if (object_has_script(entity->object, client->character)) fire(client, entity);
    }
}

/* Whether its script has yet to begin for them. */
static bool is_still_to_come(const Client *client, Entity *entity, const Touch *touch)
{
    if (!touch->fired) return object_has_script(entity->object, client->character);
    if (entity->object->talkers == 0) return false;
    FOR_EACH (Scene, scene, client->world->scenes) {
        if (scene->object != entity->id || scene->cause != CAUSE_OBJECT || scene->stage == SCENE_OVER)
            continue;
        if (scene->party || scene->starter == client->character) return true;
    }
    return false;
}

static void set_waiting(Client *client, bool waiting)
{
    Body *body = &client->player->body;
    client->waiting = waiting;
    entity_update_hold(client->player);
    if (!waiting) return;
    body->impulse = (Point){0, 0};
    body->impulse_ticks = 0;
}

static void touch_triggers(Client *client, const Place *from, bool excused)
{
    for (guint i = client->touching->len; i-- > 0;) {
        Entity *entity = entity_find(client->world, g_array_index(client->touching, Touch, i).object);
        if (!entity || !is_touching(client, entity)) g_array_remove_index(client->touching, i);
    }
    const Entity *player = client->player;
    GPtrArray *found = client->world->trigger_search;
    found->len = 0;
    if (player->map->touch_range >= 0)
        map_find(player->map, area_around(player->body.at, (player->map->touch_range + 1) * CELL),
                 FIND_OBJECTS, found);
    bool waiting = false;
    FOR_EACH (Entity, entity, found) {
        if (!is_touching(client, entity)) continue;
        bool fresh = !find_touch(client, entity->id);
        if (fresh)
            g_array_append_vals(client->touching, &(Touch){entity->id, excused, client->world->store->clock},
                                1);
        if (fresh && !excused && !client->scene) {
            client->threshold.object = from && from->map == player->map ? entity->id : 0;
            if (from) client->threshold.from = *from;
        }
        Touch *touch = find_touch(client, entity->id);
        if (!touch->fired) try_touch(client, entity, touch, fresh);
        waiting |= !client->scene && is_still_to_come(client, entity, touch);
    }
    set_waiting(client, waiting);
}

void triggers_touch(Client *client, const Place *from)
{
    touch_triggers(client, from, false);
}

void triggers_excuse(Client *client)
{
    if (client->player) touch_triggers(client, NULL, true);
}

void trigger_rearm(Client *client, EntityId object)
{
    Touch *touch = find_touch(client, object);
    if (touch) *touch = (Touch){object, false, client->world->store->clock};
}

void trigger_turn_back(Client *client, EntityId object)
{
    if (!find_touch(client, object)) return;
    if (client->threshold.object == object) entity_move(client->player, client->threshold.from.at);
    trigger_rearm(client, object);
    triggers_touch(client, NULL);
}

void triggers_notice_leaving(World *world)
{
    for (guint i = world->occupied->len; i-- > 0;) {
        Entity *entity = entity_find(world, g_array_index(world->occupied, EntityId, i));
        if (entity) {
            object_occupants(entity->object, world->trigger_search);
            if (world->trigger_search->len > 0 || entity->object->talkers > 0) continue;
            Slot *occupied = object_mark(entity->object, MARK_OCCUPIED_BY, NULL);
            Character *last = store_find_character(world->store, value_string_or(occupied->value, ""));
            const char *script = entity->object->event->leave;
            if (script)
                scene_queue(world, &(SceneRequest){CAUSE_LEAVE, script, last, entity->map, entity->id});
            else
                slot_write(occupied, NIL_VALUE);
        }
        g_array_remove_index(world->occupied, i);
    }
}
