/* The saves in the home's folder and those that were played from elsewhere, for the game's menus and
 * `save list`. */
#include "common/base/each.h"
#include "common/platform/files.h"
#include "db/backup.h"
#include "db/export.h"
#include "server/embed.h"
#include "server/host/world_memory.h"
#include "server/save/opening.h"

#define EXTENSION ".db"

static void clear_character(void *data)
{
    SavedCharacter *character = data;
    g_free(character->name);
    g_free(character->map);
}

void embed_free_summary(SaveSummary *summary)
{
    g_free(summary->path);
    g_free(summary->name);
    g_free(summary->mission);
    g_array_unref(summary->characters);
    g_free(summary->problem);
    g_free(summary->source);
    g_free(summary->mods);
    g_free(summary);
}

/* A guest's character that the host once borrowed never comes before one of their own. */
static int likeliest_first(const void *a, const void *b)
{
    const SavedCharacter *first = a, *second = b;
    if (first->is_own != second->is_own) return second->is_own - first->is_own;
    if (first->was_played_here != second->was_played_here)
        return second->was_played_here - first->was_played_here;
    return (first->last_seen < second->last_seen) - (first->last_seen > second->last_seen);
}

static GArray *list_characters(const Records *contents, const char *path)
{
    Identity identity;
    KeyText own = {""};
    if (contents->characters->len && identity_load(&identity, &(Error){0})) own = key_hex(&identity.key);
    g_auto(WorldMemory) memory = {0};
    world_memory_read(&memory, path, &(Error){0});

    GArray *characters = g_array_new(FALSE, FALSE, sizeof(SavedCharacter));
    g_array_set_clear_func(characters, clear_character);
    FOR_EACH_VALUE (CharacterRecord, record, contents->characters) {
        SavedCharacter character = {g_strdup(record->name), g_strdup(record->map), record->last_seen,
                                    .is_own = *own.text && g_str_equal(record->owner, own.text),
                                    .was_played_here = g_strcmp0(record->name, memory.character) == 0};
        g_array_append_val(characters, character);
    }
    g_array_sort(characters, likeliest_first);
    return characters;
}

/* What --save knows a save of the home's by. NULL for any other. */
static char *name_in_home(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    if (!g_str_has_suffix(name, EXTENSION)) return NULL;
    name[strlen(name) - strlen(EXTENSION)] = '\0';
    g_autofree char *in_home = save_default_path(name);
    return g_str_equal(in_home, path) ? g_steal_pointer(&name) : NULL;
}

static SaveSummary *summarise(const char *path)
{
    Error error;
    g_autoptr(Records) contents = save_read(path, &error);
    char *problem = contents ? NULL : g_utf8_make_valid(error.text, -1);
    if (!contents) contents = records_create();

    char *name = name_in_home(path);
    SaveSummary *summary = g_new(SaveSummary, 1);
    *summary = (SaveSummary){
        .path = g_strdup(path),
        .name = name ? name : g_strdup(path),
        .is_in_home = name,
        .mission = g_strdup(contents->meta.mission),
        .characters = list_characters(contents, path),
        .problem = problem,
        .source = opening_saved_mission(&contents->meta),
        .mods = opening_saved_mods(&contents->meta),
        .play_seconds = contents->meta.play_seconds,
        .saved_at = contents->meta.saved_at,
    };
    return summary;
}

SaveSummary *embed_summarise(const ServerOptions *options)
{
    g_autofree char *path =
        opening_save_path(&(OpeningRequest){options->mission, .save = options->save}, &(Error){0});
    return path && path_exists(path) ? summarise(path) : NULL;
}

const SavedCharacter *embed_hosts_character(const SaveSummary *save)
{
    const SavedCharacter *first =
        save->characters->len ? &g_array_index(save->characters, SavedCharacter, 0) : NULL;
    return first && (first->is_own || first->was_played_here) ? first : NULL;
}

char *embed_character_names(const SaveSummary *save, guint most)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < MIN(most, save->characters->len); i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               g_array_index(save->characters, SavedCharacter, i).name);
    if (most < save->characters->len) g_string_append_printf(names, " +%u", save->characters->len - most);
    return g_string_free(names, FALSE);
}

static int newest_first(const void *a, const void *b)
{
    int64_t first = (*(SaveSummary *const *)a)->saved_at, second = (*(SaveSummary *const *)b)->saved_at;
    return (first < second) - (first > second);
}

GPtrArray *embed_list_saves(void)
{
    g_autofree char *folder = home_path(HOME_DATA, "saves");
    g_autoptr(GPtrArray) names = folder_list(folder);
    g_autoptr(GPtrArray) played = world_memory_list();
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *saves = g_ptr_array_new_with_free_func((GDestroyNotify)embed_free_summary);
    FOR_EACH (const char, name, names) {
        if (!g_str_has_suffix(name, EXTENSION)) continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_ptr_array_add(saves, summarise(path));
        char *real = real_path(path);
        if (real) g_hash_table_add(listed, real);
    }
    /* One that is missing may be on a disk that will come back, so it is not forgotten. */
    FOR_EACH (const char, path, played) {
        char *real = real_path(path);
        if (real && g_hash_table_add(listed, real)) g_ptr_array_add(saves, summarise(path));
    }
    g_ptr_array_sort(saves, newest_first);
    return saves;
}

char *embed_new_save_path(const char *mission)
{
    g_autofree char *name = g_path_get_basename(mission ? mission : "game");
    for (int number = 1;; number++) {
        g_autofree char *numbered = g_strdup_printf("%s-%d", name, number);
        g_autofree char *path = save_default_path(number == 1 ? name : numbered);
        /* A deleted save keeps its name, or a new game would mix its backups with the old ones. */
        g_autofree char *backups = backup_folder(path);
        if (!path_exists(path) && !path_exists(backups)) return g_steal_pointer(&path);
    }
}

bool embed_delete_save(const char *path, Error *error)
{
    return save_delete(path, error);
}

bool embed_set_listed(const char *path, bool listed, Error *error)
{
    g_auto(WorldMemory) memory = {0};
    if (!world_memory_read(&memory, path, error)) return false;
    memory.is_unlisted = !listed;
    return world_memory_write(&memory, error);
}

bool embed_export_save(const char *path, const char *out, Error *error)
{
    g_autoptr(Save) save = save_open(path, SAVE_READ, NULL, error);
    return save && backup_copy(save, out, error);
}

bool embed_is_export(const char *file)
{
    return g_str_has_suffix(file, ".json");
}

char *embed_import_save(const char *file, Error *error)
{
    g_autoptr(Records) contents = embed_is_export(file) ? export_read(file, error) : save_read(file, error);
    if (!contents) return NULL;
    /* The file chose its mission's name, which must not become a hidden file or a path. */
    g_autofree char *name = g_strdelimit(g_strdup(contents->meta.mission), "./\\", '_');
    g_autofree char *path = embed_new_save_path(*name ? name : NULL);
    return save_replace(path, contents, "before-import", error) ? g_steal_pointer(&path) : NULL;
}
