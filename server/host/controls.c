#include "server/host/controls.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "server/host/world_memory.h"

bool controls_has_password(Server *server, bool *has_password, Error *error)
{
    if (!server->hosting.is_open && !server_load_password(server, error)) return false;
    *has_password = server->admission.password.text;
    return true;
}

static void use_password(Server *server, const char *password)
{
    text_replace(&server->options.password, password);
    password_load(&server->admission.password, password, NULL, &(Error){0});
}

bool controls_set_password(Server *server, const char *password, Error *error)
{
    if (strlen(password) > PASSWORD_BYTES_MAX || !text_is_plain(password))
        return error_set(error, "a password is at most %d bytes, with no control characters",
                         PASSWORD_BYTES_MAX);
    if (server->save) {
        /* A damaged file has nothing left to lose. */
        g_auto(WorldMemory) memory = {0};
        world_memory_read(&memory, server->save, error);
        text_replace(&memory.password, password);
        if (!world_memory_write(&memory, error)) return error_wrap(error, "the password is unchanged");
    }
    use_password(server, password);
    return true;
}

static void close_listener(Server *server, Listener *listener, const char *farewell)
{
    if (!listener) return;
    g_autoptr(GPtrArray) guests = g_ptr_array_new();
    FOR_EACH (Session, session, server->roster.sessions)
        if (session->endpoint.listener == listener) g_ptr_array_add(guests, session);
    FOR_EACH (Session, guest, guests) session_dismiss(guest, GOODBYE_HOST_QUIT, farewell);
    transport_flush(listener->transport);
    FOR_EACH (Session, guest, guests) roster_remove(&server->roster, guest);
    g_ptr_array_remove(server->listeners, listener);
}

bool controls_set_hosting(Server *server, const ServerOptions *hosting, Error *error)
{
    ServerOptions *options = &server->options;
    if (server->hosting.is_open && hosting->web && !server_serve_page(server, error))
        return error_wrap(error, "nothing was changed");
    if (!hosting->web)
        close_listener(server, g_steal_pointer(&server->web_listener),
                       "the host has closed the game to browsers");
    int port = server->hosting.is_open ? options->port : hosting->port;
    server_options_set_hosting(options, hosting);
    options->port = port;
    use_password(server, hosting->password);
    if (server->hosting.is_open) server_follow_options(server);
    return !server->save || server_options_remember(options, server->save, error);
}

void controls_close(Server *server)
{
    if (!server->open_listener) return;
    const char *farewell = "the host has closed the game to friends";
    close_listener(server, g_steal_pointer(&server->open_listener), farewell);
    close_listener(server, g_steal_pointer(&server->web_listener), farewell);
    hosting_close(&server->hosting);
    saver_save_now(server->saver);
    log_info("closed the game to friends");
}
