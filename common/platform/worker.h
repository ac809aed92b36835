/* All background work. A worker calls one function, its step, whenever that is due or the owner wakes it.
 * The steps have a thread of their own. In a build without threads (WAYFARE_THREADS=OFF) they run inside the
 * owner's calls instead, so an owner polls its worker regularly, and holds no lock while it calls one. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Does some work, and gives the clock_now() at which to be called again, or one of the values below. It may
 * wait for the disk or the network, but for its owner only if workers_have_threads. Once closing, it must
 * come to WORKER_DONE. */
typedef int64_t WorkerStep(void *data);

#define WORKER_AT_ONCE 0
#define WORKER_WHEN_WOKEN INT64_MAX
#define WORKER_DONE (-1)

/* Lies inside its owner, which must not move. The fields are worker.c's. */
typedef struct {
    WorkerStep *step;
    void *data;
    GThread *thread;
    GMutex lock;
    GCond changed;
    int64_t due;
    bool woken, stepping;
    int closing; /* atomic */
    GDestroyNotify release;
} Worker;

/* Whether steps run beside their owner, so that one may take as long as it likes. */
bool workers_have_threads(void);

/* The calling thread's own block under a static `key`, made of zeros at first. The key's function frees it.
 */
void *thread_own_block(GPrivate *key, size_t size);

/* The first step is due at once. `name` is for debuggers. */
void worker_start(Worker *worker, const char *name, WorkerStep *step, void *data);

/* Asks for a step, or for another after the one that is running. */
void worker_wake(Worker *worker);

/* True once a step has given WORKER_DONE. From then on all the data is the owner's. */
bool worker_poll(Worker *worker);

/* Guards what the owner and the steps share. WORKER_LOCKED holds it to the end of the block. */
void worker_lock(Worker *worker);
void worker_unlock(Worker *worker);

static inline void worker_unlock_held(Worker **held)
{
    worker_unlock(*held);
}

#define WORKER_LOCKED(worker)                                                                                \
    G_GNUC_UNUSED __attribute__((cleanup(worker_unlock_held))) Worker *held_worker = (worker);               \
    worker_lock(held_worker)

/* Waits until `is_met(data)`, which is asked under the lock after each step and wake, or until that time. */
bool worker_await(Worker *worker, bool (*is_met)(void *data), int64_t deadline);

/* True, for the steps, once the owner has called either of the next two. */
bool worker_is_closing(Worker *worker);

/* Wakes it and waits until it is done. The worker, and its lock, are of no more use. */
void worker_finish(Worker *worker);

/* The same, but waits only until `deadline`. The data is passed to `release`, now or when it is done. */
void worker_abandon(Worker *worker, int64_t deadline, GDestroyNotify release);
