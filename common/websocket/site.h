/* The files of the game's page, as a server offers them. */
#pragma once

#include "common/base/error.h"

/* Among the installed missions, the folder of the page. */
#define WEB_SITE "../web"

typedef struct {
    char *path;
    const char *type, *caching; /* for its headers */
} SiteFile;

/* Of SiteFile, by the path in its URL, for each file that lies directly in the folder. NULL when there is no
 * page there. */
GHashTable *site_list(const char *folder, Error *error);
