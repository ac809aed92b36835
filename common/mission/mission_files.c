#include "common/assets/source.h"
#include "common/base/each.h"
#include "common/base/text.h"
#include "common/mission/manifest.h"
#include "common/mission/pack.h"
#include "common/platform/files.h"

enum { FOLDER_DEPTH_MAX = 16 };

static bool is_inside(const Mod *mod, const char *path)
{
    g_autofree char *real = real_path(path);
    return real && path_below(real, mod->folder);
}

char *mission_tidy_path(const char *path, Error *error)
{
    g_auto(GStrv) parts = g_strsplit_set(path, "/\\", -1);
    if (!strspn(path, "/\\") && !path_names_a_drive(path) && !g_strv_contains((const char **)parts, ".."))
        return source_join(".", path);
    error_set(error, "\"%s\" is outside the mission and its mods", path);
    return NULL;
}

char *mission_find_file(const Mission *mission, const char *relative, Error *error)
{
    g_autofree char *tidy = mission_tidy_path(relative, error);
    if (!tidy) return NULL;
    for (guint i = mission->mods->len; i-- > 0;) {
        const Mod *mod = mission->mods->pdata[i];
        g_autofree char *path = g_build_filename(mod->folder, tidy, NULL);
        if (!path_is_file(path) || !path_ends_as_spelt(path, tidy)) continue;
        if (is_inside(mod, path)) return g_steal_pointer(&path);
        error_set(error, "%s is a link that leaves %s", path, mod->name);
        return NULL;
    }
    error_set(error, "there is no file %s in %s or its mods", relative, mission->name);
    return NULL;
}

/* A linked folder is entered only where no link led, so that loops end. */
static void list_folder(const Mod *mod, const char *folder, GPtrArray *files, int depth, bool linked)
{
    g_autofree char *full = g_build_filename(mod->folder, folder, NULL);
    g_autoptr(GPtrArray) entries = folder_entries(full);
    FOR_EACH (FolderEntry, entry, entries) {
        g_autofree char *path = entry->is_link ? g_build_filename(full, entry->name, NULL) : NULL;
        if (*entry->name == '.' || (entry->is_link && !is_inside(mod, path))) continue;
        g_autofree char *relative = g_build_path("/", folder, entry->name, NULL);
        if (entry->kind == PATH_FILE)
            g_ptr_array_add(files, g_steal_pointer(&relative));
        else if (entry->kind == PATH_FOLDER && depth < FOLDER_DEPTH_MAX && !(linked && entry->is_link))
            list_folder(mod, relative, files, depth + 1, linked || entry->is_link);
    }
}

GPtrArray *mod_list_files(const Mod *mod, const char *folder)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = g_build_filename(mod->folder, folder, NULL);
    if (!*folder || (is_inside(mod, path) && path_ends_as_spelt(path, folder)))
        list_folder(mod, folder, files, 0, false);
    return files;
}

static bool is_folder(const char *path)
{
    return path_is_folder(path);
}

static bool has_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return path_exists(path);
}

bool mission_is_marked_folder(const char *folder)
{
    return has_file(folder, "mission.json") || has_file(folder, "main.lua");
}

bool mission_is_mod_folder(const char *folder)
{
    return mission_is_marked_folder(folder) || has_file(folder, "maps") || has_file(folder, "art") ||
           has_file(folder, "audio") || has_file(folder, "locale");
}

char *mission_find_installed(const char *name)
{
    if (!*name || *name == '.' || !path_is_bare_name(name)) return NULL;
    g_autofree char *shipped = installed_mission_path(name);
    if (is_folder(shipped)) return g_steal_pointer(&shipped);
    g_autofree char *home = home_path(HOME_DATA, "missions");
    g_autofree char *added = g_build_filename(home, name, NULL);
    if (is_folder(added)) return g_steal_pointer(&added);
    g_autofree char *pack = g_strconcat(added, PACK_ENDING, NULL);
    return path_is_file(pack) ? g_steal_pointer(&pack) : NULL;
}

static void destroy_installed(void *data)
{
    InstalledMission *installed = data;
    g_free(installed->name);
    g_free(installed->folder);
    g_free(installed->title);
    g_free(installed->id);
    g_free(installed);
}

static int compare_installed(const void *a, const void *b)
{
    return strcmp((*(InstalledMission *const *)a)->name, (*(InstalledMission *const *)b)->name);
}

static void list_installed_in(const char *parent, GPtrArray *list)
{
    g_autoptr(GPtrArray) names = folder_list(parent);
    FOR_EACH (char, entry, names) {
        g_autofree char *path = g_build_filename(parent, entry, NULL);
        bool is_pack = path_is_file(path);
        g_autofree char *name = is_pack ? source_stem(entry) : g_strdup(entry),
                        *meant = mission_find_installed(name);
        if (g_strcmp0(path, meant) != 0 || g_str_equal(name, MISSION_BASE) || !text_is_plain(name)) continue;
        if (!is_pack && !mission_is_mod_folder(path)) continue;
        Error unused;
        g_autofree char *unpacked = is_pack ? pack_unpack(path, &unused) : NULL;
        const char *folder = unpacked ? unpacked : path;
        g_auto(Manifest) manifest;
        /* A broken one is offered as a mission, so that choosing it tells what is wrong. */
        bool is_mod = manifest_read(&manifest, folder, &unused) && !manifest.start && !is_pack;
        InstalledMission installed = {g_strdup(name), g_strdup(path),
                                      g_strdup(manifest.title ? manifest.title : name), is_mod,
                                      manifest.id ? g_strdup(manifest.id) : g_path_get_basename(folder)};
        g_ptr_array_add(list, g_memdup2(&installed, sizeof installed));
    }
}

GPtrArray *mission_list_installed(void)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(destroy_installed);
    g_autofree char *shipped = installed_mission_path("");
    g_autofree char *added = home_path(HOME_DATA, "missions");
    list_installed_in(shipped, list);
    if (!g_str_equal(shipped, added)) list_installed_in(added, list);
    g_ptr_array_sort(list, compare_installed);
    return list;
}

/* -1 unless the folder holds the mission with that id. */
static int32_t version_if_id(const char *folder, const char *id)
{
    g_auto(Manifest) manifest;
    Error unused;
    g_autofree char *name = g_path_get_basename(folder);
    bool is_mission = manifest_read(&manifest, folder, &unused) && manifest.start;
    return is_mission && g_str_equal(manifest.id ? manifest.id : name, id) ? manifest.version : -1;
}

/* Of several, the one with the highest version, and of those the last by name. */
static char *find_id_in(const char *parent, const char *id)
{
    g_autoptr(GPtrArray) names = folder_list(parent);
    text_sort(names);
    char *best = NULL;
    int32_t version = 0;
    FOR_EACH (char, name, names) {
        g_autofree char *folder = g_build_filename(parent, name, NULL);
        if (version_if_id(folder, id) < version) continue;
        version = version_if_id(folder, id);
        g_free(best);
        best = g_steal_pointer(&folder);
    }
    return best;
}

char *mission_find_by_id(const char *id, const char *path)
{
    bool is_path = g_path_is_absolute(path);
    if (is_path && version_if_id(path, id) >= 0) return g_strdup(path);
    g_autofree char *beside = g_path_get_dirname(path), *shipped = installed_mission_path(""),
                    *added = home_path(HOME_DATA, "missions");
    char *found = is_path ? find_id_in(beside, id) : NULL;
    if (!found) found = find_id_in(shipped, id);
    if (!found) found = find_id_in(added, id);
    if (found) return found;
    g_autofree char *own = installed_mission_path(PACK_OF_OWN_GAME),
                    *unpacked = path_is_file(own) ? pack_unpack(own, &(Error){0}) : NULL;
    if (unpacked && version_if_id(unpacked, id) >= 0) return g_steal_pointer(&own);
    g_autoptr(GPtrArray) installed = mission_list_installed();
    FOR_EACH (InstalledMission, each, installed)
        if (path_is_file(each->folder) && g_str_equal(each->id, id)) return g_strdup(each->folder);
    return NULL;
}
