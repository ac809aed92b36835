#include "common/platform/files.h"
#include "tests/support/suite.h"

START_TEST(a_file_that_is_written_once_keeps_its_first_contents_and_leaves_no_draft)
{
    Error error;
    const char *path = scratch_path("钥匙/ключ");
    ck_assert(file_write_once(path, "a\nb", 3, &error) && file_write_once(path, "second", 6, &error));
    g_autofree char *text = file_read_text(path, 100, &error);
    ck_assert_str_eq(text, "a\nb");
    g_autoptr(GPtrArray) names = folder_list(scratch_path("钥匙"));
    ck_assert_int_eq(names->len, 1);
}
END_TEST

START_TEST(a_relative_xdg_folder_is_ignored)
{
    g_autofree char *scratch = g_strdup(g_getenv("WAYFARE_HOME"));
    g_unsetenv("WAYFARE_HOME");
    g_unsetenv("XDG_DATA_HOME");
    g_autofree char *usual = home_path(HOME_DATA, "saves");
    g_setenv("XDG_DATA_HOME", "here", TRUE);
    g_autofree char *found = home_path(HOME_DATA, "saves");
    g_setenv("WAYFARE_HOME", scratch, TRUE);
    ck_assert(g_path_is_absolute(found));
    ck_assert_str_eq(found, usual);
}
END_TEST

START_TEST(the_names_that_windows_cannot_have_are_known_on_every_system)
{
    const char *const bad[] = {"C:/a.png", "a.png:b",  "art/NUL",   "aux/a.png", "con.tar.gz", "Com1.lua",
                               "lpt².wav", "nul .png", "what?.png", "a./b",      "a.png ",     "a\tb"};
    const char *const good[] = {"art/a.png", "../a",  "./a",        "console.lua",
                                "com10.lua", "a.con", "灯/ключ.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) ck_assert_msg(path_fault_on_windows(bad[i]), "%s", bad[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++)
        ck_assert_msg(!path_fault_on_windows(good[i]), "%s", good[i]);
}
END_TEST

SUITE(a_file_that_is_written_once_keeps_its_first_contents_and_leaves_no_draft,
      a_relative_xdg_folder_is_ignored, the_names_that_windows_cannot_have_are_known_on_every_system)
