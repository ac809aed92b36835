#include "server/world/world.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/base/prefetch.h"
#include "common/base/text.h"
#include "server/world/follower.h"
#include "server/world/owed.h"
#include "server/world/timer.h"

enum { WALKERS_A_SAVE = 256 };

static void ignore_panel(void *receiver G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
                         Panel *panel G_GNUC_UNUSED)
{
}

static void ignore_cue(void *receiver G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
                       const char *json G_GNUC_UNUSED)
{
}

static void ignore_tile(void *receiver G_GNUC_UNUSED, const Map *map G_GNUC_UNUSED, int layer G_GNUC_UNUSED,
                        Cell cell G_GNUC_UNUSED, uint32_t gid G_GNUC_UNUSED)
{
}

ClientOutput client_output_discarded(void)
{
    return (ClientOutput){ignore_panel, ignore_cue, ignore_tile, ignore_panel};
}

static Slot *owed_mission(const World *world)
{
    return owner_slot(world->facts, FACT_STATE, "going to");
}

World *world_create(Store *store, const Content *content, ClientOutput output)
{
    World *world = g_new0(World, 1);
    *world = (World){store, content, content->mission->id, .output = output};
    world->facts = store_owner(store, (FactOwner){world->mission, "", "", ""});
    world->maps = g_ptr_array_new_with_free_func((GDestroyNotify)map_destroy);
    world->live_maps = g_ptr_array_new();
    world->clients = g_ptr_array_new();
    world->clients_by_character = g_hash_table_new(NULL, NULL);
    world->entities = g_ptr_array_new();
    world->strolls = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    world->spent_ids = g_queue_new();
    world->removed = g_ptr_array_new();
    world->moved = g_array_new(FALSE, FALSE, sizeof(EntityId));
    world->occupied = g_array_new(FALSE, FALSE, sizeof(EntityId));
    world->followers = g_array_new(FALSE, FALSE, sizeof(EntityId));
    world->timers = g_array_new(FALSE, FALSE, sizeof(Timer));
    world->scenes = g_ptr_array_new();
    world->happenings = g_array_new(FALSE, FALSE, sizeof(Happening));
    world->panels = panels_open(true);
    world->finder = path_finder_create();
    world->trigger_search = g_ptr_array_new();
    world->blocker_search = g_ptr_array_new();
    world->blocker_points = g_array_new(FALSE, FALSE, sizeof(Point));

    FOR_EACH (Level, level, content->levels)
        g_ptr_array_add(world->maps, map_create(world, level, level_index));
    FOR_EACH (Map, map, world->maps) objects_populate(map);
    world_recall_characters(world);
    world_request_mission(world, value_string_or(owed_mission(world)->value, NULL));
    return world;
}

void world_destroy(World *world)
{
    scenes_undo_all(world);
    world_record_places(world);
    while (world->clients->len > 0) client_leave(world->clients->pdata[world->clients->len - 1]);
    FOR_EACH (Entity, entity, world->entities)
        if (entity) entity_remove(entity);
    timers_sweep(world, true);
    scenes_sweep(world);
    entities_sweep(world);
    owed_clear(world);

    GPtrArray *lists[] = {world->maps,    world->live_maps, world->clients,        world->entities,
                          world->removed, world->scenes,    world->trigger_search, world->blocker_search};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) g_ptr_array_unref(lists[i]);
    GArray *arrays[] = {world->moved,      world->occupied,       world->followers, world->timers,
                        world->happenings, world->blocker_points, world->strolls};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) g_array_unref(arrays[i]);
    g_hash_table_unref(world->clients_by_character);
    panels_close(&world->panels);
    g_queue_free(world->spent_ids);
    path_finder_destroy(world->finder);
    g_free(world->next_mission);
    g_free(world);
}

static void keep_live(World *world, Map *map)
{
    if (!map->live) g_ptr_array_add(world->live_maps, map);
    map->live = true;
}

void world_step(World *world)
{
    FOR_EACH (Map, map, world->live_maps) map->live = false;
    world->live_maps->len = 0;
    FOR_EACH (Client, client, world->clients) {
        clients_prefetch(item_ahead(world->clients, client_index, 4),
                         item_ahead(world->clients, client_index, 2));
        client_update_scope(client);
        if (client->player) keep_live(world, client->player->map);
        keep_live(world, client->watching);
    }
    followers_step(world);
    FOR_EACH (Map, map, world->live_maps) {
        walks_step(map);
        objects_return_unseen(map);
    }
    FOR_EACH (Client, client, world->clients) {
        clients_prefetch(item_ahead(world->clients, client_index, 4),
                         item_ahead(world->clients, client_index, 2));
        const Client *next = item_ahead(world->clients, client_index, 1);
        prefetch(&next->character->facts->revision[FACT_STATE], 0);
        player_settle(client);
        dialogue_overhear(client);
    }
    triggers_notice_leaving(world);
    scenes_advance(world);
}

void world_sweep(World *world)
{
    scenes_sweep(world);
    entities_sweep(world);
    timers_sweep(world, false);
    store_sweep(world->store);
}

static void record_places(World *world, guint walkers)
{
    FOR_EACH (Client, client, world->clients) client_record_place(client);
    objects_record_places(world, walkers);
}

void world_record_places(World *world)
{
    record_places(world, G_MAXUINT);
}

void world_record_places_in_play(World *world)
{
    record_places(world, WALKERS_A_SAVE);
}

Owner *world_facts_of(World *world, const Character *character)
{
    return character ? store_owner(world->store, (FactOwner){world->mission, "", "", character->name})
                     : world->facts;
}

GPtrArray *world_find_facts(const World *world, const char *prefix)
{
    GPtrArray *found = g_ptr_array_new();
    FOR_EACH (Owner, owner, world->store->owners) {
        if (*owner->name.map || !g_str_equal(owner->name.mission, world->mission)) continue;
        g_autoptr(GPtrArray) slots = owner_slots(owner, FACT_STATE);
        FOR_EACH (Slot, slot, slots)
            if (slot->value.kind != VALUE_NIL && g_str_has_prefix(slot->name, prefix))
                g_ptr_array_add(found, slot);
    }
    return found;
}

void world_recall_characters(World *world)
{
    owed_restore(world);
    timers_restore(world);
}

Map *world_find_map(const World *world, const char *name, Error *error)
{
    const Level *level = content_find_level(world->content, name, error);
    FOR_EACH (Map, map, world->maps)
        if (map->level == level) return map;
    return NULL;
}

bool world_find_spawn(const World *world, const char *map, const char *spawn, Place *place, Error *error)
{
    place->map = world_find_map(world, map, error);
    const LevelSpawn *found = place->map ? level_find_spawn(place->map->level, spawn, error) : NULL;
    if (!found) return false;
    place->at = found->at;
    place->facing = projection_to_grid(&place->map->level->projection, DIR_S);
    return true;
}

Entity *world_find_object(const Map *map, const char *name, Error *error)
{
    Entity *entity = map_object_named(map, name, NULL);
    if (!entity) entity = g_hash_table_lookup(map->objects, name);
    if (!entity) {
        Nearest nearest = {name};
        nearest_offer_keys(&nearest, map->objects);
        nearest_error(&nearest, "object", error);
    }
    return entity;
}

Place world_entry_place(const World *world, const Character *character, bool explain)
{
    Place start;
    Error error;
    bool found = world_find_spawn(world, world->content->mission->start, NULL, &start, &error);
    g_assert(found);
    if (!character->map || g_strcmp0(character->mission, world->mission) != 0) return start;

    Place saved = {world_find_map(world, character->map, &error), character->at, character->facing};
    if (!saved.map) {
        if (explain)
            log_warning("%s was on the map %s, which is gone, and starts on %s", character->name,
                        character->map, start.map->name);
        return start;
    }
    const Slot *grounds = owner_find_slot(character->facts, FACT_STATE, FACT_GROUNDS);
    const Grid *grid = terrain_grid_for(&saved.map->terrain,
                                        grounds ? value_string_or(grounds->value, NULL) : NULL, saved.at);
    Cell free;
    if (!grid_solid(grid, cell_at(saved.at))) return saved;
    if (!grid_nearest_free(grid, (Blockers){0}, cell_at(saved.at), &free)) return start;
    if (explain)
        log_warning("%s stood where %s now has a wall, and is moved to the nearest free cell",
                    character->name, saved.map->name);
    saved.at = cell_centre(free);
    return saved;
}

int64_t world_deadline(World *world, int64_t ticks)
{
    Store *store = world->store;
    store->last_deadline = MAX(store->last_deadline, store->clock + ticks);
    return store->clock + ticks;
}

void world_change_chase(World *world, Draft *draft, double factor, int64_t ticks)
{
    draft_write(draft, owner_slot(world->facts, FACT_STATE, "chase factor"), REAL_VALUE(factor));
    draft_write(draft, owner_slot(world->facts, FACT_STATE, "chase until"),
                INTEGER_VALUE(world_deadline(world, ticks)));
}

double world_chase_factor(const World *world)
{
    if (value_integer_or(owner_slot(world->facts, FACT_STATE, "chase until")->value, 0) <=
        world->store->clock)
        return 1;
    Value factor = owner_slot(world->facts, FACT_STATE, "chase factor")->value;
    return factor.kind == VALUE_REAL ? factor.real : 1;
}

bool world_edit_panel(World *world, const char *name, json_t *edit, Error *error)
{
    if (!panels_edit(&world->panels, name, edit, error)) return false;
    world->output.shared_panel(world->output.host, name, panels_find(&world->panels, name));
    return true;
}

void world_cue(Map *map, const Point *at, const char *cue, const char *json)
{
    Pixel spot = projection_to_pixel(&map->level->projection, at ? *at : (Point){0, 0});
    FOR_EACH (Client, client, map->viewers)
        if (!at || pixel_box_contains(client->scope, spot))
            map->world->output.cue(client->session, cue, json);
}

void world_announce(World *world, Happening happening)
{
    g_array_append_val(world->happenings, happening);
}

void world_request_mission(World *world, const char *name)
{
    g_free(world->next_mission);
    world->next_mission = g_strdup(name);
}

void world_owe_mission(World *world, const char *name)
{
    slot_write(owed_mission(world), STRING_VALUE(name));
    world_request_mission(world, name);
}

void world_settle_mission(World *world)
{
    slot_write(owed_mission(world), NIL_VALUE);
}

uint64_t world_digest(const World *world)
{
    Random mixer = {world->store->digest ^ world->store->random.state};
    FOR_EACH (Entity, entity, world->entities) {
        if (!entity) continue;
        Body body = entity->body;
        mixer.state = random_next(&mixer) + ((uint64_t)(uint32_t)body.at.x << 32 | (uint32_t)body.at.y);
        mixer.state = random_next(&mixer) + ((uint64_t)entity->id << 32 | entity->map->index << 12 |
                                             entity->health << 4 | body.facing);
    }
    return random_next(&mixer) + world->scenes->len;
}
