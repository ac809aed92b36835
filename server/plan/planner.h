/* Finishes quests one step at a time. For each step it keeps the recipes that have worked, which are the few
 * deeds that a scout's way needed, and sends out a scout only when none of them does. */
#pragma once

#include "server/plan/scout.h"
#include "server/plan/survey.h"

typedef struct {
    Memo *memo;
    const GArray *quests;
    Survey *survey;
    GHashTable *recipes; /* a quest and its progress to a GPtrArray of recipes, each a GPtrArray of Outcome */
} Planner;

/* Borrows all three. */
void planner_init(Planner *planner, Memo *memo, const GArray *quests, Survey *survey);
void planner_clear(Planner *planner);

typedef enum {
    TRY_RECIPES,
    TRY_SCOUTING, /* as well */
    TRY_HARDEST,
} Trying;

/* Takes the quest past its step, or with `may_end` perhaps out of play. Moves the rover only if it does. */
ScoutResult planner_advance(Planner *planner, Rover *rover, const StoryQuest *quest, bool may_end,
                            Trying trying);
/* Takes it to its end, and the main quests as far as that needs. */
ScoutResult planner_find_way(Planner *planner, Rover *rover, const StoryQuest *quest, bool may_end,
                             Trying trying);

/* The main quests, and then the others. */
const Trail *planner_plan_late(Planner *planner, const Trail *from);
/* Each of the others as soon as it can be finished, since an ending may close it. `late` is that plan. */
const Trail *planner_plan_early(Planner *planner, const Trail *from, const Trail *late);
