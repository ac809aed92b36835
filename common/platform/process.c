#include "common/platform/process.h"

#include "common/base/log.h"
#include "common/platform/system.h"

#include <stdio.h>

void process_start(const char *program, int argc, char **argv)
{
    g_set_prgname(program);
    system_prepare_process();
    if (argc > 1 && strcmp(argv[1], "--version") == 0) exit(process_print_version());
}

int process_print_version(void)
{
    printf("%s %s\n", g_get_prgname(), WAYFARE_VERSION);
    return EXIT_SUCCESS;
}

bool process_parse_options(GOptionContext *parser, int *argc, char **argv)
{
    g_autoptr(GError) cause = NULL;
    if (g_option_context_parse(parser, argc, &argv, &cause)) return true;
    process_usage_error("%s", cause->message);
    return false;
}

bool process_run(char **words, int64_t deadline, Error *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    RunEnd end = system_run(words, deadline, text, error);
    if (end == RUN_LATE) return error_set(error, "time ran out");
    if (end != RUN_FAILED) return end == RUN_SUCCEEDED;
    const char *prefix = "error: ", *last = g_strrstr(text->str, prefix);
    last = last ? last + strlen(prefix) : "it failed";
    return error_set(error, "%.*s", (int)strcspn(last, "\n"), last);
}

const char *process_variable(const char *name)
{
    return g_getenv(name);
}

int process_usage_error(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *problem = g_strdup_vprintf(format, values);
    va_end(values);
    log_error("%s (see %s --help)", problem, g_get_prgname());
    system_show_failure(problem);
    return EXIT_USAGE;
}

int process_failure(const Error *error)
{
    log_error("%s", error->text);
    system_show_failure(error->text);
    return EXIT_FAILURE;
}
