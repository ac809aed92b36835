/* All that is read from disk to run a mission. It can be loaded on a worker, and swapped in between ticks. */
#pragma once

#include "common/content/content.h"
#include "server/script/sources.h"

typedef struct {
    char *path; /* an installed name or an absolute path: what loads it again */
    char *mods; /* likewise, separated by commas */
    Content *content;
    Sources *sources;
} Bundle;

/* Takes the arguments of mission_open, and logs the maps' problems. NULL on failure. */
Bundle *bundle_load(const char *mission, const char *mods, Error *error);
void bundle_destroy(Bundle *bundle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bundle, bundle_destroy)

/* What a mission means by the name of another: one beside it if there is one, or else the name as it is. */
char *bundle_resolve(const Bundle *bundle, const char *name);

typedef struct BundleJob BundleJob;

/* Loads and rehearses on a thread. */
BundleJob *bundle_job_start(const char *mission, const char *mods, char *const *args);
bool bundle_job_is_done(BundleJob *job);

/* Waits for it if need be, and frees it. NULL on failure. */
Bundle *bundle_job_finish(BundleJob *job, Error *error);
