#include "client/hud/swings.h"

#include "common/base/each.h"

/* Seconds. */
static const double MOVE_MIN = 0.1, GLOW = 0.3, HELD_FRAMES = 0.05, HEAVY_HELD_FRAMES = 0.12;

/* In cells: how far ahead a move's effect shows, and how wide a monster is taken to be. */
static const double AHEAD = 0.6, GIRTH = 0.4;

static const double ARC_COSINE = 0.42;

enum { SHOTS_MAX = 32 };

static Figure *own_figure(const HudFrame *frame)
{
    return stage_figure(frame->stage, hud_own(frame)->info.id);
}

/* The server judges by what is on this screen, so the feel of contact need not wait for it. */
static bool foresee_contact(const HudFrame *frame, const json_t *move, Cell way, double hold)
{
    double reach = fmax(data_number(move, "reach"), data_number(move, "radius"));
    Point from = hud_own(frame)->at;
    bool any = false;
    FOR_EACH (Figure, figure, stage_figures(frame->stage)) {
        double dx = figure->entity.at.x - from.x, dy = figure->entity.at.y - from.y, distance = hypot(dx, dy);
        bool in_arc = data_has(move, "radius") ||
                      dx * way.x + dy * way.y >= ARC_COSINE * distance * hypot(way.x, way.y);
        if (figure->entity.info.kind != KIND_MONSTER || reach <= 0 || distance > (reach + GIRTH) * CELL ||
            !in_arc)
            continue;
        figure_jolt(figure, hold, stage_effects(frame->stage));
        any = true;
    }
    return any;
}

static void show_shot(const HudFrame *frame, const json_t *shot, Direction facing)
{
    stage_loose(frame->stage,
                (Volley){data_string(shot, "sprite"), hud_own(frame)->at, facing, data_number(shot, "speed"),
                         data_number(shot, "range"), (int)CLAMP(data_number(shot, "count"), 0, SHOTS_MAX),
                         data_number(shot, "spread"), data_number(shot, "help"), data_flag(shot, "pierce"),
                         data_string(shot, "effect"), data_number(shot, "burst")});
}

static void show_move(Swings *swings, const HudFrame *frame, const json_t *move, Direction facing)
{
    /* Counted from when it was due, or a chain would drift from the server's beat by part of each frame. */
    double late = frame->clock - swings->ready_at;
    swings->ready_at = (late <= frame->seconds ? swings->ready_at : frame->clock) +
                       fmax(MOVE_MIN, data_number(move, "seconds"));

    Cell way = direction_offset(facing);
    double hold = data_flag(move, "heavy") ? HEAVY_HELD_FRAMES : HELD_FRAMES,
           radius = data_number(move, "radius");
    if (!foresee_contact(frame, move, way, hold)) hold = 0;
    figure_foresee(own_figure(frame), POSE_ATTACK, GLOW);
    own_figure(frame)->hold = hold;

    Point at = hud_own(frame)->at;
    int ahead = radius > 0 ? 0 : (int)(AHEAD * CELL / hypot(way.x, way.y));
    Effect effect = {data_string(move, "effect"),
                     {at.x + way.x * ahead, at.y + way.y * ahead},
                     radius > 0 ? DIR_NONE : facing,
                     radius,
                     .hold = hold};
    if (*effect.name) effects_add(stage_effects(frame->stage), effect);
    if (data_has(move, "shot")) show_shot(frame, json_object_get(move, "shot"), facing);
    if (data_has(move, "sound")) audio_play_at(frame->audio, data_string(move, "sound"), 0, frame->pan);
}

static void continue_chain(Swings *swings, const HudFrame *frame, const json_t *moves, Direction facing)
{
    const json_t *chain = json_object_get(moves, "chain");
    if (!json_array_size(chain)) return;
    bool in_time = frame->clock <= swings->ready_at + data_number(moves, "late");
    swings->step = in_time ? swings->step % json_array_size(chain) + 1 : 1;
    show_move(swings, frame, json_array_get(chain, swings->step - 1), facing);
}

static void show_aura(const HudFrame *frame, const char *name, double seconds)
{
    const ReplicaEntity *own = hud_own(frame);
    effects_add(stage_effects(frame->stage),
                (Effect){name, own->at, DIR_NONE, .seconds = seconds, .on = own->info.name});
}

static void stop_charging(Swings *swings, const HudFrame *frame)
{
    if (swings->charged) show_aura(frame, "aura_charged", G_MINDOUBLE);
    swings->charged = false;
    swings->held_since = frame->clock;
    swings->glows_at = frame->clock + GLOW;
}

static void charge(Swings *swings, const HudFrame *frame, const json_t *moves)
{
    if (!swings->charged && frame->clock >= swings->held_since + data_number(moves, "hold")) {
        swings->charged = true;
        swings->glows_at = frame->clock;
        audio_play_at(frame->audio, "charged", 0, frame->pan);
    }
    if (frame->clock < fmax(swings->glows_at, swings->ready_at)) return;
    swings->glows_at = frame->clock + GLOW - frame->seconds;
    show_aura(frame, swings->charged ? "aura_charged" : "aura_gather", GLOW);
    if (own_figure(frame)->pose != POSE_DODGE) figure_foresee(own_figure(frame), POSE_WINDUP, GLOW);
}

static void show_dodge(const HudFrame *frame, const json_t *dodge, const Body *body)
{
    if (!move_can_dash(body)) return;
    figure_foresee(own_figure(frame), POSE_DODGE, (double)body->dash.ticks / TICKS_PER_SECOND);
    if (data_has(dodge, "effect"))
        effects_add(stage_effects(frame->stage),
                    (Effect){data_string(dodge, "effect"), hud_own(frame)->at, DIR_NONE});
    if (data_has(dodge, "sound")) audio_play_at(frame->audio, data_string(dodge, "sound"), 0, frame->pan);
}

void swings_update(Swings *swings, const HudFrame *frame, Direction facing, unsigned held, unsigned pressed)
{
    const json_t *moves = hud_panel(frame, "moves"), *charged = json_object_get(moves, "charged");
    const Body *body = connection_body(frame->connection);
    if (!own_figure(frame)) return;
    Pose pose = hud_own(frame)->pose;
    if (body->held || (pose == POSE_HURT && swings->last_pose != POSE_HURT)) stop_charging(swings, frame);
    swings->last_pose = pose;
    if (body->held) {
        swings->has_next = swings->holding = false;
        return;
    }
    if (pressed & BUTTON_DODGE) show_dodge(frame, json_object_get(moves, "dodge"), body);

    bool down = (held | pressed) & BUTTON_ATTACK, ready = frame->clock >= swings->ready_at;
    if (down && !swings->holding)
        swings->has_next = swings->ready_at - frame->clock <= data_number(moves, "early");
    if (!down && swings->charged && ready) {
        swings->step = 0;
        show_move(swings, frame, charged, facing);
    }
    if (!down || !swings->holding) stop_charging(swings, frame);
    swings->holding = down;

    if (ready && (swings->has_next || (down && !charged))) {
        swings->has_next = false;
        continue_chain(swings, frame, moves, facing);
    }
    if (down && charged) charge(swings, frame, moves);
}
