#include "common/proto/tiles.h"
#include "tests/support/connection_puppet.h"
#include "tests/support/suite.h"

static void assert_closed(Puppet *puppet, CloseReason reason, const char *text)
{
    puppet_wait(puppet, 1);
    ck_assert_int_eq(connection_status(puppet->client), CONNECTION_CLOSED);
    ck_assert_int_eq(connection_closure(puppet->client)->reason, reason);
    assert_contains(connection_closure(puppet->client)->text, text);
    puppet_destroy(puppet);
}

START_TEST(a_download_shows_progress_and_a_second_join_needs_none)
{
    Puppet *puppet = puppet_create();
    puppet_offer_mission(puppet);
    puppet_send_map_bytes(puppet, 0, 40);
    LoadProgress progress = connection_progress(puppet->client);
    ck_assert_uint_eq(progress.downloaded, 40);
    ck_assert_uint_eq(progress.to_download, g_bytes_get_size(puppet->map));
    ck_assert_uint_eq(puppet->loaded_step, 0);
    puppet_send_map_bytes(puppet, 40, UINT32_MAX);
    ck_assert_uint_eq(puppet->loaded_step, puppet->step);
    puppet_destroy(puppet);

    puppet = puppet_create();
    puppet_offer_mission(puppet);
    ck_assert_uint_eq(puppet->loaded_step, puppet->step);
    ck_assert_int_eq(puppet->heard[MSG_ASSET_REQUEST], 0);
    puppet_destroy(puppet);
}
END_TEST

START_TEST(a_download_with_the_wrong_hash_is_tried_again_but_not_for_ever)
{
    Puppet *puppet = puppet_create();
    puppet_offer_mission(puppet);
    Bytes wrong = {(const uint8_t[256]){0}, g_bytes_get_size(puppet->map)};
    for (int tries = 1; tries <= 3; tries++) {
        ck_assert_int_eq(puppet->heard[MSG_ASSET_REQUEST], tries);
        puppet_say(puppet, (Message){MSG_ASSET_CHUNK, .asset_chunk = {0, 0, wrong}});
        puppet_wait(puppet, 1);
    }
    assert_closed(puppet, CLOSE_FAILED, "maps/plain.tmj");
}
END_TEST

START_TEST(a_sound_that_the_server_cannot_send_holds_up_no_loading_and_is_asked_for_at_the_next)
{
    Puppet *puppet = puppet_create();
    puppet_say(puppet, (Message){MSG_WELCOME, .welcome.is_local = true});
    for (int loads = 1; loads <= 2; loads++) {
        puppet_say(puppet, (Message){MSG_MISSION_BEGIN, .mission_begin = {"plain", "The Plain"}});
        puppet_list_asset(puppet, (Listed){"audio/tune.ogg", 100001, (const uint8_t[ASSET_HASH_BYTES]){1}});
        puppet_say(puppet, (Message){MSG_LOAD_MISSION, .step = ++puppet->step});
        puppet_wait(puppet, 2);
        ck_assert_int_eq(puppet->heard[MSG_ASSET_REQUEST], loads);
        ck_assert_uint_ne(puppet->loaded_step, puppet->step);
        puppet_say(puppet, (Message){MSG_ASSET_CHUNK, .asset_chunk = {0, 0, {(const uint8_t *)"", 0}}});
        puppet_wait(puppet, 2);
        ck_assert_uint_eq(puppet->loaded_step, puppet->step);
    }
    puppet_destroy(puppet);
}
END_TEST

START_TEST(a_refusal_keeps_its_reason_and_its_text_is_made_safe)
{
    Puppet *puppet = puppet_create();
    puppet_say(puppet, (Message){MSG_REFUSE, .refuse = {REFUSE_PASSWORD}});
    assert_closed(puppet, CLOSE_PASSWORD, "wrong password");
    puppet = puppet_create();
    puppet_say(puppet, (Message){MSG_REFUSE, .refuse = {REFUSE_BANNED, "go\033[2J"}});
    assert_closed(puppet, CLOSE_BANNED, "go\\u001b[2J");
}
END_TEST

START_TEST(a_server_that_skips_a_phase_or_names_an_unsafe_file_is_left)
{
    Puppet *puppet = puppet_create();
    puppet_offer_mission(puppet);
    puppet_say(puppet, (Message){MSG_MAP_BEGIN, .map_begin = {"plain", "maps/plain.tmj"}});
    assert_closed(puppet, CLOSE_FAILED, "a map before its mission");

    puppet = puppet_create();
    puppet_admit(puppet);
    puppet_say(puppet, (Message){MSG_MISSION_BEGIN});
    puppet_list_asset(puppet, (Listed){"../x.png", 1, (uint8_t[ASSET_HASH_BYTES]){0}});
    puppet_say(puppet, (Message){MSG_LOAD_MISSION, .step = 9});
    assert_closed(puppet, CLOSE_FAILED, "the server's list of files");
}
END_TEST

START_TEST(a_list_of_files_that_is_cut_short_or_endless_is_refused)
{
    static const uint8_t ZEROS[CHUNK_BYTES_MAX];
    Puppet *puppet = puppet_create();
    puppet_admit(puppet);
    puppet_say(puppet, (Message){MSG_MISSION_BEGIN});
    puppet_say(puppet, (Message){MSG_ASSET_LIST, .asset_list = {ZEROS, 4 + ASSET_HASH_BYTES}});
    puppet_say(puppet, (Message){MSG_LOAD_MISSION, .step = 9});
    assert_closed(puppet, CLOSE_FAILED, "it ends in the middle of an entry");

    puppet = puppet_create();
    puppet_admit(puppet);
    puppet_say(puppet, (Message){MSG_MISSION_BEGIN});
    for (int sent = 0; sent <= LISTING_BYTES_MAX; sent += sizeof ZEROS)
        puppet_say(puppet, (Message){MSG_ASSET_LIST, .asset_list = {ZEROS, sizeof ZEROS}});
    assert_closed(puppet, CLOSE_FAILED, "past the limit of 16384 files");
}
END_TEST

START_TEST(a_lost_link_is_dialled_again_but_not_after_a_goodbye)
{
    Puppet *puppet = puppet_create();
    puppet_admit(puppet);
    connection_settle(puppet->client);
    transport_drop(puppet->server, 0, DROP_AT_ONCE);
    puppet_wait(puppet, 1);
    ck_assert_int_eq(connection_status(puppet->client), CONNECTION_RECONNECTING);
    ck_assert_ptr_nonnull(connection_replica(puppet->client));
    puppet_wait(puppet, 2);
    ck_assert_int_eq(puppet->heard[MSG_HELLO], 2);

    puppet_admit(puppet);
    ck_assert_int_eq(puppet->heard[MSG_PING], 1);
    int32_t x = puppet->header.body.at.x;
    connection_steer(puppet->client, DIR_E, 0, 0);
    puppet_wait(puppet, 3);
    ck_assert_int_eq(puppet->header.body.at.x, x + 3 * PUPPET_PACE);

    puppet_say(puppet, (Message){MSG_GOODBYE, .goodbye = {GOODBYE_KICKED, "rude"}});
    transport_drop(puppet->server, 0, DROP_POLITELY);
    assert_closed(puppet, CLOSE_KICKED, "rude");
}
END_TEST

START_TEST(panels_are_replaced_aged_and_cleared_and_broken_json_is_nothing)
{
    Puppet *puppet = puppet_create();
    const Connection *client = puppet->client;
    puppet_admit(puppet);
    puppet_say(puppet, (Message){MSG_PANEL, .panel = {"bag", "{\"tea\": 1}"}});
    puppet_say(puppet, (Message){MSG_PANEL, .panel = {"shop", "{"}});
    puppet_wait(puppet, 1 + TICKS_PER_SECOND);
    uint32_t revision = connection_panel_revision(client, "bag");
    ck_assert_double_eq_tol(connection_panel_age(client, "bag"), 1, 0.001);
    ck_assert_ptr_null(connection_panel(client, "shop"));

    puppet_say(puppet, (Message){MSG_PANEL, .panel = {"bag", "{\"tea\": 2}"}});
    puppet_wait(puppet, 1);
    ck_assert_int_eq(json_integer_value(json_object_get(connection_panel(client, "bag"), "tea")), 2);
    ck_assert_uint_ne(connection_panel_revision(client, "bag"), revision);
    puppet_say(puppet, (Message){MSG_PANEL, .panel = {"bag", "null"}});
    puppet_wait(puppet, 1);
    ck_assert_uint_eq(connection_panel_revision(client, "bag"), 0);
    puppet_destroy(puppet);
}
END_TEST

START_TEST(two_connections_share_a_level_and_each_has_its_own_changed_tiles)
{
    static const char MAP[] = "{\"orientation\": \"orthogonal\", \"width\": 2, \"height\": 1, \"tilewidth\": "
                              "16, \"tileheight\": 16, "
                              "\"layers\": [{\"type\": \"tilelayer\", \"name\": \"collision\", \"width\": 2, "
                              "\"height\": 1, \"data\": [0, 0]}]}";
    SharedContent *shared = shared_content_create();
    Puppet *puppets[2];
    for (int i = 0; i < 2; i++) {
        puppets[i] = puppet_create_sharing(shared, MAP);
        puppet_admit(puppets[i]);
        uint8_t buffer[CHUNK_BYTES_MAX];
        puppet_say(puppets[i],
                   (Message){MSG_TILES, .tiles = tiles_encode(&(TileChange){0, {i, 0}, 7}, 1, buffer)});
        puppet_wait(puppets[i], 1);
    }
    ck_assert_ptr_eq(connection_level(puppets[0]->client), connection_level(puppets[1]->client));
    for (int i = 0; i < 2; i++) {
        const Terrain *terrain = connection_terrain(puppets[i]->client);
        Cell own = {i, 0}, other = {1 - i, 0};
        ck_assert(terrain_tile(terrain, 0, own) == 7 && grid_solid(&terrain->grid, own));
        ck_assert(terrain_tile(terrain, 0, other) == 0 && !grid_solid(&terrain->grid, other));
        puppet_destroy(puppets[i]);
    }
    shared_content_destroy(shared);
}
END_TEST

SUITE(a_sound_that_the_server_cannot_send_holds_up_no_loading_and_is_asked_for_at_the_next,
      two_connections_share_a_level_and_each_has_its_own_changed_tiles,
      a_download_shows_progress_and_a_second_join_needs_none,
      a_download_with_the_wrong_hash_is_tried_again_but_not_for_ever,
      a_refusal_keeps_its_reason_and_its_text_is_made_safe,
      a_server_that_skips_a_phase_or_names_an_unsafe_file_is_left,
      a_list_of_files_that_is_cut_short_or_endless_is_refused,
      a_lost_link_is_dialled_again_but_not_after_a_goodbye,
      panels_are_replaced_aged_and_cleared_and_broken_json_is_nothing)
