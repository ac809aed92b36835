/* A Lua state in which no mistake can hang or starve the server, and nothing depends on an address or on the
 * time. Code runs only through sandbox_resume, under a budget of instructions and of memory. */
#pragma once

#include "server/sandbox/memory.h"

#include <lauxlib.h>

enum {
    BUDGET_RUN = 10000000,  /* instructions between one wait and the next */
    BUDGET_LOAD = 60000000, /* for a main.lua */
};

/* Where a run was stopped for memory, which a recording keeps. See Memory. */
typedef struct {
    uint64_t run;
    int64_t step;
} MemoryStop;

typedef struct {
    lua_State *L;
    void *owner;
    Memory memory;
    uint64_t runs, instructions; /* so far */
    uint64_t work; /* all that C has charged, which unlike a count of instructions is the same in every Lua */
    int64_t budget;
    bool abandoned;       /* the current run is to end, whatever it catches */
    int scratch;          /* a reference to the current run's table, or LUA_NOREF */
    GArray *memory_stops; /* of MemoryStop: those that have happened, or in a replay those to come */
    size_t live_bytes;    /* when sandbox_collect last finished a round */
    bool collecting;      /* it is in the middle of one */
} Sandbox;

typedef enum { RUN_DONE, RUN_WAITING, RUN_FAILED } RunResult;

/* Its state is empty: library_open gives it the standard library. */
Sandbox *sandbox_create(void *owner);
void sandbox_destroy(Sandbox *sandbox);

static inline Sandbox *sandbox_of(lua_State *L)
{
    return *(Sandbox **)lua_getextraspace(L);
}

/* As lua_resume. Runs of one script share an `account`, which may be any number. After RUN_FAILED the thread
 * is spent, and the message with its traceback is on top of `L`. */
RunResult sandbox_resume(lua_State *thread, int arguments, int64_t budget, unsigned account, int *results);

/* For time that would be idle: does one step of collecting garbage, before Lua would itself. False when
 * there is no more to do. */
bool sandbox_collect(Sandbox *sandbox);

/* Call it after every idle time, even one too short for a step. It leaves the rest of a round for the next,
 * unless garbage comes faster than it goes. */
void sandbox_spare_runs(Sandbox *sandbox);

/* Counts work done in C against the budget, and raises an error once that is spent. */
void sandbox_charge(lua_State *L, int64_t instructions);

/* As that, for a caller that has something to free: the next charge raises the error. */
static inline void sandbox_spend(Sandbox *sandbox, int64_t instructions)
{
    sandbox->budget -= instructions;
    sandbox->work += (uint64_t)instructions;
}

/* After a protected call has failed with `status`: true when the script may not catch that. */
bool sandbox_must_unwind(lua_State *L, int status);

/* As lua_pcall, with a budget of its own, and a traceback after the message. */
int sandbox_protect(lua_State *L, int arguments);

/* Pushes a table that lasts until the current run waits or ends. */
void sandbox_push_scratch(lua_State *L);

/* When a table or function was made, which orders them the same way on every run. */
uint64_t sandbox_birth(lua_State *L, int index);

/* As luaL_tolstring, without addresses. */
const char *sandbox_describe(lua_State *L, int index);
