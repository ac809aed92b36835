/* The mission's quests, as the rules describe them, and how each stands in a state. */
#pragma once

#include "server/probe/probe.h"

typedef enum { QUEST_UNSTARTED, QUEST_UNDER_WAY, QUEST_DONE, QUEST_FAILED } QuestStanding;

typedef struct {
    const char *id, *title, *failed; /* how the value of one that has failed begins */
    const json_t *steps;
    const json_t
        *targets; /* for each step, a list of where the journal points: a `map`, perhaps `x` and `y` */
    bool main, missable;
    AspectId aspect;
} StoryQuest;

/* Of StoryQuest, the main ones first. The caller's; its strings are the probe's. */
GArray *quests_read(Probe *probe);
QuestStanding quest_standing(const StoryQuest *quest, const Lexicon *lexicon, Code code);
/* How many steps it has come. */
int quest_progress(const StoryQuest *quest, const Lexicon *lexicon, Code code);
/* NULL unless that aspect is a quest's. */
const StoryQuest *quest_of_aspect(const GArray *quests, AspectId aspect);
