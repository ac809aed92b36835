#include "server/sandbox/slabs.h"

/* A spare block serves only its own size, so there is a limit to what can be wasted. */
enum { SLAB_BYTES = 64 << 10, SLABS_MAX = 1024 };

/* The sanitizer watches only what malloc gives. */
#ifdef __SANITIZE_ADDRESS__
static const size_t BLOCK_BYTES_MAX = 0;
#else
static const size_t BLOCK_BYTES_MAX = SLAB_BLOCK_BYTES_MAX;
#endif

static size_t grains_in(size_t size)
{
    return (size + SLAB_GRAIN - 1) / SLAB_GRAIN;
}

void *slabs_take(Slabs *slabs, size_t size)
{
    if (size > BLOCK_BYTES_MAX) return NULL;
    void **spare = slabs->spares[grains_in(size)];
    if (spare) {
        slabs->spares[grains_in(size)] = *spare;
        __builtin_prefetch(*spare, 1);
        return spare;
    }
    size = grains_in(size) * SLAB_GRAIN;
    if (slabs->unused_bytes < size) {
        if (slabs->all.length == SLABS_MAX) return NULL;
        g_queue_push_tail(&slabs->all, slabs->unused = g_malloc(SLAB_BYTES));
        slabs->unused_bytes = SLAB_BYTES;
    }
    slabs->unused += size;
    slabs->unused_bytes -= size;
    return slabs->unused - size;
}

void slabs_return(Slabs *slabs, void *block, size_t size)
{
    *(void **)block = slabs->spares[grains_in(size)];
    slabs->spares[grains_in(size)] = block;
}

void slabs_clear(Slabs *slabs)
{
    g_queue_clear_full(&slabs->all, g_free);
    *slabs = (Slabs){0};
}
