#include "server/world/camera.h"

#include "server/world/world.h"

void camera_follow(Camera *camera, const Entity *target)
{
    *camera = (Camera){.target = target->id};
}

void camera_pan(Camera *camera, Place from, Place to, int64_t ticks)
{
    *camera =
        (Camera){0, to.map, from.at, to.at, to.map->world->store->clock, from.map == to.map ? ticks : 0};
}

bool camera_place(const Camera *camera, const World *world, Place *place)
{
    const Entity *target = camera->target ? entity_find(world, camera->target) : NULL;
    if (target) *place = entity_place(target);
    if (target || !camera->map) return target;

    *place = (Place){camera->map, camera->to, DIR_S};
    int64_t elapsed = world->store->clock - camera->started;
    if (elapsed < camera->ticks) {
        double share = (double)elapsed / (double)camera->ticks, eased = share * share * (3 - 2 * share);
        place->at.x = camera->from.x + (int32_t)((camera->to.x - camera->from.x) * eased);
        place->at.y = camera->from.y + (int32_t)((camera->to.y - camera->from.y) * eased);
    }
    return true;
}
