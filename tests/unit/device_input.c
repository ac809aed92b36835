#include "client/device/devices.h"
#include "tests/support/suite.h"

enum { FRAME = 16000 };

static Devices *devices;

static Input *open_input(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Input *input = input_create(NULL);
    devices = devices_create();
    devices_add(devices, input, NO_DEVICE);
    return input;
}

static void close_input(Input *input)
{
    input_destroy(input);
    devices_destroy(devices);
    SDL_Quit();
}

static void send_key(SDL_Scancode key, bool down)
{
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}});
}

START_TEST(a_tap_within_one_frame_is_pressed_and_held_for_that_frame)
{
    Input *input = open_input();
    for (int down = 1; down >= 0; down--) {
        send_key(SDL_SCANCODE_E, down);
        send_key(SDL_SCANCODE_D, down);
    }
    devices_poll(devices, JOIN_BY_NOTHING, 0);
    ck_assert(input_pressed(input, ACTION_USE) && input_held(input, ACTION_USE));
    ck_assert_int_eq(input_direction(input), DIR_E);
    devices_poll(devices, JOIN_BY_NOTHING, FRAME);
    ck_assert(!input_pressed(input, ACTION_USE) && !input_held(input, ACTION_USE));
    ck_assert_int_eq(input_direction(input), DIR_NONE);
    close_input(input);
}
END_TEST

START_TEST(a_held_key_is_pressed_once_but_repeats_in_menus)
{
    Input *input = open_input();
    send_key(SDL_SCANCODE_DOWN, true);
    int walks = 0, steps = 0;
    for (int now = 0; now < G_USEC_PER_SEC; now += FRAME) {
        devices_poll(devices, JOIN_BY_NOTHING, now);
        ck_assert(input_held(input, ACTION_DOWN));
        walks += input_pressed(input, ACTION_DOWN);
        steps += input_pressed(input, MENU_DOWN);
        if (now < G_USEC_PER_SEC / 4) ck_assert_int_eq(steps, 1);
    }
    ck_assert_int_eq(walks, 1);
    ck_assert_int_gt(steps, 5);
    close_input(input);
}
END_TEST

START_TEST(a_consumed_key_counts_again_only_after_its_release)
{
    Input *input = open_input();
    send_key(SDL_SCANCODE_SPACE, true);
    devices_poll(devices, JOIN_BY_NOTHING, 0);
    input_consume(input);
    devices_poll(devices, JOIN_BY_NOTHING, FRAME);
    ck_assert(!input_held(input, ACTION_ATTACK));
    send_key(SDL_SCANCODE_SPACE, false);
    send_key(SDL_SCANCODE_SPACE, true);
    devices_poll(devices, JOIN_BY_NOTHING, 2 * FRAME);
    ck_assert(input_pressed(input, ACTION_ATTACK));
    close_input(input);
}
END_TEST

START_TEST(letters_are_no_actions_while_typing)
{
    Input *input = open_input();
    input_want_text(input, (SDL_Rect){0});
    send_key(SDL_SCANCODE_W, true);
    send_key(SDL_SCANCODE_ESCAPE, true);
    devices_poll(devices, JOIN_BY_NOTHING, 0);
    input_take_event(input, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "灯"}});
    int count;
    const Typed *typed = input_typed(input, &count);
    ck_assert_int_eq(count, 3);
    ck_assert_str_eq(typed[2].text, "灯");
    ck_assert_int_eq(input_direction(input), DIR_NONE);
    ck_assert(input_pressed(input, MENU_BACK));
    close_input(input);
}
END_TEST

START_TEST(a_shortcut_on_a_russian_layout_is_the_latin_one_and_types_nothing)
{
    Input *input = open_input();
    input_want_text(input, (SDL_Rect){0});
    SDL_Keysym em = {SDL_SCANCODE_V, 0x43c, KMOD_LCTRL};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = em}});
    devices_poll(devices, JOIN_BY_NOTHING, 0);
    input_take_event(input, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "м"}});
    int count;
    const Typed *typed = input_typed(input, &count);
    ck_assert_int_eq(count, 1);
    ck_assert(typed->control && typed->key == SDLK_v);
    close_input(input);
}
END_TEST

START_TEST(an_input_method_keeps_the_keys_it_uses)
{
    Input *input = open_input();
    input_want_text(input, (SDL_Rect){0});
    input_take_event(input, &(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "deng"}});
    send_key(SDL_SCANCODE_RETURN, true);
    devices_poll(devices, JOIN_BY_NOTHING, 0);
    ck_assert_str_eq(input_composition(input), "deng");
    ck_assert(!input_pressed(input, MENU_CONFIRM));
    close_input(input);
}
END_TEST

START_TEST(a_controller_works_from_when_it_is_plugged_in_until_it_is_pulled_out)
{
    Input *input = open_input();
    devices_poll(devices, JOIN_BY_NOTHING, 0);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    devices_poll(devices, JOIN_BY_NOTHING, 0);
    devices_poll(devices, JOIN_BY_NOTHING, 0);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -20000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -20000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 20000);
    devices_poll(devices, JOIN_BY_NOTHING, FRAME);
    ck_assert(input_pressed(input, ACTION_ATTACK));
    ck_assert_int_eq(input_direction(input), DIR_NW);
    ck_assert_int_eq(input_aim(input), DIR_E);
    ck_assert_str_eq(input_label(input, ACTION_ATTACK), "X");

    SDL_JoystickDetachVirtual(index);
    devices_poll(devices, JOIN_BY_NOTHING, 2 * FRAME);
    ck_assert(!input_held(input, ACTION_ATTACK));
    ck_assert_int_eq(input_direction(input), DIR_NONE);
    ck_assert_str_eq(input_label(input, ACTION_ATTACK), "Space");
    close_input(input);
}
END_TEST

/* sdl2-compat passes on no event from a pad that is not there. */
static SDL_JoystickID attach_pad(void)
{
    return SDL_JoystickGetDeviceInstanceID(
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_MAX, 0));
}

static SDL_JoystickID press_on_pad(SDL_JoystickID pad, SDL_GameControllerButton button, int seconds)
{
    for (int down = 1; down >= 0; down--)
        SDL_PushEvent(&(SDL_Event){.cbutton = {down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                               .which = pad, .button = button, .state = down}});
    return devices_poll(devices, JOIN_BY_ANY, (int64_t)seconds * G_USEC_PER_SEC);
}

START_TEST(start_joins_only_on_a_pad_that_a_lone_player_has_not_taken_up)
{
    Input *input = open_input();
    SDL_JoystickID pad = attach_pad();
    send_key(SDL_SCANCODE_W, true);
    ck_assert_int_eq(press_on_pad(pad, SDL_CONTROLLER_BUTTON_A, 0), NO_DEVICE);
    ck_assert_int_eq(press_on_pad(pad, SDL_CONTROLLER_BUTTON_START, 1), pad);
    ck_assert(!input_pressed(input, ACTION_PAUSE));

    press_on_pad(pad, SDL_CONTROLLER_BUTTON_A, 10);
    ck_assert_int_eq(press_on_pad(pad, SDL_CONTROLLER_BUTTON_START, 11), NO_DEVICE);
    ck_assert(input_pressed(input, ACTION_PAUSE));
    close_input(input);
}
END_TEST

START_TEST(the_keyboard_joins_a_player_who_has_a_pad_and_then_each_hears_only_their_own)
{
    Input *first = open_input(), *second = input_create(NULL);
    SDL_JoystickID pad = attach_pad(), spare = attach_pad();
    press_on_pad(pad, SDL_CONTROLLER_BUTTON_A, 0);
    send_key(SDL_SCANCODE_RETURN, true);
    ck_assert_int_eq(devices_poll(devices, JOIN_BY_ANY, 0), THE_KEYBOARD);
    devices_add(devices, second, THE_KEYBOARD);
    devices_poll(devices, JOIN_BY_ANY, 0);

    send_key(SDL_SCANCODE_SPACE, true);
    press_on_pad(pad, SDL_CONTROLLER_BUTTON_B, 1);
    ck_assert(input_pressed(first, ACTION_DODGE) && !input_pressed(first, ACTION_ATTACK));
    ck_assert(input_pressed(second, ACTION_ATTACK) && !input_pressed(second, ACTION_DODGE));
    press_on_pad(spare, SDL_CONTROLLER_BUTTON_B, 2);
    ck_assert(!input_pressed(first, ACTION_DODGE) && !input_pressed(second, ACTION_DODGE));
    input_destroy(second);
    close_input(first);
}
END_TEST

START_TEST(binding_a_key_that_is_taken_swaps_the_two)
{
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, ACTION_USE, SLOT_KEY, SDL_SCANCODE_J);
    ck_assert_int_eq(bindings.code[ACTION_USE][SLOT_KEY], SDL_SCANCODE_J);
    ck_assert_int_eq(bindings.code[ACTION_ATTACK][SLOT_OTHER_KEY], SDL_SCANCODE_E);
}
END_TEST

START_TEST(every_default_binding_reads_back_from_its_name)
{
    Bindings bindings = bindings_default();
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++)
            ck_assert_int_eq(binding_parse(slot, binding_id(slot, bindings.code[action][slot])),
                             bindings.code[action][slot]);
    ck_assert_int_eq(binding_parse(SLOT_PAD, "Z"), -1);
}
END_TEST

SUITE(start_joins_only_on_a_pad_that_a_lone_player_has_not_taken_up,
      the_keyboard_joins_a_player_who_has_a_pad_and_then_each_hears_only_their_own,
      a_shortcut_on_a_russian_layout_is_the_latin_one_and_types_nothing,
      a_tap_within_one_frame_is_pressed_and_held_for_that_frame,
      a_held_key_is_pressed_once_but_repeats_in_menus, a_consumed_key_counts_again_only_after_its_release,
      letters_are_no_actions_while_typing, an_input_method_keeps_the_keys_it_uses,
      a_controller_works_from_when_it_is_plugged_in_until_it_is_pulled_out,
      binding_a_key_that_is_taken_swaps_the_two, every_default_binding_reads_back_from_its_name)
