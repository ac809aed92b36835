/* Saves a running game twice a second, by handing its changes to the save's writer. A write that fails is
 * tried again, and the hooks are told. A game with no save has a saver too, which drops the changes. */
#pragma once

#include "db/writer.h"
#include "server/game/game.h"
#include "server/save/opening.h"

#define SAVING_FAILS "The game cannot be saved just now. It will keep trying."

typedef struct Saver Saver;

typedef struct {
    void (*announce)(void *context, const char *text); /* to the players, when saving fails or recovers */
    void (*reply)(void *context, const void *asker, bool ok, const char *text);
    void *context;
} SaverHooks;

/* Borrows a game that has not started, and takes the save that was opened for it. With `waits`, time is
 * simulated, so a tick waits for a save that was asked for. */
Saver *saver_create(Game *game, const Opening *opening, SaverHooks hooks, bool waits);

/* What the save held when it was opened. NULL for a new one, and after saver_start. */
const Records *saver_opened_contents(const Saver *saver);

/* Once the game has started. Makes the file if it is new. */
bool saver_start(Saver *saver, Error *error);

/* Once a tick, in this order. The first gathers what has changed if a save is due, and the second wakes the
 * writer, which may take the core. `tick` goes on counting while the game is paused. */
void saver_gather(Saver *saver, bool paused);
void saver_tick(Saver *saver, uint32_t tick, bool paused);

/* Out of turn, and complete to this moment. Gives the number of the batch, or 0 when there is no save. */
uint64_t saver_save_now(Saver *saver);

/* Each saves now. The first adds the names that a newly loaded mission defines. The second takes `asker`,
 * from g_malloc, and replies to it once the game is on disk or cannot be. The third then makes a backup. */
void saver_save_mission(Saver *saver);
void saver_save_and_reply(Saver *saver, void *asker);
void saver_back_up(Saver *saver, const char *reason);

/* Writes the game as it is now to a new file, or among the backups when `out` is NULL, even while the save
 * itself cannot be written. Takes `asker` likewise. */
void saver_copy_and_reply(Saver *saver, const char *out, void *asker);

/* For a change that must not happen without a backup: begin one, tick until it is no longer awaited, and
 * finish, which gives false if it failed. Before saver_start it is made at once. With none begun, finishing
 * gives true. */
void saver_begin_backup(Saver *saver, const char *reason);
bool saver_awaits_backup(Saver *saver);
bool saver_finish_backup(Saver *saver, Error *error);

/* It goes with the next save. */
void saver_add_access(Saver *saver, const AccessRecord *access);

/* NULL while there is no file to write to. The status is then healthy. */
const char *saver_path(const Saver *saver);
SaveStatus saver_status(const Saver *saver);

/* The save's, or the one that it is about to get. */
const char *saver_world_id(const Saver *saver);

/* True when there was no save to open. */
bool saver_is_new(const Saver *saver);

/* Of Surprise, from saver_start. */
const GPtrArray *saver_surprises(const Saver *saver);

/* As the players were last told. */
bool saver_is_failing(const Saver *saver);

/* Writes what is left and closes the save. True when there is none. */
bool saver_close(Saver *saver, Error *error);

/* Closes it first if need be, and logs a failure. Call it before the game is destroyed. */
void saver_destroy(Saver *saver);
