/* The states that can be reached from one, told apart only by the aspects of a cone. It is worked out as it
 * is asked for, and is of no more use once the cone has grown. */
#pragma once

#include "server/plan/cone.h"
#include "server/plan/quests.h"

enum { GRAPH_NODES_MAX = 1500000 };

typedef struct StateNode StateNode;

typedef struct {
    StateNode *to;
    const Outcome *outcome;
} StateEdge;

typedef enum { EDGES_PLAIN, EDGES_MISHAPS, EDGES_KINDS } EdgeKind;
typedef enum { PROSPECT_UNJUDGED, PROSPECT_GOOD, PROSPECT_DEAD, PROSPECT_UNKNOWN } Prospect;

struct StateNode {
    uint64_t key[2];
    Trail trail; /* the first way by which it was reached */
    StateEdge *edges[EDGES_KINDS];
    uint16_t edge_count[EDGES_KINDS];
    bool expanded[EDGES_KINDS];
    bool open[EDGES_KINDS]; /* it may have more edges than those */
    uint8_t prospect, standing, players;
    bool explored;
    int16_t progress,
        flags; /* the steps that the cone's quests have come, and how many of its variables are set */
    /* For whichever search has `visit` as its number. */
    uint32_t visit, depth;
    int32_t cost;
    StateNode *came_from;
    const Outcome *came_by;
};

typedef struct {
    Memo *memo;
    Cone *cone;
    const GArray *quests;
    const StoryQuest *quest; /* that `standing` is of, or NULL */
    StateNode *root;
    GHashTable *nodes;
    uint64_t epoch;
    uint32_t visits;
    bool stale;   /* the cone has grown, or the zones changed */
    bool counted; /* some count was not followed to its end */
    GPtrArray *found;
    StoryState state, next;
} Graph;

/* Borrows them all. */
Graph *graph_create(Memo *memo, Cone *cone, const GArray *quests, const StoryQuest *quest, const Trail *from);
void graph_destroy(Graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graph, graph_destroy)

/* False when the graph has gone stale, is full, or time has run out. With too few players, joining is plain.
 */
bool graph_expand(Graph *graph, StateNode *node, EdgeKind kind);

/* Finds the cheapest way to each node over the edges that are known, in `came_from` and `came_by`. Gives the
 * nodes, the nearest first; the caller's. It goes on from none that is dead. */
GPtrArray *graph_find_shortest(Graph *graph, StateNode *from, bool mishaps, bool joins);
/* The way that the last search took to a node, as a trail of the memo's. `from` is the trail to its start. */
const Trail *graph_retrace(Graph *graph, const Trail *from, const StateNode *node);
