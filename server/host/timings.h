/* How long the recent ticks took, by phase. */
#pragma once

#include <jansson.h>
#include <stdint.h>

typedef enum {
    TIME_RECEIVE,
    TIME_INPUTS,
    TIME_WORLD,
    TIME_SCRIPTS,
    TIME_REPLICATE,
    TIME_SAVE,
    TIME_SEND,
    TIME_COUNT
} TickPhase;

enum { TIMED_TICKS = 900 };

typedef struct {
    int32_t microseconds[TIMED_TICKS][TIME_COUNT];
    uint64_t ticks;
    int64_t mark;
} Timings;

void timings_begin_tick(Timings *timings);

/* Charges the time since the last mark to a phase. */
void timings_mark(Timings *timings, TickPhase phase);

/* Moves time already charged from one phase to another. */
void timings_shift(Timings *timings, TickPhase from, TickPhase to, int64_t microseconds);

/* The mean, median, 99th percentile and longest tick, and each phase's mean, in milliseconds. */
json_t *timings_to_json(const Timings *timings);
