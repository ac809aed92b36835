#include "client/render/split.h"

#include <glib.h>
#include <math.h>

/* They part further out than they meet, and must stay for a moment, so that nothing flickers on the line. */
static const double MEETS_WITHIN = 0.42, PARTS_BEYOND = 0.64, STAY_SECONDS = 0.4, GLIDE_SECONDS = 0.35;

SDL_Rect split_pane(SDL_Point window, int index, int count)
{
    SDL_Rect pane = {0, 0, window.x, window.y};
    if (count == 1) return pane;
    bool right = count == 3 ? index > 0 : index % 2, full_height = count == 2 || (count == 3 && !right);
    pane.x = right ? window.x / 2 : 0;
    pane.w = right ? window.x - pane.x : window.x / 2;
    if (full_height) return pane;
    pane.y = index >= 2 ? window.y / 2 : 0;
    pane.h = index >= 2 ? window.y - pane.y : window.y / 2;
    return pane;
}

double split_spread(const Projection *projection, PixelBox group, Pixel view)
{
    PixelBox map = projection->bounds;
    return fmax(map.right - map.left > view.x ? (group.right - group.left) / view.x : 0,
                map.bottom - map.top > view.y ? (group.bottom - group.top) / view.y : 0);
}

bool split_is_near(const Split *split)
{
    return split->near_for >= STAY_SECONDS;
}

void split_step(Split *split, double spread, double seconds)
{
    bool within = spread <= (split_is_near(split) ? PARTS_BEYOND : MEETS_WITHIN);
    split->near_for = within ? split->near_for + seconds : 0;
    split->pull = CLAMP(split->pull + (split_is_near(split) ? seconds : -seconds) / GLIDE_SECONDS, 0, 1);
}

bool split_is_whole(const Split *split)
{
    return split_is_near(split) && split->pull >= 1;
}

double split_glide(const Split *split)
{
    return split->pull * split->pull * (3 - 2 * split->pull);
}
