#include "tests/support/suite.h"

#include "common/platform/files.h"
#include "common/platform/process.h"

#include <stdio.h>

static void enter_scratch(void)
{
    g_autofree char *made = g_dir_make_tmp("wayfare-test-XXXXXX", NULL), *folder = real_path(made);
    g_setenv("WAYFARE_HOME", folder, TRUE);
    /* Where a rescued save may go. */
    g_setenv("XDG_RUNTIME_DIR", folder, TRUE);
    g_setenv("TMPDIR", folder, TRUE);
    g_setenv("TMP", folder, TRUE);
}

static void leave_scratch(void)
{
    folder_remove(g_getenv("WAYFARE_HOME"));
}

const char *scratch_path(const char *name)
{
    g_autofree char *path = g_build_filename(g_getenv("WAYFARE_HOME"), name, NULL);
    return g_intern_string(path);
}

const char *scratch_write(const char *name, const char *contents)
{
    Error error;
    const char *path = scratch_path(name);
    ck_assert_msg(file_write(path, contents, strlen(contents), &error), "%s", error.text);
    return path;
}

void capture_standard_error(void)
{
    ck_assert(freopen(scratch_path("standard error"), "wb", stderr));
}

const char *captured_standard_error(void)
{
    fflush(stderr);
    g_autofree char *text = NULL;
    ck_assert(g_file_get_contents(scratch_path("standard error"), &text, NULL, NULL));
    return g_intern_string(text);
}

int suite_run(const char *name, const TTest *const *tests)
{
    process_start(name, 0, NULL);
    Suite *suite = suite_create(name);
    /* A case for each, so that CK_RUN_CASE can choose one. */
    for (; *tests; tests++) {
        TCase *one = tcase_create((*tests)->name);
        tcase_set_timeout(one, 180);
        tcase_add_checked_fixture(one, enter_scratch, leave_scratch);
        tcase_add_test(one, *tests);
        suite_add_tcase(suite, one);
    }

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
