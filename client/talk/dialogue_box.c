#include "client/talk/dialogue_box.h"

#include "client/hud/look.h"
#include "client/hud/seat.h"
#include "common/base/each.h"

enum { BOX_WIDTH_MAX = 380, PORTRAIT_SIDE = 48, TEXT_LINES = 4, PAGE_CHARACTERS_MAX = 1000 };
enum {
    CHOICES_SHOWN = 6,
    CHOICE_WIDTH_MIN = 72,
    CHOICE_WIDTH_MAX = 260,
    CHOICE_LINES_MAX = 3,
    CHARACTERS_PER_BLIP = 4
};

enum { NO_CHOICE = -1, CLOCK_WIDTH = 170, CLOCK_BAR_HEIGHT = 6, LAST_SECONDS = 5 };

/* Seconds: how long the box waits for another line, and for how long the keys of a fight must have rested
 * before it takes any key. */
static const double LINGERS = 0.15, CALM = 0.6;

struct DialogueBox {
    json_t *line; /* the panel, kept while the box lingers */
    char *text;
    GArray *marks; /* of TextMark, whose pauses count down */
    size_t page_start;
    double typed; /* characters of this page */
    double gone_for;
    int selected, first_choice;
    uint32_t answered, timed; /* revisions of the panel: the one answered, and the one that set the clock */
    double seconds_left;
    bool on_top;
    double wary_for; /* seconds until it takes keys */
    History *history;

    /* For those who read it beside its player. */
    SDL_Rect rows[CHOICES_MAX]; /* of the choices that show */
    int choices_offered;
    bool nudged; /* one of them wants to go on */
};

DialogueBox *dialogue_box_create(History *history)
{
    return g_memdup2(&(DialogueBox){.history = history}, sizeof(DialogueBox));
}

/* Takes both; NULL for no line. */
static void begin_line(DialogueBox *dialogue, char *text, GArray *marks)
{
    g_free(dialogue->text);
    g_clear_pointer(&dialogue->marks, g_array_unref);
    *dialogue = (DialogueBox){dialogue->line,
                              text,
                              marks,
                              .selected = NO_CHOICE,
                              .on_top = dialogue->on_top,
                              .wary_for = dialogue->wary_for,
                              .history = dialogue->history};
}

static void close_box(DialogueBox *dialogue)
{
    g_clear_pointer(&dialogue->line, json_decref);
    begin_line(dialogue, NULL, NULL);
    dialogue->on_top = false;
}

void dialogue_box_destroy(DialogueBox *dialogue)
{
    close_box(dialogue);
    g_free(dialogue);
}

bool dialogue_box_is_open(const DialogueBox *dialogue)
{
    return dialogue->line != NULL;
}

const json_t *dialogue_box_line(const DialogueBox *dialogue)
{
    return dialogue->line;
}

bool dialogue_box_is_on_top(const DialogueBox *dialogue)
{
    return dialogue->on_top;
}

static int box_height(Ui *ui)
{
    return MAX(PORTRAIT_SIDE, TEXT_LINES * ui_line(ui)) + 2 * UI_BORDER - 2;
}

static bool would_hide_player(const HudFrame *frame)
{
    Ui *ui = frame->ui;
    if (!frame->replica) return false;
    int feet = stage_to_viewport(frame->stage, frame->replica->camera, 0).y / ui_scale(ui);
    return feet > ui_screen(ui).h - box_height(ui) - UI_SLOT;
}

/* Someone who is still hammering or holding those keys when a line comes has not seen it. Once the box takes
 * keys, they are the reader's. */
static void watch_fighting(DialogueBox *dialogue, const HudFrame *frame)
{
    static const Action FIGHTING[] = {ACTION_ATTACK,  ACTION_DODGE,   ACTION_SKILL_1,
                                      ACTION_SKILL_2, ACTION_SKILL_3, ACTION_SKILL_4};
    if (dialogue->line && dialogue->wary_for <= 0) return;
    dialogue->wary_for -= frame->seconds;
    for (size_t i = 0; i < G_N_ELEMENTS(FIGHTING); i++)
        if (input_held(frame->input, FIGHTING[i])) dialogue->wary_for = CALM;
}

/* It stands still with the world. */
static void follow_clock(DialogueBox *dialogue, const HudFrame *frame)
{
    uint32_t revision = connection_panel_revision(frame->connection, "dialogue");
    double before = dialogue->seconds_left;
    if (revision != dialogue->timed)
        dialogue->seconds_left = hud_countdown(frame, "dialogue", data_number(dialogue->line, "seconds"));
    else if (!hud_panel(frame, "paused"))
        dialogue->seconds_left = fmax(0, before - frame->seconds);
    dialogue->timed = revision;
    bool must_vote =
        json_array_size(json_object_get(dialogue->line, "choices")) && !data_flag(dialogue->line, "waiting");
    bool ticks = dialogue->seconds_left <= LAST_SECONDS && ceil(dialogue->seconds_left) < ceil(before);
    if (must_vote && (ticks || (before <= 0 && dialogue->seconds_left > 0))) ui_sound(frame->ui, "marker");
}

static bool asks_for_a_menu(const Input *input)
{
    for (Action action = ACTION_BAG; action <= ACTION_CHAT_COMMAND; action++)
        if (input_pressed(input, action)) return !input_pressed(input, MENU_CONFIRM);
    return false;
}

void dialogue_box_sync(DialogueBox *dialogue, const HudFrame *frame, bool in_menu)
{
    if (in_menu)
        dialogue->wary_for = 0;
    else
        watch_fighting(dialogue, frame);
    const json_t *panel = hud_panel(frame, "dialogue");
    if (data_has(panel, "view")) {
        close_box(dialogue);
        return;
    }
    dialogue->gone_for = panel ? 0 : dialogue->gone_for + frame->seconds;
    if (dialogue->gone_for > LINGERS || (!panel && asks_for_a_menu(frame->input))) close_box(dialogue);
    if (!panel) return;

    if (!dialogue->line) dialogue->on_top = would_hide_player(frame);
    g_autoptr(GArray) marks = g_array_new(false, false, sizeof(TextMark));
    g_autofree char *text = translation_render_marked(connection_translation(frame->connection),
                                                      json_object_get(panel, "text"), marks);
    if (g_strcmp0(text, dialogue->text) != 0 || data_number(panel, "id") != data_number(dialogue->line, "id"))
        begin_line(dialogue, g_steal_pointer(&text), g_steal_pointer(&marks));
    json_decref(dialogue->line);
    dialogue->line = json_incref((json_t *)panel);
    follow_clock(dialogue, frame);
}

static bool fits(Ui *ui, const char *text, long characters, SDL_Rect box)
{
    g_autofree char *start = g_utf8_substring(text, 0, characters);
    return ui_measure(ui, start, box.w, (Look){0}).y <= box.h;
}

/* As much of the text as fits, ending with a sentence or else a word where one is near. */
static char *first_page(Ui *ui, const char *text, SDL_Rect box)
{
    long length = g_utf8_strlen(text, -1), low = 1, high = MIN(length, PAGE_CHARACTERS_MAX);
    if (length == high && fits(ui, text, length, box)) return g_strdup(text);
    while (low < high) {
        long middle = (low + high + 1) / 2;
        if (fits(ui, text, middle, box))
            low = middle;
        else
            high = middle - 1;
    }
    static const char *const breaks[] = {"\n.!?。！？…", " ,，、；"};
    for (size_t kind = 0; kind < G_N_ELEMENTS(breaks); kind++)
        for (long count = low; count > low / 2; count--) {
            const char *last = g_utf8_offset_to_pointer(text, count - 1);
            bool inside_word = g_ascii_ispunct(*last) && !g_ascii_isspace(last[1]);
            if (!inside_word && g_utf8_strchr(breaks[kind], -1, g_utf8_get_char(last)))
                return g_utf8_substring(text, 0, count);
        }
    return g_utf8_substring(text, 0, low);
}

static bool is_waiting(const DialogueBox *dialogue, const HudFrame *frame)
{
    return frame->spectating || dialogue->gone_for > 0 || data_flag(dialogue->line, "waiting") ||
           dialogue->answered == connection_panel_revision(frame->connection, "dialogue");
}

static const char *choice_text(const DialogueBox *dialogue, const HudFrame *frame, int index)
{
    return ui_text(frame->ui, frame->connection,
                   json_array_get(json_object_get(dialogue->line, "choices"), (size_t)index));
}

static void answer(DialogueBox *dialogue, const HudFrame *frame, int choice)
{
    if (is_waiting(dialogue, frame) || !connection_answer(frame->connection, choice)) return;
    dialogue->answered = connection_panel_revision(frame->connection, "dialogue");
    ui_sound(frame->ui, choice ? "ui_confirm" : "ui_move");
    if (choice) history_note_answer(dialogue->history, choice_text(dialogue, frame, choice - 1));
}

static bool takes_confirm(Ui *ui)
{
    return ui_take(ui, ACTION_USE) || ui_take(ui, MENU_CONFIRM);
}

static bool takes_advance(Ui *ui)
{
    return takes_confirm(ui) || ui_take_click(ui, ui_screen(ui));
}

static void move_selection(DialogueBox *dialogue, const HudFrame *frame, int count)
{
    Ui *ui = frame->ui;
    int step = ui_take(ui, MENU_DOWN) - ui_take(ui, MENU_UP);
    if (!step && ui_hovering(ui, ui_screen(ui))) step = -CLAMP(input_pointer(frame->input).wheel, -1, 1);
    if (!step || is_waiting(dialogue, frame)) return;
    ui_sound(ui, "ui_move");
    int from = dialogue->selected == NO_CHOICE && step < 0 ? 0 : dialogue->selected;
    dialogue->selected = (from + step + count) % count;
}

/* The room beside the choices for the key that takes one of them. */
static int cancel_key_width(const DialogueBox *dialogue, Ui *ui)
{
    return data_has(dialogue->line, "cancel") ? ui_key_cap_width(ui, ui_key_name(ui, MENU_BACK)) + 2 : 0;
}

static void offer_choice(DialogueBox *dialogue, const HudFrame *frame, SDL_Rect row, int index)
{
    Ui *ui = frame->ui;
    bool waiting = is_waiting(dialogue, frame), clicked = ui_take_click(ui, row);
    dialogue->rows[index] = row;
    if (!waiting && (clicked || (ui_hovering(ui, row) && input_pointer(frame->input).moved)))
        dialogue->selected = index;
    if (clicked) answer(dialogue, frame, index + 1);

    bool selected = index == dialogue->selected;
    if (selected) ui_fill(ui, row, COLOUR_SHADE);
    SDL_Rect cursor = cut_left(&row, UI_BORDER + UI_GAP);
    cursor.h = ui_line(ui) + 3;
    if (selected) ui_picture(ui, rect_centred(cursor, UI_BORDER, UI_BORDER), "ui/cursor");
    double votes = json_number_value(json_array_get(json_object_get(dialogue->line, "votes"), (size_t)index));
    SDL_Rect key = cut_right(&row, cancel_key_width(dialogue, ui));
    if (index + 1 == data_int(dialogue->line, "cancel"))
        ui_key_cap(ui, key.x, key.y + 1, ui_key_name(ui, MENU_BACK));
    SDL_Rect tally = cut_right(&row, data_flag(dialogue->line, "party") ? UI_ICON : 0);
    if (votes > 0)
        ui_label(ui, tally, ui_format(ui, "×%.0f", votes), (Look){TEXT_BODY, COLOUR_MAGIC, ALIGN_CENTRE});
    ui_paragraph(ui, rect_inset(row, 0, 1), choice_text(dialogue, frame, index),
                 (Look){.colour = selected  ? COLOUR_ACCENT
                                  : waiting ? COLOUR_DIM
                                            : COLOUR_TEXT});
}

static int choice_height(const DialogueBox *dialogue, const HudFrame *frame, int index, int width)
{
    int height = ui_measure(frame->ui, choice_text(dialogue, frame, index), width, (Look){0}).y;
    return MIN(height, CHOICE_LINES_MAX * ui_line(frame->ui)) + 3;
}

/* Scrolls so that the selected one shows. Gives the end of those that do, and their height. */
static int fit_choices(DialogueBox *dialogue, const HudFrame *frame, int count, SDL_Point room, int *height)
{
    for (int first = CLAMP(dialogue->selected, 0, dialogue->first_choice);; first++) {
        int end = first;
        for (*height = 0; end < MIN(count, first + CHOICES_SHOWN); end++) {
            int more = choice_height(dialogue, frame, end, room.x);
            if (end > first && *height + more > room.y) break;
            *height += more;
        }
        dialogue->first_choice = first;
        if (end > dialogue->selected) return end;
    }
}

static void take_choice(DialogueBox *dialogue, const HudFrame *frame, int count)
{
    int cancel = data_int(dialogue->line, "cancel");
    if (takes_confirm(frame->ui) && dialogue->selected != NO_CHOICE)
        answer(dialogue, frame, dialogue->selected + 1);
    if (cancel < 1 || cancel > count || is_waiting(dialogue, frame) || !ui_take(frame->ui, MENU_BACK)) return;
    dialogue->selected = cancel - 1;
    answer(dialogue, frame, cancel);
    input_consume(frame->input);
}

/* In a shared view: their seat's badge beside the choice that they are on, which fills once they have voted.
 */
static void mark_choice(const DialogueBox *dialogue, const HudFrame *frame, const DialogueBox *shown)
{
    if (dialogue->selected == NO_CHOICE) return;
    SDL_Rect row = shown->rows[dialogue->selected];
    int pitch = ui_line(frame->ui) + 1, x = row.x - UI_BORDER - (SEAT_COUNT - frame->seat) * pitch;
    if (row.w) seat_draw_badge(frame->ui, x, row.y + 1, frame->seat, is_waiting(dialogue, frame));
}

static int clock_height(Ui *ui)
{
    return ui_row(ui) + CLOCK_BAR_HEIGHT + 2 * UI_BORDER;
}

/* At the left of the choices and clear of the speaker's tab, or else beyond them. */
static SDL_Rect place_clock(const DialogueBox *dialogue, Ui *ui, SDL_Rect box, SDL_Rect choices)
{
    int height = clock_height(ui), tab = ui_line(ui) + 2;
    if (box.w - choices.w > CLOCK_WIDTH)
        return (SDL_Rect){box.x, dialogue->on_top ? choices.y + tab : box.y - height - tab, CLOCK_WIDTH,
                          height};
    return (SDL_Rect){choices.x, dialogue->on_top ? choices.y + choices.h + 1 : choices.y - height - 1,
                      choices.w, height};
}

static void draw_clock(const DialogueBox *dialogue, const HudFrame *frame, SDL_Rect panel)
{
    Ui *ui = frame->ui;
    bool runs = data_has(dialogue->line, "seconds");
    double total = data_number(dialogue->line, "patience"), left = runs ? dialogue->seconds_left : total;
    Colour colour = !runs ? COLOUR_DIM : left <= LAST_SECONDS ? COLOUR_BAD : COLOUR_ACCENT;
    SDL_Rect inside = ui_panel(ui, panel);
    ui_bar(ui, cut_bottom(&inside, CLOCK_BAR_HEIGHT), left / fmax(total, 1), colour);
    Look large = {TEXT_HEADING, colour, ALIGN_RIGHT, .bold = true};
    const char *seconds = tr_with(ui, "{seconds} s", "seconds", ui_format(ui, "%.0f", ceil(left)));
    ui_label(ui, cut_right(&inside, ui_measure(ui, seconds, 0, large).x + UI_GAP), seconds, large);
    ui_label(ui, inside,
             !runs                         ? tr(ui, "From the first vote")
             : is_waiting(dialogue, frame) ? tr(ui, "The vote ends in")
                                           : tr(ui, "Vote now!"),
             (Look){.colour = runs ? COLOUR_TEXT : COLOUR_DIM});
}

/* Beside the box, on the side of the screen that is free. */
static void offer_choices(DialogueBox *dialogue, const HudFrame *frame, SDL_Rect box, int count)
{
    Ui *ui = frame->ui;
    int width = CHOICE_WIDTH_MIN, height;
    move_selection(dialogue, frame, count);
    for (int i = 0; i < count; i++)
        width = MAX(width, ui_measure(ui, choice_text(dialogue, frame, i), 0, (Look){0}).x);
    width = MIN(width, CHOICE_WIDTH_MAX) + UI_GAP;
    bool has_clock = data_flag(dialogue->line, "party") && json_array_size(hud_panel(frame, "party"));
    int room = ui_screen(ui).h - box.h - 4 * UI_BORDER - (has_clock ? clock_height(ui) : 0);
    int end = fit_choices(dialogue, frame, count, (SDL_Point){width, room}, &height);

    int across = width + cancel_key_width(dialogue, ui) + (data_flag(dialogue->line, "party") ? UI_ICON : 0) +
                 3 * UI_BORDER + UI_GAP;
    height += 2 * UI_BORDER;
    SDL_Rect panel = {box.x + box.w - across, dialogue->on_top ? box.y + box.h + 1 : box.y - height - 1,
                      across, height};
    if (has_clock) draw_clock(dialogue, frame, place_clock(dialogue, ui, box, panel));
    SDL_Rect rows = ui_panel(ui, panel);
    memset(dialogue->rows, 0, sizeof dialogue->rows);
    for (int i = dialogue->first_choice; i < end; i++)
        offer_choice(dialogue, frame, cut_top(&rows, choice_height(dialogue, frame, i, width)), i);
    if (end < count) ui_picture(ui, rect_centred(cut_bottom(&panel, UI_BORDER), 9, 6), "ui/more");
    if (frame->is_shared) mark_choice(dialogue, frame, dialogue);
    take_choice(dialogue, frame, count);
}

/* Gives how many of the page's characters are still to come. It begins at character `first` of the text. */
static int type_out(DialogueBox *dialogue, const HudFrame *frame, int first, long length)
{
    int speed = frame->settings->text_speed, before = (int)dialogue->typed;
    double reach =
        speed > 0 ? fmin(dialogue->typed + speed * frame->seconds, (double)length) : (double)length;
    FOR_EACH_VALUE (TextMark, mark, dialogue->marks) {
        int at = mark->at - first;
        if (speed <= 0 || mark->pause <= 0 || at < before || at > reach) continue;
        /* It stays above 0 to be told from a colour, so a pause that is over moves out of reach. */
        if (mark->pause > frame->seconds)
            mark->pause -= frame->seconds;
        else
            mark->at = -1;
        reach = at;
        break;
    }
    dialogue->typed = reach;
    if (speed > 0 && (int)dialogue->typed / CHARACTERS_PER_BLIP != before / CHARACTERS_PER_BLIP)
        ui_sound(frame->ui, "text");
    return (int)length - (int)dialogue->typed;
}

/* A tab on the box's edge. */
static void draw_tab(const DialogueBox *dialogue, Ui *ui, SDL_Rect box, const char *speaker)
{
    Look look = {TEXT_BODY, COLOUR_ACCENT, ALIGN_CENTRE, .bold = true};
    int height = ui_line(ui) + 5, width = ui_measure(ui, speaker, 0, look).x + 2 * UI_BORDER;
    SDL_Rect tab = {box.x + UI_BORDER + 2, dialogue->on_top ? box.y + box.h - 4 : box.y - height + 4,
                    MIN(width, box.w / 3), height};
    ui_frame(ui, tab, "ui/button_focus");
    look.colour = COLOUR_TEXT;
    ui_label(ui, rect_inset(tab, UI_GAP, 0), speaker, look);
}

/* In the corner: the key to go on or choose with, or whom a party scene waits for and how long. */
static void draw_status(const DialogueBox *dialogue, const HudFrame *frame, SDL_Rect box, bool is_typed,
                        bool asks)
{
    Ui *ui = frame->ui;
    bool can_advance = is_typed && dialogue->wary_for <= 0 && (!asks || dialogue->selected != NO_CHOICE);
    SDL_Rect inside = rect_inset(box, UI_BORDER + 1, UI_BORDER - 2), row = cut_bottom(&inside, ui_line(ui));
    bool waiting = data_flag(dialogue->line, "waiting");
    if (can_advance && !waiting) {
        SDL_Rect arrow = rect_centred(cut_right(&row, 11), 9, 6);
        arrow.y += fmod(frame->clock, 0.8) < 0.4;
        ui_picture(ui, arrow, "ui/more");
        const char *key = ui_key_name(ui, ACTION_USE);
        if (*key) ui_key_cap(ui, cut_right(&row, ui_key_cap_width(ui, key) + 1).x, row.y, key);
    }
    int seconds = (int)ceil(dialogue->seconds_left);
    const char *status = waiting                ? tr(ui, "Waiting for the others")
                         : asks && !can_advance ? tr(ui, "Choose with up and down")
                                                : "";
    if (seconds > 0 && dialogue->gone_for <= 0 && !asks && (waiting || seconds <= LAST_SECONDS))
        status = ui_format(ui, "%s  %s", status,
                           tr_with(ui, "{seconds} s", "seconds", ui_format(ui, "%d", seconds)));
    ui_label(ui, row, status, (Look){TEXT_SMALL, COLOUR_MAGIC, ALIGN_RIGHT});
}

/* In the top right corner, which the text leaves free. */
static void offer_history(Ui *ui, SDL_Rect box)
{
    if (!*ui_key_name(ui, ACTION_HISTORY)) return;
    SDL_Rect inside = rect_inset(box, UI_BORDER - 2, UI_BORDER - 2), row = cut_top(&inside, ui_row(ui));
    SDL_Rect key = cut_right(&row, UI_SLOT);
    ui_hints(ui, key, &(Hint){ACTION_HISTORY, ""}, 1);
    if (ui_hovering(ui, key)) ui_tooltip(ui, key, tr(ui, "What was said"));
}

/* Gives the room for the text. */
static SDL_Rect draw_box(const DialogueBox *dialogue, const HudFrame *frame, SDL_Rect box)
{
    Ui *ui = frame->ui;
    ui_panel(ui, box);
    SDL_Rect inside = rect_inset(box, UI_BORDER, UI_BORDER - 1);
    const char *portrait = data_string(dialogue->line, "portrait"),
               *speaker = hud_text(frame, dialogue->line, "speaker");
    const Picture *face =
        *portrait ? pictures_face(frame->pictures, portrait, data_string(dialogue->line, "face")) : NULL;
    if (face) {
        SDL_Rect place = rect_centred(cut_left(&inside, PORTRAIT_SIDE), PORTRAIT_SIDE, PORTRAIT_SIDE);
        ui_fill(ui, place, COLOUR_SHADE);
        ui_face(ui, place, face);
    }
    if (*speaker) draw_tab(dialogue, ui, box, speaker);
    cut_left(&inside, face ? UI_BORDER : UI_GAP);
    cut_right(&inside, UI_SLOT);
    return rect_centred(inside, inside.w, TEXT_LINES * ui_line(ui));
}

SDL_Rect dialogue_box_run(DialogueBox *dialogue, const HudFrame *frame)
{
    Ui *ui = frame->ui;
    SDL_Rect room = ui_screen(ui);
    SDL_Rect box = (dialogue->on_top ? cut_top : cut_bottom)(&room, box_height(ui) + 2 * UI_GAP);
    box = rect_centred(box, MIN(BOX_WIDTH_MAX, box.w - 2 * UI_GAP), box_height(ui));
    SDL_Rect text_box = draw_box(dialogue, frame, box);

    const char *rest = dialogue->text + dialogue->page_start;
    g_autofree char *page = first_page(ui, rest, text_box);
    long length = g_utf8_strlen(page, -1);
    int first = (int)g_utf8_pointer_to_offset(dialogue->text, rest),
        hidden = type_out(dialogue, frame, first, length);
    ui_paragraph(ui, text_box, page, (Look){.hidden = hidden, .runs = ui_runs(ui, dialogue->marks, first)});

    const char *after = rest + strlen(page);
    after += strspn(after, " \n");
    int choices = *after || hidden
                      ? 0
                      : (int)MIN(json_array_size(json_object_get(dialogue->line, "choices")), CHOICES_MAX);
    draw_status(dialogue, frame, box, !hidden, choices);
    offer_history(ui, box);
    dialogue->choices_offered = choices;
    bool wary = dialogue->wary_for > 0;
    if (wary) ui_set_inert(ui, true);
    if (choices) {
        offer_choices(dialogue, frame, box, choices);
    } else if (takes_advance(ui) || dialogue->nudged) {
        dialogue->typed = hidden || !*after ? (double)length : 0;
        if (!hidden && *after) dialogue->page_start = (size_t)(after - dialogue->text);
        if (!hidden && !*after) answer(dialogue, frame, 0);
    }
    dialogue->nudged = false;
    if (wary) ui_set_inert(ui, false);
    /* The key that ends a talk must not go on to swing a sword. */
    if (dialogue->gone_for > 0) input_consume(frame->input);
    (dialogue->on_top ? cut_top : cut_bottom)(&room, ui_line(ui));
    return room;
}

void dialogue_box_run_beside(DialogueBox *dialogue, const HudFrame *frame, DialogueBox *shown,
                             const HudFrame *shown_frame)
{
    if (!shown->line || data_number(shown->line, "id") != data_number(dialogue->line, "id")) return;
    if (dialogue->wary_for > 0) return;
    if (shown->choices_offered) {
        move_selection(dialogue, frame, shown->choices_offered);
        mark_choice(dialogue, frame, shown);
        take_choice(dialogue, frame, shown->choices_offered);
    } else if (is_waiting(shown, shown_frame)) {
        answer(dialogue, frame, 0);
    } else {
        shown->nudged |= takes_advance(frame->ui);
    }
    if (dialogue->gone_for > 0) input_consume(frame->input);
}
