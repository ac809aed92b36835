/* One piece of lasting state under its stable name: what the server hands to the save, and gets back.
 * The parts of the name that do not apply are "", never NULL. */
#pragma once

#include "common/base/value.h"

#include <glib.h>

enum { ITEM_COUNT_MAX = 999999999, FACT_NAME_BYTES_MAX = 128, FACT_STRING_BYTES_MAX = 16384 };

typedef enum {
    FACT_VARIABLE, /* a script's `vars` */
    FACT_ITEM,     /* a count, 1 to ITEM_COUNT_MAX, in a character's bag or the world's */
    FACT_STATE,    /* kept by the engine: an object's state, next entry, place and timers; tiles; `once` */
    FACT_KIND_COUNT
} FactKind;

/* The world has a mission alone; a map adds `map`, and an object `object`. A character has `character`
 * alone, and what one character sees of a map or an object has those parts as well. */
typedef struct {
    const char *mission, *map, *object, *character;
} FactOwner;

typedef struct {
    FactKind kind;
    FactOwner owner;
    const char *name;
    Value value; /* nil erases it */
} Fact;
