/* A page brings its fonts. It starts with the plainest, which stands in while another is being fetched. */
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
    return page_want_file(path) ? (FontFile){path, .is_bold = bold} : (FontFile){PLAINEST};
}

FontFile system_fonts_next(SystemFonts *fonts G_GNUC_UNUSED, SystemFont family G_GNUC_UNUSED,
                           bool bold G_GNUC_UNUSED, gunichar character, int *cursor)
{
    int place = (*cursor)++;
    if (place == 0) return (FontFile){PLAINEST};
    return (FontFile){place == 1 && g_unichar_iswide(character) && page_want_file(CHINESE) ? CHINESE : NULL};
}

bool system_fonts_take_change(SystemFonts *fonts)
{
    int before = fonts->fetched;
    fonts->fetched = page_count_fetched_files();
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
