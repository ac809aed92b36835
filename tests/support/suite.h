/* What every Check program shares: a main function, and a scratch folder that is also WAYFARE_HOME. */
#pragma once

#include <check.h>
#include <glib.h>

#define SUITE(...)                                                                                           \
    int main(void)                                                                                           \
    {                                                                                                        \
        return suite_run(__FILE__, (const TTest *const[]){__VA_ARGS__, NULL});                               \
    }

#define assert_contains(text, part)                                                                          \
    ck_assert_msg(strstr((text), (part)), "\"%s\" does not contain \"%s\"", (text), (part))

#define ON_WINDOWS (G_DIR_SEPARATOR == '\\')

int suite_run(const char *name, const TTest *const *tests);

/* A path in a folder that is new for each test. Valid until the program ends. */
const char *scratch_path(const char *name);

/* Writes a file there, making its folders, and gives its path. */
const char *scratch_write(const char *name, const char *contents);

/* From now on standard error goes to a scratch file. */
void capture_standard_error(void);

/* All that it has been given since. Valid until the program ends. */
const char *captured_standard_error(void);
