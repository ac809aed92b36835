/* What an installed mission and its maps are called in the player's language, before any server runs. */
#pragma once

typedef struct {
    char *mission, *place;
} MissionNames;

/* `map_name` may be NULL. Whatever cannot be read keeps the name that it was asked by. The strings are the
 * caller's. */
MissionNames mission_names(const char *name, const char *map_name, const char *language);
void mission_names_clear(MissionNames *names);
