#include "client/hud/controls.h"

#include "client/hud/swings.h"
#include "common/sim/reach.h"

/* In the map's pixels: nearer than this, the pointer is on the character and points nowhere. */
enum { POINTER_REST = 6, TORSO_HEIGHT = 6 };

/* Long enough for an input to carry the aim of a click, or of letting go. */
static const double POINTER_AIM_SECONDS = 0.3;

static const double TOOL_HOLD_SECONDS = 0.3;

struct Controls {
    double tool_turns_at; /* 0 unless the tool's button is down */
    unsigned by_shift;    /* buttons that wait to learn whether their Shift is typing a slash */
    /* A direction that is kept until an input has carried it, since a tap may fall between two ticks. */
    Direction kept;
    uint64_t inputs_then;
    Direction walking;
    double pointer_aims_until; /* by HudFrame's clock */
    Swings swings;
};

Controls *controls_create(void)
{
    Controls *controls = g_new(Controls, 1);
    *controls = (Controls){.kept = DIR_NONE, .walking = DIR_NONE};
    return controls;
}

void controls_destroy(Controls *controls)
{
    g_free(controls);
}

static const ReplicaEntity *find_near(const HudFrame *frame, EntityKind kind, int32_t reach, bool fallen)
{
    for (const ReplicaEntity *it = frame->replica->entities;
         it < frame->replica->entities + frame->replica->count; it++)
        if (!it->own && it->info.kind == kind && (it->pose == POSE_DOWN) == fallen &&
            point_distance(connection_body(frame->connection)->at, it->at) < reach)
            return it;
    return NULL;
}

const ReplicaEntity *controls_usable(const HudFrame *frame)
{
    const Body *body = connection_body(frame->connection);
    if (!body || body->held || !hud_own(frame) || hud_own(frame)->pose == POSE_DOWN) return NULL;
    const ReplicaEntity *nearest = find_near(frame, KIND_PLAYER, REACH_FALLEN, true);
    if (nearest) return nearest;
    bool threatened = find_near(frame, KIND_MONSTER, REACH_THREAT, false);
    for (const ReplicaEntity *it = frame->replica->entities;
         it < frame->replica->entities + frame->replica->count; it++) {
        bool reached = it->usable && reach_search(&connection_terrain(frame->connection)->grid, body->at,
                                                  body->facing, it->newest.at, it->info.range);
        if (!reached || (threatened && it->info.kind == KIND_COMPANION)) continue;
        if (!nearest || reach_rank(body->at, it->newest.at, it->info.kind) <
                            reach_rank(body->at, nearest->newest.at, nearest->info.kind))
            nearest = it;
    }
    return nearest;
}

static Direction toward_pointer(const HudFrame *frame)
{
    const Projection *projection = &frame->level->projection;
    Pixel pointer = stage_from_viewport(frame->stage, input_pointer(frame->input).at);
    Pixel own = projection_to_pixel(projection, hud_own(frame)->at);
    pointer.y += TORSO_HEIGHT;
    if (hypot(pointer.x - own.x, pointer.y - own.y) < POINTER_REST) return DIR_NONE;
    return direction_toward(hud_own(frame)->at, projection_to_point(projection, pointer));
}

static Direction choose_direction(Controls *controls, const HudFrame *frame)
{
    const Input *input = frame->input;
    Direction walking = projection_to_grid(&frame->level->projection, input_direction(input));
    if (walking == DIR_NONE && input_held(input, ACTION_WALK_TO_POINTER)) walking = toward_pointer(frame);

    uint64_t inputs = connection_link(frame->connection).inputs;
    if (inputs != controls->inputs_then) controls->kept = DIR_NONE;
    if (walking != DIR_NONE && controls->walking == DIR_NONE) controls->kept = walking;
    controls->inputs_then = inputs;
    controls->walking = walking;
    return controls->kept != DIR_NONE ? controls->kept : walking;
}

/* By the right stick, or toward the pointer when it is the mouse that attacks. */
static Direction choose_aim(Controls *controls, const HudFrame *frame)
{
    if (input_held_by_mouse(frame->input, ACTION_ATTACK))
        controls->pointer_aims_until = frame->clock + POINTER_AIM_SECONDS;
    if (frame->clock < controls->pointer_aims_until) return toward_pointer(frame);
    return projection_to_grid(&frame->level->projection, input_aim(frame->input));
}

static unsigned pressed_buttons(Controls *controls, const HudFrame *frame)
{
    unsigned pressed = 0;
    /* The actions are in the order of the buttons' bits. */
    G_STATIC_ASSERT(1 << (ACTION_SKILL_4 - ACTION_USE) == BUTTON_SKILL4);
    for (Action action = ACTION_USE; action <= ACTION_SKILL_4; action++)
        if (ui_take(frame->ui, action))
            *(input_pressed_by_shift(frame->input, action) ? &controls->by_shift : &pressed) |=
                1U << (action - ACTION_USE);
    ShiftUse use = input_shift_use(frame->input);
    if (use == SHIFT_ALONE) pressed |= controls->by_shift;
    if (use != SHIFT_UNSURE) controls->by_shift = 0;
    return pressed;
}

/* Someone who plays by mouse alone has no key to use things with. */
static bool clicks_on_usable(const HudFrame *frame)
{
    const ReplicaEntity *usable = controls_usable(frame);
    if (!usable) return false;
    SDL_Point at = stage_to_viewport(frame->stage, usable->at, TORSO_HEIGHT);
    int scale = ui_scale(frame->ui);
    return ui_take_click(
        frame->ui, (SDL_Rect){at.x / scale - UI_ICON, at.y / scale - 2 * UI_ICON, 2 * UI_ICON, 3 * UI_ICON});
}

static void command(const HudFrame *frame, Action action)
{
    connection_command(frame->connection, action_id(action), "", "", 0);
}

/* Where no button is left to take the next tool, holding the tool's does, and so a tap counts when it ends.
 */
static void use_belt(Controls *controls, const HudFrame *frame)
{
    Ui *ui = frame->ui;
    if (ui_take(ui, ACTION_QUICK_USE)) command(frame, ACTION_QUICK_USE);
    if (ui_take(ui, ACTION_NEXT_TOOL)) command(frame, ACTION_NEXT_TOOL);
    if (ui_take(ui, ACTION_TOOL)) controls->tool_turns_at = frame->clock + TOOL_HOLD_SECONDS;
    if (!controls->tool_turns_at) return;
    bool is_holding = input_held(frame->input, ACTION_TOOL) && !*ui_key_name(ui, ACTION_NEXT_TOOL);
    if (is_holding && frame->clock < controls->tool_turns_at) return;
    command(frame, is_holding ? ACTION_NEXT_TOOL : ACTION_TOOL);
    controls->tool_turns_at = 0;
}

static void drop_marker(const HudFrame *frame)
{
    const Input *input = frame->input;
    Pixel pointer = stage_from_viewport(frame->stage, input_pointer(input).at);
    bool pointing = ui_hovering(frame->ui, ui_screen(frame->ui));
    connection_marker(frame->connection, pointing ? projection_to_point(&frame->level->projection, pointer)
                                                  : hud_own(frame)->at);
}

void controls_update(Controls *controls, const HudFrame *frame, bool active)
{
    const Body *body = connection_body(frame->connection);
    Input *input = frame->input;
    if (!active || !body || !hud_own(frame)) {
        controls->kept = controls->walking = DIR_NONE;
        controls->tool_turns_at = 0;
        controls->by_shift = 0;
        connection_steer(frame->connection, DIR_NONE, 0, 0);
        connection_aim(frame->connection, DIR_NONE);
        if (body && hud_own(frame)) swings_update(&controls->swings, frame, body->facing, 0, 0);
        return;
    }
    if (!body->held) input_want_steering(input);
    bool uses = clicks_on_usable(frame);
    if (uses) input_consume(input);
    if (ui_take(frame->ui, ACTION_MARKER)) drop_marker(frame);
    use_belt(controls, frame);

    unsigned pressed = pressed_buttons(controls, frame) | (uses ? BUTTON_USE : 0);
    Direction direction = choose_direction(controls, frame), aim = choose_aim(controls, frame);
    unsigned held = input_held(input, ACTION_ATTACK) ? BUTTON_ATTACK : 0;
    connection_steer(frame->connection, direction, held, pressed);
    connection_aim(frame->connection, aim);
    Direction facing = aim != DIR_NONE ? aim : direction != DIR_NONE ? direction : body->facing;
    swings_update(&controls->swings, frame, facing, held, pressed);
}
