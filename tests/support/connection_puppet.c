#include "tests/support/connection_puppet.h"

#include "common/net/local.h"
#include "tests/support/suite.h"

static const char MAP[] =
    "{\"type\": \"map\", \"orientation\": \"orthogonal\", \"width\": 200, \"height\": 20, "
    "\"tilewidth\": 16, \"tileheight\": 16, \"tilesets\": [], \"layers\": []}";

static Transport *dial(Dialer *dialer, G_GNUC_UNUSED Error *error)
{
    return local_connect(((Puppet *)dialer)->server, &(PublicKey){{1}});
}

Puppet *puppet_create(void)
{
    return puppet_create_sharing(NULL, MAP);
}

Puppet *puppet_create_sharing(SharedContent *shared, const char *map)
{
    Puppet *puppet = g_new(Puppet, 1);
    *puppet = (Puppet){.dialer = {dial},
                       .server = local_listen(&(PublicKey){{2}}),
                       .map = g_bytes_new_static(map, strlen(map)),
                       .header = {.controlled = OWN_ID, .body = {{5 * CELL, 5 * CELL}, DIR_S, PUPPET_PACE}},
                       .other = {{5 * CELL, 8 * CELL}, .pace = PUPPET_PACE},
                       .writer = snapshot_writer_create(),
                       .own_replicated = replicated_create(),
                       .other_replicated = replicated_create()};
    puppet->client = connection_dial(&(ConnectionOptions){.name = "Ann", .shared = shared}, &puppet->dialer);
    puppet_wait(puppet, 1);
    ck_assert_int_eq(puppet->heard[MSG_HELLO], 1);
    return puppet;
}

void puppet_destroy(Puppet *puppet)
{
    connection_destroy(puppet->client);
    transport_destroy(puppet->server);
    snapshot_writer_destroy(puppet->writer);
    replicated_destroy(puppet->own_replicated);
    replicated_destroy(puppet->other_replicated);
    g_bytes_unref(puppet->map);
    g_free(puppet);
}

void puppet_say(Puppet *puppet, Message message)
{
    g_autoptr(GByteArray) packet = g_byte_array_new();
    Error error;
    ck_assert_msg(message_encode(&message, packet, &error), "%s", error.text);
    transport_send(puppet->server, 0, (Channel)message_lane(message.type), packet->data, packet->len);
}

static void apply(Puppet *puppet, const Inputs *inputs)
{
    if (!puppet->ticking || !snapshot_writer_ack(puppet->writer, inputs)) return;
    for (uint32_t i = 0; i < inputs->count; i++) {
        if (inputs->first + i <= puppet->header.last_input) continue;
        move_step(&puppet->header.body, inputs->inputs[i].direction,
                  &connection_terrain(puppet->client)->grid, (Blockers){0});
        puppet->buttons |= inputs->inputs[i].buttons;
        puppet->header.last_input = inputs->first + i;
    }
}

static void listen_to_client(Puppet *puppet)
{
    transport_service(puppet->server, puppet->now);
    for (TransportEvent event; transport_poll(puppet->server, &event);) {
        if (event.kind != TRANSPORT_PACKET) continue;
        Message message;
        Error error;
        if (!message_decode(event.data, event.size, FROM_CLIENT, &message, &error))
            ck_abort_msg("%s", error.text);
        puppet->heard[message.type]++;
        if (message.type == MSG_LOADED) puppet->loaded_step = message.step;
        if (message.type == MSG_INPUTS) apply(puppet, &message.inputs);
    }
}

static void send_snapshot(Puppet *puppet)
{
    uint32_t tick = puppet->header.tick;
    snapshot_begin(puppet->writer, &puppet->header);
    replicated_update(puppet->own_replicated, tick, &(EntityInfo){OWN_ID, "Ann"},
                      (EntityState){puppet->header.body.at});
    replicated_update(puppet->other_replicated, tick, &(EntityInfo){OTHER_ID, "Bob"}, puppet->other);
    snapshot_offer(puppet->writer, puppet->own_replicated, 0, 0);
    snapshot_offer(puppet->writer, puppet->other_replicated, 0, CELL);
    uint8_t packet[SNAPSHOT_BYTES_MAX];
    transport_send(puppet->server, 0, CHANNEL_UNRELIABLE, packet, snapshot_finish(puppet->writer, packet));
}

void puppet_frame(Puppet *puppet, int64_t microseconds)
{
    puppet->now += microseconds;
    uint32_t tick = (uint32_t)(puppet->now / TICK_MICROSECONDS);
    bool due = puppet->ticking && tick > puppet->header.tick;
    puppet->header.tick = tick;
    if (due) send_snapshot(puppet);
    connection_update(puppet->client, puppet->now);
    listen_to_client(puppet);
}

void puppet_wait(Puppet *puppet, int ticks)
{
    for (; ticks > 0; ticks--) puppet_frame(puppet, TICK_MICROSECONDS);
}

void puppet_list_asset(Puppet *puppet, Listed asset)
{
    g_autoptr(GByteArray) listing = g_byte_array_new();
    listing_append(listing, asset);
    puppet_say(puppet, (Message){MSG_ASSET_LIST, .asset_list = {listing->data, listing->len}});
}

void puppet_offer_mission(Puppet *puppet)
{
    uint8_t hash[ASSET_HASH_BYTES];
    asset_hash(puppet->map, hash);
    puppet->ticking = false;
    puppet_say(puppet, (Message){MSG_WELCOME});
    puppet_say(puppet, (Message){MSG_MISSION_BEGIN, .mission_begin = {"plain", "The Plain"}});
    puppet_list_asset(puppet, (Listed){"maps/plain.tmj", (uint32_t)g_bytes_get_size(puppet->map), hash});
    puppet_say(puppet, (Message){MSG_LOAD_MISSION, .step = ++puppet->step});
    puppet_wait(puppet, 1);
}

void puppet_send_map_bytes(Puppet *puppet, uint32_t from, uint32_t to)
{
    Bytes bytes = {(const uint8_t *)g_bytes_get_data(puppet->map, NULL) + from,
                   MIN(to, g_bytes_get_size(puppet->map)) - from};
    puppet_say(puppet, (Message){MSG_ASSET_CHUNK, .asset_chunk = {0, from, bytes}});
    puppet_wait(puppet, 1);
}

void puppet_admit(Puppet *puppet)
{
    puppet_offer_mission(puppet);
    puppet_send_map_bytes(puppet, 0, UINT32_MAX);
    puppet_say(puppet, (Message){MSG_MAP_BEGIN, .map_begin = {"plain", "maps/plain.tmj"}});
    puppet_say(puppet, (Message){MSG_LOAD_MAP, .step = ++puppet->step});
    puppet_say(puppet, (Message){MSG_READY, .step = ++puppet->step});
    snapshot_writer_reset(puppet->writer, epoch_of_step(puppet->step));
    puppet->header.last_input = 0;
    puppet->ticking = true;
    puppet_wait(puppet, 10);
    const Closure *closure = connection_closure(puppet->client);
    ck_assert_msg(connection_status(puppet->client) == CONNECTION_PLAYING, "%s",
                  closure ? closure->text : "loading");
}

const ReplicaEntity *puppet_other_as_shown(const Puppet *puppet)
{
    const Replica *replica = connection_replica(puppet->client);
    return &replica->entities[replica->entities[0].own];
}
