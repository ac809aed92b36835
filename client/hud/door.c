#include "client/hud/door.h"

#include "client/hud/look.h"

enum { CARD_WIDTH = 170 };

/* Seconds. A press that comes sooner than the first was meant for something else, or for another guest. */
static const double TIME_TO_READ = 0.5, LATER = 20;

static const char *headline(Ui *ui, const Knock *knock)
{
    if (knock->claims) return tr_with(ui, "Someone says that they are {name}", "name", knock->name);
    return knock->kind == CLIENT_SPECTATOR ? tr_with(ui, "{name} asks to watch", "name", knock->name)
                                           : tr_with(ui, "{name} asks to join", "name", knock->name);
}

static const char *details(Ui *ui, const Knock *knock)
{
    const char *text =
        knock->claims
            ? tr_with(ui, "From {address}, with a new key. Letting them in gives them that character.",
                      "address", knock->address)
            : tr_with(ui, "From {address}", "address", knock->address);
    if (knock->count == 1) return text;
    return ui_format(ui, "%s\n%s", text,
                     tr_with(ui, "{count} more waiting", "count", ui_format(ui, "%u", knock->count - 1)));
}

static void answer(Door *door, const HudFrame *frame, const Knock *knock, bool agrees)
{
    if (frame->clock < door->shown_at + TIME_TO_READ) return;
    door->shown_at = frame->clock;
    door->is_open = false;
    ui_sound(frame->ui, agrees ? "ui_confirm" : "ui_back");
    /* The server chose this text, and it goes into a command. */
    PublicKey key;
    if (key_from_hex(knock->key, &key))
        connection_console(frame->connection,
                           ui_format(frame->ui, "%s %s", agrees ? "admit" : "deny", knock->key));
}

static SDL_Rect card_box(Ui *ui, const Knock *knock)
{
    int width = CARD_WIDTH - 2 * UI_BORDER;
    int height = ui_measure(ui, headline(ui, knock), width, (Look){0}).y +
                 ui_measure(ui, details(ui, knock), width, (Look){TEXT_SMALL}).y + ui_row(ui) + UI_GAP +
                 2 * UI_BORDER;
    return (SDL_Rect){ui_screen(ui).w - CARD_WIDTH - UI_GAP, UI_GAP, CARD_WIDTH, height};
}

static SDL_Rect button_row(SDL_Rect card, const Ui *ui)
{
    card = rect_inset(card, UI_BORDER, UI_BORDER);
    return cut_bottom(&card, ui_row(ui));
}

bool door_listen(Door *door, const HudFrame *frame)
{
    Ui *ui = frame->ui;
    const Knock *knock = connection_knock(frame->connection);
    guint hash = knock ? (g_str_hash(knock->key) * 31 + g_str_hash(knock->name)) * 2 + knock->claims : 0;
    if (hash != door->shown) {
        *door = (Door){hash, frame->clock};
        if (knock) ui_sound(ui, "door");
    }
    if (!knock || door->is_open || frame->clock < door->hidden_until) return door->is_open;

    if (ui_pad_in_use(ui) && ui_take(ui, ACTION_PAUSE)) {
        input_consume(frame->input);
        door->is_open = true;
        return true;
    }
    SDL_Rect card = card_box(ui, knock), buttons = button_row(card, ui);
    if (ui_take(ui, ACTION_ADMIT) || ui_take_click(ui, rect_column(buttons, 0, 2)))
        answer(door, frame, knock, true);
    else if (ui_take(ui, ACTION_DENY) || ui_take_click(ui, rect_column(buttons, 1, 2)))
        answer(door, frame, knock, false);
    else
        ui_take_click(ui, card);
    return false;
}

static void draw_button(Ui *ui, SDL_Rect box, Action action, const char *label)
{
    const char *key = ui_key_name(ui, action);
    ui_fill(ui, box, ui_hovering(ui, box) ? COLOUR_FAINT : COLOUR_SHADE);
    int cap = *key ? ui_key_cap_width(ui, key) + UI_GAP : 0;
    box =
        rect_centred(rect_inset(box, 2, 0), cap + ui_measure(ui, label, 0, (Look){TEXT_SMALL}).x + 1, box.h);
    if (*key) ui_key_cap(ui, cut_left(&box, cap).x, box.y + (box.h - ui_line(ui)) / 2, key);
    ui_label(ui, box, label, (Look){TEXT_SMALL});
}

static void draw_card(Ui *ui, const Knock *knock)
{
    SDL_Rect card = card_box(ui, knock), area = ui_panel(ui, card), buttons = button_row(card, ui);
    cut_top(&area, ui_paragraph(ui, area, headline(ui, knock), (Look){.colour = COLOUR_ACCENT}));
    ui_paragraph(ui, area, details(ui, knock), (Look){TEXT_SMALL, COLOUR_PALE});
    if (ui_pad_in_use(ui)) {
        draw_button(ui, buttons, ACTION_PAUSE, tr(ui, "Answer"));
        return;
    }
    draw_button(ui, rect_column(buttons, 0, 2), ACTION_ADMIT, tr(ui, "Let in"));
    draw_button(ui, rect_column(buttons, 1, 2), ACTION_DENY, tr(ui, "Turn away"));
}

static void ask(Door *door, const HudFrame *frame, const Knock *knock)
{
    Ui *ui = frame->ui;
    int choice = ui_question(ui, headline(ui, knock), details(ui, knock),
                             (const char *[]){tr(ui, "Let in"), tr(ui, "Turn away"), tr(ui, "Later")}, 3);
    if (choice < 0) return;
    input_consume(frame->input);
    if (choice == 2)
        *door = (Door){door->shown, .hidden_until = frame->clock + LATER};
    else
        answer(door, frame, knock, choice == 0);
}

void door_draw(Door *door, const HudFrame *frame)
{
    const Knock *knock = connection_knock(frame->connection);
    if (!knock || frame->clock < door->hidden_until) return;
    if (door->is_open)
        ask(door, frame, knock);
    else
        draw_card(frame->ui, knock);
}
