/* The line or question that a scene is waiting on. In a party it is a vote, and nobody is waited for long. */
#pragma once

#include "server/store/store.h"
#include "server/world/types.h"

enum {
    DIALOGUE_CHOICES_MAX = 32,
    PATIENCE_SECONDS = 10,   /* for the rest, once one of the party has answered */
    STORY_VOTE_SECONDS = 30, /* the same, for a vote in a story scene */
    VOTE_SECONDS_MAX = 600,
    LINE_SECONDS = 30,     /* for the first answer, while anyone else is kept waiting, */
    QUESTION_SECONDS = 60, /* and the same when there is a choice to make */
    DESERTED_SECONDS = 3,  /* when all who hear it are idle already, and another party is queued */
    IDLE_SECONDS = 60,     /* for any line, while a friend waits for the scene's object */
};

typedef struct {
    json_t *line; /* NULL while none is open */
    uint32_t id;
    int choices;
    const Character *listener; /* NULL: everyone in the scene */
    int64_t opened_at, deadline;
    int64_t patience; /* ticks from the first answer to the deadline */
    int result;       /* of the last one: its choice, or 0 */
    json_t *reply;    /* to the last one, if that was a menu; owned */
} Dialogue;

/* Takes `line`, an object with the panel's speaker, portrait, text and choices. A menu has a `view`
 * instead, one listener, and perhaps the `answers` that a solver should type, which no client is sent. A vote
 * may have a `patience`, in seconds. */
void dialogue_open(Scene *scene, json_t *line, const Character *listener);
void dialogue_close(Scene *scene);

/* Ignores an answer to any other line, and a choice that was not offered. */
void dialogue_answer(Client *client, uint32_t id, uint32_t choice);

/* The view of that line, if it is a menu that they have yet to answer; else NULL. */
const json_t *dialogue_menu(const Client *client, uint32_t id);

/* Takes what view_accept made of their reply to that menu. */
void dialogue_reply(Client *client, json_t *reply);

/* Shows the open line, if any, to someone who has just joined the scene. */
void dialogue_include(Scene *scene, Client *client);

/* Once a tick: shows a free player the line that the nearest friend is being told, if they stand close. */
void dialogue_overhear(Client *client);

/* Closes the line once it has its answers, or its time is up. A vote with no answer rolls the scene back. */
void dialogue_update(Scene *scene);
