/* The parts of a Ui, from the bottom up. Each is changed only by its own file, and calls only those before
 * it; ui.c makes and frees them. */
#pragma once

#include "client/ui/widgets.h"
#include "common/i18n/translation.h"

/* words.c */
typedef struct {
    Translation *catalog;
    char chosen[sizeof((Settings){0}).language], language[WORD_BYTES_MAX];
    uint32_t skin_revision;
    GPtrArray *frame_strings;
} Words;

void words_begin(Ui *ui);
void words_end(Ui *ui);

/* Takes a string, and frees it when the frame ends. */
const char *ui_keep(Ui *ui, char *text);

/* ui_draw.c */
typedef struct {
    SDL_Renderer *renderer;
    Pictures *pictures;
    Fonts *fonts;
    double time;
    int scale;
    SDL_Rect screen, clip;
    SDL_Color palette[SWATCH_COUNT];
    uint32_t skin_revision;
    bool has_plain_font;
    int text_percent; /* the setting, or less while that would not fit */
    double fullness;  /* the most that anything has needed of its room in this frame */
} Surface;

void surface_begin(Ui *ui, SDL_Point size, double seconds);

/* A small triangle in the middle of the box, pointing along dx or dy. */
void ui_arrow(Ui *ui, SDL_Rect box, int dx, int dy, Colour colour);

/* ui_intent.c */
typedef struct {
    int inert;
    bool captured; /* by the keyboard on screen, which is open exactly then */
    bool taken[ACTION_COUNT], click_taken;
    Action clicked_hint, hinted; /* clicked in this frame, and pressed in the next; ACTION_COUNT for none */
} Intent;

void intent_begin(Ui *ui);
void intent_capture(Ui *ui, bool captured);
void intent_press_next(Ui *ui, Action action);

/* Whether widgets may act on input now. */
bool ui_listening(const Ui *ui);

/* As ui_take, even while input is captured. */
bool ui_take_press(Ui *ui, Action action);
SDL_Point ui_pointer(const Ui *ui);

/* ui_focus.c */
typedef struct {
    const char *page; /* interned; NULL for none */
    bool page_named;  /* in this frame */
    int index;
    GArray *boxes;      /* of SDL_Rect: this frame's widgets, in order */
    GHashTable *places; /* the index that each page was left at */
    bool typing, was_typing;
    bool dragging; /* the mouse went down on the focused widget, and is still down */
} Focus;

void focus_begin(Ui *ui);
void focus_end(Ui *ui);
void focus_move_to(Ui *ui, int index);

/* As ui_interact, but the mouse gives it the focus only by a click, and confirming is left to the caller. */
Interaction focus_add_field(Ui *ui, SDL_Rect box);

/* Keeps a passing mouse from taking the focus in the next frame. */
void focus_note_typing(Ui *ui);

/* widgets.c */
typedef struct {
    const char *text; /* NULL for none in this frame */
    SDL_Rect anchor;
} Tooltip;

void tooltip_end(Ui *ui);
SDL_Rect footer_draw(Ui *ui);
void hints_draw(Ui *ui, SDL_Rect box, const Hint *hints, int count);

/* widget_keyboard.c: the keyboard that a pad or a mouse types on. */
typedef struct {
    bool shift;
    int row, column;
    const char *preview; /* NULL unless its field was drawn in this frame */
} ScreenKeyboard;

void screen_keyboard_open(Ui *ui, const TextField *field);

/* Lets it type into a field. True when the player is done. */
bool screen_keyboard_edit(Ui *ui, TextField *field);

/* Without this in a frame, it closes. */
void screen_keyboard_preview(Ui *ui, const char *text);
void screen_keyboard_end(Ui *ui);

/* view_paint.c */
struct Element;
typedef struct {
    void (*paint)(void *context, const struct Element *element, SDL_Rect box);
    void *context;
} MapSource;

struct Ui {
    Input *input;
    Audio *audio;
    const Settings *settings;
    const Skin *skin;

    Words words;
    Surface surface;
    Intent intent;
    Focus focus;
    Tooltip tooltip;
    ScreenKeyboard keyboard;
    MapSource maps;
};
