/* The mission whose look the window wears: where its files come from, its theme, and its words for the menus.
 */
#pragma once

#include "client/connection/connection.h"
#include "client/device/media.h"
#include "client/text/glyphs.h"
#include "common/mission/theme.h"

/* Zeroed, it is no mission's. */
typedef struct {
    Media media;
    Theme theme;
    char *title;       /* not translated; NULL for no mission */
    char *sent_theme;  /* as the server gave it */
    uint32_t revision; /* rises with each change */
} Skin;

/* Both tell whether anything changed. The first borrows the mission, which may be NULL. The second waits
 * until the connection has loaded its mission, and does not need it afterwards. */
bool skin_take_local(Skin *skin, const Mission *mission);
bool skin_take_sent(Skin *skin, const Connection *connection);

void skin_clear(Skin *skin);

/* A font that cannot be read is logged, and the system's stands in. With `plain`, it does so for any pixel
 * font. */
Lettering skin_load_lettering(const Skin *skin, Face face, bool plain);

/* Adds the names of its catalogs to `paths`, which owns them. */
void skin_list_catalogs(const Skin *skin, GPtrArray *paths);

/* Merges those that suit the languages `wanted` into `translation`. */
void skin_translate(const Skin *skin, const char *wanted, Translation *translation);
