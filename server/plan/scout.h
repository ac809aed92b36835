/* Looks for the next step of one quest, in a mission with far too many states to look at. It goes on from the
 * state in which the most is set, and drops any deed that brings about nothing new among states with as much
 * set. So it soon finds what takes several things at once, and its failure proves nothing. */
#pragma once

#include "server/plan/cone.h"
#include "server/plan/quests.h"
#include "server/plan/rover.h"

typedef struct {
    const StoryQuest *quest;
    int progress; /* to be passed */
    bool may_end; /* it is enough that the quest is no longer under way */
} Goal;

bool goal_is_met(const Goal *goal, const Lexicon *lexicon, Code step);

typedef struct {
    const Cone *cone; /* what is worth changing, or NULL for everything */
    bool only_shared; /* of that, only what some other object reads */
    bool is_local;    /* it does deeds only on the maps to which the journal points, */
    int radius;       /* and unless this is 0, only that many cells from the spots */
    int counts_to;
    int patience; /* for how long it goes on after the last state in which more was set */
} ScoutEffort;

typedef enum {
    SCOUT_ARRIVED,
    SCOUT_LOST,
    SCOUT_UNSURE, /* lost, with a move in reach that there may be more to, or out of time */
} ScoutResult;

/* Moves the rover only when it arrives. */
ScoutResult scout_run(Rover *rover, const GArray *quests, const Goal *goal, ScoutEffort effort);
