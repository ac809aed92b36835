/* A page brings its fonts. Each is fetched when a text needs it, and until then its letters are blank. */
#include "client/text/system_fonts.h"

#include "common/platform/web/page.h"

#define PLAINEST "/fonts/DejaVuSans.ttf"
#define CHINESE "/fonts/wqy-microhei.ttc"

struct SystemFonts {
    int fetched;
};

FontFile system_fonts_first(SystemFonts *fonts G_GNUC_UNUSED, SystemFont family, bool bold)
{
    static const char *const PATHS[SYSTEM_FONT_COUNT][2] = {
        [SYSTEM_SANS] = {PLAINEST, "/fonts/DejaVuSans-Bold.ttf"},
        [SYSTEM_SERIF] = {"/fonts/DejaVuSerif.ttf", "/fonts/DejaVuSerif-Bold.ttf"},
        [SYSTEM_MONO] = {"/fonts/DejaVuSansMono.ttf", "/fonts/DejaVuSansMono-Bold.ttf"}};
    const char *path = PATHS[family][bold];
    return (FontFile){page_want_file(path) ? path : NULL, .is_bold = bold};
}

FontFile system_fonts_next(SystemFonts *fonts G_GNUC_UNUSED, SystemFont family G_GNUC_UNUSED,
                           bool bold G_GNUC_UNUSED, gunichar character, int *cursor)
{
    int place = (*cursor)++;
    const char *path = place > 0 ? NULL : g_unichar_iswide(character) ? CHINESE : PLAINEST;
    return (FontFile){path && page_want_file(path) ? path : NULL};
}

bool system_fonts_take_change(SystemFonts *fonts)
{
    int before = fonts->fetched;
    fonts->fetched = page_count_fetched_fonts();
    return fonts->fetched != before;
}

SystemFonts *system_fonts_open(Error *error G_GNUC_UNUSED)
{
    return g_new0(SystemFonts, 1);
}

void system_fonts_close(SystemFonts *fonts)
{
    g_free(fonts);
}
