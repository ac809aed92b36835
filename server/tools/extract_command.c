#include "server/tools/extract_command.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "common/i18n/language.h"
#include "common/mission/pack.h"
#include "common/platform/files.h"
#include "common/platform/process.h"
#include "server/tools/extract_merge.h"
#include "server/tools/outline.h"

#include <stdio.h>

/* Where locale/NAME.ENDING really is, the caller's. NULL when a link leads out of the mod, or to a file of
 * another kind. */
static char *find_catalog(const Mod *mod, const char *name, const char *ending, Error *error)
{
    g_autofree char *folder = g_build_filename(mod->folder, "locale", NULL);
    g_autofree char *path = g_strconcat(folder, "/", name, ending, NULL);
    const char *const parts[] = {folder, path};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!path_is_symlink(parts[i])) continue;
        g_autofree char *real = real_path(parts[i]);
        if (!real || !path_below(real, mod->folder) ||
            (parts[i] == path && !g_str_has_suffix(real, ending))) {
            error_set(error,
                      "cannot write %s: %s is a link, and does not lead to the mission's own translations",
                      path, parts[i]);
            return NULL;
        }
        if (parts[i] == path) return g_steal_pointer(&real);
    }
    return g_steal_pointer(&path);
}

static bool write_template(const Mod *mod, const GPtrArray *texts, Error *error)
{
    g_autoptr(GString) catalog = g_string_new(NULL);
    extract_merge(catalog, mod->name, "", texts, NULL, &(MergeCounts){0}, error);
    g_autofree char *path = find_catalog(mod, mod->name, ".pot", error);
    if (!path || !file_write_shared(path, catalog->str, catalog->len, error)) return false;
    printf("locale/%s.pot: %u texts\n", mod->name, texts->len);
    return true;
}

static bool update_language(const Content *content, const Mod *mod, const GPtrArray *texts,
                            const char *language, Error *error)
{
    g_autofree char *path = find_catalog(mod, language, ".po", error);
    if (!path) return false;
    g_autoptr(GBytes) bytes =
        path_exists(path) ? file_read(path, ASSET_BYTES_MAX, error) : g_bytes_new_static("", 0);
    if (!bytes) return false;
    g_autoptr(GString) before =
        g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    g_autoptr(GString) catalog = g_string_new_len(before->str, (gssize)before->len);
    guint rank = 0;
    g_ptr_array_find(content->mission->mods, mod, &rank);
    g_autoptr(Translation) beneath = extract_translation(content, rank, language);
    MergeCounts counts;
    if (!extract_merge(catalog, path, language, texts, beneath, &counts, error)) return false;
    if (!g_string_equal(catalog, before) && !file_write_shared(path, catalog->str, catalog->len, error))
        return false;
    printf("locale/%s.po: %u added, ", language, counts.added);
    if (counts.revived) printf("%u revived, ", counts.revived);
    printf("%u to translate, %u no longer found\n", counts.untranslated, counts.unused);
    if (counts.guessed_plurals)
        printf("locale/%s.po: its Plural-Forms are those of English; correct them if they differ\n",
               language);
    return true;
}

/* Adds the texts of one mod that are not there yet, each with its place as a catalog gives it. */
static void add_texts(GPtrArray *texts, GPtrArray *more, const Mod *mod, bool is_own)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (ShownText, shown, texts) g_hash_table_add(seen, shown->text);
    while (more->len) {
        ShownText *shown = more->pdata[0];
        if (g_hash_table_contains(seen, shown->text)) {
            g_ptr_array_remove_index(more, 0);
            continue;
        }
        g_autofree char *where = shown->where;
        const char *inside = path_below(where, g_path_is_absolute(where) ? mod->folder : mod->name);
        shown->where = g_build_path("/", is_own ? "" : mod->name, inside, NULL);
        g_ptr_array_add(texts, g_ptr_array_steal_index(more, 0));
    }
}

/* A mission's own texts, and then those of base and whatever else lies beneath it. A mod has only its own. */
static GPtrArray *gather_texts(const Content *content, const GPtrArray *outlines, const Mod *mod,
                               bool is_mission)
{
    GPtrArray *texts = shown_texts_create();
    bool reached = false;
    for (guint rank = content->mission->mods->len; rank-- > 0;) {
        const Mod *each = content->mission->mods->pdata[rank];
        reached |= each == mod;
        if (each != mod && !(reached && is_mission)) continue;
        g_autoptr(GPtrArray) more = extract_texts(content, outlines, each);
        add_texts(texts, more, each, each == mod);
    }
    return texts;
}

static GPtrArray *list_languages(const Mod *mod, char **named)
{
    GPtrArray *languages = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = g_build_filename(mod->folder, "locale", NULL);
    g_autoptr(GPtrArray) files = folder_list(folder);
    FOR_EACH (char, file, files)
        if (g_str_has_suffix(file, ".po") && *file != '.') g_ptr_array_add(languages, source_stem(file));
    for (; *named; named++)
        if (!g_ptr_array_find_with_equal_func(languages, *named, g_str_equal, NULL))
            g_ptr_array_add(languages, g_strdup(*named));
    return languages;
}

/* A mod has no start map, so it is opened on top of the campaign. */
static Content *open_content(const char *name, const Mod **mod, bool *is_mission, Error *error)
{
    Error unused;
    g_autoptr(Mission) mission = mission_open(name, NULL, error);
    g_autoptr(Mission) modded = mission ? NULL : mission_open(NULL, name, &unused);
    if (!mission && !modded) return NULL;
    *is_mission = mission;
    if (mission && (mission->bare || pack_holds(mission->path))) {
        error_set(error, "%s is a %s: give its mission's folder", name, mission->bare ? "map" : "pack");
        return NULL;
    }
    Content *content = content_load(mission ? name : NULL, mission ? NULL : name, error);
    if (!content) return NULL;
    const GPtrArray *stack = content->mission->mods;
    g_autofree char *folder = real_path(name);
    *mod = stack->pdata[stack->len - 1];
    FOR_EACH (Mod, each, stack)
        if (g_str_equal(each->name, name) || g_strcmp0(each->folder, folder) == 0) *mod = each;
    return content;
}

static bool extract(const char *name, char **named, Error *error)
{
    const Mod *mod = NULL;
    bool is_mission = false;
    g_autoptr(Content) content = open_content(name, &mod, &is_mission, error);
    Sources *sources = content ? sources_read(content->mission, error) : NULL;
    if (!sources) return false;
    g_autoptr(GPtrArray) outlines = outlines_read(sources);
    sources_destroy(sources);
    g_autoptr(GPtrArray) texts = gather_texts(content, outlines, mod, is_mission);
    g_autoptr(GPtrArray) languages = list_languages(mod, named);
    if (!write_template(mod, texts, error)) return false;
    FOR_EACH (char, language, languages)
        if (!update_language(content, mod, texts, language, error)) return false;
    return true;
}

int extract_command(int argc, char **argv)
{
    g_autoptr(GOptionContext) parser = g_option_context_new("MISSION [LANGUAGE...]");
    g_option_context_set_summary(parser,
                                 "Writes a mission's text to locale/NAME.pot, and adds what is new to "
                                 "each locale/*.po.\nName a language, such as zh_CN, to start one.");
    if (!process_parse_options(parser, &argc, argv)) return EXIT_USAGE;
    if (argc < 2) return process_usage_error("extract needs a mission or a mod");
    argv[argc] = NULL;
    for (int i = 2; i < argc; i++)
        if (!language_is_code(argv[i]) ||
            !g_regex_match_simple("^[a-z]{2,3}([_@-].+)?$", argv[i], G_REGEX_DOLLAR_ENDONLY, 0))
            return process_usage_error("%s is not a language such as fr or zh_CN", argv[i]);
    Error error;
    return extract(argv[1], argv + 2, &error) ? EXIT_SUCCESS : process_failure(&error);
}
