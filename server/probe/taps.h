/* The script API as the solver gives it to a mission: the real one, with each call that reads or writes the
 * story also told to the Trace, which is the `host` of the world's output. */
#pragma once

#include "server/probe/trace.h"
#include "server/script/state.h"
#include "server/world/object.h"

/* How the names of variables begin that say where a companion is. */
#define GROUP_COMPANIONS "companions"

ScriptApi taps_install;

Aspect *aspect_of_slot(Lexicon *lexicon, Slot *slot);
Aspect *aspect_of_object(Lexicon *lexicon, const Entity *entity);
/* Makes the move depend on where and how the object is. */
void tap_object(Trace *trace, const Entity *entity, const char *line);
/* And on its next entry. */
void tap_entry(Trace *trace, Object *object, const Character *character, const char *line);
