/* The home's key, pinned servers, and addresses as people type them. */
#include "common/net/known_servers.h"
#include "common/platform/files.h"
#include "tests/support/suite.h"

#include <glib/gstdio.h>

/* The first key pair of RFC 7748, section 6.1. */
#define SECRET "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
#define PUBLIC "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"

static void *load_key(void *key)
{
    Identity identity;
    Error error;
    if (!identity_load(&identity, &error)) return NULL;
    *(PublicKey *)key = identity.key;
    return key;
}

START_TEST(programs_that_start_together_share_one_private_key_file)
{
    PublicKey keys[8];
    GThread *threads[8];
    for (int i = 0; i < 8; i++) threads[i] = g_thread_new("load", load_key, &keys[i]);
    for (int i = 0; i < 8; i++) ck_assert(g_thread_join(threads[i]) && key_equal(&keys[i], &keys[0]));
    GStatBuf status;
    ck_assert_int_eq(g_stat(scratch_path("identity.key"), &status), 0);
    if (!ON_WINDOWS) ck_assert_int_eq(status.st_mode & 0777, 0600);
    g_autoptr(GPtrArray) files = folder_list(scratch_path(""));
    ck_assert_uint_eq(files->len, 1);
}

START_TEST(a_key_file_saved_by_an_editor_still_loads)
{
    scratch_write("identity.key", "\xef\xbb\xbfwayfare-key 1\r\n" SECRET " \r\n" PUBLIC);
    PublicKey key;
    ck_assert(load_key(&key));
    ck_assert_str_eq(key_hex(&key).text, PUBLIC);
    g_autofree char *hash = g_compute_checksum_for_data(G_CHECKSUM_SHA256, key.bytes, KEY_BYTES);
    hash[FINGERPRINT_DIGITS] = '\0';
    ck_assert_str_eq(key_fingerprint(&key).text, hash);
}

START_TEST(a_damaged_or_newer_key_file_is_an_error_and_is_kept)
{
    static const char *const cases[][2] = {
        {"", "damaged"},
        {"wayfare-key 1\n" SECRET "\n", "damaged"},
        {"wayfare-key 1\n" SECRET "0\n" PUBLIC, "damaged"},
        {"wayfare-key 1\n" PUBLIC "\n" PUBLIC, "damaged"},
        {"wayfare-key 2\n" SECRET "\n" PUBLIC, "newer"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = scratch_write("identity.key", cases[i][0]);
        Identity identity;
        Error error;
        ck_assert(!identity_load(&identity, &error));
        assert_contains(error.text, path);
        assert_contains(error.text, cases[i][1]);
        g_autofree char *after = file_read_text(path, 1000, &error);
        ck_assert_str_eq(after, cases[i][0]);
    }
}

START_TEST(a_pin_belongs_to_one_host_and_port_until_it_is_replaced)
{
    ServerAddress inn = {{{"inn.example", 28000}}}, next_door = {{{"inn.example", 28001}}};
    PublicKey first = identity_generate().key, second = identity_generate().key, found;
    Error error;
    ck_assert(known_server_pin(&inn, &first, &error));
    ck_assert_int_eq(known_server_find(&next_door, &found, &error), PIN_NONE);
    ck_assert(known_server_find(&inn, &found, &error) == PIN_FOUND && key_equal(&found, &first));
    ck_assert(known_server_pin(&inn, &second, &error));
    ck_assert(known_server_find(&inn, &found, &error) == PIN_FOUND && key_equal(&found, &second));

    const char *path = scratch_write("known_servers/inn.example_28000", "not a key");
    ck_assert_int_eq(known_server_find(&inn, &found, &error), PIN_UNREADABLE);
    assert_contains(error.text, path);
}

START_TEST(addresses_are_read_as_they_are_pasted)
{
    static const char *const cases[][2] = {
        {"10.0.0.5", "10.0.0.5:28000"},
        {" Inn.Example:65535\r\n", "inn.example:65535"},
        {"inn#0123456789ABCDEF0123", "inn:28000#0123456789abcdef0123"},
        {"inn#0123456789abcdef0123-FEDCBA98765432100000",
         "inn:28000#0123456789abcdef0123-fedcba98765432100000"},
        {"[::1]:5", "[::1]:5"},
        {"2001:DB8:0:0::1", "[2001:db8::1]:28000"},
        {"[::ffff:10.0.0.5]", "10.0.0.5:28000"},
        {"inn:9,10.0.0.5:9,[fd00::2]:28000+relay:27998#0123456789abcdef0123",
         "inn:9,10.0.0.5,[fd00::2]:28000+relay#0123456789abcdef0123"},
        {"10.0.0.5：９", "10.0.0.5:9"},
        {"bücher.example", "xn--bcher-kva.example:28000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ServerAddress address;
        Error error;
        ck_assert_msg(address_parse(cases[i][0], &address, &error), "%s", error.text);
        g_autofree char *text = address_format(&address);
        ck_assert_str_eq(text, cases[i][1]);
    }
}

START_TEST(a_bad_address_is_refused_with_its_cause)
{
    g_autofree char *endless = g_strnfill(5000, 'a');
    const char *const cases[][2] = {
        {"", "host is missing"},
        {":28000", "host is missing"},
        {"inn:", "port"},
        {"inn:0", "port"},
        {"inn:65536", "port"},
        {"inn:-1", "port"},
        {"inn#12", "20 hex"},
        {"[::1", "written as in"},
        {"[::1]5", "written as in"},
        {"[inn]:5", "not an IPv6"},
        {"fe80::1%eth0", "not an IPv6"},
        {"a,b,c,d,e", "more than 4"},
        {"a,", "host is missing"},
        {"inn+relay", "fingerprint"},
        {"inn+#0123456789abcdef0123", "the relay after +"},
        {"../key", "not a name"},
        {"a\x1b[2J", "\\u001b"},
        {"a b", "not a name"},
        {endless, "not a name"},
        {"inn#0123456789abcdef0123-12", "secret"},
        {"inn#-0123456789abcdef0123", "fingerprint"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ServerAddress address;
        Error error;
        ck_assert_msg(!address_parse(cases[i][0], &address, &error), "%s", cases[i][0]);
        assert_contains(error.text, cases[i][1]);
    }
}

START_TEST(private_ranges_end_where_they_should)
{
    static const char *const edges[][2] = {
        {"10.255.255.255", "11.0.0.0"},   {"172.16.0.0", "172.15.255.255"},
        {"172.31.255.255", "172.32.0.0"}, {"192.168.0.1", "192.169.0.1"},
        {"100.127.0.1", "100.128.0.1"},   {"169.254.1.1", "169.255.1.1"},
        {"127.0.0.1", "inn.example"},     {"::1", "::2"},
        {"fdff::1", "fe00::1"},           {"febf::1", "fec0::1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        ck_assert_msg(address_is_private(edges[i][0]) && !address_is_private(edges[i][1]), "%s", edges[i][0]);
}

SUITE(programs_that_start_together_share_one_private_key_file, a_key_file_saved_by_an_editor_still_loads,
      a_damaged_or_newer_key_file_is_an_error_and_is_kept,
      a_pin_belongs_to_one_host_and_port_until_it_is_replaced, addresses_are_read_as_they_are_pasted,
      a_bad_address_is_refused_with_its_cause, private_ranges_end_where_they_should)
