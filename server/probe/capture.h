/* Between the game on a stage and a StoryState. */
#pragma once

#include "server/probe/stage.h"

/* What a save would hold, with the places, tasks and Lua variables of the moment. */
void stage_capture(StoryStage *stage, StoryState *state);

/* Stops the game, and starts it from what a save of `state` would hold, with its players back in. Nothing is
 * settled yet. */
void stage_restart(StoryStage *stage, const StoryState *state);

/* Whether stage_restore could do without a restart. */
bool stage_is_near(StoryStage *stage, const StoryState *now, const StoryState *wanted);
/* Brings the game from `now` to `wanted` without playing, and updates `now`. False when that cannot be done,
 * because `wanted` has something that no save holds. */
bool stage_restore(StoryStage *stage, StoryState *now, const StoryState *wanted);
