#include "server/game/game.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/platform/clock.h"
#include "server/api/api.h"
#include "server/api/save_hooks.h"
#include "server/game/adaptation.h"
#include "server/game/game_private.h"

static void prepare_replay(Game *game)
{
    if (!game->replaying) return;
    script_begin_replay(game->script);
    FOR_EACH_VALUE (GameMemoryStop, stop, game->expected_stops)
        if (stop->load == game->loads) script_expect_memory_stop(game->script, stop->run, stop->step);
}

/* NULL, with no world made and the store unchanged, when the save cannot be brought up to the mission. */
static Refit *open_mission(Game *game, LoadedMission *loaded, Error *error)
{
    Adaptation adaptation = {loaded->content, loaded->sources, loaded->version, game->args, PRINT_TO_LOG};
    Refit *refit = adaptation_run(game->store, &adaptation, error);
    if (!refit) return NULL;
    game->loaded = loaded;
    game->world = world_create(game->store, loaded->content, game->output);
    game->mission = game->world->mission;
    game->script = script_create(game->world, loaded->sources, game->api, PRINT_TO_LOG);
    prepare_replay(game);
    return refit;
}

void game_review(Game *game)
{
    g_clear_pointer(&game->missing, missing_destroy);
    game->missing = api_find_missing(game->script);
    game->edited_since_review = false;
}

static bool begin_mission(Game *game, Refit *refit, Error *error)
{
    if (!script_begin_mission(game->script, error)) return false;
    api_save_opened(game->script, refit);
    game_review(game);
    FOR_EACH (MissingThing, thing, game->missing->things) {
        g_autofree char *line = missing_describe(thing);
        log_warning(MISSING_FORMAT, line);
    }
    return true;
}

static void report_memory_stops(Game *game)
{
    GameMemoryStop stop = {game->loads};
    while (script_take_memory_stop(game->script, &stop.run, &stop.step))
        if (game->tap.memory_stop) game->tap.memory_stop(game->tap.context, stop);
}

static void close_mission(Game *game)
{
    if (!game->world) return;
    report_memory_stops(game);
    g_clear_pointer(&game->script, script_destroy);
    g_clear_pointer(&game->world, world_destroy);
}

Game *game_create(Store *store, LoadedMission *loaded, char *const *args, ClientOutput output)
{
    Game *game = g_new(Game, 1);
    *game = (Game){.store = store, .args = g_strdupv((char **)args), .output = output, .api = api_install};
    game->clients_by_id = g_hash_table_new(NULL, NULL);
    game->expected_stops = g_array_new(FALSE, FALSE, sizeof(GameMemoryStop));
    game->loaded = loaded;
    game->mission = loaded->content->mission->id;
    game->missing = missing_create();
    return game;
}

bool game_start(Game *game, Error *error)
{
    g_autoptr(Refit) refit = open_mission(game, game->loaded, error);
    if (!refit || !script_load(game->script, error)) return false;
    script_parse_args(game->script, game->args);
    script_hook(game->script, "onStart");
    script_hook(game->script, "onServerCreated");
    return begin_mission(game, refit, error);
}

Client *game_client(const Game *game, uint32_t id)
{
    return g_hash_table_lookup(game->clients_by_id, GUINT_TO_POINTER(id));
}

static Client *add_client(Game *game, uint32_t id, Character *character, const JoinRequest *request,
                          void *session)
{
    Client *client = client_join(game->world, character, session);
    client->id = id;
    client->role = g_strdup(request->role);
    client->look = g_strdup(request->look);
    client->admin = request->admin;
    g_hash_table_insert(game->clients_by_id, GUINT_TO_POINTER(id), client);
    return client;
}

bool game_enter(Game *game, uint32_t id, const JoinRequest *request, void *session, Error *error)
{
    Character *character = game_find_character(game, request->name, error);
    if (!character) return false;
    if (client_of(game->world, character) || game_client(game, id))
        return error_set(error, "%s is already in the game", request->name);
    character->unsaved = true;
    script_client_enter(game->script, add_client(game, id, character, request, session), request);
    return true;
}

void game_leave(Game *game, Client *client)
{
    client->character->unsaved = true;
    script_client_leave(game->script, client);
    g_hash_table_remove(game->clients_by_id, GUINT_TO_POINTER(client->id));
    client_leave(client);
}

static void end_mission(Game *game)
{
    scenes_undo_all(game->world);
    while (game->world->clients->len > 0) game_leave(game, game->world->clients->pdata[0]);
    script_hook(game->script, "onMissionEnded");
}

void game_end(Game *game)
{
    end_mission(game);
    script_hook(game->script, "onServerDestroyed");
    script_hook(game->script, "onExit");
}

void game_destroy(Game *game)
{
    close_mission(game);
    g_clear_pointer(&game->loaded, loaded_mission_destroy);
    missing_destroy(game->missing);
    store_destroy(game->store);
    g_hash_table_unref(game->clients_by_id);
    g_array_unref(game->expected_stops);
    g_strfreev(game->args);
    g_free(game);
}

/* Copies of the clients, to make them anew in the next world. The copies take their strings. */
static GArray *set_clients_aside(Game *game)
{
    GArray *copies = g_array_new(FALSE, FALSE, sizeof(Client));
    FOR_EACH (Client, client, game->world->clients) {
        g_array_append_vals(copies, client, 1);
        client->role = client->look = NULL;
    }
    g_hash_table_remove_all(game->clients_by_id);
    return copies;
}

static void resume_clients(Game *game, GArray *copies)
{
    FOR_EACH_VALUE (Client, was, copies) {
        JoinRequest request = {was->character->name, was->role, was->look, was->admin};
        script_client_resume(game->script, add_client(game, was->id, was->character, &request, was->session),
                             &request);
        g_free(was->role);
        g_free(was->look);
    }
    g_array_unref(copies);
}

bool game_swap(Game *game, LoadedMission *loaded, bool is_reload, Error *refusal)
{
    if (!is_reload) end_mission(game);
    Slot *came_from = owner_slot(game->world->facts, FACT_STATE, FACT_ORIGIN);
    g_autofree char *origin = g_strdup(value_string_or(came_from->value, game->world->mission));
    if (!is_reload) {
        slot_write(came_from, NIL_VALUE);
        world_settle_mission(game->world);
    }
    GArray *staying = set_clients_aside(game);
    close_mission(game);
    game->loads++;
    Error error;
    LoadedMission *before = game->loaded;
    g_autoptr(Refit) refit = open_mission(game, loaded, refusal);
    bool swapped = refit;
    loaded_mission_destroy(swapped ? before : loaded);
    if (!swapped) refit = open_mission(game, before, &error);
    g_assert(refit);
    if (!is_reload) slot_write(owner_slot(game->world->facts, FACT_STATE, FACT_ORIGIN), STRING_VALUE(origin));

    bool ran = script_load(game->script, &error);
    script_catch_up(game->script, game->args);
    if (!ran || !begin_mission(game, refit, &error)) log_error("%s", error.text);
    resume_clients(game, staying);
    return swapped;
}

void game_tick(Game *game)
{
    Store *store = game->store;
    store->clock++;
    store->play_ticks += game->world->clients->len > 0;
    FOR_EACH (Client, client, game->world->clients) client->character->play_ticks++;

    int64_t started = clock_now();
    world_step(game->world);
    game->world_microseconds = clock_now() - started;
    script_tick(game->script);
    world_sweep(game->world);
    /* By the clock and not by the saver, since a replay must write to the store just as the real run did. */
    if (store->clock % SAVE_INTERVAL_TICKS == 0) world_record_places_in_play(game->world);
    report_memory_stops(game);
    if (game->tap.tick) game->tap.tick(game->tap.context);
}

Character *game_find_character(const Game *game, const char *name, Error *error)
{
    Character *found = store_find_namesake(game->store, name, NULL);
    if (found) return found;
    Nearest nearest = {name};
    FOR_EACH (Character, character, game->store->characters)
        if (character->exists) nearest_offer(&nearest, character->name);
    nearest_error(&nearest, "character", error);
    return NULL;
}

Owner *game_facts(const Game *game)
{
    return store_owner(game->store, (FactOwner){game->mission, "", "", ""});
}

json_t *game_items(const Game *game)
{
    if (game->saved_items) return json_incref(game->saved_items);
    json_t *items = panel_contents(panels_find(&game->world->panels, "items"));
    return items ? json_incref(items) : json_object();
}
