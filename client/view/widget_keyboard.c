/* The keyboard on screen, for a player who has only a pad. It has all of printable ASCII. */
#include "client/view/ui_state.h"

enum { COLUMNS = 12, LETTER_ROWS = 4, KEY_WIDTH = 22 };

typedef enum { WIDE_SHIFT, WIDE_SPACE, WIDE_PASTE, WIDE_DONE, WIDE_COUNT } WideKey;

static const char LETTERS[2][LETTER_ROWS][COLUMNS + 1] = {
    {"1234567890-=", "qwertyuiop[]", "asdfghjkl:'#", "zxcvbnm,./\\`"},
    {"!@#$%^&*()_+", "QWERTYUIOP{}", "ASDFGHJKL;\"~", "ZXCVBNM<>?|`"},
};

static WideKey wide_key(const PadKeyboard *keyboard)
{
    return (WideKey)(keyboard->column * WIDE_COUNT / COLUMNS);
}

static void move(Ui *ui, PadKeyboard *keyboard)
{
    int dx = ui_take_press(ui, MENU_RIGHT) - ui_take_press(ui, MENU_LEFT);
    int dy = ui_take_press(ui, MENU_DOWN) - ui_take_press(ui, MENU_UP);
    if (keyboard->row == LETTER_ROWS) dx *= COLUMNS / WIDE_COUNT;
    keyboard->column = (keyboard->column + dx + COLUMNS) % COLUMNS;
    keyboard->row = (keyboard->row + dy + LETTER_ROWS + 1) % (LETTER_ROWS + 1);
    if (dx || dy) ui_sound(ui, "ui_move");
}

/* True for Done. */
static bool press(PadKeyboard *keyboard, Field *field)
{
    if (keyboard->row < LETTER_ROWS) {
        field_insert(field, (char[]){LETTERS[keyboard->shift][keyboard->row][keyboard->column], '\0'});
        keyboard->shift = false;
        return false;
    }
    WideKey key = wide_key(keyboard);
    if (key == WIDE_SHIFT) keyboard->shift ^= true;
    if (key == WIDE_SPACE) field_insert(field, " ");
    if (key == WIDE_PASTE) field_paste(field);
    return key == WIDE_DONE;
}

bool pad_keyboard_edit(Ui *ui, Field *field)
{
    PadKeyboard *keyboard = &ui->keyboard;
    move(ui, keyboard);
    if (ui_take_press(ui, MENU_SECOND)) field_backspace(field);
    if (ui_take_press(ui, MENU_THIRD)) keyboard->shift ^= true;
    bool pressed = ui_take_press(ui, MENU_CONFIRM);
    if (pressed) ui_sound(ui, "text");
    bool done = (pressed && press(keyboard, field)) || ui_take_press(ui, ACTION_PAUSE);
    if (done || ui_take_press(ui, MENU_BACK)) {
        keyboard->open = false;
        input_consume(ui->input);
    }
    return done;
}

static void draw_key(Ui *ui, SDL_Rect box, const char *label, bool focused)
{
    ui_frame(ui, box, focused ? "ui/button_focus" : "ui/button");
    ui_label(ui, rect_inset(box, 2, 0), label, (Look){.align = ALIGN_CENTRE});
}

void pad_keyboard_draw(Ui *ui)
{
    PadKeyboard *keyboard = &ui->keyboard;
    int row = ui_row(ui), height = (LETTER_ROWS + 3) * row + 2 * UI_BORDER + UI_GAP;
    SDL_Rect screen = rect_inset(ui->screen, 0, UI_BORDER);
    ui_fill(ui, ui->screen, (SDL_Color){0x1b, 0x15, 0x28, 0x90});
    SDL_Rect area =
        ui_panel(ui, rect_centred(cut_bottom(&screen, height), COLUMNS * KEY_WIDTH + 2 * UI_BORDER, height));
    ui_label(ui, cut_top(&area, row), ui_format(ui, "%s_", keyboard->preview),
             (Look){.colour = COLOUR_GOLD, .align = ALIGN_CENTRE});

    for (int y = 0; y < LETTER_ROWS; y++) {
        SDL_Rect keys = cut_top(&area, row);
        for (int x = 0; x < COLUMNS; x++)
            draw_key(ui, cut_left(&keys, KEY_WIDTH), (char[]){LETTERS[keyboard->shift][y][x], '\0'},
                     keyboard->row == y && keyboard->column == x);
    }
    const char *const wide[WIDE_COUNT] = {tr(ui, "Shift"), tr(ui, "Space"), tr(ui, "Paste"), tr(ui, "Done")};
    SDL_Rect keys = cut_top(&area, row);
    for (WideKey key = 0; key < WIDE_COUNT; key++)
        draw_key(ui, cut_left(&keys, KEY_WIDTH * COLUMNS / WIDE_COUNT), wide[key],
                 keyboard->row == LETTER_ROWS && wide_key(keyboard) == key);

    const Hint hints[] = {{MENU_SECOND, tr(ui, "Erase")},
                          {MENU_THIRD, wide[WIDE_SHIFT]},
                          {ACTION_PAUSE, wide[WIDE_DONE]},
                          {MENU_BACK, tr(ui, "Close")}};
    hints_draw(ui, cut_bottom(&area, row), hints, G_N_ELEMENTS(hints));
}
