#include "server/cli/web_game.h"

#include "common/base/each.h"
#include "common/mission/archive.h"
#include "common/platform/files.h"
#include "common/websocket/site.h"

#include <jansson.h>

#define PARTS "site.json"

/* Puts the pack in the place of the campaign, and gives the name of the campaign's file. */
static char *add_game(GPtrArray *files, const char *folder, GBytes *pack, Error *error)
{
    g_autofree char *path = g_build_filename(folder, PARTS, NULL),
                    *text = file_read_text(path, ARCHIVE_BYTES_MAX, error);
    if (!text) return NULL;
    json_auto_t *parts = json_loads(text, 0, NULL);
    char *campaign = g_strdup(json_string_value(json_object_get(json_object_get(parts, "campaign"), "url")));
    if (!campaign) {
        error_set(error, "%s is not that of Wayfare's own page", path);
        return NULL;
    }
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, pack);
    char *name = g_strdup_printf("game-%.12s.bin", hash);
    json_object_del(parts, "campaign");
    json_object_set_new(
        parts, "game",
        json_pack("{sssIsb}", "url", name, "size", (json_int_t)g_bytes_get_size(pack), "plain", true));
    char *changed = json_dumps(parts, JSON_INDENT(2));
    archive_files_add(files, g_strdup(PARTS),
                      g_bytes_new_with_free_func(changed, strlen(changed), free, changed));
    archive_files_add(files, name, g_bytes_ref(pack));
    return campaign;
}

GBytes *web_game_zip(GBytes *pack, const char *engine, Error *error)
{
    g_autofree char *folder = engine ? g_strdup(engine) : site_folder();
    g_autoptr(GHashTable) site = site_list(folder, error);
    g_autoptr(GPtrArray) files = archive_files_create();
    g_autofree char *campaign = site ? add_game(files, folder, pack, error) : NULL;
    if (!campaign) return NULL;
    g_autoptr(GPtrArray) names = folder_list(folder);
    FOR_EACH (char, name, names) {
        g_autofree char *url = g_strconcat("/", name, NULL);
        const SiteFile *file = g_hash_table_lookup(site, url);
        if (!file || g_str_equal(name, PARTS) || g_str_equal(name, campaign)) continue;
        GBytes *bytes = file_read(file->path, ARCHIVE_BYTES_MAX, error);
        if (!bytes) return NULL;
        archive_files_add(files, g_strdup(name), bytes);
    }
    return archive_write(files, error);
}
