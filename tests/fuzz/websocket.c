/* WebSockets' messages, to a server and through a relay's gateway; and a host's datagrams to that gateway.
 * A frame's flags say from whom it is, and how much time has passed. */
#include "common/secure/secure.h"
#include "common/websocket/pipe_transport.h"
#include "server/relay/gateway.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/hand_pipes.h"

#include <enet/enet.h>

enum { WHICH = 1, ANEW = 2, FROM_HOST = 4, ACCEPTS = 8, SECONDS_SHIFT = 5, PIPES = 2 };

typedef struct {
    Datagram last;
    uint32_t circuit;
    ENetProtocolConnect call; /* the gateway's last */
} Host;

static const SocketAddress HOST = {{{[10] = 0xff, 0xff, 192, 0, 2, 1}}, 1};
static const ControlToken TOKEN = {{7}};

static void note_call(Host *host)
{
    Payload payload = {host->last.data, host->last.size};
    RelayHeader header;
    ENetProtocolConnect call;
    if (payload_type(payload) != CONTROL_RELAYED || !payload_take(&payload, &header, sizeof header)) return;
    host->circuit = header.circuit;
    uint8_t skipped[sizeof(WireAddress) + sizeof(ENetProtocolHeader)];
    if (payload_take(&payload, skipped, sizeof skipped) && payload_take(&payload, &call, sizeof call) &&
        (call.header.command & ENET_PROTOCOL_COMMAND_MASK) == ENET_PROTOCOL_COMMAND_CONNECT)
        host->call = call;
}

/* No browser can make a relay send to anyone but its host. */
static Datagram *queue_for_host(void *context, SocketAddress peer, Ip own)
{
    Host *host = context;
    g_assert(socket_address_equal(peer, HOST));
    note_call(host);
    host->last = (Datagram){peer, own};
    return &host->last;
}

static Control ask(Relay *relay, Host *host, Control request)
{
    Datagram datagram = {HOST};
    control_append(&datagram, request);
    relay_receive(relay, &datagram, 0);
    g_assert(control_read((Payload){host->last.data, host->last.size}, &request));
    return request;
}

static void register_game(Relay *relay, Host *host, const Identity *identity)
{
    Control challenge = ask(relay, host, (Control){CONTROL_CALL});
    Control request = {CONTROL_REGISTER, .token = TOKEN, .cookie = challenge.cookie, .key = identity->key};
    ProofKey key;
    proof_key_agree(identity, &challenge.key, &key);
    control_prove(&request, &key);
    g_assert(ask(relay, host, request).status == VERDICT_GRANTED);
}

static void speak_as_host(Relay *relay, Host *host, Frame frame, int64_t now)
{
    note_call(host);
    Datagram datagram = {HOST};
    datagram_append(&datagram, &(RelayHeader){CONTROL_RELAYED, host->circuit, TOKEN}, sizeof(RelayHeader));
    datagram_append(&datagram,
                    (const uint8_t[sizeof(ENetProtocolHeader)]){ENET_PROTOCOL_HEADER_FLAG_SENT_TIME >> 8},
                    sizeof(ENetProtocolHeader));
    if (frame.flags & ACCEPTS) {
        /* ENet's answer has its call's layout, without the data. A fuzzer cannot guess the number in it. */
        ENetProtocolConnect answer = host->call;
        answer.header.command = ENET_PROTOCOL_COMMAND_VERIFY_CONNECT | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE;
        answer.incomingSessionID = answer.outgoingSessionID = 0;
        datagram_append(&datagram, &answer, sizeof(ENetProtocolVerifyConnect));
    }
    datagram_append(&datagram, frame.packet.data,
                    MIN(frame.packet.size, (size_t)DATAGRAM_ROOM - datagram.size));
    relay_receive(relay, &datagram, now);
}

/* Gives how many bytes the gateway has sent to browsers. */
static size_t converse(Bytes input)
{
    static Identity identity;
    if (!identity.key.bytes[0]) identity = identity_generate();
    Host host = {0};
    Relay *relay = relay_create((RelayOutput){queue_for_host, &host}, NULL);
    HandPipes *ends[] = {hand_pipes_new(), hand_pipes_new()};
    Gateway *gateway = gateway_create(relay, &ends[0]->pipes);
    g_autoptr(Transport) server =
        secure_listen(pipe_transport_listen(&ends[1]->pipes), &identity, PROTOCOL_VERSION, 1);
    register_game(relay, &host, &identity);
    GameName game = game_name(key_fingerprint(&identity.key).text, 0);

    HandPipe *pipes[G_N_ELEMENTS(ends)][PIPES] = {0};
    int64_t now = 1;
    for (Frame frame; frame_take(&input, &frame);) {
        for (size_t end = 0; !(frame.flags & FROM_HOST) && end < G_N_ELEMENTS(ends); end++) {
            HandPipe **pipe = &pipes[end][frame.flags & WHICH];
            if (*pipe && frame.flags & ANEW) hand_pipe_close(g_steal_pointer(pipe));
            if (!*pipe) *pipe = hand_pipe_open(ends[end], "192.0.2.2", game);
            if (frame.packet.size) hand_pipe_say(*pipe, frame.packet.data, frame.packet.size);
        }
        if (frame.flags & FROM_HOST) speak_as_host(relay, &host, frame, now);
        now += (frame.flags >> SECONDS_SHIFT) * G_TIME_SPAN_SECOND;
        if (frame.flags >> SECONDS_SHIFT) relay_sweep(relay, now);
        gateway_service(gateway, now);
        transport_service(server, now);
        /* Nothing that a fuzzer makes up can prove a key. */
        g_assert(!transport_poll(server, &(TransportEvent){0}));
    }
    size_t sent = pipes[0][0] ? pipes[0][0]->unread_bytes : 0;
    gateway_destroy(gateway);
    relay_destroy(relay);
    return sent;
}

void fuzz_one(const uint8_t *data, size_t size)
{
    converse((Bytes){data, size});
}

void fuzz_make_seeds(void)
{
    enum { SIZE = 96 };
    uint8_t message[1 + SIZE] = {CHANNEL_RELIABLE, 9};
    struct __attribute__((packed)) {
        ENetProtocolSendReliable command;
        uint8_t data[SIZE];
    } answer = {
        {{ENET_PROTOCOL_COMMAND_SEND_RELIABLE | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE, 0, g_htons(1)},
         g_htons(SIZE)}};
    g_autoptr(GByteArray) input = g_byte_array_new();
    frame_append(input, 0, (const uint8_t[5]){CHANNEL_COUNT, PROTOCOL_VERSION}, 5);
    frame_append(input, 0, message, 33);
    frame_append(input, FROM_HOST | ACCEPTS, "", 0);
    frame_append(input, FROM_HOST, &answer, sizeof answer);
    g_assert(converse((Bytes){input->data, input->len}) > SIZE);
    fuzz_offer(input->data, input->len);
    for (message[0] = 0; message[0] < CHANNEL_COUNT + 3; message[0]++) {
        frame_append(input, 1 << SECONDS_SHIFT, message, message[0] < CHANNEL_COUNT ? sizeof message : 5);
        fuzz_offer(input->data, input->len);
    }
}
