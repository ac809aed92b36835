/* The bubbles that scripts put over heads. */
#pragma once

#include "client/hud/frame.h"

enum { EMOTES_MAX = 24 };

typedef struct {
    char picture[96];
    uint32_t who;
    double began, lasts; /* by HudFrame's clock; and seconds */
} Emote;

/* Zeroed at first. */
typedef struct {
    Emote all[EMOTES_MAX];
} Emotes;

/* In place of any that is over the same head, or else of the oldest. */
void emotes_add(Emotes *emotes, const HudFrame *frame, const json_t *cue);
void emotes_draw(const Emotes *emotes, const HudFrame *frame);
