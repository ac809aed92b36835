/* What scripts set that is not in the store: how an entity looks and moves, and panels. Each takes effect at
 * once, and goes back if the scene that set it is rolled back, unless something else has set it since. */
#pragma once

#include "server/script/state.h"

typedef enum {
    TRAIT_SPEED,
    TRAIT_SPRITE,
    TRAIT_POSE, /* one that lasts until the next */
    TRAIT_HEALTH,
    TRAIT_ROOTED,
    TRAIT_KIND,
    TRAIT_BOSS,
    TRAIT_TINT,
    TRAIT_SHEERNESS,
    TRAIT_UNSETTLED,
    TRAIT_CARRIED,
    TRAIT_ONLY_FOR,
} Trait;

/* The sprite is a string, and every other an integer. Does nothing with a NULL entity. */
void change_trait(lua_State *L, Entity *entity, Trait trait, Value value);

/* Each is for a player's panel, or with NULL everyone's. The first is as panels_edit, and the second lends.
 */
bool change_panel(lua_State *L, Origin origin, Entity *player, const char *name, json_t *edit, Error *error);
json_t *shown_panel(const World *world, const Entity *player, const char *name);
