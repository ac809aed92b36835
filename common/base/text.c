#include "common/base/text.h"

enum { COMPARED_BYTES_MAX = 64 };

static bool is_plain(gunichar c)
{
    bool reorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return !g_unichar_iscntrl(c) && !reorders;
}

bool text_is_plain(const char *text)
{
    while (g_ascii_isprint(*text)) text++;
    if (!g_utf8_validate(text, -1, NULL)) return false;
    for (; *text; text = g_utf8_next_char(text))
        if (!is_plain(g_utf8_get_char(text))) return false;
    return true;
}

char *text_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (is_plain(c))
            g_string_append_unichar(out, c);
        else
            g_string_append_printf(out, "\\u%04x", c);
    }
    return g_string_free(out, FALSE);
}

void text_replace(char **string, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*string);
    *string = copy;
}

const char *text_skip_bom(const char *text, size_t *size)
{
    if (*size < 3 || memcmp(text, "\xef\xbb\xbf", 3) != 0) return text;
    *size -= 3;
    return text + 3;
}

char *text_start(const char *text, long characters)
{
    return g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), characters));
}

json_t *text_as_json(const char *text)
{
    if (!text) return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

bool text_check_name(const char *name, Error *error)
{
    if (!text_is_plain(name)) return error_set(error, "a name must be UTF-8 without control characters");
    glong length = g_utf8_strlen(name, -1);
    if (length < 1 || length > NAME_CHARACTERS_MAX)
        return error_set(error, "a name has 1 to %d characters", NAME_CHARACTERS_MAX);
    gunichar last = g_utf8_get_char(g_utf8_offset_to_pointer(name, length - 1));
    if (g_unichar_isspace(g_utf8_get_char(name)) || g_unichar_isspace(last))
        return error_set(error, "a name cannot start or end with a space");
    return true;
}

/* Unicode's default ignorable code points. GLib's own test misses the fillers and takes every accent. */
static bool is_invisible(gunichar c)
{
    static const gunichar RANGES[][2] = {
        {0x34f, 0x34f},   {0x115f, 0x1160}, {0x17b4, 0x17b5}, {0x180b, 0x180f}, {0x2065, 0x2065},
        {0x3164, 0x3164}, {0xfe00, 0xfe0f}, {0xffa0, 0xffa0}, {0xfff0, 0xfff8}, {0xe0000, 0xe0fff}};
    for (size_t i = 0; i < G_N_ELEMENTS(RANGES); i++)
        if (c >= RANGES[i][0] && c <= RANGES[i][1]) return true;
    return g_unichar_type(c) == G_UNICODE_FORMAT;
}

/* Cyrillic and Greek letters that are drawn as a Latin one, in one case or both. */
static gunichar latin_twin(gunichar c)
{
    static const char TWINS[] = "авеһіјкмнорѕтухсαβεζηικμνορτυχ", LATIN[] = "abehijkmhopstyxcabezhikmnoptyx";
    const char *twin = c < 0x80 ? NULL : g_utf8_strchr(TWINS, -1, c);
    return twin ? (gunichar)LATIN[g_utf8_pointer_to_offset(TWINS, twin)] : c;
}

char *text_name_skeleton(const char *name)
{
    enum { BRAILLE_BLANK = 0x2800 };
    g_autofree char *valid = g_utf8_make_valid(name, -1),
                    *decomposed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD),
                    *folded = g_utf8_casefold(decomposed, -1);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_isspace(c) || c == BRAILLE_BLANK) {
            if (!g_str_has_suffix(kept->str, " ")) g_string_append_c(kept, ' ');
        } else if (!is_invisible(c)) {
            g_string_append_unichar(kept, latin_twin(c));
        }
    }
    /* Again, since what was dropped may have kept two accents out of order. */
    return g_utf8_normalize(g_strstrip(kept->str), -1, G_NORMALIZE_NFKD);
}

bool text_same_name(const char *a, const char *b)
{
    g_autofree char *first = text_name_skeleton(a), *second = text_name_skeleton(b);
    return g_str_equal(first, second);
}

/* Chat reads "NAME: TEXT", so what counts is the letters before any colon. */
static bool passes_for_server(const char *skeleton)
{
    static const char *const SERVER[] = {"server", "服务器", "服務器", "伺服器", NULL};
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = skeleton; *at && *at != ':'; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at))) g_string_append_unichar(letters, g_utf8_get_char(at));
    return g_strv_contains(SERVER, letters->str);
}

bool text_check_new_name(const char *name, Error *error)
{
    if (!text_check_name(name, error)) return false;
    g_autofree char *skeleton = text_name_skeleton(name);
    if (!*skeleton) return error_set(error, "a name must have something in it that shows");
    return !passes_for_server(skeleton) || error_set(error, "that name would pass for the server's");
}

/* Insertions, deletions, replacements and swaps of neighbours, ignoring case. */
static int edit_distance(const char *a, int a_size, const char *b, int b_size)
{
    int cost[COMPARED_BYTES_MAX + 1][COMPARED_BYTES_MAX + 1];
    for (int i = 0; i <= a_size; i++) cost[i][0] = i;
    for (int j = 0; j <= b_size; j++) cost[0][j] = j;
    for (int i = 1; i <= a_size; i++) {
        for (int j = 1; j <= b_size; j++) {
            int differs = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
            cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_size][b_size];
}

/* By the first letter's case and then by spelling, so that the order of offers does not matter. */
static bool wins_tie(const char *candidate, const char *rival, const char *word)
{
    bool starts_alike = candidate[0] == word[0];
    return starts_alike != (rival[0] == word[0]) ? starts_alike : strcmp(candidate, rival) < 0;
}

void nearest_offer(Nearest *nearest, const char *candidate)
{
    size_t word_size = strlen(nearest->word), candidate_size = strlen(candidate);
    if (word_size > COMPARED_BYTES_MAX || candidate_size > COMPARED_BYTES_MAX) return;
    int distance_max = 1 + (int)word_size / 4;
    if (ABS((int)word_size - (int)candidate_size) > distance_max) return;
    int distance = edit_distance(nearest->word, (int)word_size, candidate, (int)candidate_size);
    if (distance > distance_max) return;
    if (!nearest->best || distance < nearest->distance ||
        (distance == nearest->distance && wins_tie(candidate, nearest->best, nearest->word))) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

void nearest_offer_keys(Nearest *nearest, GHashTable *table)
{
    GHashTableIter entries;
    void *key;
    g_hash_table_iter_init(&entries, table);
    while (g_hash_table_iter_next(&entries, &key, NULL)) nearest_offer(nearest, key);
}

bool nearest_error(const Nearest *nearest, const char *kind, Error *error)
{
    if (!nearest->best) return error_set(error, "unknown %s \"%s\"", kind, nearest->word);
    return error_set(error, "unknown %s \"%s\" (did you mean \"%s\"?)", kind, nearest->word, nearest->best);
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void text_sort(GPtrArray *strings)
{
    g_ptr_array_sort(strings, compare_strings);
}
