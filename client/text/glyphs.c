#include "client/text/glyphs.h"

#include "client/text/pixel_glyph.h"

enum { GLYPHS_KEPT = 8192, FONTS_KEPT = 96 };

struct Glyphs {
    SystemFonts *system;
    Lettering letterings[FACE_COUNT];
    GHashTable *fonts;  /* by file, size and weight; NULL for one that would not open */
    GHashTable *shapes; /* of Glyph, by typeface and character */
};

typedef struct {
    int size;
    bool bold;
    SystemFont family;
} SystemFace;

static TTF_Font *open_font(Glyphs *glyphs, FontFile file, SystemFace face)
{
    if (!file.path) return NULL;
    /* A thickened Chinese character clots in running text, so only the headings' serif is. */
    bool thicken = face.bold && face.family == SYSTEM_SERIF && !file.is_bold;

    g_autofree char *key = g_strdup_printf("%d %d %d %s", file.index, face.size, thicken, file.path);
    void *font;
    if (g_hash_table_lookup_extended(glyphs->fonts, key, NULL, &font)) return font;
    font = TTF_OpenFontIndex(file.path, face.size, file.index);
    if (font) TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    if (font && thicken) TTF_SetFontStyle(font, TTF_STYLE_BOLD);
    g_hash_table_insert(glyphs->fonts, g_steal_pointer(&key), font);
    return font;
}

static TTF_Font *font_for(Glyphs *glyphs, SystemFace face, gunichar character)
{
    TTF_Font *first = open_font(glyphs, system_fonts_first(glyphs->system, face.family, face.bold), face);
    TTF_Font *font = first;
    for (int cursor = 0; !font || !TTF_GlyphIsProvided32(font, character);) {
        FontFile next = system_fonts_next(glyphs->system, face.family, face.bold, character, &cursor);
        if (!next.path) return first;
        font = open_font(glyphs, next, face);
    }
    return font;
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

bool glyphs_refresh(Glyphs *glyphs)
{
    if (!system_fonts_take_change(glyphs->system)) return false;
    g_hash_table_remove_all(glyphs->shapes);
    return true;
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
    glyphs->system = system_fonts_open(error);
    glyphs->fonts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, close_font);
    glyphs->shapes = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    if (glyphs->system) return glyphs;
    error_wrap(error, "cannot draw text");
    glyphs_destroy(glyphs);
    return NULL;
}

void glyphs_destroy(Glyphs *glyphs)
{
    for (Face face = 0; face < FACE_COUNT; face++) glyphs_choose(glyphs, face, (Lettering){0});
    g_hash_table_destroy(glyphs->shapes);
    g_hash_table_destroy(glyphs->fonts);
    if (glyphs->system) system_fonts_close(glyphs->system);
    g_free(glyphs);
    TTF_Quit();
}
