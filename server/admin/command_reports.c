/* The console's commands that only look. */
#include "common/base/each.h"
#include "common/base/text.h"
#include "server/admin/command.h"
#include "server/admin/show.h"
#include "server/save/store_records.h"
#include "server/session/summaries.h"

enum { COSTLIEST_SCRIPTS = 8 };

/* Looking takes a walk through the whole save, so it is done only when a host may have mended something. */
static json_t *list_missing(Game *game)
{
    if (game->edited_since_review) game_order(game, &(Order){ORDER_REVIEW}, NULL);
    json_t *lines = json_array();
    FOR_EACH (MissingThing, thing, game->missing->things) {
        g_autofree char *line = missing_describe(thing);
        json_array_append_new(lines, text_as_json(line));
    }
    return lines;
}

bool command_status(Call *call)
{
    const Server *server = call->server;
    const Mission *mission = call->game->loaded->content->mission;
    Reach reach, link_reach;
    g_autofree char *invitation = call_invitation(call, &reach);
    g_autofree char *link = call_link(call, &link_reach);
    SaveStatus status = saver_status(server->saver);
    json_auto_t *missing = list_missing(call->game);
    g_autofree char *mods = opening_mod_names(call->game->loaded->mods);
    static const char *const RELAY_STATES[] = {[RELAY_NONE] = "none",
                                               [RELAY_PENDING] = "pending",
                                               [RELAY_REGISTERED] = "registered",
                                               [RELAY_FAILED] = "failed"};
    Error relay_problem;
    RelayState relay = hosting_relay_state(&server->hosting, &relay_problem);
    if (call->json)
        return call_reply_with_json(
            call,
            json_pack("{sosssisOsosisisbss?sbsIsosbsbsossss?}", "mission", text_as_json(mission->name), "id",
                      mission->id, "version", mission->version, "missing", missing, "title",
                      text_as_json(mission->title), "players", roster_count_players(&server->roster),
                      "max_players", server->options.max_players, "paused", server->clock.paused,
                      "invitation", invitation, "lan_only", invitation && reach.kind <= REACH_LAN, "seconds",
                      (json_int_t)(server->clock.tick / TICKS_PER_SECOND), "save", text_as_json(status.name),
                      "save_healthy", status.healthy, "save_new", status.name && saver_is_new(server->saver),
                      "mods", text_as_json(mods), "relay", RELAY_STATES[relay], "link", link));

    g_autoptr(Table) table = table_create("|");
    table_cell(table, "Mission");
    table_cell(table, "%s (%s)", mission->title, mission->name);
    table_cell(table, "Mods");
    table_cell(table, "%s", *mods ? mods : "none");
    table_cell(table, "Players");
    table_cell(table, "%d of %d%s", roster_count_players(&server->roster), server->options.max_players,
               server->clock.paused ? ", paused" : "");
    table_cell(table, "Invitation");
    table_cell(table, "%s%s", invitation ? invitation : "not open to friends",
               invitation ? reach_remark(&reach) : "");
    if (link) {
        table_cell(table, "Link");
        table_cell(table, "%s%s", link, reach_remark(&link_reach));
    }
    if (relay != RELAY_NONE) {
        table_cell(table, "Relay");
        table_cell(table, "%s", relay == RELAY_FAILED ? relay_problem.text : RELAY_STATES[relay]);
    }
    table_cell(table, "Running for");
    table_duration(table, server->clock.tick / TICKS_PER_SECOND);
    table_cell(table, "Save");
    if (status.name && status.healthy)
        table_cell(table, "%s (%s)", status.name, saver_is_new(server->saver) ? "new" : "opened");
    else
        table_cell(table, "%s", status.name ? status.problem.text : "none");
    for (size_t i = 0; i < json_array_size(missing); i++) {
        table_cell(table, "Missing");
        table_cell(table, "%s", json_string_value(json_array_get(missing, i)));
    }
    return call_reply_with(call, table);
}

bool command_players(Call *call)
{
    g_autoptr(Table) table = table_create("Name|Map|>X|>Y|Doing|>Ping|Address|Key|Route");
    FOR_EACH (Session, session, call->server->roster.sessions) {
        if (!session_is_in_game(session)) continue;
        const Client *client = session_client(session);
        const Entity *player = client ? client->player : NULL;
        table_cell(table, "%s", session->login.name);
        table_cell(table, "%s", player ? player->map->name : "");
        table_cell(table, "%.1f", player ? (double)player->body.at.x / CELL : 0);
        table_cell(table, "%.1f", player ? (double)player->body.at.y / CELL : 0);
        table_cell(table, "%s",
                   session->progress.phase != PHASE_PLAYING ? "loading"
                   : !client                                ? "watching"
                   : client->scene                          ? "in a scene"
                                                            : "playing");
        table_cell(table, "%d ms", endpoint_status(&session->endpoint).round_trip_ms);
        table_cell(table, "%s", session->endpoint.address);
        table_cell(table, "%.12s", session->endpoint.key.text);
        table_cell(table, "%s", endpoint_status(&session->endpoint).is_relayed ? "relayed" : "direct");
    }
    return call_reply_with(call, table);
}

bool command_show(Call *call)
{
    bool is_world = g_str_equal(call->words[0], "world");
    const Character *character =
        is_world ? NULL : game_find_character(call->game, call->words[0], &call->error);
    if (!character && !is_world) return false;
    CharacterRecord record = character ? character_record(character) : (CharacterRecord){0};
    g_autoptr(GString) text = g_string_new(NULL);
    json_auto_t *json =
        show_belongings(call->game->store, call->game->mission, character ? &record : NULL, text);
    if (call->json) return call_reply_with_json(call, json_incref(json));
    g_string_append(call->reply, text->str);
    return true;
}

bool command_objects(Call *call)
{
    const World *world = call->game->world;
    const Map *only = call->count ? world_find_map(world, call->words[0], &call->error) : NULL;
    if (call->count && !only) return false;
    g_autoptr(Table) table = table_create("Map|Name|>X|>Y|State|Trigger|Next|Busy with");
    FOR_EACH (Entity, entity, world->entities) {
        if (!entity || !entity->object || entity->gone || (only && entity->map != only)) continue;
        json_auto_t *summary = summary_of_object(entity, NULL, NULL);
        table_cell(table, "%s", entity->map->name);
        table_cell(table, "%s", entity->name);
        table_cell(table, "%.1f", (double)entity->body.at.x / CELL);
        table_cell(table, "%.1f", (double)entity->body.at.y / CELL);
        static const char *const FIELDS[] = {"state", "trigger", "next", "busy"};
        for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
            const char *text = json_string_value(json_object_get(summary, FIELDS[i]));
            table_cell(table, "%s", text ? text : "");
        }
    }
    return call_reply_with(call, table);
}

static json_t *costliest_scripts(const Script *script)
{
    g_autoptr(GPtrArray) costs = script_costs(script);
    json_t *list = json_array();
    FOR_EACH (ScriptCost, cost, costs)
        if (cost_index < COSTLIEST_SCRIPTS)
            json_array_append_new(list,
                                  json_pack("{sssIsf}", "name", cost->name, "runs", (json_int_t)cost->runs,
                                            "ms", (double)cost->microseconds / 1000));
    return list;
}

bool command_stats(Call *call)
{
    const Server *server = call->server;
    const World *world = call->game->world;
    SaveStatus save = saver_status(server->saver);
    Traffic traffic = {0};
    FOR_EACH (Session, session, server->roster.sessions) endpoint_count_traffic(&session->endpoint);
    FOR_EACH (Listener, listener, server->listeners) {
        traffic.bytes_in += listener->traffic.bytes_in;
        traffic.bytes_out += listener->traffic.bytes_out;
    }
    return call_reply_with_json(
        call,
        json_pack("{sIsisisisosos{sIsI}s{sbsfsf}sIsIsIsi}", "tick", (json_int_t)server->clock.tick, "players",
                  roster_count_players(&server->roster), "entities",
                  (int)(world->entities->len - world->spent_ids->length), "live_maps",
                  (int)world->live_maps->len, "tick_ms", timings_to_json(&server->timings), "scripts",
                  costliest_scripts(call->game->script), "traffic", "bytes_in", (json_int_t)traffic.bytes_in,
                  "bytes_out", (json_int_t)traffic.bytes_out, "save", "healthy", save.healthy, "age_seconds",
                  save.saved_seconds, "unsaved_seconds", save.unsaved_seconds, "lua_bytes",
                  (json_int_t)script_memory_bytes(call->game->script), "lua_instructions",
                  (json_int_t)script_instructions(call->game->script), "state_bytes",
                  (json_int_t)call->game->store->bytes, "script_errors",
                  (int)script_faults(call->game->script)->len));
}

bool command_scripts(Call *call)
{
    const Script *script = call->game->script;
    g_autoptr(GPtrArray) names = script_names(script), costs = script_costs(script);
    g_autoptr(Table) table = table_create(">Runs|Defined at|Script");
    FOR_EACH (char, name, names) {
        uint64_t runs = 0;
        FOR_EACH (ScriptCost, cost, costs)
            if (g_str_equal(cost->name, name)) runs = cost->runs;
        g_autofree char *place = script_place(script, name);
        table_cell(table, "%" G_GUINT64_FORMAT, runs);
        table_cell(table, "%s", place);
        table_cell(table, "%s", name);
    }
    if (call->json) {
        json_t *errors = json_array();
        FOR_EACH (char, fault, script_faults(script)) json_array_append_new(errors, text_as_json(fault));
        return call_reply_with_json(call,
                                    json_pack("{soso}", "scripts", table_to_json(table), "errors", errors));
    }
    call_reply_with(call, table);
    FOR_EACH (char, fault, script_faults(script)) {
        g_autofree char *shown = text_printable(fault);
        g_string_append_printf(call->reply, "error in %s\n", shown);
    }
    return true;
}
