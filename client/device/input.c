#include "client/device/input.h"

#include "client/device/surround.h"

#include <math.h>

enum { REPEAT_DELAY = 350000, REPEAT_PERIOD = 80000 };

typedef struct {
    bool down, pressed;
    bool ignored; /* consumed while down */
} Switch;

enum { STICK_UP, STICK_DOWN, STICK_LEFT, STICK_RIGHT, STICK_COUNT };

/* Every physical switch, in one array. */
enum {
    FIRST_KEY = 0,
    FIRST_MOUSE = FIRST_KEY + SDL_NUM_SCANCODES,
    FIRST_PAD = FIRST_MOUSE + MOUSE_CODE_COUNT,
    FIRST_STICK = FIRST_PAD + PAD_CODE_COUNT,
    SWITCH_COUNT = FIRST_STICK + STICK_COUNT
};

static const int first_switch[SLOT_COUNT] = {FIRST_KEY, FIRST_KEY, FIRST_MOUSE, FIRST_PAD};

typedef struct {
    SDL_Point at;
    Direction direction;
} Stick;

struct Input {
    Window *window;
    Bindings bindings;
    Switch switches[SWITCH_COUNT];
    Stick walk, aim;
    Pointer pointer; /* in the window */
    SDL_Point origin;
    Device device;
    bool is_finger; /* the pointer is one, with a pad's buttons on the screen beside it */
    bool wants_steering;
    SDL_Rect field; /* that wants text */
    bool quit;
    const char *dropped_file; /* in `typed_text` */

    Action repeating; /* the menu direction pressed last */
    int64_t repeat_at;
    bool repeated;

    bool has_keyboard, typing, wants_text, wants_any;
    bool shortcut; /* the last key went down with Control */
    ShiftUse shift_use;
    GArray *typed;
    GStringChunk *typed_text;
    GString *composition;
};

Input *input_create(Window *window)
{
    Input *input = g_new0(Input, 1);
    input->window = window;
    input->bindings = bindings_default();
    input->walk.direction = input->aim.direction = DIR_NONE;
    input->repeating = MENU_UP;
    input->typed = g_array_new(false, false, sizeof(Typed));
    input->typed_text = g_string_chunk_new(256);
    input->composition = g_string_new("");
    return input;
}

void input_destroy(Input *input)
{
    if (input->typing) SDL_StopTextInput();
    g_array_unref(input->typed);
    g_string_chunk_free(input->typed_text);
    g_string_free(input->composition, true);
    g_free(input);
}

static void set_switch(Input *input, int index, bool down)
{
    Switch *it = &input->switches[index];
    if (down != it->down && input->shift_use == SHIFT_UNSURE) input->shift_use = SHIFT_ALONE;
    if (down && !it->down) {
        it->pressed = true;
        input->device = index >= FIRST_PAD     ? DEVICE_PAD
                        : index >= FIRST_MOUSE ? DEVICE_MOUSE
                                               : DEVICE_KEYBOARD;
    }
    it->down = down;
    if (!down) it->ignored = false;
}

static bool acts_while_typing(SDL_Scancode key)
{
    return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_TAB ||
           key == SDL_SCANCODE_UP || key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_PAGEUP ||
           key == SDL_SCANCODE_PAGEDOWN || (key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12);
}

/* On a layout without Latin letters, a shortcut's key goes by its place. */
static SDL_Keycode latin_key(SDL_Keysym key)
{
    bool lettered = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return lettered && key.sym > SDLK_DELETE ? SDLK_a + (int)(key.scancode - SDL_SCANCODE_A) : key.sym;
}

/* The key that gives a slash with Shift, on a Latin layout that has no key for it: the colon of French, or
 * else the 7 of German and most others. */
static SDL_Scancode shifted_slash(void)
{
    if (SDL_GetScancodeFromKey(SDLK_SLASH) || !SDL_GetScancodeFromKey(SDLK_a)) return SDL_SCANCODE_UNKNOWN;
    SDL_Scancode colon = SDL_GetScancodeFromKey(SDLK_COLON);
    return colon ? colon : SDL_GetScancodeFromKey(SDLK_7);
}

static bool is_anything_down(const Input *input)
{
    for (int i = 0; i < SWITCH_COUNT; i++)
        if (input->switches[i].down) return true;
    return false;
}

static bool is_shift(int key)
{
    return key == SDL_SCANCODE_LSHIFT || key == SDL_SCANCODE_RSHIFT;
}

static void press_key(Input *input, SDL_Keysym key)
{
    SDL_Scancode slash = key.mod & KMOD_SHIFT ? shifted_slash() : SDL_SCANCODE_UNKNOWN;
    if (slash && key.scancode == slash) {
        input->switches[FIRST_KEY + SDL_SCANCODE_SLASH].pressed = true;
        input->shift_use = SHIFT_TYPED;
        return;
    }
    bool is_unsure = slash && !is_anything_down(input);
    set_switch(input, FIRST_KEY + key.scancode, true);
    if (is_shift(key.scancode)) input->shift_use = is_unsure ? SHIFT_UNSURE : SHIFT_ALONE;
}

static void read_key(Input *input, const SDL_KeyboardEvent *event)
{
    SDL_Keysym key = event->keysym;
    if (key.scancode == SDL_SCANCODE_KP_ENTER) key = (SDL_Keysym){SDL_SCANCODE_RETURN, SDLK_RETURN, key.mod};
    if (event->state == SDL_RELEASED) {
        set_switch(input, FIRST_KEY + key.scancode, false);
        input->shortcut = false;
        return;
    }
    if (input->composition->len) return;
    input->device = DEVICE_KEYBOARD;
    /* Control with Alt is AltGr on Windows, and writes. */
    input->shortcut = key.mod & (KMOD_CTRL | KMOD_GUI) && !(key.mod & KMOD_ALT);
    Typed typed = {.kind = TYPED_KEY, .key = latin_key(key), .control = input->shortcut};
    g_array_append_val(input->typed, typed);
    if (!event->repeat && (!input->typing || acts_while_typing(key.scancode))) press_key(input, key);
}

static void read_text(Input *input, const char *text)
{
    Typed typed = {.kind = TYPED_TEXT, .text = g_string_chunk_insert(input->typed_text, text)};
    /* On such a layout X11 sends the letter as well as the shortcut. */
    if (!input->shortcut || input->composition->len) g_array_append_val(input->typed, typed);
    g_string_truncate(input->composition, 0);
}

static void move_pointer(Input *input, int x, int y)
{
    if (input->window) input->pointer.at = window_to_pixels(input->window, (SDL_Point){x, y});
}

static void read_mouse_button(Input *input, const SDL_MouseButtonEvent *event)
{
    move_pointer(input, event->x, event->y);
    if (event->button >= MOUSE_CODE_COUNT) return;
    int index = FIRST_MOUSE + event->button;
    if (event->button == SDL_BUTTON_LEFT && event->state == SDL_RELEASED && !input->switches[index].ignored)
        input->pointer.released = true;
    set_switch(input, index, event->state == SDL_PRESSED);
}

/* True while it is pushed. */
static bool tilt(Stick *stick, SDL_Point at)
{
    bool pushed = hypot(at.x, at.y) > (stick->direction == DIR_NONE ? AXIS_ENGAGE : AXIS_RELEASE);
    *stick = (Stick){at, pushed ? direction_toward((Point){0, 0}, (Point){at.x, at.y}) : DIR_NONE};
    return pushed;
}

static void move_stick(Input *input, SDL_Point stick)
{
    bool pushed = tilt(&input->walk, stick);

    /* Menus take one of four directions. */
    bool across = abs(stick.x) > abs(stick.y);
    int way = across ? (stick.x < 0 ? STICK_LEFT : STICK_RIGHT) : (stick.y < 0 ? STICK_UP : STICK_DOWN);
    for (int i = 0; i < STICK_COUNT; i++) set_switch(input, FIRST_STICK + i, pushed && i == way);
}

static void pull_trigger(Input *input, int code, int value)
{
    bool was_down = input->switches[FIRST_PAD + code].down;
    set_switch(input, FIRST_PAD + code, value > (was_down ? AXIS_RELEASE : AXIS_ENGAGE));
}

static void read_axis(Input *input, int axis, int value)
{
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) move_stick(input, (SDL_Point){value, input->walk.at.y});
    if (axis == SDL_CONTROLLER_AXIS_LEFTY) move_stick(input, (SDL_Point){input->walk.at.x, value});
    if (axis == SDL_CONTROLLER_AXIS_RIGHTX) tilt(&input->aim, (SDL_Point){value, input->aim.at.y});
    if (axis == SDL_CONTROLLER_AXIS_RIGHTY) tilt(&input->aim, (SDL_Point){input->aim.at.x, value});
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) pull_trigger(input, PAD_LEFT_TRIGGER, value);
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) pull_trigger(input, PAD_RIGHT_TRIGGER, value);
}

void input_forget_pad(Input *input)
{
    move_stick(input, (SDL_Point){0, 0});
    tilt(&input->aim, (SDL_Point){0, 0});
    for (int i = FIRST_PAD; i < SWITCH_COUNT; i++) set_switch(input, i, false);
    if (input->has_keyboard && input->device == DEVICE_PAD) input->device = DEVICE_KEYBOARD;
}

void input_prefer_pad(Input *input)
{
    input->device = DEVICE_PAD;
}

static void stop_typing(Input *input)
{
    if (input->typing) SDL_StopTextInput();
    g_string_truncate(input->composition, 0);
    input->typing = false;
}

void input_set_keyboard(Input *input, bool has_it)
{
    input->has_keyboard = has_it;
    if (has_it) return;
    stop_typing(input);
    for (int i = FIRST_KEY; i < FIRST_PAD; i++) set_switch(input, i, false);
}

void input_take_event(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT: input->quit = true; break;
    case SDL_DROPFILE:
        input->dropped_file = g_string_chunk_insert(input->typed_text, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: read_key(input, &event->key); break;
    case SDL_TEXTINPUT: read_text(input, event->text.text); break;
    case SDL_TEXTEDITING: g_string_assign(input->composition, event->edit.text); break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        g_string_assign(input->composition, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
#endif
    case SDL_MOUSEMOTION:
        input->is_finger = event->motion.which == PAGE_FINGER;
        move_pointer(input, event->motion.x, event->motion.y);
        /* A window that opens under a resting mouse is told where it is, but nobody moved it. */
        if (!event->motion.xrel && !event->motion.yrel) break;
        input->pointer.moved = true;
        input->device = DEVICE_MOUSE;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: read_mouse_button(input, &event->button); break;
    case SDL_MOUSEWHEEL: input->pointer.wheel += event->wheel.y; break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button + 1 < PAD_LEFT_TRIGGER)
            set_switch(input, FIRST_PAD + event->cbutton.button + 1, event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION: read_axis(input, event->caxis.axis, event->caxis.value); break;
    default: break;
    }
}

static void forget_frame(Input *input)
{
    for (int i = 0; i < SWITCH_COUNT; i++) input->switches[i].pressed = false;
    input->pointer = (Pointer){.at = input->pointer.at};
    input->repeated = false;
    g_array_set_size(input->typed, 0);
}

void input_end_frame(Input *input, int64_t now)
{
    input->wants_any = false;
    for (Action action = MENU_UP; action <= MENU_RIGHT; action++) {
        if (!input_pressed(input, action)) continue;
        input->repeating = action;
        input->repeat_at = now + REPEAT_DELAY;
    }
    input->repeated = input_held(input, input->repeating) && now >= input->repeat_at;
    if (input->repeated) input->repeat_at = now + REPEAT_PERIOD;
}

void input_begin_frame(Input *input)
{
    forget_frame(input);
    input->quit = false;
    input->dropped_file = NULL;
    g_string_chunk_clear(input->typed_text);
    if (input->typing && !input->wants_text) stop_typing(input);
    if (input->has_keyboard)
        surround_offer_controls(input->wants_steering, input->typing ? input->field : (SDL_Rect){0});
    input->wants_text = input->wants_steering = false;
}

bool input_wants_quit(const Input *input)
{
    return input->quit;
}

const char *input_dropped_file(const Input *input)
{
    return input->dropped_file;
}

static Switch bound_switch(const Input *input, Action action, BindingSlot slot)
{
    int code = input->bindings.code[action][slot];
    return code > 0 && code < binding_code_count(slot) ? input->switches[first_switch[slot] + code]
                                                       : (Switch){0};
}

static Switch stick_switch(const Input *input, Action action)
{
    int way = (int)action - (action >= MENU_UP ? MENU_UP : ACTION_UP);
    return way < STICK_COUNT ? input->switches[FIRST_STICK + way] : (Switch){0};
}

static bool is_held(Switch it)
{
    return it.pressed || (it.down && !it.ignored);
}

bool input_pressed(const Input *input, Action action)
{
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++)
        if (bound_switch(input, action, slot).pressed) return true;
    return stick_switch(input, action).pressed || (input->repeated && action == input->repeating);
}

bool input_pressed_by_shift(const Input *input, Action action)
{
    for (BindingSlot slot = SLOT_KEY; slot <= SLOT_OTHER_KEY; slot++)
        if (is_shift(input->bindings.code[action][slot]) && bound_switch(input, action, slot).pressed)
            return true;
    return false;
}

ShiftUse input_shift_use(const Input *input)
{
    return input->shift_use;
}

bool input_held(const Input *input, Action action)
{
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++)
        if (is_held(bound_switch(input, action, slot))) return true;
    return is_held(stick_switch(input, action));
}

bool input_held_by_mouse(const Input *input, Action action)
{
    return is_held(bound_switch(input, action, SLOT_MOUSE));
}

static int walks(const Input *input, Action action)
{
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
        Switch it = bound_switch(input, action, slot);
        if (it.down || it.pressed) return 1;
    }
    return 0;
}

Direction input_direction(const Input *input)
{
    Point keys = {CELL * (walks(input, ACTION_RIGHT) - walks(input, ACTION_LEFT)),
                  CELL * (walks(input, ACTION_DOWN) - walks(input, ACTION_UP))};
    return keys.x || keys.y ? direction_toward((Point){0, 0}, keys) : input->walk.direction;
}

Direction input_aim(const Input *input)
{
    return input->aim.direction;
}

void input_set_origin(Input *input, SDL_Point origin)
{
    input->origin = origin;
}

Pointer input_pointer(const Input *input)
{
    Pointer pointer = input->pointer;
    Switch left = input->switches[FIRST_MOUSE + SDL_BUTTON_LEFT];
    pointer.at.x -= input->origin.x;
    pointer.at.y -= input->origin.y;
    pointer.pressed = left.pressed;
    pointer.held = is_held(left);
    return pointer;
}

void input_consume(Input *input)
{
    forget_frame(input);
    for (int i = 0; i < SWITCH_COUNT; i++) input->switches[i].ignored = input->switches[i].down;
}

Device input_device(const Input *input)
{
    return input->device;
}

bool input_shows_pad(const Input *input)
{
    return input->device == DEVICE_PAD || (input->device == DEVICE_MOUSE && input->is_finger);
}

const char *input_label(const Input *input, Action action)
{
    const int *code = input->bindings.code[action];
    if (input_shows_pad(input)) return binding_label(SLOT_PAD, code[SLOT_PAD]);
    BindingSlot slot = code[SLOT_KEY] ? SLOT_KEY : code[SLOT_OTHER_KEY] ? SLOT_OTHER_KEY : SLOT_MOUSE;
    return binding_label(slot, code[slot]);
}

Bindings *input_bindings(Input *input)
{
    return &input->bindings;
}

bool input_wants_any(const Input *input)
{
    return input->wants_any;
}

bool input_any_pressed(Input *input, BindingSlot *slot, int *code)
{
    input->wants_any = true;
    for (*slot = 0; *slot < SLOT_COUNT; (*slot)++)
        for (*code = 1; *code < binding_code_count(*slot); (*code)++)
            if (input->switches[first_switch[*slot] + *code].pressed) return true;
    return false;
}

void input_want_steering(Input *input)
{
    input->wants_steering = true;
}

void input_want_text(Input *input, SDL_Rect area)
{
    if (!input->has_keyboard) return;
    area.x += input->origin.x;
    area.y += input->origin.y;
    if (input->window) area = window_from_pixels(input->window, area);
    input->field = area;
    SDL_SetTextInputRect(&area);
    if (!input->typing) SDL_StartTextInput();
    input->typing = input->wants_text = true;
}

const Typed *input_typed(const Input *input, int *count)
{
    *count = (int)input->typed->len;
    return (const Typed *)(const void *)input->typed->data;
}

const char *input_composition(const Input *input)
{
    return input->composition->str;
}
