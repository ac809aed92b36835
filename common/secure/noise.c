#include "common/secure/noise.h"

#include <sodium.h>

enum { HASH_BYTES = crypto_hash_sha256_BYTES, MESSAGE_COUNT = 3 };

typedef enum { TOKEN_END, TOKEN_E, TOKEN_S, TOKEN_EE, TOKEN_ES, TOKEN_SE } Token;

static const struct {
    Token tokens[5];
    size_t size;
} PATTERN[MESSAGE_COUNT] = {
    {{TOKEN_E}, KEY_BYTES},
    {{TOKEN_E, TOKEN_EE, TOKEN_S, TOKEN_ES}, 2 * KEY_BYTES + 2 * NOISE_TAG_BYTES},
    {{TOKEN_S, TOKEN_SE}, KEY_BYTES + 2 * NOISE_TAG_BYTES},
};

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce encode_nonce(uint64_t number)
{
    Nonce nonce = {0};
    uint64_t little = GUINT64_TO_LE(number);
    memcpy(nonce.bytes + 4, &little, sizeof little);
    return nonce;
}

void noise_encrypt(const CipherKey *key, uint64_t nonce, const uint8_t *hash, const uint8_t *plain,
                   size_t size, uint8_t *sealed)
{
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain, size, hash, hash ? HASH_BYTES : 0, NULL,
                                              encode_nonce(nonce).bytes, key->bytes);
}

bool noise_decrypt(const CipherKey *key, uint64_t nonce, const uint8_t *hash, const uint8_t *sealed,
                   size_t size, uint8_t *plain)
{
    return crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed, size + NOISE_TAG_BYTES, hash,
                                                     hash ? HASH_BYTES : 0, encode_nonce(nonce).bytes,
                                                     key->bytes) == 0;
}

static void hkdf(const uint8_t *chaining_key, const uint8_t *input, size_t size, uint8_t *first,
                 uint8_t *second)
{
    uint8_t key[HASH_BYTES], block[HASH_BYTES + 1] = {1};
    crypto_auth_hmacsha256(key, input, size, chaining_key);
    crypto_auth_hmacsha256(first, block, 1, key);
    memcpy(block, first, HASH_BYTES);
    block[HASH_BYTES] = 2;
    crypto_auth_hmacsha256(second, block, sizeof block, key);
    sodium_memzero(key, sizeof key);
    sodium_memzero(block, sizeof block);
}

static void mix_hash(Handshake *handshake, const void *data, size_t size)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, handshake->hash, HASH_BYTES);
    crypto_hash_sha256_update(&state, data, size);
    crypto_hash_sha256_final(&state, handshake->hash);
}

/* A token's first letter names the initiator's key, and its second the responder's. */
static bool mix_shared_secret(Handshake *handshake, Token token)
{
    bool own_static = token == (handshake->initiator ? TOKEN_SE : TOKEN_ES);
    bool remote_static = token == (handshake->initiator ? TOKEN_ES : TOKEN_SE);
    const Identity *own = own_static ? &handshake->own : &handshake->ephemeral;
    const PublicKey *remote = remote_static ? &handshake->remote : &handshake->remote_ephemeral;
    uint8_t shared[KEY_BYTES];
    if (crypto_scalarmult(shared, own->secret, remote->bytes) != 0) return false;
    hkdf(handshake->chaining_key, shared, sizeof shared, handshake->chaining_key, handshake->key.bytes);
    sodium_memzero(shared, sizeof shared);
    handshake->has_key = true;
    handshake->nonce = 0;
    return true;
}

/* In this pattern only the first message's empty payload comes before there is a key. */
static size_t encrypt_and_hash(Handshake *handshake, const uint8_t *plain, size_t size, uint8_t *out)
{
    size_t sealed_size = handshake->has_key ? size + NOISE_TAG_BYTES : 0;
    if (sealed_size) noise_encrypt(&handshake->key, handshake->nonce++, handshake->hash, plain, size, out);
    mix_hash(handshake, out, sealed_size);
    return sealed_size;
}

static bool decrypt_and_hash(Handshake *handshake, const uint8_t **cursor, size_t size, uint8_t *plain)
{
    size_t sealed_size = handshake->has_key ? size + NOISE_TAG_BYTES : 0;
    if (sealed_size &&
        !noise_decrypt(&handshake->key, handshake->nonce++, handshake->hash, *cursor, size, plain))
        return false;
    mix_hash(handshake, *cursor, sealed_size);
    *cursor += sealed_size;
    return true;
}

void handshake_start(Handshake *handshake, bool initiator, const Identity *own, uint16_t version)
{
    static const char name[] = "Noise_XX_25519_ChaChaPoly_SHA256";
    G_STATIC_ASSERT(sizeof name - 1 == HASH_BYTES);
    *handshake = (Handshake){.initiator = initiator, .own = *own};
    memcpy(handshake->hash, name, HASH_BYTES);
    memcpy(handshake->chaining_key, name, HASH_BYTES);
    g_autofree char *prologue = g_strdup_printf("Wayfare protocol %u", version);
    mix_hash(handshake, prologue, strlen(prologue));
}

size_t handshake_write(Handshake *handshake, uint8_t message[HANDSHAKE_BYTES_MAX])
{
    g_assert(!handshake_is_done(handshake));
    size_t size = 0;
    for (const Token *token = PATTERN[handshake->messages++].tokens; *token != TOKEN_END; token++) {
        if (*token == TOKEN_E) {
            handshake->ephemeral = identity_generate();
            memcpy(message + size, handshake->ephemeral.key.bytes, KEY_BYTES);
            mix_hash(handshake, message + size, KEY_BYTES);
            size += KEY_BYTES;
        } else if (*token == TOKEN_S) {
            size += encrypt_and_hash(handshake, handshake->own.key.bytes, KEY_BYTES, message + size);
        } else if (!mix_shared_secret(handshake, *token)) {
            return 0;
        }
    }
    return size + encrypt_and_hash(handshake, message, 0, message + size);
}

bool handshake_read(Handshake *handshake, const uint8_t *message, size_t size)
{
    if (handshake_is_done(handshake) || size != PATTERN[handshake->messages].size) return false;
    for (const Token *token = PATTERN[handshake->messages++].tokens; *token != TOKEN_END; token++) {
        if (*token == TOKEN_E) {
            memcpy(handshake->remote_ephemeral.bytes, message, KEY_BYTES);
            mix_hash(handshake, message, KEY_BYTES);
            message += KEY_BYTES;
        } else if (*token == TOKEN_S
                       ? !decrypt_and_hash(handshake, &message, KEY_BYTES, handshake->remote.bytes)
                       : !mix_shared_secret(handshake, *token)) {
            return false;
        }
    }
    uint8_t no_payload[1];
    return decrypt_and_hash(handshake, &message, 0, no_payload);
}

bool handshake_is_done(const Handshake *handshake)
{
    return handshake->messages == MESSAGE_COUNT;
}

void handshake_split(const Handshake *handshake, CipherKey *sending, CipherKey *receiving)
{
    CipherKey *first = handshake->initiator ? sending : receiving;
    CipherKey *second = handshake->initiator ? receiving : sending;
    hkdf(handshake->chaining_key, (const uint8_t *)"", 0, first->bytes, second->bytes);
}

void handshake_export(const Handshake *handshake, const char *purpose, uint8_t key[32])
{
    uint8_t unused[HASH_BYTES];
    hkdf(handshake->chaining_key, (const uint8_t *)purpose, strlen(purpose), key, unused);
}
