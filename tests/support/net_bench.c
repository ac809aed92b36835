#include "tests/support/net_bench.h"

#include "common/net/local.h"
#include "common/secure/secure.h"

enum { PUMPS_MAX = 60000 };

static bool is_local(const Bench *bench)
{
    return bench->medium < OVER_ENET;
}

static bool is_bad_local(const Bench *bench)
{
    return bench->medium == OVER_BAD_LOCAL || bench->medium == OVER_SECURE_BAD_LOCAL;
}

static bool is_secure_local(const Bench *bench)
{
    return bench->medium == OVER_SECURE_LOCAL || bench->medium == OVER_SECURE_BAD_LOCAL;
}

Bench *bench_new(Medium medium, int max_peers)
{
    Bench *bench = g_new0(Bench, 1);
    bench->medium = medium;
    bench->link =
        (BadLink){.lag_ms = 4, .jitter_ms = 4, .loss_percent = is_bad_local(bench) ? 20 : 0, .seed = 1};
    Node *server = &bench->server;
    server->identity = identity_generate();
    bench->registration = registration_create(&server->identity);
    ListenOptions options = {&server->identity, TEST_VERSION, "127.0.0.1", 0, max_peers, bench->registration};
    Error error;
    server->transport = is_local(bench) ? local_listen(&server->identity.key)
                                        : remote_listen(&options, &bench->address, &error);
    ck_assert_msg(server->transport, "%s", error.text);
    if (is_secure_local(bench)) {
        bench->carrier = local_listen(&(PublicKey){0});
        transport_destroy(server->transport);
        server->transport = secure_listen(bench->carrier, &server->identity, TEST_VERSION, max_peers);
        bench->address = (ServerAddress){{{"here", DEFAULT_PORT}}};
        g_strlcpy(bench->address.fingerprint, key_fingerprint(&server->identity.key).text,
                  sizeof bench->address.fingerprint);
    }
    return bench;
}

void node_destroy(Node *node)
{
    g_clear_pointer(&node->transport, transport_destroy);
    inbox_clear(&node->seen);
}

void bench_free(Bench *bench)
{
    for (int i = 0; i < bench->client_count; i++) node_destroy(&bench->clients[i]);
    node_destroy(&bench->server);
    registration_destroy(bench->registration);
    if (bench->tap) {
        socket_close(bench->tap->socket);
        g_ptr_array_unref(bench->tap->to_server);
        g_ptr_array_unref(bench->tap->to_client);
        g_free(bench->tap);
    }
    g_free(bench);
}

Tap *bench_tap(Bench *bench)
{
    Error error;
    bench->tap = g_new(Tap, 1);
    *bench->tap = (Tap){.socket = udp_open((SocketAddress){IP_LOOPBACK_V4}, &error),
                        .to_server = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                        .to_client = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    return bench->tap;
}

void tap_inject(const Bench *bench, const void *datagram, size_t size)
{
    udp_send(bench->tap->socket, (SocketAddress){IP_LOOPBACK_V4, bench->address.hosts->port}, datagram, size);
}

static void pump_tap(Bench *bench)
{
    Tap *tap = bench->tap;
    for (Datagram datagram; tap && udp_receive_batch(tap->socket, &datagram, 1);) {
        uint8_t *data = datagram.data;
        size_t size = datagram.size;
        SocketAddress from = datagram.peer;
        if (from.port == bench->address.hosts->port) {
            g_ptr_array_add(tap->to_client, g_bytes_new(data, size));
            udp_send(tap->socket, tap->client, data, size);
            continue;
        }
        tap->client = from;
        g_ptr_array_add(tap->to_server, g_bytes_new(data, size));
        if (tap->corrupt_size && size >= tap->corrupt_size) {
            data[size / 2] ^= 1;
            tap->corrupt_size = 0;
        }
        tap_inject(bench, data, size);
    }
}

static Transport *connect_remotely(Bench *bench, ConnectOptions options)
{
    if (bench->medium == OVER_BAD_ENET) options.bad_link = &bench->link;
    if (bench->tap) options.address.hosts->port = socket_address(bench->tap->socket).port;
    Error error;
    Transport *transport = remote_connect(&options, &error);
    ck_assert_msg(transport, "%s", error.text);
    return transport;
}

static Transport *connect_locally(Bench *bench, ConnectOptions options)
{
    bool is_secure = is_secure_local(bench);
    Transport *client = is_secure ? local_call(bench->carrier, options.version)
                                  : local_connect(bench->server.transport, &options.identity->key);
    if (is_bad_local(bench)) client = bad_link_wrap(client, &bench->link);
    return is_secure
               ? secure_connect(client, options.identity, options.version, &options.address, options.pinned)
               : client;
}

Node *bench_call(Bench *bench, ConnectOptions options)
{
    ck_assert_int_lt(bench->client_count, CLIENTS_MAX);
    Node *client = &bench->clients[bench->client_count++];
    client->identity = identity_generate();
    options.identity = &client->identity;
    if (!options.version) options.version = TEST_VERSION;
    if (!options.address.hosts->port) options.address = bench->address;
    client->transport = is_local(bench) ? connect_locally(bench, options) : connect_remotely(bench, options);
    return client;
}

Node *bench_join(Bench *bench)
{
    Node *client = bench_call(bench, (ConnectOptions){0});
    TransportEvent event = await_event(bench, client, TRANSPORT_CONNECTED);
    ck_assert_int_eq(event.peer, SERVER_PEER);
    ck_assert(key_equal(&event.key, &bench->server.identity.key));
    event = await_event(bench, &bench->server, TRANSPORT_CONNECTED);
    ck_assert(key_equal(&event.key, &client->identity.key));
    ck_assert_str_eq(event.address, is_local(bench) ? "local" : "127.0.0.1");
    client->peer = event.peer;
    return client;
}

static void pump_node(Node *node, int64_t now)
{
    if (!node->transport || node->frozen) return;
    transport_service(node->transport, now);
    for (TransportEvent event; transport_poll(node->transport, &event);) inbox_add(&node->seen, &event);
    transport_flush(node->transport);
}

void bench_pump(Bench *bench)
{
    if (!is_local(bench)) g_usleep(G_TIME_SPAN_MILLISECOND / 2);
    bench->now = is_local(bench) ? bench->now + G_TIME_SPAN_MILLISECOND : clock_now();
    for (int i = 0; i < bench->client_count; i++) pump_node(&bench->clients[i], bench->now);
    pump_tap(bench);
    if (bench->pump_more) bench->pump_more(bench);
    pump_node(&bench->server, bench->now);
}

void bench_skip(Bench *bench, int seconds)
{
    clock_skip(seconds * G_TIME_SPAN_SECOND);
    bench->now += seconds * G_TIME_SPAN_SECOND;
    bench_pump(bench);
}

TransportEvent await_event(Bench *bench, Node *node, TransportEventKind kind)
{
    TransportEvent event;
    for (int pumps = 0; !inbox_take(&node->seen, &event); pumps++) {
        if (pumps == PUMPS_MAX) ck_abort_msg("medium %d: no event of kind %d came", bench->medium, kind);
        bench_pump(bench);
    }
    ck_assert_msg(event.kind == kind, "medium %d: got kind %d, not %d: %s", bench->medium, event.kind, kind,
                  event.text ? event.text : "");
    return event;
}

TransportEvent await_end(Bench *bench, Node *node, DisconnectReason reason)
{
    TransportEvent event = await_event(bench, node, TRANSPORT_DISCONNECTED);
    ck_assert_msg(event.reason == reason, "medium %d: reason %d, not %d: %s", bench->medium, event.reason,
                  reason, event.text);
    return event;
}

void await_text(Bench *bench, Node *node, const char *text)
{
    TransportEvent event = await_event(bench, node, TRANSPORT_PACKET);
    g_autofree char *got = g_strndup((const char *)event.data, event.size);
    ck_assert_str_eq(got, text);
}

void send_text(Node *node, int peer, Channel channel, const char *text)
{
    ck_assert(transport_send(node->transport, peer, channel, text, strlen(text)));
}

void assert_talking(Bench *bench, Node *client)
{
    send_text(client, SERVER_PEER, CHANNEL_RELIABLE, "are you there?");
    await_text(bench, &bench->server, "are you there?");
    send_text(&bench->server, client->peer, CHANNEL_RELIABLE, "still here");
    await_text(bench, client, "still here");
}
