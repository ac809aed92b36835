/* A mission and its mods, resolved into one stack of folders in which upper files hide lower ones. */
#pragma once

#include "common/base/error.h"

#include <stdint.h>

#define MISSION_DEFAULT "lanterns"
#define MISSION_BASE "base"
#define MISSION_VERSION_MAX 999999999

enum { MISSION_MODS_MAX = 64, MISSION_MAPS_MAX = 4096, MISSION_TITLE_BYTES_MAX = 128 };

typedef struct {
    char *name;
    char *folder;  /* absolute, without symbolic links */
    bool is_stray; /* a manifest points to it, far away, and nothing in it says that it is a mod */
} Mod;

typedef struct {
    char *name;   /* the file's stem */
    char *path;   /* "maps/inn.tmx"; a bare map's is its file name */
    char *folder; /* that `path` counts from */
    bool bare;
} MissionMap;

typedef struct {
    char *path;  /* of a .world file, in the stack */
    char *where; /* the line of the mission.json that names it */
} MissionWorld;

typedef struct {
    char *name;  /* the folder's name or the bare map's stem */
    char *path;  /* of that folder or map: absolute, without symbolic links */
    char *id;    /* what a save knows it by, */
    bool has_id; /* which is its name unless its mission.json gives one */
    int32_t version;
    int least_players, most_players; /* whom it is meant for, which only the solver heeds */
    char *title;
    char *start;       /* always one of `maps` */
    bool bare;         /* one Tiled map, which has no folder in `mods` */
    GPtrArray *mods;   /* of Mod, in loading order: base, what the mission requires, the mission, the mods */
    GPtrArray *maps;   /* of MissionMap, sorted by name */
    GPtrArray *worlds; /* of MissionWorld: every mod's */
} Mission;

/* `name` is a folder, a pack, one Tiled map or an installed name; NULL is the campaign. `mods` is NULL or a
 * list with commas, whose leftmost ends on top. */
Mission *mission_open(const char *name, const char *mods, Error *error);
void mission_destroy(Mission *mission);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mission, mission_destroy)

/* The one spelling of a path inside a mission, which may be given with backslashes and ".". Refuses ".." and
 * absolute paths. The result is the caller's. */
char *mission_tidy_path(const char *path, Error *error);

/* The path on disk of the uppermost file at `relative`. Refuses what mission_tidy_path does, and links that
 * leave the mod. The result is the caller's. */
char *mission_find_file(const Mission *mission, const char *relative, Error *error);

/* The paths of all files under a folder such as "scripts", counted from the mod, in a fixed order. Those that
 * start with a dot, and links that leave the mod, are left out. The array is the caller's. */
GPtrArray *mod_list_files(const Mod *mod, const char *folder);

typedef struct {
    char *name, *folder, *title; /* `folder` may be a pack */
    bool is_mod;                 /* it has no start map */
    char *id;
} InstalledMission;

/* Of InstalledMission, sorted by name: what is beside the program and in the player's "missions" folder, but
 * for base. The array is the caller's. */
GPtrArray *mission_list_installed(void);

/* The folder of that name beside the program, or else the folder or pack in the player's "missions" folder,
 * or else NULL. */
char *mission_find_installed(const char *name);

/* Copies a pack to the player's "missions" folder, in place of an older pack of that mission. Gives its name
 * there, the caller's. */
char *mission_install(const char *pack, Error *error);

/* The folder of the mission with that id, which was last seen at `path`: that, or one beside it, or an
 * installed one. The caller's; NULL when there is none. */
char *mission_find_by_id(const char *id, const char *path);

/* True when it holds any of a mission's parts. */
bool mission_is_mod_folder(const char *folder);

/* True when it holds one that no other kind of folder would: a manifest or a main script. */
bool mission_is_marked_folder(const char *folder);
