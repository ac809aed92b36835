#include "server/world/members.h"

#include "common/base/each.h"
#include "server/world/world.h"

/* Those gathered from farther off are shown where the scene is. */
enum { EARSHOT = 7 * CELL };

static void admit(Scene *scene, Client *client)
{
    Entity *player = client->player;
    g_ptr_array_add(scene->members, client);
    client->scene = player->scene = scene;
    client->idle = client->waiting = false;
    entity_settle(player);
    entity_update_hold(player);
    dialogue_include(scene, client);
    if (scene->faded) client_show(client, "fade", json_pack("{sbsi}", "on", true, "seconds", 0));
    world_announce(scene->world, (Happening){HAPPENING_VIEW_CHANGED, player->id});
}

void scene_dismiss(Scene *scene, Client *client)
{
    Entity *player = client->player;
    g_ptr_array_remove(scene->members, client);
    client->scene = player->scene = NULL;
    entity_update_hold(player);
    walk_stop(player);
    client->on_door = level_door_at(player->map->level, player->body.at);
    if (scene->faded) client_show(client, "fade", NULL);
    if (panels_find(&client->panels, "cutscene")) client_show(client, "cutscene", NULL);
    world_announce(scene->world, (Happening){HAPPENING_VIEW_CHANGED, player->id});
}

bool scene_recruit(Scene *scene, Client *client)
{
    if (client->player && !client->scene) admit(scene, client);
    return client->scene == scene;
}

static Warp *find_warp(const Scene *scene, const Character *character)
{
    FOR_EACH_VALUE (Warp, warp, scene->warps)
        if (warp->character == character) return warp;
    return NULL;
}

void scene_warp(Scene *scene, Character *character, Place place)
{
    Client *client = client_of(scene->world, character);
    Warp *pending = find_warp(scene, character);
    if (client && (client->scene == scene || (scene->party && scene_recruit(scene, client)))) {
        if (pending)
            g_array_remove_index(scene->warps, (guint)(pending - (Warp *)(void *)scene->warps->data));
        player_warp(client, place, scene);
    } else if (pending) {
        pending->place = place;
    } else {
        g_array_append_vals(scene->warps, &(Warp){character, place}, 1);
    }
}

void scene_send_outsiders(Scene *scene)
{
    FOR_EACH_VALUE (Warp, warp, scene->warps) {
        Client *client = client_of(scene->world, warp->character);
        Place place = warp->place;
        if (client && client->player)
            player_warp(client, place, NULL);
        else if (warp->character->exists)
            character_place(warp->character, scene->world->mission, place.map->name, place.at, place.facing);
    }
    scene->warps->len = 0;
}

void scene_go_on_without(Scene *scene, Client *client)
{
    Entity *player = client->player;
    if (player->walk.mode == WALK_TO) walk_skip(player);
    Place reached = entity_place(player);
    entity_put_back(player);
    scene_dismiss(scene, client);
    g_ptr_array_add(scene->absent, client->character);
    if (!find_warp(scene, client->character) &&
        (reached.map != player->map || !point_equal(reached.at, player->body.at)))
        g_array_append_vals(scene->warps, &(Warp){client->character, reached}, 1);
}

bool scene_misses(const Scene *scene, const Character *character)
{
    return scene && character->exists && g_ptr_array_find(scene->absent, character, NULL);
}

Scene *scenes_missing(const World *world, const Character *character)
{
    FOR_EACH (Scene, scene, world->scenes)
        if (scene->stage == SCENE_RUNNING && scene_misses(scene, character)) return scene;
    return NULL;
}

bool scenes_concern(const World *world, const Character *character)
{
    FOR_EACH (Scene, scene, world->scenes) {
        if (scene->stage == SCENE_OVER) continue;
        if (scene->starter == character || scene_misses(scene, character) || find_warp(scene, character) ||
            (scene->draft && draft_names(scene->draft, character->name)))
            return true;
        FOR_EACH (Scene, sequel, scene->sequels)
            if (sequel->starter == character) return true;
    }
    return false;
}

Place scene_place_of_absent(const Scene *scene, const Character *character)
{
    const Warp *warp = find_warp(scene, character);
    return warp ? warp->place : world_entry_place(scene->world, character, false);
}

void scene_walk_absent(Scene *scene, Character *character, Point goal)
{
    Place place = scene_place_of_absent(scene, character);
    Area everywhere = area_around(place.at, INT32_MAX / 2);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    PathQuery query = {cell_at(place.at), cell_at(goal), false, map_blockers(place.map, everywhere, NULL),
                       EFFORT_FAR};
    if (path_find(scene->world->finder, &place.map->terrain.grid, &query, cells))
        place.at = goal;
    else if (cells->len > 0)
        place.at = cell_centre(g_array_index(cells, Cell, cells->len - 1));
    scene_warp(scene, character, place);
}

void scenes_take_back(Client *client)
{
    Scene *scene = scenes_missing(client->world, client->character);
    if (!scene) return;
    g_ptr_array_remove(scene->absent, client->character);
    admit(scene, client);
    const Warp *warp = find_warp(scene, client->character);
    if (warp) scene_warp(scene, client->character, warp->place);
}

void scene_gather(Scene *scene)
{
    const Entity *object = entity_find(scene->world, scene->object);
    const Client *starter = client_of(scene->world, scene->starter);
    const Entity *focus = starter && starter->scene == scene ? starter->player : object;
    FOR_EACH (Entity, player, scene->map->players) {
        if (player->scene) continue;
        admit(scene, player->client);
        bool far =
            focus && focus->map == player->map && point_distance(focus->body.at, player->body.at) > EARSHOT;
        if (far && !scene->camera.target && !scene->camera.map) camera_follow(&scene->camera, focus);
    }
}
