#include "common/assets/site_sounds.h"

bool site_sound_read_pointer(GBytes *file G_GNUC_UNUSED, uint32_t *size G_GNUC_UNUSED,
                             uint8_t hash[ASSET_HASH_BYTES] G_GNUC_UNUSED)
{
    return false;
}

bool site_sound_exists(const uint8_t hash[ASSET_HASH_BYTES] G_GNUC_UNUSED)
{
    return false;
}

GBytes *site_sound_fetch(const uint8_t hash[ASSET_HASH_BYTES] G_GNUC_UNUSED)
{
    g_assert_not_reached();
}
