/* Text for a phone's camera. */
#pragma once

#include "client/ui/ui.h"

/* As large as fits in the box, with its white margin. The text is at most 2,000 bytes. */
void qr_code_draw(Ui *ui, SDL_Rect box, const char *text);
