/* Gives each element of a view its box, from its content and the room that there is. It draws nothing. Widths
 * are settled first, since text is as high as its width makes it. */
#pragma once

#include "client/ui/rect.h"
#include "common/view/element.h"

/* Anchors count as a page reads, three to a line. */
enum { ANCHOR_TOP_LEFT, ANCHOR_CENTRE = 4, ANCHOR_COUNT = 9 };

/* How large things are in one player's interface. */
typedef struct {
    /* Of an element's text, wrapped at `width` unless that is 0; or of its picture. */
    SDL_Point (*measure)(const void *context, const Element *element, int width);
    const void *context;
    int line, row; /* the heights of a line of text and of a button */
} Ruler;

/* As large as its content asks, within `room`, and at its own anchor or else that one. Dialogs are left out.
 */
void layout_anchored(Element *element, const Ruler *ruler, SDL_Rect room, int anchor);

/* To fill `box`. */
void layout_filling(Element *element, const Ruler *ruler, SDL_Rect box);

SDL_Rect layout_box(const Element *element);

/* Its box less the padding. */
SDL_Rect layout_inside(const Element *element);

/* The height that its children take, which is more than its inside's when it has to scroll. */
int layout_content_height(const Element *element);

/* Of each of a list's rows. */
int layout_row_height(const Element *list, const Ruler *ruler);

/* Of each cell of a list that has `columns`. */
SDL_Point layout_cell_size(const Element *list);
