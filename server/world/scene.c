#include "server/world/scene.h"

#include "common/base/each.h"
#include "server/world/world.h"

/* Those gathered from farther off are shown where the scene is. */
enum { EARSHOT = 7 * CELL };

static void free_scene(void *data)
{
    Scene *scene = data;
    g_ptr_array_unref(scene->members);
    g_array_unref(scene->held);
    g_array_unref(scene->spawned);
    g_array_unref(scene->removed);
    g_array_unref(scene->tiles);
    g_ptr_array_unref(scene->sequels);
    g_free(scene->next_mission);
    g_free(scene->script);
    g_free(scene);
}

static Scene *create_scene(World *world, const SceneRequest *request)
{
    Scene *scene = g_new0(Scene, 1);
    *scene = (Scene){world, ++world->scene_count, SCENE_QUEUED, request->cause, g_strdup(request->script),
                     request->starter, request->map, request->object, request->party};
    scene->members = g_ptr_array_new();
    scene->held = g_array_new(FALSE, FALSE, sizeof(EntityId));
    scene->spawned = g_array_new(FALSE, FALSE, sizeof(EntityId));
    scene->removed = g_array_new(FALSE, FALSE, sizeof(EntityId));
    scene->tiles = g_array_new(FALSE, FALSE, sizeof(TileEdit));
    scene->sequels = g_ptr_array_new_with_free_func(free_scene);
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

static void enqueue(Scene *scene)
{
    if (has_lost_its_player(scene)) {
        free_scene(scene);
        return;
    }
    Entity *object = entity_find(scene->world, scene->object);
    if (object) object->object->talkers++;
    if (proprietor(scene)) proprietor(scene)->scenes_due++;
    g_ptr_array_add(scene->world->scenes, scene);
}

void scene_queue(World *world, const SceneRequest *request)
{
    enqueue(create_scene(world, request));
}

void scene_queue_after(Scene *scene, const SceneRequest *request)
{
    g_ptr_array_add(scene->sequels, create_scene(scene->world, request));
}

static void admit(Scene *scene, Client *client)
{
    Entity *player = client->player;
    g_ptr_array_add(scene->members, client);
    client->scene = player->scene = scene;
    client->idle = false;
    player->settled = entity_place(player);
    player->body.held = true;
    dialogue_include(scene, client);
    if (scene->faded) client_show(client, "fade", json_pack("{sbsi}", "on", true, "seconds", 0));
    world_announce(scene->world, (Happening){HAPPENING_VIEW_CHANGED, player->id});
}

static void dismiss(Scene *scene, Client *client)
{
    Entity *player = client->player;
    g_ptr_array_remove(scene->members, client);
    client->scene = player->scene = NULL;
    player->body.held = player->rooted;
    walk_stop(player);
    client->on_door = level_door_at(player->map->level, player->body.at);
    if (scene->faded) client_show(client, "fade", NULL);
    world_announce(scene->world, (Happening){HAPPENING_VIEW_CHANGED, player->id});
}

static bool make_way(Scene *scene, Scene *other, bool by_force)
{
    if (other && other != scene && by_force && !other->party) scene_undo(other, UNDO_OVERLAP);
    return !other || other == scene || other->stage == SCENE_OVER;
}

bool scene_recruit(Scene *scene, Client *client, bool by_force)
{
    if (!client->player || !make_way(scene, client->scene, by_force)) return false;
    if (!client->scene) admit(scene, client);
    return true;
}

bool scene_hold(Scene *scene, Entity *entity)
{
    if (entity->client) return scene_recruit(scene, entity->client, scene->party);
    if (!make_way(scene, entity->scene, scene->party) || entity->gone) return false;
    if (!entity->scene) {
        entity->scene = scene;
        entity->settled = entity_place(entity);
        g_array_append_val(scene->held, entity->id);
    }
    return true;
}

static void gather(Scene *scene)
{
    const Entity *object = entity_find(scene->world, scene->object);
    const Client *starter = client_of(scene->world, scene->starter);
    const Entity *focus = starter && starter->scene == scene ? starter->player : object;
    FOR_EACH (Entity, player, scene->map->players) {
        if (player->scene) continue;
        admit(scene, player->client);
        bool far = focus && focus->map == player->map && point_distance(focus->body.at, player->body.at) > EARSHOT;
        if (far && !scene->camera.target && !scene->camera.map) camera_follow(&scene->camera, focus);
    }
}

static Slot *entry_slot(const Scene *scene, Entity *object)
{
    if (scene->cause == CAUSE_ENTER) return owner_slot(scene->map->facts, FACT_STATE, "next enter");
    if (scene->cause == CAUSE_ESCAPE) return owner_slot(scene->map->facts, FACT_STATE, "next escape");
    return scene->cause == CAUSE_OBJECT ? object_mark(object->object, MARK_NEXT, scene->starter) : NULL;
}

static void begin(Scene *scene, Entity *object)
{
    Client *starter = client_of(scene->world, scene->starter);
    scene->stage = SCENE_RUNNING;
    scene->draft = draft_create();
    scene->entry = entry_slot(scene, object);
    if (proprietor(scene)) {
        starter->scenes_due--;
        admit(scene, starter);
    } else if (scene->party) {
        scene->world->party = scene;
        if (starter && starter->player && starter->player->map == scene->map) scene_recruit(scene, starter, false);
        gather(scene);
    }
    if (scene->cause == CAUSE_LEAVE) draft_write(scene->draft, object_mark(object->object, MARK_OCCUPIED_BY, NULL), NIL_VALUE);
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

static void try_to_begin(Scene *scene)
{
    Entity *object = entity_find(scene->world, scene->object);
    Client *client = proprietor(scene);
    bool moved_on = client && scene->cause != CAUSE_SCRIPT && client->player->map != scene->map && scene->cause != CAUSE_OBJECT;
    if ((scene->object && !object) || moved_on || (scene->party && scene->map->players->len == 0))
        scene_undo(scene, UNDO_QUIETLY);
    else if (scene->party ? !scene->world->party && anyone_is_free(scene->map) : !client || !client->scene)
        begin(scene, object);
}

void scenes_advance(World *world)
{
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

bool scene_checkpoint(Scene *scene)
{
    World *world = scene->world;
    if (!scene->party && (draft_is_stale(scene->draft) || (world->party && draft_spoils(scene->draft, world->party->draft)))) {
        scene_undo(scene, UNDO_OVERLAP);
        return false;
    }
    draft_commit(scene->draft);
    restore_tiles(scene);
    discard_objects(world, scene->removed);
    scene->spawned->len = 0;
    FOR_EACH (Client, member, scene->members) member->player->settled = entity_place(member->player);
    FOR_EACH_VALUE (EntityId, id, scene->held) {
        Entity *entity = entity_find(world, *id);
        if (!entity) continue;
        entity->settled = entity_place(entity);
        object_note_moved(entity->object);
    }
    while (scene->sequels->len > 0) enqueue(g_ptr_array_steal_index(scene->sequels, 0));
    if (scene->next_mission) world_request_mission(world, scene->next_mission);
    g_clear_pointer(&scene->next_mission, g_free);
    return true;
}

static void put_back(Entity *entity)
{
    if (entity->client && entity->map != entity->settled.map) entity->client->arrival_due = false;
    if (entity->map != entity->settled.map || !point_equal(entity->body.at, entity->settled.at))
        entity_teleport(entity, entity->settled);
}

static void end_scene(Scene *scene)
{
    World *world = scene->world;
    if (scene->stage == SCENE_QUEUED && proprietor(scene)) proprietor(scene)->scenes_due--;
    dialogue_close(scene);
    while (scene->members->len > 0) dismiss(scene, scene->members->pdata[0]);
    FOR_EACH_VALUE (EntityId, id, scene->held) {
        Entity *entity = entity_find(world, *id);
        if (!entity) continue;
        entity->scene = NULL;
        if (entity->walk.in_scene) walk_stop(entity);
        object_note_moved(entity->object);
    }
    Entity *object = entity_find(world, scene->object);
    if (object) object->object->talkers--;
    if (world->party == scene) world->party = NULL;
    g_clear_pointer(&scene->draft, draft_destroy);
    scene->stage = SCENE_OVER;
}

void scene_finish(Scene *scene)
{
    if (scene_checkpoint(scene)) end_scene(scene);
}

/* A scene that overlapped is tried again where the player has no way to ask for that. */
static void offer_again(Scene *scene, Client *client)
{
    if (scene->cause == CAUSE_ENTER) client->arrival_due = true;
    FOR_EACH_VALUE (Touch, touch, client->touching)
        if (touch->object == scene->object) touch->fired = false;
}

void scene_undo(Scene *scene, UndoReason reason)
{
    if (scene->stage == SCENE_OVER) return;
    FOR_EACH (Client, member, scene->members) {
        put_back(member->player);
        if (reason == UNDO_OVERLAP) offer_again(scene, member);
        if (reason == UNDO_QUIETLY) continue;
        client_notify(member, json_string(reason == UNDO_OVERLAP ? "Something changed meanwhile, so that was undone."
                                                                 : "The script has an error, so that was undone."));
    }
    FOR_EACH_VALUE (EntityId, id, scene->held) {
        Entity *entity = entity_find(scene->world, *id);
        if (entity) put_back(entity);
    }
    discard_objects(scene->world, scene->spawned);
    restore_tiles(scene);
    /* A `leave` script that fails must not stop the next touch from being noticed. */
    Entity *object = scene->cause == CAUSE_LEAVE && reason != UNDO_QUIETLY ? entity_find(scene->world, scene->object) : NULL;
    if (object && reason == UNDO_OVERLAP) g_array_append_val(scene->world->occupied, object->id);
    if (object && reason == UNDO_ERROR) slot_write(object_mark(object->object, MARK_OCCUPIED_BY, NULL), NIL_VALUE);
    end_scene(scene);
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
    if (scene->party && scene->members->len == 1) {
        scene_undo(scene, UNDO_QUIETLY);
    } else {
        put_back(client->player);
        dismiss(scene, client);
    }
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
