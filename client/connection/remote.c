/* Dials a server over the network, trusting the first key that answers and no other afterwards. */
#include "common/udp/remote.h"
#include "client/connection/connection.h"
#include "common/base/log.h"
#include "common/net/known_servers.h"

typedef struct {
    Dialer dialer;
    ServerAddress address;
    Identity identity;
    const BadLink *bad_link;
    bool trusts_one;
    PublicKey trusted;
} RemoteDialer;

static Transport *dial(Dialer *dialer, Error *error)
{
    RemoteDialer *remote = (RemoteDialer *)dialer;
    return remote_connect(&(ConnectOptions){.identity = &remote->identity,
                                            .version = PROTOCOL_VERSION,
                                            .address = remote->address,
                                            .pinned = remote->trusts_one ? &remote->trusted : NULL,
                                            .bad_link = remote->bad_link},
                          error);
}

static void answered(Dialer *dialer, const PublicKey *server_key)
{
    RemoteDialer *remote = (RemoteDialer *)dialer;
    remote->trusts_one = true;
    remote->trusted = *server_key;
    Error error;
    if (!known_server_pin(&remote->address, server_key, &error)) log_warning("%s", error.text);
}

static void destroy(Dialer *dialer)
{
    g_free(dialer);
}

Connection *connection_open_remote(const ConnectionOptions *options, const RemoteOptions *remote,
                                   Error *error)
{
    RemoteDialer dialer = {.dialer = {dial, answered, destroy}, .bad_link = remote->bad_link};
    if (!address_parse(remote->address, &dialer.address, error)) return NULL;
    if (remote->identity) dialer.identity = *remote->identity;
    if (!remote->identity && !identity_load(&dialer.identity, error)) return NULL;

    PinResult pin =
        remote->accepted_key ? PIN_FOUND : known_server_find(&dialer.address, &dialer.trusted, error);
    if (pin == PIN_UNREADABLE) return NULL;
    dialer.trusts_one = pin == PIN_FOUND;
    if (remote->accepted_key) {
        dialer.trusted = *remote->accepted_key;
        dialer.address.secret[0] = '\0';
        g_strlcpy(dialer.address.fingerprint, key_fingerprint(remote->accepted_key).text,
                  sizeof dialer.address.fingerprint);
    }
    ConnectionOptions invited = *options;
    invited.secret = dialer.address.secret;
    return connection_dial(&invited, g_memdup2(&dialer, sizeof dialer));
}
