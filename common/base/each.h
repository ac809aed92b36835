/* Typed loops over GLib's containers. */
#pragma once

#include <glib.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a new name */

/* Over a GPtrArray, which may grow meanwhile: FOR_EACH (Entity, entity, map->entities) */
#define FOR_EACH(Type, item, array)                                                                          \
    for (guint item##_index = 0, item##_more = 1; item##_more; item##_more = 0)                              \
        for (Type * item; item##_index < (array)->len && (item = (array)->pdata[item##_index], 1);           \
             item##_index++)

/* Over pointers to the elements of a GArray, which must not grow meanwhile. */
#define FOR_EACH_VALUE(Type, item, array)                                                                    \
    for (Type *item = (Type *)(void *)(array)->data;                                                         \
         item && item < &g_array_index(array, Type, (array)->len); item++)

/* NOLINTEND(bugprone-macro-parentheses) */
