/* One player's play screen, and what those at one machine share. From the bottom up: play_sound.c sounds a
 * screen, play_follow.c keeps it up with its connection, couch.c shares the window out between the screens,
 * and play_screen.c draws each. */
#pragma once

#include "client/app/echoes.h"
#include "client/guide/errand.h"
#include "client/guide/hints.h"
#include "client/guide/labels.h"
#include "client/guide/map_element.h"
#include "client/hud/controls.h"
#include "client/hud/cutscene.h"
#include "client/hud/door.h"
#include "client/hud/notices.h"
#include "client/overlay/overlay.h"
#include "client/render/split.h"
#include "client/talk/chat.h"
#include "client/talk/dialogue_box.h"

/* By then the panels that come with the first snapshot are on screen too. */
enum { FRAMES_TO_SETTLE = 3 };

typedef struct PlayScreen PlayScreen;

typedef enum {
    COUCH_PANES,  /* each player has their own; a lone player's is the window */
    COUCH_SHARED, /* the first draws the world for all, and each has a card at its foot */
    COUCH_SCENE,  /* the same for a scene that they are all in, with no cards */
    COUCH_TAKEN,  /* one has the window, for a pause, the credits or their turn, and the rest wait */
} Arrangement;

/* The first player's screen owns it, and ends last. */
typedef struct {
    GPtrArray *screens; /* of PlayScreen, borrowed: of those who have arrived */
    Echoes *echoes;
    Arrangement arrangement;
    const PlayScreen *taker; /* for COUCH_TAKEN */

    Split split;
    char map[WORD_BYTES_MAX + 1]; /* on which they were last near, */
    Pixel corner;                 /* and the top left of their picture there */
    double discord;               /* seconds for which a scene has shown to only some */
    GArray *entities;             /* of ReplicaEntity: all that any of them sees */
} Couch;

struct PlayScreen {
    LocalPlayer *player;
    Couch *couch;
    HudFrame frame;
    Overlay *overlay;
    Controls *controls;
    Guide *guide;
    Labels *labels;
    MapElements *maps;
    Errand *errand;
    Notices *notices;
    History *history;
    DialogueBox *dialogue;
    Chat *chat;
    Hints hints;
    Cutscene cutscene;
    Door door;

    uint32_t assets_revision, level_revision; /* the stage's */
    bool has_entered, failed;
    bool has_ended; /* the story has, and the title comes after its credits */
    int frames_on_map;
    double veil, veiled_for; /* between maps */
    double fade;             /* at a script's wish */
    size_t followed;         /* a spectator's place in the party */
    int64_t footfalls;       /* of their own figure, as last heard */
};

static inline PlayScreen *couch_first(const Couch *couch)
{
    return couch->screens->pdata[0];
}

static inline bool couch_is_shared(const Couch *couch)
{
    return couch->arrangement == COUCH_SHARED || couch->arrangement == COUCH_SCENE;
}

/* The screen that draws this one's world, notices and talk. */
static inline PlayScreen *play_shown_by(PlayScreen *screen)
{
    return couch_is_shared(screen->couch) ? couch_first(screen->couch) : screen;
}

static inline bool play_is_on_map(const PlayScreen *screen, const Level *level)
{
    const Connection *connection = screen->frame.connection;
    return connection_replica(connection) && g_str_equal(connection_level(connection)->name, level->name);
}

/* play_sound.c */

/* After the stage has advanced: the footsteps of those on it who do not play at this machine. */
void play_sound_walkers(PlayScreen *screen, const Replica *replica);

/* Once a frame: the music, the ambience and the player's footsteps. */
void play_follow_sound(PlayScreen *screen);
void play_sound_cue(PlayScreen *screen, const json_t *cue);

/* play_follow.c */

/* Once a frame, after the connection's update. What is not `seen` raises no effects. */
void play_follow(PlayScreen *screen, double seconds, bool seen);

/* Moves the player's own stage on by the frame, with those on it that `replica` has. */
void play_advance(PlayScreen *screen, const Replica *replica);

/* couch.c */

Couch *couch_create(void);
void couch_destroy(Couch *couch);

/* Once a frame, when all have followed and before any draws. Places every local player. */
void couch_arrange(Couch *couch, double seconds);

/* True when nobody plays from anywhere else. */
bool couch_is_whole_party(const Couch *couch);
bool couch_is_unplugged(const PlayScreen *screen);

/* What the first player's stage is to show while the view is shared. Lent until the next call. */
Replica couch_replica(Couch *couch);

/* Makes the player's card, at the foot of a shared view, their viewport; and the whole window again. */
void couch_enter_card(const PlayScreen *screen);
void couch_leave_card(const PlayScreen *screen);
