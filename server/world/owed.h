/* Owed scenes. A scene that was started by something that wrote lasting state cannot be set off again, so it
 * is a fact in the store until it commits, and is queued anew whenever it is lost. The world owns each Debt.
 */
#pragma once

#include "server/world/scene.h"

/* Opens the name of a debt's fact, which holds JSON: `script`, and perhaps `map`, `all`, `starter` and
 * `object`. */
#define DEBT_PREFIX "owed scene "

/* Reads the debts from the store. Call it again when facts have passed from one character to another. */
void owed_restore(World *world);
void owed_clear(World *world);

/* For each `startScene`, once its cause is over. `scene` is what that queued, or NULL. It is dropped when the
 * same party scene is owed and on its way already. */
void owed_note_start(World *world, const SceneRequest *request, Scene *scene, bool cause_wrote);

/* At each commit: pays the scene's debt, and owes its `rest` instead if it has one. */
void owed_note_commit(Scene *scene);

/* A scene that failed is not queued again until the mission is next loaded. */
void owed_note_rollback(Scene *scene, UndoReason reason);

/* Queues each owed scene that has somebody to play to. */
void owed_queue(World *world);
