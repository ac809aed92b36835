/* What one run of an observer has read, held so that the store keeps it. */
#pragma once

#include "server/store/store.h"

enum { WATCHLIST_GUARDS_MAX = 4 };

typedef struct {
    uint32_t id;
    uint64_t current_at; /* the store's revision when nothing on it had changed */
    /* While they fit: its `revisions`, and those of its slots' owners, which are far fewer than the slots. */
    uint32_t guard_count;
    const uint64_t *guards[WATCHLIST_GUARDS_MAX];
    GPtrArray *slots, *owners;
    GPtrArray *revisions; /* pointers to those of the owners, and of whatever else is no slot */
} Watchlist;

Watchlist watchlist_open(void);
void watchlist_close(Watchlist *list);

/* Empties it for a new run. */
void watchlist_restart(Watchlist *list, Store *store);

/* Each takes a NULL list, for code that is no observer. */
void watchlist_add_slot(Watchlist *list, Slot *slot);
void watchlist_add_owner(Watchlist *list, Owner *owner, FactKind kind);
void watchlist_add_revision(Watchlist *list, uint64_t *revision);

bool watchlist_has_changed(Watchlist *list, const Store *store);
