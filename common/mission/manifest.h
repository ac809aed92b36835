/* A mod's mission.json. Only the mission stack and the checker include this. */
#pragma once

#include "common/assets/source.h"
#include "common/mission/mission.h"

typedef struct {
    char *title, *start; /* NULL when not given */
    char *id;            /* likewise */
    int32_t version;     /* 0 when not given */
    char *
        identity_fault; /* why `id` or `version` will not do, which matters for a mission and not for a mod */
    int least_players, most_players; /* 0 when not given */
    char *start_where;               /* "FILE:LINE" */
    char *required_where;
    GPtrArray *required; /* of char */
    bool is_library;     /* a mod that is only for missions to require */
    char *worlds_where;
    GPtrArray *worlds; /* of char */
} Manifest;

/* A folder without the file has an empty manifest. Clear it whether or not this succeeds. */
bool manifest_read(Manifest *manifest, const char *folder, Error *error);
void manifest_clear(Manifest *manifest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Manifest, manifest_clear)

/* The file's JSON, which is empty when the folder has none. Clear `file` whether or not this succeeds. */
json_t *manifest_parse(SourceFile *file, const char *folder, Error *error);

/* "FILE:LINE" of a key, which is one of `group`'s unless that is NULL. The caller's. */
char *manifest_locate(const SourceFile *file, const char *group, const char *key);

/* A message for each key that nothing reads, which starts with its place. The array is the caller's. */
GPtrArray *manifest_list_unknown_keys(const char *folder);
