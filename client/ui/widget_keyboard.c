/* The keyboard on screen, for a player who has only a pad or a mouse. It has all of printable ASCII. */
#include "client/ui/ui_state.h"

enum { COLUMNS = 12, LETTER_ROWS = 4, KEY_WIDTH = 24 };

typedef enum { WIDE_SHIFT, WIDE_SPACE, WIDE_ERASE, WIDE_PASTE, WIDE_CLOSE, WIDE_DONE, WIDE_COUNT } WideKey;
enum { WIDE_COLUMNS = COLUMNS / WIDE_COUNT };

static const char LETTERS[2][LETTER_ROWS][COLUMNS + 1] = {
    {"1234567890-=", "qwertyuiop[]", "asdfghjkl:'#", "zxcvbnm,./\\`"},
    {"!@#$%^&*()_+", "QWERTYUIOP{}", "ASDFGHJKL;\"~", "ZXCVBNM<>?|`"},
};

/* A row of preview lies above the keys. */
static SDL_Rect keys_area(const Ui *ui)
{
    SDL_Rect screen = rect_inset(ui_screen(ui), 0, ui_row(ui) + UI_BORDER + UI_GAP);
    int height = (LETTER_ROWS + 1) * ui_row(ui);
    return rect_centred(cut_bottom(&screen, height), COLUMNS * KEY_WIDTH, height);
}

static void move(Ui *ui, ScreenKeyboard *keyboard)
{
    int dx = ui_take_press(ui, MENU_RIGHT) - ui_take_press(ui, MENU_LEFT);
    int dy = ui_take_press(ui, MENU_DOWN) - ui_take_press(ui, MENU_UP);
    if (keyboard->row == LETTER_ROWS) dx *= WIDE_COLUMNS;
    keyboard->column = (keyboard->column + dx + COLUMNS) % COLUMNS;
    keyboard->row = (keyboard->row + dy + LETTER_ROWS + 1) % (LETTER_ROWS + 1);
    if (dx || dy) ui_sound(ui, "ui_move");
}

/* True when a key is clicked. A click elsewhere closes the keyboard. */
static bool point(Ui *ui, ScreenKeyboard *keyboard)
{
    Pointer pointer = input_pointer(ui->input);
    SDL_Point at = ui_pointer(ui);
    SDL_Rect keys = keys_area(ui);
    if (!pointer.moved && !pointer.pressed) return false;
    if (!SDL_PointInRect(&at, &keys)) {
        intent_capture(ui, !pointer.pressed);
        return false;
    }
    keyboard->row = (at.y - keys.y) / ui_row(ui);
    keyboard->column = (at.x - keys.x) / KEY_WIDTH;
    return pointer.pressed;
}

/* True for Done. */
static bool press(Ui *ui, ScreenKeyboard *keyboard, TextField *field)
{
    if (keyboard->row < LETTER_ROWS) {
        text_field_insert(field, (char[]){LETTERS[keyboard->shift][keyboard->row][keyboard->column], '\0'});
        keyboard->shift = false;
        return false;
    }
    WideKey key = (WideKey)(keyboard->column / WIDE_COLUMNS);
    if (key == WIDE_SHIFT) keyboard->shift ^= true;
    if (key == WIDE_SPACE) text_field_insert(field, " ");
    if (key == WIDE_ERASE) text_field_backspace(field);
    if (key == WIDE_PASTE) text_field_paste(field);
    if (key == WIDE_CLOSE) intent_capture(ui, false);
    return key == WIDE_DONE;
}

void screen_keyboard_open(Ui *ui, const TextField *field)
{
    ui->keyboard = (ScreenKeyboard){.shift = !*field->text && !field->secret, .row = 1};
    intent_capture(ui, true);
    ui_sound(ui, "ui_confirm");
}

void screen_keyboard_preview(Ui *ui, const char *text)
{
    ui->keyboard.preview = text;
}

bool screen_keyboard_edit(Ui *ui, TextField *field)
{
    ScreenKeyboard *keyboard = &ui->keyboard;
    move(ui, keyboard);
    if (ui_take_press(ui, MENU_SECOND)) text_field_backspace(field);
    if (ui_take_press(ui, MENU_THIRD)) keyboard->shift ^= true;
    bool pressed = point(ui, keyboard) || ui_take_press(ui, MENU_CONFIRM);
    if (pressed) ui_sound(ui, "text");
    bool done = (pressed && press(ui, keyboard, field)) || ui_take_press(ui, ACTION_PAUSE);
    if (done || ui_take_press(ui, MENU_BACK)) intent_capture(ui, false);
    if (!ui->intent.captured) input_consume(ui->input);
    return done;
}

static void draw_key(Ui *ui, SDL_Rect box, const char *label, bool focused)
{
    ui_frame(ui, box, focused ? "ui/button_focus" : "ui/button");
    ui_label(ui, rect_inset(box, UI_GAP, 0), label, (Look){.align = ALIGN_CENTRE});
}

void screen_keyboard_end(Ui *ui)
{
    ScreenKeyboard *keyboard = &ui->keyboard;
    const char *preview = g_steal_pointer(&keyboard->preview);
    if (!preview) intent_capture(ui, false);
    if (!ui->intent.captured) return;
    int row = ui_row(ui);
    SDL_Rect area = keys_area(ui), whole = {area.x, area.y - row, area.w, area.h + row};
    ui_dim(ui);
    ui_panel(ui, rect_inset(whole, -UI_BORDER, -UI_BORDER));
    ui_label(ui, cut_top(&whole, row), ui_format(ui, "%s_", preview),
             (Look){.colour = COLOUR_ACCENT, .align = ALIGN_CENTRE});

    for (int y = 0; y < LETTER_ROWS; y++) {
        SDL_Rect keys = cut_top(&area, row);
        for (int x = 0; x < COLUMNS; x++)
            draw_key(ui, cut_left(&keys, KEY_WIDTH), (char[]){LETTERS[keyboard->shift][y][x], '\0'},
                     keyboard->row == y && keyboard->column == x);
    }
    const char *const wide[WIDE_COUNT] = {tr(ui, "Shift"), tr(ui, "Space"), tr(ui, "Erase"),
                                          tr(ui, "Paste"), tr(ui, "Close"), tr(ui, "Done")};
    for (int key = 0; key < WIDE_COUNT; key++)
        draw_key(ui, cut_left(&area, KEY_WIDTH * WIDE_COLUMNS), wide[key],
                 keyboard->row == LETTER_ROWS && keyboard->column / WIDE_COLUMNS == key);

    const Hint hints[] = {{MENU_SECOND, wide[WIDE_ERASE]},
                          {MENU_THIRD, wide[WIDE_SHIFT]},
                          {ACTION_PAUSE, wide[WIDE_DONE]},
                          {MENU_BACK, wide[WIDE_CLOSE]}};
    if (ui_pad_in_use(ui)) hints_draw(ui, footer_draw(ui), hints, G_N_ELEMENTS(hints));
}
