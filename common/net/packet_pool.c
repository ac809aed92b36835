#include "common/net/packet_pool.h"

#include "common/base/prefetch.h"
#include "common/platform/worker.h"

#include <stdbool.h>

enum { BLOCK_BYTES = 208, SPARE_BLOCKS_MAX = 16384 };

/* A block that is used again would hide a use after its return from the sanitizer. */
#ifdef __SANITIZE_ADDRESS__
static const bool KEEPS_BLOCKS = false;
#else
static const bool KEEPS_BLOCKS = true;
#endif

typedef struct Block {
    struct Block *next;
    bool is_pooled;
    _Alignas(max_align_t) char memory[];
} Block;

typedef struct {
    Block *first;
    int count;
} Spares;

static void free_spares(void *data)
{
    Spares *spares = data;
    for (Block *block; (block = spares->first); g_free(block)) spares->first = block->next;
    g_free(spares);
}

/* Each thread has its own, since a lock would cost more than the pool saves. */
static Spares *own_spares(void)
{
    static GPrivate key = G_PRIVATE_INIT(free_spares);
    return thread_own_block(&key, sizeof(Spares));
}

void *packet_pool_take(size_t size)
{
    bool is_pooled = KEEPS_BLOCKS && size <= BLOCK_BYTES;
    Spares *spares = is_pooled ? own_spares() : NULL;
    Block *block = spares ? spares->first : NULL;
    if (block) {
        spares->first = block->next;
        spares->count--;
        prefetch(spares->first, sizeof *block + BLOCK_BYTES);
    } else {
        block = g_malloc(sizeof *block + (is_pooled ? BLOCK_BYTES : size));
    }
    block->is_pooled = is_pooled;
    return block->memory;
}

void packet_pool_return(void *memory)
{
    if (!memory) return;
    Block *block = (Block *)(void *)((char *)memory - offsetof(Block, memory));
    Spares *spares = block->is_pooled ? own_spares() : NULL;
    if (!spares || spares->count == SPARE_BLOCKS_MAX) {
        g_free(block);
        return;
    }
    block->next = spares->first;
    spares->first = block;
    spares->count++;
}
