/* Long sounds, which a server leaves on its disk. */
#include "common/assets/asset_reader.h"
#include "common/base/each.h"
#include "common/mission/content.h"
#include "common/platform/clock.h"
#include "common/platform/files.h"
#include "tests/support/map_samples.h"

enum { LONG_BYTES = 100000, PATIENCE = 20 * G_USEC_PER_SEC };

static void write_tune(char filling, size_t size)
{
    g_autofree char *tune = g_strnfill(size, filling);
    sample_write_bytes("quest/audio/tune.ogg", tune, size);
}

static Content *load(void)
{
    sample_write("quest/mission.json", "{'start': 'inn'}");
    sample_write("quest/maps/inn.tmx", "<map width='2' height='2' tilewidth='16' tileheight='16'></map>");
    Error error;
    Content *content = content_load(scratch_path("quest"), NULL, &error);
    ck_assert_msg(content, "%s", error.text);
    return content;
}

static const Asset *tune_of(const Content *content)
{
    return asset_index_find(content->assets, "audio/tune.ogg");
}

/* NULL when it is lost. */
static GBytes *await_bytes(AssetReader *reader, const Asset *asset)
{
    for (int64_t deadline = clock_now() + PATIENCE; clock_now() < deadline; clock_sleep(1000)) {
        bool is_lost;
        GBytes *bytes = asset_reader_want(reader, asset, &is_lost);
        if (bytes || is_lost) return bytes;
    }
    ck_abort_msg("%s was never read", asset->name);
    return NULL;
}

static bool loads_whole(void)
{
    g_autoptr(Content) content = load();
    Error error;
    g_autoptr(GBytes) bytes = asset_read(tune_of(content), &error);
    return bytes != NULL;
}

START_TEST(every_sound_comes_whole_though_the_long_ones_are_not_held)
{
    write_tune('a', LONG_BYTES);
    for (int launch = 0; launch < 2; launch++) {
        g_autoptr(Content) content = load();
        ck_assert_ptr_null(tune_of(content)->bytes);
        ck_assert_ptr_nonnull(asset_index_find(content->assets, "audio/hit.ogg")->bytes);
        AssetReader *reader = asset_reader_create();
        FOR_EACH (Asset, asset, content->assets->list)
            ck_assert_msg(asset_matches(asset, await_bytes(reader, asset)), "%s", asset->name);
        asset_reader_destroy(reader);
    }
}
END_TEST

START_TEST(a_sound_that_changes_is_withheld_until_the_next_load_unless_it_was_read_first)
{
    write_tune('a', LONG_BYTES);
    g_autoptr(Content) content = load();
    AssetReader *early = asset_reader_create(), *late = asset_reader_create();
    await_bytes(early, tune_of(content));
    write_tune('b', LONG_BYTES);
    capture_standard_error();
    ck_assert(asset_matches(tune_of(content), await_bytes(early, tune_of(content))));
    ck_assert_ptr_null(await_bytes(late, tune_of(content)));
    ck_assert_ptr_null(await_bytes(late, tune_of(content)));
    const char *warning = strstr(captured_standard_error(), "tune.ogg has changed");
    ck_assert_ptr_nonnull(warning);
    ck_assert_ptr_null(strstr(warning + 1, "tune.ogg has changed"));
    asset_reader_destroy(early);
    asset_reader_destroy(late);
    ck_assert(loads_whole());

    write_tune('c', LONG_BYTES + 1);
    ck_assert(loads_whole());
}
END_TEST

START_TEST(known_hashes_are_trusted_until_one_proves_wrong)
{
    write_tune('a', LONG_BYTES);
    g_autoptr(Content) content = load();
    Error error;
    g_autofree char *path = home_path(HOME_CACHE, "sound-hashes");
    g_autoptr(GByteArray) known = g_bytes_unref_to_array(file_read(path, 1 << 20, &error));
    for (guint at = 0; at + ASSET_HASH_BYTES <= known->len; at++)
        if (memcmp(known->data + at, tune_of(content)->hash, ASSET_HASH_BYTES) == 0) known->data[at]++;
    ck_assert(file_write(path, known->data, known->len, &error));
    ck_assert(!loads_whole());
    ck_assert(loads_whole());

    for (size_t size = 0; size < 72; size += 35) {
        ck_assert(file_write(path, known->data, size, &error));
        ck_assert(loads_whole());
    }
}
END_TEST

SUITE(every_sound_comes_whole_though_the_long_ones_are_not_held,
      a_sound_that_changes_is_withheld_until_the_next_load_unless_it_was_read_first,
      known_hashes_are_trusted_until_one_proves_wrong)
