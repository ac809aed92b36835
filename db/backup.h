/* A save's backups. They are saves themselves, in the folder FILE.backups, and each is checked whole before
 * it gets its name: NUMBER-TIME-REASON.db. docs/saves.md says how long they are kept. */
#pragma once

#include "db/save.h"

#define BACKUP_AUTOMATIC "auto"
#define BACKUP_DAMAGED "damaged"

typedef struct {
    char *path;
    char reason[32];
    int number;
    int64_t made_at; /* Unix time */
} Backup;

/* Of Backup, newest first, whether or not the save itself exists. */
GPtrArray *backup_list(const char *save_path);

/* The path of the newest that opens, the caller's; NULL when none does. */
char *backup_newest_good(const char *save_path);

/* Backs up a save that is open for writing, and deletes those that are no longer kept. The reason is a short
 * word such as "before-remove". Gives the path, the caller's; NULL on failure. */
char *backup_make(Save *save, const char *reason, Error *error);

/* Copies any open save, as of one tick, to a file that does not exist yet. */
bool backup_copy(Save *save, const char *out, Error *error);

/* Moves a closed file among its backups as it is. The caller holds its lock. */
bool backup_set_aside(const char *save_path, const char *reason, Error *error);

/* FILE.backups, the caller's. */
char *backup_folder(const char *save_path);
