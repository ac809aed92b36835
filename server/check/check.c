#include "server/check/check.h"

#include "common/base/each.h"
#include "common/mission/manifest.h"
#include "common/platform/files.h"

static void free_finding(void *data)
{
    Finding *finding = data;
    g_free(finding->file);
    g_free(finding->message);
    g_free(finding);
}

static int compare_findings(const void *first, const void *second)
{
    const Finding *a = *(Finding *const *)first, *b = *(Finding *const *)second;
    int by_file = g_strcmp0(a->file, b->file);
    return by_file ? by_file : a->line - b->line;
}

static void check_outside_files(Check *check)
{
    FOR_EACH (char, file, check->content->outside)
        check_report(check, SEVERITY_WARNING,
                     "%s: it is outside the mission and its mods, so hosting is refused until it is moved "
                     "in, or the host gives --allow-folder",
                     file);
}

static void check_manifests(Check *check)
{
    FOR_EACH (Mod, mod, check->content->mission->mods) {
        g_autoptr(GPtrArray) doubts = manifest_list_unknown_keys(mod->folder);
        FOR_EACH (char, doubt, doubts) check_report(check, SEVERITY_WARNING, "%s", doubt);
    }
}

static void check_content(Check *check)
{
    Error error;
    if (!(check->sources = sources_read(check->content->mission, &error)))
        check_report(check, SEVERITY_ERROR, "%s", error.text);
    check->outlines = check->sources ? outlines_read(check->sources) : g_ptr_array_new();
    check_learn_files(check);
    check_learn_uses(check);
    if (check->sources) check->annotations = annotations_read(check->content->mission, check->sources);
    if (check->sources) check_scripts(check);
    check_calls(check);
    check_views(check);
    check_lasting(check);
    check_limits(check);
    check_arguments(check);
    check_variables(check);
    check_unused(check);
    check_maps(check);
    check_unread(check);
    check_reach(check);
    check_manifests(check);
    check_media(check);
    check_sheets(check);
    check_translations(check);
    check_outside_files(check);
}

/* NULL unless `path` is a file in the maps/ of a mission that opens. */
static char *find_mission_of(const char *path, const char *mods)
{
    g_autofree char *real = path && path_is_file(path) ? real_path(path) : NULL;
    if (!real) return NULL;
    g_autofree char *folder = path_absolute("../..", real);
    Error unused;
    g_autoptr(Mission) mission = mission_open(folder, mods, &unused);
    if (!mission) return NULL;
    FOR_EACH (MissionMap, map, mission->maps) {
        g_autofree char *own = g_build_filename(map->folder, map->path, NULL);
        if (g_str_equal(own, real)) return g_steal_pointer(&folder);
    }
    return NULL;
}

/* A map that cannot be read keeps every finding, as the cause may lie in a tileset. */
static void narrow_to_map(Check *check, const char *path, bool in_mission)
{
    Error unused;
    g_autofree char *name = source_stem(path);
    check->level = content_find_level(check->content, name, &unused);
    if (!check->level || !in_mission) return;
    for (guint i = check->findings->len; i-- > 0;)
        if (g_strcmp0(((Finding *)check->findings->pdata[i])->file, check->level->map->label) != 0)
            g_ptr_array_remove_index(check->findings, i);
}

Check *check_run(const char *mission, const char *mods)
{
    Check *check = g_new0(Check, 1);
    check->findings = g_ptr_array_new_with_free_func(free_finding);
    check->said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    check->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    Error error;
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *owner = find_mission_of(mission, mods);
    check->content = content_survey(owner ? owner : mission, mods, faults, &error);
    if (!check->content) {
        check_report(check, SEVERITY_ERROR, "%s", error.text);
        check->unreadable = true;
        return check;
    }
    FOR_EACH (char, fault, faults) check_report(check, SEVERITY_ERROR, "%s", fault);
    check_content(check);
    check_drop_meant(check);
    if (owner || check->content->mission->bare) {
        narrow_to_map(check, mission, owner);
        check->unreadable = !check->level;
    }
    g_ptr_array_sort(check->findings, compare_findings);
    return check;
}

void check_destroy(Check *check)
{
    g_clear_pointer(&check->outlines, g_ptr_array_unref);
    g_clear_pointer(&check->annotations, annotations_destroy);
    g_clear_pointer(&check->sources, sources_destroy);
    content_destroy(check->content);
    g_ptr_array_unref(check->findings);
    g_hash_table_unref(check->said);
    g_hash_table_unref(check->names);
    g_free(check);
}
