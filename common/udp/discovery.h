/* Finding games on the LAN: a search broadcasts a question, and each host's responder answers it.
 * Nothing here blocks, and every call takes NULL for its responder or search. */
#pragma once

#include "common/net/address.h"

enum {
    DISCOVERY_PORT = 27999,
    DISCOVERY_TITLE_BYTES_MAX = 96,
    DISCOVERY_NAME_BYTES_MAX = 36,
    LAN_GAMES_MAX = 64
};

typedef struct {
    /* Each may be cut anywhere when given, and is plain UTF-8 when found. A name shortens a long title. */
    char title[DISCOVERY_TITLE_BYTES_MAX + 1];
    char host_name[DISCOVERY_NAME_BYTES_MAX + 1]; /* may be empty */
    int players, max_players;
    uint16_t version; /* of the protocol */
    bool has_password;
} GameNotice;

/* A notice with only the title and the name, from the field of an answer that holds both. */
GameNotice discovery_read_texts(const char texts[DISCOVERY_TITLE_BYTES_MAX]);

typedef struct Responder Responder;

/* Answers for the server at `bound`, which came from remote_listen. Several can run on one machine.
 * NULL when that is a loopback address or one of IPv6 alone, or, with a warning in the log, when the port
 * cannot be had. */
Responder *responder_start(const ServerAddress *bound);

/* Answers the questions that have arrived. Call it each tick. */
void responder_service(Responder *responder, const GameNotice *notice);
void responder_stop(Responder *responder);

typedef struct {
    GameNotice notice;
    ServerAddress address; /* without a fingerprint: anyone on the LAN can answer */
    int ping_ms;
} LanGame;

typedef struct LanSearch LanSearch;

/* NULL on failure. */
LanSearch *lan_search_start(Error *error);

/* Asks once a second, reads answers, and forgets games that have gone quiet. `now` is in microseconds. */
void lan_search_service(LanSearch *search, int64_t now);

/* Games keep the order in which they were found. A game is valid until the next service. */
int lan_search_count(const LanSearch *search);
const LanGame *lan_search_game(const LanSearch *search, int index);
void lan_search_stop(LanSearch *search);
