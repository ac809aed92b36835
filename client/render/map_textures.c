#include "client/render/map_textures.h"

#include "client/device/image.h"
#include "common/base/each.h"

#include <math.h>

enum { TURNED_PIXELS_MAX = 16 << 20, STRIDE = MAP_TEXTURE_SIDE - MAP_PART_SIDE };

typedef struct {
    TiledImage image;     /* its size; and for a turned tile, what its stamps point to */
    GPtrArray *pieces;    /* of SDL_Texture, row by row */
    SDL_Surface *surface; /* kept on a hexagonal map, to turn tiles from */
} CutPicture;

struct MapTextures {
    SDL_Renderer *renderer;
    GHashTable *by_key; /* owns them: a file's by its key colour and path, a turned tile's by its source */
    GHashTable *by_image;
    int64_t turned_pixels;
};

static void destroy_picture(void *data)
{
    CutPicture *picture = data;
    g_ptr_array_unref(picture->pieces);
    SDL_FreeSurface(picture->surface);
    g_free(picture);
}

static int count_pieces(int side)
{
    return MAX(1, (side - MAP_PART_SIDE + STRIDE - 1) / STRIDE);
}

static SDL_Texture *create_piece(SDL_Renderer *renderer, const SDL_Surface *surface, int x, int y)
{
    return image_to_texture(
        renderer, surface,
        (SDL_Rect){x, y, MIN(surface->w - x, MAP_TEXTURE_SIDE), MIN(surface->h - y, MAP_TEXTURE_SIDE)});
}

/* Takes the surface. NULL, with SDL's error, on failure. */
static CutPicture *add_picture(MapTextures *textures, const char *key, SDL_Surface *surface,
                               bool keeps_surface)
{
    CutPicture *picture = g_new(CutPicture, 1);
    *picture = (CutPicture){{.width = surface->w, .height = surface->h},
                            g_ptr_array_new_with_free_func((GDestroyNotify)SDL_DestroyTexture),
                            surface};
    for (int row = 0; row < count_pieces(surface->h); row++) {
        for (int column = 0; column < count_pieces(surface->w); column++) {
            SDL_Texture *piece = create_piece(textures->renderer, surface, column * STRIDE, row * STRIDE);
            if (!piece) {
                destroy_picture(picture);
                return NULL;
            }
            g_ptr_array_add(picture->pieces, piece);
        }
    }
    if (!keeps_surface) g_clear_pointer(&picture->surface, SDL_FreeSurface);
    g_hash_table_insert(textures->by_key, g_strdup(key), picture);
    return picture;
}

static GPtrArray *list_images(const TiledMap *map)
{
    GPtrArray *images = g_ptr_array_new();
    FOR_EACH (TiledLayer, layer, map->layers)
        if (layer->visible) g_ptr_array_add(images, &layer->image);
    FOR_EACH (TiledTileset, tileset, map->tilesets) {
        g_ptr_array_add(images, &tileset->image);
        GHashTableIter entries;
        void *tile;
        g_hash_table_iter_init(&entries, tileset->tiles);
        while (g_hash_table_iter_next(&entries, NULL, &tile))
            g_ptr_array_add(images, &((TiledTile *)tile)->image);
    }
    return images;
}

static CutPicture *load_picture(MapTextures *textures, const char *key, const TiledMap *map,
                                const TiledImage *image, const FileSource *source, Error *error)
{
    g_auto(SourceFile) file = {0};
    if (!source->read(source->context, image->path, &file, error)) return NULL;
    SDL_Surface *surface = image_decode(file.bytes, error);
    if (!surface) {
        error_wrap(error, "cannot use %s", file.label);
        return NULL;
    }
    if (image->key.alpha)
        image_apply_key(surface, (SDL_Color){image->key.red, image->key.green, image->key.blue});
    CutPicture *picture = add_picture(textures, key, surface, map->orientation == TILED_HEXAGONAL);
    if (!picture) error_set(error, "cannot use %s: %s", file.label, SDL_GetError());
    return picture;
}

static bool load_all(MapTextures *textures, const TiledMap *map, const FileSource *source, Error *error)
{
    g_autoptr(GPtrArray) images = list_images(map);
    int64_t pixels = 0;
    FOR_EACH (TiledImage, image, images) {
        if (!image->path) continue;
        TiledColour key = image->key;
        g_autofree char *file =
            g_strdup_printf("%d,%d,%d,%d %s", key.red, key.green, key.blue, key.alpha, image->path);
        CutPicture *picture = g_hash_table_lookup(textures->by_key, file);
        if (!picture) {
            pixels += (int64_t)image->width * image->height;
            if (pixels > MAP_PICTURE_PIXELS_MAX)
                return error_set(error, "%s: its pictures are past the limit of %d pixels in all", map->label,
                                 MAP_PICTURE_PIXELS_MAX);
            picture = load_picture(textures, file, map, image, source, error);
            if (!picture) return false;
        }
        g_hash_table_insert(textures->by_image, image, picture);
    }
    return true;
}

MapTextures *map_textures_create(SDL_Renderer *renderer, const TiledMap *map, const FileSource *source,
                                 Error *error)
{
    MapTextures *textures = g_new(MapTextures, 1);
    *textures =
        (MapTextures){renderer, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, destroy_picture),
                      g_hash_table_new(NULL, NULL)};
    if (!load_all(textures, map, source, error)) g_clear_pointer(&textures, map_textures_destroy);
    return textures;
}

void map_textures_destroy(MapTextures *textures)
{
    g_hash_table_unref(textures->by_image);
    g_hash_table_unref(textures->by_key);
    g_free(textures);
}

SDL_Texture *map_textures_find(const MapTextures *textures, const Stamp *stamp, SDL_Rect *from)
{
    const CutPicture *picture = g_hash_table_lookup(textures->by_image, stamp->image);
    TiledRect part = stamp->part;
    int columns = count_pieces(picture->image.width), rows = count_pieces(picture->image.height);
    int column = MIN(part.x / STRIDE, columns - 1), row = MIN(part.y / STRIDE, rows - 1);
    *from = (SDL_Rect){part.x - column * STRIDE, part.y - row * STRIDE, part.width, part.height};
    bool is_whole = from->x + from->w <= MAP_TEXTURE_SIDE && from->y + from->h <= MAP_TEXTURE_SIDE;
    return is_whole ? picture->pieces->pdata[row * columns + column] : NULL;
}

/* Each pixel takes the one under its centre. */
static void turn_pixels(const SDL_Surface *from, const Stamp *stamp, SDL_Surface *to)
{
    TiledRect part = stamp->part;
    for (int y = 0; y < to->h; y++) {
        for (int x = 0; x < to->w; x++) {
            Pixel away =
                pixel_rotate((Pixel){x + 0.5 - to->w / 2.0, y + 0.5 - to->h / 2.0}, -stamp->pose.degrees);
            int column = (int)floor(part.width / 2.0 + (stamp->pose.flip_x ? -away.x : away.x));
            int row = (int)floor(part.height / 2.0 + (stamp->pose.flip_y ? -away.y : away.y));
            if (column >= 0 && column < MIN(part.width, from->w - part.x) && row >= 0 &&
                row < MIN(part.height, from->h - part.y))
                image_row(to, y)[x] = image_row(from, part.y + row)[part.x + column];
        }
    }
}

static CutPicture *add_turned(MapTextures *textures, const char *key, const SDL_Surface *from,
                              const Stamp *stamp)
{
    TiledRect part = stamp->part;
    PixelBox box =
        stamp_bounds(&(Stamp){.pose = {.size = {part.width, part.height}, .degrees = stamp->pose.degrees}});
    /* The same margin on both sides keeps its pixels on the map's. */
    int width = part.width + 2 * (int)ceil(box.right - part.width / 2.0);
    int height = part.height + 2 * (int)ceil(box.bottom - part.height / 2.0);
    if (textures->turned_pixels + (int64_t)width * height > TURNED_PIXELS_MAX) return NULL;
    textures->turned_pixels += (int64_t)width * height;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, from->format->format);
    if (!surface) return NULL;
    turn_pixels(from, stamp, surface);
    CutPicture *picture = add_picture(textures, key, surface, false);
    if (picture) g_hash_table_insert(textures->by_image, &picture->image, picture);
    return picture;
}

Stamp map_textures_turn(MapTextures *textures, const Stamp *stamp)
{
    TilePose pose = stamp->pose;
    if (fmod(pose.degrees, 180) == 0 || fmod(pose.degrees, 60) != 0) return *stamp;
    TiledRect part = stamp->part;
    const CutPicture *source = g_hash_table_lookup(textures->by_image, stamp->image);
    double scale = pose.size.x / part.width;
    if (!source->surface || scale != pose.size.y / part.height) return *stamp;
    char key[128];
    g_snprintf(key, sizeof key, "%p %d %d %d %d %d %d %d", (void *)source, part.x, part.y, part.width,
               part.height, pose.flip_x, pose.flip_y, (int)pose.degrees);
    const CutPicture *turned = g_hash_table_lookup(textures->by_key, key);
    if (!turned) turned = add_turned(textures, key, source->surface, stamp);
    if (!turned) return *stamp;
    const TiledImage *image = &turned->image;
    return (Stamp){image,
                   {0, 0, image->width, image->height},
                   {pose.centre, {image->width * scale, image->height * scale}},
                   stamp->opacity};
}
