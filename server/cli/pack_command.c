#include "server/cli/pack_command.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "common/mission/archive.h"
#include "common/mission/content.h"
#include "common/mission/pack.h"
#include "common/platform/files.h"
#include "common/platform/process.h"
#include "server/cli/check_command.h"
#include "server/cli/web_game.h"
#include "server/cli/windows_game.h"

#include <stdio.h>

/* Named one by one, since a mission's folder may also hold its author's saves, keys and passwords. */
static const char WANTED[] = "\\.(lua|world|tiled-project)$|(^|/)(mission\\.json$|"
                             "(readme|licen[cs]e|copying|credits|authors|changelog)[^/]*$)";

static bool is_wanted(GHashTable *assets, const char *path, const char *relative)
{
    return g_hash_table_contains(assets, path) || g_regex_match_simple(WANTED, relative, G_REGEX_CASELESS, 0);
}

static bool is_in_another(const Mission *mission, const Mod *mod)
{
    FOR_EACH (Mod, other, mission->mods)
        if (other != mod && path_below(mod->folder, other->folder)) return true;
    return false;
}

static bool add_mod(GPtrArray *files, const Mod *mod, GHashTable *assets, Error *error)
{
    g_autofree char *prefix = g_strconcat(mod->name, "/", NULL);
    FOR_EACH (ArchiveFile, file, files)
        if (g_str_has_prefix(file->name, prefix))
            return error_set(error, "two of its folders are called %s: rename one", mod->name);
    g_autoptr(GPtrArray) found = mod_list_files(mod, "");
    FOR_EACH (char, relative, found) {
        g_autofree char *path = g_build_filename(mod->folder, relative, NULL);
        g_autofree char *name = g_strconcat(prefix, relative, NULL), *shown = text_printable(name);
        if (!is_wanted(assets, path, relative)) {
            printf("left out, as the game does not use it: %s\n", shown);
            continue;
        }
        GBytes *bytes = file_read(path, ARCHIVE_BYTES_MAX, error);
        if (!bytes) return false;
        archive_files_add(files, g_steal_pointer(&name), bytes);
    }
    return true;
}

static GPtrArray *gather(const Content *content, Error *error)
{
    const Mission *mission = content->mission;
    if (mission->bare) {
        error_set(error, "it is a map: give its mission's folder");
        return NULL;
    }
    if (content->outside->len) {
        error_set(error, "it uses %s, which is outside it and its mods: move that in",
                  (char *)content->outside->pdata[0]);
        return NULL;
    }
    g_autoptr(GHashTable) assets = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (Asset, asset, content->assets->list) g_hash_table_add(assets, asset->path);
    g_autoptr(GPtrArray) files = archive_files_create();
    /* The mission comes first, and base, which is lowest, is on every machine. */
    for (guint i = mission->mods->len; i-- > 1;) {
        const Mod *mod = mission->mods->pdata[i];
        if (!is_in_another(mission, mod) && !add_mod(files, mod, assets, error)) return NULL;
    }
    return g_steal_pointer(&files);
}

/* A map may find a file by a path that holds only on its author's disk, so the pack is tried before it takes
 * the place of an older one. */
static bool try_out(GBytes *zip, Error *error)
{
    g_autofree char *name = g_strdup_printf("trial-%08x" PACK_ENDING, g_random_int()),
                    *trial = home_path(HOME_CACHE, name);
    const void *data = g_bytes_get_data(zip, NULL);
    if (!file_write(trial, data, g_bytes_get_size(zip), error)) return false;
    g_autoptr(Content) packed = content_load(trial, NULL, error);
    pack_remove(trial);
    if (packed && packed->outside->len)
        return error_set(error, "a map names %s by a path from the root", (char *)packed->outside->pdata[0]);
    return packed || error_wrap(error, "it would not open on another machine");
}

typedef struct {
    gboolean is_for_windows, is_for_web;
    char *engine;
} Wrapping;

static bool pack(const char *mission, const char *out, Wrapping wrapping, Error *error)
{
    g_autoptr(Content) content = content_load(mission, NULL, error);
    g_autoptr(GPtrArray) files = content ? gather(content, error) : NULL;
    g_autoptr(GBytes) zip = files ? archive_write(files, error) : NULL;
    if (!zip || !try_out(zip, error)) return error_wrap(error, "cannot pack %s", mission);
    g_autofree char *name = source_stem(out);
    g_autoptr(GBytes) whole = wrapping.is_for_windows ? windows_game_zip(name, zip, wrapping.engine, error)
                              : wrapping.is_for_web
                                  ? web_game_zip(zip, &content->theme, wrapping.engine, error)
                                  : g_bytes_ref(zip);
    if (!whole || !file_write_shared(out, g_bytes_get_data(whole, NULL), g_bytes_get_size(whole), error))
        return error_wrap(error, "cannot pack %s", mission);
    g_autofree char *size = g_format_size(g_bytes_get_size(whole)), *shown = text_printable(out);
    printf("wrote %s: %u files%s, %s\n", shown, files->len, whole != zip ? " and the engine" : "", size);
    return true;
}

int pack_command(int argc, char **argv)
{
    g_autoptr(GOptionContext) parser = g_option_context_new("MISSION OUT.zip");
    g_option_context_set_summary(parser, "Checks a mission, and makes one file of it and the mods that it "
                                         "requires.\nThat file serves wherever a MISSION does.");
    gboolean windows = FALSE, web = FALSE;
    g_autofree char *engine = NULL;
    const GOptionEntry entries[] = {
        {"windows", 0, 0, G_OPTION_ARG_NONE, &windows, "Make a game for Windows instead, started by OUT.exe",
         NULL},
        {"web", 0, 0, G_OPTION_ARG_NONE, &web, "Make a site instead, which plays it in a browser", NULL},
        {"engine", 0, 0, G_OPTION_ARG_FILENAME, &engine,
         "Where Wayfare for Windows is unpacked, or with --web where its page is", "FOLDER"},
        {0},
    };
    g_option_context_add_main_entries(parser, entries, NULL);
    if (!process_parse_options(parser, &argc, argv)) return EXIT_USAGE;
    if (windows && web) return process_usage_error("give only one of --windows and --web");
    if (engine && !windows && !web) return process_usage_error("--engine goes with --windows or --web");
    if (argc != 3) return process_usage_error("pack needs a mission, and the name of the file to make");
    if (!pack_is_named(argv[2])) return process_usage_error("%s must end in " PACK_ENDING, argv[2]);
    Error error;
    if (check_and_print(argv[1]))
        return pack(argv[1], argv[2], (Wrapping){windows, web, engine}, &error) ? EXIT_SUCCESS
                                                                                : process_failure(&error);
    error_set(&error, "nothing was packed: mend the errors first");
    return process_failure(&error);
}
