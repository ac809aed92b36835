/* A pack together with the engine for the browser: a site that plays an author's game from any static host.
 */
#pragma once

#include "common/mission/theme.h"

/* The zip, with index.html at its top. `engine` is the folder of Wayfare's own page, or NULL for the
 * installed one. */
GBytes *web_game_zip(GBytes *pack, const Theme *theme, const char *engine, Error *error);
