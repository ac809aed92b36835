/* The bars that frame a cutscene, and the offer to skip it. */
#pragma once

#include "client/hud/frame.h"

/* Zeroed at first. */
typedef struct {
    double framed, hidden; /* from 0 to 1: how far the bars are in, and how dark it is for being skipped */
    SDL_Rect offer;        /* empty while there is none */
    double held_for;       /* seconds */
    bool pressed;          /* during the cutscene, since a key that is held from a fight must not skip it */
} Cutscene;

/* True too while a scene has turned the camera away from the player. */
bool cutscene_is_playing(const HudFrame *frame);

/* While this holds, nothing of it should be heard. */
bool cutscene_is_skipped(const HudFrame *frame);

/* Once for each view. The offer lies at the top unless a talk does. */
void cutscene_draw(Cutscene *cutscene, const HudFrame *frame, bool talk_on_top);

/* Then for each player, whom `shown` is drawn for: asks to skip when they do. */
void cutscene_listen(Cutscene *cutscene, const HudFrame *frame, const Cutscene *shown);
