/* A .po catalog, which is also brought up to date; and after a zero byte a text to render with it. */
#include "common/i18n/translation.h"
#include "server/tools/extract_merge.h"
#include "tests/fuzz/fuzz.h"

/* What it writes must be a catalog still, which needs nothing more. */
static void try_merging(const uint8_t *data, size_t size)
{
    g_autoptr(GString) file = g_string_new_len((const char *)data, (gssize)size);
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    ShownText shown[] = {{"a", "b", "m/main.lua:1"}, {"f", NULL, "base"}, {"Hi\n\"{a}\"", NULL, "base"}};
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++) g_ptr_array_add(texts, &shown[i]);
    MergeCounts first = {0}, second = {0};
    Error error;
    if (!extract_merge(file, "de.po", "de", texts, NULL, &first, &error)) return;
    if (!extract_merge(file, "de.po", "de", texts, NULL, &second, &error)) g_error("%s", error.text);
    g_assert(second.added == 0 && second.revived == 0);
}

void fuzz_one(const uint8_t *data, size_t size)
{
    size_t catalog_size = strnlen((const char *)data, size), text_start = MIN(catalog_size + 1, size);
    g_autoptr(GBytes) catalog = g_bytes_new(data, catalog_size);
    g_autoptr(Translation) translation = translation_create();
    Error error;
    translation_add(translation, catalog, "a.po", &error);
    json_auto_t *text = json_loadb((const char *)data + text_start, size - text_start, JSON_DECODE_ANY, NULL);
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(TextMark));
    g_autofree char *shown = translation_render_marked(translation, text, marks);
    g_assert(g_utf8_validate(shown, -1, NULL));
    g_strfreev(translation_list_values(shown));
    try_merging(data, catalog_size);
}

void fuzz_make_seeds(void)
{
    static const char SEED[] = "\xef\xbb\xbf# note\r\n#, fuzzy\nmsgid \"\"\nmsgstr \"Content-Type: "
                               "text/plain; charset=UTF-8\\n\"\n\n"
                               "msgid \"Hi {a}\"\nmsgstr \"\"\n\"你好\\t{a}{b}\\101\\x41\"\n\nmsgctxt "
                               "\"c\"\nmsgid \"x\"\nmsgid_plural \"xs\"\nmsgstr[0] \"y\"\n"
                               "\0{\"text\":\"Hi {a}\",\"values\":{\"a\":{\"text\":\"x\"},\"b\":1.5}}";
    static const char MARKED[] = "\0\"{colour:#ff0000}a{/colour}{pause}{pause:1.5}\"";
    static const char PLURAL[] =
        "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; plural=n%10==1 && !(n/2>4) ? 0 : n<5 ? 1 : 2;\"\n"
        "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"\nmsgstr[1] \"d\"\nmsgstr[2] \"\"\n"
        "#~| msgid \"e\"\n#~ msgid \"f\"\n#~ msgstr \"g\"\n"
        "\0{\"text\":\"a\",\"plural\":\"b\",\"values\":{\"count\":3}}";
    fuzz_offer(SEED, sizeof SEED - 1);
    fuzz_offer(MARKED, sizeof MARKED - 1);
    fuzz_offer(PLURAL, sizeof PLURAL - 1);
}
