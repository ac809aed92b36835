/* What the files of the script layer share: the Script itself, and how running code reaches lasting state. */
#pragma once

#include "common/base/text.h"
#include "server/sandbox/sandbox.h"
#include "server/script/pacing.h"
#include "server/script/script.h"
#include "server/script/watchlist.h"

typedef struct Task Task;

/* The scene that something was started by. Zeroed, there is none. */
typedef struct {
    uint32_t scene, commits; /* its id, and how often it had committed */
    bool temporary;          /* it may be lost at a restart */
} Origin;

/* On whose behalf the running code acts. */
typedef struct {
    Task *task;           /* NULL where nothing may wait */
    Scene *scene;         /* the one that its writes join, or NULL */
    Draft *view;          /* what it sees and writes to outside a scene; NULL for the store itself */
    bool read_only;       /* a player's observer */
    int peeks;            /* while above 0, reads make the scene depend on nothing */
    Watchlist *watchlist; /* for an observer: gathers what it reads */
    bool hears_clock;     /* and the clock's too, where it calls `now` */
    Origin origin;        /* of the task or observer */
    bool comes_back;      /* it is in a hook that runs again after a restart */
    bool unrepeatable;    /* though the store may not show it yet: it has warped someone, or is a migration */
    bool *wrote;          /* for a task: whether it has ever written lasting state, which each run updates */
    lua_State *thread;    /* set while it runs */
} Context;

/* A `startScene` from outside any scene, which is owed if the same run writes lasting state. */
typedef struct {
    SceneRequest request; /* owns its script */
    Scene *scene;         /* or NULL */
} SceneStart;

struct Script {
    Sandbox *sandbox;
    lua_State *L;
    World *world;
    const Sources *sources;
    PrintTarget print;
    GString *capture;      /* takes what `eval` prints */
    Draft *dropped_writes; /* while catching up */
    Context context;
    lua_State *spare_thread;

    GPtrArray *tasks;     /* scenes, and whatever belongs to no object */
    GPtrArray *map_tasks; /* for each map, a GPtrArray of its objects' tasks */
    guint task_count;
    bool sweep_due; /* some task that came up for its turn in this tick is over */
    Pacing pacing;
    GPtrArray *observers;
    uint64_t observed_revision;
    bool observers_due;
    uint64_t clock_revision; /* rises each second while it is watched */
    bool clock_watched;
    GArray *scene_starts; /* of SceneStart, in this run */
    GArray *started;      /* see started.h */

    GHashTable *costs; /* name to ScriptCost */
    GPtrArray *faults;
    GHashTable *fault_clocks; /* a fault's text to when it was last logged */
    GPtrArray *found;         /* for searches of a map */
    GHashTable *sources_run;  /* the set of each Source given to `exec` */
    CheckReport *report;
    CheckKnows *knows;
    void *report_context;
};

/* For a binding, whose call it counts against the budget. */
Script *script_of(lua_State *L);

G_NORETURN void raise_error(lua_State *L, const Error *error);
G_NORETURN void abandon_scene(lua_State *L); /* once the running scene has been rolled back */
G_NORETURN void refuse_argument(lua_State *L, int index, const char *expected);

void push_value(lua_State *L, Value value);

/* The draft that the running code writes to, or NULL. Raises an error where it may not write. */
Draft *context_draft(lua_State *L);

/* The draft through which it sees the store, or NULL. */
const Draft *context_view(const Script *script);

Value context_read(Script *script, Slot *slot);
void context_write(lua_State *L, Slot *slot, Value value);

/* Makes an observer depend on all of an owner's facts of one kind. */
void context_watch(Script *script, Owner *owner, FactKind kind);

/* Makes an observer run again within a second. */
void context_watch_clock(Script *script);

/* As context_read, but makes no slot unless a scene or an observer must remember that it was nil. */
Value context_look_up(lua_State *L, Owner *owner, FactKind kind, const char *name);

/* Raises an error when lasting state has reached its limit. */
void context_check_room(lua_State *L);

/* The slot for a name that a script gave, within the limits on names and on the store's size. */
Slot *context_slot(lua_State *L, Owner *owner, FactKind kind, const char *name);

/* For code that runs outside any scene. */
void script_queue_scene(Script *script, const SceneRequest *request);

ScriptCost *script_cost(Script *script, const char *name);

/* Logs the message and traceback on top of `L`, and pops it. A fault that repeats is logged now and then. */
void script_log_fault(Script *script, lua_State *L, const char *doing);

/* Runs a thread under `context`, keeping account of its time. */
RunResult script_run(Script *script, lua_State *thread, int arguments, Context context, ScriptCost *cost,
                     int *results);

/* Calls the function on script->L, under its arguments, to its end. Leaves one result, or else the fault. */
bool script_call(Script *script, int arguments, Context context, ScriptCost *cost, int64_t budget);

/* Calls a global function with the arguments on script->L, and logs any fault. False after one. */
bool script_call_hook(Script *script, const char *name, int arguments);

/* From a binding: calls onObjectSpawned or onPlayerSpawned with the value on top of `L`, which it leaves. */
void call_spawn_hook(lua_State *L, const char *name);

/* Runs the function on script->L, under its arguments, as a task. Appends what it prints and gives, or else
 * the error. */
bool script_run_for_console(Script *script, int arguments, GString *reply);

/* Pops a fault, and gives false. The error is one line: the message, and if that blames base, the line of the
 * mission that led there. */
bool script_take_fault(lua_State *L, Error *error);

/* Pushes the file as a function. */
bool script_compile(Script *script, const Source *source, Error *error);

/* None of these runs a script, so they are safe outside the sandbox. */

/* Pushes the file as a function, or else the reason why it does not compile. */
bool script_push_source(lua_State *L, const Source *source);
/* Gives the function on top, which is that file, the globals that the file is to see. */
void script_give_globals(lua_State *L, const Source *source);

/* Pushes a function that looks the hook up when it is called, and calls it. */
void script_push_hook(lua_State *L, const char *name);

void script_push_scripts(lua_State *L);

/* Pushes scripts[name]; false, pushing nothing, when that is no function. */
bool script_push_named(lua_State *L, const char *name);

/* Each sets an error with the nearest name: among `scripts`, and among the keys of the table at `known`. */
bool script_check_name(lua_State *L, const char *name, Error *error);
void script_explain_unknown(lua_State *L, int known, const char *kind, const char *word, Error *error);
