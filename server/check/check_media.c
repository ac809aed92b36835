/* Decodes each picture, sound and font, as a window would, and finds those that the theme names. */
#include "common/assets/asset_reader.h"
#include "common/base/each.h"
#include "common/media/bitmap.h"
#include "common/media/pixel_font.h"
#include "common/media/sound.h"
#include "common/platform/files.h"
#include "server/check/check.h"

bool check_is_authors_file(const Check *check, const Asset *asset)
{
    const Mod *base = check->content->mission->mods->pdata[0];
    return !path_below(asset->path, base->folder);
}

static bool decodes(const Asset *asset, Error *error)
{
    g_auto(Bitmap) bitmap = {0};
    g_autoptr(GBytes) bytes = asset_read(asset, error);
    if (!bytes) return false;
    switch (asset_kind(asset->name)) {
    case ASSET_PICTURE: return bitmap_decode(&bitmap, bytes, error);
    case ASSET_SOUND: return sound_verify(bytes, error);
    default: return true;
    }
}

static void check_font(Check *check, const char *where, const char *name)
{
    const AssetIndex *assets = check->content->assets;
    g_autofree char *json = g_strconcat(FONT_FOLDER, name, ".json", NULL),
                    *png = g_strconcat(FONT_FOLDER, name, ".png", NULL);
    const Asset *description = asset_index_find(assets, json), *sheet = asset_index_find(assets, png);
    if (!description || !sheet) {
        check_report(
            check, SEVERITY_ERROR,
            "%s: there is no %s. A font is \"sans\", \"serif\", \"mono\", or a PNG sheet with a JSON file "
            "beside it; TrueType and OpenType are not read",
            where, sheet ? json : png);
        return;
    }
    Error error;
    g_autoptr(PixelFont) font = pixel_font_read(&(SourceFile){description->bytes, description->path},
                                                &(SourceFile){sheet->bytes, sheet->path}, &error);
    if (!font) check_report(check, SEVERITY_ERROR, "%s", error.text);
}

static void check_fonts(Check *check)
{
    const Theme *theme = &check->content->theme;
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    for (ThemeKey key = THEME_TEXT_FONT; key <= THEME_TITLE_FONT; key++)
        for (int size = 0; theme_font(theme, key, size); size++) {
            const char *name = theme_font(theme, key, size);
            if (theme_system_font(name) < 0) check_font(check, theme->places[key], name);
            g_hash_table_add(named, (char *)name);
        }
    FOR_EACH (Asset, asset, check->content->assets->list) {
        g_autofree char *name = asset_stem(asset->name, FONT_FOLDER, ASSET_MAP);
        if (!name || !check_is_authors_file(check, asset) || g_hash_table_contains(named, name)) continue;
        g_autofree char *stock = g_build_filename(
            ((const Mod *)check->content->mission->mods->pdata[0])->folder, asset->name, NULL);
        if (path_exists(stock))
            check_font(check, asset->path, name);
        else
            check_report(check, SEVERITY_WARNING,
                         "%s: this font is never used: name it under \"fonts\" in mission.json", asset->path);
    }
}

static void check_theme_file(Check *check, ThemeKey key, const char *kind)
{
    const Theme *theme = &check->content->theme;
    const char *name = theme_text(theme, key);
    Error error;
    if (*name && !check_knows(check, kind, name, &error))
        check_report(check, SEVERITY_ERROR, "%s: %s", theme->places[key], error.text);
}

void check_media(Check *check)
{
    check_fonts(check);
    check_theme_file(check, THEME_PICTURE, "sprite");
    check_theme_file(check, THEME_LOGO, "sprite");
    check_theme_file(check, THEME_ICON, "sprite");
    check_theme_file(check, THEME_MUSIC, "sound");
    Error error;
    FOR_EACH (Asset, asset, check->content->assets->list)
        if (check_is_authors_file(check, asset) && !decodes(asset, &error))
            check_report(check, SEVERITY_ERROR, "%s: %s", asset->path, error.text);
}
