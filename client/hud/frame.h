/* What one player's HUD is drawn from in one frame. Each part keeps its own state, and none of it here. */
#pragma once

#include "client/connection/panel_data.h"
#include "client/render/stage.h"
#include "client/ui/widgets.h"

/* Everything is borrowed for the frame. */
typedef struct {
    SDL_Renderer *renderer;
    Pictures *pictures;
    Audio *audio;
    const Settings *settings;

    Input *input;
    Ui *ui;
    Connection *connection;
    Stage *stage;
    SDL_Point size; /* of the viewport, in pixels */
    bool spectating;

    int seat;
    const char *names_here[SEAT_COUNT + 1]; /* of all who play at this machine, up to a NULL */
    bool is_shared;                         /* the viewport and the stage are theirs too */
    int cards_height;                       /* in units: the foot of a shared view, while their cards show */

    const Replica *replica; /* NULL between maps */
    const Level *level;     /* NULL when the replica is */
    json_t *me;             /* from hud_describe_self */
    double seconds;         /* since the last frame */
    double clock;           /* seconds since play began */
    double pan;             /* of their own sounds, for audio_play_at */
} HudFrame;

static inline const json_t *hud_panel(const HudFrame *frame, const char *name)
{
    return connection_panel(frame->connection, name);
}

/* Of the map in view, or NULL. */
static inline const json_t *hud_mood(const HudFrame *frame)
{
    return json_object_get(hud_panel(frame, "mood"), frame->level->name);
}

static inline const char *hud_text(const HudFrame *frame, const json_t *object, const char *key)
{
    return data_has(object, key) ? ui_text(frame->ui, frame->connection, json_object_get(object, key)) : "";
}

/* What remains of a panel's countdown. */
static inline double hud_countdown(const HudFrame *frame, const char *panel, double seconds)
{
    return fmax(0, seconds - connection_panel_age(frame->connection, panel));
}

static inline const ReplicaEntity *hud_own(const HudFrame *frame)
{
    return frame->replica ? frame->replica->own : NULL;
}
