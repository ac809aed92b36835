#include "server/admin/check.h"

#include "common/base/each.h"

static void free_finding(void *data)
{
    Finding *finding = data;
    g_free(finding->file);
    g_free(finding->message);
    g_free(finding);
}

/* Lua calls a file "MOD/PATH". NULL when `name` is no file. */
static char *find_file(const Check *check, const char *name)
{
    if (g_path_is_absolute(name)) return g_file_test(name, G_FILE_TEST_EXISTS) ? g_strdup(name) : NULL;
    if (!check->content) return NULL;
    FOR_EACH (Mod, mod, check->content->mission->mods) {
        size_t length = strlen(mod->name);
        if (strncmp(name, mod->name, length) != 0 || name[length] != '/') continue;
        g_autofree char *path = g_build_filename(mod->folder, name + length, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS)) return g_steal_pointer(&path);
    }
    return NULL;
}

/* A path may hold colons itself, so each is tried. Gives the rest of the text. */
static const char *read_place(const Check *check, const char *text, Finding *finding)
{
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        g_autofree char *name = g_strndup(text, (size_t)(colon - text));
        if (!(finding->file = find_file(check, name))) continue;
        char *end;
        long line = strtol(colon + 1, &end, 10);
        finding->line = *end == ':' ? (int)line : 0;
        const char *rest = finding->line ? end + 1 : colon + 1;
        return rest + strspn(rest, " ");
    }
    return text;
}

void check_report(Check *check, Severity severity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_hash_table_add(check->said, text)) return;
    Finding *finding = g_new(Finding, 1);
    *finding = (Finding){severity};
    finding->message = g_strdup(read_place(check, text, finding));
    g_ptr_array_add(check->findings, finding);
}

static int compare_findings(const void *first, const void *second)
{
    const Finding *a = *(Finding *const *)first, *b = *(Finding *const *)second;
    int by_file = g_strcmp0(a->file, b->file);
    return by_file ? by_file : a->line - b->line;
}

Check *check_run(const char *mission, const char *mods)
{
    Check *check = g_new(Check, 1);
    *check = (Check){NULL, g_ptr_array_new_with_free_func(free_finding),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    Error error;
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    check->content = content_survey(mission, mods, faults, &error);
    if (!check->content) {
        check_report(check, SEVERITY_ERROR, "%s", error.text);
        return check;
    }
    FOR_EACH (char, fault, faults) check_report(check, SEVERITY_ERROR, "%s", fault);
    FOR_EACH (Level, level, check->content->levels) {
        FOR_EACH (char, problem, level->problems) check_report(check, SEVERITY_ERROR, "%s", problem);
        FOR_EACH (char, doubt, level->doubts) check_report(check, SEVERITY_WARNING, "%s", doubt);
    }
    g_ptr_array_sort(check->findings, compare_findings);
    return check;
}

void check_destroy(Check *check)
{
    content_destroy(check->content);
    g_ptr_array_unref(check->findings);
    g_hash_table_unref(check->said);
    g_free(check);
}
