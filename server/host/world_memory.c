#include "server/host/world_memory.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/net/address.h"
#include "common/platform/files.h"
#include "common/proto/message.h"

#define FOLDER "worlds"

enum { VERSION = 1, FILE_BYTES_MAX = 65536 };

/* One spelling for every way to a save, even before it is made or after it has gone. */
static char *resolve(const char *save)
{
    char *real = real_path(save);
    if (real) return real;
    g_autofree char *path = path_absolute(save, NULL), *name = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(path), *real_folder = real_path(folder);
    return g_build_filename(real_folder ? real_folder : folder, name, NULL);
}

/* `key` is a resolved path, or for a save that has lost its place, its id. */
static char *file_of(const char *key)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    g_autofree char *name = g_strconcat(FOLDER "/", digest, ".json", NULL);
    return home_path(HOME_DATA, name);
}

static char *secret_beside(const char *file)
{
    return g_strdup_printf("%.*s.secret", (int)(strlen(file) - strlen(".json")), file);
}

char *world_memory_secret_file(const char *save)
{
    g_autofree char *resolved = resolve(save), *file = file_of(resolved);
    return secret_beside(file);
}

/* Changes nothing on failure. */
static bool load(WorldMemory *memory, const char *file, Error *error)
{
    g_autofree char *text = file_read_text(file, FILE_BYTES_MAX, error);
    if (!text) return false;
    json_auto_t *json = json_loads(text, 0, NULL);
    const char *uri, *character = NULL, *password = NULL, *address = NULL, *world_id = NULL;
    const char *relay = NULL, *relay_password = NULL;
    int version, port, upnp, is_public, is_listed, web = false;
    if (json_unpack(json, "{si ss s?s s?s s?s si sb sb sb s?s s?s s?s s?b}", "version", &version, "save",
                    &uri, "character", &character, "password", &password, "public_address", &address, "port",
                    &port, "upnp", &upnp, "public", &is_public, "listed", &is_listed, "world_id", &world_id,
                    "relay", &relay, "relay_password", &relay_password, "web", &web) != 0)
        return error_set(error, "%s is damaged", file);
    if (version > VERSION) return error_set(error, "%s comes from a newer Wayfare", file);
    g_autofree char *save = g_filename_from_uri(uri, NULL, NULL);
    if (!save || port < 0 || port > UINT16_MAX || (password && strlen(password) > PASSWORD_BYTES_MAX))
        return error_set(error, "%s is damaged: its save, port or password is out of range", file);
    world_memory_clear(memory);
    *memory = (WorldMemory){g_steal_pointer(&save),
                            g_strdup(character),
                            g_strdup(password),
                            g_strdup(address),
                            g_strdup(relay),
                            g_strdup(relay_password),
                            port,
                            upnp,
                            web,
                            is_public,
                            !is_listed,
                            g_strdup(world_id)};
    return true;
}

bool world_memory_read(WorldMemory *memory, const char *save, Error *error)
{
    *memory = (WorldMemory){resolve(save), .port = DEFAULT_PORT};
    g_autofree char *file = file_of(memory->save);
    return !path_exists(file) || load(memory, file, error);
}

void world_memory_clear(WorldMemory *memory)
{
    g_free(memory->save);
    g_free(memory->character);
    g_free(memory->password);
    g_free(memory->public_address);
    g_free(memory->relay);
    g_free(memory->relay_password);
    g_free(memory->world_id);
}

static const char *unless_empty(const char *text)
{
    return text && *text ? text : NULL;
}

static bool store(const WorldMemory *memory, const char *file, Error *error)
{
    /* A path need not be UTF-8, which JSON must be. */
    g_autofree char *uri = g_filename_to_uri(memory->save, NULL, NULL);
    json_auto_t *json =
        json_pack("{si ss ss* ss* ss* si sb sb sb ss* ss* ss* sb}", "version", VERSION, "save", uri,
                  "character", memory->character, "password", unless_empty(memory->password),
                  "public_address", unless_empty(memory->public_address), "port", memory->port, "upnp",
                  memory->upnp, "public", memory->is_public, "listed", !memory->is_unlisted, "world_id",
                  memory->world_id, "relay", unless_empty(memory->relay), "relay_password",
                  unless_empty(memory->relay_password), "web", memory->web);
    g_autofree char *text = json_dumps(json, JSON_INDENT(2));
    g_assert(text);
    return file_write(file, text, strlen(text), error);
}

bool world_memory_write(const WorldMemory *memory, Error *error)
{
    g_autofree char *file = file_of(memory->save);
    return store(memory, file, error);
}

/* Of char, the caller's. */
static GPtrArray *list_files(void)
{
    g_autofree char *folder = home_path(HOME_DATA, FOLDER);
    g_autoptr(GPtrArray) names = folder_list(folder);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const char, name, names)
        if (g_str_has_suffix(name, ".json")) g_ptr_array_add(files, g_build_filename(folder, name, NULL));
    return files;
}

static uint64_t last_change(const char *file)
{
    g_autofree char *secret = secret_beside(file);
    FileStamp own = {0}, secrets = {0};
    file_stamp(file, &own);
    file_stamp(secret, &secrets);
    return MAX(own.written_at, secrets.written_at);
}

/* Of the files for copies of that world, the one that was changed last. The caller's; NULL when there is
 * none. */
static char *find_copy(const char *world_id)
{
    g_autoptr(GPtrArray) files = list_files();
    const char *found = NULL;
    FOR_EACH (const char, file, files) {
        g_auto(WorldMemory) memory = {0};
        if (load(&memory, file, &(Error){0}) && g_strcmp0(memory.world_id, world_id) == 0 &&
            (!found || last_change(file) > last_change(found)))
            found = file;
    }
    return g_strdup(found);
}

/* Stores `memory`, which was read from the file `from`, in the file `to`. */
static bool copy(const WorldMemory *memory, const char *from, const char *to, Error *error)
{
    g_autofree char *old_secret = secret_beside(from), *new_secret = secret_beside(to);
    g_autofree char *secret = file_read_line(old_secret, &(Error){0});
    return (!secret || file_write(new_secret, secret, strlen(secret), error)) && store(memory, to, error);
}

static bool set_aside(WorldMemory memory, const char *file, Error *error)
{
    g_autofree char *aside = file_of(memory.world_id);
    memory.is_unlisted = true;
    return copy(&memory, file, aside, error);
}

static bool adopt(WorldMemory *memory, const char *world_id, Error *error)
{
    g_autofree char *save = g_strdup(memory->save), *file = file_of(save), *model = find_copy(world_id);
    if (memory->world_id && !set_aside(*memory, file, error)) return false;
    text_replace(&memory->world_id, world_id);
    if (!model) return store(memory, file, error);
    if (!load(memory, model, error)) return false;
    log_info("this save was last played as %s, and keeps that one's invitation and any password",
             memory->save);
    text_replace(&memory->save, save);
    return copy(memory, model, file, error);
}

void world_memory_recognise(const char *save, const char *world_id)
{
    Error error;
    g_auto(WorldMemory) memory = {0};
    /* Whoever reads a damaged file reports it. */
    if (!*world_id || !world_memory_read(&memory, save, &error) || g_strcmp0(memory.world_id, world_id) == 0)
        return;
    if (!adopt(&memory, world_id, &error))
        log_warning("%s; a save that is moved or renamed may lack its password and its invitation's secret",
                    error.text);
}

bool world_memory_note(const char *save, const char *character, Error *error)
{
    g_auto(WorldMemory) memory = {0};
    if (!world_memory_read(&memory, save, error)) return false;
    g_autofree char *file = file_of(memory.save);
    bool is_another = character && g_strcmp0(character, memory.character) != 0;
    if (!is_another && !memory.is_unlisted && path_exists(file)) return true;
    if (is_another) text_replace(&memory.character, character);
    memory.is_unlisted = false;
    return world_memory_write(&memory, error);
}

GPtrArray *world_memory_list(void)
{
    g_autoptr(GPtrArray) files = list_files();
    GPtrArray *saves = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const char, file, files) {
        g_auto(WorldMemory) memory = {0};
        if (load(&memory, file, &(Error){0}) && !memory.is_unlisted)
            g_ptr_array_add(saves, g_steal_pointer(&memory.save));
    }
    return saves;
}
