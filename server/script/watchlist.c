#include "server/script/watchlist.h"

#include "common/base/each.h"

Watchlist watchlist_open(void)
{
    return (Watchlist){.revisions = g_ptr_array_new(),
                       .slots = g_ptr_array_new_with_free_func((GDestroyNotify)slot_release),
                       .owners = g_ptr_array_new_with_free_func((GDestroyNotify)owner_release)};
}

void watchlist_close(Watchlist *list)
{
    g_ptr_array_unref(list->revisions);
    g_ptr_array_unref(list->slots);
    g_ptr_array_unref(list->owners);
}

void watchlist_restart(Watchlist *list, Store *store)
{
    list->id = MAX(store->watchlists + 1, 1);
    store->watchlists = list->id;
    list->current_at = store->revision;
    list->guard_count = 0;
    g_ptr_array_set_size(list->revisions, 0);
    g_ptr_array_set_size(list->slots, 0);
    g_ptr_array_set_size(list->owners, 0);
}

static void add_guard(Watchlist *list, const uint64_t *revision)
{
    if (list->guard_count > WATCHLIST_GUARDS_MAX) return;
    for (uint32_t i = 0; i < list->guard_count; i++)
        if (list->guards[i] == revision) return;
    if (list->guard_count < WATCHLIST_GUARDS_MAX) list->guards[list->guard_count] = revision;
    list->guard_count++;
}

void watchlist_add_slot(Watchlist *list, Slot *slot)
{
    if (!list || slot->watchlist == list->id) return;
    slot->watchlist = list->id;
    g_ptr_array_add(list->slots, slot_hold(slot));
    add_guard(list, &slot->owner->revision[slot->kind]);
}

void watchlist_add_owner(Watchlist *list, Owner *owner, FactKind kind)
{
    if (!list) return;
    g_ptr_array_add(list->owners, owner_hold(owner));
    watchlist_add_revision(list, &owner->revision[kind]);
}

void watchlist_add_revision(Watchlist *list, uint64_t *revision)
{
    if (!list) return;
    g_ptr_array_add(list->revisions, revision);
    add_guard(list, revision);
}

static bool may_have_changed(const Watchlist *list)
{
    if (list->guard_count > WATCHLIST_GUARDS_MAX) return true;
    for (uint32_t i = 0; i < list->guard_count; i++)
        if (*list->guards[i] > list->current_at) return true;
    return false;
}

bool watchlist_has_changed(Watchlist *list, const Store *store)
{
    if (!may_have_changed(list)) return false;
    FOR_EACH (Slot, slot, list->slots)
        if (slot->revision > list->current_at) return true;
    FOR_EACH (uint64_t, revision, list->revisions)
        if (*revision > list->current_at) return true;
    list->current_at = store->revision;
    return false;
}
