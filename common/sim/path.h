/* Finding a way across a grid (A*, eight ways, never cutting a corner). A finder keeps its working memory
 * between searches, and serves any grid. */
#pragma once

#include "common/sim/grid.h"

#include <glib.h>

typedef struct PathFinder PathFinder;

typedef struct {
    Cell from, to;
    bool beside;       /* stop on a side neighbour of `to`, which may itself be blocked */
    Blockers blockers; /* each closes the cells whose centre a walker could not stand on */
    int effort;        /* the most cells to look at; 0 for no limit */
} PathQuery;

PathFinder *path_finder_create(void);
void path_finder_destroy(PathFinder *finder);

/* Fills `cells` (of Cell) with each step after `from`. When there is no way it returns false, and the steps
 * lead as near as the search came. */
bool path_find(PathFinder *finder, const Grid *grid, const PathQuery *query, GArray *cells);
