#include "client/connection/views.h"

#include "client/connection/panel_data.h"
#include "common/view/reply.h"

static int compare_views(const void *one, const void *other, void *connection)
{
    const char *a = *(const char *const *)one, *b = *(const char *const *)other;
    double order = data_number(connection_view(connection, a), "order") -
                   data_number(connection_view(connection, b), "order");
    return order < 0 ? -1 : order > 0 ? 1 : strcmp(a, b);
}

GPtrArray *connection_views(const Connection *connection, const char *prefix)
{
    GPtrArray *names = connection_panel_names(connection);
    for (guint i = names->len; i-- > 0;)
        if (!g_str_has_prefix(names->pdata[i], prefix) || !connection_view(connection, names->pdata[i]))
            g_ptr_array_remove_index_fast(names, i);
    g_ptr_array_sort_with_data(names, compare_views, (Connection *)connection);
    return names;
}

static const json_t *find_panel(const void *connection, const char *name)
{
    return connection_panel(connection, name);
}

static double find_age(const void *connection, const char *name)
{
    return connection_panel_age(connection, name);
}

PanelSource connection_panel_source(const Connection *connection)
{
    return (PanelSource){find_panel, find_age, connection};
}

json_t *connection_describe_self(const Connection *connection)
{
    const Replica *replica = connection_replica(connection);
    const char *map = replica ? connection_level(connection)->name : NULL;
    for (int i = 0; replica && i < replica->count; i++) {
        const ReplicaEntity *it = &replica->entities[i];
        if (replica->own ? it->own : it->info.kind == KIND_PLAYER && point_equal(it->at, replica->camera))
            return json_pack("{ssssss}", "name", it->info.name, "sprite", it->info.sprite, "map", map);
    }
    return json_pack("{ss*}", "map", map);
}

const char *connection_page_with_key(const Connection *connection, const char *key)
{
    g_autoptr(GPtrArray) pages = connection_views(connection, PAGE_PREFIX);
    for (guint i = 0; i < pages->len; i++)
        if (g_str_equal(data_string(connection_view(connection, pages->pdata[i]), "key"), key))
            return pages->pdata[i];
    return NULL;
}

uint32_t connection_view_revision(const Connection *connection, const char *panel)
{
    const char *key = g_str_equal(panel, DIALOGUE_PANEL) ? "id" : "revision";
    return (uint32_t)json_integer_value(json_object_get(connection_panel(connection, panel), key));
}

bool connection_allows_reply(const Connection *connection, const char *panel, const char *element,
                             const json_t *values, Error *error)
{
    const json_t *view = connection_view(connection, panel);
    if (!view) return error_set(error, "there is no such menu");
    const PanelSource panels = connection_panel_source(connection);
    json_auto_t *accepted = view_accept(view, &panels, element, values, error);
    return accepted;
}

bool connection_send_reply(Connection *connection, const char *panel, uint32_t revision, const char *element,
                           const json_t *values, Error *error)
{
    g_autofree char *text = json_dumps(values, JSON_COMPACT | JSON_SORT_KEYS);
    return connection_send(connection, &(Message){MSG_REPLY, .reply = {panel, revision, element, text}},
                           error);
}

bool connection_reply(Connection *connection, const char *panel, const char *element, const ViewState *state)
{
    const json_t *view = connection_view(connection, panel);
    if (!view) return false;
    const PanelSource panels = connection_panel_source(connection);
    g_autoptr(Element) root = view_resolve(view, &panels, state);
    json_auto_t *values = view_values(root);
    Error unused;
    return connection_allows_reply(connection, panel, element, values, &unused) &&
           connection_send_reply(connection, panel, connection_view_revision(connection, panel), element,
                                 values, &unused);
}
