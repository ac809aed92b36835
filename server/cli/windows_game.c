#include "server/cli/windows_game.h"

#include "common/assets/source.h"
#include "common/base/each.h"
#include "common/mission/archive.h"
#include "common/mission/mission.h"
#include "common/mission/pack.h"
#include "common/platform/files.h"

#define PROGRAM "wayfare.exe"
#define MISSIONS "share/wayfare/missions/"

static const char NEEDED[] =
    "^([^/]+\\.dll$|fonts/|licences/|share/wayfare/locale/|" MISSIONS MISSION_BASE "/)";

static bool add_engine(GPtrArray *files, const char *name, const Mod *engine, Error *error)
{
    g_autoptr(GPtrArray) found = mod_list_files(engine, "");
    FOR_EACH (char, relative, found) {
        bool is_program = g_str_equal(relative, PROGRAM);
        if (!is_program && !g_regex_match_simple(NEEDED, relative, G_REGEX_RAW, 0)) continue;
        g_autofree char *path = g_build_filename(engine->folder, relative, NULL);
        GBytes *bytes = file_read(path, ARCHIVE_BYTES_MAX, error);
        if (!bytes) return false;
        archive_files_add(
            files, g_strconcat(name, "/", is_program ? name : relative, is_program ? ".exe" : "", NULL),
            bytes);
    }
    return true;
}

GBytes *windows_game_zip(const char *name, GBytes *pack, const char *engine, Error *error)
{
    g_autofree char *own = installed_program_path("wayfare"), *own_folder = g_path_get_dirname(own),
                    *folder = real_path(engine ? engine : own_folder),
                    *program = folder ? g_build_filename(folder, PROGRAM, NULL) : NULL;
    const char *fault = path_fault_on_windows(name);
    g_autoptr(GPtrArray) files = archive_files_create();
    if (fault) {
        error_set(error, "Windows cannot have a game called %s, as %s", name, fault);
    } else if (!program || !path_is_file(program)) {
        error_set(error, "%s has no " PROGRAM ": unpack Wayfare for Windows, and give its folder as --engine",
                  engine ? engine : own_folder);
    } else if (add_engine(files, name, &(Mod){.folder = folder}, error)) {
        g_autofree char *place = g_strconcat(name, "/" MISSIONS PACK_OF_OWN_GAME, NULL);
        archive_files_add(files, source_join(".", place), g_bytes_ref(pack));
        return archive_write(files, error);
    }
    return NULL;
}
