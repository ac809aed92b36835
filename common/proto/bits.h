/* Numbers packed bit by bit, lowest bit first. Running off the end sets `failed` and does no harm, so a
 * caller checks once, when it has finished. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BITS_AT_ONCE_MAX = 56 };

/* `size` is in bytes and `at` in bits. A writer without `data` only counts. */
typedef struct {
    uint8_t *data;
    size_t size, at;
    bool failed;
} BitWriter;

typedef struct {
    const uint8_t *data;
    size_t size, at;
    bool failed;
} BitReader;

/* How many bits it takes to write `value`. */
static inline int bits_width(uint64_t value)
{
    return value ? 64 - __builtin_clzll(value) : 0;
}

static inline size_t bits_to_bytes(size_t bits)
{
    return (bits + 7) / 8;
}

/* The whole number nearest to `near` whose lowest `width` bits are `low`. */
uint32_t bits_unwrap(uint32_t near, uint32_t low, int width);

/* For bits_put alone. The first gives the bytes that hold `used` bits of `byte`, and then the value. */
static inline uint64_t bits_join(uint8_t byte, size_t used, uint64_t value, int count)
{
    uint64_t word = (byte & ((1U << used) - 1)) | (value & ((UINT64_C(1) << count) - 1)) << used;
    return GUINT64_TO_LE(word);
}
void bits_put_near_end(BitWriter *writer, uint64_t value, int count);

/* The lowest `count` bits of `value`. It writes a whole word wherever there is room, which is much quicker.
 */
static inline void bits_put(BitWriter *writer, uint64_t value, int count)
{
    size_t byte = writer->at / 8;
    if (!writer->data || byte + sizeof value > writer->size) {
        bits_put_near_end(writer, value, count);
        return;
    }
    uint64_t word = bits_join(writer->data[byte], writer->at % 8, value, count);
    memcpy(writer->data + byte, &word, sizeof word);
    writer->at += (size_t)count;
}

uint64_t bits_get(BitReader *reader, int count);

/* Exponential-Golomb: a value under 2 ^ `order` takes `order` + 1 bits, and each doubling two more. */
static inline void bits_put_unsigned(BitWriter *writer, uint32_t value, int order)
{
    uint64_t biased = value + (UINT64_C(1) << order);
    int width = bits_width(biased >> 1), zeros = width - order;
    if (zeros + 1 + width <= BITS_AT_ONCE_MAX) {
        bits_put(writer, (biased << 1 | 1) << zeros, zeros + 1 + width);
        return;
    }
    bits_put(writer, UINT64_C(1) << zeros, zeros + 1);
    bits_put(writer, biased, width);
}

uint32_t bits_get_unsigned(BitReader *reader, int order);
void bits_put_signed(BitWriter *writer, int32_t value, int order);
int32_t bits_get_signed(BitReader *reader, int order);

/* Whole bytes start on a byte's edge, so that the reader can lend them. NULL on failure. */
void bits_put_bytes(BitWriter *writer, const void *bytes, size_t size);
const uint8_t *bits_get_bytes(BitReader *reader, size_t size);

/* As whole bytes, with the zero. Reading fails on more than `limit` bytes, or on anything but UTF-8. */
void bits_put_string(BitWriter *writer, const char *text);
const char *bits_get_string(BitReader *reader, size_t limit);

/* True when nothing failed and only padding is left. */
bool bits_finished(const BitReader *reader);
