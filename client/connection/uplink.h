/* A connection's link to its server: dialling, greeting, the protocol's phase, losing the link and coming
 * back. It hands on the messages that are for the connection's other parts. */
#pragma once

#include "client/connection/connection.h"

typedef struct {
    ConnectionOptions options; /* owns its strings */
    Dialer *dialer;            /* or NULL */
    Transport *transport;      /* NULL between two tries */
    GByteArray *packet;
    int64_t now, heard_at;

    Phase phase; /* loading and play move it on */
    Rights rights;
    bool is_local;
    bool reconnecting, knocking;
    bool has_host_quit; /* and has not taken it back since */
    int64_t redial_at, give_up_at;
    Closure closure; /* its text is NULL while open */
} Uplink;

typedef enum { UPLINK_QUIET, UPLINK_CONNECTED, UPLINK_MESSAGE, UPLINK_LOST } UplinkEvent;

/* Takes over a transport or a dialer; the other is NULL. */
void uplink_init(Uplink *uplink, const ConnectionOptions *options, Transport *transport, Dialer *dialer);
void uplink_clear(Uplink *uplink);

/* Each update: service, poll until it is quiet, and flush. A message is valid until the next poll. */
void uplink_service(Uplink *uplink, int64_t now);
UplinkEvent uplink_poll(Uplink *uplink, Message *message);
void uplink_flush(Uplink *uplink);

/* As connection_send. */
bool uplink_send(Uplink *uplink, const Message *message, Error *error);

/* Only the first closing counts. */
void uplink_close(Uplink *uplink, CloseReason reason, const char *text, DropManner manner);

ConnectionStatus uplink_status(const Uplink *uplink);
int uplink_round_trip_ms(const Uplink *uplink);
