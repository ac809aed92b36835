/* A real server that lasts for many inputs, and guests who speak to it from behind the cipher. */
#pragma once

#include "server/admin/console.h"
#include "tests/fuzz/fuzz.h"

/* Call it once for each input. Now and then it is a new one, so that what inputs leave in it stays small. */
Console *guest_server(void);
void guest_tick(void);

/* One who has only connected. The caller's. */
Transport *guest_connect(void);

/* Ann, who is in play: joining is slow, so she stays until an input loses her the connection. Borrowed. */
Transport *guest_player(void);
