/* Tiled's custom properties. Nested ones are flattened with dots ("loot.gold", "route.1"). Names match in any
 * letter case, and a number or a truth typed as a string reads as one. NULL is the empty set. */
#pragma once

#include "common/base/value.h"

#include <glib.h>

typedef struct {
    char *name;
    Value value;
} Property;

/* Of Property, sorted by name without regard to case: FOR_EACH_VALUE walks one that is not NULL. Shared
 * between objects, so never changed once loaded. */
typedef GArray Properties;

/* Nil when absent. Lends its string. */
Value properties_get(const Properties *properties, const char *name);

/* Each gives `otherwise` for a property that is absent, blank or of another kind. */
const char *properties_string(const Properties *properties, const char *name, const char *otherwise);
double properties_number(const Properties *properties, const char *name, double otherwise);
bool properties_flag(const Properties *properties, const char *name, bool otherwise);

/* For building a set: add in rising priority, taking the value, and then sort, which keeps the last of a
 * name. */
void properties_add(Properties **properties, const char *name, Value value);
void properties_sort(Properties *properties);

/* A new reference to `upper` laid over `lower`. */
Properties *properties_merge(Properties *lower, Properties *upper);
void properties_unref(Properties *properties);
