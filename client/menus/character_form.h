/* Making a character: a name, and one of the roles and looks that the mission offers. It fits a quarter of
 * the window. */
#pragma once

#include "client/menus/menu.h"

typedef struct CharacterForm CharacterForm;

/* What that connection's mission offers a newcomer. The caller's; NULL unless the mission has loaded. */
json_t *character_offer(const Connection *connection);

/* Starts from the player's character. The offer is the connection's, which may be anyone's, or with NULL the
 * one that the character holds. With no offer at all it asks only for a name, and leaves the character
 * undecided. */
CharacterForm *character_form_create(const LocalPlayer *player, const Connection *connection);
void character_form_destroy(CharacterForm *form);

/* Once it is accepted, the player's character holds what was chosen. */
FormResult character_form_update(LocalPlayer *player, CharacterForm *form);
