/* The server's side of one connection to a game, from its first packet to its last. */
#pragma once

#include "common/proto/snapshot_writer.h"
#include "server/game/game.h"
#include "server/session/download.h"
#include "server/session/input_queue.h"
#include "server/session/outbox.h"
#include "server/session/password.h"

/* What its Hello said, and what it was granted. admission.c and knocks.c write it. */
typedef struct {
    ClientKind kind;
    char *name, *role, *look;
    bool claims; /* a character that is not its key's */
    Preview preview;
    bool is_invited; /* it gave the secret, or a password that `guess` judges */
    bool is_agreed;  /* the host has said yes to all that it asked */
    PasswordGuess guess;
    int64_t knock_ends; /* when it stops waiting for the host; 0 unless it is waiting */
    Rights rights;
    bool sees_all; /* as a spectator: a player's own panels and cues too */
} Login;

/* What it has been told of those who knock. */
typedef struct {
    uint32_t session, count;
} KnownKnock;

/* How far it has come. Each step of loading has a number. loading.c writes it. */
typedef struct {
    Phase phase;
    int64_t deadline; /* for its next step; 0 for none */
    uint32_t step;    /* that it is to acknowledge */
    Map *map;         /* that it has loaded, or is loading */
} Progress;

typedef struct {
    uint32_t token, last_input;
} Ping;

/* What it has sent that lasts beyond the message. receive.c writes it. */
typedef struct {
    int messages_spent, chat_spent, input_packets; /* of its allowances */
    InputQueue inputs;
    int lag;       /* in ticks, of what it saw when it made them */
    GArray *pings; /* not yet answered */
    bool wants_pause, wants_inspector;
} Intake;

typedef struct Session Session;

struct Session {
    uint32_t id; /* never used again; orders name its client by it */
    Game *game;
    Endpoint endpoint;
    Login login;
    Progress progress;
    Download download;
    Intake intake;
    Outbox outbox;
    SnapshotWriter *snapshots;
    bool knows_party; /* it has been sent that panel since the last swap */
    bool announced;   /* the others have been told that this player is here */
    KnownKnock knock;
    Session *followed;  /* by this spectator; or NULL */
    GSList *spectators; /* that follow this player */
};

/* Takes the endpoint. */
Session *session_create(uint32_t id, Game *game, Endpoint endpoint);
void session_destroy(Session *session);

/* Takes them out of the game at once, and ends the connection after what has been sent. The second first
 * tells them why. The session lasts until its transport says that the peer has gone. */
void session_close(Session *session, const char *why);
void session_dismiss(Session *session, GoodbyeCode code, const char *text);

/* It borrows the session's strings. */
JoinRequest session_join_request(const Session *session);

void session_notify(Session *session, const char *text);

/* Turns the inspector on or off. */
void session_inspect(Session *session, bool on);

/* Answers a console line. A text that is too long is cut short. */
void session_reply(Session *session, uint32_t request, bool ok, const char *text);

/* True for a player or a spectator that has been let in. */
static inline bool session_is_in_game(const Session *session)
{
    return !session->endpoint.closed && session->progress.phase >= PHASE_MISSION;
}

/* Their client in the world: NULL for a spectator, and until they have entered. */
Client *session_client(const Session *session);

/* See common/base/prefetch.h: for each step of a loop over sessions. */
void sessions_prefetch_from(const GPtrArray *sessions, guint index);

/* The client whose view it has: its own, or for a spectator the one that it follows. May be NULL. */
Client *session_viewer(const Session *session);

/* Where its camera is, or will be once it has entered. */
Place session_view(const Session *session);

/* Shows a spectator what `player` sees; NULL for nobody. */
void session_follow(Session *spectator, Session *player);

/* Whether a spectator is sent that panel, or that cue, of the player whom they follow. */
bool session_may_see_panel(const Session *spectator, const char *name);
bool session_may_see_cue(const Session *spectator, const char *name);
