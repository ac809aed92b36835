/* The script API. missions/base/types/engine.d.lua describes each call. */
#pragma once

#include "server/script/convert.h"
#include "server/script/handles.h"

void bind_globals(lua_State *L);
void bind_store(lua_State *L);
void bind_world(lua_State *L);
void bind_entity(lua_State *L);
void bind_object(lua_State *L);
void bind_player(lua_State *L);
void bind_camera(lua_State *L);

/* Whose `vars` that is. NULL for any other value, and for those of an object that is gone. */
Owner *variables_at(lua_State *L, int index);

/* The function argument at `index` becomes a task; `owner` may be NULL. */
void start_task_from(lua_State *L, int index, const Entity *owner);

/* Lets the running scene, if any, put the entity back. False when another scene has it. */
bool claim_for_moving(lua_State *L, Entity *entity);

/* A reload calls these itself. */
int client_spawn_player_binding(lua_State *L);
int client_spawn_camera_binding(lua_State *L);

/* Methods that bind_talk.c adds to Player and Party. */
int player_say(lua_State *L);
int player_ask(lua_State *L);
int party_say(lua_State *L);
int party_ask(lua_State *L);

/* The party's scene, which must be the running one. */
Scene *check_party(lua_State *L, int index, HandleKind kind);
