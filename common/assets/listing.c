#include "common/assets/listing.h"

void listing_append(GByteArray *listing, Listed entry)
{
    uint32_t size = GUINT32_TO_LE(entry.size);
    g_byte_array_append(listing, (const guint8 *)&size, sizeof size);
    g_byte_array_append(listing, entry.hash, ASSET_HASH_BYTES);
    g_byte_array_append(listing, (const guint8 *)entry.name, (guint)strlen(entry.name) + 1);
}

bool listing_read(const GByteArray *listing, size_t *offset, Listed *entry, Error *error)
{
    uint32_t size;
    size_t name_at = *offset + sizeof size + ASSET_HASH_BYTES;
    if (name_at >= listing->len || !memchr(listing->data + name_at, '\0', listing->len - name_at))
        return error_set(error, "it ends in the middle of an entry");
    memcpy(&size, listing->data + *offset, sizeof size);
    *entry = (Listed){(const char *)listing->data + name_at, GUINT32_FROM_LE(size),
                      listing->data + *offset + sizeof size};
    *offset = name_at + strlen(entry->name) + 1;
    return true;
}
