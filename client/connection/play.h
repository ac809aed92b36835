/* A connection in play: snapshots in, inputs out, and waiting for the answers to both. */
#pragma once

#include "client/connection/playback.h"
#include "client/connection/uplink.h"
#include "common/level/terrain.h"

typedef enum { SETTLE_DONE, SETTLE_TO_PING, SETTLE_FOR_PONG, SETTLE_FOR_SNAPSHOT } SettleStage;

typedef struct {
    Uplink *uplink;
    Terrain *terrain;
    const char *grounds; /* borrowed for an update */
    bool paused;
    LinkReport counts; /* of snapshots and inputs */

    SnapshotReader *reader;
    uint32_t epoch;
    bool fresh; /* a snapshot has come since the prediction last saw one */
    GArray *blockers;
    Prediction prediction;
    Playback *playback;

    PlayerInput steering;
    unsigned pressed;
    bool attacking; /* the last input held the attack button */
    bool roused;    /* by a press or a new direction, since the last update */
    int64_t next_tick;
    bool tick_spent; /* the input of `next_tick` has been made ahead of its time */

    SettleStage settle;
    uint32_t ping_token, pong_tick;
} Play;

/* Borrows both, and follows the terrain as it changes. */
void play_init(Play *play, Uplink *uplink, Terrain *terrain);
void play_clear(Play *play);

/* A snapshot or a pong. Fails on a malformed one. */
bool play_take(Play *play, const Message *message, Error *error);

/* While `paused`, the inputs that it makes are idle. `grounds` are as terrain_grid_for takes them. */
void play_update(Play *play, bool paused, const char *grounds);

/* Empties the view; then snapshots of that epoch are taken. */
void play_restart(Play *play, uint32_t epoch);

/* On a new link, whose inputs count from the start. */
void play_forget_inputs(Play *play);

/* What a settling connection was waiting for will not come. */
void play_unsettle(Play *play);

/* As their namesakes in connection.h. */
void play_steer(Play *play, Direction direction, unsigned held, unsigned pressed);
void play_aim(Play *play, Direction aim);
void play_settle(Play *play);
Blockers play_blockers(const Play *play);
LinkReport play_link(const Play *play);
