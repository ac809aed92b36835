/* What a player's input does to the world: walking, doors, and setting off event objects. */
#pragma once

#include "common/sim/move.h"
#include "server/world/types.h"

void player_apply_input(Client *client, PlayerInput input);

/* Once a tick: pushes them clear of whatever is on top of them, and fires the touch triggers that woke. */
void player_settle(Client *client);

/* Moves them, as part of their `scene` when that is not NULL. A new map's onEnter runs once they are free. */
void player_warp(Client *client, Place place, const Scene *scene);

/* Queues their map's onEscape. False when it has none, or they are busy. */
bool player_escape(Client *client);
