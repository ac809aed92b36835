/* Finds a host's addresses without blocking: a name gets a worker, and an address needs none. */
#pragma once

#include "common/platform/ip.h"

typedef struct Lookup Lookup;

Lookup *lookup_start(const char *host);

/* Once it is, `found` has the addresses, which may be none. */
bool lookup_is_done(Lookup *lookup, IpList *found);

/* Does not wait for the name server. */
void lookup_free(Lookup *lookup);
