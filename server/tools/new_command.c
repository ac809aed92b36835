#include "server/tools/new_command.h"

#include "common/assets/assets.h"
#include "common/base/each.h"
#include "common/base/text.h"
#include "common/mission/mission.h"
#include "common/platform/files.h"
#include "common/platform/process.h"

#include <jansson.h>
#include <stdio.h>

enum { ID_NAME_CHARACTERS = 24 };

extern const char BOT_TYPES[];

static bool write_into(const char *folder, const char *relative, const char *data, size_t size, Error *error)
{
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    return file_write_shared(path, data, size, error);
}

/* Takes the JSON. */
static bool write_json(const char *folder, const char *relative, json_t *json, Error *error)
{
    g_autofree char *dump = json_dumps(json, JSON_INDENT(2)), *text = g_strconcat(dump, "\n", NULL);
    json_decref(json);
    return write_into(folder, relative, text, strlen(text), error);
}

/* Copies one part of an installed folder to the same place in the new one. */
static bool copy_part(const char *installed, const char *part, const char *folder, Error *error)
{
    g_autofree char *path = installed_mission_path(installed), *from = real_path(path);
    if (!from) return error_set(error, "%s is not installed", path);
    g_autoptr(GPtrArray) files = mod_list_files(&(Mod){.folder = from}, part);
    FOR_EACH (char, relative, files) {
        g_autofree char *file = g_build_filename(from, relative, NULL);
        g_autoptr(GBytes) bytes = file_read(file, ASSET_BYTES_MAX, error);
        if (!bytes ||
            !write_into(folder, relative, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
            return false;
    }
    return true;
}

static json_t *editor_settings(void)
{
    g_autofree char *path = installed_mission_path(MISSION_BASE "/rules"),
                    *rules = g_filename_display_name(path);
    return json_pack("{ss s[s] s[s]}", "runtime.version", "Lua 5.4", "workspace.library", rules,
                     "diagnostics.disable", "lowercase-global");
}

static bool check_folder(const char *folder, const char *name, Error *error)
{
    g_autoptr(GPtrArray) there = folder_list(folder);
    if (there->len > 0) return error_set(error, "%s is not empty", folder);
    if (path_is_file(folder)) return error_set(error, "%s is a file", folder);
    if (g_str_equal(name, MISSION_BASE)) return error_set(error, "the name \"%s\" is the stock rules'", name);
    return (text_is_plain(name) && strlen(name) <= MISSION_TITLE_BYTES_MAX) ||
           error_set(error, "a mission's name must be plain UTF-8 of at most %d bytes",
                     MISSION_TITLE_BYTES_MAX);
}

/* The id starts with the name, so that a player can tell its saves, and ends in what no other mission's does.
 */
static json_t *make_manifest(const char *name)
{
    g_autofree char *stem =
        g_strdelimit(text_start(name + strspn(name, ". "), ID_NAME_CHARACTERS), "\\", '_');
    g_autofree char *id = g_strdup_printf("%s-%08x", stem, g_random_int());
    return json_pack("{sssissss}", "id", id, "version", 1, "title", name, "start", "meadow");
}

/* The tilesets are copied, so that Tiled opens the maps on any machine and after any move. */
static bool create(const char *folder, Error *error)
{
    g_autofree char *whole = path_absolute(folder, NULL), *name = g_path_get_basename(whole);
    return check_folder(folder, name, error) && copy_part("templates/starter", "", folder, error) &&
           copy_part(MISSION_BASE, "art/tiles", folder, error) &&
           copy_part(MISSION_BASE, "types", folder, error) &&
           write_into(folder, "types/bot.d.lua", BOT_TYPES, strlen(BOT_TYPES), error) &&
           write_json(folder, ".luarc.json", editor_settings(), error) &&
           write_json(folder, "mission.json", make_manifest(name), error);
}

static void print_next_steps(const char *folder)
{
    bool is_plain = g_regex_match_simple("^[\\w./-]+$", folder, G_REGEX_RAW, 0);
    g_autofree char *word = is_plain ? g_strdup(folder) : g_shell_quote(folder),
                    *shown = text_printable(word);
    printf("Made a mission in %s. Next:\n"
           "  wayfare --play %s --watch\n"
           "  wayfare-server check %s\n"
           "  wayfare-bot --local %s %s/tests/kite.lua\n"
           "In Tiled, choose Open Project, and %s/maps.tiled-project.\n",
           shown, shown, shown, shown, shown, shown);
}

int new_command(int argc, char **argv)
{
    g_autoptr(GOptionContext) parser = g_option_context_new("FOLDER");
    g_option_context_set_summary(parser, "Makes a small playable mission in a new or empty folder.");
    if (!process_parse_options(parser, &argc, argv)) return EXIT_USAGE;
    if (argc != 2 || !*argv[1]) return process_usage_error("new needs one folder");
    Error error;
    if (!create(argv[1], &error)) return process_failure(&error);
    print_next_steps(argv[1]);
    return EXIT_SUCCESS;
}
