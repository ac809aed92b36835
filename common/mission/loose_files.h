/* The pictures, sounds and catalogs in a mission's stack, which clients get whether a map uses them or not.
 */
#pragma once

#include "common/assets/assets.h"
#include "common/mission/mission.h"

typedef struct {
    char *name, *path;
    GBytes *bytes; /* NULL for a long sound, and for one that a page leaves on its site */
    uint32_t size;
    uint8_t hash[ASSET_HASH_BYTES];
    bool is_inside; /* a mod that is no stray, wherever links lead */
    char *problem;  /* NULL unless it cannot be used */
} LooseFile;

/* Of LooseFile: read, checked and hashed, from the top of the stack down. Any thread may call it. */
GArray *loose_files_gather(const Mission *mission);

/* Refuses a file of any kind that a server does not offer. */
GBytes *loose_file_read(const char *path, Error *error);
