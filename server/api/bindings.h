/* What the files of bindings share. Each bind_ call defines one group of globals. */
#pragma once

#include "server/script/convert.h"
#include "server/script/handles.h"

void bind_globals(lua_State *L);
void bind_later(lua_State *L);
void bind_store(lua_State *L);
void bind_world(lua_State *L);
void bind_entity(lua_State *L);
void bind_object(lua_State *L);
void bind_player(lua_State *L);
void bind_panel(lua_State *L); /* after the world and players */
void bind_view(lua_State *L);
void bind_camera(lua_State *L);
void bind_console(lua_State *L);
void bind_migration(lua_State *L);

/* True inside onMigrate. */
bool is_migrating(lua_State *L);

/* For a call that sets something going which is not saved. */
void refuse_in_migration(lua_State *L);

/* A method that save_hooks.c adds to World. */
int world_characters(lua_State *L);

/* The function argument at `index`, with the options after it, becomes a task or an observer. `owner` may be
 * NULL. */
void start_task_from(lua_State *L, int index, const Entity *owner);
void observe_from(lua_State *L, int index, const Entity *owner);

/* Where a task is about to move or hide an object that someone is talking to, this yields, and calls
 * `binding` again once the talk has ended. It returns at once otherwise. */
void wait_out_talk(lua_State *L, const Entity *entity, lua_CFunction binding);

/* Likewise while the running story scene waits for someone to finish a fight or a talk. */
void wait_for_audience(lua_State *L, lua_CFunction binding);

/* The destination of a warp: a map at `index`, and then a spawn's name, an x and a y, or nothing. It counts
 * as a write of lasting state. */
Place check_warp(lua_State *L, int index);

/* Lets the running scene, if any, put the entity back. False when another scene has it. */
bool claim_for_moving(lua_State *L, Entity *entity);

/* As context_draft, but even a player's observer may direct an object's walk. */
Draft *follower_draft(lua_State *L);

/* For a follower that is told to go elsewhere, or to stop. */
void stop_following(lua_State *L, Entity *entity);

/* Methods that bind_talk.c adds to Player and Party. */
int player_say(lua_State *L);
int player_ask(lua_State *L);
int party_say(lua_State *L);
int party_ask(lua_State *L);

/* The party's scene, which must be the running one. */
Scene *check_party(lua_State *L, int index, HandleKind kind);
