/* Tries moves in the real game, in any state that a trail leads to, and down every branch. */
#pragma once

#include "db/records.h"
#include "server/probe/repertoire.h"

typedef struct {
    StoryStage stage;
    Repertoire repertoire;
    StoryState start;  /* with nobody in the game, unless it is a save's */
    StoryState now;    /* of the game on the stage */
    bool spoilt;       /* that game was given up halfway through a move */
    GQueue spares;     /* games that have been on the stage, the latest first. Each saves a restart */
    GPtrArray *faults; /* of char, kept by the lexicon: each different error of a script */
    int64_t branches;  /* played so far */
} Probe;

/* Borrows all three. With a save, those of its characters whom the lexicon names are in the game at the
 * start. NULL when the mission does not start. */
Probe *probe_create(LoadedMission *loaded, Lexicon *lexicon, const Records *saved, Error *error);
void probe_destroy(Probe *probe);

/* `state` is where the trail leads. The result is the caller's. */
Experience *probe_try(Probe *probe, const StoryMove *move, int who, const Trail *trail,
                      const StoryState *state, bool mishaps);

/* What a save would hold there. The caller's; NULL when the game cannot be brought into that state. */
Records *probe_save(Probe *probe, const Trail *trail, const StoryState *state);
/* The state of a game that was played elsewhere, with the players who are in `like`. */
bool probe_read_save(Probe *probe, const Records *saved, const StoryState *like, StoryState *state,
                     Error *error);
