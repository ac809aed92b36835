/* What is written over the map: names, health, numbers, emotes, prompts and markers. */
#pragma once

#include "client/guide/guide.h"

typedef struct Labels Labels;

Labels *labels_create(void);
void labels_destroy(Labels *labels);
void labels_clear(Labels *labels);
void labels_add_number(Labels *labels, const HudFrame *frame, const json_t *cue);
void labels_add_emote(Labels *labels, const HudFrame *frame, const json_t *cue);
void labels_draw(Labels *labels, const HudFrame *frame, const Guide *guide, bool prompts);

/* The key to use what is in reach, alone: for a player whose view another draws. */
void labels_draw_prompt(const HudFrame *frame);
