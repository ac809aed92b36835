#include "client/render/stage.h"

#include "common/base/each.h"

/* In cells. */
static const double LANTERN_RADIUS = 5, GLOW_RADIUS = 3.5, MISSILE_GLOW_RADIUS = 1.5, LIGHT_SEARCH = 10;

/* Pixels past the edge of the view at which the largest figure may still show. */
enum { FIGURE_MARGIN = 128 };

typedef struct {
    Figure figure; /* first, so that a Performer can pass for one */
    const Canvas *canvas;
    uint64_t put_in_frame;
} Performer;

struct Stage {
    const Settings *settings;
    const Terrain *terrain;
    MapPainter *painter;
    Mood *mood;
    Effects *effects;
    Missiles *missiles;
    StageCamera camera;

    Canvas canvas;
    SDL_Texture *texture;
    int scale;

    uint64_t frame;
    GHashTable *by_id;
    GPtrArray *figures;
    GArray *sprites, *lights;
};

Stage *stage_create(SDL_Renderer *renderer, Pictures *pictures, const Settings *settings)
{
    Stage *stage = g_new0(Stage, 1);
    stage->settings = settings;
    stage->effects = effects_create();
    stage->missiles = missiles_create();
    stage->canvas = (Canvas){.renderer = renderer, .pictures = pictures, .frame.scale = 1};
    stage->scale = 1;
    stage->by_id = g_hash_table_new(NULL, NULL);
    stage->figures = g_ptr_array_new_with_free_func(g_free);
    stage->sprites = g_array_new(false, false, sizeof(MapSprite));
    stage->lights = g_array_new(false, false, sizeof(LevelLight));
    return stage;
}

static void leave_level(Stage *stage)
{
    g_clear_pointer(&stage->painter, map_painter_destroy);
    g_clear_pointer(&stage->mood, mood_destroy);
    effects_clear(stage->effects);
    missiles_clear(stage->missiles);
    g_hash_table_remove_all(stage->by_id);
    g_ptr_array_set_size(stage->figures, 0);
    stage->camera = (StageCamera){0};
}

void stage_destroy(Stage *stage)
{
    leave_level(stage);
    g_clear_pointer(&stage->texture, SDL_DestroyTexture);
    effects_destroy(stage->effects);
    missiles_destroy(stage->missiles);
    g_hash_table_unref(stage->by_id);
    g_ptr_array_unref(stage->figures);
    g_array_unref(stage->sprites);
    g_array_unref(stage->lights);
    g_free(stage);
}

bool stage_enter(Stage *stage, const Terrain *terrain, const FileSource *source, Error *error)
{
    leave_level(stage);
    const Level *level = terrain->level;
    stage->terrain = stage->canvas.frame.terrain = terrain;
    stage->canvas.projection = &level->projection;
    stage->mood = mood_create(level);
    stage->painter = map_painter_create(stage->canvas.renderer, level->map, source, error);
    return stage->painter != NULL;
}

Mood *stage_mood(Stage *stage)
{
    return stage->mood;
}

static void put(Stage *stage, const ReplicaEntity *entity, double seconds)
{
    Performer *performer = g_hash_table_lookup(stage->by_id, GUINT_TO_POINTER(entity->info.id));
    if (!performer) {
        performer = g_new0(Performer, 1);
        performer->canvas = &stage->canvas;
        g_hash_table_insert(stage->by_id, GUINT_TO_POINTER(entity->info.id), performer);
        g_ptr_array_add(stage->figures, performer);
    }
    performer->put_in_frame = stage->frame;
    figure_update(&performer->figure, entity, seconds, stage->effects);
}

static Airspace airspace(const Stage *stage)
{
    return (Airspace){&stage->terrain->grid, stage->figures, stage->effects};
}

void stage_loose(Stage *stage, Volley volley)
{
    missiles_loose(stage->missiles, airspace(stage), volley);
}

void stage_advance(Stage *stage, const Replica *replica, double seconds)
{
    for (const ReplicaEntity *it = replica->entities; it < replica->entities + replica->count; it++)
        if (stage_figure(stage, it->info.id) || !missiles_claim(stage->missiles, it)) put(stage, it, seconds);
    const GArray *flying = missiles_advance(stage->missiles, airspace(stage), seconds);
    FOR_EACH_VALUE (ReplicaEntity, missile, flying) put(stage, missile, seconds);
    for (guint i = stage->figures->len; i-- > 0;) {
        const Performer *performer = stage->figures->pdata[i];
        if (performer->put_in_frame == stage->frame) continue;
        g_hash_table_remove(stage->by_id, GUINT_TO_POINTER(performer->figure.entity.info.id));
        g_ptr_array_remove_index(stage->figures, i);
    }
    stage->frame++;
    stage->canvas.clock += seconds;
    effects_advance(stage->effects, seconds);
    if (!stage->settings->shake) camera_shake(&stage->camera, 0, 0);
    camera_aim(&stage->camera, stage->canvas.projection, replica->camera, seconds);
}

static void fit_viewport(Stage *stage, SDL_Point viewport)
{
    Canvas *canvas = &stage->canvas;
    int wanted = stage->camera.shared.scale ? stage->camera.shared.scale : stage->settings->scale;
    stage->scale = camera_scale(canvas->projection, viewport.x, viewport.y, wanted);
    SDL_Point size = {(viewport.x + stage->scale - 1) / stage->scale,
                      (viewport.y + stage->scale - 1) / stage->scale};
    if (size.x == canvas->size.x && size.y == canvas->size.y) return;
    canvas->size = size;
    g_clear_pointer(&stage->texture, SDL_DestroyTexture);
    stage->texture =
        SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, size.x, size.y);
}

static PixelBox widened(PixelBox box, double margin)
{
    return (PixelBox){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static void draw_performer(void *context)
{
    const Performer *performer = context;
    figure_draw(&performer->figure, performer->canvas);
}

static void show_performer_through(void *context)
{
    const Performer *performer = context;
    figure_show_through(&performer->figure, performer->canvas);
}

static void draw_ground_marks(void *context)
{
    const Stage *stage = context;
    FOR_EACH (Figure, figure, stage->figures) figure_draw_shadow(figure, &stage->canvas);
    effects_draw_under(stage->effects, &stage->canvas);
}

static void gather_sprites(Stage *stage)
{
    PixelBox near = widened(stage->canvas.frame.view, FIGURE_MARGIN);
    g_array_set_size(stage->sprites, 0);
    FOR_EACH (Figure, figure, stage->figures) {
        MapSprite sprite = {projection_to_pixel(stage->canvas.projection, figure->entity.at),
                            figure_is_flat(figure), draw_performer, figure};
        if (!pixel_box_contains(near, sprite.foot)) continue;
        sprite.size = figure_size(figure, stage->canvas.pictures);
        if (figure->entity.info.kind == KIND_PLAYER) sprite.show_through = show_performer_through;
        g_array_append_val(stage->sprites, sprite);
    }
    MapSprite marks = {{near.right, near.bottom}, true, draw_ground_marks, stage};
    g_array_append_val(stage->sprites, marks);
}

static double glow_radius(const Figure *figure)
{
    if (figure->entity.info.kind == KIND_PLAYER) return LANTERN_RADIUS;
    if (figure->entity.info.kind == KIND_PROJECTILE) return MISSILE_GLOW_RADIUS;
    return figure->entity.info.kind == KIND_COMPANION || g_str_has_suffix(figure->entity.info.sprite, "_lit")
               ? GLOW_RADIUS
               : 0;
}

static void gather_lights(Stage *stage)
{
    g_array_set_size(stage->lights, 0);
    if (!mood_is_dark(stage->mood)) return;
    terrain_find_lights(stage->terrain,
                        widened(stage->canvas.frame.view, canvas_circle(&stage->canvas, LIGHT_SEARCH).x),
                        stage->lights);
    FOR_EACH (Figure, figure, stage->figures) {
        LevelLight light = {figure->entity.at, glow_radius(figure)};
        if (light.radius > 0) g_array_append_val(stage->lights, light);
    }
}

SDL_Texture *stage_draw_plan(const Stage *stage, PixelBox view, double scale)
{
    return map_draw_plan(stage->canvas.renderer, stage->painter,
                         &(MapFrame){view, scale, .terrain = stage->terrain});
}

void stage_draw(Stage *stage, SDL_Point viewport_size)
{
    Canvas *canvas = &stage->canvas;
    fit_viewport(stage, viewport_size);
    canvas->flashes = stage->settings->flashes;
    canvas->frame.view = camera_view(&stage->camera, canvas->projection, canvas->size.x, canvas->size.y);
    canvas->frame.milliseconds = (uint64_t)(canvas->clock * 1000);
    gather_sprites(stage);
    gather_lights(stage);
    canvas->frame.sprites = (const MapSprite *)(const void *)stage->sprites->data;
    canvas->frame.sprite_count = (int)stage->sprites->len;

    map_draw_into(canvas->renderer, stage->texture, stage->painter, &canvas->frame);
    mood_draw(stage->mood, canvas, stage->lights);
    effects_draw_over(stage->effects, canvas);
    SDL_SetRenderTarget(canvas->renderer, NULL);
}

void stage_show(const Stage *stage, double opacity)
{
    SDL_Rect box = {0, 0, stage->canvas.size.x * stage->scale, stage->canvas.size.y * stage->scale};
    if (!stage->texture) return;
    SDL_SetTextureBlendMode(stage->texture, opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureAlphaMod(stage->texture, (Uint8)(UINT8_MAX * opacity));
    SDL_RenderCopy(stage->canvas.renderer, stage->texture, NULL, &box);
}

const GPtrArray *stage_figures(const Stage *stage)
{
    return stage->figures;
}

Figure *stage_figure(const Stage *stage, uint32_t id)
{
    return g_hash_table_lookup(stage->by_id, GUINT_TO_POINTER(id));
}

Effects *stage_effects(const Stage *stage)
{
    return stage->effects;
}

StageCamera *stage_camera(Stage *stage)
{
    return &stage->camera;
}

int stage_scale(const Stage *stage)
{
    return stage->scale;
}

SDL_Point stage_to_viewport(const Stage *stage, Point point, int height)
{
    SDL_Point at = canvas_place(&stage->canvas, point);
    return (SDL_Point){at.x * stage->scale, (at.y - height) * stage->scale};
}

Pixel stage_from_viewport(const Stage *stage, SDL_Point at)
{
    PixelBox view = stage->canvas.frame.view;
    return (Pixel){view.left + (double)at.x / stage->scale, view.top + (double)at.y / stage->scale};
}
