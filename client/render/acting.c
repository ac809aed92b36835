#include "client/render/acting.h"

/* Seconds. */
static const double CHANGE = 0.7, HOP = 0.35, KNEEL = 0.15, NOD = 0.7;

/* In pixels. Feet are the bottom of a frame, which stays on the ground when the rest sinks. */
enum { HOP_HEIGHT = 7, NOD_DEPTH = 2, FEET = 3, SHAKES_A_SECOND = 14 };

static double toward(double value, double goal, double seconds)
{
    return value < goal ? fmin(goal, value + seconds / CHANGE) : fmax(goal, value - seconds / CHANGE);
}

void guise_update(Guise *guise, const EntityInfo *info, double seconds)
{
    if (info->tint) guise->tint = info->tint;
    guise->tinted = toward(guise->tinted, info->tint != 0, seconds);
    guise->sheerness = toward(guise->sheerness, (double)info->sheerness / UINT8_MAX, seconds);
}

bool guise_is_still(const Guise *guise)
{
    return guise->tinted > 0 && guise->sheerness <= 0;
}

static void draw_coloured(const Canvas *canvas, const Picture *sheet, const Appearance *look, uint32_t rgb,
                          double opacity)
{
    if (!sheet || opacity <= 0) return;
    SDL_Color tint = {(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, (Uint8)(UINT8_MAX * opacity)};
    picture_draw_cel(canvas->renderer, sheet, look->cel, look->box, (Brush){&tint, look->angle});
}

static void draw_guised(const ReplicaEntity *entity, const Guise *guise, const Canvas *canvas,
                        const Appearance *look)
{
    double opacity = 1 - guise->sheerness;
    if (guise->tinted < 1) draw_coloured(canvas, look->sheet, look, 0xffffff, opacity);
    if (guise->tinted > 0)
        draw_coloured(canvas, pictures_grey(canvas->pictures, entity->info.sprite, look->suffix), look,
                      guise->tint, opacity * guise->tinted);
}

/* How far the body is lowered onto its feet. */
static int crouch(const ReplicaEntity *entity, int height)
{
    double age = entity->pose_seconds;
    if (entity->moving) return 0;
    if (entity->pose == POSE_KNEEL) return (int)(height / 6.0 * fmin(1, age / KNEEL));
    return entity->pose == POSE_NOD ? (int)lround(NOD_DEPTH * fabs(sin(2 * G_PI * age / NOD))) : 0;
}

void acting_draw(const ReplicaEntity *entity, const Guise *guise, const Canvas *canvas, Appearance look)
{
    double age = entity->pose_seconds;
    if (entity->pose == POSE_HOP) look.box.y -= (int)(HOP_HEIGHT * sin(G_PI * fmin(1, age / HOP)));
    if (entity->pose == POSE_SHAKE) look.box.x += fmod(age * SHAKES_A_SECOND, 2) < 1 ? 1 : -1;
    int depth = crouch(entity, look.sheet->body.h);
    if (!depth) {
        draw_guised(entity, guise, canvas, &look);
        return;
    }
    int shins = look.sheet->body.y + look.sheet->body.h - FEET;
    SDL_RenderSetClipRect(canvas->renderer,
                          &(SDL_Rect){look.box.x, look.box.y + shins, look.box.w, look.box.h});
    draw_guised(entity, guise, canvas, &look);
    SDL_RenderSetClipRect(canvas->renderer, &(SDL_Rect){look.box.x, look.box.y, look.box.w, shins});
    look.box.y += depth;
    draw_guised(entity, guise, canvas, &look);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}
