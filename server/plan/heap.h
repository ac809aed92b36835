/* A queue that gives the item of the lowest rank, and among equals the oldest. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    GArray *entries;
    uint64_t pushes;
} Heap;

Heap heap_create(void);
void heap_clear(Heap *heap);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Heap, heap_clear)

void heap_push(Heap *heap, void *item, int64_t rank);
/* NULL when it is empty. `rank` may be NULL. */
void *heap_pop(Heap *heap, int64_t *rank);
