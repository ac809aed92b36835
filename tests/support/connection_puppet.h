/* A server that says only what a test tells it to, for what the real one never does or does by chance. It has
 * one client, on the local transport and simulated time, and one open map. */
#pragma once

#include "client/connection/connection.h"
#include "common/assets/listing.h"
#include "common/proto/snapshot_writer.h"

enum { PUPPET_PACE = 36, OWN_ID = 1, OTHER_ID = 2 };

typedef struct {
    Dialer dialer;
    Transport *server;
    Connection *client;
    int64_t now;
    int heard[MSG_TYPE_COUNT];
    uint32_t step, loaded_step;
    GBytes *map;

    bool ticking; /* it applies inputs and sends snapshots, 30 times a second */
    SnapshotHeader header;
    unsigned buttons; /* of all inputs applied */
    EntityState other;
    SnapshotWriter *writer;
    Replicated *own_replicated, *other_replicated;
} Puppet;

/* Its client has said hello. */
Puppet *puppet_create(void);
Puppet *puppet_create_sharing(SharedContent *shared, const char *map);
void puppet_destroy(Puppet *puppet);

void puppet_say(Puppet *puppet, Message message);

/* One update of the client, that long after the last. */
void puppet_frame(Puppet *puppet, int64_t microseconds);
void puppet_wait(Puppet *puppet, int ticks);

void puppet_list_asset(Puppet *puppet, Listed asset);

/* Welcome, and the first phase of loading up to LoadMission. */
void puppet_offer_mission(Puppet *puppet);
void puppet_send_map_bytes(Puppet *puppet, uint32_t from, uint32_t to);

/* All the way into play. */
void puppet_admit(Puppet *puppet);

const ReplicaEntity *puppet_other_as_shown(const Puppet *puppet);
