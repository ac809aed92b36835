/* The layout that all menus share, before a game and over one. */
#pragma once

#include "client/shell/local_player.h"

typedef enum { FORM_OPEN, FORM_ACCEPTED, FORM_CANCELLED } FormResult;

/* Over whatever is drawn: a titled panel in the middle, clear of the hints, with room of that size inside it
 * if the viewport allows. Gives that room. */
SDL_Rect menu_panel(Ui *ui, const char *title, int width, int height);

enum { MENU_SIGHT_MIN = 130 }; /* the width that large text leaves of the world */

/* The same at the right, so that the world shows beside it. `covered` gets the width that it takes. */
SDL_Rect menu_side_panel(Ui *ui, const char *title, int width, int height, int *covered);

/* The most height that a titled panel can have inside it. */
int menu_room(const Ui *ui);

/* The usual two hints, for confirming and going back. True when the player goes back. */
bool menu_footer(Ui *ui);

/* The next row of a form, and the gap under it. */
SDL_Rect menu_row(Ui *ui, SDL_Rect *area);
int menu_rows_height(const Ui *ui, int count);

/* A heading, and under it the ground of a list. Gives the room for its rows; `when_empty` is shown there
 * unless it is NULL. */
SDL_Rect menu_section(Ui *ui, SDL_Rect area, const char *heading, const char *when_empty);

/* A list's row of two lines, each with an aside on the right. Any text may be NULL. */
typedef struct {
    const char *title, *aside;
    Colour aside_colour;
    const char *detail, *detail_aside;
} MenuEntry;
void menu_entry(Ui *ui, SDL_Rect box, MenuEntry entry);
int menu_entry_height(const Ui *ui);

/* A row with a label and a text field. True on Enter. */
bool menu_field(Ui *ui, SDL_Rect row, const char *label, TextField *field, const char *placeholder);

/* One step of a walking figure, as large as fits in whole multiples. */
void menu_figure(LocalPlayer *player, SDL_Rect box, const char *sprite, Direction facing, int step);
