#include "server/session/outbox.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/proto/tiles.h"

enum {
    CUES_BYTES = 1000, /* so that they fit a datagram */
    LATE_CUE_BYTES_MAX = 4 << 20,
    PIECE_BYTES = 32 << 10,
    WAITING_TILES_MAX = 1 << 18,
};

typedef struct {
    char *name;
    Panel *wanted, *sent; /* either may be NULL */
    uint64_t version;     /* of `sent` */
    bool changed, is_own;
} Shown;

static void free_shown(void *data)
{
    Shown *shown = data;
    g_free(shown->name);
    panel_unref(shown->wanted);
    panel_unref(shown->sent);
    g_free(shown);
}

Outbox outbox_open(Endpoint *to)
{
    return (Outbox){to, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_shown), g_ptr_array_new(),
                    NULL, g_string_new(NULL)};
}

void outbox_clear(Outbox *outbox)
{
    g_hash_table_unref(outbox->panels);
    g_ptr_array_unref(outbox->changed);
    outbox_set_tiles(outbox, NULL);
    g_string_free(outbox->cues, TRUE);
}

void outbox_cue(Outbox *outbox, const char *name, const char *json)
{
    if (outbox->cues->len + strlen(json) > CUES_BYTES) outbox_flush_cues(outbox);
    const char *parts[] = {outbox->cues->len ? ",\"" : "[\"", name, "\",", json};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) g_string_append(outbox->cues, parts[i]);
}

void outbox_flush_cues(Outbox *outbox)
{
    if (outbox->cues->len == 0) return;
    size_t before = outbox->late_cue_bytes;
    outbox->late_cue_bytes = outbox->to->backlog_bytes ? before + outbox->cues->len : 0;
    if (outbox->late_cue_bytes <= LATE_CUE_BYTES_MAX)
        endpoint_send(outbox->to, &(Message){MSG_CUES, .cues = g_string_append_c(outbox->cues, ']')->str});
    else if (before <= LATE_CUE_BYTES_MAX)
        log_warning("%s is %d bytes of cues behind, and misses the next ones", outbox->to->label,
                    LATE_CUE_BYTES_MAX);
    g_string_truncate(outbox->cues, 0);
}

static Shown *set_wanted(Outbox *outbox, const char *name, Panel *panel)
{
    Shown *shown = g_hash_table_lookup(outbox->panels, name);
    if (!shown) {
        shown = g_new(Shown, 1);
        *shown = (Shown){g_strdup(name)};
        g_hash_table_insert(outbox->panels, shown->name, shown);
    }
    if (!shown->changed) g_ptr_array_add(outbox->changed, shown);
    shown->changed = true;
    panel_unref(shown->wanted);
    shown->wanted = panel;
    return shown;
}

void outbox_set_panel(Outbox *outbox, const char *name, Panel *panel)
{
    if (panel || g_hash_table_contains(outbox->panels, name))
        set_wanted(outbox, name, panel_ref(panel))->is_own = false;
}

void outbox_show(Outbox *outbox, const char *name, json_t *contents)
{
    const Shown *shown = g_hash_table_lookup(outbox->panels, name);
    Panel *own = contents && shown && shown->is_own ? panel_ref(shown->wanted) : NULL;
    if (own)
        panel_replace(own, contents);
    else if (contents)
        own = panel_create(contents);
    set_wanted(outbox, name, own)->is_own = true;
}

static void send_in_pieces(Endpoint *to, const char *name, const char *json, bool is_patch)
{
    for (size_t left = strlen(json); left > PIECE_BYTES;) {
        size_t size = (size_t)(g_utf8_prev_char(json + PIECE_BYTES) - json);
        g_autofree char *piece = g_strndup(json, size);
        endpoint_send(to, &(Message){MSG_PANEL, .panel = {name, piece, is_patch, true}});
        json += size;
        left -= size;
    }
    endpoint_send(to, &(Message){MSG_PANEL, .panel = {name, json, is_patch}});
}

static void send_difference(Endpoint *to, Shown *shown)
{
    Panel *panel = shown->wanted;
    uint64_t version = panel ? panel_version(panel) : 0;
    if (panel == shown->sent && version == shown->version) return;
    g_autofree char *edits = panel && panel == shown->sent ? panel_edits_since(panel, shown->version) : NULL;
    g_autoptr(GRefString) whole = panel && !edits ? panel_text(panel) : NULL;
    send_in_pieces(to, shown->name, edits ? edits : whole ? whole : "null", edits);
    panel_unref(shown->sent);
    shown->sent = panel_ref(panel);
    shown->version = version;
}

void outbox_flush_panels(Outbox *outbox)
{
    /* Those that are cleared go first, so that the client never has more than the server does. */
    FOR_EACH (Shown, shown, outbox->changed)
        if (!shown->wanted) send_difference(outbox->to, shown);
    FOR_EACH (Shown, shown, outbox->changed) {
        send_difference(outbox->to, shown);
        shown->changed = false;
        if (!shown->wanted) g_hash_table_remove(outbox->panels, shown->name);
    }
    outbox->changed->len = 0;
}

void outbox_forget_panels(Outbox *outbox)
{
    outbox->changed->len = 0;
    g_hash_table_remove_all(outbox->panels);
}

static bool is_mirrored(const Shown *shown, const Panels *shared)
{
    return !panels_find(shared, shown->name) && !g_str_equal(shown->name, "inspect");
}

void outbox_mirror_panels(Outbox *outbox, const Outbox *model, const Panels *shared, const char *const *only)
{
    GHashTableIter entries;
    Shown *shown;
    g_hash_table_iter_init(&entries, outbox->panels);
    while (g_hash_table_iter_next(&entries, NULL, (void **)&shown))
        if (is_mirrored(shown, shared)) outbox_set_panel(outbox, shown->name, NULL);
    g_hash_table_iter_init(&entries, model->panels);
    while (g_hash_table_iter_next(&entries, NULL, (void **)&shown))
        if (is_mirrored(shown, shared) && (!only || g_strv_contains(only, shown->name)))
            outbox_set_panel(outbox, shown->name, shown->wanted);
}

bool outbox_add_tile(Outbox *outbox, TileChange change)
{
    if (!outbox->tiles) outbox->tiles = g_array_new(FALSE, FALSE, sizeof change);
    return g_array_append_val(outbox->tiles, change)->len < WAITING_TILES_MAX;
}

void outbox_set_tiles(Outbox *outbox, GArray *changes)
{
    if (outbox->tiles) g_array_unref(outbox->tiles);
    outbox->tiles = changes;
}

void outbox_flush_tiles(Outbox *outbox)
{
    g_autoptr(GArray) tiles = g_steal_pointer(&outbox->tiles);
    for (guint at = 0; tiles && at < tiles->len; at += TILES_A_MESSAGE_MAX) {
        uint8_t buffer[CHUNK_BYTES_MAX];
        Bytes body = tiles_encode(&g_array_index(tiles, TileChange, at), tiles->len - at, buffer);
        endpoint_send(outbox->to, &(Message){MSG_TILES, .tiles = body});
    }
}
