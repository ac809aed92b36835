/* A first look at a mission, before it is known what bears on what: it plays on from a state, doing each
 * thing that has a new effect and keeping all that it has done. It proves nothing, but leaves the memo
 * knowing most of what moves read. */
#pragma once

#include "server/plan/memo.h"

/* The effects that surveys have followed already. */
typedef struct {
    GHashTable *seen;
} Survey;

void survey_init(Survey *survey);
void survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

bool survey_has_seen(const Survey *survey, const Outcome *outcome, const StoryWrite *write);
/* False when time ran out. */
bool survey_run(Survey *survey, Memo *memo, const Trail *from);
