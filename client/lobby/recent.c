#include "client/lobby/recent.h"

#include "client/connection/panel_data.h"
#include "common/base/each.h"
#include "common/base/log.h"
#include "common/net/known_servers.h"
#include "common/platform/clock.h"
#include "common/platform/files.h"

enum { RECENT_MAX = 12, FILE_BYTES_MAX = 65536 };

#define SERVERS_FILE "recent_servers.json"
#define CHARACTER_FILE "last_character.json"
#define COUCH_FILE "couch.json"

static json_t *read_json(const char *name)
{
    g_autofree char *path = home_path(HOME_DATA, name),
                    *text = file_read_text(path, FILE_BYTES_MAX, &(Error){0});
    return text ? json_loads(text, 0, NULL) : NULL;
}

static void write_json(const char *name, const json_t *json)
{
    Error error;
    g_autofree char *path = home_path(HOME_DATA, name), *text = json_dumps(json, JSON_INDENT(2));
    if (!file_write(path, text, strlen(text), &error)) log_warning("%s", error.text);
}

void recent_server_free(RecentServer *server)
{
    g_free(server->address);
    g_free(server->title);
    g_free(server->name);
    g_free(server->role);
    g_free(server->look);
    g_free(server);
}

static char *copy_member(const json_t *entry, const char *key)
{
    return g_strdup(data_string(entry, key));
}

GPtrArray *recent_servers(void)
{
    GPtrArray *servers = g_ptr_array_new_with_free_func((GDestroyNotify)recent_server_free);
    json_auto_t *list = read_json(SERVERS_FILE);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        RecentServer server = {.address = copy_member(entry, "address"),
                               .title = copy_member(entry, "title"),
                               .name = copy_member(entry, "name"),
                               .role = copy_member(entry, "role"),
                               .look = copy_member(entry, "look"),
                               .played_at = json_integer_value(json_object_get(entry, "played_at"))};
        g_ptr_array_add(servers, g_memdup2(&server, sizeof server));
    }
    return servers;
}

static char *plain_address(const char *invitation)
{
    ServerAddress address;
    if (!invitation || !address_parse(invitation, &address, &(Error){0})) return NULL;
    *address.secret = '\0';
    /* Among several ways, it is how the right server is found. One alone has its pin. */
    if (!address.relay.port && !address.hosts[1].port) *address.fingerprint = '\0';
    return address_format(&address);
}

static json_t *to_json(const RecentServer *server)
{
    return json_pack("{ssss*ss*ss*ss*sI}", "address", server->address, "title", server->title, "name",
                     server->name, "role", server->role, "look", server->look, "played_at",
                     (json_int_t)server->played_at);
}

/* Writes the list without `address`, and with `first` at its head when there is one. */
static void rewrite(const char *address, const RecentServer *first)
{
    g_autoptr(GPtrArray) servers = recent_servers();
    json_auto_t *list = json_array();
    if (first) json_array_append_new(list, to_json(first));
    FOR_EACH (RecentServer, server, servers)
        if (!g_str_equal(server->address, address) && json_array_size(list) < RECENT_MAX)
            json_array_append_new(list, to_json(server));
    write_json(SERVERS_FILE, list);
}

void recent_remember(const LocalPlayer *player, const char *title)
{
    g_autofree char *address = plain_address(player->shell->launch.invitation);
    rewrite(address, &(RecentServer){.address = address,
                                     .title = (char *)title,
                                     .name = player->character.name,
                                     .role = player->character.role,
                                     .look = player->character.look,
                                     .played_at = clock_unix_seconds()});
    json_auto_t *couch = recent_couch(player->shell->launch.invitation);
    if (json_array_size(couch)) recent_remember_seat(player);
}

void recent_forget(const char *address)
{
    rewrite(address, NULL);
}

json_t *recent_character(void)
{
    json_t *made = read_json(CHARACTER_FILE);
    json_auto_t *joined = made ? NULL : read_json(SERVERS_FILE);
    return made ? made : json_incref(json_array_get(joined, 0));
}

void recent_remember_character(const ChosenCharacter *chosen)
{
    json_auto_t *character =
        json_pack("{ss*ss*ss*}", "name", chosen->name, "role", chosen->role, "look", chosen->look);
    write_json(CHARACTER_FILE, character);
}

/* A server is known by its key, which outlasts its address. Empty when that is not known. */
static KeyText fingerprint_of(const char *invitation)
{
    ServerAddress address;
    PublicKey key;
    KeyText fingerprint = {0};
    if (!address_parse(invitation, &address, &(Error){0})) return fingerprint;
    if (known_server_find(&address, &key, &(Error){0}) == PIN_FOUND) return key_fingerprint(&key);
    g_strlcpy(fingerprint.text, address.fingerprint, sizeof fingerprint.text);
    return fingerprint;
}

json_t *recent_couch(const char *invitation)
{
    json_auto_t *all = read_json(COUCH_FILE);
    KeyText server = fingerprint_of(invitation);
    json_t *characters = json_array();
    for (size_t i = 0; i < json_array_size(all); i++)
        if (g_str_equal(data_string(json_array_get(all, i), "server"), server.text))
            json_array_append(characters, json_array_get(all, i));
    return characters;
}

void recent_remember_seat(const LocalPlayer *player)
{
    enum { KEPT_MAX = 64 };
    const char *name = connection_name(player->connection);
    KeyText server = fingerprint_of(player->shell->launch.invitation);
    json_auto_t *before = read_json(COUCH_FILE),
                *all =
                    json_pack("[{ssssss*ss*si}]", "server", server.text, "name", name, "role",
                              player->character.role, "look", player->character.look, "seat", player->seat);
    for (size_t i = 0; i < json_array_size(before) && json_array_size(all) < KEPT_MAX; i++) {
        json_t *entry = json_array_get(before, i);
        if (!g_str_equal(data_string(entry, "server"), server.text) ||
            !g_str_equal(data_string(entry, "name"), name))
            json_array_append(all, entry);
    }
    write_json(COUCH_FILE, all);
}

void recent_take_first_seat(LocalPlayer *player)
{
    json_auto_t *characters = recent_couch(player->shell->launch.invitation);
    for (size_t i = 0; i < json_array_size(characters) && !player->character.name; i++)
        if (data_int(json_array_get(characters, i), "seat") == 0)
            launch_set(&player->character.name, data_string(json_array_get(characters, i), "name"));
}
