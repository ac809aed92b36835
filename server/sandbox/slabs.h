/* Where Lua's small blocks lie: side by side, with nothing between them. It makes and frees them by the
 * thousand, and always says how large one is. All zeros is empty. */
#pragma once

#include <glib.h>

enum { SLAB_GRAIN = 8, SLAB_BLOCK_BYTES_MAX = 256 };

typedef struct {
    void *spares[SLAB_BLOCK_BYTES_MAX / SLAB_GRAIN + 1]; /* by size; each points to the next */
    char *unused;                                        /* the rest of the newest slab */
    size_t unused_bytes;
    GQueue all;
} Slabs;

/* NULL for a large block, and once the slabs have reached their limit. */
void *slabs_take(Slabs *slabs, size_t size);
void slabs_return(Slabs *slabs, void *block, size_t size);
void slabs_clear(Slabs *slabs);
