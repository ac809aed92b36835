/* Goes through the story one outcome at a time, and plays again elsewhere what was once played here. */
#pragma once

#include "server/plan/memo.h"
#include "server/plan/quests.h"

typedef struct {
    Memo *memo;
    const Trail *trail; /* the memo's */
    StoryState state;   /* where that leads */
} Rover;

Rover *rover_create(Memo *memo, const Trail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rover, g_free)

void rover_copy(Rover *rover, const Rover *model);
void rover_return(Rover *rover, const Trail *trail);
void rover_take(Rover *rover, const Outcome *outcome);
/* Takes the steps of a trail that goes on from its own. */
void rover_take_trail(Rover *rover, const Trail *trail);
/* Lets in newcomers until there are that many players. */
void rover_admit(Rover *rover, int players);
/* The quest is done, or with `any_way` not under way. */
bool rover_has_ended(const Rover *rover, const StoryQuest *quest, bool any_way);

/* Does what that outcome did, as nearly as it can: walks to the place, makes the move, and gives the answers
 * that come closest. False when the place cannot be reached, or the move now does nothing. */
bool rover_repeat(Rover *rover, const Outcome *deed);
