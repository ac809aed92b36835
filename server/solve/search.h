/* The three questions that are asked of a mission, each answered on a graph that is begun again whenever its
 * cone grows. All stop at the memo's deadline. */
#pragma once

#include "server/plan/planner.h"
#include "server/plan/survey.h"
#include "server/solve/graph.h"

typedef struct {
    Memo *memo;
    GArray *quests;
    Survey survey;
    Planner planner;
    bool counted; /* some search has left a count unfollowed */
} Search;

typedef enum {
    ANSWER_FOUND,
    ANSWER_NONE,        /* every state was looked at */
    ANSWER_UNKNOWN,     /* some could not be */
    ANSWER_INTERRUPTED, /* by the deadline, or for want of room */
} SearchAnswer;

typedef enum {
    AIM_DONE,
    AIM_DONE_WITH_HELP, /* newcomers may join on the way */
    AIM_ENDED,          /* done; or for a quest that is not main, no longer under way */
} SearchAim;

/* Is there a way from here, with no mishap? `way` may be NULL. */
SearchAnswer search_way(Search *search, const StoryQuest *quest, const Trail *from, SearchAim aim,
                        const Trail **way);

/* Is there a state from which there is none? Appends the shortest trail to one for each last step that leads
 * there. ANSWER_NONE is also given with some, once there can be no more. */
SearchAnswer search_dead_ends(Search *search, const StoryQuest *quest, const Trail *from, GPtrArray *trails);

/* Has every move been tried in every case that it can tell apart? Each of those questions may take up to
 * `budget` states. ANSWER_NONE when nothing is left untried. */
SearchAnswer search_untried(Search *search, const Trail *from, bool mishaps, guint budget);
