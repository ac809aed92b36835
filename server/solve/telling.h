/* Puts a trail into words. Returned strings and JSON are the caller's. */
#pragma once

#include "server/plan/memo.h"
#include "server/plan/quests.h"

/* The first few are the players of a new game. */
const char *newcomer_name(int index);

/* What the players are called as a trail goes on: first as the lexicon has it, and then by new names. */
typedef struct {
    const Lexicon *lexicon;
    const char *names[CAST_MAX];
    bool used[CAST_MAX];
    int newcomers;
} Cast;

Cast cast_at(const Memo *memo, const StoryState *state);
Cast cast_begin(const Memo *memo);
/* Call it before telling of an outcome. */
void cast_admit(Cast *cast, const Outcome *outcome);

/* A line as an author would name it: without the mission's own folder. Borrowed. */
const char *tell_line(const Memo *memo, const char *line);
/* "hall/guard", or what else stands for the move. */
char *tell_subject(const Memo *memo, const StoryMove *move);
/* The line at which an outcome wrote that. It may be empty. */
char *tell_write_line(const Memo *memo, const Outcome *outcome, const StoryWrite *write);
char *tell_step(const Memo *memo, const GArray *quests, const Cast *cast, const Outcome *outcome);
/* A list of sentences, without mere walking or the first players' arrival. Leaves the cast as it is at the
 * end. */
json_t *tell_trail(const Memo *memo, const GArray *quests, const Trail *trail, Cast *cast);
