#include "client/device/pictures.h"

#include "client/device/image.h"
#include "common/assets/layout.h"
#include "common/base/log.h"

#include <math.h>

/* Names come from the server, so there is an end to what they can make us keep. */
enum { PICTURES_KEPT_MAX = 8192, PIXELS_KEPT_MAX = 64 << 20 };

/* A portrait is kept no larger than this, as a renderer that shrinks by much more than half skips pixels. */
enum { PORTRAIT_SIDE_MAX = 256 };

enum { STAND_IN_SIDE = 16 };

#define FACE "_face"

typedef enum { WASH_NONE, WASH_WHITE, WASH_GREY } Wash;

struct Pictures {
    SDL_Renderer *renderer;
    const Media *media;
    GHashTable *by_key; /* of Picture, with no pieces when it is missing */
    int64_t pixels_kept;
    Picture stand_in;
};

static void picture_free(void *data)
{
    Picture *picture = data;
    g_clear_pointer(&picture->pieces, g_ptr_array_unref);
    sheet_clear(&picture->sheet);
    g_free(picture);
}

/* Fills `layout` when this layer has one and no earlier layer had. */
static SDL_Surface *read_layer(const Pictures *pictures, const char *stem, SourceFile *layout, Error *error)
{
    g_autoptr(GBytes) own = media_find(pictures->media, stem, ASSET_MAP, error);
    bool laid_out = own && layout_recognise(own);
    g_autofree char *name = laid_out ? layout_picture(own, stem) : g_strdup(stem);
    g_autoptr(GBytes) bytes = media_find(pictures->media, name, ASSET_PICTURE, error);
    g_auto(Bitmap) bitmap = {0};
    if (!bytes || !bitmap_decode_upright(&bitmap, bytes, error)) return NULL;
    if (laid_out && !layout->bytes)
        *layout = (SourceFile){g_bytes_ref(own), g_strconcat(stem, ".json", NULL)};
    return image_from_bitmap(&bitmap, error);
}

static SDL_Surface *compose(const Pictures *pictures, const char *name, const char *suffix, bool required,
                            SourceFile *layout)
{
    g_auto(GStrv) layers = g_strsplit(name, "+", -1);
    SDL_Surface *whole = NULL;
    for (char **each = layers; *each; each++) {
        Error error;
        g_autofree char *stem = g_strconcat("art/", *each, suffix, NULL);
        SDL_Surface *layer = read_layer(pictures, stem, layout, &error);
        g_autofree char *neutral = g_strconcat("art/", *each, FACE, NULL);
        if (!layer && g_str_has_suffix(suffix, FACE)) layer = read_layer(pictures, neutral, layout, &error);
        if (!layer && required) log_warning("cannot show the picture \"%s\": %s", *each, error.text);
        if (layer && whole) {
            SDL_SetSurfaceBlendMode(layer, SDL_BLENDMODE_BLEND);
            SDL_BlitSurface(layer, NULL, whole, NULL);
            SDL_FreeSurface(layer);
        } else if (layer) {
            whole = layer;
        }
    }
    return whole;
}

/* Lifted, since a tint can only darken it. */
static uint32_t grey_of(uint32_t pixel)
{
    double light = (0.3 * (pixel >> 16 & 0xff) + 0.59 * (pixel >> 8 & 0xff) + 0.11 * (pixel & 0xff)) / 0xff;
    return (uint32_t)(0xff * pow(light, 0.6)) * 0x010101U;
}

static void wash_surface(SDL_Surface *surface, Wash wash)
{
    for (int y = 0; y < surface->h; y++)
        for (uint32_t *pixel = image_row(surface, y); pixel < image_row(surface, y) + surface->w; pixel++)
            *pixel = (*pixel & 0xff000000U) | (wash == WASH_WHITE ? 0xffffffU : grey_of(*pixel));
}

/* Each pixel counts by how opaque it is, so that clear ones leave no dark fringe. */
static uint32_t average_colour(const SDL_Surface *surface, SDL_Rect area)
{
    uint64_t alpha = 0, sums[3] = {0};
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            uint64_t pixel = image_row(surface, y)[x];
            alpha += pixel >> 24;
            for (int i = 0; i < 3; i++) sums[i] += (pixel >> 8 * i & 0xff) * (pixel >> 24);
        }
    uint64_t colour = alpha / (uint64_t)(area.w * area.h) << 24;
    for (int i = 0; alpha && i < 3; i++) colour |= sums[i] / alpha << 8 * i;
    return (uint32_t)colour;
}

/* Takes the surface. */
static SDL_Surface *reduce_portrait(SDL_Surface *large)
{
    int step = (MAX(large->w, large->h) + PORTRAIT_SIDE_MAX - 1) / PORTRAIT_SIDE_MAX;
    if (step == 1) return large;
    SDL_Surface *small = SDL_CreateRGBSurfaceWithFormat(
        0, (large->w + step - 1) / step, (large->h + step - 1) / step, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; y < large->h; y += step)
        for (int x = 0; x < large->w; x += step)
            image_row(small, y / step)[x / step] =
                average_colour(large, (SDL_Rect){x, y, MIN(step, large->w - x), MIN(step, large->h - y)});
    SDL_FreeSurface(large);
    return small;
}

static SDL_Rect measure_body(const Picture *picture, const SDL_Surface *surface)
{
    const SheetFrame *frame = picture_cel(picture, MOTION_IDLE, DIR_N, 0).frame;
    SDL_Rect body = {0};
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            if (image_row(surface, frame->y + y)[frame->x + x] >> 24)
                SDL_UnionRect(&body, &(SDL_Rect){frame->left + x, frame->top + y, 1, 1}, &body);
    return body;
}

/* Empty past the last. */
static SDL_Rect piece_area(const Picture *picture, int index)
{
    int columns = (picture->width + PICTURE_PIECE_SIDE - 1) / PICTURE_PIECE_SIDE;
    int x = index % columns * PICTURE_PIECE_SIDE, y = index / columns * PICTURE_PIECE_SIDE;
    return (SDL_Rect){x, y, MIN(PICTURE_PIECE_SIDE, picture->width - x),
                      MIN(PICTURE_PIECE_SIDE, picture->height - y)};
}

/* Takes the surface. */
static void set_pieces(Picture *picture, SDL_Renderer *renderer, SDL_Surface *surface)
{
    picture->width = surface->w;
    picture->height = surface->h;
    picture->body = measure_body(picture, surface);
    picture->pieces = g_ptr_array_new_with_free_func((GDestroyNotify)SDL_DestroyTexture);
    for (SDL_Rect area; (area = piece_area(picture, (int)picture->pieces->len)).h > 0;) {
        SDL_Texture *piece = image_to_texture(renderer, surface, area);
        if (!piece)
            log_warning("cannot show a picture of %d x %d: %s", surface->w, surface->h, SDL_GetError());
        g_ptr_array_add(picture->pieces, piece);
    }
    SDL_FreeSurface(surface);
}

static void load_stand_in(Pictures *pictures)
{
    g_auto(SourceFile) layout = {0};
    SDL_Surface *surface = compose(pictures, "ui/missing", "", true, &layout);
    if (!surface) {
        surface =
            SDL_CreateRGBSurfaceWithFormat(0, STAND_IN_SIDE, STAND_IN_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
        SDL_FillRect(surface, NULL, 0xffff00ffU);
    }
    pictures->stand_in.stand_in = true;
    sheet_cut_whole(&pictures->stand_in.sheet, surface->w, surface->h);
    set_pieces(&pictures->stand_in, pictures->renderer, surface);
}

Pictures *pictures_create(SDL_Renderer *renderer)
{
    Pictures *pictures = g_new0(Pictures, 1);
    pictures->renderer = renderer;
    pictures->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, picture_free);
    load_stand_in(pictures);
    return pictures;
}

void pictures_destroy(Pictures *pictures)
{
    if (!pictures) return;
    g_hash_table_unref(pictures->by_key);
    g_ptr_array_unref(pictures->stand_in.pieces);
    sheet_clear(&pictures->stand_in.sheet);
    g_free(pictures);
}

void pictures_use(Pictures *pictures, const Media *media)
{
    pictures->media = media;
    pictures->pixels_kept = 0;
    g_hash_table_remove_all(pictures->by_key);
}

/* Leaves it without pieces when it cannot be shown. */
static void load(const Pictures *pictures, Picture *picture, const char *name, const char *suffix, Wash wash)
{
    g_auto(SourceFile) layout = {0};
    SDL_Surface *surface = compose(pictures, name, suffix, !wash && !*suffix, &layout);
    if (!surface) return;
    if (wash) wash_surface(surface, wash);
    Error error;
    if (g_str_has_suffix(suffix, FACE)) {
        surface = reduce_portrait(surface);
        sheet_cut_whole(&picture->sheet, surface->w, surface->h);
    } else if (!layout.bytes) {
        /* Most pictures are no sheets, and so may well not divide. */
        sheet_cut_stock(&picture->sheet, name, surface->w, surface->h, &error);
    } else if (!(picture->laid_out = layout_cut(&picture->sheet, &layout, surface->w, surface->h, &error))) {
        log_warning("cannot show the picture \"%s%s\": %s", name, suffix, error.text);
        SDL_FreeSurface(surface);
        return;
    }
    set_pieces(picture, pictures->renderer, surface);
}

static const Picture *find(Pictures *pictures, const char *name, const char *suffix, Wash wash)
{
    g_autofree char *key = g_strdup_printf("%d%s:%s", wash, suffix, name);
    Picture *picture = g_hash_table_lookup(pictures->by_key, key);
    if (picture) return picture->pieces ? picture : NULL;
    if (g_hash_table_size(pictures->by_key) >= PICTURES_KEPT_MAX || pictures->pixels_kept >= PIXELS_KEPT_MAX)
        return NULL;

    picture = g_new0(Picture, 1);
    g_hash_table_insert(pictures->by_key, g_steal_pointer(&key), picture);
    load(pictures, picture, name, suffix, wash);
    pictures->pixels_kept += picture->width * picture->height;
    return picture->pieces ? picture : NULL;
}

const Picture *pictures_get(Pictures *pictures, const char *name)
{
    const Picture *picture = find(pictures, name, "", WASH_NONE);
    return picture ? picture : &pictures->stand_in;
}

const Picture *pictures_variant(Pictures *pictures, const char *name, const char *suffix)
{
    return find(pictures, name, suffix, WASH_NONE);
}

const Picture *pictures_face(Pictures *pictures, const char *name, const char *expression)
{
    g_autofree char *suffix = g_strconcat(*expression ? "_" : "", expression, FACE, NULL);
    return find(pictures, name, suffix, WASH_NONE);
}

const Picture *pictures_silhouette(Pictures *pictures, const char *name, const char *suffix)
{
    return find(pictures, name, suffix, WASH_WHITE);
}

const Picture *pictures_grey(Pictures *pictures, const char *name, const char *suffix)
{
    return find(pictures, name, suffix, WASH_GREY);
}

Cel picture_cel(const Picture *picture, Motion motion, Direction on_screen, double rounds)
{
    Clip clip = sheet_clip(&picture->sheet, motion, on_screen);
    return (Cel){clip_frame(&picture->sheet, clip, rounds), clip.mirrored};
}

/* Where a pixel's edge falls, so that pieces meet without a gap. */
static int stretch(int offset, int from, int to)
{
    return (int)((int64_t)offset * to / from);
}

static void draw_piece(SDL_Renderer *renderer, SDL_Texture *piece, SDL_Rect from, SDL_Rect to, SDL_Rect box,
                       Brush brush, bool mirrored)
{
    SDL_Color tint = brush.tint ? *brush.tint : (SDL_Color){0xff, 0xff, 0xff, 0xff};
    SDL_SetTextureColorMod(piece, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(piece, tint.a);
    SDL_FPoint pivot = {(float)(box.x - to.x) + (float)box.w / 2, (float)(box.y - to.y) + (float)box.h / 2};
    if (brush.smooth) SDL_SetTextureScaleMode(piece, SDL_ScaleModeLinear);
    SDL_RenderCopyExF(renderer, piece, &from,
                      &(SDL_FRect){(float)to.x, (float)to.y, (float)to.w, (float)to.h}, brush.angle, &pivot,
                      mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    if (!brush.smooth) return;
    /* The software renderer reads the mode only when it draws. */
    SDL_RenderFlush(renderer);
    SDL_SetTextureScaleMode(piece, SDL_ScaleModeNearest);
}

/* `part` goes to `place`, which turns with `box`. */
static void draw_part(SDL_Renderer *renderer, const Picture *picture, SDL_Rect part, SDL_Rect place,
                      SDL_Rect box, Brush brush, bool mirrored)
{
    for (guint i = 0; i < picture->pieces->len; i++) {
        SDL_Rect piece = piece_area(picture, (int)i), from;
        if (!SDL_IntersectRect(&part, &piece, &from)) continue;
        int left = stretch(from.x - part.x, part.w, place.w), top = stretch(from.y - part.y, part.h, place.h);
        int right = stretch(from.x + from.w - part.x, part.w, place.w),
            bottom = stretch(from.y + from.h - part.y, part.h, place.h);
        SDL_Rect to = {place.x + (mirrored ? place.w - right : left), place.y + top, right - left,
                       bottom - top};
        from = (SDL_Rect){from.x - piece.x, from.y - piece.y, from.w, from.h};
        if (!SDL_RectEmpty(&to))
            draw_piece(renderer, picture->pieces->pdata[i], from, to, box, brush, mirrored);
    }
}

void picture_draw(SDL_Renderer *renderer, const Picture *picture, const SDL_Rect *part, SDL_Rect box,
                  Brush brush)
{
    SDL_Rect whole = {0, 0, picture->width, picture->height};
    draw_part(renderer, picture, part ? *part : whole, box, box, brush, false);
}

void picture_draw_cel(SDL_Renderer *renderer, const Picture *picture, Cel cel, SDL_Rect box, Brush brush)
{
    const SheetFrame *frame = cel.frame;
    double across = (double)box.w / picture->sheet.width, down = (double)box.h / picture->sheet.height;
    int left = cel.mirrored ? picture->sheet.width - frame->left - frame->width : frame->left;
    SDL_Rect part = {frame->x, frame->y, frame->width, frame->height};
    SDL_Rect place = {box.x + (int)(left * across), box.y + (int)(frame->top * down), (int)(part.w * across),
                      (int)(part.h * down)};
    draw_part(renderer, picture, part, place, box, brush, cel.mirrored);
}

void picture_draw_fitted(SDL_Renderer *renderer, const Picture *picture, SDL_Rect box)
{
    double scale = MIN((double)box.w / picture->width, (double)box.h / picture->height);
    int width = MAX(1, (int)lround(picture->width * scale)),
        height = MAX(1, (int)lround(picture->height * scale));
    picture_draw(renderer, picture, NULL,
                 (SDL_Rect){box.x + (box.w - width) / 2, box.y + (box.h - height) / 2, width, height},
                 (Brush){.smooth = scale < 1});
}
