#include "common/net/known_servers.h"

#include "common/platform/files.h"

enum { PIN_FILE_BYTES_MAX = 1024 };

/* One file for each server, so that programs sharing a home never lose each other's pins. */
static char *pin_path(const ServerAddress *address)
{
    g_autofree char *name =
        g_strdup_printf("known_servers/%s_%u", address->hosts->host, address->hosts->port);
    g_strdelimit(name, ":", '-'); /* which Windows forbids in a name */
    return home_path(HOME_DATA, name);
}

PinResult known_server_find(const ServerAddress *address, PublicKey *key, Error *error)
{
    g_autofree char *path = pin_path(address);
    if (!path_exists(path)) return PIN_NONE;
    g_autofree char *text = file_read_text(path, PIN_FILE_BYTES_MAX, error);
    if (!text) return PIN_UNREADABLE;
    if (key_from_hex(g_strstrip(text), key)) return PIN_FOUND;
    error_set(error, "the server's key in %s is damaged; delete that file to trust the server anew", path);
    return PIN_UNREADABLE;
}

bool known_server_pin(const ServerAddress *address, const PublicKey *key, Error *error)
{
    PublicKey known;
    if (known_server_find(address, &known, error) == PIN_FOUND && key_equal(&known, key)) return true;
    g_autofree char *path = pin_path(address);
    g_autofree char *line = g_strconcat(key_hex(key).text, "\n", NULL);
    return file_write(path, line, strlen(line), error);
}
