/* Memory for packets and their records. A busy server makes and frees thousands of small ones in each tick,
 * in bursts that malloc's own caches are too short for. Any thread may call. */
#pragma once

#include <stddef.h>

/* Never NULL. */
void *packet_pool_take(size_t size);

/* Takes NULL too. */
void packet_pool_return(void *memory);
