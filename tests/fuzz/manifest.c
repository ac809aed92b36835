/* A mission.json, with its theme; and the same text as the theme that a server sends. */
#include "common/mission/manifest.h"
#include "common/mission/theme.h"
#include "tests/fuzz/fuzz.h"

static void use(const Theme *theme)
{
    for (ThemeKey key = THEME_TEXT_FONT; key <= THEME_TITLE_FONT; key++)
        g_assert(!theme_font(theme, key, THEME_FONT_SIZES_MAX));
    for (Swatch swatch = 0; swatch < SWATCH_COUNT; swatch++)
        g_assert(theme_colour(theme, swatch) <= 0xffffff);
    g_autofree char *sent = theme_encode(theme);
    g_auto(Theme) received = theme_decode(sent);
    g_autofree char *again = theme_encode(&received);
    g_assert(g_str_equal(sent, again));
}

void fuzz_one(const uint8_t *data, size_t size)
{
    g_autofree char *path = fuzz_write("mission/mission.json", data, size),
                    *folder = g_path_get_dirname(path);
    g_auto(Manifest) manifest = {0};
    if (manifest_read(&manifest, folder, &(Error){0}))
        g_assert(manifest.version >= 0 && manifest.least_players >= 0 && manifest.most_players >= 0);
    g_ptr_array_unref(manifest_list_unknown_keys(folder));

    g_autoptr(GPtrArray) mods = g_ptr_array_new();
    Mod mod = {"mission", folder};
    g_ptr_array_add(mods, &mod);
    g_auto(Theme) gathered = theme_gather(&(Mission){.mods = mods}, NULL, NULL);
    use(&gathered);
    g_autofree char *text = fuzz_text(data, size);
    g_auto(Theme) sent = theme_decode(text);
    use(&sent);
}

void fuzz_make_seeds(void)
{
    fuzz_offer_file("missions/lanterns/mission.json");
    fuzz_offer_json(
        "{'title':'A','id':'a','version':2,'players':[1,4],'start':'b','requires':['c'],'library':true,"
        "'worlds':['maps/d.world'],'titleScreen':{'picture':'e','menu':'left'},'window':{'icon':'f'},"
        "'colours':{'text':'#d8f4ff','focus':'#000000'},'fonts':{'text':'mono','title':['g','h']}}");
}
