/* The inside of a Replicated, private to the snapshot writer. */
#pragma once

#include "common/proto/snapshot_format.h"
#include "common/proto/snapshot_writer.h"

enum { STATE_RING = DELTA_AGE_MAX + 1 };

/* A delta, ready to write. `width` is 0 when it is too long to be worth it. */
typedef struct {
    uint64_t bits : BITS_AT_ONCE_MAX;
    uint64_t width : 8;
} DeltaCode;

struct Replicated {
    EntityInfo info;
    uint32_t tick; /* of the last update */
    uint32_t described, changed,
        looks_changed;              /* the ticks at which the info, the state and its looks last did */
    uint32_t coded;                 /* bit n: deltas[n] is this tick's */
    EntityState states[STATE_RING]; /* by tick */
    DeltaCode deltas[STATE_RING];   /* by age */
};

static inline EntityState replicated_state(const Replicated *replicated)
{
    return replicated->states[replicated->tick % STATE_RING];
}

void replicated_code_delta(Replicated *replicated, uint32_t age);

/* Against its state `age` ticks ago, when it must have been updated. All its viewers share the coding. */
static inline DeltaCode replicated_delta(Replicated *replicated, uint32_t age)
{
    if (!(replicated->coded >> age & 1)) replicated_code_delta(replicated, age);
    return replicated->deltas[age];
}
