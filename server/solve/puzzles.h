/* Steps that a mission plays for the solver, with a bot function of its own. Each is played once, by a real
 * bot. What it changed is then taken to follow whenever a player is at that place with the quest at that
 * step. */
#pragma once

#include "server/solve/playtest.h"

typedef struct {
    const Playtest *playtest;
    GHashTable *played;  /* a StoryMove to its first Experience, or to NULL when it failed */
    GPtrArray *failures; /* of char */
} Puzzles;

void puzzles_init(Puzzles *puzzles, const Playtest *playtest);
void puzzles_clear(Puzzles *puzzles);

/* As a PuzzleTrial. */
Experience *puzzles_try(Puzzles *puzzles, const StoryMove *move, int who, const Trail *trail,
                        const StoryState *state);
