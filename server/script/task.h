/* Scripts that can wait: scenes, auto scripts and free tasks. Each dies with its owner. */
#pragma once

#include "server/script/state.h"
#include "server/world/timer.h"

enum { TASKS_MAX = 100000 };

/* A branch runs beside its scene's own script, as part of that scene. */
typedef enum { TASK_FREE, TASK_AUTO, TASK_SCENE, TASK_BRANCH } TaskKind;
typedef enum { WAIT_TIME, WAIT_WALK, WAIT_ANSWER, WAIT_TALK } WaitKind;

struct Task {
    /* What each tick reads of a waiting task comes first, to share a line of the cache. */
    WaitKind wait;
    int during;      /* a function, or LUA_NOREF. The task ends once that gives false */
    int64_t wake;    /* never before this tick, whatever it waits for */
    EntityId walker; /* or the object whose talk it waits out */
    uint32_t walk_serial;

    TaskKind kind;
    bool over, running; /* running: it has begun its function and not returned */
    bool of_object;     /* its owner is one */
    bool may_be_late;   /* from this wait: see pacing.h */
    EntityId owner;     /* or 0 */
    Scene *scene;
    lua_State *thread;
    int thread_ref, arguments;
    ScriptCost *cost;

    Origin origin;
    bool upkeep;      /* it only keeps things in step with lasting state */
    bool wrote;       /* lasting state */
    Timer timer;      /* the one that it erases by returning, if that has a slot */
    uint64_t checked; /* the revision of the store at which `during` was last asked */

    int32_t aspect;   /* the solver's number for it, or 0, */
    int64_t leeway;   /* and how many more ticks the solver lets it wait unheld; 0 until that is settled */
    uint32_t idle_at; /* where it waits, if it has done nothing since it began */
};

void tasks_init(Script *script);
void tasks_clear(Script *script);

/* Takes a function and its arguments from the top of `L`. `owner` may be NULL. */
Task *task_start(lua_State *L, int arguments, const Entity *owner);

/* Lets that scene take it back. */
void task_set_origin(lua_State *L, Task *task, Origin origin);

void task_start_scene(Script *script, Scene *scene);

/* Does nothing for an object without an auto script. */
void task_start_auto(Script *script, Entity *entity);

/* Starts the task of each timer that is due. */
void tasks_start_timers(Script *script);

/* An object's tasks run with the map that it is on. */
void tasks_move_with(Script *script, const Entity *object, uint32_t old_map);

/* Runs it until it waits or ends. `results` and the fault are left for the caller: see sandbox_resume. */
RunResult task_step(Script *script, Task *task, int *results);

/* Runs those of a list that are ready. True when any did. */
bool tasks_run(Script *script, GPtrArray *tasks);

/* Frees those of a list that are over, or whose owner or scene is. */
void tasks_sweep(Script *script, GPtrArray *tasks);

/* The running task, set to wait: a binding then yields. Raises an error where nothing may wait. */
Task *task_prepare_wait(lua_State *L, WaitKind wait, int64_t ticks);
bool task_can_wait(lua_State *L);

/* True for an object that a scene is about, unless that scene is the task or started it. */
bool task_must_spare(const Task *task, const Entity *entity);

/* Takes a function's name from where it is defined. */
ScriptCost *task_cost_of_function(lua_State *L, int index);
