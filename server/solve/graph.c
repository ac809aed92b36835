#include "server/solve/graph.h"

#include "common/base/each.h"
#include "server/plan/heap.h"

static guint hash_node(const void *node)
{
    return (guint)((const StateNode *)node)->key[0];
}

static gboolean same_node(const void *first, const void *second)
{
    const StateNode *a = first, *b = second;
    return a->key[0] == b->key[0] && a->key[1] == b->key[1];
}

static void free_node(void *data)
{
    StateNode *node = data;
    for (EdgeKind kind = 0; kind < EDGES_KINDS; kind++) g_free(node->edges[kind]);
    g_free(node);
}

/* Adds an aspect's share to a node's key and measures, or with a `sign` of -1 takes it away. Nil has none. */
static void weigh(const Graph *graph, StateNode *node, AspectId id, Code code, int sign)
{
    if (!code) return;
    const Lexicon *lexicon = graph->memo->lexicon;
    const Aspect *aspect = aspect_at(lexicon, id);
    Random mixer = {(uint64_t)id};
    mixer.state = random_next(&mixer) ^ (uint64_t)code;
    for (int half = 0; half < 2; half++) node->key[half] += (uint64_t)sign * random_next(&mixer);
    if (aspect->sort == ASPECT_PLACE) node->players = (uint8_t)(node->players + sign);
    if (aspect->sort != ASPECT_STORED || aspect->kind == FACT_STATE) return;
    const StoryQuest *quest = quest_of_aspect(graph->quests, id);
    Value value = code_value(lexicon, code);
    if (quest)
        node->progress = (int16_t)(node->progress + sign * quest_progress(quest, lexicon, code));
    else if (value.kind != VALUE_BOOLEAN || value.boolean)
        node->flags = (int16_t)(node->flags + sign);
    if (quest && quest == graph->quest)
        node->standing = (uint8_t)(sign > 0 ? quest_standing(quest, lexicon, code) : QUEST_UNSTARTED);
}

static StateNode measure(const Graph *graph, const StoryState *state)
{
    StateNode node = {{0}};
    FOR_EACH_VALUE (AspectId, id, graph->cone->members) weigh(graph, &node, *id, state->of[*id], 1);
    return node;
}

static StateNode *add_node(Graph *graph, const StateNode *measured)
{
    StateNode *node = g_memdup2(measured, sizeof *node);
    g_hash_table_add(graph->nodes, node);
    graph->memo->states++;
    return node;
}

Graph *graph_create(Memo *memo, Cone *cone, const GArray *quests, const StoryQuest *quest, const Trail *from)
{
    Graph *graph = g_new0(Graph, 1);
    graph->memo = memo;
    graph->cone = cone;
    graph->quests = quests;
    graph->quest = quest;
    graph->epoch = memo->epoch;
    graph->nodes = g_hash_table_new_full(hash_node, same_node, free_node, NULL);
    graph->found = g_ptr_array_new();
    cone_update(cone, memo);
    memo_state(memo, from, &graph->state);
    StateNode root = measure(graph, &graph->state);
    root.trail = *from;
    graph->root = add_node(graph, &root);
    return graph;
}

void graph_destroy(Graph *graph)
{
    g_hash_table_unref(graph->nodes);
    g_ptr_array_unref(graph->found);
    g_free(graph);
}

/* Of the state that an outcome leads to from the graph's `state`, which is the node's. */
static StateNode measure_after(Graph *graph, const StateNode *node, const Outcome *outcome)
{
    Lexicon *lexicon = graph->memo->lexicon;
    if (outcome->leaver != NOBODY) {
        state_copy(lexicon, &graph->next, &graph->state);
        outcome_apply(lexicon, outcome, &graph->next);
        return measure(graph, &graph->next);
    }
    StateNode after = {{node->key[0], node->key[1]},
                       .standing = node->standing,
                       .players = node->players,
                       .progress = node->progress,
                       .flags = node->flags};
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes) {
        if (!graph->cone->has[write->aspect] || write->idle) continue;
        Code before = graph->state.of[write->aspect];
        weigh(graph, &after, write->aspect, before, -1);
        weigh(graph, &after, write->aspect, write_result(lexicon, write, before), 1);
    }
    return after;
}

static bool counts_on(const Outcome *outcome, AspectId aspect)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
        if (write->aspect == aspect) return write->counts;
    return false;
}

/* A count that can be run up for ever would give endless states. */
static bool counts_too_far(const Graph *graph, const StateNode *node, const Outcome *outcome)
{
    FOR_EACH_VALUE (StoryWrite, write, outcome->writes) {
        if (!write->counts || !graph->cone->has[write->aspect]) continue;
        int left = graph->memo->counters[write->aspect] + graph->memo->repeats;
        for (const Trail *trail = &node->trail; trail != &graph->root->trail && left > 0;
             trail = trail->previous)
            left -= counts_on(trail->outcome, write->aspect);
        if (left <= 0) return true;
    }
    return false;
}

static void add_edge(Graph *graph, StateNode *node, EdgeKind kind, const Outcome *outcome, GArray *edges)
{
    StateNode after = measure_after(graph, node, outcome);
    if (same_node(&after, node) || (outcome->joins && after.players > graph->memo->most)) return;
    StateNode *next = g_hash_table_lookup(graph->nodes, &after);
    if (!next && counts_too_far(graph, node, outcome)) {
        node->open[kind] = graph->counted = true;
        return;
    }
    after.trail = (Trail){&node->trail, outcome};
    StateEdge edge = {next ? next : add_node(graph, &after), outcome};
    if (edges->len < UINT16_MAX) g_array_append_val(edges, edge);
}

bool graph_expand(Graph *graph, StateNode *node, EdgeKind kind)
{
    Memo *memo = graph->memo;
    if (node->expanded[kind]) return true;
    if (graph->stale || g_hash_table_size(graph->nodes) >= GRAPH_NODES_MAX || memo_is_out_of_time(memo))
        return false;
    bool short_handed = node->players < memo->least;
    if (short_handed && kind == EDGES_MISHAPS) return node->expanded[kind] = true;
    memo_state(memo, &node->trail, &graph->state);
    if (!memo_gather(memo, &node->trail, &graph->state, (MoveFilter){graph->cone->has, kind == EDGES_MISHAPS},
                     graph->found))
        return false;
    if ((graph->stale = cone_update(graph->cone, memo) || graph->epoch != memo->epoch)) return false;

    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(StateEdge));
    FOR_EACH (Experience, experience, graph->found) {
        node->open[kind] |= experience->doubt != NULL;
        FOR_EACH (Outcome, outcome, experience->outcomes)
            if (short_handed || outcome->mishap == (kind == EDGES_MISHAPS))
                add_edge(graph, node, kind, outcome, edges);
    }
    node->edge_count[kind] = (uint16_t)edges->len;
    node->edges[kind] = g_memdup2(edges->data, edges->len * sizeof(StateEdge));
    return node->expanded[kind] = true;
}

/* Each step that is told counts for ten. What a bot may not bring about, or a player not think of, for more.
 */
static int cost_of(const Outcome *outcome)
{
    const StoryMove *move = outcome->experience->move;
    int cost = move->kind == PLAY_WALK ? 1 : move->kind == PLAY_DOOR || move->kind == PLAY_PUZZLE ? 3 : 10;
    if (move->is_detour) cost += 30;
    if (outcome->mishap && move->kind < PLAY_JOIN) cost += 11;
    return cost + (outcome->lucky ? 5 : 0) + (outcome->experience->who > 0);
}

GPtrArray *graph_find_shortest(Graph *graph, StateNode *from, bool mishaps, bool joins)
{
    GPtrArray *reached = g_ptr_array_new();
    g_auto(Heap) heap = heap_create();
    from->visit = ++graph->visits;
    from->cost = 0;
    from->came_from = NULL;
    int64_t cost = 0;
    for (StateNode *node = from; node; node = heap_pop(&heap, &cost)) {
        if (cost > node->cost) continue;
        g_ptr_array_add(reached, node);
        for (EdgeKind kind = 0; kind < EDGES_KINDS && (node->prospect != PROSPECT_DEAD || joins); kind++) {
            for (int i = 0; i < node->edge_count[kind]; i++) {
                StateEdge edge = node->edges[kind][i];
                bool is_join = edge.outcome->experience->move->kind == PLAY_JOIN;
                if (kind == EDGES_MISHAPS && !mishaps && !(joins && is_join)) continue;
                int32_t total = node->cost + cost_of(edge.outcome);
                if (edge.to->visit == graph->visits && edge.to->cost <= total) continue;
                edge.to->visit = graph->visits;
                edge.to->cost = total;
                edge.to->came_from = node;
                edge.to->came_by = edge.outcome;
                heap_push(&heap, edge.to, total);
            }
        }
    }
    return reached;
}

/* An edge was found in one state of its node's, and the way may come through another, in which the same move
 * does the same to the cone and something else besides. */
static const Outcome *find_like(Graph *graph, const Trail *trail, const StateNode *node)
{
    const Experience *known = node->came_by->experience;
    memo_state(graph->memo, trail, &graph->state);
    const Experience *experience =
        memo_find(graph->memo, known->move, known->who, trail, &graph->state, false);
    if (!experience || experience == known) return node->came_by;
    FOR_EACH (Outcome, outcome, experience->outcomes) {
        StateNode after = measure_after(graph, node->came_from, outcome);
        if (same_node(&after, node) && outcome->mishap == node->came_by->mishap) return outcome;
    }
    return node->came_by;
}

const Trail *graph_retrace(Graph *graph, const Trail *from, const StateNode *node)
{
    g_autoptr(GPtrArray) way = g_ptr_array_new();
    for (; node->came_from; node = node->came_from) g_ptr_array_add(way, (void *)node);
    for (guint i = way->len; i-- > 0;)
        from = memo_extend_trail(graph->memo, from, find_like(graph, from, way->pdata[i]));
    return from;
}
