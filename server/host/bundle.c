#include "server/host/bundle.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "server/host/trial.h"

/* A name that is also a path from here is made absolute, so that it means the same from any folder. */
static char *lasting_name(const char *name)
{
    return g_file_test(name, G_FILE_TEST_EXISTS) ? g_canonicalize_filename(name, NULL) : g_strdup(name);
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

Bundle *bundle_load(const char *mission, const char *mods, Error *error)
{
    g_autoptr(Bundle) bundle = g_new0(Bundle, 1);
    bundle->path = mission ? lasting_name(mission) : g_strdup(MISSION_DEFAULT);
    bundle->mods = lasting_names(mods);
    if (!(bundle->content = content_load(mission, mods && *mods ? mods : NULL, error))) return NULL;
    if (!(bundle->sources = sources_read(bundle->content->mission, error))) return NULL;
    FOR_EACH (Level, level, bundle->content->levels)
        FOR_EACH (char, problem, level->problems) log_warning("%s", problem);
    return g_steal_pointer(&bundle);
}

void bundle_destroy(Bundle *bundle)
{
    g_clear_pointer(&bundle->sources, sources_destroy);
    g_clear_pointer(&bundle->content, content_destroy);
    g_free(bundle->path);
    g_free(bundle->mods);
    g_free(bundle);
}

char *bundle_resolve(const Bundle *bundle, const char *name)
{
    g_autofree char *beside = g_build_filename(bundle->path, "..", name, NULL);
    char *path = g_canonicalize_filename(beside, "/");
    if (g_path_is_absolute(bundle->path) && g_file_test(path, G_FILE_TEST_EXISTS)) return path;
    g_free(path);
    return g_strdup(name);
}

/* Starts the mission in a world of its own, silently, to learn whether it would start in the real one. */
static bool bundle_rehearse(Bundle *bundle, char *const *args, Error *error)
{
    g_auto(Trial) trial = trial_begin(bundle->content, bundle->sources, PRINT_NOTHING);
    if (!script_load(trial.script, error)) return false;
    script_catch_up(trial.script, args);
    return script_begin_mission(trial.script, error);
}

struct BundleJob {
    char *mission, *mods, **args;
    GThread *thread;
    int done;
    Error error;
};

static void *work(void *data)
{
    BundleJob *job = data;
    Bundle *bundle = bundle_load(job->mission, job->mods, &job->error);
    if (bundle && !bundle_rehearse(bundle, job->args, &job->error)) g_clear_pointer(&bundle, bundle_destroy);
    g_atomic_int_set(&job->done, true);
    return bundle;
}

BundleJob *bundle_job_start(const char *mission, const char *mods, char *const *args)
{
    BundleJob *job = g_new(BundleJob, 1);
    *job = (BundleJob){g_strdup(mission), g_strdup(mods), g_strdupv((char **)args)};
    job->thread = g_thread_new("loader", work, job);
    return job;
}

bool bundle_job_is_done(BundleJob *job)
{
    return g_atomic_int_get(&job->done);
}

Bundle *bundle_job_finish(BundleJob *job, Error *error)
{
    Bundle *bundle = g_thread_join(job->thread);
    *error = job->error;
    g_free(job->mission);
    g_free(job->mods);
    g_strfreev(job->args);
    g_free(job);
    return bundle;
}
