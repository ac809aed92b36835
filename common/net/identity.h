/* Who a player or a server is: the long-term X25519 key of a home, and the ways to write one down. */
#pragma once

#include "common/base/error.h"

#include <stdint.h>

enum { KEY_BYTES = 32, KEY_HEX_DIGITS = 2 * KEY_BYTES, FINGERPRINT_DIGITS = 20 };

typedef struct {
    uint8_t bytes[KEY_BYTES];
} PublicKey;

typedef struct {
    PublicKey key;
    uint8_t secret[KEY_BYTES];
} Identity;

/* Returned by value, for use within one statement: log_info("%s", key_hex(&key).text) */
typedef struct {
    char text[KEY_HEX_DIGITS + 1];
} KeyText;

/* The home's key, made on first use; programs that start together get the same one. A damaged file is an
 * error, and is left as it is. */
bool identity_load(Identity *identity, Error *error);

/* A new key that is kept nowhere. */
Identity identity_generate(void);

bool key_equal(const PublicKey *a, const PublicKey *b);
KeyText key_hex(const PublicKey *key);

/* False unless `hex` is exactly KEY_HEX_DIGITS digits, in either case. */
bool key_from_hex(const char *hex, PublicKey *key);

/* What an invitation carries: the first FINGERPRINT_DIGITS hex digits of the key's SHA-256. */
KeyText key_fingerprint(const PublicKey *key);
