/* Seeded random numbers (SplitMix64): the same on every machine, and one word of state. Not for secrets. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* From 0 to bound - 1. */
uint64_t random_below(Random *random, uint64_t bound);

/* From 0 up to, but never, 1. */
double random_fraction(Random *random);
