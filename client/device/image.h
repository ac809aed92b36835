/* Picture files to and from SDL's surfaces. */
#pragma once

#include "common/media/bitmap.h"

#include <SDL.h>

/* A PNG or JPEG within the limits of picture.h, as a new ARGB8888 surface. The caller names the file. */
SDL_Surface *image_decode(GBytes *bytes, Error *error);
SDL_Surface *image_from_bitmap(const Bitmap *bitmap, Error *error);

/* A blended texture of that part of a 32-bit surface. NULL, with SDL's error, on failure. */
SDL_Texture *image_to_texture(SDL_Renderer *renderer, const SDL_Surface *surface, SDL_Rect part);

/* Makes each opaque pixel of that colour clear, in a surface from image_decode. */
void image_apply_key(SDL_Surface *surface, SDL_Color key);

/* False when `path` holds a file that is not a PNG, which no picture may replace. */
bool image_check_target(const char *path, Error *error);

/* Checks that, and writes a PNG. */
bool image_save(SDL_Surface *surface, const char *path, Error *error);

/* The pixels of one row of a 32-bit surface. */
static inline uint32_t *image_row(const SDL_Surface *surface, int y)
{
    return (uint32_t *)surface->pixels + (size_t)y * (surface->pitch / sizeof(uint32_t));
}
