/* What a player can answer to a menu. A reply names one element, or "" to close the menu, and has the values
 * of its lists, tabs, fields and steppers, by id. */
#pragma once

#include "common/view/element.h"

/* Those of what is showing. The object is the caller's. */
json_t *view_values(const Element *root);

/* The buttons, lists, tabs, fields and steppers within it, in order. The array is the caller's. */
GPtrArray *view_controls(const Element *element);

/* What going back chooses: a button's id, "" to close the menu, or NULL when it does nothing. */
const char *view_cancel(const Element *root);

/* Gives {"choice", "values", "list"}, the caller's: the id of the button, field or row; every value; and the
 * id of that row's list. Closing gives an empty object. NULL when the view does not allow the reply. */
json_t *view_accept(const json_t *view, const PanelSource *panels, const char *element, const json_t *values,
                    Error *error);

enum {
    REPLIES_TRIED_MAX = 2000
}; /* selections of rows and tabs; a menu with more is not searched to its end */

/* Every reply that takes no typing, as [ELEMENT, VALUES], with each row of each list and of each tab, and
 * closing last. `values` has what is typed into the fields. The list is the caller's. */
json_t *view_replies(const json_t *view, const PanelSource *panels, const json_t *values);

/* Whether the control with the id `opener` can be chosen, and `opens` that dialog. */
bool view_can_open(const Element *root, const char *dialog, const char *opener);
