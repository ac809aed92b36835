/* Someone who is in the game: their character, the body that they control, and their camera. */
#pragma once

#include "common/sim/projection.h"
#include "server/store/draft.h"
#include "server/world/camera.h"
#include "server/world/panel.h"

#define FACT_GROUNDS "grounds"

enum { TRAIL_POINTS = 64, TRAIL_SPACING = CELL / 8 };

typedef struct {
    EntityId object;
    bool fired;       /* for this stay in its range */
    int64_t armed_at; /* who has waited longest goes first */
} Touch;

struct Client {
    World *world;
    void *session;     /* the host's, passed to the output */
    uint32_t id;       /* that orders name them by */
    char *role, *look; /* as they asked on joining; owned */
    bool admin;
    Character *character;
    Entity *player;           /* NULL until spawned */
    char *grounds;            /* that they keep to, as their character has it; NULL for open ground */
    uint64_t grounds_read_at; /* one past the revision of their facts; 0 in a scene */
    Panels panels;
    Camera camera;
    Map *watching;  /* the map that the camera is on, */
    PixelBox scope; /* and the part of it that they may be sent */
    int lag;        /* how many ticks ago they see others, up to LAG_TICKS_MAX */

    Scene *scene;          /* the one that they are in */
    int scenes_due;        /* their own, not yet begun */
    int answer;            /* to the scene's dialogue; negative while none */
    bool idle;             /* they let a party's line time out, and nobody waits for them until they answer */
    int64_t engaged_until; /* a story scene lets them finish what they are doing until then */
    uint32_t overheard;    /* the id of a friend's line that they are shown, or 0 */
    bool arrival_due;      /* the map's onEnter has yet to run */
    bool settled_arrival_due; /* what that goes back to if their scene is undone */
    bool on_door;             /* a door works only when stepped onto */
    GArray *touching;         /* of Touch */
    bool waiting;             /* they are held in a touch range until its scene begins */
    struct {
        EntityId object;
        Place from;
    } threshold; /* the touch range that they last walked into, and their last place outside it */
    struct {
        EntityId object;
        int64_t since;
    } wanted; /* what they last tried to set off while a friend had it */

    uint32_t trail_length;
    Point trail_end; /* the newest of these */
    Point trail[TRAIL_POINTS];
};

Client *client_join(World *world, Character *character, void *session);

/* Undoes their private scene, records their place, and frees them. */
void client_leave(Client *client);

/* NULL unless that character is in the game. */
Client *client_of(const World *world, const Character *character);

/* See common/base/prefetch.h: fetches one client, and what a nearer one points to. Either may be NULL. */
void clients_prefetch(const Client *later, const Client *sooner);

/* False when the world is full. */
bool client_spawn_player(Client *client, Place place);

/* The camera that counts now: their scene's when that has been pointed somewhere, or else their own. */
const Camera *client_camera(const Client *client);
Place client_view(const Client *client);

/* Brings `watching` and `scope` up to date with that camera. */
void client_update_scope(Client *client);

/* True while they are in a scene, or one of their own is about to begin. */
bool client_is_busy(const Client *client);

/* That of their scene, or NULL. */
Draft *client_draft(const Client *client);

/* Brings `grounds`, and the panel by which they predict their steps, up to date with what they see. */
void client_update_grounds(Client *client);

/* Writes their place to their character. */
void client_record_place(Client *client);

/* Each takes the JSON. A panel of NULL is cleared. */
void client_show(Client *client, const char *panel, json_t *contents);
void client_cue(Client *client, const char *cue, json_t *details);
void client_notify(Client *client, json_t *text);

/* As panels_edit. */
bool client_edit_panel(Client *client, const char *name, json_t *edit, Error *error);

void client_note_step(Client *client);
void client_note_teleport(Client *client);

/* Where the player was `distance` of walking ago. */
Point client_trail_point(const Client *client, int32_t distance);
