#include "server/admin/reloader.h"

#include "common/base/each.h"
#include "common/mission/pack.h"
#include "common/platform/clock.h"
#include "common/platform/files.h"
#include "common/platform/worker.h"

/* An editor saves in several steps, so a change counts once the next look finds no more. */
enum { LOOK_MICROSECONDS = 250000 };

struct Reloader {
    Worker worker;
    const LoadedMission *loaded; /* the tick's: only compared, to notice another */

    /* Under the lock. */
    GPtrArray *new_paths;
    bool changed;

    /* The worker's own. */
    GPtrArray *paths;
    GHashTable *stamps; /* a path to its stamp */
    bool unsettled;
};

/* Not a save, a test, or an editor's own files. */
static bool is_loaded(const char *relative)
{
    if (g_str_has_prefix(relative, "tests/")) return false;
    return g_str_has_suffix(relative, ".lua") || g_str_equal(relative, "mission.json") ||
           g_str_has_suffix(relative, ".tiled-project") || g_str_has_suffix(relative, ".world") ||
           (asset_kind(relative) && strchr(relative, '/'));
}

static void stamp_file(GChecksum *sum, const char *path)
{
    FileStamp state;
    if (!file_stamp(path, &state)) return;
    g_checksum_update(sum, (const guchar *)path, -1);
    g_checksum_update(sum, (const guchar *)&state, sizeof state);
}

static char *stamp(char *path)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    if (path_is_folder(path)) {
        g_autoptr(GPtrArray) files = mod_list_files(&(Mod){.folder = path}, "");
        FOR_EACH (char, relative, files) {
            g_autofree char *file = g_build_filename(path, relative, NULL);
            if (is_loaded(relative)) stamp_file(sum, file);
        }
    } else {
        stamp_file(sum, path);
    }
    return g_strdup(g_checksum_get_string(sum));
}

/* True when something differs from the last look. */
static bool look(Reloader *reloader)
{
    bool differs = false;
    FOR_EACH (char, path, reloader->paths) {
        char *now = stamp(path);
        const char *before = g_hash_table_lookup(reloader->stamps, path);
        differs |= before && !g_str_equal(before, now);
        g_hash_table_insert(reloader->stamps, g_strdup(path), now);
    }
    return differs;
}

static int64_t work(void *data)
{
    Reloader *reloader = data;
    if (worker_is_closing(&reloader->worker)) return WORKER_DONE;
    worker_lock(&reloader->worker);
    if (reloader->new_paths) {
        g_ptr_array_unref(reloader->paths);
        reloader->paths = g_steal_pointer(&reloader->new_paths);
    }
    worker_unlock(&reloader->worker);

    bool differs = look(reloader);
    WORKER_LOCKED(&reloader->worker);
    reloader->changed |= reloader->unsettled && !differs;
    reloader->unsettled = differs;
    return clock_now() + LOOK_MICROSECONDS;
}

/* Each mod's folder or its pack, and whatever the maps take from elsewhere. */
static GPtrArray *list_paths(const LoadedMission *loaded)
{
    const Content *content = loaded->content;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (Mod, mod, content->mission->mods)
        g_ptr_array_add(paths, g_strdup(pack_holds(mod->folder) ? loaded->path : mod->folder));
    FOR_EACH (Asset, asset, content->assets->list) {
        bool inside = false;
        FOR_EACH (Mod, mod, content->mission->mods) {
            const char *relative = path_below(asset->path, mod->folder);
            inside |= relative && is_loaded(relative);
        }
        if (!inside) g_ptr_array_add(paths, g_strdup(asset->path));
    }
    return paths;
}

Reloader *reloader_start(const Server *server)
{
    const LoadedMission *loaded = server->game->loaded;
    Reloader *reloader = g_new(Reloader, 1);
    *reloader = (Reloader){.loaded = loaded,
                           .paths = list_paths(loaded),
                           .stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    look(reloader);
    worker_start(&reloader->worker, "reloader", work, reloader);
    return reloader;
}

void reloader_stop(Reloader *reloader)
{
    worker_finish(&reloader->worker);
    g_clear_pointer(&reloader->new_paths, g_ptr_array_unref);
    g_ptr_array_unref(reloader->paths);
    g_hash_table_unref(reloader->stamps);
    g_free(reloader);
}

static void watch_instead(Reloader *reloader, GPtrArray *paths)
{
    worker_lock(&reloader->worker);
    g_clear_pointer(&reloader->new_paths, g_ptr_array_unref);
    reloader->new_paths = paths;
    worker_unlock(&reloader->worker);
    worker_wake(&reloader->worker);
}

static bool take_change(Reloader *reloader)
{
    WORKER_LOCKED(&reloader->worker);
    bool changed = reloader->changed;
    reloader->changed = false;
    return changed;
}

void reloader_tick(Reloader *reloader, Server *server)
{
    if (reloader->loaded != server->game->loaded) {
        reloader->loaded = server->game->loaded;
        watch_instead(reloader, list_paths(reloader->loaded));
    }
    worker_poll(&reloader->worker);
    Error unused;
    if (!mission_change_is_under_way(&server->change) && take_change(reloader))
        server_load(server, NULL, NULL, &unused);
}
