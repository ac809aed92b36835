/* How much of a relay one party may use. */
#pragma once

#include "common/platform/ip.h"

/* Allows so much a second, and a burst of so many seconds' worth. Zeroed, it is full. */
typedef struct {
    int64_t spent_until;
} Allowance;

/* False, spending nothing, when too little is left. */
bool allowance_spend(Allowance *allowance, int64_t amount, int64_t per_second, int burst_seconds,
                     int64_t now);

/* All that comes from one IPv4 address or one IPv6 /64. */
typedef struct {
    int games, circuits;
    Allowance requests, guesses;
} Subscriber;

GHashTable *subscribers_create(void);

/* Made if need be, so only for an address that has been proved. NULL when there are too many. It lasts until
 * a sweep finds that it holds nothing. */
Subscriber *subscribers_find(GHashTable *subscribers, Ip ip);
void subscribers_sweep(GHashTable *subscribers, int64_t now);
