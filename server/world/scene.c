#include "server/world/scene.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "server/store/conflict.h"
#include "server/world/owed.h"
#include "server/world/timer.h"
#include "server/world/world.h"

static void give_way(Scene *scene, Scene *party, UndoReason reason, const char *why);

static void free_scene(void *data)
{
    Scene *scene = data;
    g_ptr_array_unref(scene->members);
    g_ptr_array_unref(scene->absent);
    g_ptr_array_unref(scene->audience.warped);
    g_array_unref(scene->held);
    g_array_unref(scene->spawned);
    g_array_unref(scene->removed);
    g_array_unref(scene->tiles);
    slot_release(scene->entry);
    g_ptr_array_unref(scene->sequels);
    g_array_unref(scene->warps);
    g_array_unref(scene->gave_way);
    json_decref(scene->dialogue.reply);
    g_free(scene->next_mission);
    g_free(scene->rest);
    g_free(scene->script);
    g_free(scene);
}

static Scene *create_scene(World *world, const SceneRequest *request)
{
    Scene *scene = g_new0(Scene, 1);
    *scene = (Scene){world,          ++world->scene_count,      SCENE_QUEUED,
                     request->cause, g_strdup(request->script), request->starter,
                     request->map,   request->object,           request->party};
    scene->members = g_ptr_array_new();
    scene->absent = g_ptr_array_new();
    scene->audience.warped = g_ptr_array_new();
    scene->held = g_array_new(FALSE, FALSE, sizeof(EntityId));
    scene->spawned = g_array_new(FALSE, FALSE, sizeof(EntityId));
    scene->removed = g_array_new(FALSE, FALSE, sizeof(EntityId));
    scene->tiles = g_array_new(FALSE, FALSE, sizeof(TileEdit));
    scene->sequels = g_ptr_array_new_with_free_func(free_scene);
    scene->warps = g_array_new(FALSE, FALSE, sizeof(Warp));
    scene->gave_way = g_array_new(FALSE, FALSE, sizeof(SceneRequest));
    return scene;
}

/* A private scene is its starter's, and ends if they go. A party's and a `leave` script belong to nobody. */
static Client *proprietor(const Scene *scene)
{
    return scene->party || scene->cause == CAUSE_LEAVE ? NULL : client_of(scene->world, scene->starter);
}

static bool has_lost_its_player(const Scene *scene)
{
    const Client *client = proprietor(scene);
    return !scene->party && scene->cause != CAUSE_LEAVE && (!client || !client->player);
}

static Scene *enqueue(Scene *scene)
{
    if (has_lost_its_player(scene)) {
        free_scene(scene);
        return NULL;
    }
    Entity *object = entity_find(scene->world, scene->object);
    if (object) object->object->talkers++;
    if (proprietor(scene)) proprietor(scene)->scenes_due++;
    g_ptr_array_add(scene->world->scenes, scene);
    return scene;
}

Scene *scene_queue(World *world, const SceneRequest *request)
{
    return enqueue(create_scene(world, request));
}

void scene_queue_after(Scene *scene, const SceneRequest *request)
{
    g_ptr_array_add(scene->sequels, create_scene(scene->world, request));
}

/* True unless `other` stands in the way of `scene`. A party scene undoes a private one that does. */
static bool make_way(Scene *scene, Scene *other)
{
    if (other && other != scene && scene->party)
        give_way(other, scene, UNDO_OVERLAP, "a party scene has to move what it holds");
    return !other || other == scene || other->stage == SCENE_OVER;
}

bool scene_hold(Scene *scene, Entity *entity)
{
    if (!make_way(scene, entity->scene) || entity->gone) return false;
    if (entity->client) return scene_recruit(scene, entity->client);
    if (!entity->scene) {
        entity->scene = scene;
        walk_end_stroll(entity);
        entity_settle(entity);
        g_array_append_val(scene->held, entity->id);
    }
    return true;
}

static Slot *entry_slot(const Scene *scene, Entity *object)
{
    if (scene->cause == CAUSE_ENTER) return owner_slot(scene->map->facts, FACT_STATE, FACT_NEXT_ENTER);
    if (scene->cause == CAUSE_ESCAPE) return owner_slot(scene->map->facts, FACT_STATE, FACT_NEXT_ESCAPE);
    return scene->cause == CAUSE_OBJECT ? object_mark(object->object, MARK_NEXT, scene->starter) : NULL;
}

/* Writes only a change, so that two scenes that stay where they are do not roll each other back. The entry
 * that it began from is read, so that only one of two can move on from there. */
static void change_entry(Scene *scene, Slot *entry, Value next)
{
    Value current = entry == scene->entry ? draft_read(scene->draft, entry) : draft_peek(scene->draft, entry);
    if (current.kind == VALUE_NIL && scene->entry && scene->script) current = STRING_VALUE(scene->script);
    if (!value_equal(current, next)) draft_write(scene->draft, entry, next);
}

bool scene_set_entry(Scene *scene, Value next)
{
    if (!scene->object) {
        if (scene->entry) change_entry(scene, scene->entry, next);
        return scene->entry;
    }
    const Entity *object = entity_find(scene->world, scene->object);
    if (!object) return true;
    change_entry(scene, object_mark(object->object, MARK_NEXT, scene->starter), next);
    /* With player scope it moves on for the whole party, or each of them would set it off again. */
    FOR_EACH (Client, member, scene->members)
        if (scene->party)
            change_entry(scene, object_mark(object->object, MARK_NEXT, member->character), next);
    FOR_EACH (Character, absent, scene->absent)
        if (scene->party) change_entry(scene, object_mark(object->object, MARK_NEXT, absent), next);
    return true;
}

static void gather(Scene *scene)
{
    for (Scene *talk; (talk = audience_gather(scene));)
        give_way(talk, scene, UNDO_STORY, "a story scene could wait for it no longer");
}

static void begin(Scene *scene, Entity *object)
{
    Client *starter = client_of(scene->world, scene->starter);
    scene->stage = SCENE_RUNNING;
    scene->began_in = scene->world->advances;
    scene->draft = draft_create(scene->world->store, scene->party);
    scene->entry = entry_slot(scene, object);
    if (scene->entry) slot_hold(scene->entry);
    if (proprietor(scene)) {
        starter->scenes_due--;
        scene_recruit(scene, starter);
    } else if (scene->party) {
        scene->world->party = scene;
        if (starter && starter->player && starter->player->map == scene->map) scene_recruit(scene, starter);
        if (scene->party == PARTY_ALL) {
            scene->world->story_count++;
            scene->audience.due = scene->world->store->clock + GRACE_SECONDS * TICKS_PER_SECOND;
        }
        gather(scene);
    }
    if (scene->cause == CAUSE_LEAVE)
        draft_write(scene->draft, object_mark(object->object, MARK_OCCUPIED_BY, NULL), NIL_VALUE);
    if (scene->cause == CAUSE_OBJECT && *object->sprite && starter && starter->scene == scene) {
        Direction toward = direction_toward(object->body.at, starter->player->body.at);
        if (toward != DIR_NONE) object->body.facing = toward;
    }
    world_announce(scene->world, (Happening){HAPPENING_SCENE_BEGAN, 0, scene->id});
}

static bool anyone_is_free(const Map *map)
{
    FOR_EACH (Entity, player, map->players)
        if (!player->scene) return true;
    return false;
}

/* While it queued, its object may have gone to sleep, or its players elsewhere. */
static bool has_lost_its_cause(const Scene *scene, const Entity *object)
{
    if ((scene->object && !object) || (scene->party && scene->map->players->len == 0)) return true;
    if (scene->cause == CAUSE_OBJECT) return !object_presence_in(object->object, NULL, scene->starter).awake;
    bool of_map = scene->cause == CAUSE_ENTER || scene->cause == CAUSE_ESCAPE;
    return of_map && proprietor(scene)->player->map != scene->map;
}

/* Of two who set off one object in one tick, the second must find it as the first has left it. */
static bool has_just_been_set_off(const Entity *object)
{
    const World *world = object->map->world;
    if (object->object->talkers < 2) return false;
    FOR_EACH (Scene, scene, world->scenes)
        if (scene->object == object->id && scene->began_in == world->advances) return true;
    return false;
}

static bool can_begin(const Scene *scene, const Entity *object)
{
    const Client *client = proprietor(scene);
    bool is_free =
        scene->party ? !scene->world->party && anyone_is_free(scene->map) : !client || !client->scene;
    return is_free && !(object && has_just_been_set_off(object));
}

static void try_to_begin(Scene *scene)
{
    Entity *object = entity_find(scene->world, scene->object);
    if (has_lost_its_cause(scene, object))
        scene_undo(scene, UNDO_QUIETLY);
    else if (can_begin(scene, object))
        begin(scene, object);
}

void scenes_advance(World *world)
{
    owed_queue(world);
    world->advances++;
    FOR_EACH (Scene, scene, world->scenes) {
        if (scene->stage == SCENE_QUEUED) try_to_begin(scene);
        if (scene->stage != SCENE_RUNNING) continue;
        if (scene->party) gather(scene);
        dialogue_update(scene);
    }
}

static void restore_tiles(Scene *scene)
{
    FOR_EACH_VALUE (TileEdit, edit, scene->tiles) map_restore_tile(edit->map, edit->slot);
    scene->tiles->len = 0;
}

static void discard_objects(World *world, GArray *ids)
{
    FOR_EACH_VALUE (EntityId, id, ids) {
        Entity *entity = entity_find(world, *id);
        if (entity) object_discard(entity->object);
    }
    ids->len = 0;
}

static void settle_places(Scene *scene)
{
    FOR_EACH (Client, member, scene->members) entity_settle(member->player);
    FOR_EACH_VALUE (EntityId, id, scene->held) {
        Entity *entity = entity_find(scene->world, *id);
        if (!entity) continue;
        entity_settle(entity);
        object_note_moved(entity->object);
    }
    scene_send_outsiders(scene);
}

bool scene_writes(const Scene *scene)
{
    const Entity *left = scene->cause == CAUSE_LEAVE ? entity_find(scene->world, scene->object) : NULL;
    return scene->wrote ||
           draft_writes(scene->draft, left ? object_mark(left->object, MARK_OCCUPIED_BY, NULL) : NULL);
}

static void queue_sequel(Scene *sequel, bool cause_wrote)
{
    World *world = sequel->world;
    g_autofree char *script = g_strdup(sequel->script);
    SceneRequest request = {CAUSE_SCRIPT, script,         sequel->starter,
                            sequel->map,  sequel->object, sequel->party};
    owed_note_start(world, &request, enqueue(sequel), cause_wrote);
}

static void take_hold(Scene *scene)
{
    scene->wrote = scene_writes(scene);
    scene->commits++;
    /* Nor can a scene be done again once it has paid a debt, or seen a touch range empty. */
    bool spent = scene->wrote || scene->was_owed || scene->cause == CAUSE_LEAVE;
    draft_commit(scene->draft);
    timers_note_commit(scene->world);
    owed_note_commit(scene);
    restore_tiles(scene);
    discard_objects(scene->world, scene->removed);
    scene->spawned->len = 0;
    settle_places(scene);
    while (scene->sequels->len > 0) queue_sequel(g_ptr_array_steal_index(scene->sequels, 0), spent);
    if (scene->next_mission) world_owe_mission(scene->world, scene->next_mission);
    g_clear_pointer(&scene->next_mission, g_free);
}

static void log_about(const Scene *scene, LogLevel level, const char *what, const char *why)
{
    const Entity *object = entity_find(scene->world, scene->object);
    const char *subject = object ? object->name : scene->script ? scene->script : scene->map->name;
    log_line(level, "the scene \"%s\" of %s %s: %s", subject,
             scene->party     ? "the party"
             : scene->starter ? scene->starter->name
                              : "nobody",
             what, why);
}

bool scene_checkpoint(Scene *scene)
{
    Scene *party = scene->party ? NULL : scene->world->party;
    g_autofree char *conflict = conflict_find(scene->draft);
    if (conflict) {
        give_way(scene, NULL, UNDO_OVERLAP, conflict);
    } else if (party && (conflict = conflict_find_with(scene->draft, party->draft))) {
        give_way(scene, party, UNDO_OVERLAP, conflict);
    } else {
        if (scene->party && (conflict = conflict_find_replaced(scene->draft)))
            log_about(scene, LOG_WARNING, "has overwritten a change", conflict);
        take_hold(scene);
    }
    return scene->stage != SCENE_OVER;
}

/* A scene that overlapped is tried again where the player has no way to ask for that. */
static void offer_again(World *world, const SceneRequest *request)
{
    if (request->cause == CAUSE_LEAVE) g_array_append_val(world->occupied, request->object);
    Client *client = client_of(world, request->starter);
    if (!client || !client->player || client->player->map != request->map) return;
    if (request->cause == CAUSE_ENTER) client->arrival_due = true;
    if (request->cause == CAUSE_OBJECT) trigger_rearm(client, request->object);
}

static void end_scene(Scene *scene)
{
    World *world = scene->world;
    if (scene->stage == SCENE_QUEUED && proprietor(scene)) proprietor(scene)->scenes_due--;
    dialogue_close(scene);
    while (scene->members->len > 0) scene_dismiss(scene, scene->members->pdata[0]);
    FOR_EACH_VALUE (EntityId, id, scene->held) {
        Entity *entity = entity_find(world, *id);
        if (!entity) continue;
        entity->scene = NULL;
        if (entity->walk.in_scene) walk_stop(entity);
        object_note_moved(entity->object);
    }
    Entity *object = entity_find(world, scene->object);
    if (world->party == scene) world->party = NULL;
    g_clear_pointer(&scene->draft, draft_destroy);
    scene->stage = SCENE_OVER;
    if (object) object_end_talk(object->object);
    FOR_EACH_VALUE (SceneRequest, request, scene->gave_way) offer_again(world, request);
}

void scene_finish(Scene *scene)
{
    if (scene_checkpoint(scene)) end_scene(scene);
}

void scene_undo(Scene *scene, UndoReason reason)
{
    static const char *const NOTICES[] = {
        [UNDO_OVERLAP] = "Something changed meanwhile, so that was undone.",
        [UNDO_ERROR] = "The script has an error, so that was undone.",
        [UNDO_UNANSWERED] = "Nobody answered, so that was undone.",
        [UNDO_IDLE] = "A friend was waiting, so that was undone.",
        [UNDO_STORY] = "The story went on, so that was undone. You can do it again afterwards.",
    };
    if (scene->stage == SCENE_OVER) return;
    owed_note_rollback(scene, reason);
    g_autoptr(GPtrArray) members = g_ptr_array_copy(scene->members, NULL, NULL);
    FOR_EACH (Client, member, members) entity_put_back(member->player);
    FOR_EACH_VALUE (EntityId, id, scene->held) {
        Entity *entity = entity_find(scene->world, *id);
        if (entity) entity_put_back(entity);
    }
    discard_objects(scene->world, scene->spawned);
    restore_tiles(scene);
    /* A `leave` script that fails must not stop the next touch from being noticed. */
    Entity *object = entity_find(scene->world, scene->object);
    if (object && scene->cause == CAUSE_LEAVE && reason == UNDO_ERROR)
        slot_write(object_mark(object->object, MARK_OCCUPIED_BY, NULL), NIL_VALUE);
    end_scene(scene);

    FOR_EACH (Client, member, members) {
        if (reason == UNDO_QUIETLY) continue;
        client_notify(member, json_string(NOTICES[reason]));
        /* Being put back on the trigger must not set it off again, or they could never walk away. */
        triggers_excuse(member);
        /* But sitting still is no way past a guard. */
        if (reason == UNDO_UNANSWERED || reason == UNDO_IDLE) trigger_turn_back(member, scene->object);
    }
}

void scene_abandon(Scene *scene, UndoReason reason, const char *why)
{
    log_about(scene, reason == UNDO_OVERLAP ? LOG_WARNING : LOG_INFO, "was rolled back", why);
    scene_undo(scene, reason);
}

/* Trying again while `party` runs would only spoil it again. */
static void give_way(Scene *scene, Scene *party, UndoReason reason, const char *why)
{
    SceneRequest again = {scene->cause, NULL, scene->starter, scene->map, scene->object};
    scene_abandon(scene, reason, why);
    if (party)
        g_array_append_val(party->gave_way, again);
    else
        offer_again(scene->world, &again);
}

Scene *scene_find(const World *world, uint32_t id)
{
    FOR_EACH (Scene, scene, world->scenes)
        if (scene->id == id && scene->stage != SCENE_OVER) return scene;
    return NULL;
}

Scene *scene_about(const Entity *object)
{
    FOR_EACH (Scene, scene, object->map->world->scenes)
        if (scene->object == object->id && scene->stage != SCENE_OVER) return scene;
    return NULL;
}

bool scenes_party_is_queued(const World *world)
{
    FOR_EACH (Scene, scene, world->scenes)
        if (scene->party && scene->stage == SCENE_QUEUED) return true;
    return false;
}

void scenes_lose_client(Client *client)
{
    FOR_EACH (Scene, scene, client->world->scenes)
        if (proprietor(scene) == client) scene_undo(scene, UNDO_QUIETLY);
    Scene *scene = client->scene;
    if (!scene) return;
    if (scene->party && scene->members->len == 1)
        scene_undo(scene, UNDO_QUIETLY);
    else
        scene_go_on_without(scene, client);
}

void scenes_undo_all(World *world)
{
    FOR_EACH (Scene, scene, world->scenes) scene_undo(scene, UNDO_QUIETLY);
}

void scenes_sweep(World *world)
{
    guint kept = 0;
    FOR_EACH (Scene, scene, world->scenes) {
        if (scene->stage == SCENE_OVER)
            free_scene(scene);
        else
            world->scenes->pdata[kept++] = scene;
    }
    world->scenes->len = kept;
}
