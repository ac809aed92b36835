/* The events that wait inside a transport, each with its own copy of what it points to. Zeroed is empty. */
#pragma once

#include "common/net/transport.h"

typedef struct {
    GQueue waiting;
    void *lent; /* the event last taken */
} Inbox;

void inbox_add(Inbox *inbox, const TransportEvent *event);
void inbox_add_packet(Inbox *inbox, int peer, Channel channel, const void *data, size_t size);
void inbox_add_disconnect(Inbox *inbox, int peer, DisconnectReason reason, const char *text);

/* The event's pointers last until the next take. */
bool inbox_take(Inbox *inbox, TransportEvent *event);

/* The same pair for events that must wait: they come out by `due`, and in order where that is equal. */
void inbox_add_due(Inbox *inbox, const TransportEvent *event, int64_t due);
bool inbox_take_due(Inbox *inbox, TransportEvent *event, int64_t now);

void inbox_forget_packets(Inbox *inbox, int peer);
void inbox_clear(Inbox *inbox);
