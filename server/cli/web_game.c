#include "server/cli/web_game.h"

#include "common/assets/site_sounds.h"
#include "common/base/each.h"
#include "common/mission/archive.h"
#include "common/platform/files.h"
#include "common/websocket/site.h"

#include <sodium.h>

#define PARTS "site.json"

static char *sound_file(const char *digits)
{
    return g_strdup_printf("sound-%.*s.bin", SITE_SOUND_DIGITS, digits);
}

/* `site` has the bytes of each file by its name, here and below. */
static void remove_campaign(GHashTable *site, const json_t *parts)
{
    const json_t *campaign = json_object_get(parts, "campaign"),
                 *sounds = json_object_get(campaign, "sounds");
    g_autofree char *stock = json_dumps(json_object_get(parts, "engine"), JSON_ENCODE_ANY);
    g_hash_table_remove(site, json_string_value(json_object_get(campaign, "url")));
    for (size_t i = 0; i < json_array_size(sounds); i++) {
        const char *digits = json_string_value(json_array_get(sounds, i));
        g_autofree char *name = sound_file(digits);
        if (!strstr(stock, digits)) g_hash_table_remove(site, name);
    }
}

/* Leaves a pointer in the place of each, and gives their names on the site. */
static json_t *move_sounds(GPtrArray *files, GHashTable *site)
{
    json_t *sounds = json_array();
    FOR_EACH (ArchiveFile, file, files) {
        if (asset_kind(file->name) != ASSET_SOUND) continue;
        uint8_t hash[ASSET_HASH_BYTES];
        char digits[2 * sizeof hash + 1];
        asset_hash(file->bytes, hash);
        sodium_bin2hex(digits, sizeof digits, hash, sizeof hash);
        char *pointer =
            g_strdup_printf(SOUND_POINTER_MARK "%u %s\n", (unsigned)g_bytes_get_size(file->bytes), digits);
        g_hash_table_insert(site, sound_file(digits), file->bytes);
        file->bytes = g_bytes_new_take(pointer, strlen(pointer));
        json_array_append_new(sounds, json_stringn(digits, SITE_SOUND_DIGITS));
    }
    return sounds;
}

static bool has_picture(const GPtrArray *files, const char *name)
{
    FOR_EACH (ArchiveFile, file, files) {
        g_autofree char *stem = asset_stem(strchr(file->name, '/'), "/art/", ASSET_PICTURE);
        if (g_strcmp0(stem, name) == 0) return true;
    }
    return false;
}

/* The page must then wait for the stock pictures before it shows the title. */
static bool title_is_stock(const GPtrArray *files, const Theme *theme)
{
    static const ThemeKey KEYS[] = {THEME_PICTURE, THEME_LOGO, THEME_ICON};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (*theme_text(theme, KEYS[i]) && !has_picture(files, theme_text(theme, KEYS[i]))) return true;
    return false;
}

static bool add_game(GHashTable *site, json_t *parts, GBytes *pack, const Theme *theme, Error *error)
{
    g_autoptr(GPtrArray) files = archive_read(pack, error);
    json_auto_t *sounds = files ? move_sounds(files, site) : NULL;
    GBytes *silent = files ? archive_write(files, error) : NULL;
    if (!silent) return false;
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, silent);
    char *name = g_strdup_printf("game-%.12s.bin", hash);
    json_object_del(parts, "campaign");
    json_object_set_new(parts, "game",
                        json_pack("{sssIsbsOsb}", "url", name, "size", (json_int_t)g_bytes_get_size(silent),
                                  "plain", true, "sounds", sounds, "titleIsStock",
                                  title_is_stock(files, theme)));
    g_hash_table_insert(site, name, silent);
    char *text = json_dumps(parts, 0);
    g_hash_table_insert(site, g_strdup(PARTS), g_bytes_new_take(text, strlen(text)));
    return true;
}

static bool read_site(GHashTable *site, const char *folder, Error *error)
{
    g_autoptr(GHashTable) listed = site_list(folder, error);
    if (!listed) return false;
    g_autoptr(GList) urls = g_hash_table_get_keys(listed);
    for (GList *link = urls; link; link = link->next) {
        const char *url = link->data;
        if (g_str_equal(url, "/")) continue;
        GBytes *bytes =
            file_read(((SiteFile *)g_hash_table_lookup(listed, url))->path, ARCHIVE_BYTES_MAX, error);
        if (!bytes) return false;
        g_hash_table_insert(site, g_strdup(url + 1), bytes);
    }
    return true;
}

static json_t *read_parts(GHashTable *site, const char *folder, Error *error)
{
    GBytes *text = g_hash_table_lookup(site, PARTS);
    json_auto_t *parts =
        text ? json_loadb(g_bytes_get_data(text, NULL), g_bytes_get_size(text), 0, NULL) : NULL;
    json_t *sounds = NULL;
    bool is_ours = json_unpack(parts, "{s{ssso}s{}}", "campaign", "url", &(const char *){0}, "sounds",
                               &sounds, "engine") == 0;
    for (size_t i = 0; i < json_array_size(sounds); i++) is_ours &= json_is_string(json_array_get(sounds, i));
    if (is_ours) return g_steal_pointer(&parts);
    error_set(error, "%s/" PARTS " is not that of Wayfare's own page", folder);
    return NULL;
}

GBytes *web_game_zip(GBytes *pack, const Theme *theme, const char *engine, Error *error)
{
    g_autofree char *folder = engine ? g_strdup(engine) : site_folder();
    g_autoptr(GHashTable) site =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    json_auto_t *parts = read_site(site, folder, error) ? read_parts(site, folder, error) : NULL;
    if (!parts) return NULL;
    remove_campaign(site, parts);
    if (!add_game(site, parts, pack, theme, error)) return NULL;
    g_autoptr(GPtrArray) files = archive_files_create();
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(site), (GCompareFunc)strcmp);
    for (GList *link = names; link; link = link->next)
        archive_files_add(files, g_strdup(link->data), g_bytes_ref(g_hash_table_lookup(site, link->data)));
    return archive_write(files, error);
}
