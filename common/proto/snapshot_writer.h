/* The server's side of snapshots. It keeps a Replicated for each entity that someone sees, and a
 * SnapshotWriter for each viewer. Each tick, for each viewer:
 *
 *     snapshot_begin(writer, &header);
 *     for each entity in scope, the viewer's own too:
 *         if (!replicated_is_current(replicated, tick)) replicated_update(replicated, tick, &info, state);
 *         snapshot_offer(writer, replicated, flags, distance);
 *     size = snapshot_finish(writer, packet);
 *
 * A change is encoded once for all viewers, against a state that each has acknowledged, and an entity at rest
 * costs no bits. Nothing is allocated unless a view grows or an entity's strings change. */
#pragma once

#include "common/proto/snapshot.h"

typedef struct Replicated Replicated;
typedef struct SnapshotWriter SnapshotWriter;

Replicated *replicated_create(void);

/* At any time but between an offer of it and that snapshot's finish. Takes NULL. */
void replicated_destroy(Replicated *replicated);

/* See common/base/prefetch.h: fetches what an update at that tick and the usual deltas touch. Takes NULL. */
void replicated_prefetch(const Replicated *replicated, uint32_t tick);

bool replicated_is_current(const Replicated *replicated, uint32_t tick);

/* At most once a tick; ticks may be skipped. `info` is copied, and may be NULL when it has not changed. */
void replicated_update(Replicated *replicated, uint32_t tick, const EntityInfo *info, EntityState state);

SnapshotWriter *snapshot_writer_create(void);
void snapshot_writer_destroy(SnapshotWriter *writer);

/* Forgets all that the viewer was sent. Call it with each Ready, giving epoch_of_step. */
void snapshot_writer_reset(SnapshotWriter *writer, uint32_t epoch);

/* Takes the acknowledgements of an Inputs message. False, taking nothing, when it is of another epoch. */
bool snapshot_writer_ack(SnapshotWriter *writer, const Inputs *inputs);

/* The tick at which the sender of `inputs` drew the others. */
uint32_t snapshot_writer_view_tick(const SnapshotWriter *writer, const Inputs *inputs);

/* See common/base/prefetch.h: fetches one writer, and what a nearer one points to. */
void snapshot_writers_prefetch(const SnapshotWriter *later, const SnapshotWriter *sooner);

/* Ticks must rise from one snapshot to the next. */
void snapshot_begin(SnapshotWriter *writer, const SnapshotHeader *header);

/* Each entity at most once. `flags` are SeenFlags. `distance` is from the camera, in units; a rough one, such
 * as the larger of |dx| and |dy|, will do. Of more than VIEW_ENTITIES_MAX, the nearest are kept. */
void snapshot_offer(SnapshotWriter *writer, Replicated *replicated, unsigned flags, int32_t distance);

/* Writes a whole MSG_SNAPSHOT packet, for LANE_UNRELIABLE, and gives its size. */
size_t snapshot_finish(SnapshotWriter *writer, uint8_t packet[SNAPSHOT_BYTES_MAX]);
