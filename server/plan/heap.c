#include "server/plan/heap.h"

#include <stdbool.h>

typedef struct {
    int64_t rank;
    uint64_t age;
    void *item;
} HeapEntry;

static bool precedes(const HeapEntry *a, const HeapEntry *b)
{
    return a->rank != b->rank ? a->rank < b->rank : a->age < b->age;
}

Heap heap_create(void)
{
    return (Heap){g_array_new(FALSE, FALSE, sizeof(HeapEntry))};
}

void heap_clear(Heap *heap)
{
    g_array_unref(heap->entries);
}

void heap_push(Heap *heap, void *item, int64_t rank)
{
    HeapEntry entry = {rank, heap->pushes++, item};
    guint at = heap->entries->len;
    HeapEntry *entries = &g_array_index(g_array_set_size(heap->entries, at + 1), HeapEntry, 0);
    for (; at > 0 && precedes(&entry, &entries[(at - 1) / 2]); at = (at - 1) / 2)
        entries[at] = entries[(at - 1) / 2];
    entries[at] = entry;
}

void *heap_pop(Heap *heap, int64_t *rank)
{
    if (heap->entries->len == 0) return NULL;
    HeapEntry *entries = &g_array_index(heap->entries, HeapEntry, 0);
    guint count = --heap->entries->len, at = 0;
    HeapEntry first = entries[0], last = entries[count];
    for (guint child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && precedes(&entries[child + 1], &entries[child]);
        if (!precedes(&entries[child], &last)) break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    if (rank) *rank = first.rank;
    return first.item;
}
