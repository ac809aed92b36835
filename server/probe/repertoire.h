/* Every move that has been seen to be on offer. Whether one can be made in a state is for a trial to say. */
#pragma once

#include "server/probe/stage.h"

typedef struct {
    GPtrArray *all;       /* of StoryMove, by id. It only grows, as do the others */
    GPtrArray *by_map;    /* for each map, a GPtrArray of those made on it */
    GPtrArray *anywhere;  /* those that a player can make on any map */
    GPtrArray *unmanned;  /* those that nobody makes: waiting, joining and restarting */
    GHashTable *known;    /* a text for each */
    GHashTable *surveyed; /* an aspect and a map, for each whose moves are there */
    const StoryMove *join, *restart;
    bool has_roomy_blocks; /* not every push of some block is among them */
} Repertoire;

void repertoire_init(Repertoire *repertoire, StoryStage *stage);
void repertoire_clear(Repertoire *repertoire);

/* Adds what the game on the stage offers now. */
void repertoire_survey(Repertoire *repertoire, StoryStage *stage);
void repertoire_add_walks(Repertoire *repertoire, StoryStage *stage, const Map *map);
/* For the shop that `talk` has just opened: takes the rules' list. */
void repertoire_add_deals(Repertoire *repertoire, StoryStage *stage, const StoryMove *talk, json_t *deals);
/* For a task that looks where players stand: waiting for it beside each object. */
void repertoire_add_vigils(Repertoire *repertoire, StoryStage *stage, AspectId task);
