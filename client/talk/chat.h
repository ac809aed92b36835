/* The chat and the console, each a log over a line to type in. */
#pragma once

#include "client/hud/frame.h"

typedef struct Chat Chat;

Chat *chat_create(void);
void chat_destroy(Chat *chat);
void chat_add(Chat *chat, const HudFrame *frame, const json_t *cue);
bool chat_is_open(const Chat *chat);

/* The chat keeps within `area`. */
void chat_update(Chat *chat, const HudFrame *frame, SDL_Rect area);
