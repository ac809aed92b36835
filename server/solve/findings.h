/* Turns what the search suspects into what is reported. Nothing gets there that a bot has not played. */
#pragma once

#include "server/solve/cause.h"
#include "server/solve/playtest.h"

typedef struct {
    Search *search;
    const Playtest *playtest;
    json_t *dead_ends;   /* as the report has them */
    json_t *walkthrough; /* the report's fields about it */
    json_t *limits;      /* of strings: what was suspected or planned, and could not be shown */
    GHashTable *judged;  /* a text for each quest and last step */
    bool unfinishable;
    bool is_unplayed; /* the walkthrough is, which the first of the limits says */
} Findings;

/* Borrows both. */
void findings_init(Findings *findings, Search *search, const Playtest *playtest);
void findings_clear(Findings *findings);

/* Replaces any earlier one. */
void findings_play_walkthrough(Findings *findings, const Trail *way);

typedef enum {
    COVERAGE_ALL,      /* the search looked at every state */
    COVERAGE_FOLLOWED, /* at all that it could follow */
    COVERAGE_SOME,
} Coverage;

/* Short of all, it first looks harder for a way on from there. */
void findings_judge(Findings *findings, const StoryQuest *quest, const Trail *dead, Coverage coverage);
