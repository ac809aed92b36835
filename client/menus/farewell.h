/* What the player is told when a connection ends, or never starts. */
#pragma once

#include "client/shell/local_player.h"

/* Goes back to the title, with a message of its own for each reason. */
void farewell(LocalPlayer *player, const Closure *closure);

/* Its heading alone. */
const char *farewell_title(Ui *ui, CloseReason reason);
