/* The assets that one client has asked for and not yet been sent. All zero is an empty one. */
#pragma once

#include "server/game/loaded_mission.h"
#include "server/session/listener.h"

typedef struct {
    GQueue wanted; /* each takes its turn, so that a short sound does not wait for a tune */
} Download;

void download_clear(Download *download);

/* Ignores an asset that does not exist, and more requests than there are assets. */
void download_request(Download *download, const AssetIndex *assets, uint32_t index);

/* False once it holds more requests than any mission could need. */
bool download_has_room(const Download *download);

/* Sends what the connection has room for, up to so many chunks, out of a budget of bytes that all share. True
 * if it sent any. */
bool download_send(Download *download, const LoadedMission *loaded, Endpoint *to, int64_t *budget,
                   int chunks_max);
