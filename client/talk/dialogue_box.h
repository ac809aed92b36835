/* Shows a scene's lines and choices, and sends the player's answers. */
#pragma once

#include "client/talk/history.h"

typedef struct DialogueBox DialogueBox;

/* Borrows the history, in which it notes the player's answers. */
DialogueBox *dialogue_box_create(History *history);
void dialogue_box_destroy(DialogueBox *dialogue);

/* Follows the server's panel. Keys that are pressed `in_menu` are not taken for a fight's. */
void dialogue_box_sync(DialogueBox *dialogue, const HudFrame *frame, bool in_menu);

/* It stays open for a moment after a line, in case another follows. */
bool dialogue_box_is_open(const DialogueBox *dialogue);

/* The server's panel that it shows; NULL when it is not open. */
const json_t *dialogue_box_line(const DialogueBox *dialogue);

/* At the top when it would hide the player at the bottom. */
bool dialogue_box_is_on_top(const DialogueBox *dialogue);

/* Gives the part of the screen that it leaves free. */
SDL_Rect dialogue_box_run(DialogueBox *dialogue, const HudFrame *frame);

/* For a player who reads the same line in another's box, after that has run. Anyone turns the page for all,
 * and each has their own vote. */
void dialogue_box_run_beside(DialogueBox *dialogue, const HudFrame *frame, DialogueBox *shown,
                             const HudFrame *shown_frame);
