#include "client/connection/uplink.h"

#include "common/base/log.h"

enum { REDIAL_MICROSECONDS = G_USEC_PER_SEC };

G_STATIC_ASSERT((int)LANE_RELIABLE == (int)CHANNEL_RELIABLE &&
                (int)LANE_UNRELIABLE == (int)CHANNEL_UNRELIABLE && (int)LANE_BULK == (int)CHANNEL_BULK);

void uplink_close(Uplink *uplink, CloseReason reason, const char *text, DropManner manner)
{
    if (uplink->closure.text) return;
    uplink->closure.reason = reason;
    uplink->closure.text = text_printable(text);
    if (!uplink->transport) return;
    transport_drop(uplink->transport, SERVER_PEER, manner);
    transport_flush(uplink->transport);
}

static void fail(Uplink *uplink, CloseReason reason, const char *text)
{
    uplink_close(uplink, reason, text, DROP_POLITELY);
}

void uplink_init(Uplink *uplink, const ConnectionOptions *options, Transport *transport, Dialer *dialer)
{
    *uplink = (Uplink){*options, dialer, transport, g_byte_array_new()};
    ConnectionOptions *own = &uplink->options;
    own->name = g_strdup(options->name ? options->name : "");
    own->password = g_strdup(options->password);
    own->role = g_strdup(options->role);
    own->look = g_strdup(options->look);
    own->language = g_strdup(options->language);
    own->secret = g_strdup(options->secret);

    Error error;
    if (own->kind == CLIENT_PLAYER && options->name && !text_check_name(own->name, &error))
        fail(uplink, CLOSE_BAD_NAME, error.text);
}

void uplink_clear(Uplink *uplink)
{
    transport_destroy(uplink->transport);
    if (uplink->dialer && uplink->dialer->destroy) uplink->dialer->destroy(uplink->dialer);
    const ConnectionOptions *own = &uplink->options;
    const char *strings[] = {own->name,     own->password, own->role,           own->look,
                             own->language, own->secret,   uplink->closure.text};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++) g_free((char *)strings[i]);
    g_byte_array_unref(uplink->packet);
}

bool uplink_send(Uplink *uplink, const Message *message, Error *error)
{
    Error unread;
    if (!error) error = &unread;
    if (!message_encode(message, uplink->packet, error)) return false;
    Lane lane = message_lane(message->type);
    if (uplink->closure.text || !uplink->transport) return error_set(error, "not connected");
    if (message_disposition(message->type, lane, uplink->phase) != DISPOSITION_ACCEPT)
        return error_set(error, "%s cannot be sent now", message_name(message->type));
    /* When this fails the link has gone, and its own event says why. */
    transport_send(uplink->transport, SERVER_PEER, (Channel)lane, uplink->packet->data, uplink->packet->len);
    return true;
}

static void greet(Uplink *uplink, const PublicKey *server_key)
{
    Dialer *dialer = uplink->dialer;
    if (dialer && dialer->answered) dialer->answered(dialer, server_key);
    const ConnectionOptions *own = &uplink->options;
    Message hello = {MSG_HELLO, .hello = {own->name, own->password, own->role, own->look, own->language,
                                          own->kind, own->secret, own->claims, own->preview}};
    Error error;
    if (!uplink_send(uplink, &hello, &error)) fail(uplink, CLOSE_REFUSED, error.text);
}

static void welcome(Uplink *uplink, const Message *message)
{
    uplink->rights = message->welcome.rights;
    uplink->is_local = message->welcome.is_local;
    if (uplink->phase != PHASE_GREETING) return;
    g_free((char *)uplink->options.name);
    uplink->options.name = g_strdup(message->welcome.name);
    uplink->phase = uplink->options.kind == CLIENT_CONSOLE ? PHASE_CONSOLE : PHASE_MISSION;
    uplink->reconnecting = uplink->has_host_quit = uplink->knocking = uplink->options.claims = false;
}

static void take_parting(Uplink *uplink, const Message *message)
{
    typedef struct {
        CloseReason reason;
        const char *text; /* when the server gives none */
    } Parting;
    static const Parting REFUSALS[REFUSE_CODE_COUNT] = {
        [REFUSE_OTHER] = {CLOSE_REFUSED, "the server refused"},
        [REFUSE_PASSWORD] = {CLOSE_PASSWORD, "wrong password"},
        [REFUSE_FULL] = {CLOSE_FULL, "the server is full"},
        [REFUSE_BANNED] = {CLOSE_BANNED, "banned from this server"},
        [REFUSE_NAME_TAKEN] = {CLOSE_NAME_TAKEN, "the name is taken"},
        [REFUSE_BAD_NAME] = {CLOSE_BAD_NAME, "the name cannot be used"},
        [REFUSE_NOT_ADMIN] = {CLOSE_REFUSED, "this key is not an admin's"},
        [REFUSE_TOO_MANY_TRIES] = {CLOSE_REFUSED, "too many tries: wait a little"},
        [REFUSE_NO_CHARACTER] = {CLOSE_NO_CHARACTER, "this key has no character here"},
        [REFUSE_NOT_LET_IN] = {CLOSE_NOT_LET_IN, "the host did not let you in"},
    };
    static const Parting GOODBYES[GOODBYE_CODE_COUNT] = {
        [GOODBYE_OTHER] = {CLOSE_LOST, "the server ended the connection"},
        [GOODBYE_HOST_QUIT] = {CLOSE_HOST_QUIT, "the host has quit"},
        [GOODBYE_KICKED] = {CLOSE_KICKED, "kicked from the game"},
        [GOODBYE_REPLACED] = {CLOSE_REPLACED, "this character has joined from elsewhere"},
        [GOODBYE_PREVIEWED] = {CLOSE_NO_CHARACTER, "this key has no character here"},
    };
    bool refused = message->type == MSG_REFUSE;
    Parting parting = refused ? REFUSALS[message->refuse.code] : GOODBYES[message->goodbye.code];
    const char *text = refused ? message->refuse.text : message->goodbye.text;
    /* The link's own end follows. */
    uplink->has_host_quit = parting.reason == CLOSE_HOST_QUIT && uplink->options.keeps_dialling &&
                            uplink->dialer && (uplink->phase != PHASE_GREETING || uplink->reconnecting);
    if (!uplink->has_host_quit) fail(uplink, parting.reason, *text ? text : parting.text);
}

/* False for what cannot be read, or has come out of turn. `*wanted` tells whether to act on it. */
static bool read_packet(const Uplink *uplink, const TransportEvent *event, Message *message, bool *wanted,
                        Error *error)
{
    if (!message_decode(event->data, event->size, FROM_SERVER, message, error))
        return error_wrap(error, "cannot read what the server sent");
    Disposition disposition = message_disposition(message->type, (Lane)event->channel, uplink->phase);
    *wanted = disposition == DISPOSITION_ACCEPT;
    return disposition != DISPOSITION_VIOLATION ||
           error_set(error, "the server sent %s out of turn", message_name(message->type));
}

/* True when the message is for the other parts. */
static bool take_packet(Uplink *uplink, const TransportEvent *event, Message *message)
{
    Error error;
    bool wanted = false;
    if (!read_packet(uplink, event, message, &wanted, &error)) fail(uplink, CLOSE_FAILED, error.text);
    if (!wanted) return false;
    switch (message->type) {
    case MSG_WELCOME: welcome(uplink, message); return false;
    case MSG_WAIT:
        if (!uplink->knocking) log_info("waiting for the host to let you in");
        uplink->knocking = true;
        return false;
    case MSG_REFUSE:
    case MSG_GOODBYE: take_parting(uplink, message); return false;
    default: return true;
    }
}

static CloseReason close_reason(DisconnectReason reason)
{
    switch (reason) {
    case DISCONNECT_NO_ANSWER: return CLOSE_NO_ANSWER;
    case DISCONNECT_UNKNOWN_HOST: return CLOSE_UNKNOWN_HOST;
    case DISCONNECT_FULL: return CLOSE_FULL;
    case DISCONNECT_OTHER_VERSION: return CLOSE_OTHER_VERSION;
    case DISCONNECT_KEY_CHANGED: return CLOSE_KEY_CHANGED;
    case DISCONNECT_BAD_DATA: return CLOSE_FAILED;
    default: return CLOSE_LOST;
    }
}

/* Ends one try or one connection, and arranges the next if that could help. */
static void lose_link(Uplink *uplink, DisconnectReason why, const char *text)
{
    CloseReason reason = close_reason(why);
    bool passing = (why != DISCONNECT_CLOSED || uplink->has_host_quit) && reason != CLOSE_OTHER_VERSION &&
                   reason != CLOSE_KEY_CHANGED && reason != CLOSE_FAILED;
    if (passing && uplink->dialer && uplink->phase != PHASE_GREETING) {
        uplink->reconnecting = true;
        uplink->give_up_at = uplink->now + (int64_t)RECONNECT_SECONDS * G_USEC_PER_SEC;
    }
    if (!passing || !uplink->reconnecting) {
        fail(uplink, reason, text);
    } else if (uplink->now >= uplink->give_up_at && !uplink->options.keeps_dialling) {
        g_autofree char *why_not =
            g_strconcat("the connection was lost, and did not come back: ", text, NULL);
        fail(uplink, CLOSE_LOST, why_not);
    } else {
        g_clear_pointer(&uplink->transport, transport_destroy);
        uplink->redial_at = uplink->now + (uplink->phase == PHASE_GREETING ? REDIAL_MICROSECONDS : 0);
        uplink->phase = PHASE_GREETING;
    }
}

static void dial(Uplink *uplink)
{
    Error error;
    uplink->transport = uplink->dialer->dial(uplink->dialer, &error);
    if (!uplink->reconnecting) uplink->heard_at = uplink->now;
    if (!uplink->transport) lose_link(uplink, DISCONNECT_NO_ANSWER, error.text);
}

void uplink_service(Uplink *uplink, int64_t now)
{
    uplink->now = now;
    if (!uplink->transport && !uplink->closure.text && now >= uplink->redial_at) dial(uplink);
    if (uplink->transport) transport_service(uplink->transport, now);
}

UplinkEvent uplink_poll(Uplink *uplink, Message *message)
{
    for (TransportEvent event = {0}; uplink->transport && transport_poll(uplink->transport, &event);) {
        if (uplink->closure.text) continue;
        if (event.kind == TRANSPORT_DISCONNECTED) {
            uplink->closure.key = event.key;
            lose_link(uplink, event.reason, event.text);
            if (!uplink->closure.text) return UPLINK_LOST;
            continue;
        }
        uplink->heard_at = uplink->now;
        if (event.kind == TRANSPORT_CONNECTED) {
            greet(uplink, &event.key);
            return UPLINK_CONNECTED;
        }
        if (take_packet(uplink, &event, message)) return UPLINK_MESSAGE;
    }
    return UPLINK_QUIET;
}

void uplink_flush(Uplink *uplink)
{
    if (uplink->transport) transport_flush(uplink->transport);
}

ConnectionStatus uplink_status(const Uplink *uplink)
{
    if (uplink->closure.text) return CONNECTION_CLOSED;
    switch (uplink->phase) {
    case PHASE_GREETING:
        return uplink->reconnecting ? CONNECTION_RECONNECTING
               : uplink->knocking   ? CONNECTION_KNOCKING
                                    : CONNECTION_CONNECTING;
    case PHASE_CONSOLE:
    case PHASE_PLAYING: return CONNECTION_PLAYING;
    default: return CONNECTION_LOADING;
    }
}

int uplink_round_trip_ms(const Uplink *uplink)
{
    return uplink->transport ? transport_status(uplink->transport, SERVER_PEER).round_trip_ms : 0;
}
