/* The players of a scene: how they come into it, are moved by it, and leave it. One who drops out of a scene
 * that goes on is absent, but still a member: its effects reach them when it commits, warps and walks too,
 * and they are back in it if they return before. */
#pragma once

#include "server/store/store.h"
#include "server/world/camera.h"

/* Brings a player into it. False when they are in another. */
bool scene_recruit(Scene *scene, Client *client);
void scene_dismiss(Scene *scene, Client *client);

/* Its own players go at once, and anyone else when it commits. */
void scene_warp(Scene *scene, Character *character, Place place);
void scene_send_outsiders(Scene *scene);

/* Makes them absent. */
void scene_go_on_without(Scene *scene, Client *client);

/* Whether they are absent from it; `scene` may be NULL. And the scene that they are absent from, or NULL. */
bool scene_misses(const Scene *scene, const Character *character);
Scene *scenes_missing(const World *world, const Character *character);

/* Whether a scene that has not ended may yet do something to them, or in their name. */
bool scenes_concern(const World *world, const Character *character);

/* Where it would have them now, had they stayed. */
Place scene_place_of_absent(const Scene *scene, const Character *character);

/* Puts them where a walk to `goal` would have ended. */
void scene_walk_absent(Scene *scene, Character *character, Point goal);

/* For a player who has just spawned. */
void scenes_take_back(Client *client);

/* A party scene for the map takes whoever is there. A story scene takes everyone in the game: those who are
 * elsewhere stay where they are, and watch from afar. */

/* How long a story scene waits for someone who is in a fight or a talk. */
enum { GRACE_SECONDS = 15 };

typedef struct {
    int64_t due;       /* when it stops waiting for the rest; 0 once it waits for nobody */
    bool called;       /* they have been told that it waits */
    Camera overview;   /* for those who are far off, while the script points no camera */
    GPtrArray *warped; /* of Character: those whom the script has sent somewhere */
} Audience;

/* As it begins, and then once a tick. Brings in those who are free. Gives a private scene that has used up
 * its time to finish, or NULL: roll that back, and call again. */
Scene *audience_gather(Scene *scene);

/* For a member who is about to go. */
void audience_lose(Scene *scene, const Entity *player);

/* True for one who watches a story scene from another map, on which its coordinates mean nothing. `scene` may
 * be NULL. */
bool audience_is_afar(const Scene *scene, const Character *character);

/* The overview, for a member of a story scene who would not see it from where they stand; else NULL. */
const Camera *audience_camera(const Client *client);
