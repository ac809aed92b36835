#include "client/ui/skin.h"

#include "common/base/each.h"
#include "common/base/log.h"

G_STATIC_ASSERT((int)THEME_FONT_SIZES_MAX == (int)PIXEL_SIZES_MAX);

void skin_clear(Skin *skin)
{
    asset_cache_unref(skin->media.sent);
    theme_clear(&skin->theme);
    g_free(skin->title);
    g_free(skin->sent_theme);
    *skin = (Skin){.revision = skin->revision + 1};
}

bool skin_take_local(Skin *skin, const Mission *mission)
{
    if (skin->revision && !skin->media.sent && skin->media.local == mission) return false;
    skin_clear(skin);
    if (!mission) return true;
    skin->media.local = mission;
    skin->theme = theme_gather(mission, NULL, NULL);
    skin->title = g_strdup(mission->title);
    return true;
}

bool skin_take_sent(Skin *skin, const Connection *connection)
{
    const AssetCache *assets = connection_assets(connection);
    const char *theme = connection_theme(connection), *title = connection_mission_title(connection);
    bool is_coming =
        connection_progress(connection).phase == PHASE_MISSION && !connection_closure(connection);
    if (!assets || is_coming) return false;
    if (assets == skin->media.sent && g_str_equal(theme, skin->sent_theme) && g_str_equal(title, skin->title))
        return false;
    skin_clear(skin);
    skin->media.sent = asset_cache_ref(assets);
    skin->theme = theme_decode(theme);
    skin->title = g_strdup(title);
    skin->sent_theme = g_strdup(theme);
    return true;
}

static bool read_font_file(const Skin *skin, SourceFile *file, const char *name, const char *ending,
                           Error *error)
{
    file->label = g_strconcat(FONT_FOLDER, name, ending, NULL);
    file->bytes = media_read(&skin->media, file->label, error);
    return file->bytes;
}

static PixelFont *load_font(const Skin *skin, const char *name)
{
    Error error;
    g_auto(SourceFile) description = {0}, sheet = {0};
    bool found = read_font_file(skin, &description, name, ".json", &error) &&
                 read_font_file(skin, &sheet, name, ".png", &error);
    PixelFont *font = found ? pixel_font_read(&description, &sheet, &error) : NULL;
    if (!font) log_warning("cannot use the font \"%s\": %s", name, error.text);
    return font;
}

Lettering skin_load_lettering(const Skin *skin, Face face, bool plain)
{
    static const char *const STOCK[PIXEL_SIZES_MAX] = {"wayfare_7", "wayfare_9"};
    const Theme *theme = &skin->theme;
    ThemeKey key = (ThemeKey)(THEME_TEXT_FONT + face);
    while (key > THEME_TEXT_FONT && !theme_font(theme, key, 0)) key--;
    bool is_stock = !theme_font(theme, key, 0), is_grand = face != FACE_TEXT;

    Lettering lettering = {is_grand && is_stock ? SYSTEM_SERIF : SYSTEM_SANS,
                           is_grand && key == THEME_TEXT_FONT};
    for (int size = 0; size < PIXEL_SIZES_MAX; size++) {
        const char *name = is_stock ? STOCK[size] : theme_font(theme, key, size);
        if (name && theme_system_font(name) >= 0) {
            lettering.system = (SystemFont)theme_system_font(name);
            lettering.bold = is_grand;
        } else if (name && !plain) {
            lettering.sizes[size] = load_font(skin, name);
        }
    }
    return lettering;
}

void skin_list_catalogs(const Skin *skin, GPtrArray *paths)
{
    if (skin->media.sent) {
        g_autoptr(GPtrArray) names = asset_cache_list_catalogs(skin->media.sent);
        FOR_EACH (char, name, names) g_ptr_array_add(paths, g_strdup(name));
    }
    if (!skin->media.local) return;
    FOR_EACH (Mod, mod, skin->media.local->mods) {
        g_autofree char *folder = g_build_filename(mod->folder, "locale", NULL);
        translation_list_files(paths, folder);
    }
}

void skin_translate(const Skin *skin, const char *wanted, Translation *translation)
{
    if (skin->media.sent) {
        asset_cache_translate(skin->media.sent, wanted, translation);
        return;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    skin_list_catalogs(skin, paths);
    translation_add_files(translation, wanted, paths);
}
