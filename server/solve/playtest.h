/* Writes a trail as a bot script, and has wayfare-bot play it. The script checks after each step that the
 * game has done what the search expects, so it exits 0 only if the trail is real. */
#pragma once

#include "server/plan/cone.h"
#include "server/plan/quests.h"

typedef struct {
    Memo *memo;
    const GArray *quests;
    const char *mission, *mods; /* as the user gave them; either may be NULL */
    const Records *saved;       /* that play begins from, or NULL */
    const StoryState *start;    /* which that stands for */
    int64_t deadline;
} Playtest;

typedef struct {
    bool passed;
    char *script;  /* its path */
    char *command; /* that plays it again */
    char *failure; /* the bot's last words, unless it passed */
} PlaytestResult;

/* `label` ends the script's name, and the cone says what it checks. `ending`, unless NULL, is given what the
 * game saved at the end. */
PlaytestResult playtest_run(const Playtest *playtest, const Trail *trail, const Cone *cone, const char *label,
                            const char *title, Records **ending);
void playtest_result_clear(PlaytestResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlaytestResult, playtest_result_clear)
