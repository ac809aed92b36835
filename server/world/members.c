#include "server/world/members.h"

#include "common/base/each.h"
#include "server/world/world.h"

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
    if (!g_ptr_array_find(scene->audience.warped, character, NULL))
        g_ptr_array_add(scene->audience.warped, character);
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
    audience_lose(scene, player);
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

/* Those gathered from farther off are shown where the scene is. */
enum { EARSHOT = 7 * CELL };

static bool is_out_of_earshot(const Entity *player, Place place)
{
    return player->map != place.map || point_distance(place.at, player->body.at) > EARSHOT;
}

static void gather_map(Scene *scene)
{
    const Entity *object = entity_find(scene->world, scene->object);
    const Client *starter = client_of(scene->world, scene->starter);
    const Entity *focus = starter && starter->scene == scene ? starter->player : object;
    FOR_EACH (Entity, player, scene->map->players) {
        if (player->scene) continue;
        scene_recruit(scene, player->client);
        bool far = focus && focus->map == player->map && is_out_of_earshot(player, entity_place(focus));
        if (far && !scene->camera.target && !scene->camera.map) camera_follow(&scene->camera, focus);
    }
}

static bool was_warped(const Scene *scene, const Character *character)
{
    return g_ptr_array_find(scene->audience.warped, character, NULL);
}

bool audience_is_afar(const Scene *scene, const Character *character)
{
    if (!scene || scene->party != PARTY_ALL || was_warped(scene, character)) return false;
    const Client *client = client_of(scene->world, character);
    const Map *map =
        client && client->player ? client->player->map : scene_place_of_absent(scene, character).map;
    return map != scene->map;
}

const Camera *audience_camera(const Client *client)
{
    const Scene *scene = client->scene;
    if (!scene || was_warped(scene, client->character)) return NULL;
    const Camera *overview = &scene->audience.overview;
    Place shown;
    return camera_place(overview, scene->world, &shown) && is_out_of_earshot(client->player, shown) ? overview
                                                                                                    : NULL;
}

void audience_lose(Scene *scene, const Entity *player)
{
    Camera *overview = &scene->audience.overview;
    if (overview->target == player->id) camera_pan(overview, entity_place(player), entity_place(player), 0);
}

/* The starter comes first among the members. The overview stays where they were if they go. */
static void aim_overview(Scene *scene)
{
    Camera *overview = &scene->audience.overview;
    FOR_EACH (Client, member, scene->members) {
        bool is_lead = member->character == scene->starter || (!overview->target && !overview->map) ||
                       (overview->map && was_warped(scene, member->character));
        if (is_lead && !audience_is_afar(scene, member->character)) camera_follow(overview, member->player);
    }
}

static void tell_to_finish(Client *awaited)
{
    client_notify(awaited,
                  json_pack("{sss{si}}", "text", "The story goes on in {seconds} seconds. Finish up!",
                            "values", "seconds", GRACE_SECONDS));
}

static void tell_members_of_wait(const Scene *scene, const Client *awaited)
{
    FOR_EACH (Client, member, scene->members)
        client_notify(member, json_pack("{sss{ss}}", "text", "Waiting a moment for {name}.", "values", "name",
                                        awaited->character->name));
}

static Scene *gather_everyone(Scene *scene)
{
    const World *world = scene->world;
    Audience *audience = &scene->audience;
    int64_t clock = world->store->clock;
    FOR_EACH (Entity, player, scene->map->players)
        if (scene->members->len == 0) scene_recruit(scene, player->client);
    /* A script that ends at once, as when it is not yet time for it, troubles nobody. */
    bool calls = !audience->called && scene->began_in != world->advances, waits = false;
    FOR_EACH (Client, client, world->clients) {
        if (!client->player || client->scene == scene) continue;
        if (clock >= audience->due && client->scene) return client->scene;
        if (clock >= audience->due || (!client->scene && clock >= client->engaged_until)) {
            scene_recruit(scene, client);
            continue;
        }
        if (calls && !waits) tell_members_of_wait(scene, client);
        if (calls) tell_to_finish(client);
        waits = true;
    }
    audience->called |= calls;
    if (!waits) audience->due = 0;
    aim_overview(scene);
    return NULL;
}

Scene *audience_gather(Scene *scene)
{
    if (scene->party == PARTY_ALL) return gather_everyone(scene);
    gather_map(scene);
    return NULL;
}
