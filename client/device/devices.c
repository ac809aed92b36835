#include "client/device/devices.h"

#include "common/base/each.h"

/* Two devices that are used within this time are in the hands of two people. */
enum { AT_ONCE_MICROSECONDS = 3 * G_USEC_PER_SEC };

typedef struct {
    Input *input;
    DeviceId device;
} Holder;

typedef struct {
    DeviceId device;
    int64_t at;
} Use;

struct Devices {
    GPtrArray *pads;
    GArray *holders;
    Use last, before; /* by someone who plays alone; of two different devices */
};

Devices *devices_create(void)
{
    Devices *devices = g_new(Devices, 1);
    *devices = (Devices){g_ptr_array_new_with_free_func((GDestroyNotify)SDL_GameControllerClose),
                         g_array_new(false, false, sizeof(Holder)),
                         {NO_DEVICE},
                         {NO_DEVICE}};
    /* Without controllers the game still plays. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput();
    return devices;
}

void devices_destroy(Devices *devices)
{
    g_ptr_array_unref(devices->pads);
    g_array_unref(devices->holders);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    g_free(devices);
}

static Holder *first(const Devices *devices)
{
    return &g_array_index(devices->holders, Holder, 0);
}

static bool has_company(const Devices *devices)
{
    return devices->holders->len > 1;
}

static Holder *holder_of(const Devices *devices, DeviceId device)
{
    FOR_EACH_VALUE (Holder, holder, devices->holders)
        if (holder->device == device) return holder;
    return NULL;
}

/* NULL for a spare pad. */
static Input *input_of(const Devices *devices, DeviceId device)
{
    const Holder *holder = has_company(devices) ? holder_of(devices, device) : first(devices);
    return holder ? holder->input : device == THE_KEYBOARD ? first(devices)->input : NULL;
}

/* Tells each input what it has now. */
static void hand_out(const Devices *devices)
{
    FOR_EACH_VALUE (Holder, holder, devices->holders) {
        input_set_keyboard(holder->input, holder->input == input_of(devices, THE_KEYBOARD));
        if (holder->device == THE_KEYBOARD) input_forget_pad(holder->input);
        if (holder->device >= 0) input_prefer_pad(holder->input);
    }
}

/* What the lone player goes on with, if someone else has taken up `device`; NO_DEVICE if it is their own. */
static DeviceId kept_beside(const Devices *devices, DeviceId device)
{
    if (devices->last.device != device) return devices->last.device;
    return devices->last.at - devices->before.at < AT_ONCE_MICROSECONDS ? devices->before.device : NO_DEVICE;
}

void devices_add(Devices *devices, Input *input, DeviceId device)
{
    if (devices->holders->len == 1) {
        first(devices)->device = kept_beside(devices, device);
        input_forget_pad(first(devices)->input);
    }
    g_array_append_val(devices->holders, ((Holder){input, device}));
    hand_out(devices);
}

void devices_remove(Devices *devices, Input *input)
{
    for (guint i = devices->holders->len; i-- > 0;)
        if (g_array_index(devices->holders, Holder, i).input == input)
            g_array_remove_index(devices->holders, i);
    if (!devices->holders->len) return;
    devices->last.device = first(devices)->device;
    devices->before.device = NO_DEVICE;
    hand_out(devices);
}

/* False when nobody is waiting for one. */
static bool replace_lost_pad(const Devices *devices, DeviceId device)
{
    Holder *waiting = has_company(devices) ? holder_of(devices, NO_DEVICE) : NULL;
    if (!waiting) return false;
    waiting->device = device;
    hand_out(devices);
    return true;
}

static void plug_in(Devices *devices, int index)
{
    DeviceId device = SDL_JoystickGetDeviceInstanceID(index);
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(device) ? NULL : SDL_GameControllerOpen(index);
    if (!pad) return;
    g_ptr_array_add(devices->pads, pad);
    replace_lost_pad(devices, device);
}

static void pull_out(Devices *devices, DeviceId device)
{
    g_ptr_array_remove(devices->pads, SDL_GameControllerFromInstanceID(device));
    if (input_of(devices, device)) input_forget_pad(input_of(devices, device));
    if (holder_of(devices, device)) holder_of(devices, device)->device = NO_DEVICE;
    if (devices->before.device == device) devices->before.device = NO_DEVICE;
    if (devices->last.device == device) devices->last.device = NO_DEVICE;
}

/* NO_DEVICE for what concerns the window. */
static DeviceId source_of(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERAXISMOTION) return event->caxis.which;
    if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP)
        return event->cbutton.which;
    return event->type >= SDL_KEYDOWN && event->type <= SDL_MOUSEWHEEL ? THE_KEYBOARD : NO_DEVICE;
}

static void note_use(Devices *devices, const SDL_Event *event, int64_t now)
{
    bool deliberate = event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
                      event->type == SDL_CONTROLLERBUTTONDOWN ||
                      (event->type == SDL_CONTROLLERAXISMOTION && abs(event->caxis.value) > AXIS_ENGAGE);
    if (!deliberate) return;
    if (devices->last.device != source_of(event)) devices->before = devices->last;
    devices->last = (Use){source_of(event), now};
}

static bool is_spare(const Devices *devices, DeviceId device)
{
    return has_company(devices) ? !holder_of(devices, device) : kept_beside(devices, device) != NO_DEVICE;
}

static bool is_join_press(const SDL_Event *event, Joining joining)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN)
        return joining != JOIN_BY_NOTHING && event->cbutton.button == SDL_CONTROLLER_BUTTON_START;
    return joining == JOIN_BY_ANY && event->type == SDL_KEYDOWN && !event->key.repeat &&
           event->key.keysym.scancode == SDL_SCANCODE_RETURN;
}

DeviceId devices_poll(Devices *devices, Joining joining, int64_t now_microseconds)
{
    DeviceId newcomer = NO_DEVICE;
    if (input_wants_any(first(devices)->input)) joining = JOIN_BY_NOTHING;
    FOR_EACH_VALUE (Holder, holder, devices->holders) input_begin_frame(holder->input);
    /* What comes after a join waits for the next frame, by when the device has its player. */
    for (SDL_Event event; newcomer == NO_DEVICE && SDL_PollEvent(&event);) {
        DeviceId source = source_of(&event);
        Input *input = source == NO_DEVICE ? first(devices)->input : input_of(devices, source);
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            plug_in(devices, event.cdevice.which);
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            pull_out(devices, event.cdevice.which);
        } else if (is_join_press(&event, joining) && is_spare(devices, source)) {
            if (!replace_lost_pad(devices, source)) newcomer = source;
        } else if (input) {
            note_use(devices, &event, now_microseconds);
            input_take_event(input, &event);
        }
    }
    FOR_EACH_VALUE (Holder, holder, devices->holders) input_end_frame(holder->input, now_microseconds);
    return newcomer;
}

bool devices_is_unplugged(const Devices *devices, const Input *input)
{
    FOR_EACH_VALUE (Holder, holder, devices->holders)
        if (holder->input == input) return has_company(devices) && holder->device == NO_DEVICE;
    return false;
}

bool devices_has_spare_pad(const Devices *devices)
{
    FOR_EACH (SDL_GameController, pad, devices->pads) {
        DeviceId device = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad));
        if (is_spare(devices, device) && device != devices->last.device) return true;
    }
    return false;
}
