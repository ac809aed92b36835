/* A link, which is an invitation for a browser, and what a request by one says. At a relay each game has a
 * folder, in which the page is served again and its WebSocket leads to that game. */
#pragma once

#include "common/net/address.h"

/* FINGERPRINT-PORT, where the port is the first of its invitation. Empty for none. */
typedef struct {
    char text[FINGERPRINT_DIGITS + sizeof "-65535"];
} GameName;

/* Reads at most FINGERPRINT_DIGITS of the first. */
GameName game_name(const char *fingerprint, uint16_t port);

/* To the first host of that invitation, or through its relay. The caller's. */
char *link_to_server(const ServerAddress *invitation);
char *link_through_relay(const ServerAddress *invitation);

/* The game in whose folder a request's path lies. `rest` gets the path without that folder. */
GameName link_read_path(const char *path, const char **rest);

/* The address that a proxy saw, which it adds to the end of whatever X-Forwarded-For it was sent. */
bool link_read_forwarded(const char *header, Ip *ip);
