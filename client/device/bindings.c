#include "client/device/bindings.h"

#include <SDL.h>
#include <glib.h>

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) (SDL_CONTROLLER_BUTTON_##name + 1)

static const struct {
    const char *id;
    int code[SLOT_COUNT];
} actions[ACTION_COUNT] = {
    [ACTION_UP] = {"up", {KEY(W), KEY(UP)}},
    [ACTION_DOWN] = {"down", {KEY(S), KEY(DOWN)}},
    [ACTION_LEFT] = {"left", {KEY(A), KEY(LEFT)}},
    [ACTION_RIGHT] = {"right", {KEY(D), KEY(RIGHT)}},
    [ACTION_WALK_TO_POINTER] = {"walkToPointer", {0, 0, SDL_BUTTON_RIGHT, 0}},
    [ACTION_USE] = {"use", {KEY(E), KEY(RETURN), 0, PAD(A)}},
    [ACTION_ATTACK] = {"attack", {KEY(SPACE), KEY(J), SDL_BUTTON_LEFT, PAD(X)}},
    [ACTION_DODGE] = {"dodge", {KEY(LSHIFT), KEY(RSHIFT), SDL_BUTTON_MIDDLE, PAD(B)}},
    [ACTION_SKILL_1] = {"skill1", {KEY(1), 0, 0, PAD(LEFTSHOULDER)}},
    [ACTION_SKILL_2] = {"skill2", {KEY(2), 0, 0, PAD(RIGHTSHOULDER)}},
    [ACTION_SKILL_3] = {"skill3", {KEY(3), 0, 0, PAD_LEFT_TRIGGER}},
    [ACTION_SKILL_4] = {"skill4", {KEY(4), 0, 0, PAD_RIGHT_TRIGGER}},
    [ACTION_QUICK_USE] = {"quickUse", {KEY(Q), 0, 0, PAD(DPAD_UP)}},
    [ACTION_TOOL] = {"tool", {KEY(F), 0, 0, PAD(DPAD_DOWN)}},
    [ACTION_NEXT_TOOL] = {"nextTool", {KEY(R)}},
    [ACTION_BAG] = {"bag", {KEY(I), KEY(B), 0, PAD(Y)}},
    [ACTION_SKILLS] = {"skills", {KEY(K)}},
    [ACTION_JOURNAL] = {"journal", {KEY(L), 0, 0, PAD(BACK)}},
    [ACTION_MAP] = {"map", {KEY(M), 0, 0, PAD(DPAD_RIGHT)}},
    [ACTION_HISTORY] = {"history", {KEY(H), 0, 0, PAD(DPAD_LEFT)}},
    [ACTION_PAUSE] = {"pause", {KEY(ESCAPE), 0, 0, PAD(START)}},
    [ACTION_CHAT] = {"chat", {KEY(T), 0, 0, PAD(LEFTSTICK)}},
    [ACTION_CHAT_COMMAND] = {"chatCommand", {KEY(SLASH), KEY(KP_DIVIDE)}},
    [ACTION_MARKER] = {"marker", {KEY(G), 0, 0, PAD(RIGHTSTICK)}},
    [ACTION_ADMIT] = {"admit", {KEY(F2)}},
    [ACTION_DENY] = {"deny", {KEY(F4)}},
    [ACTION_CONSOLE] = {"console", {KEY(F1), KEY(GRAVE)}},
    [ACTION_INSPECT] = {"inspect", {KEY(F3)}},
    [ACTION_FULLSCREEN] = {"fullscreen", {KEY(F11)}},
    [ACTION_SCREENSHOT] = {"screenshot", {KEY(F12)}},
    [MENU_UP] = {"", {KEY(UP), KEY(W), 0, PAD(DPAD_UP)}},
    [MENU_DOWN] = {"", {KEY(DOWN), KEY(S), 0, PAD(DPAD_DOWN)}},
    [MENU_LEFT] = {"", {KEY(LEFT), KEY(A), 0, PAD(DPAD_LEFT)}},
    [MENU_RIGHT] = {"", {KEY(RIGHT), KEY(D), 0, PAD(DPAD_RIGHT)}},
    [MENU_CONFIRM] = {"", {KEY(RETURN), KEY(SPACE), 0, PAD(A)}},
    [MENU_BACK] = {"", {KEY(ESCAPE), 0, 0, PAD(B)}},
    [MENU_PREVIOUS_TAB] = {"", {KEY(Q), KEY(PAGEUP), 0, PAD(LEFTSHOULDER)}},
    [MENU_NEXT_TAB] = {"", {KEY(TAB), KEY(PAGEDOWN), 0, PAD(RIGHTSHOULDER)}},
    [MENU_SECOND] = {"", {KEY(X), KEY(DELETE), 0, PAD(X)}},
    [MENU_THIRD] = {"", {KEY(C), 0, 0, PAD(Y)}},
};

static const char *const mouse_names[MOUSE_CODE_COUNT] = {"", "LMB", "MMB", "RMB", "M4", "M5"};

static const char *const pad_names[PAD_CODE_COUNT] = {
    [PAD(A)] = "A",
    [PAD(B)] = "B",
    [PAD(X)] = "X",
    [PAD(Y)] = "Y",
    [PAD(BACK)] = "Back",
    [PAD(GUIDE)] = "Guide",
    [PAD(START)] = "Start",
    [PAD(LEFTSTICK)] = "LS",
    [PAD(RIGHTSTICK)] = "RS",
    [PAD(LEFTSHOULDER)] = "LB",
    [PAD(RIGHTSHOULDER)] = "RB",
    [PAD(DPAD_UP)] = "↑",
    [PAD(DPAD_DOWN)] = "↓",
    [PAD(DPAD_LEFT)] = "←",
    [PAD(DPAD_RIGHT)] = "→",
    [PAD(MISC1)] = "Share",
    [PAD(PADDLE1)] = "P1",
    [PAD(PADDLE2)] = "P2",
    [PAD(PADDLE3)] = "P3",
    [PAD(PADDLE4)] = "P4",
    [PAD(TOUCHPAD)] = "Touch",
    [PAD_LEFT_TRIGGER] = "LT",
    [PAD_RIGHT_TRIGGER] = "RT",
};

/* Where SDL's own name is too long for a key cap. */
static const char *const short_key_names[SDL_NUM_SCANCODES] = {
    [KEY(RETURN)] = "Enter", [KEY(ESCAPE)] = "Esc",    [KEY(LSHIFT)] = "Shift", [KEY(RSHIFT)] = "R Shift",
    [KEY(LCTRL)] = "Ctrl",   [KEY(RCTRL)] = "R Ctrl",  [KEY(LALT)] = "Alt",     [KEY(RALT)] = "R Alt",
    [KEY(UP)] = "↑",         [KEY(DOWN)] = "↓",        [KEY(LEFT)] = "←",       [KEY(RIGHT)] = "→",
    [KEY(PAGEUP)] = "PgUp",  [KEY(PAGEDOWN)] = "PgDn", [KEY(DELETE)] = "Del",   [KEY(KP_DIVIDE)] = "Num /",
};

Bindings bindings_default(void)
{
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings.code[action], actions[action].code, sizeof actions[action].code);
    return bindings;
}

static bool is_key(BindingSlot slot)
{
    return slot == SLOT_KEY || slot == SLOT_OTHER_KEY;
}

bool binding_slots_alike(BindingSlot a, BindingSlot b)
{
    return a == b || (is_key(a) && is_key(b));
}

void bindings_assign(Bindings *bindings, Action action, BindingSlot slot, int code)
{
    int replaced = bindings->code[action][slot];
    for (Action other = 0; code && other < ACTION_REBINDABLE_COUNT; other++)
        for (BindingSlot its = 0; its < SLOT_COUNT; its++)
            if (binding_slots_alike(its, slot) && bindings->code[other][its] == code)
                bindings->code[other][its] = replaced;
    bindings->code[action][slot] = code;
}

const char *action_id(Action action)
{
    return actions[action].id;
}

Action action_parse(const char *id)
{
    for (Action action = 0; action < ACTION_REBINDABLE_COUNT; action++)
        if (g_str_equal(id, actions[action].id)) return action;
    return ACTION_COUNT;
}

int binding_code_count(BindingSlot slot)
{
    return is_key(slot) ? SDL_NUM_SCANCODES : slot == SLOT_MOUSE ? MOUSE_CODE_COUNT : PAD_CODE_COUNT;
}

const char *binding_id(BindingSlot slot, int code)
{
    if (code <= 0 || code >= binding_code_count(slot)) return "";
    if (is_key(slot)) return SDL_GetScancodeName((SDL_Scancode)code);
    const char *name = slot == SLOT_MOUSE ? mouse_names[code] : pad_names[code];
    return name ? name : "";
}

int binding_parse(BindingSlot slot, const char *id)
{
    for (int code = 0; code < binding_code_count(slot); code++)
        if (g_ascii_strcasecmp(binding_id(slot, code), id) == 0) return code;
    return -1;
}

const char *binding_label(BindingSlot slot, int code)
{
    const char *id = binding_id(slot, code);
    if (!is_key(slot) || !*id) return id;
    if (short_key_names[code]) return short_key_names[code];
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
    return *name ? g_intern_string(name) : id;
}
