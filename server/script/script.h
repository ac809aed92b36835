/* A mission's scripts, running against a world. This header is all that the rest of the server sees of Lua.
 * A script's error is logged and ends that one task; only loading can fail. */
#pragma once

#include "server/script/sources.h"
#include "server/world/world.h"

typedef struct Script Script;

/* Why a scene is refused, at its commit and by `check`: given what it leaves running, and what to write
 * instead. */
#define UNSAVED_FORMAT                                                                                       \
    "this scene writes lasting state and leaves %s running, which a restart would lose: %s, or say "         \
    "`temporary = true` if losing it is meant"
#define TASK_ADVICE "use `schedule`, or the `task` of a quest's step"
#define OBSERVER_ADVICE "call `observe` outside any scene, as the file loads or in `onObjectSpawned`"

/* Whom someone asks to play as. */
typedef struct {
    const char *name, *role, *look;
    bool admin, spectator;
    bool undecided; /* they ask to see the mission, and will ask again with a role and a look */
} JoinRequest;

typedef enum { PRINT_TO_LOG, PRINT_TO_OUTPUT, PRINT_NOTHING } PrintTarget;

/* Defines the globals that missions see, and in the registry "baseGlobals", "hooks", "matchSteps" and
 * "spawnClient". */
typedef void ScriptApi(Script *script);

/* Borrows the world and the sources. Nothing runs until script_load. */
Script *script_create(World *world, const Sources *sources, ScriptApi *api, PrintTarget print);
void script_destroy(Script *script);

/* Runs each mod's main.lua. */
bool script_load(Script *script, Error *error);

/* Calls onObjectSpawned for every object, and then onMissionLoaded. */
bool script_begin_mission(Script *script, Error *error);

/* Calls a hook that takes no arguments. */
void script_hook(Script *script, const char *name);
void script_parse_args(Script *script, char *const *args);

/* For scripts that are loaded into a running server: calls the hooks of start-up so that they can set
 * themselves up, and drops what those print and write, since the server has started only once. */
void script_catch_up(Script *script, char *const *args);

/* The reason for refusing them, which is the caller's; NULL to let them in. A hook that fails refuses. */
char *script_connect_request(Script *script, const JoinRequest *request);

void script_client_enter(Script *script, Client *client, const JoinRequest *request);

/* After a reload: gives them their player and camera back, without their having entered anew. */
void script_client_resume(Script *script, Client *client, const JoinRequest *request);

/* Shows scripts that the client's `admin` has changed. */
void script_client_rights(Script *script, const Client *client);

/* Undoes their scene and calls the hook. The client is still to be freed. */
void script_client_leave(Script *script, Client *client);

void script_client_command(Script *script, Client *client, const char *verb, const char *subject,
                           const char *target, int count);
void script_client_chat(Script *script, Client *client, const char *text);
void script_client_marker(Script *script, Client *client, Point at);

/* Between world_step and world_sweep. */
void script_tick(Script *script);

/* Runs an expression or statements, and appends what they print and give, or the error. */
bool script_eval(Script *script, const char *lua, GString *reply);

/* For those who look into a mission. Arrays are the caller's. */

typedef struct {
    char *name;       /* a script's or hook's, or the file and line of a task's function */
    unsigned account; /* for its memory */
    uint64_t runs;
    int64_t microseconds;
} ScriptCost;

/* Of ScriptCost, borrowed, the costliest first. Whatever has run is among them. */
GPtrArray *script_costs(const Script *script);

/* Of char, sorted: the names in `scripts`. */
GPtrArray *script_names(const Script *script);

/* "FILE:LINE" of one of those, the caller's. */
char *script_place(const Script *script, const char *name);

/* Of char: one line for each scene and waiting task, with its file and line. */
GPtrArray *script_describe_tasks(const Script *script);

/* Of char, borrowed: the first line of each different error so far. */
const GPtrArray *script_faults(const Script *script);

size_t script_memory_bytes(const Script *script);

/* Collects garbage until that time of clock_now, which spares the next ticks the work. Once it has been
 * called it must be called after every tick. */
void script_collect_until(Script *script, int64_t until);

/* All that have been counted against budgets since the scripts were loaded. */
uint64_t script_instructions(const Script *script);

typedef void CheckReport(bool is_error, const char *message, void *context);

/* Reports each Lua file that does not compile. */
void script_check_syntax(Script *script, CheckReport *report, void *context);

/* True for a main.lua, and for a file that `exec` has run. */
bool script_has_run(const Script *script, const Source *source);

typedef bool CheckKnows(const char *kind, const char *name, Error *error, void *context);

/* Calls onCheck. */
void script_check(Script *script, CheckReport *report, CheckKnows *knows, void *context);

/* A script stopped for memory is the one thing in a tick that a replay cannot work out for itself. */
bool script_take_memory_stop(Script *script, uint64_t *run, int64_t *step);
void script_begin_replay(Script *script);
void script_expect_memory_stop(Script *script, uint64_t run, int64_t step);
