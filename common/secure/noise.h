/* The handshake Noise_XX_25519_ChaChaPoly_SHA256 (revision 34 of the specification), with empty payloads:
 *     -> e        <- e, ee, s, es        -> s, se
 * The two sides call write and read in turn. After a failure the handshake is of no more use. */
#pragma once

#include "common/net/identity.h"

enum { NOISE_TAG_BYTES = 16, NOISE_MESSAGE_BYTES_MAX = 65535, HANDSHAKE_BYTES_MAX = 96 };

typedef struct {
    uint8_t bytes[32];
} CipherKey;

typedef struct {
    bool initiator, has_key;
    int messages; /* written or read so far */
    uint8_t chaining_key[32], hash[32];
    CipherKey key;
    uint64_t nonce;
    Identity own, ephemeral;
    PublicKey remote,
        remote_ephemeral; /* `remote` is proven once the message that carries it has been read */
} Handshake;

/* The prologue is "Wayfare protocol VERSION". */
void handshake_start(Handshake *handshake, bool initiator, const Identity *own, uint16_t version);

/* The message's size, or 0 when the other side's key is unusable. */
size_t handshake_write(Handshake *handshake, uint8_t message[HANDSHAKE_BYTES_MAX]);
bool handshake_read(Handshake *handshake, const uint8_t *message, size_t size);
bool handshake_is_done(const Handshake *handshake);
void handshake_split(const Handshake *handshake, CipherKey *sending, CipherKey *receiving);

/* A further key from a finished handshake, which tells nothing of those two. */
void handshake_export(const Handshake *handshake, const char *purpose, uint8_t key[32]);

/* Noise's ENCRYPT and DECRYPT. `sealed` is NOISE_TAG_BYTES longer than `size`, and may be `plain` itself.
 * `hash` is the associated data: the handshake's hash, or NULL. */
void noise_encrypt(const CipherKey *key, uint64_t nonce, const uint8_t *hash, const uint8_t *plain,
                   size_t size, uint8_t *sealed);
bool noise_decrypt(const CipherKey *key, uint64_t nonce, const uint8_t *hash, const uint8_t *sealed,
                   size_t size, uint8_t *plain);
