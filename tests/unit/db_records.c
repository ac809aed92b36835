#include "common/base/random.h"
#include "tests/support/db_disk.h"
#include "tests/support/db_samples.h"

START_TEST(records_keep_their_own_copies_of_strings)
{
    g_autoptr(Records) records = records_create();
    ck_assert(records_is_empty(records));
    char text[] = "Ann";
    records_add_character(records, &(CharacterRecord){.name = text});
    records_add_fact(records, &(Fact){FACT_STATE, {.character = text}, text, STRING_VALUE(text)});
    text[0] = 'X';
    g_autoptr(Records) expected = records_of(
        "{'characters': [{'name': 'Ann'}], 'states': [{'character': 'Ann', 'name': 'Ann', 'value': 'Ann'}]}");
    assert_same_records(records, expected);
    ck_assert_str_eq(records_character(records, "Ann")->map, "");
    ck_assert(!records_is_empty(records));
}
END_TEST

START_TEST(json_comes_back_as_it_went_in)
{
    json_auto_t *original = json_load_file(SOURCE_DIR "/tests/fixtures/format-1.json", 0, NULL);
    g_autoptr(Records) records = sample_records();
    json_auto_t *again = records_to_json(records);
    ck_assert(json_equal(original, again));
}
END_TEST

START_TEST(a_count_written_with_a_point_is_whole_but_a_variable_stays_real)
{
    g_autoptr(Records) records = records_of("{'items': [{'count': 3.0}], 'variables': [{'value': 3.0}]}");
    ck_assert(value_equal(g_array_index(records->facts, Fact, 0).value, INTEGER_VALUE(3)));
    ck_assert(value_equal(g_array_index(records->facts, Fact, 1).value, REAL_VALUE(3)));
}
END_TEST

START_TEST(a_later_removal_sweeps_earlier_rows_but_not_its_own)
{
    g_autoptr(Records) earlier = records_of(
        "{'characters': [{'name': 'Ann', 'x': 1}, {'name': 'Bob'}],"
        " 'items': [{'character': 'Ann', 'name': 'gold', 'count': 5}, {'name': 'key', 'count': 1}]}");
    g_autoptr(Records) later = records_of("{'removed': ['Ann'], 'characters': [{'name': 'Ann', 'x': 2}],"
                                          " 'items': [{'name': 'key', 'count': null}]}");
    g_autoptr(Records) expected =
        records_of("{'removed': ['Ann'], 'characters': [{'name': 'Ann', 'x': 2}, {'name': 'Bob'}],"
                   " 'items': [{'name': 'key', 'count': null}]}");
    records_merge(earlier, later);
    assert_same_records(earlier, expected);
}
END_TEST

static void add_random_row(Records *batch, Random *random)
{
    static const char *const NAMES[] = {"Ann", "Bob", "小满", ""}, *const KEYS[] = {"aa", "bb"};
    const char *name = NAMES[random_below(random, 3)];
    int64_t number = (int64_t)random_below(random, 4);
    Fact fact = {random_below(random, FACT_KIND_COUNT),
                 {.character = NAMES[random_below(random, 4)]},
                 KEYS[random_below(random, 2)],
                 number ? INTEGER_VALUE(number) : NIL_VALUE};
    switch (random_below(random, 9)) {
    case 0: records_remove_character(batch, name); break;
    case 1: records_add_character(batch, &(CharacterRecord){name, .last_seen = number}); break;
    case 2: records_add_access(batch, &(AccessRecord){fact.name, name, number}); break;
    case 3: records_add_catalog(batch, &(CatalogEntry){number, name}); break;
    case 4: records_set_meta(batch, &(SaveMeta){name, .clock = number}); break;
    default: records_add_fact(batch, &fact);
    }
}

START_TEST(merged_batches_save_what_they_would_one_by_one)
{
    Error error;
    Random random = {7};
    test_disk_install();
    g_autoptr(Save) singly = save_open(scratch_path("singly.db"), SAVE_CREATE, NULL, &error);
    g_autoptr(Save) together = save_open(scratch_path("together.db"), SAVE_CREATE, NULL, &error);
    for (int round = 0; round < 40; round++) {
        g_autoptr(Records) merged = records_create();
        for (int i = 0; i < 4; i++) {
            g_autoptr(Records) batch = records_create();
            for (int rows = 0; rows < 6; rows++) add_random_row(batch, &random);
            assert_done(save_write(singly, batch, &error));
            records_merge(merged, batch);
        }
        assert_done(save_write(together, merged, &error));
        g_autoptr(Records) expected = save_read(scratch_path("singly.db"), &error);
        g_autoptr(Records) found = save_read(scratch_path("together.db"), &error);
        assert_same_records(found, expected);
    }
}
END_TEST

START_TEST(bad_json_is_refused_with_its_row_and_field)
{
    static const char *const CASES[][2] = {
        {"[]", "must be a JSON object"},
        {"{'itmes': []}", "did you mean \"items\""},
        {"{'items': {}}", "items: it must be a list"},
        {"{'items': [3]}", "items, row 1: it must be an object"},
        {"{'items': [{'name': 'a'}]}", "count: it is missing"},
        {"{'items': [{'name': 'a', 'cuont': 1}]}", "did you mean \"count\""},
        {"{'items': [{'count': 1}, {'count': 0}]}", "row 2: count: it must be a whole number from 1"},
        {"{'items': [{'count': 1000000000}]}", "to 999999999"},
        {"{'items': [{'count': 1.5}]}", "whole number"},
        {"{'variables': [{'value': [1]}]}", "cannot be a list"},
        {"{'characters': [{}]}", "name: a name has 1 to"},
        {"{'characters': [{'name': 'a\\u001b'}]}", "control characters"},
        {"{'characters': [{'name': 'a', 'x': 1e30}]}", "x: it must be a number from"},
        {"{'characters': [{'name': 'a', 'y': '1'}]}", "y: it must be a number from"},
        {"{'characters': [{'name': 'a', 'owner': 'xyz'}]}", "hex"},
        {"{'characters': [{'name': 'a', 'facing': 'up'}]}", "facing: it must be one of"},
        {"{'access': [{'key': 'aa', 'rights': 'root'}]}", "\"banned\""},
        {"{'meta': {'clock': -1}}", "meta: clock"},
        {"{'removed': ['']}", "removed, row 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Error error;
        g_autofree char *text = g_strdelimit(g_strdup(CASES[i][0]), "'", '"');
        json_auto_t *json = json_loads(text, 0, NULL);
        ck_assert_msg(!records_from_json(json, &error), "%s was accepted", text);
        assert_contains(error.text, CASES[i][1]);
    }
}
END_TEST

SUITE(a_count_written_with_a_point_is_whole_but_a_variable_stays_real,
      records_keep_their_own_copies_of_strings, json_comes_back_as_it_went_in,
      a_later_removal_sweeps_earlier_rows_but_not_its_own, merged_batches_save_what_they_would_one_by_one,
      bad_json_is_refused_with_its_row_and_field)
