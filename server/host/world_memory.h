/* What the host's home remembers of each save that was played here: where it lies, who played it at this
 * window, and how it is opened to friends. None of it travels with the save. Each has a file of its own,
 * which its owner alone can read, found by the save's path; and beside it, one for its invitation's secret.
 */
#pragma once

#include "common/base/error.h"

/* Strings are owned, and NULL for none. */
typedef struct {
    char *save; /* absolute */
    char *character;
    char *password, *public_address, *relay, *relay_password;
    int port;
    bool upnp, web, is_public;
    bool is_unlisted; /* the host has taken it out of the list of saves */
    char *world_id;   /* of the save that was last played there */
} WorldMemory;

/* A save that has none gets the defaults, and so does one whose file is damaged, which is an error. Clear it
 * either way. */
bool world_memory_read(WorldMemory *memory, const char *save, Error *error);
void world_memory_clear(WorldMemory *memory);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WorldMemory, world_memory_clear)

bool world_memory_write(const WorldMemory *memory, Error *error);

/* Call it before reading. A save that was last played under another name or in another folder gets a copy of
 * what is remembered for that, secret included. One that has taken another's place leaves the other's memory
 * for it to find. Failing is only a warning, as a game must start on a full disk too. */
void world_memory_recognise(const char *save, const char *world_id);

/* The caller's. */
char *world_memory_secret_file(const char *save);

/* Puts a save in the list, and notes its `character` unless that is NULL. A damaged file is left alone. */
bool world_memory_note(const char *save, const char *character, Error *error);

/* Of char, the caller's: the paths of the saves that are listed, whether or not they are still there. */
GPtrArray *world_memory_list(void);
