#include "common/sim/path.h"

#include "common/sim/move.h"

enum { STRAIGHT_COST = 10, DIAGONAL_COST = 14 };

typedef struct {
    uint32_t search; /* the rest is stale unless this is the current search */
    int32_t cost;
    uint8_t arrived_by;
    bool closed, blocked;
} Node;

typedef struct {
    int32_t estimate, cost;
    Cell cell;
} Open;

struct PathFinder {
    Node *nodes;
    size_t capacity;
    uint32_t search;
    GArray *open; /* a binary heap */
};

PathFinder *path_finder_create(void)
{
    PathFinder *finder = g_new0(PathFinder, 1);
    finder->open = g_array_new(FALSE, FALSE, sizeof(Open));
    return finder;
}

void path_finder_destroy(PathFinder *finder)
{
    g_array_unref(finder->open);
    g_free(finder->nodes);
    g_free(finder);
}

static bool comes_first(Open a, Open b)
{
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.cost > b.cost;
}

static void push_open(GArray *open, Open entry)
{
    guint at = open->len;
    Open *heap = (Open *)(void *)g_array_set_size(open, at + 1)->data;
    for (; at > 0 && comes_first(entry, heap[(at - 1) / 2]); at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static Open pop_open(GArray *open)
{
    Open *heap = (Open *)(void *)open->data;
    guint size = open->len - 1, at = 0;
    Open first = heap[0], last = heap[size];
    for (guint child; (child = 2 * at + 1) < size; at = child) {
        if (child + 1 < size && comes_first(heap[child + 1], heap[child])) child++;
        if (!comes_first(heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    g_array_set_size(open, size);
    return first;
}

static Node *node_at(PathFinder *finder, const Grid *grid, Cell cell)
{
    Node *node = &finder->nodes[grid_index(grid, cell)];
    if (node->search != finder->search) *node = (Node){.search = finder->search, .cost = INT32_MAX};
    return node;
}

static void begin_search(PathFinder *finder, const Grid *grid, Blockers blockers)
{
    size_t cells = (size_t)grid->width * (size_t)grid->height;
    if (cells > finder->capacity) {
        g_free(finder->nodes);
        finder->nodes = g_new0(Node, cells);
        finder->capacity = cells;
    }
    finder->search++;
    g_array_set_size(finder->open, 0);
    for (int i = 0; i < blockers.count; i++) {
        Cell home = cell_at(blockers.at[i]);
        for (Direction way = DIR_N; way <= DIR_NONE; way++) {
            Cell cell = {home.x + direction_offset(way).x, home.y + direction_offset(way).y};
            if (!grid_solid(grid, cell) &&
                !move_fits(cell_centre(cell), grid, (Blockers){&blockers.at[i], 1}))
                node_at(finder, grid, cell)->blocked = true;
        }
    }
}

static bool is_open(PathFinder *finder, const Grid *grid, Cell cell)
{
    return !grid_solid(grid, cell) && !node_at(finder, grid, cell)->blocked;
}

static int32_t remaining(Cell from, Cell to)
{
    int32_t dx = ABS(to.x - from.x), dy = ABS(to.y - from.y);
    return STRAIGHT_COST * MAX(dx, dy) + (DIAGONAL_COST - STRAIGHT_COST) * MIN(dx, dy);
}

static void open_neighbours(PathFinder *finder, const Grid *grid, Open here, Cell goal)
{
    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        Cell step = direction_offset(way), next = {here.cell.x + step.x, here.cell.y + step.y};
        bool diagonal = step.x && step.y;
        if (!is_open(finder, grid, next)) continue;
        if (diagonal && !(is_open(finder, grid, (Cell){next.x, here.cell.y}) &&
                          is_open(finder, grid, (Cell){here.cell.x, next.y})))
            continue;
        Node *node = node_at(finder, grid, next);
        int32_t cost = here.cost + (diagonal ? DIAGONAL_COST : STRAIGHT_COST);
        if (cost >= node->cost) continue;
        node->cost = cost;
        node->arrived_by = (uint8_t)way;
        push_open(finder->open, (Open){cost + remaining(next, goal), cost, next});
    }
}

static void trace_back(PathFinder *finder, const Grid *grid, Cell from, Cell end, GArray *cells)
{
    for (Cell at = end; !cell_equal(at, from);) {
        g_array_append_val(cells, at);
        Cell step = direction_offset(node_at(finder, grid, at)->arrived_by);
        at = (Cell){at.x - step.x, at.y - step.y};
    }
    Cell *steps = (Cell *)(void *)cells->data;
    for (guint i = 0; i < cells->len / 2; i++) {
        Cell early = steps[i];
        steps[i] = steps[cells->len - 1 - i];
        steps[cells->len - 1 - i] = early;
    }
}

bool path_find(PathFinder *finder, const Grid *grid, const PathQuery *query, GArray *cells)
{
    g_array_set_size(cells, 0);
    if (!grid_contains(grid, query->from)) return false;
    begin_search(finder, grid, query->blockers);
    node_at(finder, grid, query->from)->cost = 0;
    push_open(finder->open, (Open){0, 0, query->from});

    Cell nearest = query->from;
    bool found = false;
    for (int looked = 0; !found && finder->open->len > 0 && (!query->effort || looked < query->effort);) {
        Open here = pop_open(finder->open);
        Node *node = node_at(finder, grid, here.cell);
        if (node->closed) continue;
        node->closed = true;
        looked++;
        int32_t left = remaining(here.cell, query->to);
        found = left == (query->beside ? STRAIGHT_COST : 0);
        if (found || left < remaining(nearest, query->to)) nearest = here.cell;
        if (!found) open_neighbours(finder, grid, here, query->to);
    }
    trace_back(finder, grid, query->from, nearest, cells);
    return found;
}
