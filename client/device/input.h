/* One player's keyboard, mouse and controllers, as actions. What is "pressed" went down since the last poll,
 * however briefly; what is "held" is down now, or was pressed. The left stick counts as the four directions.
 */
#pragma once

#include "client/device/bindings.h"
#include "client/device/window.h"
#include "common/sim/space.h"

typedef struct Input Input;

/* How many can play at one machine. */
enum { SEAT_COUNT = 4 };

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;

typedef struct {
    SDL_Point at; /* in pixels from the origin */
    bool moved;
    bool pressed, held, released; /* the left button */
    int wheel;                    /* positive away from the player */
} Pointer;

typedef enum { TYPED_TEXT, TYPED_KEY } TypedKind;

typedef struct {
    TypedKind kind;
    const char *text; /* TYPED_TEXT: UTF-8 */
    SDL_Keycode key;  /* TYPED_KEY: each key-down, repeats too. A letter is always a Latin one */
    bool control;
} Typed;

/* Borrows the window, which may be NULL where only controllers matter. */
Input *input_create(Window *window);
void input_destroy(Input *input);

/* An axis engages further out than it lets go, so that it does not flutter on the line. */
enum { AXIS_ENGAGE = 12000, AXIS_RELEASE = 8000 };

/* For devices.h, which polls: each frame's events come between the first and the last of these. */
void input_begin_frame(Input *input);
void input_take_event(Input *input, const SDL_Event *event);
void input_end_frame(Input *input, int64_t now);

/* For devices.h too, as devices change hands. What was held on one that is gone is let go. */
void input_set_keyboard(Input *input, bool has_it);
void input_forget_pad(Input *input);
void input_prefer_pad(Input *input);

/* True in a frame in which the window's close button was pressed. */
bool input_wants_quit(const Input *input);

/* The last file that was dropped on the window in this frame, or NULL. Borrowed until the next poll. */
const char *input_dropped_file(const Input *input);

bool input_pressed(const Input *input, Action action);
bool input_held(const Input *input, Action action);

/* What the last press of Shift was for. On a layout whose slash needs Shift, one that comes with nothing else
 * down is unsure until it is let go, or the next key is pressed. */
typedef enum { SHIFT_ALONE, SHIFT_UNSURE, SHIFT_TYPED } ShiftUse;

ShiftUse input_shift_use(const Input *input);
bool input_pressed_by_shift(const Input *input, Action action);

/* True when it is held by a mouse button. */
bool input_held_by_mouse(const Input *input, Action action);

/* Where the keys, the pad or the stick point on screen; DIR_NONE for nowhere. */
Direction input_direction(const Input *input);

/* Where the right stick points on screen; DIR_NONE at rest. */
Direction input_aim(const Input *input);

/* The pixel of the window from which the pointer and text fields are measured: the corner of a viewport. */
void input_set_origin(Input *input, SDL_Point origin);

Pointer input_pointer(const Input *input);

/* Forgets this frame's presses, clicks and typing, and ignores what is held (but for walking) until it is
 * released: what one screen has acted on must not reach the next. */
void input_consume(Input *input);

/* The device used last. */
Device input_device(const Input *input);

/* Whether hints should name a pad's buttons: for a pad, or a touch screen that has them. */
bool input_shows_pad(const Input *input);

/* The label of an action's key or button on that device, to show in a hint. */
const char *input_label(const Input *input, Action action);

/* Borrowed, and may be changed in place. They start as the defaults. */
Bindings *input_bindings(Input *input);

/* For rebinding: what went down in this frame. A key's slot is SLOT_KEY. */
bool input_any_pressed(Input *input, BindingSlot *slot, int *code);

/* True from that call to the end of the next poll, in which no press may be kept from this input. */
bool input_wants_any(const Input *input);

/* Call it in every frame in which the player can walk, so that a touch screen shows its stick. */
void input_want_steering(Input *input);

/* Call it in every frame in which a text field at `area` has the focus; typing ends by itself otherwise.
 * While typing, keys that write or edit are no actions, and an input method keeps the keys it uses. */
void input_want_text(Input *input, SDL_Rect area);

/* This frame's typing, in order. Borrowed until the next poll. */
const Typed *input_typed(const Input *input, int *count);

/* What an input method is still composing; "" for nothing. */
const char *input_composition(const Input *input);
