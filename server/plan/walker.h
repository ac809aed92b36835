/* Goes through the story one outcome at a time, and plays again elsewhere what was once played here. */
#pragma once

#include "server/plan/memo.h"
#include "server/plan/quests.h"

typedef struct {
    Memo *memo;
    const Trail *trail; /* the memo's */
    StoryState state;   /* where that leads */
} Walker;

Walker *walker_create(Memo *memo, const Trail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walker, g_free)

void walker_copy(Walker *walker, const Walker *model);
void walker_return(Walker *walker, const Trail *trail);
void walker_take(Walker *walker, const Outcome *outcome);
/* Takes the steps of a trail that goes on from its own. */
void walker_take_trail(Walker *walker, const Trail *trail);
/* Lets in newcomers until there are that many players. */
void walker_admit(Walker *walker, int players);
/* The quest is done, or with `any_way` not under way. */
bool walker_has_ended(const Walker *walker, const StoryQuest *quest, bool any_way);

/* Does what that outcome did, as nearly as it can: walks to the place, makes the move, and gives the answers
 * that come closest. False when the place cannot be reached, or the move now does nothing. */
bool walker_repeat(Walker *walker, const Outcome *deed);
