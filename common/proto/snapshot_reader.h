/* The client's side of snapshots: the entities in view, each with its recent states. */
#pragma once

#include "common/proto/snapshot.h"

enum { SEEN_HISTORY = 32 };

typedef struct {
    uint32_t tick;
    uint32_t since; /* the last tick at which the sample before this one is known to have held */
    EntityState state;
} Sample;

typedef struct {
    EntityInfo info; /* the reader owns its strings */
    unsigned flags;  /* SeenFlags */
    uint32_t sample_count;
    Sample samples[SEEN_HISTORY]; /* read through seen_sample */
} SeenEntity;

typedef struct SnapshotReader SnapshotReader;

typedef enum {
    SNAPSHOT_TAKEN,
    SNAPSHOT_STALE,    /* of another epoch, or not newer than the last */
    SNAPSHOT_MALFORMED /* the view may be half changed, but is safe to read */
} SnapshotResult;

SnapshotReader *snapshot_reader_create(void);
void snapshot_reader_destroy(SnapshotReader *reader);

/* Empties the view. Call it with each Ready. */
void snapshot_reader_reset(SnapshotReader *reader, uint32_t epoch);

/* Takes the `snapshot` of a decoded message. `newest_input` is the number of the last input sent. */
SnapshotResult snapshot_read(SnapshotReader *reader, Bytes snapshot, uint32_t newest_input);

/* Of the newest snapshot; NULL before the first. */
const SnapshotHeader *snapshot_reader_header(const SnapshotReader *reader);

/* True when the newest snapshot left out nothing that this viewer was owed. */
bool snapshot_reader_complete(const SnapshotReader *reader);

SnapshotAcks snapshot_reader_acks(const SnapshotReader *reader);

/* An entity keeps its slot while it is in view. NULL for an empty slot; valid until the next read. The
 * controlled entity's samples tell its looks, but its position and facing are the header's. */
int snapshot_reader_slots(const SnapshotReader *reader);
const SeenEntity *snapshot_reader_entity(const SnapshotReader *reader, int slot);

/* 0 is the newest, which every entity has. NULL past the oldest. */
static inline const Sample *seen_sample(const SeenEntity *entity, uint32_t back)
{
    if (back >= entity->sample_count || back >= SEEN_HISTORY) return NULL;
    return &entity->samples[(entity->sample_count - 1 - back) % SEEN_HISTORY];
}
