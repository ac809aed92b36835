/* The menus that open over the world. The play screen calls overlay_update last in every frame, and leaves
 * the player's input alone while one is open. */
#pragma once

#include "client/shell/local_player.h"

typedef struct Overlay Overlay;

/* The last two are a mission's views: one that the player opens, and one that the server does. */
typedef enum { OVERLAY_NONE, OVERLAY_PAUSE, OVERLAY_PAGE, OVERLAY_OFFERED } OverlayKind;

Overlay *overlay_create(LocalPlayer *player);
void overlay_destroy(Overlay *overlay);

/* Consumes this frame's input. */
void overlay_open(Overlay *overlay, OverlayKind kind);

/* Opens whatever the mission has put under that key, if anything. */
void overlay_open_by_key(Overlay *overlay, Action key);

/* Does nothing unless the page in that panel is open. */
void overlay_close_page(Overlay *overlay, const char *panel);

bool overlay_is_open(const Overlay *overlay);
bool overlay_is_pause(const Overlay *overlay);

/* The share of the screen's width that it takes at the right, while it leaves the rest to the world; or else
 * 0. */
double overlay_covered(const Overlay *overlay);

/* True when it is open, or would open at its next update. */
bool overlay_is_wanted(const Overlay *overlay);

/* While on, the server is told that this player is in the pause menu, whatever they are in. */
void overlay_pause_with(Overlay *overlay, bool on);

/* Reads input and draws. Each menu closes itself. */
void overlay_update(Overlay *overlay);
