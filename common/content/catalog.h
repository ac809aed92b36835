/* Reads the .po files of gettext from memory, which its own library cannot do. */
#pragma once

#include "common/base/error.h"

/* A new array of strings, each original followed by its translation. Of plural forms it keeps the first. */
GPtrArray *catalog_parse(GBytes *bytes, const char *label, Error *error);
