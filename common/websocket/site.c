#include "common/websocket/site.h"

#include "common/base/each.h"
#include "common/platform/files.h"

#define FRONT_PAGE "index.html"

static void file_free(void *file)
{
    g_free(((SiteFile *)file)->path);
    g_free(file);
}

static void add(GHashTable *files, const char *url_name, const char *folder, const char *name)
{
    /* A .bin file is named after what it holds, and so never changes. */
    static const struct {
        const char *ending, *type, *caching;
    } KINDS[] = {{".html", "text/html; charset=utf-8", "no-cache"},
                 {".js", "text/javascript; charset=utf-8", "no-cache"},
                 {".css", "text/css; charset=utf-8", "no-cache"},
                 {".json", "application/json", "no-cache"},
                 {".txt", "text/plain; charset=utf-8", "no-cache"},
                 {".png", "image/png", "no-cache"},
                 {".bin", "application/octet-stream", "max-age=31536000, immutable"},
                 {"", "application/octet-stream", "no-cache"}};
    int kind = 0;
    while (!g_str_has_suffix(name, KINDS[kind].ending)) kind++;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!path_is_file(path)) return;
    SiteFile file = {g_steal_pointer(&path), KINDS[kind].type, KINDS[kind].caching};
    g_hash_table_insert(files, g_strconcat("/", url_name, NULL), g_memdup2(&file, sizeof file));
}

char *site_folder(void)
{
    return installed_mission_path("../web");
}

bool site_exists(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, FRONT_PAGE, NULL);
    return path_is_file(path);
}

GHashTable *site_list(const char *folder, Error *error)
{
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
    g_autoptr(GPtrArray) names = folder_list(folder);
    FOR_EACH (char, name, names) add(files, name, folder, name);
    add(files, "", folder, FRONT_PAGE);
    if (g_hash_table_contains(files, "/")) return g_steal_pointer(&files);
    error_set(error, "there is no page in %s; `./run web` builds it", folder);
    return NULL;
}
