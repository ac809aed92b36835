#include "server/tools/extract_texts.h"

#include "common/base/each.h"
#include "common/i18n/catalog.h"
#include "common/i18n/language.h"
#include "common/platform/files.h"
#include "server/tools/outline.h"

static const char SPEAKING_CALLS[] = " say ask notify banner credits endMission ";
static const char TEXT_FIELDS[] = " name title description recap text help ";
static const char SILENT_CALLS[] =
    " print error assert report raise fault errorUnknown format find match gmatch "
    "gsub exec import definePackage activatePackage deactivatePackage once player "
    "object map warp tile setTile startScene loadMission quest defineConsoleCommand bind ";
static const char NAME_FIELDS[] =
    " map object script sprite icon sound music ambience id when each as colour fill tint ";

typedef struct {
    GPtrArray *texts;
    GHashTable *seen;
} Gathering;

static void gather_forms(const Gathering *gathering, const char *text, const char *plural, const char *where)
{
    if (!text || !*text || !g_utf8_validate(text, -1, NULL)) return;
    ShownText *shown = g_hash_table_lookup(gathering->seen, text);
    if (!shown) {
        shown = g_memdup2(&(ShownText){.text = g_strdup(text), .where = g_strdup(where)}, sizeof *shown);
        g_hash_table_insert(gathering->seen, shown->text, shown);
        g_ptr_array_add(gathering->texts, shown);
    }
    if (!shown->plural && plural && g_utf8_validate(plural, -1, NULL)) shown->plural = g_strdup(plural);
}

static void gather(const Gathering *gathering, const char *text, const char *where)
{
    gather_forms(gathering, text, NULL, where);
}

/* Text also reaches players through variables and an author's own functions. Ids start in lower case. */
static bool reads_as_prose(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL)) return false;
    bool has_spaces = strchr(text, ' ');
    if (*text == '{') return has_spaces;
    while (*text && !g_unichar_isalpha(g_utf8_get_char(text))) text = g_utf8_next_char(text);
    if (!*text) return false;
    if (!g_unichar_islower(g_utf8_get_char(text))) return has_spaces || !strpbrk(text, "_/");
    return has_spaces && (strchr(".!?", text[strlen(text) - 1]) || g_str_has_suffix(text, "…"));
}

static bool is_shown(const LuaString *string)
{
    const char *call = string->call ? string->call->name : "";
    if (!string->whole || string->is_entry || word_is_in(call, SILENT_CALLS)) return false;
    /* A template's values are shown as they are, unless they are tables themselves. */
    if (word_is_in(call, SPEAKING_CALLS)) return !string->field;
    if (g_str_equal(call, "spawn")) return word_is_in(string->field, " title text ");
    if (g_str_has_prefix(call, "define")) {
        if (string->depth == 0 && string->argument == 1) return false;
        if (word_is_in(string->field, TEXT_FIELDS)) return true;
        if (string->depth == 3 && word_is_in(string->outer, " steps ") && string->index)
            return string->index == 2;
    }
    return !word_is_in(string->field, NAME_FIELDS) && reads_as_prose(string->text);
}

static void gather_from_lua(const Gathering *gathering, const Outline *outline)
{
    FOR_EACH_VALUE (LuaString, string, outline->strings) {
        bool is_plural = string > (LuaString *)outline->strings->data && string[-1].plural;
        if (is_plural || !(string->plural || is_shown(string))) continue;
        g_autofree char *where = g_strdup_printf("%s:%d", outline->file, string->line);
        gather_forms(gathering, string->text, string->plural, where);
    }
}

static void gather_from_level(const Gathering *gathering, const Level *level)
{
    static const char *const PROPERTIES[] = {"title", "text"};
    gather(gathering, level->title, level->map->label);
    FOR_EACH_VALUE (LevelEvent, event, level->events)
        for (size_t i = 0; i < G_N_ELEMENTS(PROPERTIES); i++) {
            g_autofree char *text = g_strdup(properties_string(event->properties, PROPERTIES[i], ""));
            gather(gathering, g_strstrip(text), event->where);
        }
}

static void free_text(void *data)
{
    ShownText *shown = data;
    g_free(shown->text);
    g_free(shown->plural);
    g_free(shown->where);
    g_free(shown);
}

GPtrArray *shown_texts_create(void)
{
    return g_ptr_array_new_with_free_func(free_text);
}

/* Adds the names of one mod's catalogs, which it borrows. */
static void list_catalogs(GPtrArray *names, const Content *content, guint rank)
{
    g_autofree char *folder = g_strdup_printf("locale/%u", rank);
    FOR_EACH (Asset, asset, content->assets->list)
        if (path_below(asset->name, folder)) g_ptr_array_add(names, asset->name);
}

static void gather_from_base(const Gathering *gathering, const Content *content)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    list_catalogs(names, content, 0);
    FOR_EACH (char, name, names) {
        g_autoptr(Catalog) catalog =
            catalog_parse(asset_index_find(content->assets, name)->bytes, name, &(Error){0});
        FOR_EACH (PoEntry, entry, catalog->entries)
            if (!entry->obsolete)
                gather_forms(gathering, entry->original->str, entry->plural ? entry->plural->str : NULL,
                             MISSION_BASE);
    }
}

Translation *extract_translation(const Content *content, guint ranks, const char *language)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint rank = 0; rank < ranks; rank++) list_catalogs(names, content, rank);
    g_autoptr(GPtrArray) picked = language_pick_catalogs(language, names);
    Translation *translation = translation_create();
    FOR_EACH (char, name, picked)
        translation_add(translation, asset_index_find(content->assets, name)->bytes, name, &(Error){0});
    return translation;
}

GPtrArray *extract_texts(const Content *content, const GPtrArray *outlines, const Mod *mod)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Gathering gathering = {shown_texts_create(), seen};
    if (mod == content->mission->mods->pdata[0]) {
        gather_from_base(&gathering, content);
        return gathering.texts;
    }
    g_autofree char *manifest = g_build_filename(mod->folder, "mission.json", NULL);
    const Mission *mission = content->mission;
    if (g_str_equal(mod->name, mission->name) && !g_str_equal(mission->title, mission->name))
        gather(&gathering, mission->title, manifest);
    static const ThemeKey WORDS[] = {THEME_TAGLINE, THEME_WINDOW_TITLE};
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        const char *place = content->theme.places[WORDS[i]];
        if (place && g_str_has_prefix(place, manifest))
            gather(&gathering, theme_text(&content->theme, WORDS[i]), manifest);
    }
    FOR_EACH (Outline, outline, outlines)
        if (outline_is_of(outline, mod->name)) gather_from_lua(&gathering, outline);
    FOR_EACH (MissionMap, map, mission->maps) {
        Error unused;
        const Level *level = content_find_level(content, map->name, &unused);
        if (level && g_str_equal(map->folder, mod->folder)) gather_from_level(&gathering, level);
    }
    return gathering.texts;
}
