/* Which key, mouse button or controller button stands for which action. Plain values: copy them freely. */
#pragma once

#include <stdbool.h>

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_WALK_TO_POINTER,
    ACTION_USE,
    ACTION_ATTACK,
    ACTION_DODGE,
    ACTION_SKILL_1,
    ACTION_SKILL_2,
    ACTION_SKILL_3,
    ACTION_SKILL_4,
    ACTION_QUICK_USE,
    ACTION_TOOL,
    ACTION_NEXT_TOOL,
    ACTION_BAG,
    ACTION_SKILLS,
    ACTION_JOURNAL,
    ACTION_MAP,
    ACTION_HISTORY,
    ACTION_PAUSE,
    ACTION_CHAT,
    ACTION_CHAT_COMMAND,
    ACTION_MARKER,
    ACTION_ADMIT,
    ACTION_DENY,
    ACTION_CONSOLE,
    ACTION_INSPECT,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,
    ACTION_REBINDABLE_COUNT,
    /* These are fixed, so that no choice of keys can lock a player out of the menus. Directions repeat. */
    MENU_UP = ACTION_REBINDABLE_COUNT,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_CONFIRM,      /* Enter, Space; A */
    MENU_BACK,         /* Escape; B */
    MENU_PREVIOUS_TAB, /* Q, Page Up; left shoulder */
    MENU_NEXT_TAB,     /* Tab, Page Down; right shoulder */
    MENU_SECOND,       /* X, Delete; X */
    MENU_THIRD,        /* C; Y */
    ACTION_COUNT
} Action;

typedef enum { SLOT_KEY, SLOT_OTHER_KEY, SLOT_MOUSE, SLOT_PAD, SLOT_COUNT } BindingSlot;

/* A controller's code is its SDL button plus one, or one of these. */
enum { PAD_LEFT_TRIGGER = 30, PAD_RIGHT_TRIGGER, PAD_CODE_COUNT };
enum { MOUSE_CODE_COUNT = 6 };

typedef struct {
    int code[ACTION_COUNT][SLOT_COUNT]; /* a scancode, a mouse button or a controller's code; 0 for none */
} Bindings;

Bindings bindings_default(void);

/* Whether a code means the same key or button in both. */
bool binding_slots_alike(BindingSlot a, BindingSlot b);

/* An action that had this code gets the one it replaces, so that no press means two things. */
void bindings_assign(Bindings *bindings, Action action, BindingSlot slot, int code);

/* A rebindable action's name in the settings file: "up", "skill1". */
const char *action_id(Action action);

/* ACTION_COUNT for a name that is none of theirs. */
Action action_parse(const char *id);

/* Every code of that slot is below this. */
int binding_code_count(BindingSlot slot);

/* A code's name in the settings file, "" for none, and back again. An unknown name gives -1. */
const char *binding_id(BindingSlot slot, int code);
int binding_parse(BindingSlot slot, const char *id);

/* What is printed on it in this keyboard's layout: "E", "Shift", "LMB", "RB"; "" for none. Never freed. */
const char *binding_label(BindingSlot slot, int code);
