/* Finds the way through a mission, and looks for states from which there is none. docs/solving.md says what
 * it promises, and docs/architecture.md how the parts fit. */
#pragma once

#include "db/records.h"
#include "server/game/loaded_mission.h"

typedef struct {
    LoadedMission *loaded;
    const char *mission, *mods; /* as the user gave them; either may be NULL */
    const Records *saved;       /* or NULL */
    int players;                /* the most at once, up to CAST_MAX */
    double seconds;
    bool quick; /* only along the ways that it finds, which takes the same steps on any machine */
    bool shows_progress;
} SolveRequest;

/* The report, as `--json` prints it. The caller's; NULL when the mission does not start. The scripts' own
 * errors are in the report, and the caller should keep them out of the log. */
json_t *solver_run(const SolveRequest *request, Error *error);
