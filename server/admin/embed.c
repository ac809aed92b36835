#include "server/embed.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/platform/clock.h"
#include "server/admin/console.h"
#include "server/host/world_memory.h"
#include "server/save/store_records.h"

static Server *server_of(const Embedded *embedded)
{
    return console_server(embedded);
}

Embedded *embed_start(const ServerOptions *options, Error *error)
{
    return console_start(options, NULL, NULL, error);
}

Transport *embed_connect(Embedded *server)
{
    CONSOLE_LOCKED(server);
    return server_connect_locally(server_of(server), &server_of(server)->identity.key);
}

GPtrArray *embed_withheld_files(const Embedded *server)
{
    CONSOLE_LOCKED(server);
    g_autoptr(GPtrArray) lent = content_withheld_files(server_of(server)->game->loaded->content,
                                                       server_of(server)->options.allowed_folders);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (char, file, lent) g_ptr_array_add(files, g_strdup(file));
    return files;
}

void embed_allow_folder(Embedded *server, const char *folder)
{
    CONSOLE_LOCKED(server);
    char ***folders = &server_of(server)->options.allowed_folders;
    guint count = *folders ? g_strv_length(*folders) : 0;
    *folders = g_renew(char *, *folders, count + 2);
    (*folders)[count] = g_strdup(folder);
    (*folders)[count + 1] = NULL;
}

int embed_count_unconfirmed_admins(const Embedded *server)
{
    CONSOLE_LOCKED(server);
    g_autoptr(GPtrArray) rows = access_rows(&server_of(server)->admission.access);
    int count = 0;
    FOR_EACH (Access, access, rows) count += access->is_unconfirmed;
    return count;
}

const GPtrArray *embed_surprises(const Embedded *server)
{
    return saver_surprises(server_of(server)->saver);
}

bool embed_listen(Embedded *server, Error *error)
{
    CONSOLE_LOCKED(server);
    return server_listen(server_of(server), error);
}

char *embed_invitation(const Embedded *server, Reach *reach)
{
    CONSOLE_LOCKED(server);
    return server_invitation(server_of(server), reach);
}

char *embed_link(const Embedded *server, Reach *reach)
{
    CONSOLE_LOCKED(server);
    return server_link(server_of(server), reach);
}

bool embed_tick(Embedded *server, int64_t now_microseconds)
{
    CONSOLE_LOCKED(server);
    return console_tick(server, now_microseconds);
}

bool embed_stop(Embedded *server, Error *error)
{
    return console_stop(server, error);
}

Embedded *embed_restart(Embedded *server, const ServerOptions *options, Error *error)
{
    ServerOptions again = *options;
    again.record_continues = true;
    if (server && options->unsaved) {
        saver_save_now(server_of(server)->saver);
        again.carried = game_to_records(server_of(server)->game, clock_unix_seconds());
    }
    if (server) console_kill(server);
    return embed_start(&again, error);
}

void embed_note_character(Embedded *server, const char *name)
{
    CONSOLE_LOCKED(server);
    Error error;
    const char *save = server_of(server)->save;
    if (save && !world_memory_note(save, name, &error)) log_warning("%s", error.text);
}
