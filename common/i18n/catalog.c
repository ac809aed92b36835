#include "common/i18n/catalog.h"

#include "common/assets/source.h"
#include "common/base/each.h"

typedef enum { PART_NONE, PART_CONTEXT, PART_ORIGINAL, PART_PLURAL, PART_TRANSLATION } Part;

/* Entries in use and obsolete ones are read apart, as a fault in the second is only an odd comment. */
typedef struct {
    bool obsolete;
    PoEntry *entry; /* owned until it is finished */
    Part part;      /* that a line in quotes adds to */
} Reading;

typedef struct {
    Catalog *catalog;
    size_t line_start, line_end;
    size_t comments_start; /* of those that no entry has taken; or NO_COMMENTS */
    bool fuzzy;            /* they say */
} Parser;

static const size_t NO_COMMENTS = G_MAXSIZE;
static const char NO_KEYWORD[] = "expected msgid, msgstr or a text in quotes";

static void free_string(void *string)
{
    if (string) g_string_free(string, TRUE);
}

static void free_entry(void *data)
{
    PoEntry *entry = data;
    free_string(entry->original);
    free_string(entry->plural);
    g_ptr_array_unref(entry->forms);
    g_free(entry);
}

static void drop_entry(Reading *reading)
{
    g_clear_pointer(&reading->entry, free_entry);
    reading->part = PART_NONE;
}

static void finish_entry(const Parser *parser, Reading *reading)
{
    if (reading->part < PART_TRANSLATION) return;
    const PoEntry *entry = reading->entry;
    if (entry->original->len)
        g_ptr_array_add(parser->catalog->entries, g_steal_pointer(&reading->entry));
    else if (!entry->obsolete && !entry->has_context && !parser->catalog->header)
        parser->catalog->header = g_steal_pointer(&reading->entry);
    drop_entry(reading);
}

static void begin_entry(Parser *parser, Reading *reading)
{
    reading->entry = g_new(PoEntry, 1);
    *reading->entry = (PoEntry){.original = g_string_new(NULL),
                                .forms = g_ptr_array_new_with_free_func(free_string),
                                .fuzzy = parser->fuzzy,
                                .obsolete = reading->obsolete,
                                .start = MIN(parser->comments_start, parser->line_start)};
    parser->comments_start = NO_COMMENTS;
    parser->fuzzy = false;
}

/* Each gives NULL, or what is wrong with the line. */
static const char *read_quoted(const Parser *parser, const Reading *reading, char *text)
{
    if (*g_strchug(text) != '"' || reading->part == PART_NONE) return NO_KEYWORD;
    char *end = text + 1;
    while (*end && *end != '"') end += *end == '\\' && end[1] ? 2 : 1;
    if (!*end) return "the closing quote is missing";
    if (end[1]) return "something follows the closing quote; write a quote inside a text as \\\"";
    *end = '\0';
    g_autofree char *plain = g_strcompress(text + 1);
    if (!g_utf8_validate(plain, -1, NULL)) return "the text is not UTF-8";
    PoEntry *entry = reading->entry;
    if (reading->part == PART_ORIGINAL) g_string_append(entry->original, plain);
    if (reading->part == PART_PLURAL) g_string_append(entry->plural, plain);
    if (reading->part == PART_TRANSLATION) g_string_append(entry->forms->pdata[entry->forms->len - 1], plain);
    entry->end = parser->line_end;
    return NULL;
}

static Part read_keyword(const char *word)
{
    if (g_str_equal(word, "msgctxt")) return PART_CONTEXT;
    if (g_str_equal(word, "msgid")) return PART_ORIGINAL;
    if (g_str_equal(word, "msgid_plural")) return PART_PLURAL;
    return g_str_equal(word, "msgstr") || g_str_has_prefix(word, "msgstr[") ? PART_TRANSLATION : PART_NONE;
}

static const char *begin_form(const Parser *parser, PoEntry *entry, const char *word)
{
    g_autofree char *expected = g_strdup_printf("msgstr[%u]", entry->forms->len);
    if (entry->forms->len && g_str_equal(word, "msgstr")) return "this has no msgid above it";
    if (strchr(word, '[') && !g_str_equal(word, expected)) return "plural forms must count up from msgstr[0]";
    if (!entry->forms->len) entry->translation_at = parser->line_start;
    g_ptr_array_add(entry->forms, g_string_new(NULL));
    return NULL;
}

static const char *read_statement(Parser *parser, Reading *reading, char *line)
{
    size_t length = strcspn(line, " \t\"");
    if (!length) return read_quoted(parser, reading, line);
    g_autofree char *word = g_strndup(line, length);
    Part part = read_keyword(word);
    if (part == PART_NONE) return NO_KEYWORD;
    if (part <= PART_ORIGINAL) finish_entry(parser, reading);
    if (part <= PART_ORIGINAL && reading->part >= part) return "the entry above has no msgstr";
    if (part > PART_ORIGINAL &&
        (reading->part < PART_ORIGINAL || (part == PART_PLURAL && reading->part >= part)))
        return "this has no msgid above it";
    if (!reading->entry) begin_entry(parser, reading);
    reading->entry->has_context |= part == PART_CONTEXT;
    if (part == PART_PLURAL) reading->entry->plural = g_string_new(NULL);
    const char *fault = part == PART_TRANSLATION ? begin_form(parser, reading->entry, word) : NULL;
    reading->part = part;
    return fault ? fault : read_quoted(parser, reading, line + length);
}

static const char *read_line(Parser *parser, Reading *live, Reading *obsolete, char *line)
{
    if (!*line || g_str_equal(line, "#~")) return NULL;
    bool is_obsolete = g_str_has_prefix(line, "#~") && line[2] != '|';
    if (*line == '#') finish_entry(parser, live);
    if (!is_obsolete) {
        finish_entry(parser, obsolete);
        drop_entry(obsolete);
    }
    if (*line != '#') return read_statement(parser, live, line);
    if (is_obsolete) {
        /* No entry may take in a faulty line, which reviving it would uncover. */
        if (live->entry || read_statement(parser, obsolete, g_strchug(line + 2))) {
            drop_entry(obsolete);
            parser->comments_start = NO_COMMENTS;
        }
        return NULL;
    }
    parser->comments_start = MIN(parser->comments_start, parser->line_start);
    parser->fuzzy |= line[1] == ',' && strstr(line, "fuzzy");
    return NULL;
}

static char *read_plural_forms(const PoEntry *header)
{
    static const char FIELD[] = "Plural-Forms:";
    const char *field = header ? strstr(((GString *)header->forms->pdata[0])->str, FIELD) : NULL;
    return field ? g_strndup(field + strlen(FIELD), strcspn(field + strlen(FIELD), "\n")) : NULL;
}

Catalog *catalog_parse(GBytes *bytes, const char *label, Error *error)
{
    g_autoptr(Catalog) catalog = g_new0(Catalog, 1);
    catalog->entries = g_ptr_array_new_with_free_func(free_entry);
    size_t size;
    const char *text = source_text(bytes, &size), *fault = NULL;
    size_t mark = g_bytes_get_size(bytes) - size;
    Parser parser = {catalog, .comments_start = NO_COMMENTS};
    Reading live = {0}, obsolete = {.obsolete = true};
    int number = 0;
    for (size_t at = 0; at < size && !fault; number++) {
        size_t length = 0;
        while (at + length < size && text[at + length] != '\n' && text[at + length] != '\r') length++;
        g_autofree char *line = g_strndup(text + at, length);
        parser.line_start = mark + at;
        at += length + 1;
        if (at < size && text[at - 1] == '\r' && text[at] == '\n') at++;
        parser.line_end = mark + MIN(at, size);
        fault = strlen(line) < length ? "the text is not UTF-8"
                                      : read_line(&parser, &live, &obsolete, g_strstrip(line));
    }
    if (!fault) finish_entry(&parser, &live);
    finish_entry(&parser, &obsolete);
    if (!fault && live.entry) fault = "the last entry has no msgstr";
    drop_entry(&live);
    drop_entry(&obsolete);
    catalog->plural_forms = read_plural_forms(catalog->header);
    if (!fault) return g_steal_pointer(&catalog);
    error_set(error, "%s:%d: %s", label, number, fault);
    return NULL;
}

void catalog_destroy(Catalog *catalog)
{
    g_ptr_array_unref(catalog->entries);
    g_clear_pointer(&catalog->header, free_entry);
    g_free(catalog->plural_forms);
    g_free(catalog);
}

bool po_entry_is_filled(const PoEntry *entry)
{
    FOR_EACH (GString, form, entry->forms)
        if (!form->len) return false;
    return true;
}
