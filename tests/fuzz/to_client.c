/* What a server sends, to a client that has only just said hello. */
#include "client/connection/connection.h"
#include "common/assets/listing.h"
#include "common/net/local.h"
#include "common/proto/snapshot_writer.h"
#include "common/proto/tiles.h"
#include "tests/fuzz/fuzz.h"

static const char MAP[] = "<map orientation='orthogonal' width='8' height='8' tilewidth='16' tileheight='16'>"
                          "<layer name='collision' width='8' height='8'/></map>";

static void look_at(Connection *client)
{
    for (const Cue *cue; (cue = connection_next_cue(client));)
        g_free(translation_render(NULL, json_object_get(cue->data, "text")));
    g_free(translation_render(NULL, json_object_get(connection_panel(client, "dialogue"), "text")));
    connection_answer(client, 1);
    const Replica *replica = connection_replica(client);
    for (int i = 0; replica && i < replica->count; i++) {
        const ReplicaEntity *entity = &replica->entities[i];
        g_assert(entity->facing <= DIR_NONE && entity->pose < POSE_COUNT && entity->info.kind < KIND_COUNT);
        g_assert(g_utf8_validate(entity->info.name, -1, NULL) &&
                 g_utf8_validate(entity->info.sprite, -1, NULL));
    }
}

void fuzz_one(const uint8_t *data, size_t size)
{
    g_autoptr(Transport) server = local_listen(&(PublicKey){{1}});
    Connection *client =
        connection_open(&(ConnectionOptions){.name = "Ann"}, local_connect(server, &(PublicKey){{2}}));
    int64_t now = 0;
    connection_update(client, now);
    Bytes input = {data, size};
    for (Frame frame; frame_take(&input, &frame);) {
        transport_send(server, 0, frame.flags % CHANNEL_COUNT, frame.packet.data, frame.packet.size);
        connection_steer(client, (frame.flags >> 2) % (DIR_NONE + 1), 0, 0);
        connection_update(client, now += TICK_MICROSECONDS);
        look_at(client);
    }
    connection_destroy(client);
}

static void append_snapshots(GByteArray *input, uint32_t step)
{
    SnapshotWriter *writer = snapshot_writer_create();
    Replicated *entities[] = {replicated_create(), replicated_create()};
    snapshot_writer_reset(writer, epoch_of_step(step));
    for (uint32_t tick = 1; tick < 8; tick++) {
        Point at = {2 * CELL + (int32_t)tick * 30, 3 * CELL};
        snapshot_begin(writer, &(SnapshotHeader){tick, tick - 1, 1, {at, DIR_E, 30}, {tick % 3, 2, at}});
        for (uint32_t i = 0; i < (tick < 6 ? 2 : 1); i++) {
            replicated_update(entities[i], tick, &(EntityInfo){i + 1, "wolf", "wolf", KIND_MONSTER},
                              (EntityState){at, DIR_E, tick % 2, 0, 40, 30});
            snapshot_offer(writer, entities[i], SEEN_BLOCKER, 0);
        }
        uint8_t packet[SNAPSHOT_BYTES_MAX];
        frame_append(input, LANE_UNRELIABLE, packet, snapshot_finish(writer, packet));
        snapshot_writer_ack(writer, &(Inputs){epoch_of_step(step), {true, tick, UINT32_MAX}});
    }
    snapshot_writer_destroy(writer);
    for (int i = 0; i < 2; i++) replicated_destroy(entities[i]);
}

void fuzz_make_seeds(void)
{
    uint8_t hash[ASSET_HASH_BYTES], tiles[CHUNK_BYTES_MAX];
    g_autoptr(GBytes) map = g_bytes_new_static(MAP, strlen(MAP));
    asset_hash(map, hash);
    g_autoptr(GByteArray) listing = g_byte_array_new();
    listing_append(listing, (Listed){"maps/a.tmx", sizeof MAP - 1, hash});
    const Message loading[] = {
        {MSG_WELCOME},
        {MSG_MISSION_BEGIN, .mission_begin = {"a", "A"}},
        {MSG_ASSET_LIST, .asset_list = {listing->data, listing->len}},
        {MSG_LOAD_MISSION, .step = 1},
        {MSG_ASSET_CHUNK, .asset_chunk = {0, 0, {(const uint8_t *)MAP, sizeof MAP - 1}}},
        {MSG_MAP_BEGIN, .map_begin = {"a", "maps/a.tmx"}},
        {MSG_TILES, .tiles = tiles_encode(&(TileChange){0, {2, 2}, 1}, 1, tiles)},
        {MSG_LOAD_MAP, .step = 2},
        {MSG_READY, .step = 3},
    };
    const Message playing[] = {
        {MSG_PANEL, .panel = {"dialogue", "{\"id\":1,\"text\":{\"text\":\"{a}\",\"values\":{\"a\":1}}}"}},
        {MSG_PANEL, .panel = {"dialogue", "[[[\"choices\"],[1,2]],[[\"choices\"],", true, true}},
        {MSG_PANEL, .panel = {"dialogue", "0,1,[3,4]],[[\"text\",\"values\",\"a\"]]]", true}},
        {MSG_CUES, .cues = "[\"notice\",{\"text\":\"Hello\"}]"},
        {MSG_CONSOLE_REPLY, .console_reply = {1, true, "yes"}},
        {MSG_PONG, .pong = {1, 1}},
        {MSG_GOODBYE, .goodbye = {GOODBYE_KICKED, "no"}},
    };
    g_autoptr(GByteArray) input = g_byte_array_new();
    frame_append_message(input, (Message){MSG_REFUSE, .refuse = {REFUSE_FULL, "full"}});
    fuzz_offer(input->data, input->len);
    input->len = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(loading); i++) frame_append_message(input, loading[i]);
    append_snapshots(input, 3);
    fuzz_offer(input->data, input->len);
    for (size_t i = 0; i < G_N_ELEMENTS(playing); i++) frame_append_message(input, playing[i]);
    fuzz_offer(input->data, input->len);
}
