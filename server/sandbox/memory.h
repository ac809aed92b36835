/* The allocator of a sandbox, which judges each script by what it holds. A script may hold no more than it
 * leaves free, so however many of them hoard, there is room for one that needs less than they took.
 * When Lua is refused a block it collects all garbage and asks again, so garbage never counts. */
#pragma once

#include "server/sandbox/slabs.h"

#include <glib.h>
#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

enum { SCRIPTS_BYTES_MAX = 256 << 20, ACCOUNT_COUNT = 4096 };

/* Two accounts belong to no script. */
enum { ACCOUNT_OF_SERVER, ACCOUNT_OF_BUFFERS, ACCOUNT_OF_FIRST_SCRIPT };

/* Sizes vary a little from one run of the server to the next, so a replay cannot work out where a script ran
 * out of memory, and is told. A step counts what is the same every time: even ones are the objects made and
 * the calls charged so far, and an odd one lies somewhere between two of those. */
typedef struct {
    size_t bytes; /* of all accounts but the buffers' */
    size_t account_bytes[ACCOUNT_COUNT];
    unsigned account; /* of the current run */
    uint64_t objects_made;
    bool overdrawn;   /* the current run has been lent more than its share, perhaps only in garbage */
    bool buffer_next; /* the next large block is a string that the library is building */
    int64_t step, refused_at;
    bool replaying;
    int64_t stop_at; /* in a replay, the step at which the current run must fail */
    Slabs slabs;     /* its owner clears them, once Lua has closed */
} Memory;

/* As a lua_Alloc. */
void *memory_allocate(Memory *memory, void *block, size_t old_size, size_t size);

/* Runs of one script share an `account`, which may be any number. */
void memory_begin_run(Memory *memory, lua_State *L, unsigned account, int64_t stop_at);
void memory_end_run(Memory *memory);

/* A step at which a run that holds too much is stopped, by Lua's own error for memory. */
void memory_judge(Memory *memory, lua_State *L);

/* Counts up with each block that is made. */
uint64_t memory_birth(const void *block);
