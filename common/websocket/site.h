/* The files of the game's page, as a server offers them. */
#pragma once

#include "common/base/error.h"

typedef struct {
    char *path;
    const char *type, *caching; /* for its headers */
} SiteFile;

/* Where the page is installed, if it is. The caller's. */
char *site_folder(void);

bool site_exists(const char *folder);

/* Of SiteFile, by the path in its URL, for each file that lies directly in the folder. NULL when there is no
 * page there. */
GHashTable *site_list(const char *folder, Error *error);
