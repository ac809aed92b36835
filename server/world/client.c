#include "server/world/client.h"

#include "common/base/prefetch.h"
#include "server/world/world.h"

Client *client_join(World *world, Character *character, void *session)
{
    Client *client = g_new0(Client, 1);
    *client = (Client){.world = world, .session = session, .character = character};
    client->panels = panels_open(false);
    client->touching = g_array_new(FALSE, FALSE, sizeof(Touch));
    g_ptr_array_add(world->clients, client);
    g_hash_table_insert(world->clients_by_character, character, client);
    client_update_scope(client);
    return client;
}

void client_leave(Client *client)
{
    scenes_lose_client(client);
    client_record_place(client);
    if (client->player) {
        entity_remove(client->player);
        client->player->client = NULL;
    }
    g_ptr_array_remove(client->watching->viewers, client);
    g_ptr_array_remove(client->world->clients, client);
    g_hash_table_remove(client->world->clients_by_character, client->character);
    g_array_unref(client->touching);
    panels_close(&client->panels);
    g_free(client->role);
    g_free(client->look);
    g_free(client->grounds);
    g_free(client);
}

Client *client_of(const World *world, const Character *character)
{
    return g_hash_table_lookup(world->clients_by_character, character);
}

void clients_prefetch(const Client *later, const Client *sooner)
{
    prefetch(later, offsetof(Client, trail));
    if (!sooner) return;
    prefetch(sooner->player, sizeof(Entity));
    prefetch(sooner->touching, sizeof(GArray));
    prefetch(sooner->character, sizeof(Character));
}

bool client_spawn_player(Client *client, Place place)
{
    client->player = entity_create(client->world, KIND_PLAYER, client->character->name, place);
    if (!client->player) return false;
    client->player->client = client;
    client->arrival_due = true;
    client_note_teleport(client);
    scenes_take_back(client);
    return true;
}

const Camera *client_camera(const Client *client)
{
    Place ignored;
    bool directed = client->scene && camera_place(&client->scene->camera, client->world, &ignored);
    if (directed) return &client->scene->camera;
    const Camera *overview = audience_camera(client);
    return overview ? overview : &client->camera;
}

Place client_view(const Client *client)
{
    Place place;
    if (camera_place(client_camera(client), client->world, &place)) return place;
    return client->player ? entity_place(client->player)
                          : world_entry_place(client->world, client->character, false);
}

void client_update_scope(Client *client)
{
    Place view = client_view(client);
    client->scope = projection_scope(&view.map->level->projection, view.at);
    if (client->watching == view.map) return;
    if (client->watching) g_ptr_array_remove(client->watching->viewers, client);
    /* Whatever came back while nobody watched was not seen doing so. */
    if (view.map->viewers->len == 0) objects_return_unseen(view.map);
    client->watching = view.map;
    g_ptr_array_add(view.map->viewers, client);
}

bool client_is_busy(const Client *client)
{
    return client->scene || client->scenes_due > 0;
}

Draft *client_draft(const Client *client)
{
    return client->scene ? client->scene->draft : NULL;
}

void client_update_grounds(Client *client)
{
    const Owner *facts = client->character->facts;
    uint64_t revision = client->scene ? 0 : facts->revision[FACT_STATE] + 1;
    if (revision && revision == client->grounds_read_at) return;
    client->grounds_read_at = revision;
    const Slot *slot = owner_find_slot(facts, FACT_STATE, FACT_GROUNDS);
    const char *grounds = slot ? value_string_or(draft_peek(client_draft(client), slot), NULL) : NULL;
    if (g_strcmp0(grounds, client->grounds) == 0) return;
    text_replace(&client->grounds, grounds);
    client_show(client, "grounds", grounds ? json_pack("{ss}", "names", grounds) : NULL);
}

void client_record_place(Client *client)
{
    if (!client->player) return;
    Place place = entity_lasting_place(client->player);
    character_place(client->character, client->world->mission, place.map->name, place.at, place.facing);
}

void client_show(Client *client, const char *panel, json_t *contents)
{
    panels_set(&client->panels, panel, contents);
    client->world->output.panel(client->session, panel, panels_find(&client->panels, panel));
}

bool client_edit_panel(Client *client, const char *name, json_t *edit, Error *error)
{
    if (!panels_edit(&client->panels, name, edit, error)) return false;
    client->world->output.panel(client->session, name, panels_find(&client->panels, name));
    return true;
}

void client_cue(Client *client, const char *cue, json_t *details)
{
    g_autofree char *json = world_encode(details);
    client->world->output.cue(client->session, cue, json);
}

void client_notify(Client *client, json_t *text)
{
    client_cue(client, "notice", json_pack("{so}", "text", text));
}

void client_note_step(Client *client)
{
    Point at = client->player->body.at;
    if (point_distance_squared(at, client->trail_end) >= (int64_t)TRAIL_SPACING * TRAIL_SPACING)
        client->trail[client->trail_length++ % TRAIL_POINTS] = client->trail_end = at;
}

void client_note_teleport(Client *client)
{
    Entity *player = client->player;
    client->trail[0] = client->trail_end = player->body.at;
    client->trail_length = 1;
    client_update_scope(client);
    client->on_door = level_door_at(player->map->level, player->body.at);
    world_announce(client->world, (Happening){HAPPENING_WARPED, player->id});
}

Point client_trail_point(const Client *client, int32_t distance)
{
    Point at = client->player->body.at;
    for (uint32_t back = 1; back <= MIN(client->trail_length, TRAIL_POINTS); back++) {
        Point earlier = client->trail[(client->trail_length - back) % TRAIL_POINTS];
        int32_t step = point_distance(at, earlier);
        if (step > distance) return point_between(at, earlier, distance, step);
        distance -= step;
        at = earlier;
    }
    return at;
}
