#include "client/render/map_draw.h"

#include "client/render/map_depth.h"
#include "client/render/map_objects.h"
#include "client/render/map_stamp.h"
#include "client/render/map_textures.h"
#include "common/base/each.h"
#include "common/level/geometry.h"

#include <math.h>

/* SDL's software renderer makes a copy, of the size on screen, of whatever it scales or turns. */
static const double STAMP_SIDE_MAX = 16384;
static const double PLACE_MAX = 1 << 29;

/* A little over, so that one edge reached by two sums rounds the same way. */
static const double HALF = 0.5 + 1e-6;

static const double MUCH_TALLER = 1.25;

/* Something that waits for its turn in depth order: a sprite, or else a stamp. */
typedef struct {
    double foot;
    const MapSprite *sprite;
    const TiledLayer *layer;
    Stamp stamp;
} Standing;

struct MapPainter {
    SDL_Renderer *renderer;
    const TiledMap *map;
    MapTextures *textures;
    MapObjects *objects[TILED_LAYERS_MAX];
    MapDepth depth;
    double overhang;
    GArray *standing;             /* of Standing */
    GPtrArray *in_sight, *hidden; /* of the frame's sprites that show through */
};

/* The drawing of one layer. */
typedef struct {
    MapPainter *painter;
    const TiledLayer *layer;
    MapFrame frame; /* with the view that the layer's parallax gives */
    int layer_index;
    bool in_play, sorted, overhead;
} Pass;

MapPainter *map_painter_create(SDL_Renderer *renderer, const TiledMap *map, const FileSource *source,
                               Error *error)
{
    MapTextures *textures = map_textures_create(renderer, map, source, error);
    if (!textures) return NULL;
    MapPainter *painter = g_new(MapPainter, 1);
    *painter = (MapPainter){renderer,
                            map,
                            textures,
                            .depth = map_depth_choose(map),
                            .overhang = stamp_overhang(map),
                            .standing = g_array_new(FALSE, FALSE, sizeof(Standing)),
                            .in_sight = g_ptr_array_new(),
                            .hidden = g_ptr_array_new()};
    FOR_EACH (TiledLayer, layer, map->layers)
        if (layer->objects) painter->objects[layer_index] = map_objects_create(map, layer);
    return painter;
}

void map_painter_destroy(MapPainter *painter)
{
    if (!painter) return;
    for (int i = 0; i < TILED_LAYERS_MAX; i++) map_objects_destroy(painter->objects[i]);
    map_textures_destroy(painter->textures);
    g_array_unref(painter->standing);
    g_ptr_array_unref(painter->in_sight);
    g_ptr_array_unref(painter->hidden);
    g_free(painter);
}

static int place_along(double at, double view_start, double scale)
{
    double place = floor(at * scale + HALF) - floor(view_start * scale + HALF);
    return (int)CLAMP(place, -PLACE_MAX, PLACE_MAX);
}

SDL_Point map_frame_place(const MapFrame *frame, Pixel pixel)
{
    return (SDL_Point){place_along(pixel.x, frame->view.left, frame->scale),
                       place_along(pixel.y, frame->view.top, frame->scale)};
}

/* Each edge is rounded by itself, so that neighbours meet at any scale. */
static SDL_Rect place_box(const MapFrame *frame, PixelBox box)
{
    SDL_Point start = map_frame_place(frame, (Pixel){box.left, box.top});
    SDL_Point end = map_frame_place(frame, (Pixel){box.right, box.bottom});
    return (SDL_Rect){start.x, start.y, end.x - start.x, end.y - start.y};
}

/* False when the stamp is too large to draw at once. */
static bool draw_whole(const MapPainter *painter, const MapFrame *frame, const TiledLayer *layer,
                       const Stamp *stamp)
{
    TilePose pose = stamp->pose;
    Pixel centre = pose.centre, half = {pose.size.x / 2, pose.size.y / 2};
    SDL_Rect from, to = place_box(frame, (PixelBox){centre.x - half.x, centre.y - half.y, centre.x + half.x,
                                                    centre.y + half.y});
    if (to.w <= 0 || to.h <= 0) return true;
    SDL_Texture *texture = map_textures_find(painter->textures, stamp, &from);
    if (!texture || to.w > STAMP_SIDE_MAX || to.h > STAMP_SIDE_MAX) return false;
    SDL_SetTextureColorMod(texture, layer->tint.red, layer->tint.green, layer->tint.blue);
    SDL_SetTextureAlphaMod(texture, (uint8_t)lround(layer->tint.alpha * layer->opacity * stamp->opacity));
    int flip = (pose.flip_x ? SDL_FLIP_HORIZONTAL : 0) | (pose.flip_y ? SDL_FLIP_VERTICAL : 0);
    SDL_RenderCopyEx(painter->renderer, texture, &from, &to, pose.degrees, NULL, flip);
    return true;
}

static void draw_stamp(const MapPainter *painter, const MapFrame *frame, const TiledLayer *layer,
                       const Stamp *placed)
{
    Stamp stamp = map_textures_turn(painter->textures, placed);
    if (draw_whole(painter, frame, layer, &stamp)) return;
    int32_t right = stamp.part.x + stamp.part.width, bottom = stamp.part.y + stamp.part.height;
    for (int32_t y = stamp.part.y; y < bottom; y += MAP_PART_SIDE) {
        for (int32_t x = stamp.part.x; x < right; x += MAP_PART_SIDE) {
            Stamp cut = stamp_cut(
                &stamp, (TiledRect){x, y, MIN(MAP_PART_SIDE, right - x), MIN(MAP_PART_SIDE, bottom - y)});
            if (pixel_boxes_meet(stamp_bounds(&cut), frame->view)) draw_whole(painter, frame, layer, &cut);
        }
    }
}

static bool covers(PixelBox box, const MapSprite *sprite)
{
    return pixel_box_contains(box, (Pixel){sprite->foot.x, sprite->foot.y - sprite->size.y / 2});
}

static void hide_beneath(MapPainter *painter, const Stamp *stamp)
{
    for (guint i = painter->in_sight->len; i-- > 0;)
        if (covers(stamp_bounds(stamp), painter->in_sight->pdata[i]))
            g_ptr_array_add(painter->hidden, g_ptr_array_steal_index(painter->in_sight, i));
}

static void put_stamp(const Pass *pass, const Stamp *stamp, double foot)
{
    if (!stamp->image || !pixel_boxes_meet(stamp_bounds(stamp), pass->frame.view)) return;
    if (pass->overhead) hide_beneath(pass->painter, stamp);
    if (pass->sorted)
        g_array_append_vals(pass->painter->standing, &(Standing){foot, NULL, pass->layer, *stamp}, 1);
    else
        draw_stamp(pass->painter, &pass->frame, pass->layer, stamp);
}

/* A diamond's bottom corner is level with its neighbours' centres, so it stands at its own centre. */
static double foot_above_bottom(const TiledMap *map)
{
    return map->orientation == TILED_ORTHOGONAL ? 0 : map->tile_height / 2.0;
}

static void put_cell(Cell tiled, void *context)
{
    const Pass *pass = context;
    const TiledMap *map = pass->painter->map;
    const Terrain *terrain = pass->frame.terrain;
    uint32_t gid = terrain ? terrain_tile(terrain, pass->layer_index, tiled_cell_to_grid(map, tiled))
                           : *tiled_gid_at(map, pass->layer, tiled);
    if (!gid) return;
    Stamp stamp = stamp_of_cell(map, pass->layer, tiled, gid, pass->frame.milliseconds);
    put_stamp(pass, &stamp, tiled_cell_corner(map, tiled).y - foot_above_bottom(map));
}

static void put_tiles(Pass *pass)
{
    PixelBox view = pass->frame.view;
    Pixel offset = pass->layer->offset;
    double reach = pass->painter->overhang;
    PixelBox box = {view.left - offset.x - reach, view.top - offset.y - reach, view.right - offset.x + reach,
                    view.bottom - offset.y + reach};
    tiled_visit_cells(pass->painter->map, box, put_cell, pass);
}

static void put_objects(const Pass *pass, const MapObjects *objects)
{
    const TiledMap *map = pass->painter->map;
    g_autoptr(GPtrArray) found = map_objects_in(objects, pass->frame.view);
    FOR_EACH (TiledObject, object, found) {
        if (pass->in_play && !map_depth_shows_object(object)) continue;
        Stamp stamp = stamp_of_object(map, pass->layer, object, pass->frame.milliseconds);
        Pixel foot =
            tiled_object_place(map, pass->layer, object, (Pixel){object->size.x / 2, object->size.y});
        put_stamp(pass, &stamp, foot.y - foot_above_bottom(map));
    }
}

static void put_image(const Pass *pass)
{
    const TiledLayer *layer = pass->layer;
    const TiledImage *image = &layer->image;
    if (!image->path) return;
    PixelBox view = pass->frame.view;
    Pixel size = {image->width, image->height}, first = layer->offset;
    if (layer->repeat_x) first.x += floor((view.left - first.x) / size.x) * size.x;
    if (layer->repeat_y) first.y += floor((view.top - first.y) / size.y) * size.y;
    int columns = layer->repeat_x ? (int)ceil((view.right - first.x) / size.x) : 1;
    int rows = layer->repeat_y ? (int)ceil((view.bottom - first.y) / size.y) : 1;
    Stamp stamp = {image, {0, 0, image->width, image->height}, .pose.size = size, .opacity = 1};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            stamp.pose.centre = (Pixel){first.x + (column + 0.5) * size.x, first.y + (row + 0.5) * size.y};
            put_stamp(pass, &stamp, 0);
        }
    }
}

/* A layer is where the editor shows it when the view's centre is at the map's parallax origin. */
static PixelBox apply_parallax(const TiledMap *map, const TiledLayer *layer, PixelBox view)
{
    double x = ((view.left + view.right) / 2 - map->parallax_origin.x) * (1 - layer->parallax.x);
    double y = ((view.top + view.bottom) / 2 - map->parallax_origin.y) * (1 - layer->parallax.y);
    return (PixelBox){view.left - x, view.top - y, view.right - x, view.bottom - y};
}

static void put_layer(MapPainter *painter, guint index, const MapFrame *frame, bool in_play)
{
    const TiledLayer *layer = painter->map->layers->pdata[index];
    if (in_play ? !map_depth_shows_layer(layer) : !layer->visible) return;
    Pass pass = {.painter = painter,
                 .layer = layer,
                 .layer_index = (int)index,
                 .frame = *frame,
                 .in_play = in_play,
                 .sorted = in_play && painter->depth.sorted[index]};
    if (in_play) pass.frame.view = apply_parallax(painter->map, layer, frame->view);
    pass.overhead = in_play && !pass.sorted && index >= painter->depth.place && layer->kind != LAYER_IMAGE;
    switch (layer->kind) {
    case LAYER_TILES: put_tiles(&pass); break;
    case LAYER_OBJECTS: put_objects(&pass, painter->objects[index]); break;
    case LAYER_IMAGE: put_image(&pass); break;
    }
}

static int compare_standing(const void *left, const void *right)
{
    const Standing *a = left, *b = right;
    bool a_flat = a->sprite && a->sprite->flat, b_flat = b->sprite && b->sprite->flat;
    return a_flat != b_flat ? b_flat - a_flat : (a->foot > b->foot) - (a->foot < b->foot);
}

static bool hides(const Standing *standing, const MapSprite *sprite)
{
    const MapSprite *other = standing->sprite;
    PixelBox box = other ? (PixelBox){other->foot.x - other->size.x / 2, other->foot.y - other->size.y,
                                      other->foot.x + other->size.x / 2, other->foot.y}
                         : stamp_bounds(&standing->stamp);
    return box.bottom - box.top > sprite->size.y * MUCH_TALLER && covers(box, sprite);
}

static void find_hidden(MapPainter *painter)
{
    const GArray *sorted = painter->standing;
    g_ptr_array_set_size(painter->in_sight, 0);
    g_ptr_array_set_size(painter->hidden, 0);
    const Standing *all = (const Standing *)(const void *)sorted->data;
    for (guint i = 0; i < sorted->len; i++) {
        const MapSprite *sprite = all[i].sprite;
        if (!sprite || !sprite->show_through) continue;
        guint nearer = i + 1;
        while (nearer < sorted->len && !hides(&all[nearer], sprite)) nearer++;
        g_ptr_array_add(nearer < sorted->len ? painter->hidden : painter->in_sight, (void *)sprite);
    }
}

static void draw_sorted(MapPainter *painter, const MapFrame *frame)
{
    g_array_set_size(painter->standing, 0);
    for (guint i = 0; i < painter->map->layers->len; i++)
        if (painter->depth.sorted[i]) put_layer(painter, i, frame, true);
    for (int i = 0; i < frame->sprite_count; i++)
        g_array_append_vals(painter->standing, &(Standing){frame->sprites[i].foot.y, &frame->sprites[i]}, 1);
    g_array_sort(painter->standing, compare_standing);
    FOR_EACH_VALUE (Standing, standing, painter->standing) {
        if (standing->sprite)
            standing->sprite->draw(standing->sprite->context);
        else
            draw_stamp(painter, frame, standing->layer, &standing->stamp);
    }
    find_hidden(painter);
}

void map_draw(MapPainter *painter, const MapFrame *frame)
{
    TiledColour background = painter->map->background;
    if (background.alpha) {
        SDL_Rect all = place_box(frame, frame->view);
        SDL_SetRenderDrawColor(painter->renderer, background.red, background.green, background.blue,
                               SDL_ALPHA_OPAQUE);
        SDL_RenderFillRect(painter->renderer, &all);
    }
    guint count = painter->map->layers->len;
    for (guint i = 0; i <= count; i++) {
        if (i == painter->depth.place) draw_sorted(painter, frame);
        if (i < count && !painter->depth.sorted[i]) put_layer(painter, i, frame, true);
    }
    FOR_EACH (MapSprite, sprite, painter->hidden) sprite->show_through(sprite->context);
}

void map_draw_into(SDL_Renderer *renderer, SDL_Texture *target, MapPainter *painter, const MapFrame *frame)
{
    SDL_SetRenderTarget(renderer, target);
    SDL_SetRenderDrawColor(renderer, 0x1b, 0x15, 0x28, 0xff);
    SDL_RenderClear(renderer);
    map_draw(painter, frame);
}

SDL_Texture *map_draw_plan(SDL_Renderer *renderer, MapPainter *painter, const MapFrame *frame)
{
    PixelBox view = frame->view;
    SDL_Texture *plan = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                          (int)ceil((view.right - view.left) * frame->scale),
                                          (int)ceil((view.bottom - view.top) * frame->scale));
    if (plan) map_draw_into(renderer, plan, painter, frame);
    SDL_SetRenderTarget(renderer, NULL);
    return plan;
}

void map_draw_plain(MapPainter *painter, PixelBox view)
{
    for (guint i = 0; i < painter->map->layers->len; i++) put_layer(painter, i, &(MapFrame){view, 1}, false);
}
