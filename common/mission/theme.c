#include "common/mission/theme.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/mission/manifest.h"

typedef struct {
    bool (*allows)(const json_t *value);
    const char *expected;
} Kind;

static bool is_line(const json_t *value)
{
    const char *text = json_string_value(value);
    return text && strlen(text) <= MISSION_TITLE_BYTES_MAX && text_is_plain(text);
}

static bool is_side(const json_t *value)
{
    return is_line(value) &&
           g_strv_contains((const char *[]){"left", "centre", "right", NULL}, json_string_value(value));
}

static bool is_colour(const json_t *value)
{
    return json_string_length(value) == strlen("#rrggbb") &&
           colour_parse_hex(json_string_value(value), &(uint32_t){0});
}

static bool is_font_name(const json_t *value)
{
    return is_line(value) && json_string_length(value) > 0;
}

static bool is_font(const json_t *value)
{
    size_t count = json_array_size(value), good = 0;
    while (good < count && is_font_name(json_array_get(value, good))) good++;
    return is_font_name(value) || (count >= 1 && count <= THEME_FONT_SIZES_MAX && good == count);
}

static const Kind LINE = {is_line, "one short line of text in quotes"},
                  SIDE = {is_side, "\"left\", \"centre\" or \"right\""},
                  COLOUR = {is_colour, "a colour such as \"#41e0c8\""},
                  FONT = {is_font, "the name of a font in quotes, or a list of up to four"};

typedef struct {
    const char *group, *key;
    const Kind *kind;
} Setting;

static Setting setting_of(ThemeKey key)
{
    static const Setting SETTINGS[THEME_COLOURS] = {
        [THEME_PICTURE] = {"titleScreen", "picture", &LINE},
        [THEME_LOGO] = {"titleScreen", "logo", &LINE},
        [THEME_TAGLINE] = {"titleScreen", "tagline", &LINE},
        [THEME_MUSIC] = {"titleScreen", "music", &LINE},
        [THEME_MENU] = {"titleScreen", "menu", &SIDE},
        [THEME_WINDOW_TITLE] = {"window", "title", &LINE},
        [THEME_ICON] = {"window", "icon", &LINE},
        [THEME_TEXT_FONT] = {"fonts", "text", &FONT},
        [THEME_HEADING_FONT] = {"fonts", "heading", &FONT},
        [THEME_TITLE_FONT] = {"fonts", "title", &FONT},
    };
    static const char *const SWATCHES[SWATCH_COUNT] = {COLOUR_NAMES, "focus", "key"};
    return key < THEME_COLOURS ? SETTINGS[key] : (Setting){"colours", SWATCHES[key - THEME_COLOURS], &COLOUR};
}

typedef struct {
    Theme *theme;
    const SourceFile *file;
    GPtrArray *faults, *doubts;
} Reader;

static void complain(GPtrArray *messages, const char *where, const Error *error)
{
    if (messages)
        g_ptr_array_add(messages, g_strdup_printf("%s: %s", where, error->text));
    else
        log_warning("%s: %s", where, error->text);
}

static void read_setting(const Reader *reader, const char *group, const char *name, json_t *value)
{
    g_autofree char *where = manifest_locate(reader->file, group, name);
    Nearest nearest = {name};
    Error error;
    for (ThemeKey key = 0; key < THEME_KEY_COUNT; key++) {
        Setting setting = setting_of(key);
        if (g_ascii_strcasecmp(group, setting.group) != 0) continue;
        nearest_offer(&nearest, setting.key);
        if (g_ascii_strcasecmp(name, setting.key) != 0) continue;
        if (setting.kind->allows(value)) {
            json_decref(reader->theme->values[key]);
            reader->theme->values[key] = json_incref(value);
            text_replace(&reader->theme->places[key], where);
        } else if (!json_is_null(value)) {
            error_set(&error, "\"%s\" in \"%s\" must be %s", name, group, setting.kind->expected);
            complain(reader->faults, where, &error);
        }
        return;
    }
    nearest_error(&nearest, "key", &error);
    complain(reader->doubts, where, &error);
}

static bool is_group(const char *name)
{
    for (ThemeKey key = 0; key < THEME_KEY_COUNT; key++)
        if (g_ascii_strcasecmp(name, setting_of(key).group) == 0) return true;
    return false;
}

static void read_groups(const Reader *reader, json_t *root)
{
    const char *group, *name;
    json_t *settings, *value;
    json_object_foreach (root, group, settings) {
        if (!is_group(group)) continue;
        json_object_foreach (settings, name, value) read_setting(reader, group, name, value);
        if (json_is_object(settings) || json_is_null(settings)) continue;
        Error error;
        g_autofree char *where = manifest_locate(reader->file, NULL, group);
        error_set(&error, "\"%s\" must hold keys of its own, in braces", group);
        complain(reader->faults, where, &error);
    }
}

Theme theme_gather(const Mission *mission, GPtrArray *faults, GPtrArray *doubts)
{
    Theme theme = {0};
    FOR_EACH (Mod, mod, mission->mods) {
        g_auto(SourceFile) file = {0};
        json_auto_t *root = manifest_parse(&file, mod->folder, &(Error){0});
        read_groups(&(Reader){&theme, &file, faults, doubts}, root);
    }
    return theme;
}

char *theme_encode(const Theme *theme)
{
    json_auto_t *list = json_array();
    for (ThemeKey key = 0; key < THEME_KEY_COUNT; key++)
        json_array_append(list, theme->values[key] ? theme->values[key] : json_null());
    return json_dumps(list, JSON_COMPACT);
}

Theme theme_decode(const char *text)
{
    Theme theme = {0};
    json_auto_t *list = json_loads(text, 0, NULL);
    for (ThemeKey key = 0; key < THEME_KEY_COUNT; key++) {
        json_t *value = json_array_get(list, key);
        if (setting_of(key).kind->allows(value)) theme.values[key] = json_incref(value);
    }
    return theme;
}

void theme_clear(Theme *theme)
{
    for (ThemeKey key = 0; key < THEME_KEY_COUNT; key++) {
        json_decref(theme->values[key]);
        g_free(theme->places[key]);
    }
    *theme = (Theme){0};
}

const char *theme_text(const Theme *theme, ThemeKey key)
{
    const char *text = json_string_value(theme->values[key]);
    return text ? text : "";
}

const char *theme_font(const Theme *theme, ThemeKey key, int size)
{
    const json_t *value = theme->values[key];
    return json_string_value(json_is_string(value) && size == 0 ? value
                                                                : json_array_get(value, (size_t)size));
}

int theme_system_font(const char *name)
{
    static const char *const NAMES[] = {"sans", "serif", "mono"};
    for (int i = 0; i < (int)G_N_ELEMENTS(NAMES); i++)
        if (g_str_equal(name, NAMES[i])) return i;
    return -1;
}

uint32_t theme_colour(const Theme *theme, Swatch swatch)
{
    static const uint32_t STOCK[SWATCH_COUNT] = {0xfff6dd, 0xc8ccc8, 0x999fab, 0x6e7187, 0xfbd560, 0xb7d36e,
                                                 0xe8684a, 0x8fd6d4, 0x1b1528, 0x332b45, 0x7a2340, 0xe9d8ae};
    uint32_t rgba;
    return colour_parse_hex(theme_text(theme, (ThemeKey)(THEME_COLOURS + swatch)), &rgba) ? rgba >> 8
                                                                                          : STOCK[swatch];
}
