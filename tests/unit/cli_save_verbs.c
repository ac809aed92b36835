#include "common/base/log.h"
#include "common/platform/files.h"
#include "db/save.h"
#include "server/cli/save_command.h"
#include "server/embed.h"
#include "tests/support/suite.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define FIXTURES SOURCE_DIR "/tests/fixtures/"

static void keep_line(G_GNUC_UNUSED LogLevel level, const char *line, void *lines)
{
    g_string_append_printf(lines, "%s\n", line);
}

/* Runs `save LINE` in the scratch folder. Gives its output when it succeeds, and otherwise its log. */
static const char *save(int exit_code, const char *line)
{
    g_autofree char *command = g_strconcat("save ", line, NULL);
    g_auto(GStrv) argv = NULL;
    int argc;
    ck_assert(g_shell_parse_argv(command, &argc, &argv, NULL));
    ck_assert_int_eq(g_chdir(scratch_path("")), 0);
    ck_assert(freopen("output", "wb", stdout));
    g_autoptr(GString) logged = g_string_new(NULL);
    log_redirect(keep_line, logged);
    int code = save_command(argc, argv);
    log_redirect(NULL, NULL);
    ck_assert_msg(code == exit_code, "%s exited %d: %s", command, code, logged->str);
    Error error;
    g_autofree char *output = file_read_text("output", 1 << 20, &error);
    return g_intern_string(code ? logged->str : output);
}

/* The answer, or one field of it, as compact JSON in which ' stands for ". */
static const char *ask(const char *line, const char *field)
{
    g_autofree char *command = g_strconcat(line, " --json", NULL);
    json_auto_t *json = json_loads(save(0, command), 0, NULL);
    ck_assert(json);
    g_autofree char *text =
        json_dumps(field ? json_object_get(json, field) : json, JSON_COMPACT | JSON_ENCODE_ANY);
    return g_intern_string(g_strdelimit(text, "\"", '\''));
}

static void import_sample(const char *file)
{
    json_auto_t *json = json_load_file(FIXTURES "format-1.json", 0, NULL);
    json_object_set_new(json, "wayfare_save", json_integer(1));
    json_dump_file(json, scratch_path("sample.json"), 0);
    g_autofree char *command = g_strdup_printf("import '%s' sample.json", file);
    save(0, command);
}

static void assert_says(int exit_code, const char *line, const char *part)
{
    const char *said = save(exit_code, line);
    assert_contains(said, part);
}

START_TEST(reports_give_tables_to_people_and_json_to_programs)
{
    import_sample("w.db");
    assert_says(0, "players w.db", "\n小满        yard  -3.5  12.0  1m 05s  ");
    assert_says(0, "info w.db", "banned  Troll");
    assert_says(0, "check w.db", "ok, format 2");
    assert_says(0, "show w.db Ann", "tray (key item)      1\n");
    ck_assert(!strchr(save(0, "show w.db Ann"), '\x1b'));
    assert_contains(ask("players w.db", NULL), "[{'name':'Ann',");
    ck_assert_str_eq(ask("info w.db", "mods"), "'lanterns,rain'");
    ck_assert_str_eq(ask("show w.db Ann", "y"), "7.25");
    ck_assert_str_eq(ask("show w.db Ann", "items"), "{'gold':120,'potion':3,'tray':1}");
    ck_assert_str_eq(ask("show w.db world", "vars"), "{'bell':true,'tide':2.0}");
}
END_TEST

START_TEST(give_and_take_change_the_right_bag)
{
    import_sample("w.db");
    assert_says(0, "give w.db Ann gold 5", "Ann now has 125 gold");
    save(0, "take w.db Ann potion 3");
    save(0, "give w.db 小满 tray");
    ck_assert_str_eq(ask("show w.db Ann", "items"), "{'gold':125,'tray':2}");
    save(0, "take w.db Ann tray 2");
    ck_assert_str_eq(ask("show w.db 小满", "items"), "{'gold':999999999}");
}
END_TEST

START_TEST(without_its_mission_a_move_goes_to_a_maps_start_or_a_spawn_and_not_to_a_point)
{
    import_sample("w.db");
    assert_says(0, "move w.db Ann yard", "yard at 8.5, 2.5");
    assert_says(0, "move w.db Ann yard gate", "yard at 1.5, 9.5");
    save(0, "move w.db \"Zoë O'Neil\" inn start");
    assert_contains(ask("show w.db \"Zoë O'Neil\"", NULL), "'mission':'harbour','map':'inn','x':5.5,'y':5.5");
    const char *before = save(0, "export w.db");
    assert_says(1, "move w.db Ann inn -2.5 3", "needs the mission \"harbour\"");
    ck_assert_str_eq(save(0, "export w.db"), before);
}
END_TEST

START_TEST(variables_keep_the_type_that_was_typed)
{
    import_sample("w.db");
    save(0, "var w.db world tide -7");
    assert_says(0, "var w.db world tide -7", "tide is now -7");
    save(0, "var w.db world bell nil");
    save(0, "var w.db world code '\"7\"'");
    save(0, "var w.db -- 小满 mood --calm");
    ck_assert_str_eq(ask("show w.db world", "vars"), "{'code':'7','tide':-7}");
    ck_assert_str_eq(ask("var w.db 小满 mood", "value"), "'--calm'");
    ck_assert_str_eq(save(0, "var w.db Ann tenth"), "0.1\n");
    ck_assert_str_eq(save(0, "var w.db Ann unheard"), "nil\n");
}
END_TEST

START_TEST(a_renamed_character_keeps_everything)
{
    import_sample("w.db");
    const char *before = save(0, "export w.db");
    save(0, "rename w.db Ann '安 娜'");
    ck_assert_str_eq(ask("show w.db '安 娜'", "items"), "{'gold':120,'potion':3,'tray':1}");
    ck_assert(!strstr(ask("export w.db", "states"), "Ann"));
    save(0, "rename w.db '安 娜' Ann");
    ck_assert_str_eq(save(0, "export w.db"), before);
    save(0, "release w.db Ann");
    ck_assert_str_eq(ask("show w.db Ann", "owner"), "''");
}
END_TEST

START_TEST(a_removal_and_a_restore_can_both_be_undone)
{
    import_sample("w.db");
    const char *before = save(0, "export w.db");
    save(0, "remove w.db Ann");
    const char *after = save(0, "export w.db");
    ck_assert(!strstr(after, "\"character\": \"Ann\"") && !strstr(after, "\"name\": \"Ann\""));
    assert_says(0, "backups w.db", "before-remove");
    save(0, "restore w.db 1");
    ck_assert_str_eq(save(0, "export w.db"), before);
    save(0, "restore w.db 2");
    ck_assert_str_eq(save(0, "export w.db"), after);
}
END_TEST

START_TEST(a_damaged_save_fails_its_check_and_is_restored)
{
    import_sample("my sävé.db");
    const char *before = save(0, "export 'my sävé.db'");
    save(0, "backup 'my sävé.db' 'the 备份.db'");
    ck_assert_int_eq(truncate("my sävé.db", 9000), 0);
    assert_says(1, "check 'my sävé.db'", "cut short");
    assert_says(1, "restore 'the 备份.db' 'my sävé.db'", "cut short");
    assert_says(0, "restore 'my sävé.db' 'the 备份.db'", "-damaged.db");
    ck_assert_str_eq(save(0, "export 'my sävé.db'"), before);
}
END_TEST

START_TEST(export_then_import_changes_nothing_even_through_a_windows_editor)
{
    import_sample("w.db");
    const char *exported = save(0, "export w.db");
    g_autoptr(GString) edited = g_string_new(exported);
    g_string_replace(edited, "\n", "\r\n", 0);
    scratch_write("w.json", g_string_prepend(edited, "\xef\xbb\xbf")->str);
    save(0, "give w.db Ann gold 1");
    assert_says(0, "import w.db w.json", "before-import");
    ck_assert_str_eq(save(0, "export w.db"), exported);
}
END_TEST

START_TEST(mistakes_are_named_and_change_nothing)
{
    static const struct {
        int exit_code;
        const char *line, *said;
    } CASES[] = {
        {2, "", "needs a verb"},
        {2, "plyers w.db", "did you mean \"players\""},
        {2, "show w.db", "save show FILE NAME"},
        {2, "list --xml", "unknown option"},
        {2, "give w.db Ann gold -1", "COUNT"},
        {2, "give w.db Ann gold 1.5", "COUNT"},
        {2, "move w.db Ann inn nan 1", "X and Y"},
        {2, "move w.db Ann inn 1,5 1", "X and Y"},
        {1, "players none.db", "no such file"},
        {1, "give none.db Ann gold 1", "no such file"},
        {1, "backups none.db", "no save"},
        {1, "show w.db Anm", "did you mean \"Ann\""},
        {1, "give w.db Ann potoin 1", "did you mean \"potion\""},
        {1, "give w.db 小满 gold 1", "at most"},
        {1, "take w.db Ann gold 121", "only 120"},
        {1, "move w.db Ann yrad", "did you mean \"yard\""},
        {1, "move w.db Ann inn gate", "unknown spawn"},
        {1, "rename w.db Ann 小满", "already"},
        {1, "rename w.db Ann ' Ann'", "space"},
        {1, "backup w.db w.db", "exists already"},
        {1, "restore w.db 5", "no backup number 5"},
        {1, "restore w.db sample.json", "not a Wayfare save"},
        {1, "import w.db empty.json", "not from `save export`"},
        {1, "import w.db broken.json", "line 2"},
        {1, "import w.db twice.json", "same name"},
        {1, "import sample.json sample.json", "not a Wayfare save"},
    };
    import_sample("w.db");
    scratch_write("empty.json", "{}");
    scratch_write("broken.json", "{\n\"wayfare_save\" 1}");
    scratch_write("twice.json",
                  "{\"wayfare_save\": 1, \"characters\": [{\"name\": \"A\"}, {\"name\": \"A\"}]}");
    const char *before = save(0, "export w.db");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_says(CASES[i].exit_code, CASES[i].line, CASES[i].said);
    ck_assert_str_eq(save(0, "export w.db"), before);
    ck_assert_str_eq(ask("backups w.db", NULL), "[]");
    ck_assert(!g_file_test("none.db", G_FILE_TEST_EXISTS));
    assert_says(0, "--help", "restore FILE BACKUP");
}
END_TEST

START_TEST(a_live_save_is_read_and_backed_up_but_edited_only_at_its_console)
{
    Error error;
    import_sample("w.db");
    g_autoptr(Save) server = save_open("w.db", SAVE_EDIT, NULL, &error);
    g_autoptr(Records) batch = records_create();
    records_add_fact(batch, &(Fact){FACT_VARIABLE, {"harbour"}, "tide", INTEGER_VALUE(9)});
    ck_assert(save_write(server, batch, &error));

    ck_assert_str_eq(ask("info w.db", "live"), "true");
    ck_assert_str_eq(save(0, "var w.db world tide"), "9\n");
    save(0, "backup w.db copy.db");
    ck_assert_str_eq(save(0, "var copy.db world tide"), "9\n");
    assert_says(1, "give w.db Ann gold 5", "console: give Ann gold 5\n");
    assert_says(1, "rename w.db Ann 'Ann Lee'", "console: rename Ann 'Ann Lee'\n");
    assert_says(1, "restore w.db copy.db", "stop it first");
}
END_TEST

START_TEST(the_homes_saves_are_listed_named_and_deleted)
{
    ck_assert_str_eq(ask("list", NULL), "[]");
    g_autofree char *first = embed_new_save_path("harbour");
    import_sample(first);
    scratch_write("saves/broken.db", "");
    g_autoptr(GPtrArray) saves = embed_list_saves();
    ck_assert_int_eq(saves->len, 2);
    const SaveSummary *good = saves->pdata[0], *broken = saves->pdata[1];
    const SavedCharacter *last = &g_array_index(good->characters, SavedCharacter, 0);
    ck_assert_str_eq(last->name, "小满");
    ck_assert_str_eq(last->map, "yard");
    ck_assert(good->play_seconds == 9000 && !good->problem);
    assert_contains(broken->problem, "empty");
    assert_says(0, "list", "\nharbour  harbour  小满");
    assert_says(0, "players harbour", "Ann");

    Error error;
    ck_assert(embed_delete_save(first, &error) && embed_delete_save(broken->path, &error));
    ck_assert_str_eq(ask("list", NULL), "[]");
    g_autofree char *second = embed_new_save_path("harbour");
    ck_assert_str_eq(second, scratch_path("saves/harbour-2.db"));
    save(0, "restore saves/harbour.db 1");
    assert_says(0, "players harbour", "Ann");
}
END_TEST

SUITE(reports_give_tables_to_people_and_json_to_programs, give_and_take_change_the_right_bag,
      without_its_mission_a_move_goes_to_a_maps_start_or_a_spawn_and_not_to_a_point,
      variables_keep_the_type_that_was_typed, a_renamed_character_keeps_everything,
      a_removal_and_a_restore_can_both_be_undone, a_damaged_save_fails_its_check_and_is_restored,
      export_then_import_changes_nothing_even_through_a_windows_editor, mistakes_are_named_and_change_nothing,
      a_live_save_is_read_and_backed_up_but_edited_only_at_its_console,
      the_homes_saves_are_listed_named_and_deleted)
