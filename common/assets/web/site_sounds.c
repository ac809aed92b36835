#include "common/assets/site_sounds.h"

#include "common/platform/files.h"
#include "common/platform/web/page.h"

#include <sodium.h>

enum { POINTER_BYTES_MAX = 128, HASH_DIGITS = 2 * ASSET_HASH_BYTES };

bool site_sound_read_pointer(GBytes *file, uint32_t *size, uint8_t hash[ASSET_HASH_BYTES])
{
    if (!g_bytes_get_size(file) || g_bytes_get_size(file) > POINTER_BYTES_MAX) return false;
    g_autofree char *line = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    if (!g_str_has_prefix(line, SOUND_POINTER_MARK)) return false;
    char *rest;
    *size = (uint32_t)g_ascii_strtoull(line + strlen(SOUND_POINTER_MARK), &rest, 10);
    return strlen(rest) > HASH_DIGITS &&
           sodium_hex2bin(hash, ASSET_HASH_BYTES, rest + 1, HASH_DIGITS, NULL, NULL, NULL) == 0;
}

static char *path_of(const uint8_t *hash)
{
    char digits[SITE_SOUND_DIGITS + 1];
    return g_strconcat("/sounds/", sodium_bin2hex(digits, sizeof digits, hash, SITE_SOUND_DIGITS / 2), NULL);
}

bool site_sound_exists(const uint8_t hash[ASSET_HASH_BYTES])
{
    g_autofree char *path = path_of(hash);
    return page_offers_file(path);
}

GBytes *site_sound_fetch(const uint8_t hash[ASSET_HASH_BYTES])
{
    g_autofree char *path = path_of(hash);
    return page_want_file(path) ? file_read(path, ASSET_BYTES_MAX, &(Error){0}) : NULL;
}
