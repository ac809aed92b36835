#include "client/render/effects.h"

#include "common/base/each.h"
#include "common/base/random.h"
#include "common/proto/message.h"

enum { STRIPS_MAX = 160, PARTICLES_MAX = 400, TORSO_HEIGHT = 8 };

static const double USUAL_SECONDS = 0.33, SECONDS_MAX = 30, HOLDS_AT = 0.2, RADIUS_MAX = 20;

typedef struct {
    char picture[96], on[WORD_BYTES_MAX + 1];
    Effect effect;
    bool warning;
    double age;
} Strip;

typedef struct {
    Point from;
    Pixel offset, velocity;
    double gravity, seconds_left;
    SDL_Color colour;
} Particle;

struct Effects {
    GArray *strips, *particles;
    Random random;
};

Effects *effects_create(void)
{
    Effects *effects = g_new0(Effects, 1);
    effects->strips = g_array_new(false, false, sizeof(Strip));
    effects->particles = g_array_new(false, false, sizeof(Particle));
    return effects;
}

void effects_destroy(Effects *effects)
{
    g_array_unref(effects->strips);
    g_array_unref(effects->particles);
    g_free(effects);
}

void effects_clear(Effects *effects)
{
    g_array_set_size(effects->strips, 0);
    g_array_set_size(effects->particles, 0);
}

static bool replaces(const Strip *strip, const Strip *old)
{
    if (!g_str_equal(strip->picture, old->picture) || !g_str_equal(strip->on, old->on)) return false;
    return *strip->on || (strip->warning && point_equal(strip->effect.at, old->effect.at));
}

void effects_add(Effects *effects, Effect effect)
{
    Strip strip = {.effect = effect, .warning = g_str_has_prefix(effect.name, "warn")};
    g_snprintf(strip.picture, sizeof strip.picture, "effects/%s", effect.name);
    g_strlcpy(strip.on, effect.on ? effect.on : "", sizeof strip.on);
    strip.effect.name = strip.effect.on = NULL;
    strip.effect.seconds = effect.seconds > 0 ? MIN(effect.seconds, SECONDS_MAX) : USUAL_SECONDS;
    strip.effect.radius = CLAMP(effect.radius, 0, RADIUS_MAX);
    for (guint i = effects->strips->len; i-- > 0;)
        if (replaces(&strip, &g_array_index(effects->strips, Strip, i)))
            g_array_remove_index(effects->strips, i);
    if (effects->strips->len == STRIPS_MAX) g_array_remove_index(effects->strips, 0);
    g_array_append_val(effects->strips, strip);
}

void effects_follow(Effects *effects, const char *entity, Point at)
{
    FOR_EACH_VALUE (Strip, strip, effects->strips)
        if (*strip->on && g_str_equal(strip->on, entity)) strip->effect.at = at;
}

void effects_spray(Effects *effects, Spray spray)
{
    for (int i = 0; i < spray.count; i++) {
        double angle = 2 * G_PI * random_fraction(&effects->random);
        double speed = spray.speed * (0.4 + 0.6 * random_fraction(&effects->random));
        Particle particle = {.from = spray.at,
                             .offset = {2 * cos(angle), -spray.height},
                             .velocity = {speed * cos(angle), speed * (0.6 * sin(angle) - 0.4)},
                             .gravity = spray.gravity,
                             .seconds_left = 0.25 + 0.3 * random_fraction(&effects->random),
                             .colour = spray.colour};
        g_array_append_val(effects->particles, particle);
    }
    if (effects->particles->len > PARTICLES_MAX)
        g_array_remove_range(effects->particles, 0, effects->particles->len - PARTICLES_MAX);
}

void effects_advance(Effects *effects, double seconds)
{
    for (guint i = effects->strips->len; i-- > 0;) {
        Strip *strip = &g_array_index(effects->strips, Strip, i);
        bool held = strip->effect.hold > 0 && strip->age >= HOLDS_AT * strip->effect.seconds;
        strip->effect.hold -= held ? seconds : 0;
        strip->age += held ? 0 : seconds;
        if (strip->age >= strip->effect.seconds) g_array_remove_index(effects->strips, i);
    }
    for (guint i = effects->particles->len; i-- > 0;) {
        Particle *particle = &g_array_index(effects->particles, Particle, i);
        particle->velocity.y += particle->gravity * seconds;
        particle->offset.x += particle->velocity.x * seconds;
        particle->offset.y += particle->velocity.y * seconds;
        particle->seconds_left -= seconds;
        if (particle->seconds_left <= 0) g_array_remove_index(effects->particles, i);
    }
}

static void draw_strip(const Strip *strip, const Canvas *canvas)
{
    const Effect *effect = &strip->effect;
    const Picture *picture = pictures_get(canvas->pictures, strip->picture);
    int side = picture->height, frames = MAX(1, picture->width / side);
    SDL_Rect part = {side * (int)(frames * strip->age / effect->seconds), 0, side, side};

    SDL_Point at = canvas_place(canvas, effect->at);
    Pixel half = effect->radius > 0 ? canvas_circle(canvas, effect->radius) : (Pixel){side / 2.0, side / 2.0};
    if (!strip->warning && effect->radius <= 0) at.y -= TORSO_HEIGHT;
    SDL_Rect box = {at.x - (int)half.x, at.y - (int)half.y, 2 * (int)half.x, 2 * (int)half.y};
    double angle = effect->facing == DIR_NONE ? 0 : canvas_angle(canvas, effect->facing);
    picture_draw(canvas->renderer, picture, &part, box, (Brush){.angle = angle});
}

void effects_draw_under(const Effects *effects, const Canvas *canvas)
{
    FOR_EACH_VALUE (Strip, strip, effects->strips)
        if (strip->warning) draw_strip(strip, canvas);
}

void effects_draw_over(const Effects *effects, const Canvas *canvas)
{
    FOR_EACH_VALUE (Strip, strip, effects->strips)
        if (!strip->warning) draw_strip(strip, canvas);

    FOR_EACH_VALUE (Particle, particle, effects->particles) {
        SDL_Point at = canvas_place(canvas, particle->from);
        int side = particle->seconds_left > 0.22 ? 2 : 1;
        SDL_Color colour = particle->colour;
        SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(canvas->renderer, &(SDL_Rect){at.x + (int)particle->offset.x,
                                                         at.y + (int)particle->offset.y, side, side});
    }
}
