#include "client/text/fonts.h"

#include "client/text/typeset.h"

#include <linebreak.h>

enum {
    SIZE_MAX_PIXELS = 400,
    LINE_WIDTH_MAX = 8192,
    GENERATION_BYTES = 12 << 20,
    OUTLINE_SHADE = 24,
};

typedef struct {
    const char *text;
    Typeface typeface;
    int width, lines;
    bool outlined;
} BlockKey;

/* A text as it was last set, with a white picture of each line that has been on screen. */
typedef struct {
    BlockKey key;
    Typeset set;
    SDL_Texture **pictures;
    size_t bytes;
} Block;

/* What goes unused while a whole generation fills up is dropped. */
struct Fonts {
    SDL_Renderer *renderer;
    Glyphs *glyphs;
    GHashTable *young, *old;
    size_t young_bytes;
};

int fonts_line_height(int size)
{
    return (size * 13 + 5) / 10;
}

static guint hash_block(const void *pointer)
{
    const BlockKey *key = pointer;
    return (g_str_hash(key->text) * 31 + key->typeface.size) * 31 + key->width;
}

static gboolean same_block(const void *one, const void *other)
{
    const BlockKey *a = one, *b = other;
    return a->typeface.size == b->typeface.size && a->typeface.bold == b->typeface.bold &&
           a->typeface.face == b->typeface.face && a->width == b->width && a->lines == b->lines &&
           a->outlined == b->outlined && g_str_equal(a->text, b->text);
}

static void free_block(void *pointer)
{
    Block *block = pointer;
    for (guint i = 0; i < block->set.lines->len; i++)
        if (block->pictures[i]) SDL_DestroyTexture(block->pictures[i]);
    g_free(block->pictures);
    typeset_clear(&block->set);
    g_free((char *)block->key.text);
    g_free(block);
}

static GHashTable *new_generation(void)
{
    return g_hash_table_new_full(hash_block, same_block, free_block, NULL);
}

static Block *new_block(Fonts *fonts, BlockKey key)
{
    glyphs_trim(fonts->glyphs);
    Block *block = g_new(Block, 1);
    key.text = g_strdup(key.text);
    *block = (Block){key, typeset(fonts->glyphs, key.typeface, key.text, key.width, key.lines)};
    block->pictures = g_new0(SDL_Texture *, block->set.lines->len);
    block->bytes = 1024 + block->set.length * sizeof(Placed);
    return block;
}

static void forget_blocks(Fonts *fonts)
{
    g_hash_table_remove_all(fonts->young);
    g_hash_table_remove_all(fonts->old);
    fonts->young_bytes = 0;
}

static Block *find_block(Fonts *fonts, const char *text, TextStyle style)
{
    if (glyphs_refresh(fonts->glyphs)) forget_blocks(fonts);
    Typeface typeface = {CLAMP(style.size, 1, SIZE_MAX_PIXELS), style.bold, style.face};
    BlockKey key = {.text = text ? text : "",
                    .typeface = typeface,
                    .width = MAX(style.width, 0),
                    .lines = style.lines,
                    .outlined = style.outlined};
    void *block = g_hash_table_lookup(fonts->young, &key);
    if (block) return block;
    if (!g_hash_table_steal_extended(fonts->old, &key, &block, NULL)) block = new_block(fonts, key);
    if (fonts->young_bytes > GENERATION_BYTES) {
        g_hash_table_destroy(fonts->old);
        fonts->old = fonts->young;
        fonts->young = new_generation();
        fonts->young_bytes = 0;
    }
    g_hash_table_add(fonts->young, block);
    fonts->young_bytes += ((Block *)block)->bytes;
    return block;
}

static int outline_radius(int size)
{
    return CLAMP(size / 12, 1, 4);
}

/* Room round a line's picture, for the outline and for glyphs that overhang. */
static int margin(int size)
{
    return outline_radius(size) + 1 + size / 8;
}

static void stamp(guint8 *ink, SDL_Point size, const Glyph *glyph, int pen, int baseline)
{
    SDL_Rect box = {pen + glyph->box.x, baseline + glyph->box.y, glyph->box.w, glyph->box.h}, part;
    if (!SDL_IntersectRect(&box, &(SDL_Rect){0, 0, size.x, size.y}, &part)) return;
    for (int y = part.y; y < part.y + part.h; y++)
        for (int x = part.x; x < part.x + part.w; x++) {
            guint8 *pixel = &ink[y * size.x + x];
            *pixel = MAX(*pixel, glyph->coverage[(y - box.y) * box.w + x - box.x]);
        }
}

static void spread(const guint8 *ink, guint8 *halo, SDL_Point size, int radius)
{
    for (int y = radius; y < size.y - radius; y++)
        for (int x = radius; x < size.x - radius; x++) {
            guint8 strength = MIN(255, 2 * ink[y * size.x + x]);
            for (int dy = -radius; strength && dy <= radius; dy++)
                for (int dx = -radius; dx <= radius; dx++) {
                    guint8 *pixel = &halo[(y + dy) * size.x + x + dx];
                    if (dx * dx + dy * dy <= radius * (radius + 1)) *pixel = MAX(*pixel, strength);
                }
        }
}

static SDL_Point picture_size(const Block *block, const TypesetLine *line)
{
    int em = block->key.typeface.size;
    return (SDL_Point){MIN(line->width + 2 * margin(em), LINE_WIDTH_MAX),
                       fonts_line_height(em) + 2 * margin(em)};
}

static SDL_Texture *paint_line(Fonts *fonts, Block *block, const TypesetLine *line)
{
    int em = block->key.typeface.size;
    SDL_Point size = picture_size(block, line);
    size_t area = (size_t)size.x * size.y;
    g_autofree guint8 *ink = g_malloc0(area), *halo = g_malloc0(area);
    for (const Placed *at = block->set.placed + line->first;
         at < block->set.placed + line->first + line->count; at++)
        stamp(ink, size, glyphs_get(fonts->glyphs, block->key.typeface, at->character), margin(em) + at->x,
              margin(em) + em);
    if (block->key.outlined) spread(ink, halo, size, outline_radius(em));

    g_autofree Uint32 *pixels = g_new(Uint32, area);
    for (size_t i = 0; i < area; i++) {
        Uint32 grey = block->key.outlined ? MAX(ink[i], OUTLINE_SHADE) : 255;
        pixels[i] = (Uint32)MAX(ink[i], halo[i]) << 24 | grey * 0x010101;
    }
    SDL_Texture *texture = SDL_CreateTexture(fonts->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, size.x, size.y);
    SDL_UpdateTexture(texture, NULL, pixels, size.x * (int)sizeof *pixels);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    block->bytes += area * sizeof *pixels;
    fonts->young_bytes += area * sizeof *pixels;
    return texture;
}

static SDL_Point block_size(const Block *block)
{
    SDL_Point size = {0, (int)block->set.lines->len * fonts_line_height(block->key.typeface.size)};
    for (guint i = 0; i < block->set.lines->len; i++)
        size.x = MAX(size.x, g_array_index(block->set.lines, TypesetLine, i).width);
    return size;
}

SDL_Point fonts_measure(Fonts *fonts, const char *text, TextStyle style)
{
    style.outlined = false;
    return block_size(find_block(fonts, text, style));
}

/* Copies the first `size` of a line's picture, a stretch for each colour. */
static void copy_line(Fonts *fonts, const Block *block, guint index, SDL_Point size, SDL_Point to,
                      TextStyle style)
{
    const TypesetLine *line = &g_array_index(block->set.lines, TypesetLine, index);
    SDL_Texture *picture = block->pictures[index];
    SDL_Color colour = style.colour;
    SDL_SetTextureAlphaMod(picture, colour.a);
    int left = 0;
    for (const TextRun *run = style.runs; left < size.x; run++) {
        bool is_last = !run || run->from >= line->first + line->count;
        int right = is_last ? size.x
                    : run->from <= line->first
                        ? 0
                        : MIN(size.x, margin(block->key.typeface.size) + block->set.placed[run->from].x);
        SDL_SetTextureColorMod(picture, colour.r, colour.g, colour.b);
        if (right > left)
            SDL_RenderCopy(fonts->renderer, picture, &(SDL_Rect){left, 0, right - left, size.y},
                           &(SDL_Rect){to.x + left, to.y, right - left, size.y});
        if (is_last) return;
        left = MAX(left, right);
        colour = run->colour.a ? run->colour : style.colour;
    }
}

SDL_Point fonts_draw(Fonts *fonts, const char *text, int x, int y, TextStyle style)
{
    Block *block = find_block(fonts, text, style);
    int em = block->key.typeface.size, shown = block->set.length - MAX(style.hidden, 0);
    SDL_Rect view;
    SDL_RenderGetViewport(fonts->renderer, &view);
    for (guint i = 0; i < block->set.lines->len && y < view.h; i++, y += fonts_line_height(em)) {
        const TypesetLine *line = &g_array_index(block->set.lines, TypesetLine, i);
        SDL_Point size = picture_size(block, line);
        if (line->width <= 0 || shown <= line->first || y + size.y < 0) continue;
        if (shown < line->first + line->count) size.x = MIN(size.x, margin(em) + block->set.placed[shown].x);
        if (!block->pictures[i]) block->pictures[i] = paint_line(fonts, block, line);

        int left = x + (block->key.width - line->width) * (int)style.align / 2;
        copy_line(fonts, block, i, size, (SDL_Point){left - margin(em), y - margin(em)}, style);
    }
    return block_size(block);
}

Fonts *fonts_create(SDL_Renderer *renderer, Error *error)
{
    Glyphs *glyphs = glyphs_create(error);
    if (!glyphs) return NULL;
    init_linebreak();
    Fonts *fonts = g_new(Fonts, 1);
    *fonts = (Fonts){renderer, glyphs, new_generation(), new_generation()};
    return fonts;
}

void fonts_choose(Fonts *fonts, Face face, Lettering lettering)
{
    forget_blocks(fonts);
    glyphs_choose(fonts->glyphs, face, lettering);
}

void fonts_destroy(Fonts *fonts)
{
    g_hash_table_destroy(fonts->young);
    g_hash_table_destroy(fonts->old);
    glyphs_destroy(fonts->glyphs);
    g_free(fonts);
}
