/* What an installed mission and its maps are called in the player's language, before any server runs. */
#pragma once

typedef struct {
    char *mission, *place;
} MissionNames;

/* `source` is a mission's name or folder. When it cannot be opened, the names are `otherwise` and `map_name`.
 */
MissionNames mission_names(const char *source, const char *otherwise, const char *map_name,
                           const char *language);
void mission_names_clear(MissionNames *names);
