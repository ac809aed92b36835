#include "server/world/panel.h"

#include "common/base/patch.h"

struct Panel {
    int references;
    json_t *contents;
    json_t *published; /* the contents of `version`, once they have been replaced; else NULL */
    size_t bytes;
    uint64_t version;
    GQueue edits; /* as text, the newest last; each raised the version by one */
    size_t edit_bytes;
    bool is_shared;
    GRefString *text; /* of `version`, kept once it has been asked for if more than one client will */
};

char *world_encode(json_t *json)
{
    char *text =
        json ? json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY | JSON_REAL_PRECISION(10))
             : NULL;
    json_decref(json);
    return text ? text : g_strdup("null");
}

Panel *panel_create(json_t *contents)
{
    Panel *panel = g_new(Panel, 1);
    *panel = (Panel){1, contents, .bytes = patch_weigh(contents)};
    return panel;
}

void panel_replace(Panel *panel, json_t *contents)
{
    if (panel->published)
        json_decref(panel->contents);
    else
        panel->published = panel->contents;
    panel->contents = contents;
    panel->bytes = patch_weigh(contents);
}

Panel *panel_ref(Panel *panel)
{
    if (panel) panel->references++;
    return panel;
}

void panel_unref(Panel *panel)
{
    if (!panel || --panel->references > 0) return;
    json_decref(panel->contents);
    json_decref(panel->published);
    g_queue_clear_full(&panel->edits, g_free);
    g_clear_pointer(&panel->text, g_ref_string_release);
    g_free(panel);
}

json_t *panel_contents(const Panel *panel)
{
    return panel ? panel->contents : NULL;
}

/* Takes the edit. NULL stands for a change that is not worth telling. */
static void note_edit(Panel *panel, json_t *edit)
{
    panel->version++;
    g_clear_pointer(&panel->text, g_ref_string_release);
    size_t worth = edit ? panel->bytes : 0;
    if (edit) {
        g_queue_push_tail(&panel->edits, world_encode(edit));
        panel->edit_bytes += strlen(g_queue_peek_tail(&panel->edits)) + 1;
    }
    while (panel->edit_bytes > worth) {
        g_autofree char *oldest = g_queue_pop_head(&panel->edits);
        panel->edit_bytes -= strlen(oldest) + 1;
    }
}

uint64_t panel_version(Panel *panel)
{
    if (!panel->published) return panel->version;
    json_auto_t *published = g_steal_pointer(&panel->published);
    json_auto_t *edits = patch_between(published, panel->contents);
    if (json_array_size(edits) > 0 && patch_weigh(edits) > panel->bytes)
        note_edit(panel, NULL);
    else
        for (size_t i = 0; i < json_array_size(edits); i++)
            note_edit(panel, json_incref(json_array_get(edits, i)));
    return panel->version;
}

GRefString *panel_text(Panel *panel)
{
    g_assert(!panel->published);
    if (panel->text) return g_ref_string_acquire(panel->text);
    g_autofree char *encoded = world_encode(json_incref(panel->contents));
    GRefString *text = g_ref_string_new(encoded);
    if (panel->is_shared) panel->text = g_ref_string_acquire(text);
    return text;
}

char *panel_edits_since(const Panel *panel, uint64_t version)
{
    uint64_t count = panel->version - version;
    if (count == 0 || count > panel->edits.length) return NULL;
    const GList *edit = panel->edits.tail;
    while (--count > 0) edit = edit->prev;
    GString *list = g_string_new(NULL);
    for (; edit; edit = edit->next)
        g_string_append(g_string_append_c(list, list->len ? ',' : '['), edit->data);
    return g_string_free(g_string_append_c(list, ']'), FALSE);
}

static int compare_names(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

Panels panels_open(bool are_shared)
{
    return (Panels){g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)panel_unref),
                    .are_shared = are_shared};
}

void panels_close(Panels *panels)
{
    g_tree_unref(panels->by_name);
}

Panel *panels_find(const Panels *panels, const char *name)
{
    return g_tree_lookup(panels->by_name, name);
}

void panels_set(Panels *panels, const char *name, json_t *contents)
{
    Panel *panel = panels_find(panels, name);
    if (panel) panels->bytes -= panel->bytes;
    if (!contents || json_is_null(contents)) {
        g_tree_remove(panels->by_name, name);
        return;
    }
    if (panel)
        panel_replace(panel, contents);
    else
        g_tree_insert(panels->by_name, g_strdup(name), panel = panel_create(contents));
    panel->is_shared = panels->are_shared;
    panels->bytes += panel->bytes;
}

static bool has_room(const Panels *panels, const char *name, size_t more, size_t less, Error *error)
{
    if (!panels_find(panels, name) && g_tree_nnodes(panels->by_name) >= PANELS_MAX)
        return error_set(error, "cannot show the panel \"%s\": there are already %d", name, PANELS_MAX);
    return panels->bytes - less + more <= PANELS_BYTES_MAX ||
           error_set(error,
                     "cannot show the panel \"%s\": the panels would be larger than the limit of %d bytes",
                     name, PANELS_BYTES_MAX);
}

static bool changes_nothing(const json_t *contents, const json_t *edit)
{
    const json_t *rows = json_array_get(edit, 3), *value = json_array_get(edit, 1);
    if (!rows) {
        const json_t *old =
            json_object_get(contents, json_string_value(json_array_get(json_array_get(edit, 0), 0)));
        return old == value || json_equal(old, value);
    }
    size_t first = (size_t)json_integer_value(value),
           count = (size_t)json_integer_value(json_array_get(edit, 2));
    bool same = count == json_array_size(rows);
    for (size_t i = 0; same && i < count; i++)
        same = json_equal(json_array_get(contents, first + i), json_array_get(rows, i));
    return same;
}

static bool edit_part(Panels *panels, const char *name, json_t *edit, Error *error)
{
    const json_t *contents = panel_contents(panels_find(panels, name));
    bool of_rows = json_array_size(edit) > 2,
         fits = of_rows ? json_is_array(contents) : json_is_object(contents);
    bool is_empty = !contents || (json_is_object(contents) && !json_object_size(contents)) ||
                    (json_is_array(contents) && !json_array_size(contents));
    if (!fits && !is_empty)
        return error_set(error, "the panel \"%s\" has no %s", name, of_rows ? "rows" : "fields");
    size_t rows = json_array_size(contents);
    if (of_rows && (size_t)(json_integer_value(json_array_get(edit, 1)) +
                            json_integer_value(json_array_get(edit, 2))) > rows)
        return error_set(error, "the panel \"%s\" has only %zu rows", name, rows);
    if (!fits) panels_set(panels, name, of_rows ? json_array() : json_object());

    Panel *panel = panels_find(panels, name);
    if (changes_nothing(panel->contents, edit)) return true;
    panels->bytes -= panel->bytes;
    bool applied = patch_apply(&panel->contents, &panel->bytes, edit);
    g_assert(applied);
    panels->bytes += panel->bytes;
    if (!panel->published) note_edit(panel, json_incref(edit));
    return true;
}

bool panels_edit(Panels *panels, const char *name, json_t *edit, Error *error)
{
    json_auto_t *taken = edit;
    json_t *value = json_array_get(taken, 1);
    const Panel *panel = panels_find(panels, name);
    if (json_array_size(edit) > 2 || json_array_size(json_array_get(edit, 0)) > 0) {
        bool only_removes =
            panel && (!value || (json_array_size(edit) > 2 && !json_array_size(json_array_get(edit, 3))));
        return (only_removes || has_room(panels, name, patch_weigh(edit), 0, error)) &&
               edit_part(panels, name, edit, error);
    }
    if (!json_is_null(value) && !has_room(panels, name, patch_weigh(value), panel ? panel->bytes : 0, error))
        return false;
    panels_set(panels, name, json_incref(value));
    return true;
}
