#include "common/platform/worker.h"

#include "common/platform/clock.h"

bool workers_have_threads(void)
{
    return WAYFARE_THREADS;
}

void *thread_own_block(GPrivate *key, size_t size)
{
    void *block = g_private_get(key);
    if (!block) g_private_set(key, block = g_malloc0(size));
    return block;
}

void worker_lock(Worker *worker)
{
    g_mutex_lock(&worker->lock);
}

void worker_unlock(Worker *worker)
{
    g_mutex_unlock(&worker->lock);
}

static void clear(Worker *worker)
{
    g_mutex_clear(&worker->lock);
    g_cond_clear(&worker->changed);
}

/* Called under the lock, which it lets go of for each step. */
static void run_due_steps(Worker *worker)
{
    while (!worker->stepping && worker->due != WORKER_DONE && (worker->woken || worker->due <= clock_now())) {
        worker->woken = false;
        worker->stepping = true;
        worker_unlock(worker);
        int64_t due = worker->step(worker->data);
        worker_lock(worker);
        worker->stepping = false;
        worker->due = due;
        g_cond_broadcast(&worker->changed);
    }
}

static void *run_thread(void *data)
{
    Worker *worker = data;
    worker_lock(worker);
    for (run_due_steps(worker); worker->due != WORKER_DONE; run_due_steps(worker))
        g_cond_wait_until(&worker->changed, &worker->lock, MIN(worker->due, clock_now() + G_TIME_SPAN_DAY));
    GDestroyNotify release = worker->release;
    worker_unlock(worker);
    if (release) {
        clear(worker);
        release(worker->data);
    }
    return NULL;
}

/* Under the lock: lets the steps get on, until something changes or that time. */
static void give_way(Worker *worker, int64_t until)
{
    until = MIN(until, clock_now() + G_TIME_SPAN_DAY);
    if (WAYFARE_THREADS) {
        g_cond_wait_until(&worker->changed, &worker->lock, until);
    } else {
        if (!worker->woken) clock_sleep_until(MIN(until, worker->due));
        run_due_steps(worker);
    }
}

void worker_start(Worker *worker, const char *name, WorkerStep *step, void *data)
{
    *worker = (Worker){step, data, .due = WORKER_AT_ONCE};
    g_mutex_init(&worker->lock);
    g_cond_init(&worker->changed);
    if (WAYFARE_THREADS) worker->thread = g_thread_new(name, run_thread, worker);
    worker_poll(worker);
}

bool worker_poll(Worker *worker)
{
    WORKER_LOCKED(worker);
    if (!WAYFARE_THREADS) run_due_steps(worker);
    return worker->due == WORKER_DONE;
}

void worker_wake(Worker *worker)
{
    WORKER_LOCKED(worker);
    worker->woken = true;
    g_cond_broadcast(&worker->changed);
    if (!WAYFARE_THREADS) run_due_steps(worker);
}

bool worker_await(Worker *worker, bool (*is_met)(void *data), int64_t deadline)
{
    WORKER_LOCKED(worker);
    while (!is_met(worker->data) && worker->due != WORKER_DONE && clock_now() < deadline)
        give_way(worker, deadline);
    return is_met(worker->data);
}

bool worker_is_closing(Worker *worker)
{
    return g_atomic_int_get(&worker->closing);
}

/* False when it is not done by the deadline, and its thread has been left to release the data. */
static bool close_by(Worker *worker, int64_t deadline, GDestroyNotify release)
{
    GThread *thread = worker->thread;
    g_atomic_int_set(&worker->closing, true);
    worker_wake(worker);

    worker_lock(worker);
    while (worker->due != WORKER_DONE && clock_now() < deadline) give_way(worker, deadline);
    bool done = worker->due == WORKER_DONE;
    if (!done) worker->release = release;
    worker_unlock(worker);

    if (WAYFARE_THREADS && done) g_thread_join(thread);
    if (WAYFARE_THREADS && !done) g_thread_unref(thread);
    if (done) clear(worker);
    return done;
}

void worker_finish(Worker *worker)
{
    close_by(worker, INT64_MAX, NULL);
}

void worker_abandon(Worker *worker, int64_t deadline, GDestroyNotify release)
{
    if (close_by(worker, WAYFARE_THREADS ? deadline : INT64_MAX, release)) release(worker->data);
}
