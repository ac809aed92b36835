#include "common/websocket/web_server.h"

Pipes *web_server_open(const WebOptions *options G_GNUC_UNUSED, Error *error)
{
    error_set(error, "a page cannot serve the page");
    return NULL;
}
