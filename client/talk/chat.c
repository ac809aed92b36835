#include "client/talk/chat.h"

#include "client/hud/look.h"
#include "common/base/text.h"
#include "common/proto/console_line.h"

enum {
    LINES_KEPT = 500,
    HISTORY_KEPT = 50,
    CHAT_WIDTH = 190,
    CHAT_LINES = 5,
    OPEN_CHAT_LINES = 9,
    SCROLL_STEP = 3
};

static const double LINE_LASTS = 12;

typedef struct {
    char *from, *text; /* `from` is empty unless somebody said it */
    Colour colour;
    double added_at;
} Line;

/* A log, and the line being typed under it. */
typedef struct {
    GPtrArray *lines;
    int scrolled; /* lines back from the newest */
    TextField field;
    GPtrArray *history; /* of char: what was entered */
    int recalled;       /* entries back from the newest */
    bool tabular;
} Pane;

struct Chat {
    Pane talk, console;
    Pane *open;
};

static void line_free(void *data)
{
    g_free(((Line *)data)->from);
    g_free(((Line *)data)->text);
    g_free(data);
}

static Pane new_pane(int limit)
{
    return (Pane){g_ptr_array_new_with_free_func(line_free), .field.limit = limit,
                  .history = g_ptr_array_new_with_free_func(g_free)};
}

Chat *chat_create(void)
{
    Chat *chat = g_new(Chat, 1);
    *chat = (Chat){new_pane(CHAT_BYTES_MAX / 4), new_pane(0)};
    chat->console.tabular = true;
    return chat;
}

static void pane_clear(Pane *pane)
{
    g_ptr_array_unref(pane->lines);
    g_ptr_array_unref(pane->history);
}

void chat_destroy(Chat *chat)
{
    pane_clear(&chat->talk);
    pane_clear(&chat->console);
    g_free(chat);
}

bool chat_is_open(const Chat *chat)
{
    return chat->open != NULL;
}

static void add_line(Pane *pane, const HudFrame *frame, const char *from, const char *text, Colour colour)
{
    if (pane->lines->len == LINES_KEPT) g_ptr_array_remove_index(pane->lines, 0);
    g_ptr_array_add(pane->lines,
                    g_memdup2(&(Line){g_strdup(from), g_strndup(text, FIELD_BYTES_MAX), colour, frame->clock},
                              sizeof(Line)));
}

void chat_add(Chat *chat, const HudFrame *frame, const json_t *cue)
{
    const char *from = data_string(cue, "from"), *text = data_string(cue, "text");
    bool own = g_str_equal(from, connection_name(frame->connection));
    /* An older save may have a character whose name would now be refused, as it passes for the server's. */
    if (data_flag(cue, "player") && !text_check_new_name(from, &(Error){0}))
        from = tr_with(frame->ui, "The player \"{name}\"", "name", from);
    add_line(&chat->talk, frame, *from ? ui_format(frame->ui, "%s:", from) : "", text,
             own     ? COLOUR_GOOD
             : *from ? COLOUR_MAGIC
                     : COLOUR_ACCENT);
    ui_sound(frame->ui, "chat");
}

static void take_replies(Chat *chat, const HudFrame *frame)
{
    for (const ConsoleReply *reply; (reply = connection_next_reply(frame->connection));) {
        g_auto(GStrv) lines = g_strsplit(reply->text, "\n", -1);
        for (char **line = lines; *line; line++)
            if (**line || line[1])
                add_line(&chat->console, frame, "", *line, reply->ok ? COLOUR_TEXT : COLOUR_BAD);
    }
}

/* From the newest upward. Lines that `fade` go with age, and each has its own backing. Only a sender's name
 * is bold and at the margin, so that no part of what they typed can pass for another's line. */
static void draw_log(const Pane *pane, const HudFrame *frame, SDL_Rect box, bool fade)
{
    Ui *ui = frame->ui;
    for (int i = (int)pane->lines->len - 1 - pane->scrolled; i >= 0 && box.h >= ui_line(ui) - 2; i--) {
        const Line *line = pane->lines->pdata[i];
        double opacity = fade ? showing_opacity(frame->clock - line->added_at + 1, LINE_LASTS) : 1;
        if (opacity <= 0) return;
        Look look = {TEXT_SMALL, colour_faded(line->colour, opacity), .tabular = pane->tabular};
        Look bold = {TEXT_SMALL, look.colour, .bold = true};
        if (*line->from) look.colour = colour_faded(COLOUR_TEXT, opacity);
        SDL_Point name = *line->from ? ui_measure(ui, line->from, 0, bold) : (SDL_Point){0};
        SDL_Point offset = name.x > box.w / 3 ? (SDL_Point){2 * UI_BORDER, name.y}
                                              : (SDL_Point){name.x ? name.x + UI_GAP : 0, 0};
        SDL_Point size = ui_measure(ui, line->text, box.w - 2 * UI_GAP - offset.x, look);
        size.x = MIN(MAX(name.x, offset.x + size.x), box.w - 2 * UI_GAP);
        SDL_Rect row = cut_bottom(&box, offset.y + size.y);
        if (fade)
            ui_fill(ui, (SDL_Rect){row.x, row.y, size.x + 2 * UI_GAP, row.h},
                    colour_faded(COLOUR_INK, 0.72 * opacity));
        row = rect_inset(row, UI_GAP, 0);
        if (*line->from) ui_label(ui, (SDL_Rect){row.x, row.y, row.w, name.y}, line->from, bold);
        cut_left(&row, offset.x);
        cut_top(&row, offset.y);
        ui_paragraph(ui, row, line->text, look);
    }
}

static void browse(Pane *pane, const HudFrame *frame)
{
    Ui *ui = frame->ui;
    int scroll =
        input_pointer(frame->input).wheel + ui_take(ui, MENU_PREVIOUS_TAB) - ui_take(ui, MENU_NEXT_TAB);
    pane->scrolled = CLAMP(pane->scrolled + SCROLL_STEP * scroll, 0, MAX(0, (int)pane->lines->len - 1));

    int step = ui_take(ui, MENU_UP) - ui_take(ui, MENU_DOWN), kept = (int)pane->history->len;
    if (!step) return;
    pane->recalled = CLAMP(pane->recalled + step, 0, kept);
    text_field_set(&pane->field, pane->recalled ? pane->history->pdata[kept - pane->recalled] : "");
}

/* Gives the line once it is entered, until the frame ends. */
static const char *edit_pane(Pane *pane, const HudFrame *frame, SDL_Rect box, const char *placeholder)
{
    Ui *ui = frame->ui;
    ui_page(ui, "chat");
    browse(pane, frame);
    SDL_Rect field = cut_bottom(&box, ui_row(ui));
    ui_backing(ui, box, 1.1);
    draw_log(pane, frame, rect_inset(box, 0, 2), false);
    if (!ui_field(ui, field, &pane->field, placeholder)) return NULL;

    const char *entered = ui_format(ui, "%s", g_strstrip(pane->field.text));
    if (*entered && !console_line_is_secret(entered)) g_ptr_array_add(pane->history, g_strdup(entered));
    if (pane->history->len > HISTORY_KEPT) g_ptr_array_remove_index(pane->history, 0);
    text_field_set(&pane->field, "");
    pane->recalled = pane->scrolled = 0;
    return entered;
}

static void set_open(Chat *chat, const HudFrame *frame, Pane *pane)
{
    chat->open = pane;
    chat->talk.scrolled = 0;
    input_consume(frame->input);
    /* At once, so that the very next key is already text. */
    if (pane) input_want_text(frame->input, (SDL_Rect){0});
}

static void run_console(Chat *chat, const HudFrame *frame)
{
    Ui *ui = frame->ui;
    SDL_Rect screen = ui_screen(ui);
    const char *line = edit_pane(&chat->console, frame, cut_top(&screen, screen.h * 2 / 3),
                                 tr(ui, "A console command, such as help"));
    if (!line || !*line) return;
    add_line(&chat->console, frame, "", ui_format(ui, "> %s", console_line_censored(line)), COLOUR_ACCENT);
    if (!connection_console(frame->connection, line))
        add_line(&chat->console, frame, "", tr(ui, "Not sent. Try again"), COLOUR_BAD);
}

static void run_talk(Chat *chat, const HudFrame *frame, SDL_Rect area)
{
    Ui *ui = frame->ui;
    const char *line = edit_pane(&chat->talk, frame, cut_bottom(&area, OPEN_CHAT_LINES * ui_line(ui)),
                                 tr(ui, "Say something"));
    if (!line) return;
    if (!*line || connection_chat(frame->connection, line))
        set_open(chat, frame, NULL);
    else
        text_field_set(&chat->talk.field, line);
}

void chat_update(Chat *chat, const HudFrame *frame, SDL_Rect area)
{
    Ui *ui = frame->ui;
    take_replies(chat, frame);
    area = rect_inset(area, UI_GAP, UI_GAP);
    area.w = CHAT_WIDTH;
    if (chat->open) {
        if (ui_take(ui, MENU_BACK) || ui_take(ui, ACTION_CONSOLE))
            set_open(chat, frame, NULL);
        else if (chat->open == &chat->console)
            run_console(chat, frame);
        else
            run_talk(chat, frame, area);
        return;
    }
    cut_bottom(&area, ui_row(ui) + 2);
    draw_log(&chat->talk, frame, cut_bottom(&area, CHAT_LINES * ui_line(ui)), true);

    bool slash = ui_take(ui, ACTION_CHAT_COMMAND);
    if (slash) text_field_set(&chat->talk.field, "/");
    if (slash || ui_take(ui, ACTION_CHAT)) set_open(chat, frame, &chat->talk);
    if (connection_rights(frame->connection) != RIGHTS_NONE && ui_take(ui, ACTION_CONSOLE))
        set_open(chat, frame, &chat->console);
}
