/* The keys of servers that this home has joined, by host and port: trust on first use.
 * Look one up before connecting, and pin the key of every TRANSPORT_CONNECTED. After DISCONNECT_KEY_CHANGED,
 * pin the event's key only if the player accepts the warning. */
#pragma once

#include "common/net/address.h"

typedef enum { PIN_NONE, PIN_FOUND, PIN_UNREADABLE /* sets the error */ } PinResult;

PinResult known_server_find(const ServerAddress *address, PublicKey *key, Error *error);

/* Replaces any earlier key. Writes nothing when it is the same. */
bool known_server_pin(const ServerAddress *address, const PublicKey *key, Error *error);
