/* Measures and draws a view's picture: all of one, a frame of a strip, or a figure from a sprite sheet. */
#pragma once

#include "client/ui/ui.h"
#include "common/view/element.h"

SDL_Point view_picture_size(Ui *ui, const Element *element);
void view_picture_paint(Ui *ui, const Element *element, SDL_Rect box);
