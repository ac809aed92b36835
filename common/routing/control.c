#include "common/routing/control.h"

#include <sodium.h>

G_STATIC_ASSERT(sizeof(Control) == 116 && sizeof(RelayHeader) == 13 && sizeof(WireAddress) == 18);

bool payload_take(Payload *payload, void *into, size_t size)
{
    if (payload->size < size) return false;
    memcpy(into, payload->data, size);
    *payload = (Payload){payload->data + size, payload->size - size};
    return true;
}

bool control_read(Payload payload, Control *control)
{
    return payload.size == sizeof *control && payload_type(payload) > CONTROL_RELAYED &&
           payload_take(&payload, control, sizeof *control);
}

void control_append(Datagram *datagram, Control control)
{
    control.version = CONTROL_VERSION;
    datagram_append(datagram, &control, sizeof control);
}

ControlToken token_generate(void)
{
    ControlToken token;
    randombytes_buf(&token, sizeof token);
    return token;
}

bool token_equal(ControlToken a, ControlToken b)
{
    uint64_t words[2];
    memcpy(&words[0], &a, sizeof a);
    memcpy(&words[1], &b, sizeof b);
    return words[0] == words[1];
}

ProofKey proof_key_generate(void)
{
    ProofKey key;
    randombytes_buf(&key, sizeof key);
    return key;
}

Proof proof_of(const ProofKey *key, const void *data, size_t size)
{
    Proof proof;
    crypto_generichash(proof.bytes, sizeof proof, data, size, key->bytes, sizeof *key);
    return proof;
}

ControlToken token_of_key(const ProofKey *key)
{
    ControlToken token;
    memcpy(&token, proof_of(key, "token", strlen("token")).bytes, sizeof token);
    return token;
}

bool proof_equal(Proof a, Proof b)
{
    return crypto_verify_16(a.bytes, b.bytes) == 0;
}

void control_prove(Control *control, const ProofKey *key)
{
    control->version = CONTROL_VERSION;
    control->proof = proof_of(key, control, offsetof(Control, proof));
}

bool control_is_proven(const Control *control, const ProofKey *key)
{
    return proof_equal(control->proof, proof_of(key, control, offsetof(Control, proof)));
}

/* The hash keeps it apart from the same key's use in a handshake. */
bool proof_key_agree(const Identity *own, const PublicKey *other, ProofKey *key)
{
    static const uint8_t PURPOSE[] = "Wayfare relay";
    uint8_t shared[crypto_scalarmult_BYTES];
    if (crypto_scalarmult(shared, own->secret, other->bytes) != 0) return false;
    crypto_generichash(key->bytes, sizeof *key, PURPOSE, sizeof PURPOSE - 1, shared, sizeof shared);
    sodium_memzero(shared, sizeof shared);
    return true;
}

Cookie cookie_of(const ProofKey *secret, const void *data, size_t size)
{
    Cookie cookie;
    memcpy(&cookie, proof_of(secret, data, size).bytes, sizeof cookie);
    return cookie;
}

bool cookie_equal(Cookie a, Cookie b)
{
    return crypto_verify_16(a.bytes, b.bytes) == 0;
}

WireAddress address_to_wire(SocketAddress address)
{
    return (WireAddress){address.ip, g_htons(address.port)};
}

SocketAddress address_from_wire(WireAddress address)
{
    return (SocketAddress){address.ip, g_ntohs(address.port)};
}
