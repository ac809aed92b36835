#include "server/solve/search.h"

#include "common/base/each.h"
#include "server/plan/heap.h"

enum { DEAD_ENDS_MAX = 8, JUDGED_STATES_MAX = 300000, TURNS = 4 };

static bool has_reached(const Graph *graph, const StateNode *node, SearchAim aim)
{
    if (aim != AIM_ENDED) return node->standing == QUEST_DONE;
    return node->prospect == PROSPECT_GOOD || node->standing == QUEST_DONE ||
           (!graph->quest->main && node->standing != QUEST_UNDER_WAY);
}

/* A step of a quest that no survey has reached opens up moves of which nothing is known. */
static bool survey_if_new(Search *search, const Graph *graph, const StateNode *node)
{
    const Outcome *outcome = node->trail.outcome;
    for (guint i = 0; outcome && !outcome->mishap && i < outcome->writes->len; i++) {
        const StoryWrite *write = &g_array_index(outcome->writes, StoryWrite, i);
        if (!write->idle && quest_of_aspect(graph->quests, write->aspect) &&
            !survey_has_seen(&search->survey, outcome, write))
            return survey_run(&search->survey, search->memo, &node->trail);
    }
    return true;
}

/* Takes turns between the state that is nearest, and the one in which the story has come furthest. */
typedef struct {
    Heap queues[2];
    GPtrArray *visited;
} Frontier;

static void frontier_clear(Frontier *frontier)
{
    for (int i = 0; i < 2; i++) heap_clear(&frontier->queues[i]);
    g_ptr_array_unref(frontier->visited);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Frontier, frontier_clear)

static int64_t rank_of(const StateNode *node)
{
    return -((int64_t)node->progress * ASPECTS_MAX + node->flags);
}

static void visit(Graph *graph, Frontier *frontier, StateNode *node, StateNode *from)
{
    node->visit = graph->visits;
    node->came_from = from;
    node->cost = 0;
    g_ptr_array_add(frontier->visited, node);
    node->depth = from ? from->depth + 1 : 0;
    heap_push(&frontier->queues[0], node, node->depth);
    heap_push(&frontier->queues[1], node, rank_of(node));
}

static StateNode *take_next(Frontier *frontier, int turn)
{
    StateNode *node;
    while ((node = heap_pop(&frontier->queues[turn % TURNS != 0], NULL)) && node->cost) continue;
    if (node) node->cost = 1;
    return node;
}

static SearchAnswer conclude(const Frontier *frontier, SearchAim aim, bool open)
{
    FOR_EACH (StateNode, node, frontier->visited)
        if (aim == AIM_ENDED) node->prospect = open ? PROSPECT_UNKNOWN : PROSPECT_DEAD;
    return open ? ANSWER_UNKNOWN : ANSWER_NONE;
}

/* With AIM_ENDED it leaves its findings in the nodes' prospects. */
static SearchAnswer seek(Search *search, Graph *graph, StateNode *from, SearchAim aim, guint budget)
{
    g_auto(Frontier) frontier = {{heap_create(), heap_create()}, g_ptr_array_new()};
    StateNode *goal = has_reached(graph, from, aim) ? from : NULL, *node;
    bool open = false;
    graph->visits++;
    visit(graph, &frontier, from, NULL);
    for (int turn = 0; !goal && (node = take_next(&frontier, turn)); turn++) {
        if (frontier.visited->len > budget) return conclude(&frontier, aim, true);
        for (EdgeKind kind = 0; kind <= (aim == AIM_DONE_WITH_HELP ? EDGES_MISHAPS : EDGES_PLAIN); kind++) {
            if (!survey_if_new(search, graph, node) || !graph_expand(graph, node, kind))
                return ANSWER_INTERRUPTED;
            open |= node->open[kind];
            for (int i = 0; i < node->edge_count[kind] && !goal; i++) {
                StateEdge edge = node->edges[kind][i];
                if (kind == EDGES_MISHAPS && edge.outcome->experience->move->kind != PLAY_JOIN) continue;
                if (edge.to->visit == graph->visits) continue;
                open |= edge.to->prospect == PROSPECT_UNKNOWN;
                if (edge.to->prospect == PROSPECT_DEAD || edge.to->prospect == PROSPECT_UNKNOWN) continue;
                visit(graph, &frontier, edge.to, node);
                if (has_reached(graph, edge.to, aim)) goal = edge.to;
            }
        }
    }
    for (node = goal; node && aim == AIM_ENDED; node = node->came_from) node->prospect = PROSPECT_GOOD;
    return goal ? ANSWER_FOUND : conclude(&frontier, aim, open);
}

static SearchAnswer find_way(Search *search, const StoryQuest *quest, const Trail *from, SearchAim aim,
                             const Trail **way)
{
    g_autoptr(Cone) cone = cone_create(search->memo->lexicon);
    cone_add(cone, quest->aspect);
    for (;;) {
        g_autoptr(Graph) graph = graph_create(search->memo, cone, search->quests, quest, from);
        SearchAnswer answer = seek(search, graph, graph->root, aim, GRAPH_NODES_MAX);
        search->counted |= graph->counted;
        if (graph->stale) continue;
        if (answer != ANSWER_FOUND || !way) return answer;
        g_autoptr(GPtrArray) nodes =
            graph_find_shortest(graph, graph->root, false, aim == AIM_DONE_WITH_HELP);
        FOR_EACH (StateNode, node, nodes) {
            node->prospect = PROSPECT_UNJUDGED;
            if (!has_reached(graph, node, aim)) continue;
            *way = graph_retrace(graph, from, node);
            break;
        }
        return answer;
    }
}

SearchAnswer search_way(Search *search, const StoryQuest *quest, const Trail *from, SearchAim aim,
                        const Trail **way)
{
    g_autoptr(Rover) rover = rover_create(search->memo, from);
    if (aim != AIM_DONE ||
        planner_find_way(&search->planner, rover, quest, false, TRY_SCOUTING) != SCOUT_ARRIVED)
        return find_way(search, quest, from, aim, way);
    if (way) *way = rover->trail;
    return ANSWER_FOUND;
}

static bool is_ever_undone(const Memo *memo, const StoryQuest *quest)
{
    FOR_EACH (Experience, experience, memo->experiences) {
        if (quest_standing(quest, memo->lexicon, experience_origin(experience, quest->aspect)) != QUEST_DONE)
            continue;
        FOR_EACH (Outcome, outcome, experience->outcomes)
            FOR_EACH_VALUE (StoryWrite, write, outcome->writes)
                if (write->aspect == quest->aspect && !write->idle) return true;
    }
    return false;
}

/* How far a step strays from what has been looked at. A search that cannot see every state should first see
 * each thing done, and each mishap after it, once at each stage of the story. */
static int strays(const Graph *graph, GHashTable *seen, const StateNode *node, StateEdge edge)
{
    bool is_new = false, only_walks = true;
    FOR_EACH_VALUE (StoryWrite, write, edge.outcome->writes) {
        if (write->idle || !graph->cone->has[write->aspect]) continue;
        only_walks &= aspect_at(graph->memo->lexicon, write->aspect)->sort == ASPECT_PLACE;
        Random mixer = {((uint64_t)node->progress * CAST_MAX + node->players) * ASPECTS_MAX +
                        (uint64_t)write->aspect};
        mixer.state = random_next(&mixer) + edge.outcome->experience->move->id;
        is_new |= g_hash_table_add(seen, GSIZE_TO_POINTER(random_next(&mixer) + (uint64_t)write->value));
    }
    const Outcome *last = node->trail.outcome;
    bool follows_a_deed = last && !last->mishap && last->experience->move->kind > PLAY_DOOR;
    if (edge.outcome->mishap) return is_new || (follows_a_deed && !edge.outcome->joins) ? 0 : 1;
    return is_new || (only_walks && node->players == 1) ? 0 : 1;
}

static SearchAnswer explore(Search *search, Graph *graph)
{
    g_auto(Heap) heap = heap_create();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    bool goes_on = is_ever_undone(search->memo, graph->quest), open = false;
    int64_t rank = 0;
    for (StateNode *node = graph->root; node; node = heap_pop(&heap, &rank)) {
        if (node->explored) continue;
        node->explored = true;
        if (!node->prospect && seek(search, graph, node, AIM_ENDED, JUDGED_STATES_MAX) == ANSWER_INTERRUPTED)
            return ANSWER_INTERRUPTED;
        open |= node->prospect == PROSPECT_UNKNOWN;
        if (node->prospect == PROSPECT_DEAD || (node->standing == QUEST_DONE && !goes_on)) continue;
        for (EdgeKind kind = 0; kind < EDGES_KINDS; kind++) {
            if (!graph_expand(graph, node, kind)) return ANSWER_INTERRUPTED;
            open |= node->open[kind];
            for (int i = 0; i < node->edge_count[kind]; i++) {
                StateEdge edge = node->edges[kind][i];
                if (!edge.to->explored) heap_push(&heap, edge.to, rank + strays(graph, seen, node, edge));
            }
        }
    }
    return open ? ANSWER_UNKNOWN : ANSWER_NONE;
}

/* A mishap is one cause, in whichever scene it strikes. False when its cause is listed already. */
static bool note_cause(GHashTable *causes, const Outcome *last)
{
    const StoryMove *move = last ? last->experience->move : NULL;
    if (!last || !last->mishap) return g_hash_table_add(causes, (void *)move);
    PlayKind mishap = last->joins ? PLAY_JOIN : last->leaver != NOBODY ? PLAY_LEAVE : PLAY_RESTART;
    return !g_hash_table_contains(causes, move) && g_hash_table_add(causes, GINT_TO_POINTER(mishap));
}

static void list_dead_ends(Graph *graph, const Trail *from, GPtrArray *trails)
{
    g_autoptr(GPtrArray) nodes = graph_find_shortest(graph, graph->root, true, false);
    g_autoptr(GHashTable) causes = g_hash_table_new(NULL, NULL);
    /* Starting a quest that is hopeless already hides the step that made it so, and is told only for want of
     * that. */
    for (int late = 0; late < 2 && !g_hash_table_size(causes); late++) {
        FOR_EACH (StateNode, node, nodes) {
            if (node->prospect != PROSPECT_DEAD || g_hash_table_size(causes) == DEAD_ENDS_MAX) continue;
            bool starts =
                node->came_from && !graph->quest->main && node->came_from->standing != QUEST_UNDER_WAY;
            if (starts == late && note_cause(causes, node->came_from ? node->came_by : NULL))
                g_ptr_array_add(trails, (void *)graph_retrace(graph, from, node));
        }
    }
}

SearchAnswer search_dead_ends(Search *search, const StoryQuest *quest, const Trail *from, GPtrArray *trails)
{
    g_autoptr(Cone) cone = cone_create(search->memo->lexicon);
    cone_add(cone, quest->aspect);
    for (;;) {
        g_autoptr(Graph) graph = graph_create(search->memo, cone, search->quests, quest, from);
        SearchAnswer answer = explore(search, graph);
        search->counted |= graph->counted;
        if (graph->stale) continue;
        list_dead_ends(graph, from, trails);
        return answer;
    }
}

static SearchAnswer sweep(Graph *graph, bool mishaps, guint budget)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    bool open = false;
    g_ptr_array_add(queue, graph->root);
    graph->root->explored = true;
    FOR_EACH (StateNode, node, queue) {
        if (node_index > budget) return ANSWER_UNKNOWN;
        for (EdgeKind kind = 0; kind <= (mishaps ? EDGES_MISHAPS : EDGES_PLAIN); kind++) {
            if (!graph_expand(graph, node, kind)) return ANSWER_INTERRUPTED;
            open |= node->open[kind];
            for (int i = 0; i < node->edge_count[kind]; i++) {
                StateNode *next = node->edges[kind][i].to;
                if (!next->explored) g_ptr_array_add(queue, next);
                next->explored = true;
            }
        }
    }
    return open ? ANSWER_UNKNOWN : ANSWER_NONE;
}

static bool is_covered(const GPtrArray *cones, const GArray *question)
{
    FOR_EACH (Cone, cone, cones) {
        bool covers = true;
        FOR_EACH_VALUE (AspectId, aspect, question) covers &= cone->has[*aspect];
        if (covers) return true;
    }
    return false;
}

SearchAnswer search_untried(Search *search, const Trail *from, bool mishaps, guint budget)
{
    g_autoptr(GPtrArray) questions = cones_open_questions(search->memo);
    g_autoptr(GPtrArray) cones = g_ptr_array_new_with_free_func((GDestroyNotify)cone_destroy);
    SearchAnswer whole = ANSWER_NONE;
    FOR_EACH (GArray, question, questions) {
        if (is_covered(cones, question)) continue;
        Cone *cone = cone_create(search->memo->lexicon);
        g_ptr_array_add(cones, cone);
        FOR_EACH_VALUE (AspectId, aspect, question) cone_add(cone, *aspect);
        for (bool stale = true; stale;) {
            g_autoptr(Graph) graph = graph_create(search->memo, cone, search->quests, NULL, from);
            SearchAnswer answer = sweep(graph, mishaps, budget);
            search->counted |= graph->counted;
            if (!(stale = graph->stale)) whole = MAX(whole, answer);
        }
        if (whole == ANSWER_INTERRUPTED) break;
    }
    return whole;
}
