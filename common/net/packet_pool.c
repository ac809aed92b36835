#include "common/net/packet_pool.h"

#include <glib.h>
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

static struct {
    GMutex lock;
    Block *first;
    int count;
} spare;

void *packet_pool_take(size_t size)
{
    bool is_pooled = KEEPS_BLOCKS && size <= BLOCK_BYTES;
    Block *block = NULL;
    if (is_pooled) {
        g_mutex_lock(&spare.lock);
        if ((block = spare.first)) {
            spare.first = block->next;
            spare.count--;
            __builtin_prefetch(spare.first, 1);
        }
        g_mutex_unlock(&spare.lock);
    }
    if (!block) block = g_malloc(sizeof *block + (is_pooled ? BLOCK_BYTES : size));
    block->is_pooled = is_pooled;
    return block->memory;
}

void packet_pool_return(void *memory)
{
    if (!memory) return;
    Block *block = (Block *)(void *)((char *)memory - offsetof(Block, memory));
    bool is_kept = false;
    if (block->is_pooled) {
        g_mutex_lock(&spare.lock);
        if ((is_kept = spare.count < SPARE_BLOCKS_MAX)) {
            block->next = spare.first;
            spare.first = block;
            spare.count++;
        }
        g_mutex_unlock(&spare.lock);
    }
    if (!is_kept) g_free(block);
}
