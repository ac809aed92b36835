#include "client/device/media.h"

#include "common/assets/site_sounds.h"
#include "common/platform/files.h"

static GBytes *read_from_folder(const char *folder, const char *name, Error *error)
{
    /* A server chooses these names, and must not reach the player's other files by them. */
    g_autofree char *tidy = mission_tidy_path(name, error);
    g_autofree char *path = tidy ? g_build_filename(folder, tidy, NULL) : NULL;
    if (path && path_exists(path)) return file_read(path, ASSET_BYTES_MAX, error);
    error_set(error, "there is no %s", name);
    return NULL;
}

/* An upper mod's file hides a lower one's, whatever their endings. */
static GBytes *read_any(const Media *media, const char *stem, const char *const *endings, bool *is_coming,
                        Error *error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (; *endings; endings++) g_ptr_array_add(names, g_strconcat(stem, *endings, NULL));
    GBytes *bytes = NULL;
    for (guint i = 0; media && media->sent && i < names->len; i++) {
        if ((bytes = asset_cache_want(media->sent, names->pdata[i], is_coming))) return g_bytes_ref(bytes);
        if (!*is_coming) continue;
        error_set(error, "%s has not come yet", (char *)names->pdata[i]);
        return NULL;
    }

    g_autofree char *base = installed_mission_path(MISSION_BASE);
    const GPtrArray *mods = media && media->local ? media->local->mods : NULL;
    for (guint rank = mods ? mods->len : 1; rank-- > 0;)
        for (guint i = 0; i < names->len; i++)
            if ((bytes = read_from_folder(rank ? ((const Mod *)mods->pdata[rank])->folder : base,
                                          names->pdata[i], i ? &(Error){0} : error)))
                return bytes;
    return NULL;
}

GBytes *media_read(const Media *media, const char *name, Error *error)
{
    return read_any(media, name, (const char *[]){"", NULL}, &(bool){0}, error);
}

GBytes *media_find(const Media *media, const char *stem, AssetKind kind, Error *error)
{
    return read_any(media, stem, asset_endings(kind), &(bool){0}, error);
}

GBytes *media_find_sound(const Media *media, const char *stem, bool *is_coming, Error *error)
{
    *is_coming = false;
    g_autoptr(GBytes) file = read_any(media, stem, asset_endings(ASSET_SOUND), is_coming, error);
    uint8_t hash[ASSET_HASH_BYTES];
    if (!file || !site_sound_read_pointer(file, &(uint32_t){0}, hash) || !site_sound_exists(hash))
        return g_steal_pointer(&file);
    GBytes *sound = site_sound_fetch(hash);
    *is_coming = !sound;
    return sound;
}
