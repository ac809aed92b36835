#include "server/admin/watch.h"

#include "common/base/each.h"
#include "server/admin/command.h"
#include "server/admin/table.h"
#include "server/game/target.h"
#include "server/session/summaries.h"

enum { WATCHES_EACH_MAX = 32, SAMPLE_TICKS = 3 };

#define SCRIPTS "scripts"

typedef struct {
    uint32_t session;
    int number;
    char *whose, *field; /* `field` is NULL for all of them */
    json_t *seen;        /* each field's value as last told */
} Watch;

struct Watches {
    GPtrArray *all;
    int started;
};

static void free_watch(void *data)
{
    Watch *watch = data;
    g_free(watch->whose);
    g_free(watch->field);
    json_decref(watch->seen);
    g_free(watch);
}

Watches *watches_create(void)
{
    Watches *watches = g_new(Watches, 1);
    *watches = (Watches){g_ptr_array_new_with_free_func(free_watch)};
    return watches;
}

void watches_destroy(Watches *watches)
{
    g_ptr_array_unref(watches->all);
    g_free(watches);
}

static void sample_position(json_t *fields, const char *map, Point at)
{
    json_object_set_new(fields, "position",
                        json_sprintf("%s %.2f %.2f", map, (double)at.x / CELL, (double)at.y / CELL));
}

static void sample_object(json_t *fields, const Target *target, const Client *viewer)
{
    static const char *const FIELDS[] = {"state", "next", "busy"};
    json_auto_t *summary =
        summary_of_object(target->object, viewer ? client_draft(viewer) : NULL, target->character);
    sample_position(fields, target->object->map->name, target->object->body.at);
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++)
        json_object_set(fields, FIELDS[i], json_object_get(summary, FIELDS[i]));
}

static void sample_target(json_t *fields, const Game *game, const Target *target)
{
    const Character *character = target->character;
    const Client *client = character ? client_of(game->world, character) : NULL;
    if (target->object)
        sample_object(fields, target, client);
    else if (client && client->player)
        sample_position(fields, client->player->map->name, client->player->body.at);
    else if (character && character->map)
        sample_position(fields, character->map, character->at);

    g_autoptr(GPtrArray) variables = owner_slots(target->facts, FACT_VARIABLE);
    FOR_EACH (Slot, slot, variables) {
        g_autofree char *name =
            g_strconcat(json_object_get(fields, slot->name) ? VARIABLE_PREFIX : "", slot->name, NULL);
        if (slot->value.kind != VALUE_NIL) json_object_set_new(fields, name, value_to_json(slot->value));
    }
}

/* Each task's description, and how many there are of it. */
static void sample_scripts(json_t *fields, const Game *game)
{
    g_autoptr(GPtrArray) tasks = script_describe_tasks(game->script);
    FOR_EACH (char, task, tasks)
        json_object_set_new(fields, task,
                            json_integer(json_integer_value(json_object_get(fields, task)) + 1));
}

/* Empty while what is watched does not exist, as after a reload that took it away. */
static json_t *sample(const Watch *watch, const Game *game)
{
    json_auto_t *fields = json_object();
    Target target;
    Error ignored;
    if (g_str_equal(watch->whose, SCRIPTS))
        sample_scripts(fields, game);
    else if (target_find(game, watch->whose, &target, &ignored))
        sample_target(fields, game, &target);
    if (!watch->field) return json_incref(fields);
    json_t *value = json_object_get(fields, watch->field);
    return json_pack("{sO}", watch->field, value ? value : json_null());
}

static void tell_change(const Watch *watch, const char *field, json_t *value, GString *lines)
{
    g_autofree char *shown =
        value && !json_is_null(value) ? world_encode(json_incref(value)) : g_strdup("nil");
    g_autofree char *line = g_str_equal(watch->whose, SCRIPTS)
                                ? g_strdup_printf("%s %s", value ? "+" : "-", field)
                                : g_strdup_printf("%s %s = %s", watch->whose, field, shown);
    g_autofree char *printable = text_printable(line);
    g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", printable);
}

static void tell_changes(Watch *watch, const Game *game, GString *lines)
{
    json_t *now = sample(watch, game), *value;
    const char *field;
    json_object_foreach (watch->seen, field, value)
        if (!json_object_get(now, field)) tell_change(watch, field, NULL, lines);
    json_object_foreach (now, field, value)
        if (!json_equal(value, json_object_get(watch->seen, field))) tell_change(watch, field, value, lines);
    json_decref(watch->seen);
    watch->seen = now;
}

void watches_tick(Watches *watches, Server *server)
{
    for (guint i = 0; server->clock.tick % SAMPLE_TICKS == 0 && i < watches->all->len; i++) {
        Watch *watch = watches->all->pdata[i];
        const Session *session = roster_find(&server->roster, watch->session);
        if (watch->session && (!session || session->login.rights == RIGHTS_NONE)) {
            g_ptr_array_remove_index(watches->all, i--);
            continue;
        }
        /* A slow connection skips values, and catches up with the newest. */
        if (session && endpoint_is_behind(&session->endpoint)) continue;
        g_autoptr(GString) lines = g_string_new(NULL);
        tell_changes(watch, server->game, lines);
        if (lines->len) server_reply(server, (Caller){watch->session, REQUEST_NONE}, true, lines->str);
    }
}

static bool list_watches(Call *call)
{
    g_autoptr(Table) table = table_create(">Number|Watching");
    FOR_EACH (Watch, watch, call->watches->all) {
        if (watch->session != call->caller.session) continue;
        table_cell(table, "%d", watch->number);
        table_cell(table, "%s %s", watch->whose, watch->field ? watch->field : "");
    }
    return call_reply_with(call, table);
}

static int count_own(const Call *call)
{
    int count = 0;
    FOR_EACH (Watch, watch, call->watches->all) count += watch->session == call->caller.session;
    return count;
}

static bool stop_watches(Call *call, const char *number)
{
    GPtrArray *all = call->watches->all;
    guint before = all->len;
    for (guint i = all->len; i-- > 0;) {
        const Watch *watch = all->pdata[i];
        if (watch->session == call->caller.session &&
            (!number || watch->number == g_ascii_strtoll(number, NULL, 10)))
            g_ptr_array_remove_index(all, i);
    }
    g_string_append(call->reply, count_own(call) ? "stopped" : WATCHES_ALL_STOPPED);
    return !number || all->len < before || error_set(&call->error, "you have no watch %s", number);
}

static bool start_watch(Call *call, const char *whose, const char *field)
{
    Watches *watches = call->watches;
    if (count_own(call) == WATCHES_EACH_MAX)
        return error_set(&call->error, "you have %d watches already: `watch stop` ends them",
                         WATCHES_EACH_MAX);

    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){.session = call->caller.session,
                     .number = ++watches->started,
                     .whose = g_strdup(whose),
                     .field = g_strdup(field),
                     .seen = json_object()};
    g_ptr_array_add(watches->all, watch);
    g_string_printf(call->reply, WATCH_STARTED "%d", watch->number);
    tell_changes(watch, call->game, call->reply);
    return true;
}

bool command_watch(Call *call)
{
    if (call->count == 0) return list_watches(call);
    const char *first = call->words[0], *second = call->words[1];
    Target target;
    if (g_str_equal(first, "stop")) return stop_watches(call, second);
    if (g_str_equal(first, SCRIPTS)) return start_watch(call, first, NULL);
    if (target_find(call->game, first, &target, &call->error)) return start_watch(call, first, second);
    GHashTable *variables = call->game->world->facts->slots[FACT_VARIABLE];
    return !second && variables && g_hash_table_contains(variables, first) &&
           start_watch(call, "world", first);
}
