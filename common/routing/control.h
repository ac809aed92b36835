/* The datagrams by which a guest, a host and a relay find each other, and the envelope in which a relay
 * carries the rest. They share a socket with ENet, and begin with a bit that it sets only when it compresses.
 * docs/routing.md says who sends which, and when. */
#pragma once

#include "common/routing/wire.h"

enum { CONTROL_VERSION = 1, COOKIE_BYTES = 16, PROOF_BYTES = 16, GAME_NAME_BYTES = FINGERPRINT_DIGITS };

typedef enum {
    CONTROL_NONE, /* a datagram of ENet's, or rubbish */
    CONTROL_RELAYED = 0x40,
    CONTROL_ASK,
    CONTROL_HERE,
    CONTROL_PROBE,
    CONTROL_ANSWER,
    CONTROL_UNKNOWN,
    CONTROL_NUDGE,
    CONTROL_PUNCH,
    CONTROL_REGISTER,
    CONTROL_CALL,
    CONTROL_CHALLENGE,
    CONTROL_VERDICT,
    CONTROL_INTRODUCE,
} ControlType;

typedef enum {
    VERDICT_GRANTED,
    VERDICT_NO_SUCH_GAME,
    VERDICT_WRONG_PASSWORD,
    VERDICT_FULL,
    VERDICT_OTHER_VERSION,
} Verdict;

/* Random, and echoed in each answer, so that only those on the path can forge one. */
typedef struct {
    uint8_t bytes[8];
} ControlToken;

/* Given to an address, and shown again to prove that one receives there. */
typedef struct {
    uint8_t bytes[COOKIE_BYTES];
} Cookie;

typedef struct {
    uint8_t bytes[PROOF_BYTES];
} Proof;

typedef struct {
    Ip ip;
    uint16_t port;
} __attribute__((packed)) WireAddress;

/* Every control datagram has this one layout, so no answer is larger than its question. Numbers are
 * big-endian, and what a type does not use is zero. */
typedef struct {
    uint8_t type, version;
    uint8_t status; /* a Verdict; or whether a probe asks for its route, and whether an answer's is in use */
    uint8_t unused;
    uint32_t number; /* a probe's count; a circuit; or to a host, whether the relay serves the page */
    ControlToken token;
    uint16_t slot; /* of a probe's connection; or the port by which a relay tells one key's games apart */
    WireAddress address;
    Cookie cookie;
    PublicKey key; /* or a fingerprint's digits */
    Proof password_proof;
    Proof proof; /* of all that is before it */
} Control;

/* Before what a relay carries. Toward a host it is followed by the guest's WireAddress. */
typedef struct {
    uint8_t type;
    uint32_t circuit;
    ControlToken token; /* that the relay knows the nearer end by */
} __attribute__((packed)) RelayHeader;

/* What is left to read of a datagram. */
typedef struct {
    const uint8_t *data;
    size_t size;
} Payload;

/* False, taking nothing, when it is too short. */
bool payload_take(Payload *payload, void *into, size_t size);

static inline ControlType payload_type(Payload payload)
{
    return payload.size > 0 && payload.data[0] & CONTROL_RELAYED ? payload.data[0] : CONTROL_NONE;
}

/* False unless the payload is exactly one. */
bool control_read(Payload payload, Control *control);

/* Fills in the version. */
void control_append(Datagram *datagram, Control control);

ControlToken token_generate(void);
bool token_equal(ControlToken a, ControlToken b);

/* What both ends of a connection call it by. */
ControlToken token_of_key(const ProofKey *key);

ProofKey proof_key_generate(void);

Proof proof_of(const ProofKey *key, const void *data, size_t size);
bool proof_equal(Proof a, Proof b);
void control_prove(Control *control, const ProofKey *key);
bool control_is_proven(const Control *control, const ProofKey *key);

/* The key of a registration, which only a host and its relay can work out. False for an unusable one. */
bool proof_key_agree(const Identity *own, const PublicKey *other, ProofKey *key);

Cookie cookie_of(const ProofKey *secret, const void *data, size_t size);
bool cookie_equal(Cookie a, Cookie b);

WireAddress address_to_wire(SocketAddress address);
SocketAddress address_from_wire(WireAddress address);
