/* What has been said in this sitting, for the player to read again. */
#pragma once

#include "client/hud/frame.h"

typedef struct History History;

History *history_create(void);
void history_destroy(History *history);

/* Notes the lines that have come: the player's own, and those that they overhear. */
void history_follow(History *history, const HudFrame *frame);

/* The choice that they made, in place of any earlier one for that line. */
void history_note_answer(History *history, const char *choice);

/* Takes the cue `voted`. Gives a notice for one who had not chosen so, or NULL; borrowed until the frame
 * ends. */
const char *history_note_result(History *history, const HudFrame *frame, const json_t *cue);

bool history_is_open(const History *history);

/* Opens it at its key, and draws it while it is open. */
void history_update(History *history, const HudFrame *frame);
