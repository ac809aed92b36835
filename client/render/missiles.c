#include "client/render/missiles.h"

#include "common/base/each.h"

/* No entity of the server has so low an id. */
enum { MISSILES_MAX = 64, IDS = 1000 };

/* In cells. */
static const double STEP = 0.25, CONTACT = 0.6, CLAIM_WITHIN = 2.5, RANGE_MAX = 64;

/* Seconds. */
static const double CLAIM_UNTIL = 0.8, KEPT_FOR = 4, JOLT = 0.05;

/* As `Entity:aim` weighs a monster that is off to the side against one that is far. */
static const double ASIDE_COST = 12;

typedef struct {
    char sprite[SPRITE_BYTES_MAX + 1], burst[WORD_BYTES_MAX + 1];
    Point from;
    double heading, speed, range, flown, age, radius;
    bool pierces;
    uint32_t id, servers_id, last_struck;
} Missile;

struct Missiles {
    GArray *all, *flying;
    uint32_t loosed;
};

Missiles *missiles_create(void)
{
    Missiles *missiles = g_new(Missiles, 1);
    *missiles = (Missiles){g_array_new(false, false, sizeof(Missile)),
                           g_array_new(false, false, sizeof(ReplicaEntity))};
    return missiles;
}

void missiles_destroy(Missiles *missiles)
{
    g_array_unref(missiles->all);
    g_array_unref(missiles->flying);
    g_free(missiles);
}

void missiles_clear(Missiles *missiles)
{
    g_array_set_size(missiles->all, 0);
}

static Point along(Point from, double heading, double cells)
{
    return (Point){from.x + (int32_t)lround(cos(heading) * cells * CELL),
                   from.y + (int32_t)lround(sin(heading) * cells * CELL)};
}

static double cells_between(Point a, Point b)
{
    return (double)point_distance(a, b) / CELL;
}

static bool is_target(const Figure *figure)
{
    return figure->entity.info.kind == KIND_MONSTER && figure->entity.pose != POSE_DOWN;
}

static bool is_blocked(Airspace air, Point at)
{
    FOR_EACH (Figure, figure, air.figures)
        if (figure->entity.blocker && cell_equal(cell_at(figure->entity.at), cell_at(at))) return true;
    return grid_solid(air.grid, cell_at(at));
}

static double free_run(Airspace air, Point from, double heading, double range)
{
    for (int step = 1; step * STEP <= range; step++)
        if (is_blocked(air, along(from, heading, step * STEP))) return (step - 1) * STEP;
    return range;
}

static double aim(Airspace air, Volley volley)
{
    Cell way = direction_offset(volley.facing);
    double ahead = atan2(way.y, way.x), best = ahead, least = INFINITY;
    FOR_EACH (Figure, figure, air.figures) {
        Point at = figure->entity.at;
        double heading = atan2(at.y - volley.from.y, at.x - volley.from.x), straight = cos(heading - ahead);
        double cells = cells_between(volley.from, at), cost = cells * (1 + ASIDE_COST * (1 - straight));
        if (!is_target(figure) || straight < cos(volley.help * G_PI / 180) || cost >= least ||
            cells > volley.range + CONTACT || free_run(air, volley.from, heading, cells) < cells - CONTACT)
            continue;
        best = heading;
        least = cost;
    }
    return best;
}

void missiles_loose(Missiles *missiles, Airspace air, Volley volley)
{
    volley.range = CLAMP(volley.range, 0, RANGE_MAX);
    double middle = aim(air, volley);
    for (int i = 0; i < volley.count && missiles->all->len < MISSILES_MAX; i++) {
        double heading = middle + volley.spread * G_PI / 180 * (i - (volley.count - 1) / 2.0);
        Missile missile = {.from = volley.from,
                           .heading = heading,
                           .speed = MAX(volley.speed, 0),
                           .range = free_run(air, volley.from, heading, volley.range),
                           .pierces = volley.pierces,
                           .radius = volley.radius,
                           .id = 1 + missiles->loosed++ % IDS};
        g_strlcpy(missile.sprite, volley.sprite, sizeof missile.sprite);
        g_strlcpy(missile.burst, volley.burst, sizeof missile.burst);
        g_array_append_val(missiles->all, missile);
    }
}

static void strike(Missile *missile, Airspace air)
{
    Point at = along(missile->from, missile->heading, missile->flown);
    FOR_EACH (Figure, figure, air.figures) {
        if (!is_target(figure) || figure->entity.info.id == missile->last_struck ||
            cells_between(at, figure->entity.at) > CONTACT)
            continue;
        figure_jolt(figure, JOLT, air.effects);
        missile->last_struck = figure->entity.info.id;
        if (!missile->pierces) missile->range = missile->flown;
        return;
    }
}

static ReplicaEntity describe(const Missile *missile)
{
    Point far = along(missile->from, missile->heading, 1);
    return (ReplicaEntity){{missile->id, "", missile->sprite, KIND_PROJECTILE},
                           .at = along(missile->from, missile->heading, missile->flown),
                           .facing = direction_toward(missile->from, far),
                           .moving = true,
                           .health = 1};
}

const GArray *missiles_advance(Missiles *missiles, Airspace air, double seconds)
{
    while (missiles->all->len && g_array_index(missiles->all, Missile, 0).age > KEPT_FOR)
        g_array_remove_index(missiles->all, 0);
    g_array_set_size(missiles->flying, 0);
    FOR_EACH_VALUE (Missile, missile, missiles->all) {
        missile->age += seconds;
        double goal = missile->age * missile->speed;
        while (missile->flown < MIN(goal, missile->range)) {
            missile->flown = MIN(missile->flown + STEP, MIN(goal, missile->range));
            strike(missile, air);
        }
        ReplicaEntity entity = describe(missile);
        if (missile->flown < missile->range) {
            g_array_append_val(missiles->flying, entity);
        } else if (*missile->burst) {
            effects_add(air.effects, (Effect){missile->burst, entity.at, DIR_NONE, missile->radius});
            *missile->burst = '\0';
        }
    }
    return missiles->flying;
}

bool missiles_claim(Missiles *missiles, const ReplicaEntity *entity)
{
    if (entity->info.kind != KIND_PROJECTILE) return false;
    FOR_EACH_VALUE (Missile, missile, missiles->all)
        if (missile->servers_id == entity->info.id) return true;
    FOR_EACH_VALUE (Missile, missile, missiles->all) {
        if (missile->servers_id || missile->age > CLAIM_UNTIL ||
            !g_str_equal(missile->sprite, entity->info.sprite) ||
            cells_between(missile->from, entity->at) > CLAIM_WITHIN)
            continue;
        missile->servers_id = entity->info.id;
        return true;
    }
    return false;
}
