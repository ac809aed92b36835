#include "client/hud/notices.h"

#include "client/hud/look.h"

enum { NOTICES_SHOWN = 4, WAITING_MAX = 32, NOTICE_WIDTH = 200, NOTICE_LINES = 4, CREDIT_LINES_MAX = 400 };

/* Seconds, and the credits' units a second. */
static const double NOTICE_LASTS = 3, READING_PER_BYTE = 0.03, BANNER_LASTS = 3.2, CREDITS_SPEED = 20,
                    CREDITS_HURRY = 8;

typedef struct {
    char *text, *detail;
    double age;
} Note;

struct Notices {
    GPtrArray *notices, *banners; /* of Note, oldest first */
    Note title;
    GPtrArray *credits; /* of char */
    double rolled;
};

static void note_free(void *data)
{
    Note *note = data;
    g_free(note->text);
    g_free(note->detail);
    g_free(note);
}

Notices *notices_create(void)
{
    Notices *notices = g_new0(Notices, 1);
    notices->notices = g_ptr_array_new_with_free_func(note_free);
    notices->banners = g_ptr_array_new_with_free_func(note_free);
    notices->credits = g_ptr_array_new_with_free_func(g_free);
    notices->title.age = BANNER_LASTS;
    return notices;
}

void notices_destroy(Notices *notices)
{
    g_ptr_array_unref(notices->notices);
    g_ptr_array_unref(notices->banners);
    g_ptr_array_unref(notices->credits);
    g_free(notices->title.text);
    g_free(notices);
}

static void add_note(GPtrArray *notes, const char *text, const char *detail)
{
    if (notes->len == WAITING_MAX) g_ptr_array_remove_index(notes, 0);
    g_ptr_array_add(notes, g_memdup2(&(Note){g_strdup(text), g_strdup(detail)}, sizeof(Note)));
}

void notices_add(Notices *notices, const char *text)
{
    Note *last = notices->notices->len ? notices->notices->pdata[notices->notices->len - 1] : NULL;
    if (last && g_str_equal(last->text, text) && last->age > 0.5)
        last->age = 0.1;
    else if (*text)
        add_note(notices->notices, text, NULL);
}

void notices_add_banner(Notices *notices, const char *text, const char *detail)
{
    add_note(notices->banners, text, detail);
}

static gboolean says_the_same(const void *a, const void *b)
{
    return g_str_equal(((const Note *)a)->text, ((const Note *)b)->text);
}

static void move_notes(GPtrArray *from, GPtrArray *to)
{
    while (from->len) {
        Note *note = g_ptr_array_steal_index(from, 0);
        if (to->len == WAITING_MAX || g_ptr_array_find_with_equal_func(to, note, says_the_same, NULL))
            note_free(note);
        else
            g_ptr_array_add(to, note);
    }
}

void notices_hand_over(Notices *from, Notices *to)
{
    move_notes(from->notices, to->notices);
    move_notes(from->banners, to->banners);
    notices_show_title(from, "");
}

void notices_show_title(Notices *notices, const char *title)
{
    g_free(notices->title.text);
    notices->title = (Note){g_strdup(title), NULL, *title ? 0 : BANNER_LASTS};
}

/* A band that thins out toward its ends. */
static void draw_ribbon(Ui *ui, SDL_Rect box, Colour colour)
{
    enum { STEPS = 8, STEP_WIDTH = 4 };
    for (int step = 1; step <= STEPS; step++) {
        ui_fill(ui, cut_left(&box, STEP_WIDTH), colour_faded(colour, step / (STEPS + 1.0)));
        ui_fill(ui, cut_right(&box, STEP_WIDTH), colour_faded(colour, step / (STEPS + 1.0)));
    }
    ui_fill(ui, box, colour);
}

static void draw_banner(Ui *ui, SDL_Rect *area, const Note *note, Colour colour)
{
    double opacity = showing_opacity(note->age, BANNER_LASTS);
    Look heading = {TEXT_HEADING, colour_faded(colour, opacity), ALIGN_CENTRE},
         body = {TEXT_BODY, colour_faded(COLOUR_TEXT, opacity), ALIGN_CENTRE};
    bool detailed = note->detail && *note->detail;
    SDL_Point size = ui_measure(ui, note->text, 0, heading),
              detail = detailed ? ui_measure(ui, note->detail, 0, body) : (SDL_Point){0};
    SDL_Rect box = cut_top(area, size.y + detail.y + UI_BORDER);
    box = rect_centred(box, MAX(size.x, detail.x) + 3 * UI_SLOT, box.h);
    draw_ribbon(ui, box, colour_faded(COLOUR_INK, 0.78 * opacity));
    draw_ribbon(ui, cut_top(&box, 1), colour_faded(COLOUR_ACCENT, 0.8 * opacity));
    draw_ribbon(ui, cut_bottom(&box, 1), colour_faded(COLOUR_ACCENT, 0.8 * opacity));
    box = rect_inset(box, UI_SLOT, 3);
    ui_label(ui, cut_top(&box, size.y), note->text, heading);
    if (detailed) ui_label(ui, box, note->detail, body);
    cut_top(area, UI_GAP);
}

static double notice_lasts(const Note *note)
{
    return NOTICE_LASTS + fmin(READING_PER_BYTE * (double)strlen(note->text), 8);
}

static void draw_notice(Ui *ui, SDL_Rect *area, const Note *note)
{
    double opacity = showing_opacity(note->age, notice_lasts(note));
    Look look = {TEXT_BODY, colour_faded(COLOUR_TEXT, opacity), ALIGN_CENTRE};
    SDL_Point size = ui_measure(ui, note->text, NOTICE_WIDTH, look);
    SDL_Rect row = cut_top(area, MIN(size.y, NOTICE_LINES * ui_line(ui)) + UI_GAP);
    ui_backing(ui, rect_centred(row, size.x + 3 * UI_GAP, row.h), opacity);
    ui_paragraph(ui, rect_centred(row, NOTICE_WIDTH, row.h - UI_GAP), note->text, look);
    cut_top(area, 1);
}

void notices_draw(Notices *notices, Ui *ui, SDL_Rect area, double seconds)
{
    if (area.y == 0) cut_top(&area, UI_SLOT + 2 * UI_BORDER);
    if (notices->title.age < BANNER_LASTS) {
        notices->title.age += seconds;
        draw_banner(ui, &area, &notices->title, COLOUR_TEXT);
    }
    if (notices->banners->len) {
        Note *banner = notices->banners->pdata[0];
        banner->age += seconds;
        draw_banner(ui, &area, banner, COLOUR_ACCENT);
        if (banner->age >= BANNER_LASTS) g_ptr_array_remove_index(notices->banners, 0);
    }
    for (guint i = 0; i < MIN(notices->notices->len, NOTICES_SHOWN); i++) {
        Note *note = notices->notices->pdata[i];
        note->age += seconds * (notices->notices->len > NOTICES_SHOWN ? 2 : 1);
        draw_notice(ui, &area, note);
    }
    for (guint i = notices->notices->len; i-- > 0;) {
        const Note *note = notices->notices->pdata[i];
        if (note->age >= notice_lasts(note)) g_ptr_array_remove_index(notices->notices, i);
    }
}

void notices_roll_credits(Notices *notices, Ui *ui, const Connection *connection, const json_t *lines)
{
    g_ptr_array_set_size(notices->credits, 0);
    notices->rolled = 0;
    for (size_t i = 0; i < MIN(json_array_size(lines), CREDIT_LINES_MAX); i++)
        g_ptr_array_add(notices->credits, g_strdup(ui_text(ui, connection, json_array_get(lines, i))));
}

bool notices_credits_rolling(const Notices *notices)
{
    return notices->credits->len > 0;
}

void notices_draw_credits(Notices *notices, Ui *ui, const Input *input, double seconds)
{
    if (!notices_credits_rolling(notices)) return;
    SDL_Rect screen = ui_screen(ui), column = rect_inset(screen, screen.w / 6, 0);
    notices->rolled += seconds * CREDITS_SPEED * (input_held(input, MENU_CONFIRM) ? CREDITS_HURRY : 1);
    ui_fill(ui, screen, colour_faded(COLOUR_INK, fmin(0.88, notices->rolled / CREDITS_SPEED)));

    int scale = ui_scale(ui), y = (int)((screen.h * 0.8 - notices->rolled) * scale);
    for (guint i = 0; i < notices->credits->len; i++) {
        TextStyle style = ui_style(ui, i ? (Look){.align = ALIGN_CENTRE}
                                         : (Look){TEXT_HEADING, COLOUR_ACCENT, ALIGN_CENTRE});
        style.width = column.w * scale;
        style.colour.a = (Uint8)(255 * CLAMP(MIN(y, screen.h * 0.85 * scale - y) / (UI_SLOT * scale), 0, 1));
        y += fonts_draw(ui_fonts(ui), notices->credits->pdata[i], column.x * scale, y, style).y +
             UI_BORDER * scale;
    }
    ui_hints(ui, cut_bottom(&screen, ui_row(ui) + UI_GAP),
             (Hint[]){{MENU_CONFIRM, tr(ui, "Faster")}, {MENU_BACK, tr(ui, "Skip")}}, 2);
    if (y < 0 || ui_take(ui, MENU_BACK)) g_ptr_array_set_size(notices->credits, 0);
}
