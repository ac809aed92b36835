#include "common/mission/mission.h"

#include "common/assets/assets.h"
#include "common/base/each.h"
#include "common/base/text.h"
#include "common/level/level.h"
#include "common/mission/manifest.h"
#include "common/mission/pack.h"
#include "common/platform/files.h"

static void destroy_mod(void *data)
{
    Mod *mod = data;
    g_free(mod->name);
    g_free(mod->folder);
    g_free(mod);
}

static void destroy_map(void *data)
{
    MissionMap *map = data;
    g_free(map->name);
    g_free(map->path);
    g_free(map->folder);
    g_free(map);
}

static void destroy_world(void *data)
{
    MissionWorld *world = data;
    g_free(world->path);
    g_free(world->where);
    g_free(world);
}

void mission_destroy(Mission *mission)
{
    if (!mission) return;
    g_free(mission->name);
    g_free(mission->path);
    g_free(mission->id);
    g_free(mission->title);
    g_free(mission->start);
    g_ptr_array_unref(mission->mods);
    g_ptr_array_unref(mission->maps);
    g_ptr_array_unref(mission->worlds);
    g_free(mission);
}

static bool check_name(const char *name, const char *path, Error *error)
{
    if (strlen(name) <= LEVEL_NAME_BYTES_MAX && text_is_plain(name)) return true;
    return error_set(error, "%s: its name must be plain UTF-8 of at most %d bytes", path,
                     LEVEL_NAME_BYTES_MAX);
}

/* A folder counted from `beside`, or from the working folder if that is NULL; or else an installed one. */
static char *find_folder(const char *name, const char *beside, const char *kind, Error *error)
{
    g_autofree char *folder = path_absolute(name, beside);
    if (mission_is_mod_folder(folder)) return g_steal_pointer(&folder);
    if (pack_is_named(folder) && path_is_file(folder)) return pack_unpack(folder, error);
    g_autofree char *installed = mission_find_installed(name);
    if (installed)
        return path_is_file(installed) ? pack_unpack(installed, error) : g_steal_pointer(&installed);
    if (path_exists(folder)) {
        error_set(error, "%s is not a %s: it has no mission.json or main.lua", folder, kind);
    } else if (!path_is_bare_name(name) || asset_kind(name) == ASSET_MAP || pack_is_named(name)) {
        error_set(error, "cannot open %s: there is no such file or folder", name);
    } else {
        Nearest nearest = {.word = name};
        g_autoptr(GPtrArray) all = mission_list_installed();
        FOR_EACH (InstalledMission, each, all) nearest_offer(&nearest, each->name);
        nearest_error(&nearest, kind, error);
    }
    return NULL;
}

/* The mods whose requirements are being stacked, from the innermost out. */
typedef struct Chain {
    const struct Chain *outer;
    const char *name, *folder;
    int length;
} Chain;

static bool check_chain(const Chain *chain, Error *error)
{
    g_autoptr(GString) names = g_string_new(chain->name);
    for (const Chain *link = chain->outer; link; link = link->outer) {
        g_string_prepend(g_string_prepend(names, " > "), link->name);
        if (g_str_equal(link->folder, chain->folder))
            return error_set(error, "mods require each other in a cycle: %s", names->str);
    }
    return true;
}

/* Or else all that lies round a mission would count as its own, and be sent to guests. */
static bool check_not_around(const Chain *chain, Error *error)
{
    for (const Chain *link = chain->outer; link; link = link->outer)
        if (path_below(link->folder, chain->folder))
            return error_set(error, "the mod %s contains %s, which requires it: move one out of the other",
                             chain->folder, link->name);
    return true;
}

static bool is_stray(const Chain *chain)
{
    if (!chain->outer || mission_is_marked_folder(chain->folder)) return false;
    g_autofree char *parent = g_path_get_dirname(chain->folder),
                    *beside = g_path_get_dirname(chain->outer->folder);
    g_autofree char *installed = mission_find_installed(chain->name),
                    *real = installed ? real_path(installed) : NULL;
    return !g_str_equal(parent, beside) && !path_below(chain->folder, chain->outer->folder) &&
           g_strcmp0(real, chain->folder) != 0;
}

static bool stack_mod(Mission *mission, const char *folder, const Chain *outer, Error *error);

static bool stack_required(Mission *mission, const char *folder, const Chain *chain, Error *error)
{
    g_auto(Manifest) manifest;
    if (!manifest_read(&manifest, folder, error)) return false;
    FOR_EACH (char, path, manifest.worlds) {
        MissionWorld world = {g_strdup(path), g_strdup(manifest.worlds_where)};
        g_ptr_array_add(mission->worlds, g_memdup2(&world, sizeof world));
    }
    g_autofree char *beside = g_path_get_dirname(folder);
    FOR_EACH (char, name, manifest.required) {
        if (g_ascii_strcasecmp(name, MISSION_BASE) == 0) continue;
        if (path_names_a_drive(name))
            return error_set(error, "%s: \"%s\" names a drive or another machine", manifest.required_where,
                             name);
        g_autofree char *required = pack_find_companion(folder, name);
        /* A path counts from the file that holds it, as a map's do. */
        if (!required) required = find_folder(name, strchr(name, '/') ? folder : beside, "mod", error);
        if (!required) return error_wrap(error, "%s", manifest.required_where);
        if (!stack_mod(mission, required, chain, error)) return false;
    }
    return true;
}

static bool stack_mod(Mission *mission, const char *folder, const Chain *outer, Error *error)
{
    g_autofree char *name = g_path_get_basename(folder);
    g_autofree char *real = real_path(folder);
    if (!real) return error_set(error, "cannot open the folder %s", folder);
    FOR_EACH (Mod, mod, mission->mods)
        if (g_str_equal(mod->folder, real)) return true;
    Chain chain = {outer, name, real, outer ? outer->length + 1 : 1};
    if (mission->mods->len + chain.length > MISSION_MODS_MAX)
        return error_set(error, "%s is past the limit of %d mods", folder, MISSION_MODS_MAX);
    if (!check_chain(&chain, error) || !check_not_around(&chain, error))
        return error_wrap(error, "%s/mission.json", outer ? outer->folder : real);
    if (!check_name(name, folder, error) || !stack_required(mission, folder, &chain, error)) return false;
    Mod mod = {g_steal_pointer(&name), g_steal_pointer(&real), is_stray(&chain)};
    g_ptr_array_add(mission->mods, g_memdup2(&mod, sizeof mod));
    return true;
}

static bool stack_named_mods(Mission *mission, const char *list, Error *error)
{
    g_auto(GStrv) names = g_strsplit(list ? list : "", ",", -1);
    for (guint i = g_strv_length(names); i-- > 0;) {
        if (!*g_strstrip(names[i])) continue;
        g_autofree char *folder = find_folder(names[i], NULL, "mod", error);
        if (!folder || !stack_mod(mission, folder, NULL, error)) return false;
    }
    return true;
}

static bool is_map_file(const char *folder, const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (!g_str_has_suffix(lower, ".json"))
        return g_str_has_suffix(lower, ".tmx") || g_str_has_suffix(lower, ".tmj");
    g_autofree char *full = g_build_filename(folder, path, NULL);
    Error unused;
    g_autoptr(GBytes) bytes = file_read(full, SOURCE_FILE_BYTES_MAX, &unused);
    return !bytes || tiled_json_is_map(bytes);
}

static MissionMap *find_map(const Mission *mission, const char *name)
{
    FOR_EACH (MissionMap, map, mission->maps)
        if (g_str_equal(map->name, name)) return map;
    return NULL;
}

/* Upper mods come first, and hide the maps of lower ones. */
static bool add_map(Mission *mission, const char *folder, const char *path, bool bare, Error *error)
{
    g_autofree char *name = source_stem(path);
    const MissionMap *other = find_map(mission, name);
    if (other && g_str_equal(other->folder, folder))
        return error_set(error, "%s: %s and %s are both the map \"%s\"", folder, other->path, path, name);
    if (other) return true;
    if (mission->maps->len == MISSION_MAPS_MAX)
        return error_set(error, "%s is past the limit of %d maps", folder, MISSION_MAPS_MAX);
    if (!check_name(name, path, error)) return false;
    MissionMap map = {g_steal_pointer(&name), g_strdup(path), g_strdup(folder), bare};
    g_ptr_array_add(mission->maps, g_memdup2(&map, sizeof map));
    return true;
}

static int compare_maps(const void *a, const void *b)
{
    return strcmp((*(MissionMap *const *)a)->name, (*(MissionMap *const *)b)->name);
}

static bool gather_maps(Mission *mission, Error *error)
{
    for (guint i = mission->mods->len; i-- > 0;) {
        const Mod *mod = mission->mods->pdata[i];
        g_autoptr(GPtrArray) paths = mod_list_files(mod, "maps");
        FOR_EACH (char, path, paths) {
            bool nested = strchr(path, '/') != strrchr(path, '/');
            if (!nested && is_map_file(mod->folder, path) &&
                !add_map(mission, mod->folder, path, false, error))
                return false;
        }
    }
    g_ptr_array_sort(mission->maps, compare_maps);
    return true;
}

static bool open_bare_map(Mission *mission, const char *path, const char *mods, Error *error)
{
    if (asset_kind(path) != ASSET_MAP)
        return error_set(error, "%s is not a mission's folder or a Tiled map (.tmx, .tmj or .json)", path);
    g_autofree char *file = g_path_get_basename(path), *parent = g_path_get_dirname(path);
    g_autofree char *folder = real_path(parent);
    mission->bare = true;
    mission->name = source_stem(path);
    mission->path = real_path(path);
    mission->id = g_strdup(mission->name);
    mission->title = g_strdup(mission->name);
    mission->start = g_strdup(mission->name);
    return add_map(mission, folder, file, true, error) && stack_named_mods(mission, mods, error) &&
           gather_maps(mission, error);
}

static bool choose_start(Mission *mission, const Manifest *manifest, const char *folder, Error *error)
{
    if (!manifest->start)
        return error_set(error, "%s/mission.json must name the first map, as in {\"start\": \"village\"}",
                         folder);
    g_autofree char *name =
        asset_kind(manifest->start) == ASSET_MAP ? source_stem(manifest->start) : g_strdup(manifest->start);
    Nearest nearest = {.word = name};
    FOR_EACH (MissionMap, map, mission->maps) nearest_offer(&nearest, map->name);
    bool other_case = nearest.best && g_ascii_strcasecmp(nearest.best, name) == 0;
    mission->start = g_strdup(find_map(mission, name) ? name : other_case ? nearest.best : NULL);
    if (mission->start) return true;
    nearest_error(&nearest, "map", error);
    return error_wrap(error, "%s", manifest->start_where);
}

static bool open_folder(Mission *mission, const char *name, const char *mods, Error *error)
{
    g_autofree char *folder = find_folder(name, NULL, "mission", error);
    if (!folder) return false;
    g_auto(Manifest) manifest;
    if (!manifest_read(&manifest, folder, error)) return false;
    if (manifest.identity_fault) return error_set(error, "%s", manifest.identity_fault);
    mission->name = g_path_get_basename(folder);
    mission->path = real_path(folder);
    mission->id = g_strdup(manifest.id ? manifest.id : mission->name);
    mission->has_id = manifest.id;
    mission->version = manifest.version;
    if (manifest.least_players) {
        mission->least_players = manifest.least_players;
        mission->most_players = manifest.most_players;
    }
    mission->title = g_strdup(manifest.title ? manifest.title : mission->name);
    return stack_mod(mission, folder, NULL, error) && stack_named_mods(mission, mods, error) &&
           gather_maps(mission, error) && choose_start(mission, &manifest, folder, error);
}

Mission *mission_open(const char *name, const char *mods, Error *error)
{
    g_autoptr(Mission) mission = g_new0(Mission, 1);
    mission->least_players = 1;
    mission->most_players = INT32_MAX;
    mission->mods = g_ptr_array_new_with_free_func(destroy_mod);
    mission->maps = g_ptr_array_new_with_free_func(destroy_map);
    mission->worlds = g_ptr_array_new_with_free_func(destroy_world);
    g_autofree char *base = installed_mission_path(MISSION_BASE);
    if (!stack_mod(mission, base, NULL, error)) return NULL;

    g_autofree char *path = name ? g_strdup(name) : installed_mission_path(MISSION_DEFAULT);
    g_autofree char *file = g_path_get_basename(path), *parent = g_path_get_dirname(path);
    g_autofree char *installed = mission_find_installed(path);
    bool is_map = !installed && path_is_file(path) && !pack_is_named(path);
    bool opened = g_str_equal(file, "mission.json") ? open_folder(mission, parent, mods, error)
                  : is_map                          ? open_bare_map(mission, path, mods, error)
                                                    : open_folder(mission, path, mods, error);
    return opened ? g_steal_pointer(&mission) : NULL;
}

char *mission_install(const char *pack, Error *error)
{
    g_autoptr(Mission) mission = mission_open(pack, NULL, error);
    if (!mission) return NULL;
    g_autofree char *rival = mission_find_installed(mission->name);
    if (rival && path_is_folder(rival)) {
        error_set(error, "cannot install %s: %s has the same name", pack, rival);
        return NULL;
    }
    g_autofree char *home = home_path(HOME_DATA, "missions");
    g_autofree char *path = g_strdup_printf("%s/%s" PACK_ENDING, home, mission->name);
    g_autoptr(GBytes) zip = file_map(pack, error);
    if (!zip || !file_write_shared(path, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip), error))
        return NULL;
    return g_strdup(mission->name);
}
