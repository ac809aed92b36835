/* On a page the carrier is a WebSocket, to the first of the address's hosts. */
#include "common/udp/remote.h"

#include "common/secure/secure.h"
#include "common/websocket/pipe_transport.h"
#include "common/websocket/web/page_pipe.h"

Transport *remote_listen(const ListenOptions *options G_GNUC_UNUSED, ServerAddress *bound G_GNUC_UNUSED,
                         Error *error)
{
    error_set(error, "a browser cannot host a game");
    return NULL;
}

Transport *remote_connect(const ConnectOptions *options, Error *error G_GNUC_UNUSED)
{
    const HostPort *server = options->address.hosts;
    return secure_connect(pipe_transport_connect(page_pipe_open(server), server, options->version),
                          options->identity, options->version, &options->address, options->pinned);
}
