/* A server's own time, which runs on while its game is paused. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* An admin's pause, for everyone. */
typedef struct {
    bool on;
    uint32_t by; /* their session if they are a player, whose leaving ends it; else 0 */
} Hold;

typedef struct {
    uint32_t tick;
    int64_t now; /* in microseconds */
    Hold hold;
    bool paused, held; /* as clients have been told: it stands still, and that is by the hold */
    bool stirred; /* a command came in this tick, so even a paused game takes one step to show its outcome */
} ServerClock;
