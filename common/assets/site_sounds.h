/* A page leaves its sounds on its site until they are played. In the place of each it has a pointer: a file
 * of one line, "wayfare-sound SIZE HASH". The desktop has no site, and takes no file for a pointer. */
#pragma once

#include "common/assets/assets.h"

#define SOUND_POINTER_MARK "wayfare-sound "

/* How many digits of its hash name a sound on the site. */
enum { SITE_SOUND_DIGITS = 16 };

/* False for any other file. */
bool site_sound_read_pointer(GBytes *file, uint32_t *size, uint8_t hash[ASSET_HASH_BYTES]);

bool site_sound_exists(const uint8_t hash[ASSET_HASH_BYTES]);

/* For one that exists. Asks for it, and gives NULL until it has come. The bytes are the caller's. */
GBytes *site_sound_fetch(const uint8_t hash[ASSET_HASH_BYTES]);
