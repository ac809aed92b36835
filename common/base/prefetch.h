/* For loops over thousands of players or objects, which spend most of their time waiting for memory. */
#pragma once

#include <glib.h>

enum { CACHE_LINE_BYTES = 64 };

/* Only a hint, so `start` may be NULL. */
static inline void prefetch(const void *start, size_t size)
{
    __asm__ volatile(""); /* or else GCC drops calls to a function that does nothing more */
    if (!start) return;
    for (size_t offset = 0; offset < size; offset += CACHE_LINE_BYTES)
        __builtin_prefetch((const char *)start + offset);
    __builtin_prefetch((const char *)start + size); /* it need not begin where a line does */
}

/* The item that such a loop will come to in so many steps, or else the last. */
static inline void *item_ahead(const GPtrArray *array, guint index, guint steps)
{
    return array->pdata[MIN(index + steps, array->len - 1)];
}
