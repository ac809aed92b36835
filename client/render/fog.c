#include "client/render/fog.h"

#include "client/connection/panel_data.h"

#include <math.h>

/* As docs/protocol.md has them: cells along a block, and blocks along a patch. */
enum { BLOCK = 4, PATCH = 8, PATCH_SHIFT = 3 };

/* From the origin, along either axis: farther than any map goes. */
enum { PATCHES_MAX = 2048 };

typedef struct {
    const json_t *patches;
    Point origin;
    /* The patch last read, for each of the four that can meet at a point. */
    struct {
        bool is_read;
        Cell at;
        uint64_t bits;
    } recent[4];
} Survey;

static Survey survey_of(const json_t *explored)
{
    return (Survey){json_object_get(explored, "patches"), data_point(explored)};
}

static bool is_seen(Survey *survey, int x, int y)
{
    Cell patch = {x >> PATCH_SHIFT, y >> PATCH_SHIFT};
    int slot = (patch.x & 1) + 2 * (patch.y & 1);
    if (!survey->recent[slot].is_read || !cell_equal(survey->recent[slot].at, patch)) {
        char key[32];
        g_snprintf(key, sizeof key, "%d,%d", patch.x, patch.y);
        survey->recent[slot].is_read = true;
        survey->recent[slot].at = patch;
        survey->recent[slot].bits = g_ascii_strtoull(data_string(survey->patches, key), NULL, 16);
    }
    return survey->recent[slot].bits >> ((y & (PATCH - 1)) * PATCH + (x & (PATCH - 1))) & 1;
}

/* From 0 to 1, blended between the middles of blocks so that the edge is round. */
static double clearness(Survey *survey, Point at)
{
    double x = ((double)at.x - survey->origin.x) / (BLOCK * CELL) - 0.5,
           y = ((double)at.y - survey->origin.y) / (BLOCK * CELL) - 0.5;
    int left = (int)floor(x), top = (int)floor(y);
    double sum = 0;
    for (int row = top; row <= top + 1; row++)
        for (int column = left; column <= left + 1; column++)
            sum += is_seen(survey, column, row) * (1 - fabs(x - column)) * (1 - fabs(y - row));
    return sum;
}

bool fog_is_lifted(const json_t *explored, Point at)
{
    Survey survey = survey_of(explored);
    return clearness(&survey, at) >= 0.5;
}

static void include_block(PixelBox *box, const Projection *projection, Point origin, Cell block)
{
    for (int corner = 0; corner < 4; corner++) {
        Point point = {origin.x + (block.x + corner % 2) * BLOCK * CELL,
                       origin.y + (block.y + corner / 2) * BLOCK * CELL};
        Pixel at = projection_to_pixel(projection, point);
        *box = (PixelBox){fmin(box->left, at.x), fmin(box->top, at.y), fmax(box->right, at.x),
                          fmax(box->bottom, at.y)};
    }
}

PixelBox fog_lifted_box(const json_t *explored, const Projection *projection)
{
    Survey survey = survey_of(explored);
    PixelBox box = {INFINITY, INFINITY, -INFINITY, -INFINITY}, all = projection->bounds;
    const char *key;
    json_t *unused;
    json_object_foreach ((json_t *)survey.patches, key, unused) {
        char *rest;
        gint64 x = g_ascii_strtoll(key, &rest, 10), y = g_ascii_strtoll(rest + (*rest == ','), NULL, 10);
        if (x < -PATCHES_MAX || x > PATCHES_MAX || y < -PATCHES_MAX || y > PATCHES_MAX) continue;
        for (int i = 0; i < PATCH * PATCH; i++) {
            Cell block = {(int)x * PATCH + i % PATCH, (int)y * PATCH + i / PATCH};
            if (is_seen(&survey, block.x, block.y)) include_block(&box, projection, survey.origin, block);
        }
    }
    box = (PixelBox){fmax(box.left, all.left), fmax(box.top, all.top), fmin(box.right, all.right),
                     fmin(box.bottom, all.bottom)};
    return box.left < box.right && box.top < box.bottom ? box : all;
}

SDL_Texture *fog_paint(SDL_Renderer *renderer, const json_t *explored, const Projection *projection,
                       PixelBox view, double scale, SDL_Color colour, SDL_Color beyond)
{
    static const double DITHER[2][2] = {{0.3, 0.55}, {0.7, 0.42}};
    int width = (int)ceil((view.right - view.left) * scale),
        height = (int)ceil((view.bottom - view.top) * scale);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    if (!surface) return NULL;
    Survey survey = survey_of(explored);
    for (int y = 0; y < height; y++) {
        SDL_Color *row = (void *)((char *)surface->pixels + (ptrdiff_t)y * surface->pitch);
        for (int x = 0; x < width; x++) {
            Pixel at = {view.left + (x + 0.5) / scale, view.top + (y + 0.5) / scale};
            if (!pixel_box_contains(projection->bounds, at))
                row[x] = beyond;
            else if (clearness(&survey, projection_to_point(projection, at)) < DITHER[y & 1][x & 1])
                row[x] = colour;
        }
    }
    SDL_Texture *fog = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    return fog;
}
