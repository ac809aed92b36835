/* The real game on which moves are tried, with its time in the solver's hands. Walks and the waits of scenes
 * take no time, while deadlines and the mission's tasks stand still until a move lets them go on. */
#pragma once

#include "server/game/game.h"
#include "server/probe/trace.h"
#include "server/probe/zones.h"

typedef struct {
    LoadedMission *loaded; /* borrowed */
    Lexicon *lexicon;
    Zones *zones;
    Trace trace;
    Game *game;
    json_t *story; /* what the rules' `describe` gave */
    int64_t first_clock;
    GPtrArray *deadlines; /* of Aspect: each that has been seen set */
    AspectId released;    /* the task that may go on, or 0 */
    bool wields_tool;     /* in the move that is being made */
    bool is_lenient;      /* the game may correct the facts of a state that it is brought into */
    int changes;          /* to the store, that are not ignored, over all time */
    int starts;
} StoryStage;

/* It must not move afterwards. */
void stage_init(StoryStage *stage, LoadedMission *loaded, Lexicon *lexicon);
void stage_clear(StoryStage *stage);

/* Starts the game afresh, with nobody in it. Takes the store. */
bool stage_start(StoryStage *stage, Store *store, Error *error);
/* Puts another game on the stage, or with NULL none, and gives the one that was there. */
Game *stage_swap(StoryStage *stage, Game *game);
/* For one that is off the stage. */
void stage_destroy_game(Game *game);

/* NULL for one who is not in the game. */
Client *stage_client(const StoryStage *stage, int who);
Entity *stage_player(const StoryStage *stage, int who);
/* False when the mission refuses them. */
bool stage_enter(StoryStage *stage, int who);
/* For good. */
void stage_leave(StoryStage *stage, int who);

/* By where it comes from; for a companion, `home` is "". NULL when there is none. */
Entity *stage_object(StoryStage *stage, const char *home, const char *name);
Place stage_place(const StoryStage *stage, Code spot);
Slot *stage_slot(StoryStage *stage, const Aspect *aspect);

/* Calls `visit` for each task that is the mission's own and no scene. */
struct Task;
typedef void TaskVisit(StoryStage *stage, struct Task *task, const Aspect *aspect, void *context);
void stage_each_task(StoryStage *stage, TaskVisit *visit, void *context);

/* False when it changed nothing, and nothing is under way. */
bool stage_tick(StoryStage *stage);
