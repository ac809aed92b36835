/* A scene is one run of a script that a player set off, and is all or nothing: its lasting effects take hold
 * together or not at all. This is its life cycle; the script layer runs the script. */
#pragma once

#include "common/level/level.h"
#include "server/store/draft.h"
#include "server/world/dialogue.h"
#include "server/world/members.h"

enum { SCENES_MAX = 16384 };

typedef enum { CAUSE_OBJECT, CAUSE_LEAVE, CAUSE_ENTER, CAUSE_ESCAPE, CAUSE_SCRIPT } SceneCause;
typedef enum { SCENE_QUEUED, SCENE_RUNNING, SCENE_OVER } SceneStage;
typedef enum { UNDO_QUIETLY, UNDO_OVERLAP, UNDO_ERROR, UNDO_UNANSWERED, UNDO_IDLE, UNDO_STORY } UndoReason;

typedef struct {
    SceneCause cause;
    const char *script; /* what runs unless a next entry is saved; may be NULL */
    Character *starter; /* NULL only for CAUSE_LEAVE */
    Map *map;
    EntityId object; /* or 0 */
    PartyReach party;
} SceneRequest;

struct Scene {
    World *world;
    uint32_t id;
    SceneStage stage;
    SceneCause cause;
    char *script;
    Character *starter;
    Map *map;
    EntityId object;
    PartyReach party;

    Slot *entry;        /* where its next entry is saved, or NULL */
    GPtrArray *members; /* of Client */
    GPtrArray *absent;  /* of Character: members who have dropped out, and whom its effects still reach */
    Audience audience;
    Draft *draft;
    Dialogue dialogue;
    Camera camera;
    bool faded;
    bool hurried;      /* its waits, walks and lines end at once */
    uint32_t began_in; /* which call of scenes_advance */

    /* What undoing it puts back, and what waits for it to take hold. */
    GArray *held, *spawned, *removed; /* of EntityId */
    GArray *tiles;                    /* of TileEdit */
    GPtrArray *sequels;               /* of Scene */
    GArray *warps;                    /* of Warp: for those who are not in it */
    char *next_mission;
    char *rest; /* the script that is owed in its place */

    Debt *debt;       /* what it pays by committing, or NULL */
    bool was_owed;    /* even if it has paid */
    bool wrote;       /* lasting state: it has warped someone, or committed a write */
    uint32_t commits; /* so far */

    GArray *gave_way; /* of SceneRequest: those undone for this party's sake, to be offered again after it */
};

typedef struct {
    Character *character;
    Place place;
} Warp;

typedef struct {
    Map *map;
    Slot *slot;
} TileEdit;

/* It begins when its player and object are free; party scenes begin one at a time, in order. NULL when a
 * private scene's player is not in the game. */
Scene *scene_queue(World *world, const SceneRequest *request);

/* Queues it once `scene` takes hold, and never if that is undone. */
void scene_queue_after(Scene *scene, const SceneRequest *request);

/* Once a tick: begins what can begin (announcing each), gathers parties and counts answers. */
void scenes_advance(World *world);

/* Sets what its object or map runs next: a script's name, or false. False when it has neither. */
bool scene_set_entry(Scene *scene, Value next);

/* True when it has written lasting state, be that committed yet or not. */
bool scene_writes(const Scene *scene);

/* Makes what it has done so far take hold. False when it overlapped with another and was undone instead. */
bool scene_checkpoint(Scene *scene);

/* A last checkpoint, and the end. */
void scene_finish(Scene *scene);
void scene_undo(Scene *scene, UndoReason reason);

/* Rolls it back, and tells the log why. */
void scene_abandon(Scene *scene, UndoReason reason, const char *why);

/* Holds an entity that it is about to move, so that undoing puts it back. False when another scene has it. */
bool scene_hold(Scene *scene, Entity *entity);

/* NULL when it is over. */
Scene *scene_find(const World *world, uint32_t id);
Scene *scene_about(const Entity *object);
bool scenes_party_is_queued(const World *world);

void scenes_lose_client(Client *client);
void scenes_undo_all(World *world);

/* Frees those that are over. Until then a pointer to one stays good. */
void scenes_sweep(World *world);
