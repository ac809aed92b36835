/* The views that a mission lays over the world. Those with one anchor follow one another from that edge. */
#pragma once

#include "client/hud/frame.h"

/* The strip at the foot that the rest of the HUD leaves to the hotbar. */
enum { HOTBAR_HEIGHT = 34 };

/* Which are drawn: by the third of the screen that they are anchored in, or those that ask to be `over` fades
 * and talk. In a shared view, those at the left are about one player, and go on their card instead. */
typedef enum { HUD_TOP = 1, HUD_MIDDLE = 2, HUD_BOTTOM = 4, HUD_OVER = 8, HUD_CARD = 16 } HudLayers;

/* What views know as `me`. While the camera is away, it is as it was `before`, which may be NULL. The result
 * is the caller's. */
json_t *hud_describe_self(const HudFrame *frame, json_t *before);

void hud_views_draw(const HudFrame *frame, HudLayers layers);

/* True when the mission has hidden or replaced a part that the window draws itself, such as "hints". */
bool hud_is_replaced(const HudFrame *frame, const char *part);
