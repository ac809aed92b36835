/* Writes to a descriptor through a worker, so that a slow disk or a full pipe never holds the tick. */
#pragma once

#include "common/base/error.h"

#include <stdint.h>

typedef struct Spool Spool;

/* Borrows the descriptor. At most `limit` bytes may be waiting. */
Spool *spool_start(int descriptor, size_t limit);

/* Copies the bytes. False, taking none, when too much is waiting or an earlier write has failed. */
bool spool_write(Spool *spool, const char *bytes, size_t size, Error *error);

/* Waits for what is left, unless nobody reads it, and frees it. False when a write has failed. */
bool spool_finish(Spool *spool, Error *error);

/* The same, but waits only until `deadline`, since Windows cannot tell that nobody reads. */
void spool_abandon(Spool *spool, int64_t deadline);
