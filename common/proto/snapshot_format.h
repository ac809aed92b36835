/* The layout of a snapshot, private to its writer and its reader. Each part has one function that both writes
 * and reads it, so the two cannot drift apart.
 *
 *     header    type, epoch, tick, last input, the settings until they are acknowledged, the body
 *     removals  a count, then each slot as the gap from the one before
 *     entries   each: the gap, its form, and a delta, a state, or an info with a state
 *     complete  one bit. An entry is longer than a byte, so what is left at the end cannot be one */
#pragma once

#include "common/proto/bits.h"
#include "common/proto/snapshot.h"

enum {
    DELTA_AGE_MAX = 31, /* ticks from a delta's baseline */
    AGE_BITS = 5,
    LAST_INPUT_BITS = 12,
    COUNT_ORDER = 0,
};

typedef enum { FORM_DELTA, FORM_STATE, FORM_FULL } EntryForm;

/* Has one of the two. Writing never changes a value; reading sets it. */
typedef struct {
    BitWriter *writer;
    BitReader *reader;
} Codec;

/* What opens an entry. Each is coded against the one before, starting from ENTRY_START. */
typedef struct {
    int slot;
    EntryForm form;
    uint32_t age; /* of the last delta's baseline */
} EntryHead;

#define ENTRY_START ((EntryHead){.slot = -1})

/* The tick and the last input are read as their low bits. Without `settings`, the reader's `header` keeps the
 * controlled id, speed and camera that it had. */
void format_header(Codec codec, SnapshotHeader *header, bool settings);

/* Moves `slot` on to the next one; reading fails past VIEW_ENTITIES_MAX. */
void format_slot(Codec codec, int previous, int *slot);
void format_entry_head(Codec codec, EntryHead previous, EntryHead *head);

void format_state(Codec codec, EntityState *state);
void format_delta(Codec codec, const EntityState *baseline, EntityState *state, uint32_t age);

/* Read strings are lent from the packet. */
void format_info(Codec codec, EntityInfo *info, unsigned *flags);

/* All but position and facing. */
bool state_looks_equal(const EntityState *a, const EntityState *b);
