/* What a snapshot tells: the viewer's own body and camera, and the entities in scope. The server writes one
 * through snapshot_writer.h and the client reads it through snapshot_reader.h. */
#pragma once

#include "common/proto/message.h"
#include "common/sim/move.h"

enum {
    SNAPSHOT_BYTES_MAX = 1120,   /* leaves room for the transport within 1,200 */
    SNAPSHOT_BYTES_STEADY = 360, /* the average a tick; what a quiet tick saves, a burst may spend */
    SNAPSHOT_WAIT_MAX = 7,       /* ticks that a change waits, however crowded the view */
    VIEW_ENTITIES_MAX = 1024,
    SEARCH_RANGE_MAX = 255,
};

/* What may change every tick. */
typedef struct {
    Point at;           /* arrives rounded down to SEEN_STEP */
    uint8_t facing;     /* a Direction */
    uint8_t pose;       /* a Pose */
    uint8_t pose_count; /* rises when a pose restarts; two bits travel */
    uint8_t health;     /* to HEALTH_FULL, which also stands for having none to show */
    uint8_t pace;       /* the Body's speed, by which clients smooth it; 0 while an impulse moves it */
} EntityState;

/* What seldom changes. */
typedef struct {
    uint32_t id;               /* never 0; the lowest 16 bits tell live entities apart */
    const char *name, *sprite; /* cut to WORD_BYTES_MAX and SPRITE_BYTES_MAX; no sprite means unseen */
    EntityKind kind;
    int range; /* of its search trigger */
    bool boss;
    uint32_t tint;     /* 0xrrggbb, the one hue that it is drawn in; 0 for its own colours */
    uint8_t sheerness; /* 0 is opaque, and 255 unseen */
} EntityInfo;

/* What may differ between viewers. */
typedef enum { SEEN_BLOCKER = 1 << 0, SEEN_USABLE = 1 << 1 } SeenFlags;

typedef enum { CAMERA_CONTROLLED, CAMERA_ENTITY, CAMERA_POINT } CameraMode;

typedef struct {
    CameraMode mode;
    uint32_t entity; /* for CAMERA_ENTITY */
    Point point;     /* for CAMERA_POINT */
} CameraTarget;

typedef struct {
    uint32_t tick;       /* a reader knows it only up to a multiple of 2 ^ WIRE_TICK_BITS */
    uint32_t last_input; /* the number of the last one applied; 0 before any */
    uint32_t controlled; /* an entity's id; 0 for none, and then there is no body */
    Body body;
    CameraTarget camera;
} SnapshotHeader;
