#include "client/text/system_fonts.h"

#include <fontconfig/fontconfig.h>

typedef struct {
    FcPattern *first;
    FcFontSet *fallbacks; /* sorting is slow, so it waits until `first` lacks a character */
} Family;

struct SystemFonts {
    FcConfig *config;
    Family families[SYSTEM_FONT_COUNT][2]; /* regular and bold */
};

static FcPattern *describe(SystemFonts *fonts, SystemFont family, bool bold, const char *language)
{
    static const char *const NAMES[SYSTEM_FONT_COUNT] = {"sans-serif", "serif", "monospace"};
    FcPattern *pattern =
        FcPatternBuild(NULL, FC_FAMILY, FcTypeString, NAMES[family], FC_WEIGHT, FcTypeInteger,
                       bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, FC_LANG, FcTypeString, language, NULL);
    FcConfigSubstitute(fonts->config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    return pattern;
}

static FontFile file_of(const FcPattern *pattern)
{
    FcChar8 *path = NULL;
    int index = 0, weight = FC_WEIGHT_REGULAR;
    if (!pattern || FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch) return (FontFile){0};
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    FcPatternGetInteger(pattern, FC_WEIGHT, 0, &weight);
    return (FontFile){(const char *)path, index, weight >= FC_WEIGHT_DEMIBOLD};
}

FontFile system_fonts_first(SystemFonts *fonts, SystemFont family, bool bold)
{
    Family *known = &fonts->families[family][bold];
    if (!known->first) {
        FcPattern *wanted = describe(fonts, family, bold, "en");
        known->first = FcFontMatch(fonts->config, wanted, &(FcResult){0});
        FcPatternDestroy(wanted);
    }
    return file_of(known->first);
}

static bool can_draw(const FcPattern *pattern, gunichar character)
{
    FcCharSet *characters;
    FcBool outline = FcFalse;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    return outline && FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

FontFile system_fonts_next(SystemFonts *fonts, SystemFont family, bool bold, gunichar character, int *cursor)
{
    Family *known = &fonts->families[family][bold];
    if (!known->fallbacks) {
        /* Han characters differ by region, and the game ships in Simplified Chinese. */
        FcPattern *wanted = describe(fonts, family, bold, "zh-cn");
        known->fallbacks = FcFontSort(fonts->config, wanted, FcTrue, NULL, &(FcResult){0});
        FcPatternDestroy(wanted);
    }
    while (known->fallbacks && *cursor < known->fallbacks->nfont) {
        const FcPattern *pattern = known->fallbacks->fonts[(*cursor)++];
        if (can_draw(pattern, character)) return file_of(pattern);
    }
    return (FontFile){0};
}

bool system_fonts_take_change(SystemFonts *fonts G_GNUC_UNUSED)
{
    return false;
}

SystemFonts *system_fonts_open(Error *error)
{
    SystemFonts *fonts = g_new0(SystemFonts, 1);
    fonts->config = FcInitLoadConfigAndFonts();
    if (fonts->config && system_fonts_first(fonts, SYSTEM_SANS, false).path) return fonts;
    error_set(error, "fontconfig finds no font");
    system_fonts_close(fonts);
    return NULL;
}

void system_fonts_close(SystemFonts *fonts)
{
    for (SystemFont family = 0; family < SYSTEM_FONT_COUNT; family++)
        for (int bold = 0; bold < 2; bold++) {
            const Family *known = &fonts->families[family][bold];
            if (known->first) FcPatternDestroy(known->first);
            if (known->fallbacks) FcFontSetDestroy(known->fallbacks);
        }
    if (fonts->config) FcConfigDestroy(fonts->config);
    g_free(fonts);
}
