/* Looks for dead ends in a mission with too many states to look at. It goes along a way through the story. At
 * each deed it tries all else that could be done or could happen there, and has the planner finish the story
 * after that. */
#pragma once

#include "common/base/random.h"
#include "server/plan/planner.h"

typedef struct {
    const StoryQuest *quest;
    const Trail *trail; /* the planner can finish the quest before its last step, and not after it */
} Suspect;

typedef struct {
    Planner *planner;
    Cone *cone;         /* of all the quests */
    GHashTable *judged; /* a digest of each state that needs no more looking at */
    GHashTable *stuck;  /* the quests and steps at which scouts have been lost, and are sent no more */
    GHashTable *offers; /* how often on this way each deed has been on offer, by its digest */
    GArray *suspects;   /* of Suspect */
    bool *is_planned;   /* for each quest: some plan has finished it */
    Random random;
} Patrol;

/* Borrows the planner. */
void patrol_init(Patrol *patrol, Planner *planner);
void patrol_clear(Patrol *patrol);

/* From now on the quests that this way finishes have to stay finishable. */
void patrol_expect(Patrol *patrol, const Trail *way);
/* Of Trail, the caller's: where to stop along a way, in order. */
GPtrArray *patrol_begin(Patrol *patrol, const Trail *way);
/* This and the next end at the memo's deadline. */
void patrol_at(Patrol *patrol, const Trail *stop);
/* Along a way of its own, with that many players, who do things at random between the story's steps.
 * False when it met no new state. */
bool patrol_astray(Patrol *patrol, const Trail *from, int players);
