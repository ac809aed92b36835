/* A view as it stands at one moment: its formulas worked out from the panels, its `each` repeated, and only
 * its open tabs. Client, server and bots all resolve it here, and so agree on what can be chosen. */
#pragma once

#include "common/view/formula.h"
#include "common/view/schema.h"

/* A view that comes to more, through `each`, is cut short. */
enum { RESOLVED_ELEMENTS_MAX = 20000, LIST_ROWS_MAX = 24 };

typedef struct Element Element;
struct Element {
    ElementKind kind;
    json_t *fields[VIEW_FIELD_COUNT]; /* NULL where absent; a bound one may have any type */
    GPtrArray *children;              /* of a list, the rows from `first` on; of tabs, each page, with only
                                       * the selected one filled */
    int count, first, selected;       /* of a list's rows, or of tabs */
    json_t *value; /* what the player has set: an id, a string or a number. NULL for a number that is none.
                    * A dialog's is the id of what opened it */

    /* For whoever lays it out: along x, then y. */
    int least[2], wanted[2], at[2], size[2];
};

/* What a player has done in a view so far. Each is an object by id, or NULL. */
typedef struct {
    json_t *values;                   /* one that the view does not allow gives way to one that it does */
    json_t *places;                   /* where each list's selection was, for when its row has gone */
    bool all_rows;                    /* and not only the LIST_ROWS_MAX on either side of the selection */
    const char *focus, *dialog_focus; /* the ids that formulas know as `focus`, outside a dialog and in one */
} ViewState;

/* `view` has passed view_check. The result is the caller's, and never NULL. */
Element *view_resolve(const json_t *view, const PanelSource *panels, const ViewState *state);
void element_free(Element *element);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Element, element_free)

/* "" when it is absent or no string. */
const char *element_string(const Element *element, ViewField field);
double element_number(const Element *element, ViewField field, double otherwise);

/* From 0 to VIEW_LENGTH_MAX. */
int element_length(const Element *element, ViewField field, int otherwise);
bool element_flag(const Element *element, ViewField field);
int element_word(const Element *element, ViewField field, int otherwise);

/* The whole numbers that a stepper or a field takes. */
void element_range(const Element *element, int *least, int *most);

/* Of a grid, or of a list of cells; 1 for any other element. */
int element_columns(const Element *element);

/* The selected row of a list, or the open page of tabs. NULL when there is none. */
Element *element_selection(const Element *element);

/* What takes input: the view's last dialog, or else the view itself. */
Element *view_front(const Element *root);
