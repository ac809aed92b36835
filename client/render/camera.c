#include "client/render/camera.h"

#include <glib.h>
#include <math.h>

static const double USUAL_TILES_SHOWN = 25 * 18.75, SHAKE_SECONDS_MAX = 10, SHAKE_STRENGTH_MAX = 12;
static const double WIDTHS_A_SECOND = 4;

int camera_scale(const Projection *projection, int width, int height, int wanted)
{
    Pixel tile = projection->tile;
    double least = ceil(fmax(width / (SCOPE_TILES_WIDE * tile.x), height / (SCOPE_TILES_HIGH * tile.y)));
    double usual = round(sqrt((double)width * height / USUAL_TILES_SHOWN) / fmin(tile.x, tile.y));
    return (int)fmax(fmax(least, 1), wanted > 0 ? wanted : usual);
}

void camera_aim(StageCamera *camera, const Projection *projection, Point target, double seconds)
{
    camera->target = projection_to_pixel(projection, target);
    camera->shake_left = fmax(0, camera->shake_left - seconds);
}

void camera_make_room(StageCamera *camera, double covered, double seconds)
{
    double step = WIDTHS_A_SECOND * seconds;
    camera->covered += CLAMP(covered - camera->covered, -step, step);
}

void camera_shake(StageCamera *camera, double seconds, double strength)
{
    camera->shake_left = camera->shake_seconds = CLAMP(seconds, 0, SHAKE_SECONDS_MAX);
    camera->shake_strength = CLAMP(strength, 0, SHAKE_STRENGTH_MAX);
}

PixelBox camera_view(const StageCamera *camera, const Projection *projection, int width, int height)
{
    /* Rounded as sprites are, so that the one it follows stands still on screen. */
    Pixel centre = {floor(camera->target.x + 0.5), floor(camera->target.y + 0.5)};
    PixelBox box =
        projection_frame(projection, centre, (Pixel){round(width * (1 - camera->covered)), height});
    box.left += round((camera->shared.corner.x - box.left) * camera->shared.pull);
    box.top += round((camera->shared.corner.y - box.top) * camera->shared.pull);
    if (camera->shake_left > 0) {
        double swing = camera->shake_strength * camera->shake_left / camera->shake_seconds;
        box.left += round(swing * sin(camera->shake_left * 71));
        box.top += round(swing * cos(camera->shake_left * 53));
    }
    double left = floor(box.left), top = floor(box.top);
    return (PixelBox){left, top, left + width, top + height};
}
