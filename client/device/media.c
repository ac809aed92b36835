#include "client/device/media.h"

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
static GBytes *read_any(const Media *media, const char *stem, const char *const *endings, Error *error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (; *endings; endings++) g_ptr_array_add(names, g_strconcat(stem, *endings, NULL));
    GBytes *bytes = NULL;
    for (guint i = 0; media && media->sent && i < names->len; i++)
        if ((bytes = asset_cache_open(media->sent, names->pdata[i]))) return g_bytes_ref(bytes);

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
    return read_any(media, name, (const char *[]){"", NULL}, error);
}

GBytes *media_find(const Media *media, const char *stem, AssetKind kind, Error *error)
{
    return read_any(media, stem, asset_endings(kind), error);
}
