/* Takes a client through the three phases of loading, and sends it the assets that it lacks. Each step has a
 * number, and only the acknowledgement of the latest counts, so any phase can start over at any moment. */
#pragma once

#include "server/host/server.h"

void loading_begin_mission(Peer *peer);
void loading_hear_loaded(Peer *peer, uint32_t step);
void loading_hear_request(Peer *peer, uint32_t asset);

/* Once a tick: starts on another map if the camera is now there. */
void loading_follow_camera(Peer *peer);

/* Once a tick: sends what the link has room for, out of a budget of bytes that all peers share. */
void loading_send_assets(Peer *peer, int64_t *budget);

/* The client whose view the peer has: its own, or for a spectator the one it follows. May be NULL. */
Client *loading_viewer(const Peer *peer);

/* Where the peer's camera is, or will be once it has entered. */
Place loading_view(const Peer *peer);
