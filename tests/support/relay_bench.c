#include "tests/support/relay_bench.h"

static Datagram *keep(void *context, SocketAddress peer, Ip own)
{
    RelayBench *bench = context;
    g_assert(bench->sent_count < (int)G_N_ELEMENTS(bench->sent));
    bench->sent[bench->sent_count] = (Datagram){peer, own};
    return &bench->sent[bench->sent_count++];
}

RelayBench *relay_bench_new(const char *password)
{
    RelayBench *bench = g_new0(RelayBench, 1);
    bench->relay = relay_create((RelayOutput){keep, bench}, password);
    bench->now = G_TIME_SPAN_HOUR;
    return bench;
}

void relay_bench_free(RelayBench *bench)
{
    relay_destroy(bench->relay);
    g_free(bench);
}

int relay_bench_send(RelayBench *bench, const Datagram *datagram)
{
    bench->sent_count = 0;
    relay_receive(bench->relay, datagram, bench->now);
    return bench->sent_count;
}

RelayUser relay_user(SocketAddress address)
{
    return (RelayUser){address, identity_generate(), token_generate()};
}

Control relay_user_call(const RelayUser *guest, const RelayUser *host)
{
    Control call = {CONTROL_CALL, .token = guest->token, .cookie = guest->cookie};
    memcpy(call.key.bytes, key_fingerprint(&host->identity.key).text, GAME_NAME_BYTES);
    return call;
}

/* The last answer, which is of no type when there is none. */
static Control ask(RelayBench *bench, const RelayUser *user, Control request)
{
    Datagram datagram = {user->address};
    control_append(&datagram, request);
    Control answer = {0};
    int count = relay_bench_send(bench, &datagram);
    if (count) control_read((Payload){bench->sent[count - 1].data, bench->sent[count - 1].size}, &answer);
    return answer;
}

static PublicKey take_challenge(RelayBench *bench, RelayUser *user)
{
    Control challenge = ask(bench, user, (Control){CONTROL_CALL});
    g_assert(challenge.type == CONTROL_CHALLENGE);
    user->cookie = challenge.cookie;
    return challenge.key;
}

int relay_bench_register(RelayBench *bench, RelayUser *host, const char *password)
{
    PublicKey relay = take_challenge(bench, host);
    ProofKey key;
    proof_key_agree(&host->identity, &relay, &key);
    Control request = {CONTROL_REGISTER, .token = host->token, .cookie = host->cookie,
                       .key = host->identity.key};
    if (password) request.password_proof = proof_of(&key, password, strlen(password));
    control_prove(&request, &key);
    Control answer = ask(bench, host, request);
    return answer.type == CONTROL_VERDICT ? answer.status : NO_VERDICT;
}

int relay_bench_call(RelayBench *bench, RelayUser *guest, const RelayUser *host)
{
    take_challenge(bench, guest);
    Control answer = ask(bench, guest, relay_user_call(guest, host));
    guest->circuit = answer.number;
    return answer.type == CONTROL_VERDICT ? answer.status : NO_VERDICT;
}
