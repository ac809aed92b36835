/* The aspects that bear on a question: those that it names, and all that any write to one of them depends on.
 * States that agree on those have the same future as far as the question goes, so a search tells apart no
 * others. That is how thirty chests that have nothing to do with a quest cost it nothing. */
#pragma once

#include "server/plan/memo.h"

typedef struct {
    bool has[ASPECTS_MAX];
    GArray *members; /* of AspectId */
    guint checked;   /* how many of the memo's experiences it is closed under */
    uint64_t extensions;
} Cone;

/* It has the players' places, and Lua's variables, from the start. */
Cone *cone_create(const Lexicon *lexicon);
void cone_destroy(Cone *cone);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cone, cone_destroy)

void cone_add(Cone *cone, AspectId aspect);
/* Takes in what the memo has learnt. True when it has gained an aspect that ever changes. */
bool cone_update(Cone *cone, const Memo *memo);

/* Of GArray of AspectId, the largest first, the caller's: for each move, all that it has been seen to read.
 * Until it has been tried in every case of those that play can reach, it may do something unknown. */
GPtrArray *cones_open_questions(const Memo *memo);
