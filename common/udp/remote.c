#include "common/udp/remote.h"

#include "common/secure/secure.h"
#include "common/udp/udp_transport.h"

enum { SPARE_SLOTS = 64 }; /* for handshakes, goodbyes and saying "full" */

Transport *remote_listen(const ListenOptions *options, ServerAddress *bound, Error *error)
{
    if (options->max_peers < 1 || options->max_peers > REMOTE_PEERS_MAX) {
        error_set(error, "a server takes from 1 to %d connections", REMOTE_PEERS_MAX);
        return NULL;
    }
    int slots = options->max_peers + SPARE_SLOTS;
    *bound = (ServerAddress){0};
    Wire *wire = wire_listen(options->bind, options->port, slots, bound->hosts, error);
    if (!wire) return NULL;
    Transport *carrier = udp_transport_listen(wire, slots, &options->identity->key, options->registration);
    g_strlcpy(bound->fingerprint, key_fingerprint(&options->identity->key).text, sizeof bound->fingerprint);
    return secure_listen(carrier, options->identity, options->version, options->max_peers);
}

Transport *remote_connect(const ConnectOptions *options, Error *error)
{
    Transport *carrier = udp_transport_connect(&options->address, options->version, options->bad_link, error);
    if (!carrier) return NULL;
    return secure_connect(carrier, options->identity, options->version, &options->address, options->pinned);
}
