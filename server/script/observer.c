#include "server/script/observer.h"

#include "common/base/each.h"
#include "common/base/prefetch.h"
#include "server/script/handles.h"
#include "server/script/started.h"
#include "server/script/task.h"

typedef struct {
    EntityId owner;
    int function;
    bool due, over, hears_clock;
    Watchlist watchlist;
    ScriptCost *cost;
    Origin origin;
} Observer;

static void end_observer(Script *script, void *observer)
{
    ((Observer *)observer)->over = script->observers_due = true;
}

void observer_add(lua_State *L, const Entity *owner, Origin origin, bool hears_clock)
{
    Script *script = script_of(L);
    if (script->observers->len >= OBSERVERS_MAX)
        luaL_error(L, "there are already %d observers", OBSERVERS_MAX);
    ScriptCost *cost = task_cost_of_function(L, -1);
    int function = luaL_ref(L, LUA_REGISTRYINDEX);
    Observer *observer = g_new(Observer, 1);
    *observer = (Observer){owner ? owner->id : 0,         function,    true, false, hears_clock,
                           .watchlist = watchlist_open(), .cost = cost};
    bool noted =
        started_note(L, origin, (Started){observer, end_observer, NULL, "an observer", OBSERVER_ADVICE});
    if (noted && !script->context.comes_back) observer->origin = origin;
    g_ptr_array_add(script->observers, observer);
    script->observers_due = true;
}

void observer_free(void *observer)
{
    watchlist_close(&((Observer *)observer)->watchlist);
    g_free(observer);
}

void observers_refresh(Script *script, EntityId player)
{
    FOR_EACH (Observer, observer, script->observers) observer->due |= observer->owner == player;
    script->observers_due = true;
}

static void run(Script *script, Observer *observer, const Entity *owner)
{
    lua_State *L = script->L;
    const Client *client = owner ? owner->client : NULL;
    Context context = {.view = client ? client_draft(client) : NULL,
                       .read_only = client,
                       .watchlist = &observer->watchlist,
                       .hears_clock = observer->hears_clock,
                       .origin = observer->origin};
    watchlist_restart(&observer->watchlist, script->world->store);
    lua_rawgeti(L, LUA_REGISTRYINDEX, observer->function);
    if (owner) push_entity(L, owner);
    observer->over = !script_call(script, owner ? 1 : 0, context, observer->cost, BUDGET_RUN);
    /* Only now, so that one that calls `refresh` does not run for ever. */
    observer->due = false;
    if (observer->over)
        script_log_fault(script, L, "an observer, now stopped");
    else
        lua_pop(L, 1);
}

void observers_note_tick(Script *script)
{
    Store *store = script->world->store;
    if (!script->clock_watched || store->clock % TICKS_PER_SECOND != 0) return;
    script->clock_watched = false;
    script->clock_revision = ++store->revision;
}

bool observers_run(Script *script)
{
    const World *world = script->world;
    if (!script->observers_due && script->observed_revision == world->store->revision) return false;
    script->observers_due = false;
    script->observed_revision = world->store->revision;

    bool ran = false;
    GPtrArray *observers = script->observers;
    guint count = observers->len, kept = 0;
    for (guint i = 0; i < observers->len; i++) {
        Observer *observer = observers->pdata[i];
        prefetch(item_ahead(observers, i, 8), offsetof(Observer, watchlist.slots));
        const Entity *owner = observer->owner ? entity_find(world, observer->owner) : NULL;
        bool orphaned = observer->owner && !owner;
        if (!orphaned && !observer->over && i < count &&
            (observer->due || watchlist_has_changed(&observer->watchlist, world->store))) {
            run(script, observer, owner);
            ran = true;
        }
        if (orphaned || observer->over) {
            started_forget(script, observer);
            luaL_unref(script->L, LUA_REGISTRYINDEX, observer->function);
            observer_free(observer);
        } else {
            observers->pdata[kept++] = observer;
        }
    }
    observers->len = kept;
    return ran;
}
