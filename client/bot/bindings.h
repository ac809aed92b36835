/* The C side of a bot, as prelude.lua sees it: a handle whose methods never wait. */
#pragma once

#include "client/bot/crew.h"

#include <lua.h>

/* Pushes a handle for a bot of `crew`, which must outlive the Lua state. Collecting it removes a bot that
 * is closed. */
void bindings_push_bot(lua_State *lua, Crew *crew, Bot *bot);

/* Pushes JSON as Lua values, with nested templates rendered. With `translated`, so is every string under a
 * key that holds text for players. */
void bindings_push_json(lua_State *lua, const json_t *json, const Translation *translation, bool translated);
