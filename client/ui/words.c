#include "client/ui/ui_state.h"
#include "common/i18n/language.h"
#include "common/platform/files.h"
#include "common/platform/process.h"

void words_list_catalogs(GPtrArray *paths)
{
    g_autofree char *folder = installed_mission_path("../locale");
    translation_list_files(paths, folder);
}

/* As many as fit. */
static void list_system_languages(char *list, size_t size)
{
    for (const char *const *name = process_languages(); *name; name++)
        if (language_is_code(*name) && !g_str_equal(*name, "C") &&
            strlen(list) + strlen(*name) + sizeof ":en" <= size) {
            g_strlcat(list, *name, size);
            g_strlcat(list, ":", size);
        }
    g_strlcat(list, "en", size);
}

void words_begin(Ui *ui)
{
    Words *words = &ui->words;
    if (words->catalog && g_str_equal(words->chosen, ui->settings->language) &&
        words->skin_revision == ui->skin->revision)
        return;
    words->skin_revision = ui->skin->revision;
    g_strlcpy(words->chosen, ui->settings->language, sizeof words->chosen);
    g_strlcpy(words->language, words->chosen, sizeof words->language);
    if (!*words->language) list_system_languages(words->language, sizeof words->language);
    g_clear_pointer(&words->catalog, translation_destroy);
    words->catalog = translation_create();
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    words_list_catalogs(paths);
    translation_add_files(words->catalog, words->language, paths);
    skin_translate(ui->skin, words->language, words->catalog);
}

void words_end(Ui *ui)
{
    g_ptr_array_set_size(ui->words.frame_strings, 0);
}

const char *ui_language(const Ui *ui)
{
    return ui->words.language;
}

const char *tr(Ui *ui, const char *english)
{
    return translation_get(ui->words.catalog, english);
}

const char *tr_with_pairs(Ui *ui, const char *english, const char *const *pairs)
{
    json_t *values = json_object();
    for (; pairs[0] && pairs[1]; pairs += 2) {
        g_autofree char *valid = g_utf8_make_valid(pairs[1], -1);
        json_object_set_new(values, pairs[0], json_string(valid));
    }
    json_auto_t *text = json_pack("{ssso}", "text", english, "values", values);
    return tr_json(ui, text);
}

const char *tr_json(Ui *ui, const json_t *text)
{
    return ui_keep(ui, translation_render(ui->words.catalog, text));
}

const char *ui_text(Ui *ui, const Connection *connection, const json_t *text)
{
    return ui_keep(ui, translation_render(connection_translation(connection), text));
}

const char *ui_keep(Ui *ui, char *text)
{
    g_ptr_array_add(ui->words.frame_strings, text);
    return text;
}

const char *ui_format(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return ui_keep(ui, text);
}
