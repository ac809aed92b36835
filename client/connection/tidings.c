/* Panels, cues and console replies, kept until the player's screen asks for them. */
#include "client/connection/internal.h"

enum { PANELS_MAX = 256, WAITING_MAX = 1024 };

typedef struct {
    char *text; /* until it is first read: most panels are replaced unread */
    json_t *json;
    uint32_t revision;
    int64_t arrived;
} Panel;

static void free_panel(gpointer data)
{
    Panel *panel = data;
    g_free(panel->text);
    json_decref(panel->json);
    g_free(panel);
}

static void free_cue(gpointer data)
{
    Cue *cue = data;
    if (!cue) return;
    g_free(cue->name);
    json_decref(cue->data);
    g_free(cue);
}

static void free_reply(gpointer data)
{
    ConsoleReply *reply = data;
    if (reply) g_free(reply->text);
    g_free(reply);
}

void tidings_init(Tidings *tidings)
{
    tidings->panels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_panel);
}

void tidings_drop_panels(Tidings *tidings)
{
    g_hash_table_remove_all(tidings->panels);
}

void tidings_clear(Tidings *tidings)
{
    g_hash_table_unref(tidings->panels);
    g_queue_clear_full(&tidings->cues, free_cue);
    g_queue_clear_full(&tidings->replies, free_reply);
    free_cue(tidings->taken_cue);
    free_reply(tidings->taken_reply);
}

static void enqueue(GQueue *queue, gpointer item, GDestroyNotify free_item)
{
    if (queue->length == WAITING_MAX) free_item(g_queue_pop_head(queue));
    g_queue_push_tail(queue, item);
}

static bool set_panel(Tidings *tidings, const char *name, const char *json, int64_t now, Error *error)
{
    g_hash_table_remove(tidings->panels, name);
    if (strcmp(json, "null") == 0) return true;
    if (g_hash_table_size(tidings->panels) == PANELS_MAX)
        return error_set(error, "the server sent over %d panels", PANELS_MAX);
    Panel panel = {.text = g_strdup(json), .revision = ++tidings->revisions, .arrived = now};
    g_hash_table_insert(tidings->panels, g_strdup(name), g_memdup2(&panel, sizeof panel));
    return true;
}

bool tidings_take(Tidings *tidings, const Message *message, int64_t now, Error *error)
{
    if (message->type == MSG_PANEL)
        return set_panel(tidings, message->panel.name, message->panel.json, now, error);
    if (message->type == MSG_CUES) {
        json_auto_t *list = json_loads(message->cues, 0, NULL);
        for (size_t i = 0; i + 1 < json_array_size(list) && json_is_string(json_array_get(list, i)); i += 2) {
            Cue cue = {g_strdup(json_string_value(json_array_get(list, i))),
                       json_incref(json_array_get(list, i + 1))};
            enqueue(&tidings->cues, g_memdup2(&cue, sizeof cue), free_cue);
        }
    } else {
        ConsoleReply reply = {message->console_reply.id, message->console_reply.ok,
                              g_strdup(message->console_reply.text)};
        enqueue(&tidings->replies, g_memdup2(&reply, sizeof reply), free_reply);
    }
    return true;
}

static Panel *find_panel(const Connection *connection, const char *name)
{
    return g_hash_table_lookup(connection->tidings.panels, name);
}

const json_t *connection_panel(const Connection *connection, const char *name)
{
    Panel *panel = find_panel(connection, name);
    if (!panel) return NULL;
    if (panel->text) panel->json = json_loads(panel->text, JSON_DECODE_ANY, NULL);
    g_clear_pointer(&panel->text, g_free);
    return panel->json;
}

uint32_t connection_panel_revision(const Connection *connection, const char *name)
{
    const Panel *panel = find_panel(connection, name);
    return panel ? panel->revision : 0;
}

double connection_panel_age(const Connection *connection, const char *name)
{
    const Panel *panel = find_panel(connection, name);
    return panel ? (double)(connection->now - panel->arrived) / G_USEC_PER_SEC : 0;
}

const Cue *connection_next_cue(Connection *connection)
{
    Tidings *tidings = &connection->tidings;
    free_cue(tidings->taken_cue);
    return tidings->taken_cue = g_queue_pop_head(&tidings->cues);
}

const ConsoleReply *connection_next_reply(Connection *connection)
{
    Tidings *tidings = &connection->tidings;
    free_reply(tidings->taken_reply);
    return tidings->taken_reply = g_queue_pop_head(&tidings->replies);
}
