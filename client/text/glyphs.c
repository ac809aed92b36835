#include "client/text/glyphs.h"

#include "client/text/pixel_glyph.h"

#include <fontconfig/fontconfig.h>

enum { FAMILY_COUNT = 2 * SYSTEM_FONT_COUNT, GLYPHS_KEPT = 8192, FONTS_KEPT = 96 };

typedef struct {
    FcPattern *first;
    FcFontSet *fallbacks; /* sorting is slow, so it waits until `first` lacks a character */
} Family;

struct Glyphs {
    FcConfig *config;
    Lettering letterings[FACE_COUNT];
    Family families[FAMILY_COUNT];
    GHashTable *fonts;  /* by file, size and weight; NULL for one that would not open */
    GHashTable *shapes; /* of Glyph, by typeface and character */
};

typedef struct {
    int size;
    bool bold;
    SystemFont family;
} SystemFace;

static int family_index(SystemFace face)
{
    return face.bold + 2 * (int)face.family;
}

static FcPattern *describe(Glyphs *glyphs, SystemFace face, const char *language)
{
    static const char *const NAMES[SYSTEM_FONT_COUNT] = {"sans-serif", "serif", "monospace"};
    FcPattern *pattern =
        FcPatternBuild(NULL, FC_FAMILY, FcTypeString, NAMES[face.family], FC_WEIGHT, FcTypeInteger,
                       face.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, FC_LANG, FcTypeString, language, NULL);
    FcConfigSubstitute(glyphs->config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    return pattern;
}

static FcPattern *first_choice(Glyphs *glyphs, SystemFace face)
{
    Family *family = &glyphs->families[family_index(face)];
    if (!family->first) {
        FcPattern *wanted = describe(glyphs, face, "en");
        family->first = FcFontMatch(glyphs->config, wanted, &(FcResult){0});
        FcPatternDestroy(wanted);
    }
    return family->first;
}

static const FcFontSet *fallbacks(Glyphs *glyphs, SystemFace face)
{
    Family *family = &glyphs->families[family_index(face)];
    if (!family->fallbacks) {
        /* Han characters differ by region, and the game ships in Simplified Chinese. */
        FcPattern *wanted = describe(glyphs, face, "zh-cn");
        family->fallbacks = FcFontSort(glyphs->config, wanted, FcTrue, NULL, &(FcResult){0});
        FcPatternDestroy(wanted);
    }
    return family->fallbacks;
}

static TTF_Font *open_font(Glyphs *glyphs, const FcPattern *pattern, SystemFace face)
{
    FcChar8 *file = NULL;
    int index = 0, weight = FC_WEIGHT_REGULAR;
    if (!pattern || FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch) return NULL;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    FcPatternGetInteger(pattern, FC_WEIGHT, 0, &weight);
    /* A thickened Chinese character clots in running text, so only the headings' serif is. */
    bool thicken = face.bold && face.family == SYSTEM_SERIF && weight < FC_WEIGHT_DEMIBOLD;

    g_autofree char *key = g_strdup_printf("%d %d %d %s", index, face.size, thicken, file);
    void *font;
    if (g_hash_table_lookup_extended(glyphs->fonts, key, NULL, &font)) return font;
    font = TTF_OpenFontIndex((const char *)file, face.size, index);
    if (font) TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    if (font && thicken) TTF_SetFontStyle(font, TTF_STYLE_BOLD);
    g_hash_table_insert(glyphs->fonts, g_steal_pointer(&key), font);
    return font;
}

static bool can_draw(const FcPattern *pattern, gunichar character)
{
    FcCharSet *characters;
    FcBool outline = FcFalse;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    return outline && FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

static TTF_Font *font_for(Glyphs *glyphs, SystemFace face, gunichar character)
{
    TTF_Font *first = open_font(glyphs, first_choice(glyphs, face), face);
    if (first && TTF_GlyphIsProvided32(first, character)) return first;
    const FcFontSet *others = fallbacks(glyphs, face);
    for (int i = 0; others && i < others->nfont; i++) {
        TTF_Font *font = NULL;
        if (can_draw(others->fonts[i], character)) font = open_font(glyphs, others->fonts[i], face);
        if (font) return font;
    }
    return first;
}

static Glyph *rasterise(TTF_Font *font, gunichar character)
{
    int left = 0, top = 0, advance = 0;
    SDL_Surface *picture = NULL;
    if (font && TTF_GlyphMetrics32(font, character, &left, NULL, NULL, &top, &advance) == 0)
        picture = TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
    /* SDL_ttf's picture starts at the pen and the ascent, or further out where the glyph does. */
    SDL_Rect box = {0};
    if (picture) box = (SDL_Rect){MIN(left, 0), -MAX(top, TTF_FontAscent(font)), picture->w, picture->h};

    Glyph *glyph = g_malloc(sizeof *glyph + (size_t)box.w * box.h);
    *glyph = (Glyph){character, font, advance, box};
    for (int y = 0; y < box.h; y++) {
        const Uint32 *row = (const Uint32 *)((const char *)picture->pixels + y * picture->pitch);
        for (int x = 0; x < box.w; x++) glyph->coverage[y * box.w + x] = row[x] >> 24;
    }
    SDL_FreeSurface(picture);
    return glyph;
}

const Glyph *glyphs_get(Glyphs *glyphs, Typeface typeface, gunichar character)
{
    gint64 key = (((gint64)typeface.size * FACE_COUNT + typeface.face) * 2 + typeface.bold) << 21 | character;
    Glyph *glyph = g_hash_table_lookup(glyphs->shapes, &key);
    if (glyph) return glyph;
    GUnicodeType type = g_unichar_type(character);
    bool unseen = type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT;
    const Lettering *lettering = &glyphs->letterings[typeface.face];
    SystemFace face = {typeface.size, typeface.bold || lettering->bold, lettering->system};
    glyph = pixel_glyph_create(lettering, face.size, face.bold, character);
    if (!glyph) glyph = rasterise(unseen ? NULL : font_for(glyphs, face, character), character);
    g_hash_table_insert(glyphs->shapes, g_memdup2(&key, sizeof key), glyph);
    return glyph;
}

void glyphs_choose(Glyphs *glyphs, Face face, Lettering lettering)
{
    for (int i = 0; i < PIXEL_SIZES_MAX; i++) pixel_font_destroy(glyphs->letterings[face].sizes[i]);
    glyphs->letterings[face] = lettering;
    g_hash_table_remove_all(glyphs->shapes);
}

void glyphs_trim(Glyphs *glyphs)
{
    if (g_hash_table_size(glyphs->shapes) < GLYPHS_KEPT && g_hash_table_size(glyphs->fonts) < FONTS_KEPT)
        return;
    g_hash_table_remove_all(glyphs->shapes);
    g_hash_table_remove_all(glyphs->fonts);
}

int glyph_kerning(const Glyph *left, const Glyph *right)
{
    if (!left || !left->font || left->font != right->font) return 0;
    return TTF_GetFontKerningSizeGlyphs32(left->font, left->character, right->character);
}

static void close_font(void *font)
{
    if (font) TTF_CloseFont(font);
}

Glyphs *glyphs_create(Error *error)
{
    if (TTF_Init() != 0) {
        error_set(error, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    Glyphs *glyphs = g_new0(Glyphs, 1);
    glyphs->letterings[FACE_MONO].system = SYSTEM_MONO;
    glyphs->config = FcInitLoadConfigAndFonts();
    glyphs->fonts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, close_font);
    glyphs->shapes = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    if (glyphs->config && first_choice(glyphs, (SystemFace){0})) return glyphs;
    error_set(error, "cannot draw text: fontconfig finds no font");
    glyphs_destroy(glyphs);
    return NULL;
}

void glyphs_destroy(Glyphs *glyphs)
{
    for (Face face = 0; face < FACE_COUNT; face++) glyphs_choose(glyphs, face, (Lettering){0});
    g_hash_table_destroy(glyphs->shapes);
    g_hash_table_destroy(glyphs->fonts);
    for (Family *family = glyphs->families; family < glyphs->families + FAMILY_COUNT; family++) {
        if (family->first) FcPatternDestroy(family->first);
        if (family->fallbacks) FcFontSetDestroy(family->fallbacks);
    }
    if (glyphs->config) FcConfigDestroy(glyphs->config);
    g_free(glyphs);
    TTF_Quit();
}
