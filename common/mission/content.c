#include "common/mission/content.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "common/mission/atlas.h"
#include "common/mission/loose_files.h"
#include "common/platform/files.h"
#include "common/platform/worker.h"

typedef struct {
    const Mission *mission;
    AssetIndex *assets;
    GPtrArray *levels;
    const MissionMap *map; /* the one being read */
    GPtrArray *faults;     /* NULL to stop at the first */
    GPtrArray *doubts;
    GHashTable *classes; /* a level to those of its project */
} Loader;

/* True when loading goes on. */
static bool note_fault(const Loader *loader, const Error *error)
{
    if (!loader->faults) return false;
    if (!g_ptr_array_find_with_equal_func(loader->faults, error->text, g_str_equal, NULL))
        g_ptr_array_add(loader->faults, g_strdup(error->text));
    return true;
}

static const Asset *index_file(const Loader *loader, const LooseFile *file, Error *error)
{
    Asset *asset = asset_index_add(loader->assets, file->name, file->size, file->hash, error);
    if (!asset) return NULL;
    asset->path = g_strdup(file->path);
    asset->bytes = file->bytes ? g_bytes_ref(file->bytes) : NULL;
    return asset;
}

static const Asset *index_bytes(const Loader *loader, const char *name, const char *path, GBytes *bytes,
                                Error *error)
{
    LooseFile file = {(char *)name, (char *)path, bytes, (uint32_t)g_bytes_get_size(bytes)};
    asset_hash(bytes, file.hash);
    return index_file(loader, &file, error);
}

static char *existing_file(const char *folder, const char *path)
{
    g_autofree char *full = path_absolute(path, folder);
    return path_exists(full) && path_ends_as_spelt(full, path) ? g_steal_pointer(&full) : NULL;
}

/* The stack decides what a mission's maps mean, and the disk what a bare map does. The last resort is the
 * path as Tiled would read it, so that the error names that. */
static char *locate(const Loader *loader, const char *path, const char *name)
{
    const Mission *mission = loader->mission;
    Error unused;
    char *found = loader->map->bare ? existing_file(loader->map->folder, path) : NULL;
    if (!found) found = mission_find_file(mission, name, &unused);
    if (!found) found = existing_file(loader->map->folder, path);
    for (guint i = mission->mods->len; i-- > 0 && !found;)
        found = existing_file(((const Mod *)mission->mods->pdata[i])->folder, path);
    return found ? found : path_absolute(path, loader->map->folder);
}

static const Asset *index_reference(const Loader *loader, const char *path, Error *error)
{
    g_autofree char *name = asset_name_for_path(path);
    const Asset *known = asset_index_find(loader->assets, name);
    if (known && !g_str_has_prefix(name, "outside/")) return known;
    g_autofree char *full = locate(loader, path, name);
    if (known && g_str_equal(known->path, full)) return known;
    g_autoptr(GBytes) bytes = loose_file_read(full, error);
    if (!bytes) return NULL;
    if (!path_ends_as_spelt(full, path) && !path_ends_as_spelt(full, name)) {
        error_set(error, "cannot read %s: the file's name is spelt otherwise, as with other capitals", full);
        return NULL;
    }
    if (!known) return index_bytes(loader, name, full, bytes, error);
    if (g_bytes_equal(bytes, known->bytes)) return known;
    error_set(error, "two mods both say %s, for %s and for %s: move one into its mod", path, known->path,
              full);
    return NULL;
}

static bool read_reference(void *context, const char *path, SourceFile *file, Error *error)
{
    const Asset *asset = index_reference(context, path, error);
    if (asset) *file = (SourceFile){g_bytes_ref(asset->bytes), g_strdup(asset->path)};
    return asset != NULL;
}

static bool load_levels_of(Loader *loader, const char *folder, bool bare, Error *error)
{
    g_autoptr(GHashTable) tilesets = tiled_tileset_cache_create();
    json_auto_t *classes = NULL;
    if (!atlas_read_classes(folder, bare, &classes, loader->doubts, error) && !note_fault(loader, error))
        return false;
    FileSource source = {read_reference, loader, .tilesets = tilesets, .classes = classes};
    FOR_EACH (MissionMap, map, loader->mission->maps) {
        if (map->bare != bare || !g_str_equal(map->folder, folder)) continue;
        loader->map = map;
        g_autofree char *name = asset_name_for_path(map->path);
        Level *level = NULL;
        if (g_str_equal(name, map->path))
            level = level_load(&source, map->path, map->name, error);
        else
            error_set(error, "%s/%s: a map's name cannot hold a colon or a backslash", map->folder,
                      map->path);
        if (level && classes) g_hash_table_insert(loader->classes, level, json_incref(classes));
        if (level)
            g_ptr_array_add(loader->levels, level);
        else if (!note_fault(loader, error))
            return false;
    }
    return true;
}

static bool index_loose_files(const Loader *loader, const GArray *files, Error *error)
{
    FOR_EACH_VALUE (LooseFile, file, files) {
        if (asset_index_find(loader->assets, file->name)) continue;
        if (file->problem) error_set(error, "%s", file->problem);
        bool added = !file->problem && index_file(loader, file, error);
        if (!added && !note_fault(loader, error)) return false;
    }
    return true;
}

static bool load_levels(Loader *loader, Error *error)
{
    const GPtrArray *stack = loader->mission->mods;
    FOR_EACH (MissionMap, map, loader->mission->maps)
        if (map->bare && !load_levels_of(loader, map->folder, true, error)) return false;
    for (guint i = stack->len; i-- > 0;)
        if (!load_levels_of(loader, ((const Mod *)stack->pdata[i])->folder, false, error)) return false;
    return true;
}

static bool index_atlas(const Loader *loader, Error *error)
{
    FOR_EACH (MissionWorld, world, loader->mission->worlds)
        if (!atlas_join_world(loader->mission, world, loader->levels, loader->doubts, error) &&
            !note_fault(loader, error))
            return false;
    g_autoptr(GBytes) atlas = atlas_write(loader->levels, loader->classes);
    if (!atlas) return true;
    /* It has no file, and counts as lying where the first map does. */
    const char *path = ((const Level *)loader->levels->pdata[0])->map->label;
    return index_bytes(loader, ATLAS_ASSET, path, atlas, error) || note_fault(loader, error);
}

static void release_classes(void *classes)
{
    json_decref(classes);
}

typedef struct {
    Worker worker;
    const Mission *mission;
    GArray *files;
} Gatherer;

static int64_t gather(void *data)
{
    Gatherer *gatherer = data;
    gatherer->files = loose_files_gather(gatherer->mission);
    return WORKER_DONE;
}

/* From lower case to the true spelling, or to NULL where two files differ only in case. */
static void add_spelling(GHashTable *spellings, const char *name)
{
    char *lower = g_ascii_strdown(name, -1);
    void *known;
    bool differs =
        g_hash_table_lookup_extended(spellings, lower, NULL, &known) && g_strcmp0(known, name) != 0;
    g_hash_table_insert(spellings, lower, differs ? NULL : g_strdup(name));
}

static void respell_names(const Loader *loader)
{
    g_autoptr(GHashTable) maps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) sprites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    FOR_EACH (Level, level, loader->levels) add_spelling(maps, level->name);
    FOR_EACH (Asset, asset, loader->assets->list) {
        g_autofree char *stem = asset_stem(asset->name, "art/", asset_kind(asset->name));
        if (stem) add_spelling(sprites, stem);
    }
    FOR_EACH (Level, level, loader->levels) level_respell(level, maps, sprites);
}

static int compare_levels(const void *a, const void *b)
{
    return strcmp((*(Level *const *)a)->name, (*(Level *const *)b)->name);
}

static void destroy_level(void *level)
{
    level_destroy(level);
}

/* A bare map has no folder of its own, so the one that it lies in counts. */
static bool is_inside(const Mission *mission, const char *real)
{
    FOR_EACH (Mod, mod, mission->mods)
        if (!mod->is_stray && path_below(real, mod->folder)) return true;
    FOR_EACH (MissionMap, map, mission->maps)
        if (map->bare && path_below(real, map->folder)) return true;
    return false;
}

static void list_outside(const Loader *loader, const GArray *loose, GPtrArray *outside)
{
    /* Following a path's links is slow. */
    g_autoptr(GHashTable) inside = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_VALUE (LooseFile, file, loose)
        if (file->is_inside) g_hash_table_add(inside, file->path);
    FOR_EACH (Asset, asset, loader->assets->list) {
        if (g_hash_table_contains(inside, asset->path)) continue;
        g_autofree char *real = real_path(asset->path);
        if (!real || !is_inside(loader->mission, real))
            g_ptr_array_add(outside, g_strdup(real ? real : asset->path));
    }
    text_sort(outside);
}

Content *content_survey(const char *mission, const char *mods, GPtrArray *faults, Error *error)
{
    g_autoptr(GHashTable) classes = g_hash_table_new_full(NULL, NULL, NULL, release_classes);
    Loader loader = {mission_open(mission, mods, error),
                     asset_index_create(),
                     g_ptr_array_new_with_free_func(destroy_level),
                     .faults = faults,
                     .doubts = g_ptr_array_new_with_free_func(g_free),
                     .classes = classes};
    g_autoptr(Content) content = g_new(Content, 1);
    GPtrArray *outside = g_ptr_array_new_with_free_func(g_free);
    *content = (Content){loader.mission, loader.assets, loader.levels, outside, loader.doubts};
    if (!content->mission) return NULL;
    content->theme = theme_gather(content->mission, faults, faults ? loader.doubts : NULL);
    /* Reading the art takes about as long as reading the maps, so they go side by side. */
    Gatherer gatherer = {.mission = content->mission};
    worker_start(&gatherer.worker, "assets", gather, &gatherer);
    bool has_levels = load_levels(&loader, error);
    worker_finish(&gatherer.worker);
    g_autoptr(GArray) files = gatherer.files;
    if (!has_levels || !index_loose_files(&loader, files, error)) return NULL;
    g_ptr_array_sort(loader.levels, compare_levels);
    respell_names(&loader);
    if (!index_atlas(&loader, error)) return NULL;
    list_outside(&loader, files, outside);
    return g_steal_pointer(&content);
}

Content *content_load(const char *mission, const char *mods, Error *error)
{
    return content_survey(mission, mods, NULL, error);
}

void content_destroy(Content *content)
{
    if (!content) return;
    g_ptr_array_unref((GPtrArray *)content->levels);
    g_ptr_array_unref((GPtrArray *)content->outside);
    g_ptr_array_unref((GPtrArray *)content->doubts);
    theme_clear(&content->theme);
    asset_index_destroy((AssetIndex *)content->assets);
    mission_destroy((Mission *)content->mission);
    g_free(content);
}

const Level *content_find_level(const Content *content, const char *name, Error *error)
{
    FOR_EACH (Level, level, content->levels)
        if (g_str_equal(level->name, name)) return level;
    Nearest nearest = {.word = name};
    FOR_EACH (Level, level, content->levels) {
        if (g_ascii_strcasecmp(level->name, name) == 0) return level;
        nearest_offer(&nearest, level->name);
    }
    nearest_error(&nearest, "map", error);
    return NULL;
}

TiledMap *content_read_map(const Mission *mission, const MissionMap *map, Error *error)
{
    json_auto_t *classes = NULL;
    if (!atlas_read_classes(map->folder, map->bare, &classes, NULL, error)) return NULL;
    Loader loader = {mission, asset_index_create(), .map = map};
    TiledMap *tiled = tiled_load(
        &(FileSource){read_reference, &loader, .without_images = true, .classes = classes}, map->path, error);
    asset_index_destroy(loader.assets);
    return tiled;
}

GPtrArray *content_withheld_files(const Content *content, char *const *allowed)
{
    GPtrArray *withheld = g_ptr_array_new();
    FOR_EACH (char, file, content->outside) g_ptr_array_add(withheld, file);
    for (; allowed && *allowed; allowed++) {
        g_autofree char *folder = real_path(*allowed);
        for (guint i = withheld->len; folder && i-- > 0;)
            if (path_below(withheld->pdata[i], folder)) g_ptr_array_remove_index(withheld, i);
    }
    return withheld;
}
