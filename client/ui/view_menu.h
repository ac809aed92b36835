/* Shows one of a mission's menus to one player, and lets them work it by keyboard, mouse or pad. Focus,
 * selection, scrolling and typing are kept here by id, so they outlast any change to the view. */
#pragma once

#include "client/ui/widgets.h"

typedef struct ViewMenu ViewMenu;

ViewMenu *view_menu_create(void);

/* Takes NULL. */
void view_menu_destroy(ViewMenu *menu);

/* Forgets what has been typed, for a new question. */
void view_menu_clear_fields(ViewMenu *menu);

/* Reads input, draws the view that `panel` carries, and sends the server what the player chooses. False when
 * they have closed it, or there is none. One that `docks` keeps to the right, and leaves the rest in sight.
 */
bool view_menu_update(ViewMenu *menu, Ui *ui, Connection *connection, const char *panel, bool docks);

/* How much of the screen's width a docked one takes; 0 for any other, and for NULL. */
int view_menu_covered(const ViewMenu *menu);

/* True while a dialog that the server has put there waits for its answer. */
bool view_menu_is_asking(const ViewMenu *menu);
