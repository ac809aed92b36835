/* Tiled's custom properties. Nested ones are flattened with dots ("box.width", "route.1"). Names match in any
 * letter case, and a number or a truth typed as a string reads as one. NULL is the empty set. */
#pragma once

#include "common/base/value.h"

#include <glib.h>

typedef struct {
    char *name;
    Value value;
    bool is_object; /* of Tiled's type `object`: its value is an object's id, or 0 for none */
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

/* The same readings of one value. False when it is not of that kind. */
bool value_as_number(Value value, double *number);
bool value_as_flag(Value value, bool *flag);

/* For building a set: add in rising priority, taking the value, and then sort, which keeps the last of a
 * name. What `add` gives is valid until the next. */
Property *properties_add(Properties **properties, const char *name, Value value);
void properties_sort(Properties *properties);

/* A new reference to `upper` laid over `lower`. */
Properties *properties_merge(Properties *lower, Properties *upper);

/* Replaces the reference with one to a set in which `name` has that string. */
void properties_put(Properties **properties, const char *name, const char *text);

/* Reads a property that names something: without spaces round it, and as a string even if typed as a number.
 * NULL when absent or blank. It may replace the reference, which ends the strings lent before. */
const char *properties_tidy(Properties **properties, const char *name);

void properties_unref(Properties *properties);
