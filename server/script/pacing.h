/* Evens out a crowded world's ticks. In one that has already done more than is usual, objects' tasks wait a
 * little longer. It counts work and never time, so a replay puts off the same ones. All zeros is a start. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t work_before; /* the sandbox's, when this tick began */
    int64_t usual_work;   /* a running mean of a tick's */
    int asked, put_off;   /* in this tick */
} Pacing;

/* Each takes the sandbox's `work` so far. */
void pacing_begin_tick(Pacing *pacing, uint64_t work);
void pacing_end_tick(Pacing *pacing, uint64_t work);

/* For a task that is due and may be late: by how many ticks. */
int pacing_delay(Pacing *pacing, uint64_t work);
