/* A pack together with the engine for the browser: a site that plays an author's game from any static host.
 */
#pragma once

#include "common/base/error.h"

/* The zip, with index.html at its top. `engine` is the folder of Wayfare's own page, or NULL for the
 * installed one. */
GBytes *web_game_zip(GBytes *pack, const char *engine, Error *error);
