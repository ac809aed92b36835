/* What clients send: each packet is checked against the message table and the sender's rate, then acted on.
 */
#pragma once

#include "server/host/server.h"

/* Takes every event that the doorway's transport has. */
void receive_events(Server *server, Doorway *doorway);

/* Once a tick: renews its allowances, holds it to its deadline, and applies its inputs. */
void receive_tick(Peer *peer);
