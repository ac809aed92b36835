#include "common/mission/manifest.h"

#include "common/base/text.h"
#include "common/platform/files.h"
#include "common/tiled/document.h"

enum { MANIFEST_BYTES_MAX = 1 << 20 };

/* Every key that is read. docs/assets.md lists them. */
static const char *const KEYS[] = {"title",   "start",       "requires", "id",    "version", "world",
                                   "players", "titleScreen", "window",   "fonts", "colours", "library"};

static const char *find_key(const char *text, const char *key)
{
    g_autofree char *quoted = g_strdup_printf("\"%s\"", key);
    const char *found = strstr(text, quoted);
    return found ? found : text;
}

/* Jansson keeps no positions, so look for the key in the text. */
char *manifest_locate(const SourceFile *file, const char *group, const char *key)
{
    const char *text = g_bytes_get_data(file->bytes, NULL);
    int line = 1;
    for (const char *found = find_key(group ? find_key(text, group) : text, key); text < found; text++)
        line += *text == '\n';
    return g_strdup_printf("%s:%d", file->label, line);
}

json_t *manifest_parse(SourceFile *file, const char *folder, Error *error)
{
    file->label = g_build_filename(folder, "mission.json", NULL);
    if (!path_exists(file->label)) return json_object();
    file->bytes = file_read(file->label, MANIFEST_BYTES_MAX, error);
    return file->bytes ? document_parse_json(file, error) : NULL;
}

static bool refuse(const SourceFile *file, const char *key, const char *expected, Error *error)
{
    g_autofree char *where = manifest_locate(file, NULL, key);
    return error_set(error, "%s: \"%s\" must be %s", where, key, expected);
}

/* NULL unless it is one short line. A map or a title may well be a number. */
static char *read_line_of_text(const json_t *json)
{
    g_autofree char *text =
        json_is_integer(json) ? json_dumps(json, JSON_ENCODE_ANY) : g_strdup(json_string_value(json));
    if (!text) return NULL;
    g_strstrip(text);
    return *text && strlen(text) <= MISSION_TITLE_BYTES_MAX && text_is_plain(text) ? g_steal_pointer(&text)
                                                                                   : NULL;
}

static bool read_names(GPtrArray *names, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        char *name = read_line_of_text(json_array_get(list, i));
        if (!name) return false;
        g_ptr_array_add(names, name);
    }
    return json_is_array(list);
}

static bool read_id(Manifest *manifest, const json_t *value)
{
    g_free(manifest->id);
    manifest->id = read_line_of_text(value);
    return manifest->id && *manifest->id != '.' && !strpbrk(manifest->id, "/\\");
}

/* 2.0 and "2" can only mean 2. */
static bool read_version(Manifest *manifest, const json_t *value)
{
    g_autofree char *text = json_is_string(value) ? read_line_of_text(value) : NULL;
    guint64 typed;
    double number = json_is_number(value) ? json_number_value(value)
                    : text && g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &typed, NULL)
                        ? (double)typed
                        : -1;
    if (number < 0 || number > MISSION_VERSION_MAX) return false;
    manifest->version = (int32_t)number;
    return manifest->version == number;
}

static bool read_players(Manifest *manifest, json_t *range)
{
    json_int_t least, most;
    if (json_unpack(range, "[II!]", &least, &most) != 0 || least < 1 || most < least || most > INT32_MAX)
        return false;
    manifest->least_players = (int)least;
    manifest->most_players = (int)most;
    return true;
}

static void read_identity(Manifest *manifest, const SourceFile *file, const char *key, const json_t *value)
{
    Error error;
    if (g_ascii_strcasecmp(key, "id") == 0 && !read_id(manifest, value))
        refuse(file, key, "one short line of text in quotes, with no slash and no dot at its start", &error);
    else if (g_ascii_strcasecmp(key, "version") == 0 && !read_version(manifest, value))
        refuse(file, key, "a whole number from 0 to " G_STRINGIFY(MISSION_VERSION_MAX) ", such as 2", &error);
    else if (g_ascii_strcasecmp(key, "players") == 0 && !read_players(manifest, (json_t *)value))
        refuse(file, key, "the least and the most, such as [2, 4]", &error);
    else
        return;
    if (!manifest->identity_fault) manifest->identity_fault = g_strdup(error.text);
}

static bool read_worlds(Manifest *manifest, const SourceFile *file, const char *key, const json_t *value,
                        Error *error)
{
    g_free(manifest->worlds_where);
    manifest->worlds_where = manifest_locate(file, NULL, key);
    json_auto_t *list = json_pack(json_is_array(value) ? "O" : "[O]", value);
    return read_names(manifest->worlds, list) ||
           refuse(file, key, "a path, such as \"maps/land.world\", or a list of them", error);
}

static bool read_field(Manifest *manifest, const SourceFile *file, const char *key, const json_t *value,
                       Error *error)
{
    if (json_is_null(value) || (json_is_string(value) && !json_string_length(value))) return true;
    if (g_ascii_strcasecmp(key, "requires") == 0) {
        g_free(manifest->required_where);
        manifest->required_where = manifest_locate(file, NULL, key);
        return read_names(manifest->required, value) ||
               refuse(file, key, "a list of names, such as [\"weather\"]", error);
    }
    if (g_ascii_strcasecmp(key, "library") == 0) {
        manifest->is_library = json_is_true(value);
        return json_is_boolean(value) || refuse(file, key, "true or false", error);
    }
    if (g_ascii_strcasecmp(key, "world") == 0) return read_worlds(manifest, file, key, value, error);
    read_identity(manifest, file, key, value);
    bool is_start = g_ascii_strcasecmp(key, "start") == 0;
    if (!is_start && g_ascii_strcasecmp(key, "title") != 0) return true;
    if (is_start) {
        g_free(manifest->start_where);
        manifest->start_where = manifest_locate(file, NULL, key);
    }
    char **field = is_start ? &manifest->start : &manifest->title;
    g_free(*field);
    *field = read_line_of_text(value);
    return *field || refuse(file, key, "one short line of text in quotes", error);
}

bool manifest_read(Manifest *manifest, const char *folder, Error *error)
{
    *manifest = (Manifest){.required = g_ptr_array_new_with_free_func(g_free),
                           .worlds = g_ptr_array_new_with_free_func(g_free)};
    g_auto(SourceFile) file = {0};
    json_auto_t *root = manifest_parse(&file, folder, error);
    const char *key;
    json_t *value;
    json_object_foreach (root, key, value)
        if (!read_field(manifest, &file, key, value, error)) return false;
    return root != NULL;
}

void manifest_clear(Manifest *manifest)
{
    g_free(manifest->title);
    g_free(manifest->start);
    g_free(manifest->id);
    g_free(manifest->identity_fault);
    g_free(manifest->start_where);
    g_free(manifest->worlds_where);
    g_clear_pointer(&manifest->worlds, g_ptr_array_unref);
    g_free(manifest->required_where);
    g_clear_pointer(&manifest->required, g_ptr_array_unref);
}

GPtrArray *manifest_list_unknown_keys(const char *folder)
{
    GPtrArray *doubts = g_ptr_array_new_with_free_func(g_free);
    Error error;
    g_auto(SourceFile) file = {0};
    json_auto_t *root = manifest_parse(&file, folder, &error);
    const char *key;
    json_t *value;
    json_object_foreach (root, key, value) {
        Nearest nearest = {key};
        bool known = false;
        for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
            known |= g_ascii_strcasecmp(key, KEYS[i]) == 0;
            nearest_offer(&nearest, KEYS[i]);
        }
        if (known) continue;
        nearest_error(&nearest, "key", &error);
        g_autofree char *where = manifest_locate(&file, NULL, key);
        g_ptr_array_add(doubts, g_strdup_printf("%s: %s", where, error.text));
    }
    return doubts;
}
