#include "common/proto/bits.h"

static uint64_t lowest(uint64_t value, int count)
{
    return value & ((UINT64_C(1) << count) - 1);
}

uint32_t bits_unwrap(uint32_t near, uint32_t low, int width)
{
    uint32_t half = 1U << (width - 1);
    return near - half + (uint32_t)lowest(low - near + half, width);
}

void bits_put_near_end(BitWriter *writer, uint64_t value, int count)
{
    size_t start = writer->at, end = start + (size_t)count;
    writer->at = end;
    if (!writer->data || count == 0) return;
    if (end > writer->size * 8) {
        writer->failed = true;
        return;
    }
    uint64_t word = bits_join(writer->data[start / 8], start % 8, value, count);
    memcpy(writer->data + start / 8, &word, bits_to_bytes(end) - start / 8);
}

uint64_t bits_get(BitReader *reader, int count)
{
    size_t start = reader->at, end = start + (size_t)count;
    if (end > reader->size * 8) {
        reader->failed = true;
        return 0;
    }
    uint64_t word = 0;
    for (size_t i = bits_to_bytes(end); i > start / 8; i--) word = word << 8 | reader->data[i - 1];
    reader->at = end;
    return lowest(word >> start % 8, count);
}

uint32_t bits_get_unsigned(BitReader *reader, int order)
{
    int width = order;
    while (!reader->failed && !bits_get(reader, 1))
        if (++width > 32) reader->failed = true;
    if (reader->failed) return 0;
    return (uint32_t)((UINT64_C(1) << width) + bits_get(reader, width) - (UINT64_C(1) << order));
}

void bits_put_signed(BitWriter *writer, int32_t value, int order)
{
    uint32_t doubled = (uint32_t)value << 1;
    bits_put_unsigned(writer, value < 0 ? ~doubled : doubled, order);
}

int32_t bits_get_signed(BitReader *reader, int order)
{
    uint32_t folded = bits_get_unsigned(reader, order);
    return (int32_t)(folded & 1 ? ~(folded >> 1) : folded >> 1);
}

void bits_put_bytes(BitWriter *writer, const void *bytes, size_t size)
{
    size_t start = bits_to_bytes(writer->at);
    writer->at = (start + size) * 8;
    if (!writer->data || size == 0) return;
    if (start + size > writer->size)
        writer->failed = true;
    else
        memcpy(writer->data + start, bytes, size);
}

const uint8_t *bits_get_bytes(BitReader *reader, size_t size)
{
    size_t start = bits_to_bytes(reader->at);
    if (size > reader->size - start) {
        reader->failed = true;
        return NULL;
    }
    reader->at = (start + size) * 8;
    return reader->data + start;
}

void bits_put_string(BitWriter *writer, const char *text)
{
    bits_put_bytes(writer, text, strlen(text) + 1);
}

const char *bits_get_string(BitReader *reader, size_t limit)
{
    size_t start = bits_to_bytes(reader->at);
    const char *text = (const char *)reader->data + start;
    const char *end = memchr(text, 0, MIN(limit + 1, reader->size - start));
    if (!end || !g_utf8_validate_len(text, (gsize)(end - text), NULL)) {
        reader->failed = true;
        return NULL;
    }
    return (const char *)bits_get_bytes(reader, (size_t)(end - text) + 1);
}

bool bits_finished(const BitReader *reader)
{
    return !reader->failed && bits_to_bytes(reader->at) == reader->size;
}
