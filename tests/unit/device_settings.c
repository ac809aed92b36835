#include "client/device/settings.h"
#include "common/platform/files.h"
#include "tests/support/suite.h"

#include <SDL.h>

START_TEST(every_choice_survives_a_restart)
{
    Settings chosen = {bindings_default(), 5, 10, 15, 4, 120, 0, true, false, false, true, 0x55, "zh_CN"},
             read;
    bindings_assign(&chosen.bindings, ACTION_ATTACK, SLOT_PAD, PAD_RIGHT_TRIGGER);
    bindings_assign(&chosen.bindings, ACTION_USE, SLOT_OTHER_KEY, 0);
    const SDL_Scancode awkward[] = {SDL_SCANCODE_EQUALS,      SDL_SCANCODE_BACKSLASH, SDL_SCANCODE_SEMICOLON,
                                    SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_NONUSHASH, SDL_SCANCODE_KP_PLUS};
    for (size_t i = 0; i < G_N_ELEMENTS(awkward); i++)
        bindings_assign(&chosen.bindings, (Action)i, SLOT_KEY, awkward[i]);
    Error error;
    ck_assert(settings_save(&chosen, scratch_path("new folder/settings.ini"), &error));
    ck_assert(settings_load(&read, scratch_path("new folder/settings.ini"), &error));
    ck_assert_mem_eq(&read.bindings, &chosen.bindings, sizeof read.bindings);
    ck_assert(read.master_volume == 5 && read.music_volume == 10 && read.effects_volume == 15 &&
              read.scale == 4);
    ck_assert(read.text_size == 120 && read.text_speed == 0 && read.hints_seen == 0x55 && read.plain_font);
    ck_assert(read.fullscreen && !read.shake && !read.flashes);
    ck_assert_str_eq(read.language, "zh_CN");
}
END_TEST

START_TEST(a_file_from_a_windows_editor_reads_like_a_clean_one)
{
    const char *path =
        scratch_write("settings.ini", "\xef\xbb\xbf# mine\r\n[settings]\r\nversion = 1 \r\n\r\n"
                                      "  scale = 3\r\nshake=False\r\n[keys]\r\nuse = f\r\n");
    Settings read, wanted = settings_defaults();
    wanted.scale = 3;
    wanted.shake = false;
    wanted.bindings.code[ACTION_USE][SLOT_KEY] = SDL_SCANCODE_F;
    wanted.bindings.code[ACTION_TOOL][SLOT_KEY] = 0;
    Error error;
    ck_assert_msg(settings_load(&read, path, &error), "%s", error.text);
    ck_assert(settings_equal(&read, &wanted));
}
END_TEST

START_TEST(a_damaged_file_gives_the_defaults_names_the_cause_and_is_kept)
{
    static const char *const CASES[][2] = {
        {"", "no version"},
        {"\x89PNG", "settings.ini"},
        {"[settings]\nversion=2\n", "version 2"},
        {"[settings]\nversion=1\nmusic_volume=5\ntext_size=900\n", "text_size is \"900\""},
        {"[settings]\nversion=1\nshake=maybe\n", "shake is \"maybe\""},
        {"[settings]\nversion=1\nlanguage=../../x\n", "language"},
        {"[settings]\nversion=1\nscale=2\n[keys]\nuse=Any\n", "use in [keys]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Settings read, defaults = settings_defaults();
        Error error;
        ck_assert(!settings_load(&read, scratch_write("settings.ini", CASES[i][0]), &error));
        assert_contains(error.text, CASES[i][1]);
        ck_assert(settings_equal(&read, &defaults));
        g_autofree char *kept = file_read_text(scratch_path("settings.ini.damaged"), 1000, &error);
        ck_assert_str_eq(kept, CASES[i][0]);
        ck_assert(settings_load(&read, scratch_path("settings.ini"), &error));
    }
    g_autofree char *earlier = file_read_text(scratch_path("settings.ini-3.damaged"), 1000, &(Error){0});
    ck_assert_str_eq(earlier, CASES[1][0]);
}
END_TEST

START_TEST(a_misspelt_name_is_reported_and_the_rest_is_kept)
{
    const char *path = scratch_write(
        "settings.ini", "[settings]\nversion=1\nmusic_volum=5\nscale=3\n[keys]\natack=f\n[mose]\nuse=left\n");
    Settings read, wanted = settings_defaults();
    wanted.scale = 3;
    Error error;
    capture_standard_error();
    ck_assert(settings_save(&wanted, scratch_path("clean.ini"), &error));
    ck_assert(settings_load(&read, scratch_path("clean.ini"), &error));
    ck_assert_str_eq(captured_standard_error(), "");

    ck_assert(settings_load(&read, path, &error));
    ck_assert(settings_equal(&read, &wanted));
    const char *said = captured_standard_error();
    assert_contains(said, "settings.ini: unknown setting \"music_volum\" (did you mean \"music_volume\"?)");
    assert_contains(said, "unknown setting \"atack\" (did you mean \"attack\"?)");
    assert_contains(said, "unknown section \"mose\" (did you mean \"mouse\"?)");
}
END_TEST

START_TEST(a_newer_action_does_not_take_a_key_that_the_player_has_given_to_another)
{
    Settings read;
    Error error;
    ck_assert(settings_load(
        &read,
        scratch_write("settings.ini", "[settings]\nversion=1\n[other keys]\nskill1=F2\n[controller]\nup=↑\n"),
        &error));
    ck_assert_int_eq(read.bindings.code[ACTION_SKILL_1][SLOT_OTHER_KEY], SDL_SCANCODE_F2);
    ck_assert_int_eq(read.bindings.code[ACTION_ADMIT][SLOT_KEY], 0);
    ck_assert_int_eq(read.bindings.code[ACTION_QUICK_USE][SLOT_PAD], 0);
    ck_assert_int_eq(read.bindings.code[ACTION_DENY][SLOT_KEY], SDL_SCANCODE_F4);
}
END_TEST

SUITE(a_newer_action_does_not_take_a_key_that_the_player_has_given_to_another,
      a_misspelt_name_is_reported_and_the_rest_is_kept, every_choice_survives_a_restart,
      a_file_from_a_windows_editor_reads_like_a_clean_one,
      a_damaged_file_gives_the_defaults_names_the_cause_and_is_kept)
