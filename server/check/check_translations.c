/* Holds the mission's text against each language that it, or one of its mods, has a catalog for. */
#include "common/base/each.h"
#include "common/base/text.h"
#include "common/i18n/catalog.h"
#include "common/i18n/language.h"
#include "common/i18n/plural.h"
#include "server/check/check.h"
#include "server/tools/extract_texts.h"

enum { QUOTED_CHARACTERS = 50 };

/* The first {name} of `text` that `other` lacks, or NULL. */
static char *find_lacking_value(const char *text, const char *other)
{
    g_auto(GStrv) parts = g_regex_split_simple("(\\{\\w+\\})", text, 0, 0);
    for (guint i = 1; i < g_strv_length(parts); i += 2)
        if (!strstr(other, parts[i])) return g_strdup(parts[i]);
    return NULL;
}

static void check_text(Check *check, const ShownText *shown, const char *where, const char *language,
                       const Translation *translation)
{
    g_autofree char *start = text_start(shown->text, QUOTED_CHARACTERS);
    const char *cut = g_str_equal(start, shown->text) ? "" : "…";
    /* One form may well say "an apple", so a value need only be in some form. */
    g_autofree char *original = g_strconcat(shown->text, shown->plural, NULL);
    g_autoptr(GString) translated = g_string_new(NULL);
    const char *form;
    for (int i = 0; (form = translation_form(translation, shown->text, i)) && *form; i++)
        g_string_append(translated, form);
    g_autofree char *lost = find_lacking_value(original, translated->str);
    g_autofree char *invented = find_lacking_value(translated->str, original);
    if (!translated->len || (form && shown->plural))
        check_report(check, SEVERITY_WARNING, "%s: no %s translation of %s\"%s%s\"", where, language,
                     translated->len ? "each plural form of " : "", start, cut);
    else if (lost || invented)
        check_report(check, SEVERITY_WARNING, "%s: the %s translation of \"%s%s\" %s %s", where, language,
                     start, cut, invented ? "has the unknown value" : "leaves out",
                     invented ? invented : lost);
}

static void check_language(Check *check, const Asset *catalog, const char *language)
{
    const Content *content = check->content;
    g_autoptr(Translation) translation = extract_translation(content, content->mission->mods->len, language);
    guint owner = (guint)g_ascii_strtoull(catalog->name + strlen("locale/"), NULL, 10);
    FOR_EACH (Mod, mod, content->mission->mods) {
        /* A mod's catalog promises nothing about the mission that requires it. */
        if (mod_index > owner) break;
        g_autoptr(GPtrArray) texts = extract_texts(content, check->outlines, mod);
        /* Base's texts may be left as they are. */
        FOR_EACH (ShownText, shown, texts)
            if (mod_index > 0 || translation_form(translation, shown->text, 0))
                check_text(check, shown, mod_index > 0 ? shown->where : catalog->path, language, translation);
    }
}

static void check_plural_forms(Check *check, const Asset *file)
{
    g_autoptr(Catalog) catalog = catalog_parse(file->bytes, file->path, &(Error){0});
    int forms = plural_count(catalog->plural_forms);
    FOR_EACH (PoEntry, entry, catalog->entries) {
        if (!entry->plural || entry->obsolete || (int)entry->forms->len == forms) continue;
        g_autofree char *start = text_start(entry->original->str, QUOTED_CHARACTERS);
        if (forms)
            check_report(check, SEVERITY_WARNING, "%s: \"%s\" has %u plural forms, and the header says %d",
                         file->path, start, entry->forms->len, forms);
        else
            check_report(
                check, SEVERITY_WARNING,
                "%s: its header has no Plural-Forms that can be read, such as \"" PLURAL_FORMS_ENGLISH "\"",
                file->path);
    }
}

void check_translations(Check *check)
{
    FOR_EACH (Asset, asset, check->content->assets->list) {
        if (asset_kind(asset->name) != ASSET_CATALOG || !check_is_authors_file(check, asset)) continue;
        g_autofree char *language = source_stem(asset->name);
        if (!language_is_code(language) || !g_regex_match_simple("^locale/\\d+/[^/]+$", asset->name, 0, 0)) {
            check_report(check, SEVERITY_WARNING,
                         "%s: no player can choose it: name it like locale/de.po or locale/pt_BR.po",
                         asset->path);
            continue;
        }
        check_plural_forms(check, asset);
        check_language(check, asset, language);
    }
}
