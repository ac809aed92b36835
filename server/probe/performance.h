/* One branch of one move, as the game plays it out: its lines, its answers, and any mishap on the way. */
#pragma once

#include "server/probe/stage.h"

typedef struct {
    StoryStage *stage;
    int who;      /* its player, or NOBODY */
    json_t *step; /* for the bot, borrowed */
    int leaver;   /* a player, or NOBODY */
    bool mishap, joins;
    bool abandoned; /* it goes round in a circle, or never ends */
    int lines, changes;
    uint32_t last_line;
    Code memory;   /* at the last line where a mishap was offered */
    GArray *asked; /* of uint64_t: a digest of each question, and of how things stood */
} Performance;

void performance_begin(Performance *performance, StoryStage *stage, int who, json_t *step);
void performance_end(Performance *performance);

/* Runs the game until it is at rest. */
void performance_settle(Performance *performance);

/* The mishaps. None of them settles. The first is false when the game is full, or the mission refuses. */
bool performance_join(Performance *performance);
void performance_leave(Performance *performance, int who);
void performance_restart(Performance *performance);
