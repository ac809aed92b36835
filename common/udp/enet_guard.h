/* What must be done to ENet before it faces the internet: its limits, a screen for datagrams, and ways round
 * its faults. Whatever changes ENet's own fields is here. */
#pragma once

#include <enet/enet.h>
#include <stdbool.h>
#include <stdint.h>

enum { DATAGRAM_BYTES_MAX = 1200 };

void guard_limit_host(ENetHost *host, bool is_server);

/* False for a datagram that ENet must not see. */
bool guard_accepts(const uint8_t *datagram, size_t size);

void guard_call(ENetHost *host, ENetAddress server, uint32_t code);

/* Sets up a peer that has just connected. False when it has asked for too few channels or tiny datagrams. */
bool guard_adopt(ENetPeer *peer);

/* Takes the packet, even when it fails. */
bool guard_send(ENetPeer *peer, uint8_t channel, ENetPacket *packet);

/* ENet doubles its wait at each resend, and so would stay silent long after an outage. This caps the wait. */
void guard_hurry_resends(ENetPeer *peer);

/* Changes whenever the peer acknowledges something, which a live one does about once a second. */
uint32_t guard_sign_of_life(const ENetPeer *peer);
