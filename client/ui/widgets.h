/* Immediate-mode widgets: a call draws one and reports what the player did to it. Each works by keyboard,
 * mouse or pad alone. The focus moves to the nearest widget in the direction pressed. Labels arrive
 * translated. */
#pragma once

#include "client/ui/text_field.h"
#include "client/ui/ui.h"

/* Starts the set of widgets that has the focus. Each named page remembers where it was, by order of calls.
 * True in the first frame after another page, or none, was showing. */
bool ui_page(Ui *ui, const char *name);

/* Until switched off, widgets are drawn but take no input: for what lies under a question. */
void ui_set_inert(Ui *ui, bool inert);

/* Gives the focus to the next widget. */
void ui_focus_next(Ui *ui);

/* Takes it from every widget of this frame, until ui_focus_next. */
void ui_focus_none(Ui *ui);

/* Whether the widget just drawn has the focus. */
bool ui_last_focused(const Ui *ui);

/* The base of every widget, for one's own: it draws nothing. */
typedef struct {
    bool focused, chosen;
} Interaction;
Interaction ui_interact(Ui *ui, SDL_Rect box);

/* The mark of the focus on a row that has no frame. */
void ui_highlight(Ui *ui, SDL_Rect box, bool focused);

bool ui_button(Ui *ui, SDL_Rect box, const char *label);
void ui_disabled_button(Ui *ui, SDL_Rect box, const char *label);

/* Rows with a label on the left and a value on the right. True when the value changed. */
bool ui_toggle(Ui *ui, SDL_Rect box, const char *label, bool *value);
bool ui_slider(Ui *ui, SDL_Rect box, const char *label, int *percent);

/* Gives -1 or 1 when the player steps to the value before or after the one `shown`, else 0. */
int ui_stepper(Ui *ui, SDL_Rect box, const char *label, const char *shown);

/* Tabs take no focus: they have keys of their own. */
bool ui_tabs(Ui *ui, SDL_Rect box, const char *const *labels, int count, int *current);

/* A scrolling list. Keep one, zeroed at first, and draw its visible rows:
 *
 *     bool chosen = ui_list(ui, box, &list, count, ui_row(ui));
 *     for (int i = list.first; i < list.end; i++) ui_label(ui, ui_list_row(&list, i), names[i], (Look){0});
 */
typedef struct {
    int selected, first, end;
    bool focused;
    SDL_Rect first_row;
} List;
bool ui_list(Ui *ui, SDL_Rect box, List *list, int count, int row_height);
SDL_Rect ui_list_row(const List *list, int index);

/* The same with `columns` cells to a row. It draws the slots, empty ones too. The selection follows the
 * mouse. */
bool ui_cells(Ui *ui, SDL_Rect box, List *list, int count, int columns, SDL_Point cell);
SDL_Rect ui_cell(const List *list, int columns, int index);

/* Between these two, draw `total` of height into `content`, of which the box shows a part. It keeps the
 * focused widget in sight; one that holds no widgets takes the focus itself while it has to scroll. Keep
 * `*offset`. */
typedef struct {
    SDL_Rect content, window, outer_clip;
    int *offset, first_widget;
} Scroller;
Scroller ui_scroll_begin(Ui *ui, SDL_Rect box, int total, int *offset, bool takes_focus);
void ui_scroll_end(Ui *ui, const Scroller *scroller);

/* Wrapped text that scrolls when it is too long, and only then takes the focus. Keep `*offset`. */
typedef struct {
    const char *text;
    Look look;
    int space_above;
} Passage;
void ui_reader(Ui *ui, SDL_Rect box, const Passage *passages, int count, int *offset);

/* With paste and input methods, and a keyboard on screen for a pad or a mouse. True when Enter, or that
 * keyboard's Done, is pressed in it. */
bool ui_field(Ui *ui, SDL_Rect box, TextField *field, const char *placeholder);

/* A note beside `anchor`, drawn over everything when the frame ends. */
void ui_tooltip(Ui *ui, SDL_Rect anchor, const char *text);

/* A row of keys and what they do, centred in `box`. Clicking one presses it. */
typedef struct {
    Action action;
    const char *label; /* NULL leaves it out */
} Hint;
void ui_hints(Ui *ui, SDL_Rect box, const Hint *hints, int count);

/* The same on a strip at the foot of the window. */
void ui_footer(Ui *ui, const Hint *hints, int count);

/* True when the player goes back. */
bool ui_back(Ui *ui);

/* Dims the screen and draws a titled panel over it. Gives the room under the text, which may be NULL. */
SDL_Rect ui_dialog(Ui *ui, const char *title, const char *text, int height_below);

/* A dialog with a button for each answer. Gives the index of the one chosen, or -1 until
 * then. The last answer is the safe one: it has the focus at first, and going back chooses it. */
int ui_question(Ui *ui, const char *title, const char *text, const char *const *answers, int count);
