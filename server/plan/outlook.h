/* What could ever come about from a state, by all that the memo knows, if nothing that was once so ever
 * stopped being so. That allows far more than play does, and takes no search. */
#pragma once

#include "server/plan/scout.h"

/* False only when no order of the moves that have been tried can meet the goal. */
bool outlook_allows(const Rover *rover, const Goal *goal);
