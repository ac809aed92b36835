/* Measures and draws the parts of a view that take no input. */
#pragma once

#include "client/ui/view_layout.h"
#include "client/ui/widgets.h"

/* Borrows both, for a frame. */
typedef struct {
    Ui *ui;
    const Connection *connection;
} Painter;

/* Who draws `map` elements, which need the world. With NULL they stay empty. */
void paint_maps_by(Ui *ui, void (*paint)(void *context, const Element *element, SDL_Rect box), void *context);

/* It borrows the painter. */
Ruler painter_ruler(const Painter *painter);

/* In the player's language; "" when the element has none. */
const char *painter_text(const Painter *painter, const Element *element, ViewField field);

/* Draws its fill, frame and tooltip, and its content if it is text, a picture or a gauge. It lies `shift`
 * above where it was laid out. */
void paint_element(const Painter *painter, const Element *element, int shift);

/* The same, and all that it holds. */
void paint_tree(const Painter *painter, const Element *element, int shift);
