#include "client/talk/history.h"

#include "common/base/each.h"
#include "common/base/text.h"

enum { LINES_KEPT = 200, HISTORY_WIDTH = 260, NEWEST = INT_MAX / 2 };

typedef struct {
    double id;
    char *speaker, *text, *answer; /* the last may be NULL */
} Line;

struct History {
    GArray *lines; /* oldest first */
    bool open;
    int scroll;
};

static void clear_line(void *data)
{
    Line *line = data;
    g_free(line->speaker);
    g_free(line->text);
    g_free(line->answer);
}

History *history_create(void)
{
    History *history = g_new0(History, 1);
    history->lines = g_array_new(false, false, sizeof(Line));
    g_array_set_clear_func(history->lines, clear_line);
    return history;
}

void history_destroy(History *history)
{
    g_array_unref(history->lines);
    g_free(history);
}

static Line *newest(const History *history)
{
    return history->lines->len ? &g_array_index(history->lines, Line, history->lines->len - 1) : NULL;
}

void history_follow(History *history, const HudFrame *frame)
{
    const json_t *panel = hud_panel(frame, "dialogue");
    if (!panel) panel = hud_panel(frame, "dialogue.overheard");
    const Line *last = newest(history);
    if (!data_has(panel, "text")) return;
    /* Ids begin again at a reload. */
    if (last && last->id == data_number(panel, "id") &&
        g_str_equal(last->text, hud_text(frame, panel, "text")))
        return;
    if (history->lines->len == LINES_KEPT) g_array_remove_index(history->lines, 0);
    Line line = {data_number(panel, "id"), g_strdup(hud_text(frame, panel, "speaker")),
                 g_strdup(hud_text(frame, panel, "text"))};
    g_array_append_val(history->lines, line);
    /* A vote must not run out behind it. */
    if (data_flag(panel, "party") && json_array_size(json_object_get(panel, "choices")))
        history->open = false;
}

void history_note_answer(History *history, const char *choice)
{
    Line *line = newest(history);
    if (line) text_replace(&line->answer, choice);
}

const char *history_note_result(History *history, const HudFrame *frame, const json_t *cue)
{
    Line *asked = NULL;
    FOR_EACH_VALUE (Line, line, history->lines)
        if (line->id == data_number(cue, "id")) asked = line;
    const char *choice = hud_text(frame, cue, "text");
    if (!asked || g_strcmp0(asked->answer, choice) == 0) return NULL;
    const char *notice = tr_with(frame->ui, "The vote went to: {choice}", "choice", choice);
    text_replace(&asked->answer, notice);
    return notice;
}

bool history_is_open(const History *history)
{
    return history->open;
}

static GArray *list_passages(const History *history, Ui *ui)
{
    GArray *passages = g_array_new(false, false, sizeof(Passage));
    const char *speaker = "";
    FOR_EACH_VALUE (Line, line, history->lines) {
        bool named = *line->speaker && !g_str_equal(line->speaker, speaker);
        if (named)
            g_array_append_vals(
                passages, &(Passage){line->speaker, {TEXT_SMALL, COLOUR_ACCENT, .bold = true}, UI_BORDER}, 1);
        Look look = {.colour = *line->speaker ? COLOUR_TEXT : COLOUR_DIM};
        g_array_append_vals(passages, &(Passage){line->text, look, named ? 0 : UI_GAP}, 1);
        if (line->answer)
            g_array_append_vals(passages, &(Passage){line->answer, {TEXT_BODY, COLOUR_MAGIC, ALIGN_RIGHT}, 2},
                                1);
        speaker = line->answer ? "" : line->speaker;
    }
    if (passages->len == 0)
        g_array_append_vals(passages,
                            &(Passage){tr(ui, "Nothing has been said yet."), {.colour = COLOUR_DIM}}, 1);
    return passages;
}

static void set_open(History *history, const HudFrame *frame, bool open)
{
    history->open = open;
    history->scroll = NEWEST;
    ui_sound(frame->ui, open ? "ui_confirm" : "ui_back");
    input_consume(frame->input);
}

/* At the side, since the world goes on. */
void history_update(History *history, const HudFrame *frame)
{
    Ui *ui = frame->ui;
    if (ui_take(ui, ACTION_HISTORY) || (history->open && ui_take(ui, MENU_BACK)))
        set_open(history, frame, !history->open);
    if (!history->open) return;
    SDL_Rect screen = rect_inset(ui_screen(ui), UI_GAP, UI_GAP);
    SDL_Rect inside = ui_panel(ui, cut_right(&screen, MIN(HISTORY_WIDTH, screen.w * 3 / 5)));
    ui_label(ui, cut_top(&inside, ui_row(ui)), tr(ui, "What was said"),
             (Look){TEXT_HEADING, COLOUR_ACCENT, ALIGN_CENTRE});
    ui_hints(ui, cut_bottom(&inside, ui_row(ui)), &(Hint){MENU_BACK, tr(ui, "Close")}, 1);
    g_autoptr(GArray) passages = list_passages(history, ui);
    ui_page(ui, "history");
    ui_reader(ui, inside, (const Passage *)(void *)passages->data, (int)passages->len, &history->scroll);
}
