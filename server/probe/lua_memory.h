/* What a mission keeps in Lua, where no save reaches: its globals, and the locals that its functions share.
 */
#pragma once

#include "server/probe/aspects.h"
#include "server/script/state.h"

/* Whether a chunk's name, or a "file:line", is the mission's or a mod's, and not base's or the engine's. */
bool source_is_missions(const char *source);

/* Finds the mission's functions. Call it once they have loaded. */
void lua_memory_survey(Script *script);
/* The mission has set a field of a player or an object, which is one of its variables from now on. */
void lua_memory_note_field(lua_State *L, int handle, int key);
/* Of a text with a sorted line of "NAME DIGEST" for each variable. */
Code lua_memory_code(Script *script, Lexicon *lexicon);
/* Of the lines at which a thread waits, and with `locals`, of what it holds there. */
uint64_t lua_thread_digest(lua_State *thread, bool locals);
