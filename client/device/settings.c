#include "client/device/settings.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/platform/files.h"
#include "common/platform/safekeeping.h"

#include <stddef.h>

enum { FORMAT_VERSION = 1, FILE_BYTES_MAX = 65536 };

static const char GENERAL[] = "settings";

static const struct {
    const char *key;
    size_t offset;
    int least, most;
} NUMBERS[] = {
    {"master_volume", offsetof(Settings, master_volume), 0, 100},
    {"music_volume", offsetof(Settings, music_volume), 0, 100},
    {"effects_volume", offsetof(Settings, effects_volume), 0, 100},
    {"scale", offsetof(Settings, scale), 0, SCALE_MAX},
    {"text_size", offsetof(Settings, text_size), TEXT_SIZE_MIN, TEXT_SIZE_MAX},
    {"text_speed", offsetof(Settings, text_speed), 0, TEXT_SPEED_MAX},
    {"hints_seen", offsetof(Settings, hints_seen), 0, G_MAXINT},
};

static const struct {
    const char *key;
    size_t offset;
} SWITCHES[] = {
    {"fullscreen", offsetof(Settings, fullscreen)},
    {"shake", offsetof(Settings, shake)},
    {"flashes", offsetof(Settings, flashes)},
    {"plain_font", offsetof(Settings, plain_font)},
};

static const char *const SLOT_GROUPS[SLOT_COUNT] = {"keys", "other keys", "mouse", "controller"};

Settings settings_defaults(void)
{
    return (Settings){.bindings = bindings_default(),
                      .master_volume = 80,
                      .music_volume = 70,
                      .effects_volume = 80,
                      .text_size = 100,
                      .text_speed = 60,
                      .shake = true,
                      .flashes = true};
}

/* NULL when the key is absent. */
static char *read_word(GKeyFile *file, const char *group, const char *key)
{
    char *word = g_key_file_get_value(file, group, key, NULL);
    return word ? g_strstrip(word) : NULL;
}

static bool read_number(GKeyFile *file, const char *key, int least, int most, int *out, Error *error)
{
    g_autofree char *word = read_word(file, GENERAL, key);
    gint64 number;
    if (!word) return true;
    if (!g_ascii_string_to_signed(word, 10, least, most, &number, NULL))
        return error_set(error, "%s is \"%s\", not a whole number from %d to %d", key, word, least, most);
    *out = (int)number;
    return true;
}

static bool read_switch(GKeyFile *file, const char *key, bool *out, Error *error)
{
    g_autofree char *word = read_word(file, GENERAL, key);
    if (!word) return true;
    *out = g_ascii_strcasecmp(word, "true") == 0;
    return *out || g_ascii_strcasecmp(word, "false") == 0 ||
           error_set(error, "%s is \"%s\", not true or false", key, word);
}

static bool read_language(GKeyFile *file, Settings *settings, Error *error)
{
    g_autofree char *word = read_word(file, GENERAL, "language");
    if (!word) return true;
    if (*word && !language_is_code(word))
        return error_set(error, "language is \"%s\", not a code such as en or zh_CN", word);
    g_strlcpy(settings->language, word, sizeof settings->language);
    return true;
}

/* An action that is newer than the file does not share a key or button that the player has given to another.
 */
static void yield_default(GKeyFile *file, Bindings *bindings, BindingSlot slot, int code)
{
    for (Action action = 0; action < ACTION_REBINDABLE_COUNT; action++)
        for (BindingSlot its = 0; its < SLOT_COUNT; its++)
            if (binding_slots_alike(slot, its) && bindings->code[action][its] == code &&
                !g_key_file_has_key(file, SLOT_GROUPS[its], action_id(action), NULL))
                bindings->code[action][its] = 0;
}

static bool read_bindings(GKeyFile *file, Bindings *bindings, Error *error)
{
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++)
        for (Action action = 0; action < ACTION_REBINDABLE_COUNT; action++) {
            g_autofree char *word = read_word(file, SLOT_GROUPS[slot], action_id(action));
            if (!word) continue;
            int code = binding_parse(slot, word);
            if (code < 0)
                return error_set(error, "%s in [%s] is \"%s\", which is no key or button", action_id(action),
                                 SLOT_GROUPS[slot], word);
            yield_default(file, bindings, slot, code);
            bindings->code[action][slot] = code;
        }
    return true;
}

static GKeyFile *to_key_file(const Settings *settings)
{
    GKeyFile *file = g_key_file_new();
    g_key_file_set_integer(file, GENERAL, "version", FORMAT_VERSION);
    g_key_file_set_value(file, GENERAL, "language", settings->language);
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++)
        g_key_file_set_integer(file, GENERAL, NUMBERS[i].key,
                               G_STRUCT_MEMBER(int, settings, NUMBERS[i].offset));
    for (size_t i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
        g_key_file_set_boolean(file, GENERAL, SWITCHES[i].key,
                               G_STRUCT_MEMBER(bool, settings, SWITCHES[i].offset));
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++)
        for (Action action = 0; action < ACTION_REBINDABLE_COUNT; action++)
            g_key_file_set_value(file, SLOT_GROUPS[slot], action_id(action),
                                 binding_id(slot, settings->bindings.code[action][slot]));
    return file;
}

static char *format_settings(const Settings *settings)
{
    g_autoptr(GKeyFile) file = to_key_file(settings);
    return g_key_file_to_data(file, NULL, NULL);
}

static bool warn_unless_known(const char *path, const char *kind, const char *word, char **known)
{
    if (g_strv_contains((const char *const *)known, word)) return true;
    Nearest nearest = {word};
    for (; *known; known++) nearest_offer(&nearest, *known);
    Error doubt;
    nearest_error(&nearest, kind, &doubt);
    log_warning("%s: %s", path, doubt.text);
    return false;
}

/* Only warnings: one slip must not cost the player all their other choices. */
static void warn_of_unknown_names(GKeyFile *file, const char *path)
{
    Settings defaults = settings_defaults();
    g_autoptr(GKeyFile) model = to_key_file(&defaults);
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL),
                  known_groups = g_key_file_get_groups(model, NULL);
    for (char **group = groups; *group; group++) {
        if (!warn_unless_known(path, "section", *group, known_groups)) continue;
        g_auto(GStrv) keys = g_key_file_get_keys(file, *group, NULL, NULL);
        g_auto(GStrv) known_keys = g_key_file_get_keys(model, *group, NULL, NULL);
        for (char **key = keys; *key; key++) warn_unless_known(path, "setting", *key, known_keys);
    }
}

static bool read_settings(Settings *settings, const char *path, const char *text, Error *error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    GError *cause = NULL;
    if (!g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, &cause))
        return error_take(error, cause);
    int version = 0;
    if (!read_number(file, "version", 1, G_MAXINT, &version, error)) return false;
    if (!version) return error_set(error, "it has no version under [%s]", GENERAL);
    if (version > FORMAT_VERSION)
        return error_set(error, "it has version %d, and this program reads %d", version, FORMAT_VERSION);
    warn_of_unknown_names(file, path);

    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++)
        if (!read_number(file, NUMBERS[i].key, NUMBERS[i].least, NUMBERS[i].most,
                         G_STRUCT_MEMBER_P(settings, NUMBERS[i].offset), error))
            return false;
    for (size_t i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
        if (!read_switch(file, SWITCHES[i].key, G_STRUCT_MEMBER_P(settings, SWITCHES[i].offset), error))
            return false;
    return read_language(file, settings, error) && read_bindings(file, &settings->bindings, error);
}

bool settings_load(Settings *settings, const char *path, Error *error)
{
    *settings = settings_defaults();
    if (!path_exists(path)) return true;
    g_autofree char *text = file_read_text(path, FILE_BYTES_MAX, error);
    if (text && read_settings(settings, path, text, error)) return true;
    if (text) error_wrap(error, "cannot read %s", path);

    *settings = settings_defaults();
    g_autofree char *kept = g_strconcat(path, ".damaged", NULL);
    if (path_exists(kept)) g_free(file_step_aside(kept, &(Error){0}));
    file_rename(path, kept, &(Error){0});
    return false;
}

bool settings_save(const Settings *settings, const char *path, Error *error)
{
    g_autofree char *text = format_settings(settings);
    return file_write(path, text, strlen(text), error);
}

bool settings_equal(const Settings *a, const Settings *b)
{
    g_autofree char *one = format_settings(a), *other = format_settings(b);
    return g_str_equal(one, other);
}
