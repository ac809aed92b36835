#include "client/device/image.h"

#include "common/platform/files.h"
#include "common/platform/safekeeping.h"

SDL_Surface *image_from_bitmap(const Bitmap *bitmap, Error *error)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, bitmap->width, bitmap->height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (surface)
        SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGBA32, bitmap->pixels,
                          bitmap->width * (int)sizeof(Rgba), SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                          surface->pitch);
    else
        error_set(error, "%s", SDL_GetError());
    return surface;
}

SDL_Surface *image_decode(GBytes *bytes, Error *error)
{
    g_auto(Bitmap) bitmap = {0};
    return bitmap_decode(&bitmap, bytes, error) ? image_from_bitmap(&bitmap, error) : NULL;
}

SDL_Texture *image_to_texture(SDL_Renderer *renderer, const SDL_Surface *surface, SDL_Rect part)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, surface->format->format, SDL_TEXTUREACCESS_STATIC, part.w, part.h);
    if (!texture) return NULL;
    SDL_UpdateTexture(texture, NULL, image_row(surface, part.y) + part.x, surface->pitch);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

void image_apply_key(SDL_Surface *surface, SDL_Color key)
{
    uint32_t keyed = SDL_MapRGB(surface->format, key.r, key.g, key.b);
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = image_row(surface, y);
        for (int x = 0; x < surface->w; x++)
            if (row[x] == keyed) row[x] = 0;
    }
}

bool image_check_target(const char *path, Error *error)
{
    static const char SIGNATURE[] = "\x89PNG\r\n\x1a\n";
    PathStatus status = path_status(path, NULL);
    bool is_blank = status.size == 0 && g_str_has_suffix(path, ".png");
    return status.kind != PATH_FILE || is_blank || file_starts_with(path, SIGNATURE, strlen(SIGNATURE)) ||
           error_set(error, "cannot write %s: it exists, and is not a PNG picture", path);
}

static bool write_png(SDL_Surface *surface, const char *path, Error *error)
{
    g_auto(Bitmap) bitmap = {surface->w, surface->h, g_new(Rgba, (size_t)surface->w * (size_t)surface->h)};
    SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                      SDL_PIXELFORMAT_RGBA32, bitmap.pixels, surface->w * (int)sizeof(Rgba));
    g_autoptr(GBytes) png = bitmap_encode(&bitmap, error);
    if (!png) return false;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    bool written = file && SDL_RWwrite(file, g_bytes_get_data(png, NULL), g_bytes_get_size(png), 1) == 1;
    return (file && SDL_RWclose(file) == 0 && written) || error_set(error, "%s", SDL_GetError());
}

bool image_save(SDL_Surface *surface, const char *path, Error *error)
{
    return image_check_target(path, error) &&
           (write_png(surface, path, error) || error_wrap(error, "cannot write %s", path));
}
