#include "server/game/loaded_mission.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/platform/files.h"
#include "common/platform/worker.h"
#include "server/game/trial.h"

/* A name that is also a path from here is made absolute, so that it means the same from any folder. */
static char *lasting_name(const char *name)
{
    return path_exists(name) ? path_absolute(name, NULL) : g_strdup(name);
}

static char *lasting_names(const char *list)
{
    g_auto(GStrv) names = g_strsplit(list ? list : "", ",", -1);
    for (char **name = names; *name; name++) {
        g_autofree char *given = *name;
        *name = lasting_name(g_strstrip(given));
    }
    return g_strjoinv(",", names);
}

LoadedMission *loaded_mission_read(const char *mission, const char *mods, Error *error)
{
    g_autoptr(LoadedMission) loaded = g_new0(LoadedMission, 1);
    loaded->path = mission ? lasting_name(mission) : g_strdup(MISSION_DEFAULT);
    loaded->mods = lasting_names(mods);
    loaded->reader = asset_reader_create();
    if (!(loaded->content = content_load(mission, mods && *mods ? mods : NULL, error))) return NULL;
    if (!(loaded->sources = sources_read(loaded->content->mission, error))) return NULL;
    loaded->version = loaded->content->mission->version;
    FOR_EACH (Level, level, loaded->content->levels)
        FOR_EACH (char, problem, level->problems) log_warning("%s", problem);
    return g_steal_pointer(&loaded);
}

void loaded_mission_destroy(LoadedMission *loaded)
{
    asset_reader_destroy(loaded->reader);
    g_clear_pointer(&loaded->sources, sources_destroy);
    g_clear_pointer(&loaded->content, content_destroy);
    g_free(loaded->path);
    g_free(loaded->mods);
    g_free(loaded);
}

char *loaded_mission_resolve(const LoadedMission *loaded, const char *name)
{
    g_autofree char *beside = g_build_filename(loaded->path, "..", name, NULL);
    char *path = path_absolute(beside, "/");
    if (g_path_is_absolute(loaded->path) && path_exists(path)) return path;
    g_free(path);
    return g_strdup(name);
}

/* Starts the mission in a world of its own, silently, to learn whether it would start in the real one. */
static bool rehearse(LoadedMission *loaded, char *const *args, Error *error)
{
    g_auto(Trial) trial = trial_begin(loaded->content, loaded->sources, PRINT_NOTHING);
    if (!script_load(trial.script, error)) return false;
    script_catch_up(trial.script, args);
    return script_begin_mission(trial.script, error);
}

struct MissionLoad {
    char *mission, *mods, **args;
    Worker worker;
    LoadedMission *loaded;
    Error error;
};

static int64_t work(void *data)
{
    MissionLoad *job = data;
    LoadedMission *loaded = loaded_mission_read(job->mission, job->mods, &job->error);
    if (loaded && !rehearse(loaded, job->args, &job->error)) g_clear_pointer(&loaded, loaded_mission_destroy);
    job->loaded = loaded;
    return WORKER_DONE;
}

MissionLoad *mission_load_start(const char *mission, const char *mods, char *const *args)
{
    MissionLoad *job = g_new(MissionLoad, 1);
    *job = (MissionLoad){g_strdup(mission), g_strdup(mods), g_strdupv((char **)args)};
    worker_start(&job->worker, "loader", work, job);
    return job;
}

bool mission_load_is_done(MissionLoad *job)
{
    return worker_poll(&job->worker);
}

LoadedMission *mission_load_finish(MissionLoad *job, Error *error)
{
    worker_finish(&job->worker);
    LoadedMission *loaded = job->loaded;
    *error = job->error;
    g_free(job->mission);
    g_free(job->mods);
    g_strfreev(job->args);
    g_free(job);
    return loaded;
}
