/* Panels: the named documents that clients are shown. Each remembers its latest edits, so that a client is
 * sent what has changed since the version that it has, however many clients share the panel. */
#pragma once

#include "common/base/error.h"

#include <glib.h>
#include <jansson.h>
#include <stdint.h>

/* For the world's panels, and again for each player's own. */
enum { PANELS_MAX = 256, PANELS_BYTES_MAX = 16 << 20 };

typedef struct Panel Panel;

/* Each takes the JSON, which nobody may change afterwards. */
Panel *panel_create(json_t *contents);
void panel_replace(Panel *panel, json_t *contents);

/* Each takes NULL. */
Panel *panel_ref(Panel *panel);
void panel_unref(Panel *panel);
json_t *panel_contents(const Panel *panel);

/* It rises when the contents differ from those of the last call. */
uint64_t panel_version(Panel *panel);

/* Of that version: all of it; and a list of the edits (see patch.h) since an earlier one, or NULL when all of
 * it is shorter. Both are the caller's. */
GRefString *panel_text(Panel *panel);
char *panel_edits_since(const Panel *panel, uint64_t version);

typedef struct {
    GTree *by_name;
    size_t bytes;
    bool are_shared; /* by all clients */
} Panels;

Panels panels_open(bool are_shared);
void panels_close(Panels *panels);
Panel *panels_find(const Panels *panels, const char *name);

/* Takes the contents. NULL or null clears the panel. It heeds no limit. */
void panels_set(Panels *panels, const char *name, json_t *contents);

/* Takes an edit of the whole panel, of one field or of its rows. False, changing nothing, when that would
 * pass a limit or the panel has another shape. One that is not set, or empty, has either shape. */
bool panels_edit(Panels *panels, const char *name, json_t *edit, Error *error);

/* Takes the JSON, and gives the text that travels, which is the caller's. NULL gives "null". */
char *world_encode(json_t *json);
